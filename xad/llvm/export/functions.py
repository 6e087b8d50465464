"""Definitions and declarations of functions, and MLIR's C interface to them."""

from collections.abc import Sequence

from xdsl.ir import Operation

from xad.dialects.functions import is_defined, is_variadic, referenced, signature, symbol_name
from xad.llvm.export import attributes, linkage
from xad.llvm.export.calls import parameter_types, result_type
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import identifier, prop, quoted
from xad.llvm.export.writer import Writer

PROPERTIES = f"""{linkage.PROPERTIES} {attributes.PROPERTIES} function_type CConv arg_attrs
res_attrs personality garbageCollector"""


def _head(unit: ExportState, op: Operation, keyword: str, parameters: Sequence[str]) -> str:
    """The line that declares `op`, or starts to define it, with the linkage `keyword`."""
    result = result_type(unit, signature(op).outputs)
    listed = ", ".join([*parameters, *["..."] * is_variadic(op)])
    return (
        ("" if keyword == "external" else f" {keyword}")
        + f"{linkage.scope(unit, op)}{attributes.convention(op)}{attributes.result_attributes(op)}"
        + f" {result} {unit.name(symbol_name(op))}({listed})"
        + f"{linkage.unnamed_address(op)}{attributes.function_attributes(op)}"
        + (attributes.notes(op.attributes) if unit.has_requests else "")
    )


def _named(types: Sequence[str]) -> tuple[list[str], list[str]]:
    """Names for parameters of `types`, alone and with their types."""
    names = [f"%a{index}" for index in range(len(types))]
    return names, [f"{type} {name}" for type, name in zip(types, names, strict=True)]


def function(unit: ExportState, op: Operation) -> str:
    types = parameter_types(unit, op, signature(op).inputs)
    names, parameters = _named(types)
    wanted = not linkage.is_declared_only(unit, op)
    interface = wanted and op.name == "func.func" and "llvm.emit_c_interface" in op.attributes
    if not (wanted and is_defined(op)):
        if interface:
            return _through_c(unit, op, _head(unit, op, "internal", parameters), names)
        return "declare" + _head(unit, op, linkage.linkage(unit, op, False), types)

    clauses = linkage.placement(op, True)
    if (collector := prop(op, "garbageCollector")) is not None:
        clauses.append(f"gc {quoted(collector.data)}")
    if personality := referenced(op, "personality"):
        clauses.append(f"personality ptr {unit.name(personality)}")
    w = Writer(unit)
    w.region(op.regions[0], names, None)
    head = " ".join([_head(unit, op, linkage.linkage(unit, op, True), parameters), *clauses])
    return f"define{head} {{\n{w.text()}\n}}" + (_for_c(unit, op) if interface else "")


def _c_signature(unit: ExportState, op: Operation) -> tuple[str, str, bool, list[str]]:
    """The C interface's name, result, whether that goes through a first parameter, and inputs.

    A memref is passed as a pointer to its descriptor.
    """
    inputs, outputs = signature(op)
    result = result_type(unit, outputs)
    types = ["ptr" if unit.fields(type) else unit.type(type) for type in inputs]
    name = f"_mlir_ciface_{symbol_name(op)}"
    return name, result, result.startswith(("{", "<{")), types


def _finish(w: Writer, result: str, call: str) -> None:
    if result == "void":
        w.do(call)
    w.do("ret void" if result == "void" else f"ret {result} {w.compute(call)}")


def _for_c(unit: ExportState, op: Operation) -> str:
    """The wrapper by which C calls the definition `op`."""
    name, result, indirect, types = _c_signature(unit, op)
    names, parameters = _named(types)
    w, arguments = Writer(unit), list[str]()
    for type, given, parameter in zip(signature(op).inputs, names, parameters, strict=True):
        if fields := unit.fields(type):
            whole = f"{unit.type(type)} {w.compute(f'load {unit.type(type)}, ptr {given}')}"
            arguments += [f"{t} {w.compute(f'extractvalue {whole}, {i}')}" for t, i, _ in fields]
        else:
            arguments.append(parameter)
    call = f"call {result} {unit.name(symbol_name(op))}({', '.join(arguments)})"
    if indirect:
        call = f"store {result} {w.compute(call)}, ptr %result"
        result, parameters = "void", ["ptr %result", *parameters]
    _finish(w, result, call)
    head = f"{result} {identifier('@', name)}({', '.join(parameters)})"
    return f"\n\ndefine {head} {{\n{w.text()}\n}}"


def _through_c(unit: ExportState, op: Operation, head: str, names: Sequence[str]) -> str:
    """A body for the declaration `op`, which calls the wrapper that C defines."""
    name, result, indirect, types = _c_signature(unit, op)
    w, rest = Writer(unit), iter(names)
    arguments = [f"ptr {w.alloca(result)}"] if indirect else []
    for type in signature(op).inputs:
        if fields := unit.fields(type):
            whole = w.pack(unit.type(type), [(f"{t} {next(rest)}", i) for t, i, _ in fields])
            arguments.append(f"ptr {w.alloca(unit.type(type))}")
            w.do(f"store {unit.type(type)} {whole}, {arguments[-1]}")
        else:
            arguments.append(f"{unit.type(type)} {next(rest)}")
    returned = "void" if indirect else result
    wrapper = unit.c_function(name, returned, ", ".join(["ptr"] * indirect + types))
    call = f"call {returned} {wrapper}({', '.join(arguments)})"
    if indirect:
        w.do(call)
        call = f"load {result}, {arguments[0]}"
    _finish(w, result, call)
    return f"define{head} {{\n{w.text()}\n}}"
