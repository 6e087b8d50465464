"""Prints the module itself, and the ops that stand directly in it."""

import re
from collections.abc import Callable
from math import prod

from xdsl.dialects.builtin import IntAttr, ModuleOp, SymbolRefAttr, UnitAttr
from xdsl.ir import Attribute, Operation

from xad.dialects.functions import symbol_name
from xad.dialects.llvm import LLVMArrayType, LLVMFunctionType
from xad.dialects.llvm.attributes import COMDAT_KINDS
from xad.dialects.llvm.types import parameter_list
from xad.llvm.export import functions, linkage
from xad.llvm.export.constants import constant
from xad.llvm.export.descriptor import ranked
from xad.llvm.export.initialisers import initial_value
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import (
    Unsupported,
    address_space,
    choice,
    identifier,
    number,
    prop,
    quoted,
    word,
    words,
)
from xad.llvm.export.writer import HINTS, blaming, check_properties, unknown_op
from xad.llvm.native import Target

_ENTRY = "{i32, ptr, ptr}"
# LLVM numbers these from 1, in this order.
_FLAG_BEHAVIOURS = (
    "error",
    "warning",
    "require",
    "override",
    "append",
    "append_unique",
    "max",
    "min",
)


def _start(state: ExportState, op: Operation, defined: bool) -> str:
    """Returns the text of a global, an alias or an ifunc, up to the keyword that says which."""
    keyword = linkage.linkage(state, op, defined)
    shown = "" if defined and keyword == "external" else f" {keyword}"
    scope = linkage.scope(state, op) + linkage.unnamed_address(op)
    return f"{state.name(symbol_name(op))} ={shown}{scope}"


def _variable(state: ExportState, op: Operation, type: str, value: str | None) -> str:
    """Returns the text of a global variable. With no `value`, it is a declaration."""
    defined = value is not None
    head = _start(state, op, defined) + address_space(number(op, "addr_space"))
    head += word(op, "externally_initialized", " externally_initialized")
    head += f" {word(op, 'constant', 'constant') or 'global'} {type}"
    return ", ".join([f"{head} {value}" if defined else head, *linkage.placement(op, defined)])


def _initialiser(state: ExportState, op: Operation) -> str | None:
    """Returns the initial value of an `llvm.mlir.global`, or None if it is only declared."""
    if linkage.is_declared_only(state, op):
        return None
    if op.regions[0].first_block is not None:
        return initial_value(state, op.regions[0])
    if (value := prop(op, "value")) is not None:
        return constant(value, prop(op, "global_type"))
    return None if linkage.linkage(state, op, True) in ("external", "extern_weak") else "undef"


def _llvm_global(state: ExportState, op: Operation) -> str:
    return _variable(state, op, state.type(prop(op, "global_type")), _initialiser(state, op))


def _memref_global(state: ExportState, op: Operation) -> str:
    memref = ranked(prop(op, "type"))
    given = prop(op, "initial_value")
    if not memref.has_static_shape():
        raise Unsupported(f"a global cannot have the type {memref}", "give it a static shape")
    type = LLVMArrayType(IntAttr(prod(memref.get_shape())), memref.element_type)
    value = None
    if given is not None and not linkage.is_declared_only(state, op):
        value = "zeroinitializer" if isinstance(given, UnitAttr) else constant(given, type)
    return _variable(state, op, state.type(type), value)


def _declaration(state: ExportState, op: Operation, type: Attribute) -> str:
    """Returns a plain declaration, of a function or a variable, for an alias or an ifunc."""
    if not isinstance(type, LLVMFunctionType):
        return _variable(state, op, state.type(type), None)
    inputs = parameter_list(map(state.type, type.inputs), type.is_variadic)
    return f"declare {state.type(type.output)} {state.name(symbol_name(op))}({inputs})"


def _alias(state: ExportState, op: Operation) -> str:
    type = prop(op, "alias_type")
    if linkage.is_declared_only(state, op):
        return _declaration(state, op, type)
    target = initial_value(state, op.regions[0])
    # LLVM's parser takes no type before a constant expression here.
    if not target.startswith(("getelementptr", "inttoptr", "addrspace")):
        *_, returned = op.regions[0].block.ops
        target = f"{state.type(returned.operands[0].type)} {target}"
    return f"{_start(state, op, True)} alias {state.type(type)}, {target}"


def _ifunc(state: ExportState, op: Operation) -> str:
    type = prop(op, "i_func_type")
    if linkage.is_declared_only(state, op):
        return _declaration(state, op, type)
    resolver = state.name(prop(op, "resolver").root_reference.data)
    return f"{_start(state, op, True)} ifunc {state.type(type)}, ptr {resolver}"


