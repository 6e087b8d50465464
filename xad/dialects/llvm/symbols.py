"""Ops of the llvm dialect that stand directly in a module, such as functions and globals."""

import re
from dataclasses import replace
from typing import cast

from xdsl.dialects import llvm as xdsl_llvm
from xdsl.dialects.builtin import BytesAttr, IntAttr, IntegerAttr, StringAttr, i8, i32
from xdsl.ir import Attribute, Operation
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import IsolatedFromAbove, NoTerminator, SymbolOpInterface, SymbolTable

from xad.dialects.llvm.attributes import (
    COMDAT_KINDS,
    OPAQUE,
    UNNAMED_ADDRESSES,
    VISIBILITIES,
    LinkageAttr,
)
from xad.dialects.llvm.control import CONVENTION
from xad.dialects.llvm.types import LLVMArrayType, LLVMFunctionType, LLVMVoidType
from xad.dialects.table import directives, functions
from xad.dialects.table.ops import Table, require
from xad.dialects.table.properties import (
    ANY,
    ARRAY,
    INTEGER,
    NAME,
    STRING,
    SYMBOL,
    TYPE,
    UNIT,
    Property,
    enumeration,
    flag,
    keywords,
)
from xad.dialects.table.syntax import Directive, ParseState, PrintState


def _function_type(op: Operation) -> LLVMFunctionType:
    return cast(LLVMFunctionType, op.properties["function_type"])


def _read_signature(parser: Parser, parsed: ParseState) -> None:
    inputs, outputs, variadic = functions.read_signature(parser, parsed)
    require(len(outputs) < 2, "an llvm.func has at most one result")
    output = outputs[0] if outputs else None
    parsed.attributes["function_type"] = LLVMFunctionType(inputs, output, variadic)


def _write_signature(printer: Printer, state: PrintState) -> None:
    type = _function_type(state.op)
    outputs = [] if type.output == LLVMVoidType() else [type.output]
    functions.write_signature(printer, state.op, type.inputs.data, outputs, type.is_variadic)


def _check_entry(op: Operation) -> None:
    functions.check_entry(op, _function_type(op).inputs.data)


def _read_vscale(parser: Parser) -> Attribute:
    low = parser.parse_integer()
    parser.parse_punctuation(",")
    high = parser.parse_integer()
    return OPAQUE["vscale_range"](f"minRange = {low} : i32, maxRange = {high} : i32")


def _string_type(value: Attribute | None) -> Attribute | None:
    """Returns the array type of a global whose value is a string, or None for any other."""
    if not isinstance(value, StringAttr | BytesAttr):
        return None
    data = value.data.encode() if isinstance(value, StringAttr) else value.data
    return LLVMArrayType(IntAttr(len(data)), i8)


def _write_global_type(printer: Printer, state: PrintState) -> None:
    printer.print_string(": ")
    printer.print_attribute(state.op.properties["global_type"])


def _read_global_type(parser: Parser, parsed: ParseState) -> None:
    """Reads `: type`, which may be left out if the value is a string."""
    type = _string_type(parsed.attributes.get("value"))
    if type is None or parser._current_token.text == ":":
        parser.parse_punctuation(":")
        type = parser.parse_type()
    parsed.attributes["global_type"] = type


SYMBOLS = Table(
    "llvm",
    xdsl_llvm.LLVM,
    signature=Directive(_read_signature, _write_signature, covers=functions.SIGNATURE),
    type=Directive(
        _read_global_type,
        _write_global_type,
        lambda state: _string_type(state.op.properties.get("value")) is None,
        ("global_type",),
    ),
    body=directives.BODY,
)
_add = SYMBOLS.add

