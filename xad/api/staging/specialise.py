"""Turns the graph of one kind of call into a native function, which is compiled on first use."""

from collections.abc import Sequence
from dataclasses import replace

from xad.api.compiling.program import Program, own_program
from xad.api.execution.pure_functions import Buffer, NativeParameter, Output, PureFunction
from xad.api.signatures.llvm_text import FunctionBody, llvm_parameter, llvm_result, llvm_type
from xad.api.signatures.requests import Adaptor, Entry, Source
from xad.api.signatures.signature import (
    Effects,
    Memref,
    Parameter,
    Pointer,
    Role,
    Scalar,
    Signature,
    Variable,
    is_differentiable,
)
from xad.api.staging.foreign_calls import ForeignCall, descriptor
from xad.api.staging.graph import Node, Stager
from xad.api.staging.tensor_ir import FunctionWriter
from xad.api.traced.operations import Contract
from xad.errors import XadError

_IN_MLIR = "xad_jitted"
_ON_POINTERS = "xad_jitted_on_pointers"


def _host(name: str, calls: Sequence[ForeignCall]) -> Program:
    """Returns the program beside which the code is loaded, and whose variables it shares."""
    if not calls:
        return own_program("empty")
    with_state = {call.pure.program: call.pure.entry.function for call in calls if call.state}
    if len(with_state) > 1:
        first, second, *_ = with_state.values()
        raise XadError(
            f"{name}: {first} and {second} both have state, and are from different modules\n"
            "  help: load their files together, in one call of xad.load"
        )
    others = (call.pure.program for call in calls if call.pure.program is not own_program())
    return next(iter(with_state), None) or next(others, None) or own_program()


def _with_effects(signature: Signature, calls: Sequence[ForeignCall]) -> Signature:
    """Returns `signature` with all the effects that the calls have."""
    called = [call.pure.entry.function for call in calls if call.state]
    effects = [function.effects for function in called]
    variables: dict[str, Variable] = {}
    for variable in (variable for each in effects for variable in each.variables):
        if variable.is_written or variable.name not in variables:
            variables[variable.name] = variable
    return replace(
        signature,
        globals=tuple(sorted({name for each in called for name in each.globals})),
        written_globals=tuple(sorted({name for each in called for name in each.written_globals})),
        effects=Effects(
            tuple(variables.values()),
            any(each.is_opaque for each in effects),
            any(each.is_changing for each in effects),
            max((each.draws_from for each in effects), default=""),
            any(each.uses_c_generators for each in effects),
        ),
        has_mode_rules=any(call.pure.entry.function.has_mode_rules for call in calls),
    )


def _on_pointers(signature: Signature) -> str:
    """Returns the LLVM function that takes C's pointers, and passes them on as memrefs."""
    declared: list[str] = []
    passed: list[str] = []
    for name, kind in ((f"%{p.name}", p.kind) for p in signature.parameters):
        declared.append(f"{llvm_parameter(kind)} {name}")
        if isinstance(kind, Scalar):
            passed.append(f"{llvm_type(kind)} {name}")
        else:
            passed += descriptor(name, kind.shape)  # pyright: ignore[reportArgumentType]
    b = FunctionBody()
    types = list(map(llvm_type, signature.results))
    values = b.call(types, f"@{_IN_MLIR}({', '.join(passed)})")
    b.do(f"ret {b.pack(types, values)}")
    header = f"{llvm_result(types)} @{_ON_POINTERS}({', '.join(declared)})"
    return f"declare void @{_IN_MLIR}()\n{b.define(header)}"


def specialise(name: str, stager: Stager, outputs: Sequence[Node]) -> PureFunction:
    """Returns the function that takes the stager's inputs, and then room for what it writes."""
    writer = FunctionWriter(stager.nodes, outputs)
    text = writer.module(_IN_MLIR, stager.inputs)
    calls: list[ForeignCall] = [node.op for node in writer.calls.values()]

    def value(x: Node) -> Scalar | Memref:
        return Memref(x.dtype, False, x.shape, is_tensor=True) if x.shape else Scalar(x.dtype)

    kinds = [
        Pointer(x.dtype, False, x.shape) if calls and x.shape else value(x) for x in stager.inputs
    ]
    parameters = [Parameter(f"in{n}", kind) for n, kind in enumerate(kinds)]
    for n, x in enumerate(writer.written):
        parameters.append(Parameter(f"out{n}", Pointer(x.dtype, True, x.shape), Role.OUT))
    results = tuple(map(value, writer.returned))
    signature = Signature(
        name,
        _ON_POINTERS if calls else _IN_MLIR,
        tuple(parameters),
        results,
        has_costly_primal=any(isinstance(node.op, Contract) for node in stager.nodes),
    )

    host = _host(name, calls)
    adaptors = tuple(
        Adaptor(
            symbol,
            node.op.adaptor(symbol, [(x.shape, x.dtype) for x in node.operands]),
            node.op.pure.entry,
            None if node.op.pure.program is host else node.op.pure.program.as_guest(),
        )
        for symbol, node in writer.calls.items()
    )
    source = Source(text, _on_pointers(signature) if calls else "", adaptors)
    entry = Entry(_with_effects(signature, calls), is_noalias=True, source=source)
    buffers = [
        Buffer(n, is_differentiable(p.kind.dtype), p.is_written, is_zeroed=p.is_written)
        for n, p in enumerate(parameters)
    ]
    places = [Output(n, is_result=True) for n in range(len(results))]
    places += map(Output, range(len(kinds), len(parameters)))
    native = [NativeParameter(n, range(n, n + 1)) for n in range(len(parameters))]
    return PureFunction(host, entry, len(buffers), buffers, native, places)
