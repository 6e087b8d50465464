"""Describes native code to be compiled: a function, and the transforms applied to it in turn.

An `Entry` is plain data, so it can key a cache and go to another process. Each transform becomes a
`Request`, a new function whose body is one op of the `ad` dialect. compiling/llvm_requests.py and
compiling/mlir_requests.py print those.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from xad.api.signatures.signature import Kind, Pointer, Signature

WIDTH = 8
"""The number of lanes that the transformations run side by side, as a rule."""
ROOT = "xad_function"


class Mode(StrEnum):
    """The kinds of transform, named as the ops of the `ad` dialect are."""

    FORWARD = "fwddiff"
    REVERSE = "autodiff"
    AUGMENT = "augment"
    PULLBACK = "reverse"
    BATCH = "batch"


class Activity(StrEnum):
    """How a transform treats an argument. With `DUPV` and `BUFFER`, lanes are an array's rows."""

    CONST = "const"
    ACTIVE = "active"
    DUP = "dup"
    DUPV = "dupv"
    SCALAR = "scalar"
    BUFFER = "buffer"


@dataclass(frozen=True)
class Transform:
    """One derivative or batch of a function. `AUGMENT` stands for both sweeps of split mode.

    The new function takes the old one's arguments, then the shadows, then the seeds. It gives the
    old results, if it `returns_primal`, and then the tangents or the adjoints.
    """

    mode: Mode
    arguments: tuple[Activity, ...]
    results: tuple[bool, ...] = ()
    """Which results have a tangent, or a seed."""
    returns_primal: bool = True
    width: int = 1
    has_dense_rows: bool = False
    """Whether the lanes of each array of floats are contiguous rows, which may then be copied."""
    zero_shadows: tuple[int, ...] = ()
    """The arguments whose dense rows are zero on entry, and so need not be read."""


class FlatParameter(NamedTuple):
    """A parameter or a result of a generated function.

    `origin` is the position, among the user's parameters and then results, of the one whose type it
    has.
    """

    kind: Kind
    origin: int | None
    per_lane: bool = False
    is_cleared: bool = False
    """Whether the thunk zeroes the rows of each item, which are then in cache for the call."""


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
    """A generated function with this `signature`, whose body is one transform of `callee`."""

    mode: Mode
    transform: Transform
    callee: NativeSignature
    signature: NativeSignature
    operands: list[Operand]
    seeds: dict[int, int]
    """The position among the parameters of the seed of each result of `callee` that has one."""


def _request(mode: Mode, transform: Transform, callee: NativeSignature, symbol: str) -> Request:
    """Works out the signature of the function that applies `transform` to `callee`."""
    parameters = list(callee.parameters)
    operands: list[Operand] = []
    for index, (flat, activity) in enumerate(
        zip(callee.parameters, transform.arguments, strict=True)
    ):
        start = len(parameters)
        if activity is Activity.DUP:
            parameters += [flat] * transform.width
        elif activity is Activity.DUPV:
            is_array = isinstance(flat.kind, Pointer) and flat.kind.dtype is not None
            is_cleared = is_array and transform.has_dense_rows and index in transform.zero_shadows
            parameters.append(flat._replace(per_lane=True, is_cleared=is_cleared))
        elif activity is Activity.BUFFER:
            parameters[index] = flat._replace(per_lane=True)
        operands.append(Operand(activity, index, range(start, len(parameters))))

    # The results are those that all lanes share, and then those that each lane has.
    active = {n: callee.results[n] for n, is_active in enumerate(transform.results) if is_active}
    shared = callee.results if transform.returns_primal else ()
    seeds: dict[int, int] = {}
    if mode is Mode.FORWARD:
        per_lane = list(active.values())
    elif mode is Mode.BATCH:
        shared = ()
        per_lane = callee.results
    elif mode is Mode.AUGMENT:
        shared = (TAPE, *callee.results)
        per_lane = []
    else:
        seeds = {n: position for position, n in enumerate(active, len(parameters))}
        parameters += (flat._replace(per_lane=True) for flat in active.values())
        per_lane = [callee.parameters[o.primal] for o in operands if o.activity is Activity.ACTIVE]
    if mode is Mode.PULLBACK:
        shared = ()
        parameters.append(TAPE)
    results = (*shared, *(flat._replace(per_lane=True) for flat in per_lane))
    signature = NativeSignature(symbol, tuple(parameters), results, transform.width)
    return Request(mode, transform, callee, signature, operands, seeds)