_LINKAGES = """private internal available_externally linkonce weak common appending extern_weak
linkonce_odr weak_odr external"""
_DEFINITION = (SymbolOpInterface(), IsolatedFromAbove())
_LINKED = {
    "sym_name": NAME,
    "linkage": keywords(
        {word: LinkageAttr(word) for word in _LINKAGES.split()}, LinkageAttr("external")
    ).required,
    "visibility_": enumeration(VISIBILITIES, zero=True),
    "unnamed_addr": enumeration(UNNAMED_ADDRESSES, zero=True),
    "dso_local": UNIT,
}
_PLACED = {"alignment": INTEGER, "section": STRING, "comdat": SYMBOL.after("comdat(", ")")}
_THREAD_LOCAL = flag("thread_local")
_FUNCTION_FLAGS = """always_inline arm_in_za arm_inout_za arm_locally_streaming arm_new_za
arm_out_za arm_preserves_za arm_streaming arm_streaming_compatible convergent inline_hint no_inline
no_unwind optimize_none will_return"""
_FUNCTION_SETTINGS = """denormal_fp_math denormal_fp_math_f32 fp_contract frame_pointer
function_entry_count garbageCollector instrument_function_entry instrument_function_exit
intel_reqd_sub_group_size memory_effects no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math
prefer_vector_width reciprocal_estimates reqd_work_group_size sym_visibility target_cpu
target_features tune_cpu uwtable_kind vec_type_hint work_group_size_hint"""

_add(
    "func",
    "->; 1 region",
    " $linkage $visibility_ $unnamed_addr $CConv $sym_name&signature $vscale_range $comdat"
    " {attributes} &body",
    _DEFINITION,
    _check_entry,
    function_type=Property(LLVMFunctionType).required,
    CConv=CONVENTION,
    passthrough=ARRAY,
    personality=SYMBOL,
    vscale_range=Property(
        OPAQUE["vscale_range"],
        _read_vscale,
        lambda printer, value: printer.print_string(", ".join(re.findall(r"= (\d+)", value.data))),
    ).after("vscale_range(", ")"),
    **dict.fromkeys(_FUNCTION_FLAGS.split(), UNIT),
    **dict.fromkeys(_FUNCTION_SETTINGS.split(), ANY),
    **_LINKED | _PLACED | functions.PARAMETER_ATTRIBUTES,
)
_add(
    "mlir.global",
    "->; 1 region",
    " $linkage $visibility_ $thread_local_ $unnamed_addr $constant $sym_name($value) $comdat {}"
    " &type &body",
    _DEFINITION,
    global_type=TYPE.required,
    value=ANY,
    constant=flag("constant"),
    thread_local_=_THREAD_LOCAL,
    externally_initialized=UNIT,
    addr_space=INTEGER.defaulting(IntegerAttr(0, i32)),
    target_specific_attrs=ARRAY,
    **_LINKED | _PLACED,
)
_add(
    "mlir.alias",
    "->; 1 region",
    " $linkage $visibility_ $thread_local_ $unnamed_addr $sym_name {} : $alias_type &body",
    _DEFINITION,
    alias_type=TYPE.required,
    thread_local_=_THREAD_LOCAL,
    **_LINKED,
)
_add(
    "mlir.ifunc",
    "->",
    " $linkage $visibility_ $unnamed_addr $sym_name : $i_func_type, $resolver_type $resolver {}",
    [SymbolOpInterface()],
    i_func_type=TYPE.required,
    resolver_type=TYPE.required,
    resolver=SYMBOL.required,
    address_space=INTEGER,
    **_LINKED | {"linkage": replace(_LINKED["linkage"], default=None)},
)
for _list in ("ctors", "dtors"):
    _add(
        f"mlir.global_{_list}",
        "->",
        f" {_list} = ${_list}, priorities = $priorities, data = $data {{}}",
        **dict.fromkeys((_list, "priorities", "data"), ARRAY.required),
    )
_add(
    "comdat",
    "->; 1 region",
    " $sym_name &body {}",
    (SymbolOpInterface(), SymbolTable(), NoTerminator()),
    sym_name=NAME,
)
_add(
    "comdat_selector",
    "->",
    " $sym_name $comdat {}",
    [SymbolOpInterface()],
    sym_name=NAME,
    comdat=enumeration(COMDAT_KINDS).required,
)
_add("linker_options", "->", " $options {}", options=ARRAY.required)
_add("module_flags", "->", " $flags {}", flags=ARRAY.required)
