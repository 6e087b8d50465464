"""Prints the definitions and declarations of functions, and MLIR's C interface to them.

With `llvm.emit_c_interface`, C knows the function `f` as `_mlir_ciface_f`. That takes each memref
as a pointer to its descriptor, and returns a struct through a first parameter.
"""

from collections.abc import Sequence
from typing import NamedTuple

from xdsl.ir import Operation

from xad.dialects.functions import is_defined, is_variadic, referenced, signature, symbol_name
from xad.dialects.llvm.types import parameter_list
from xad.dialects.ops import FuncOp
from xad.llvm.export import attributes, linkage
from xad.llvm.export.calls import parameter_types, result_type
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import identifier, prop, quoted
from xad.llvm.export.writer import Writer

PROPERTIES = f"""{linkage.PROPERTIES} {attributes.PROPERTIES} function_type CConv arg_attrs
res_attrs personality garbageCollector"""


def _head(state: ExportState, op: Operation, keyword: str, parameters: Sequence[str]) -> str:
    """Returns the line that declares `op`, or starts to define it, with the linkage `keyword`."""
    result = result_type(state, signature(op).outputs)
    listed = parameter_list(parameters, is_variadic(op))
    return (
        ("" if keyword == "external" else f" {keyword}")
        + f"{linkage.scope(state, op)}{attributes.convention(op)}{attributes.result_attributes(op)}"
        + f" {result} {state.name(symbol_name(op))}({listed})"
        + f"{linkage.unnamed_address(op)}{attributes.function_attributes(op)}"
        + (attributes.notes(op.attributes) if state.has_requests else "")
    )


def _named(types: Sequence[str]) -> tuple[list[str], list[str]]:
    """Returns names for parameters of `types`, first alone and then with their types."""
    names = [f"%a{index}" for index in range(len(types))]
    return names, [f"{type} {name}" for type, name in zip(types, names, strict=True)]


def function(state: ExportState, op: Operation) -> str:
    """Returns the text of a `func.func` or an `llvm.func`, and of its C interface if it has one."""
    types = parameter_types(state, op, signature(op).inputs)
    names, parameters = _named(types)
    wanted = not linkage.is_declared_only(state, op)
    interface = wanted and isinstance(op, FuncOp) and "llvm.emit_c_interface" in op.attributes
    if not (wanted and is_defined(op)):
        if interface:
            return _through_c(state, op, _head(state, op, "internal", parameters), names)
        return "declare" + _head(state, op, linkage.linkage(state, op, False), types)

    clauses = linkage.placement(op, True)
    if (collector := prop(op, "garbageCollector")) is not None:
        clauses.append(f"gc {quoted(collector.data)}")
    if personality := referenced(op, "personality"):
        clauses.append(f"personality ptr {state.name(personality)}")
    w = Writer(state)
    w.region(op.regions[0], names, None)
    head = " ".join([_head(state, op, linkage.linkage(state, op, True), parameters), *clauses])
    return f"define{head} {{\n{w.text()}\n}}" + (_for_c(state, op) if interface else "")


class _CSignature(NamedTuple):
    """The signature of a function's C interface."""

    name: str
    result: str
    returns_through_pointer: bool
    inputs: list[str]


def _c_signature(state: ExportState, op: Operation) -> _CSignature:
    inputs, outputs = signature(op)
    result = result_type(state, outputs)
    types = ["ptr" if state.fields(type) else state.type(type) for type in inputs]
    name = f"_mlir_ciface_{symbol_name(op)}"
    return _CSignature(name, result, result.startswith(("{", "<{")), types)


def _finish(w: Writer, result: str, instruction: str) -> None:
    """Prints `instruction`, and a return of its value unless `result` is void."""
    if result == "void":
        w.do(instruction)
        w.do("ret void")
    else:
        w.do(f"ret {result} {w.compute(instruction)}")


def _for_c(state: ExportState, op: Operation) -> str:
    """Returns the wrapper through which C calls the definition `op`."""
    name, result, indirect, types = _c_signature(state, op)
    names, parameters = _named(types)
    w = Writer(state)
    arguments: list[str] = []
    for type, given, parameter in zip(signature(op).inputs, names, parameters, strict=True):
        if fields := state.fields(type):
            whole = f"{state.type(type)} {w.compute(f'load {state.type(type)}, ptr {given}')}"
            for field in fields:
                part = w.compute(f"extractvalue {whole}, {field.path}")
                arguments.append(f"{field.type} {part}")
        else:
            arguments.append(parameter)
    call = f"call {result} {state.name(symbol_name(op))}({', '.join(arguments)})"
    if indirect:
        call = f"store {result} {w.compute(call)}, ptr %result"
        result = "void"
        parameters = ["ptr %result", *parameters]
    _finish(w, result, call)
    head = f"{result} {identifier('@', name)}({', '.join(parameters)})"
    return f"\n\ndefine {head} {{\n{w.text()}\n}}"


def _through_c(state: ExportState, op: Operation, head: str, names: Sequence[str]) -> str:
    """Returns a definition for the declaration `op`, which calls the wrapper that C defines."""
    name, result, indirect, types = _c_signature(state, op)
    w = Writer(state)
    rest = iter(names)
    arguments = [f"ptr {w.alloca(result)}"] if indirect else []
    for type in signature(op).inputs:
        if fields := state.fields(type):
            parts = [(f"{field.type} {next(rest)}", field.path) for field in fields]
            whole = w.pack(state.type(type), parts)
            arguments.append(f"ptr {w.alloca(state.type(type))}")
            w.do(f"store {state.type(type)} {whole}, {arguments[-1]}")
        else:
            arguments.append(f"{state.type(type)} {next(rest)}")
    returned = "void" if indirect else result
    wrapper = state.c_function(name, returned, ", ".join(["ptr", *types] if indirect else types))
    call = f"call {returned} {wrapper}({', '.join(arguments)})"
    if indirect:
        w.do(call)
        call = f"load {result}, {arguments[0]}"
    _finish(w, result, call)
    return f"define{head} {{\n{w.text()}\n}}"
