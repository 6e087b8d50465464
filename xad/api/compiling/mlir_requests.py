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
    """Prints functions, given the MLIR `types` of the user's parameters and then results."""

    def __init__(self, types: Sequence[str]) -> None:
        self.types = types

    def type(self, flat: FlatParameter) -> str:
        return "!llvm.ptr" if flat.origin is None else self.types[flat.origin]

    def parameters(self, signature: NativeSignature) -> list[list[Operand]]:
        """Returns the values in which each parameter is passed."""
        found: list[list[Operand]] = []
        for index, flat in enumerate(signature.parameters):
            lanes = range(signature.width if is_spread(flat) else 1)
            stride = [(f"%stride{index}", "i64")] if flat.per_lane and not is_spread(flat) else []
            found.append([*stride, *((f"%a{index}_{lane}", self.type(flat)) for lane in lanes)])
        return found

    def results(self, signature: NativeSignature) -> dict[tuple[int, int], Operand]:
        """Returns the value of each result and lane."""
        places = lanes_of(signature.results, signature.width)
        return {(n, k): (f"%r{n}_{k}", self.type(signature.results[n])) for n, k in places}

    def function(self, signature: NativeSignature, op: str, made: Sequence[Operand]) -> str:
        """Returns a function whose body is the one `op`, which gives the values `made`."""
        given = (f"{name}: {type}" for flat in self.parameters(signature) for name, type in flat)
        results = list(self.results(signature).values())
        return (
            f"func.func @{signature.symbol}({', '.join(given)}) -> ({_types(results)}) {{\n"
            f"  {f'{_names(made)} = ' if made else ''}{op}\n"
            f"  return {f'{_names(results)} : {_types(results)}' if results else ''}\n}}"
        )

    def root(self, signature: NativeSignature, symbol: str) -> str:
        """Returns the declaration of the user's function, and the wrapper that calls it."""
        given = [operand for flat in self.parameters(signature) for operand in flat]
        made = list(self.results(signature).values())
        type = f"({_types(given)}) -> ({_types(made)})"
        call = f"func.call {quoted(symbol)}({_names(given)}) : {type}"
        return f"func.func private {quoted(symbol)}{type}\n{self.function(signature, call, made)}"

    def request(self, request: Request, callee: str) -> str:
        """Returns the function whose body is the `ad` op of `request`, applied to `callee`."""
        signature = request.signature
        given = self.parameters(request.signature)
        operands = list[Operand]()
        words = list[str]()
        for activity, primal, shadows in request.operands:
            operands += (operand for n in (primal, *shadows) for operand in given[n])
            is_spread = not isinstance(signature.parameters[primal].kind, Pointer)
            spread = {Activity.DUPV: "dup", Activity.BUFFER: "vector"} if is_spread else {}
            words.append(spread.get(activity, activity))
        operands += (operand for at in request.seeds.values() for operand in given[at])
        operands += given[-1] if request.mode is Mode.PULLBACK else []
        results = self.results(signature)
        made = [operand for n in _order(request) for (at, _), operand in results.items() if at == n]
        op = (
            f"ad.{request.mode} {quoted(callee)}({_names(operands)}) args [{', '.join(words)}]"
            f" results [{', '.join(_result_words(request))}] width {signature.width}"
            f" : ({_types(operands)}) -> ({_types(made)})"
        )
        return self.function(signature, op, made)


def _result_words(request: Request) -> list[str]:
    """Returns the activity of each result of the callee, as the `ad` ops spell it."""
    if request.mode is Mode.BATCH:
        return ["vector"] * len(request.callee.results)
    active = "dup" if request.mode is Mode.FORWARD else "active"
    suffix = "" if request.transform.returns_primal else "noneed"
    return [(active if is_active else "const") + suffix for is_active in request.transform.results]


def _order(request: Request) -> Iterator[int]:
    """Yields the new results in the op's order: `ad.fwddiff` puts each tangent after its value."""
    places = range(len(request.signature.results))
    if request.mode is not Mode.FORWARD:
        yield from places
        return
    tangents = (n for n in places if request.signature.results[n].per_lane)
    for index, is_chosen in enumerate(request.transform.results):
        if request.transform.returns_primal:
            yield index
        if is_chosen:
            yield next(tangents)


def as_mlir(entry: Entry, types: Sequence[str]) -> str:
    """Returns the functions of `entry`, after a declaration of the user's with these `types`."""
    printer = _Printer(types)
    root = entry.root
    symbol = entry.function.symbol
    functions = [printer.root(root, symbol)]
    for request in entry.requests():
        callee = symbol if request.callee == root else request.callee.symbol
        functions.append(printer.request(request, callee))
    if FREE in entry.native_signatures():
        functions.append(printer.function(FREE, "ad.tape_free %a0_0", []))
    return "\n".join(functions)