def _comdats(state: ExportState, op: Operation) -> str:
    kinds = {symbol_name(each): choice(COMDAT_KINDS, each, "comdat") for each in op.regions[0].ops}
    return "\n".join(f"{identifier('$', name)} = comdat {kind}" for name, kind in kinds.items())


def _structors(state: ExportState, op: Operation) -> str:
    """Returns the list of constructors or of destructors. The first such op prints them all."""
    lists = [other for other in state.module.ops if other.name == op.name]
    if op is not lists[0]:
        return ""
    kind = op.name.rpartition("_")[2]

    def pointer(symbol: Attribute) -> str:
        is_symbol = isinstance(symbol, SymbolRefAttr)
        return f"ptr {state.name(symbol.root_reference.data) if is_symbol else 'null'}"

    entries: list[str] = []
    for source in lists:
        columns = prop(source, kind), prop(source, "priorities"), prop(source, "data")
        for function, priority, data in zip(*columns, strict=False):
            fields = f"i32 {priority.value.data}, {pointer(function)}, {pointer(data)}"
            entries.append(f"{_ENTRY} {{{fields}}}")
    table = f"[{len(entries)} x {_ENTRY}] [{', '.join(entries)}]"
    return f"@llvm.global_{kind} = appending global {table}"


def _module_flags(state: ExportState, op: Operation) -> str:
    """Returns the flags that hold a number or a string. The others are profiles, so hints."""
    nodes: list[str] = []
    for flag in prop(op, "flags"):
        found = re.fullmatch(r'(\w+), ("[^"]*"), (?:(-?\d+) : i32|("[^"]*"))', flag.data)
        if found and found[1] in _FLAG_BEHAVIOURS:
            value = f"i32 {found[3]}" if found[3] else f"!{found[4]}"
            nodes.append(
                state.node(f"i32 {_FLAG_BEHAVIOURS.index(found[1]) + 1}, !{found[2]}, {value}")
            )
    return f"!llvm.module.flags = !{{{', '.join(nodes)}}}"


def _linker_options(state: ExportState, op: Operation) -> str:
    options = ", ".join(f"!{quoted(option.data)}" for option in prop(op, "options"))
    return f"!llvm.linker.options = !{{{state.node(options)}}}"


# For each op: its printer, and the properties that it honours besides those of linkage.
_PRINTERS: dict[str, tuple[Callable[[ExportState, Operation], str], str]] = {
    "func.func": (functions.function, functions.PROPERTIES),
    "llvm.func": (functions.function, functions.PROPERTIES),
    "llvm.mlir.global": (
        _llvm_global,
        "global_type value constant addr_space externally_initialized",
    ),
    "memref.global": (_memref_global, "type initial_value constant"),
    "llvm.mlir.alias": (_alias, "alias_type"),
    "llvm.mlir.ifunc": (_ifunc, "i_func_type resolver resolver_type address_space"),
    "llvm.comdat": (_comdats, ""),
    "llvm.mlir.global_ctors": (_structors, "ctors priorities data"),
    "llvm.mlir.global_dtors": (_structors, "dtors priorities data"),
    "llvm.module_flags": (_module_flags, "flags"),
    "llvm.linker_options": (_linker_options, "options"),
}
_KNOWN = {
    name: HINTS | words(f"{linkage.PROPERTIES} {known}") for name, (_, known) in _PRINTERS.items()
}


def _header(module: ModuleOp) -> str:
    triple, layout = prop(module, "llvm.target_triple"), prop(module, "llvm.data_layout")
    target = Target.generic("" if triple is None else triple.data)
    data_layout = layout.data if layout is not None and layout.data else target.data_layout
    lines = [
        f"target datalayout = {quoted(data_layout)}",
        f"target triple = {quoted(target.triple)}",
        *(f"module asm {quoted(line.data)}" for line in prop(module, "llvm.module_asm") or ()),
    ]
    return "\n".join(lines)


def write_module(module: ModuleOp, declare_only: frozenset[str]) -> str:
    """Returns the LLVM IR text of `module`."""
    state = ExportState(module, declare_only)
    pieces = [_header(module)]
    for op in module.ops:
        with blaming(op):
            if op.name not in _PRINTERS:
                raise unknown_op(op)
            check_properties(op, _KNOWN[op.name])
            pieces.append(_PRINTERS[op.name][0](state, op))
    pieces += [*state.extras.values(), "\n".join(state.nodes)]
    return "\n\n".join(filter(None, pieces)) + "\n"