FREE = NativeSignature("xad_free", (TAPE,), ())


class Registration(NamedTuple):
    """LLVM IR that registers a rule, and the program's functions that it names."""

    symbols: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Guest:
    """Another loaded program, which its `identity` tells apart. Only a worker opens `state`."""

    identity: str
    state: bytes = field(repr=False, compare=False)


class Adaptor(NamedTuple):
    """The LLVM function `symbol`, by which a jitted function calls the last one of `entry`."""

    symbol: str
    text: str
    entry: "Entry"
    guest: Guest | None
    """The program that `entry` is of, unless it is the one that the jitted function is added to."""


class Source(NamedTuple):
    """A jitted function. If it has `adaptors`, it is called through a `wrapper` in LLVM IR."""

    mlir: str
    wrapper: str
    adaptors: tuple[Adaptor, ...]


@dataclass(frozen=True)
class Entry:
    """A unit of compilation: the user's `function`, and the `transforms` that are applied to it.

    Only the last transform has a width. `is_noalias` promises that written memory overlaps no
    other.
    """

    function: Signature
    transforms: tuple[Transform, ...] = ()
    is_noalias: bool = False
    rules: tuple[Registration, ...] = ()
    source: Source | None = None
    """The definition of `function`, if it comes from `jit` and is not in the program."""

    def then(self, transform: Transform) -> "Entry":
        return replace(self, transforms=(*self.transforms, transform))

    @property
    def root(self) -> NativeSignature:
        """The signature of the wrapper around the user's function, which is transformed first."""
        kinds = (
            *(parameter.kind for parameter in self.function.parameters),
            *self.function.results,
        )
        flats = tuple(FlatParameter(kind, origin) for origin, kind in enumerate(kinds))
        count = len(self.function.parameters)
        return NativeSignature(ROOT, flats[:count], flats[count:])

    def requests(self) -> Iterator[Request]:
        """Yields a request for each transform, and two for split mode."""
        callee = self.root
        for number, transform in enumerate(self.transforms, 1):
            request = _request(transform.mode, transform, callee, f"xad_{transform.mode}_{number}")
            yield request
            if transform.mode is Mode.AUGMENT:
                yield _request(Mode.PULLBACK, transform, callee, "xad_pullback")
            # To the next transform, a function of width 1 is an ordinary one with no lanes.
            made = request.signature
            parameters = tuple(flat._replace(per_lane=False) for flat in made.parameters)
            results = tuple(flat._replace(per_lane=False) for flat in made.results)
            callee = NativeSignature(made.symbol, parameters, results)

    def native_signatures(self) -> list[NativeSignature]:
        """Returns the functions that Python calls. The first is that of the last transform.

        For split mode, the reverse sweep and the function that frees a tape follow it. For a batch,
        the function for the items that do not fill all the lanes does.
        """
        if not self.transforms:
            return [self.root]
        *others, last = self.requests()
        if last.mode is Mode.PULLBACK:
            return [others[-1].signature, last.signature, FREE]
        return [last.signature, last.callee] if last.mode is Mode.BATCH else [last.signature]


def is_spread(flat: FlatParameter) -> bool:
    """Returns whether it is passed as one value for each lane. A pointer is a stride and a base."""
    return flat.per_lane and not isinstance(flat.kind, Pointer)


def quoted(symbol: str) -> str:
    """Returns a name that both LLVM and MLIR read back as `symbol`."""
    plain = (chr(b) if chr(b).isalnum() and b < 128 else f"\\{b:02X}" for b in symbol.encode())
    return f'@"{"".join(plain)}"'
