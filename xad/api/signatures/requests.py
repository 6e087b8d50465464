"""Native code to be compiled: a function, and the requests that are applied to it in turn.

An `Entry` is plain data, so it can key a cache and go to another process. Its `requests` say in
the terms of the `ad` dialect what each new function does, for llvm_requests or mlir_requests.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from xad.api.signatures.signature import Kind, Pointer, Signature

WIDTH = 8
"""The most lanes that the transformations run side by side."""
ROOT = "xad_function"


class Mode(StrEnum):
    """The ops of the `ad` dialect."""

    FORWARD = "fwddiff"
    REVERSE = "autodiff"
    AUGMENT = "augment"
    PULLBACK = "reverse"
    BATCH = "batch"


class Activity(StrEnum):
    """What becomes of an argument. With `DUPV` and `BUFFER`, its lanes are one array's rows."""

    CONST = "const"
    ACTIVE = "active"
    DUP = "dup"
    DUPV = "dupv"
    SCALAR = "scalar"
    BUFFER = "buffer"


@dataclass(frozen=True)
class Transform:
    """One request. `AUGMENT` stands for both sweeps of split mode.

    The new function takes the old one's arguments, then the shadows, then the seeds. It gives the
    old results, if it `returns_primal` them, and then the tangents or the adjoints.
    """

    mode: Mode
    arguments: tuple[Activity, ...]
    results: tuple[bool, ...] = ()
    """Which results have a tangent, or a seed."""
    returns_primal: bool = True
    width: int = 1


class FlatParameter(NamedTuple):
    """A parameter or a result. `origin` counts the user's parameters and results, for its type."""

    kind: Kind
    origin: int | None
    per_lane: bool = False


TAPE = FlatParameter(Pointer(None, True), None)


class NativeSignature(NamedTuple):
    """The type of one generated function."""

    symbol: str
    parameters: tuple[FlatParameter, ...]
    results: tuple[FlatParameter, ...]
    width: int = 1


class Operand(NamedTuple):
    """One argument of the function that is transformed, as positions in the new parameters."""

    activity: Activity
    primal: int
    shadows: range


class Request(NamedTuple):
    """The function `signature`, whose body is one request of `callee`."""

    mode: Mode
    transform: Transform
    callee: NativeSignature
    signature: NativeSignature
    operands: list[Operand]
    seeds: dict[int, int]
    """For each result of the callee that has a seed, the position of that."""


def _request(mode: Mode, transform: Transform, callee: NativeSignature, symbol: str) -> Request:
    parameters, operands = list(callee.parameters), list[Operand]()
    for index, (flat, activity) in enumerate(
        zip(callee.parameters, transform.arguments, strict=True)
    ):
        start = len(parameters)
        if activity is Activity.DUP:
            parameters += [flat] * transform.width
        elif activity is Activity.DUPV:
            parameters.append(flat._replace(per_lane=True))
        elif activity is Activity.BUFFER:
            parameters[index] = flat._replace(per_lane=True)
        operands.append(Operand(activity, index, range(start, len(parameters))))
    chosen = {n: callee.results[n] for n, is_chosen in enumerate(transform.results) if is_chosen}
    shared, lanes, seeds = (
        callee.results * transform.returns_primal,
        list(chosen.values()),
        dict[int, int](),
    )
    if mode is Mode.BATCH:
        shared, lanes = (), callee.results
    elif mode is Mode.AUGMENT:
        shared, lanes = (TAPE, *callee.results), []
    elif mode is not Mode.FORWARD:
        seeds = {n: len(parameters) + count for count, n in enumerate(chosen)}
        parameters += (flat._replace(per_lane=True) for flat in lanes)
        lanes = [callee.parameters[o.primal] for o in operands if o.activity is Activity.ACTIVE]
    if mode is Mode.PULLBACK:
        shared = ()
        parameters.append(TAPE)
    results = (*shared, *(flat._replace(per_lane=True) for flat in lanes))
    signature = NativeSignature(symbol, tuple(parameters), results, transform.width)
    return Request(mode, transform, callee, signature, operands, seeds)


FREE = NativeSignature("xad_free", (TAPE,), ())


class Registration(NamedTuple):
    """LLVM IR that registers a rule, and the program's functions that it names."""

    symbols: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Entry:
    """Only the last step has a width. `is_noalias` promises that written memory overlaps no other."""

    function: Signature
    transforms: tuple[Transform, ...] = ()
    is_noalias: bool = False
    rules: tuple[Registration, ...] = ()

    def then(self, transform: Transform) -> "Entry":
        return replace(self, transforms=(*self.transforms, transform))

    @property
    def root(self) -> NativeSignature:
        """The user's function."""
        kinds = (
            *(parameter.kind for parameter in self.function.parameters),
            *self.function.results,
        )
        flats = tuple(FlatParameter(kind, origin) for origin, kind in enumerate(kinds))
        count = len(self.function.parameters)
        return NativeSignature(ROOT, flats[:count], flats[count:])

    def requests(self) -> Iterator[Request]:
        callee = self.root
        for number, transform in enumerate(self.transforms, 1):
            yield (
                request := _request(
                    transform.mode, transform, callee, f"xad_{transform.mode}_{number}"
                )
            )
            if transform.mode is Mode.AUGMENT:
                yield _request(Mode.PULLBACK, transform, callee, "xad_pullback")
            sides = request.signature.parameters, request.signature.results
            parameters, results = (
                tuple(FlatParameter(*flat[:2]) for flat in side) for side in sides
            )
            callee = NativeSignature(request.signature.symbol, parameters, results)

    def native_signatures(self) -> list[NativeSignature]:
        """The functions that Python calls.

        After the last step's own come, for split mode, the second sweep and what frees a tape; and
        for a batch, the function for the items that do not fill all lanes.
        """
        if not self.transforms:
            return [self.root]
        *others, last = self.requests()
        if last.mode is Mode.PULLBACK:
            return [others[-1].signature, last.signature, FREE]
        return [last.signature, last.callee] if last.mode is Mode.BATCH else [last.signature]


def is_spread(flat: FlatParameter) -> bool:
    """Whether it is spelled as one value for each lane. A pointer is a stride and a base."""
    return flat.per_lane and not isinstance(flat.kind, Pointer)


def quoted(symbol: str) -> str:
    """A name that both LLVM and MLIR read back as `symbol`."""
    plain = (chr(b) if chr(b).isalnum() and b < 128 else f"\\{b:02X}" for b in symbol.encode())
    return f'@"{"".join(plain)}"'
