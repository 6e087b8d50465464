"""Prints an entry as MLIR that asks for its derivatives with the ops of the `ad` dialect."""

from collections.abc import Iterator, Sequence

from xad.api.signatures.llvm_text import lanes_of
from xad.api.signatures.requests import (
    FREE,
    Activity,
    Entry,
    FlatParameter,
    Mode,
    NativeSignature,
    Request,
    is_spread,
    quoted,
)
from xad.api.signatures.signature import Pointer

Operand = tuple[str, str]
"""The name of a value, and its type."""


def _names(operands: Sequence[Operand]) -> str:
    return ", ".join(name for name, _ in operands)


def _types(operands: Sequence[Operand]) -> str:
    return ", ".join(type for _, type in operands)


class _Printer:
    def __init__(self, types: Sequence[str]) -> None:
        self.types = types

    def type(self, slot: FlatParameter) -> str:
        return "!llvm.ptr" if slot.origin is None else self.types[slot.origin]

    def parameters(self, stage: NativeSignature) -> list[list[Operand]]:
        found: list[list[Operand]] = []
        for index, slot in enumerate(stage.parameters):
            lanes = range(stage.width if is_spread(slot) else 1)
            stride = [(f"%stride{index}", "i64")] * (slot.per_lane and not is_spread(slot))
            found.append([*stride, *((f"%a{index}_{lane}", self.type(slot)) for lane in lanes)])
        return found

    def results(self, stage: NativeSignature) -> dict[tuple[int, int], Operand]:
        places = lanes_of(stage.results, stage.width)
        return {(n, k): (f"%r{n}_{k}", self.type(stage.results[n])) for n, k in places}

    def function(self, stage: NativeSignature, op: str, made: Sequence[Operand]) -> str:
        """One whose body is the one op, which gives the values `made`."""
        given = (f"{name}: {type}" for slot in self.parameters(stage) for name, type in slot)
        results = list(self.results(stage).values())
        return (
            f"func.func @{stage.symbol}({', '.join(given)}) -> ({_types(results)}) {{\n"
            f"  {f'{_names(made)} = ' if made else ''}{op}\n"
            f"  return {f'{_names(results)} : {_types(results)}' if results else ''}\n}}"
        )

    def root(self, stage: NativeSignature, symbol: str) -> str:
        given = [operand for slot in self.parameters(stage) for operand in slot]
        made = list(self.results(stage).values())
        type = f"({_types(given)}) -> ({_types(made)})"
        call = f"func.call {quoted(symbol)}({_names(given)}) : {type}"
        return f"func.func private {quoted(symbol)}{type}\n{self.function(stage, call, made)}"

    def request(self, request: Request, callee: str) -> str:
        stage, given = request.stage, self.parameters(request.stage)
        operands, words = list[Operand](), list[str]()
        for activity, primal, shadows in request.operands:
            operands += (operand for n in (primal, *shadows) for operand in given[n])
            is_spread = not isinstance(stage.parameters[primal].kind, Pointer)
            spread = {Activity.DUPV: "dup", Activity.BUFFER: "vector"} if is_spread else {}
            words.append(spread.get(activity, activity))
        operands += (operand for at in request.seeds.values() for operand in given[at])
        operands += given[-1] if request.mode is Mode.PULLBACK else []
        results = self.results(stage)
        made = [operand for n in _order(request) for (at, _), operand in results.items() if at == n]
        op = (
            f"ad.{request.mode} {quoted(callee)}({_names(operands)}) args [{', '.join(words)}]"
            f" results [{', '.join(_result_words(request))}] width {stage.width}"
            f" : ({_types(operands)}) -> ({_types(made)})"
        )
        return self.function(stage, op, made)


def _result_words(request: Request) -> list[str]:
    if request.mode is Mode.BATCH:
        return ["vector"] * len(request.callee.results)
    word, suffix = "dup" if request.mode is Mode.FORWARD else "active", "noneed"
    return [
        (word if is_chosen else "const") + suffix * (not request.step.keeps)
        for is_chosen in request.step.results
    ]


def _order(request: Request) -> Iterator[int]:
    """The new results, as the op gives them: `ad.fwddiff` puts each tangent after its value."""
    places = range(len(request.stage.results))
    if request.mode is not Mode.FORWARD:
        yield from places
        return
    tangents = (n for n in places if request.stage.results[n].per_lane)
    for index, is_chosen in enumerate(request.step.results):
        yield from [index] * request.step.keeps
        if is_chosen:
            yield next(tangents)


def as_mlir(entry: Entry, types: Sequence[str]) -> str:
    """A module that first declares the user's function, with these parameters and results."""
    printer, root, symbol = _Printer(types), entry.root, entry.function.symbol
    functions = [printer.root(root, symbol)]
    for request in entry.requests():
        callee = symbol if request.callee == root else request.callee.symbol
        functions.append(printer.request(request, callee))
    if FREE in entry.stages():
        functions.append(printer.function(FREE, "ad.tape_free %a0_0", []))
    return "\n".join(functions)
