"""The module itself, and the ops that stand directly in it."""

import re
from collections.abc import Callable
from math import prod

from xdsl.dialects.builtin import IntAttr, ModuleOp, SymbolRefAttr, UnitAttr
from xdsl.ir import Operation

from xad.dialects.functions import symbol_name
from xad.dialects.llvm import LLVMArrayType, LLVMFunctionType
from xad.dialects.llvm.attributes import COMDAT_KINDS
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


def _start(unit: ExportState, op: Operation, defined: bool) -> str:
    """A global, alias or ifunc, up to the keyword that says which."""
    keyword = linkage.linkage(unit, op, defined)
    shown = "" if defined and keyword == "external" else f" {keyword}"
    scope = linkage.scope(unit, op) + linkage.unnamed_address(op)
    return f"{unit.name(symbol_name(op))} ={shown}{scope}"


def _variable(unit: ExportState, op: Operation, type: str, value: str | None) -> str:
    defined = value is not None
    head = _start(unit, op, defined) + address_space(number(op, "addr_space"))
    head += word(op, "externally_initialized", " externally_initialized")
    head += f" {word(op, 'constant', 'constant') or 'global'} {type}"
    return ", ".join([f"{head} {value}" if defined else head, *linkage.placement(op, defined)])


def _llvm_global(unit: ExportState, op: Operation) -> str:
    type, given, value = prop(op, "global_type"), prop(op, "value"), None
    if linkage.is_declared_only(unit, op):
        pass
    elif op.regions[0].first_block is not None:
        value = initial_value(unit, op.regions[0])
    elif given is not None:
        value = constant(given, type)
    elif linkage.linkage(unit, op, True) not in ("external", "extern_weak"):
        value = "undef"
    return _variable(unit, op, unit.type(type), value)


def _memref_global(unit: ExportState, op: Operation) -> str:
    memref, given = ranked(prop(op, "type")), prop(op, "initial_value")
    if not memref.has_static_shape():
        raise Unsupported(f"a global cannot have the type {memref}", "give it a static shape")
    type, value = LLVMArrayType(IntAttr(prod(memref.get_shape())), memref.element_type), None
    if given is not None and not linkage.is_declared_only(unit, op):
        value = "zeroinitializer" if isinstance(given, UnitAttr) else constant(given, type)
    return _variable(unit, op, unit.type(type), value)


def _indirect(unit: ExportState, op: Operation) -> str:
    """An alias or an ifunc."""
    alias = op.name == "llvm.mlir.alias"
    type = prop(op, "alias_type" if alias else "i_func_type")
    if not linkage.is_declared_only(unit, op):
        target = (
            initial_value(unit, op.regions[0])
            if alias
            else unit.name(prop(op, "resolver").root_reference.data)
        )
        # LLVM's parser takes no type before a constant expression here.
        is_expression = target.startswith(("getelementptr", "inttoptr", "addrspace"))
        returned = op.regions[0].block.ops.last if alias else None
        pointer = unit.type(returned.operands[0].type) if returned else "ptr"
        pointer = "" if is_expression else f"{pointer} "
        return f"{_start(unit, op, True)} {op.name[10:]} {unit.type(type)}, {pointer}{target}"
    if not isinstance(type, LLVMFunctionType):
        return _variable(unit, op, unit.type(type), None)
    inputs = ", ".join([*map(unit.type, type.inputs), *["..."] * type.is_variadic])
    return f"declare {unit.type(type.output)} {unit.name(symbol_name(op))}({inputs})"


def _comdats(unit: ExportState, op: Operation) -> str:
    kinds = {symbol_name(s): choice(COMDAT_KINDS, s, "comdat") for s in op.regions[0].ops}
    return "\n".join(f"{identifier('$', name)} = comdat {kind}" for name, kind in kinds.items())


def _structors(unit: ExportState, op: Operation) -> str:
    """The list of constructors or of destructors. All such ops add to the one list."""
    kind = op.name.rpartition("_")[2]
    lists = [other for other in unit.module.ops if other.name == op.name]
    entries = [
        f"{_ENTRY} {{i32 {priority.value.data}, ptr {unit.name(function.root_reference.data)}, ptr "
        + (unit.name(data.root_reference.data) if isinstance(data, SymbolRefAttr) else "null")
        + "}"
        for source in lists
        for function, priority, data in zip(
            *(prop(source, name) for name in (kind, "priorities", "data")), strict=False
        )
    ]
    table = f"[{len(entries)} x {_ENTRY}] [{', '.join(entries)}]"
    return f"@llvm.global_{kind} = appending global {table}" if op is lists[0] else ""


def _module_flags(unit: ExportState, op: Operation) -> str:
    """Flags that hold a number or a string. The others hold profiles, which are hints."""
    nodes: list[str] = []
    for flag in prop(op, "flags"):
        found = re.fullmatch(r'(\w+), ("[^"]*"), (?:(-?\d+) : i32|("[^"]*"))', flag.data)
        if found and found[1] in _FLAG_BEHAVIOURS:
            value = f"i32 {found[3]}" if found[3] else f"!{found[4]}"
            nodes.append(
                unit.node(f"i32 {_FLAG_BEHAVIOURS.index(found[1]) + 1}, !{found[2]}, {value}")
            )
    return f"!llvm.module.flags = !{{{', '.join(nodes)}}}"


def _linker_options(unit: ExportState, op: Operation) -> str:
    options = ", ".join(f"!{quoted(option.data)}" for option in prop(op, "options"))
    return f"!llvm.linker.options = !{{{unit.node(options)}}}"


# For each op: its printer, and the properties that it honours besides those of linkage.
_PRINTERS: dict[str, tuple[Callable[[ExportState, Operation], str], str]] = {
    "func.func": (functions.function, functions.PROPERTIES),
    "llvm.func": (functions.function, functions.PROPERTIES),
    "llvm.mlir.global": (
        _llvm_global,
        "global_type value constant addr_space externally_initialized",
    ),
    "memref.global": (_memref_global, "type initial_value constant"),
    "llvm.mlir.alias": (_indirect, "alias_type"),
    "llvm.mlir.ifunc": (_indirect, "i_func_type resolver resolver_type address_space"),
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
    lines = [
        f"target datalayout = {quoted((layout and layout.data) or target.data_layout)}",
        f"target triple = {quoted(target.triple)}",
        *(f"module asm {quoted(line.data)}" for line in prop(module, "llvm.module_asm") or ()),
    ]
    return "\n".join(lines)


def write_module(module: ModuleOp, declare_only: frozenset[str]) -> str:
    unit, pieces = ExportState(module, declare_only), [_header(module)]
    for op in module.ops:
        with blaming(op):
            if op.name not in _PRINTERS:
                raise unknown_op(op)
            check_properties(op, _KNOWN[op.name])
            pieces.append(_PRINTERS[op.name][0](unit, op))
    pieces += [*unit.extras.values(), "\n".join(unit.nodes)]
    return "\n\n".join(filter(None, pieces)) + "\n"
