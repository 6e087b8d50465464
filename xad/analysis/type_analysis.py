"""What type some bytes are, where the op that moves them does not say.

The evidence is every typed access to the same bytes, wherever they have been copied from. Where
it conflicts, an access to one field counts for more than one to any element of an array.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import gcd, inf, lcm
from typing import NamedTuple

from xdsl.ir import Attribute, SSAValue

from xad.analysis.memory_model import (
    FLOAT_TYPES,
    Access,
    ConcreteType,
    MemoryLocation,
    MemoryObject,
    Size,
    StridedOffset,
    overlap,
)
from xad.analysis.points_to import Memory, Node
from xad.dialects.layout import size_of
from xad.dialects.op_info import integer_property, piece_bits, producer
from xad.dialects.types import bits, is_integer, leaves, total_bits
from xad.graphs import reachable
from xad.ir.addresses import alternatives

_LONGEST_PERIOD, _FARTHEST = 4096, 32
_Window = tuple[float, float]
"""The offsets for which a fact holds."""


class TypedRange(NamedTuple):
    """Bytes of one kind. BITS is for an unknown one, and OUTSIDE for a float or else a pointer."""

    offset: int
    size: int
    scalar: ConcreteType


class TypeTree(NamedTuple):
    """Runs that repeat every `period` bytes."""

    period: int
    runs: list[TypedRange]


class _Fact(NamedTuple):
    """`number` scalars start at each offset in `place`, which counts from the bytes asked about."""

    place: StridedOffset
    scalar: ConcreteType
    width: int
    number: int
    window: _Window
    weight: tuple[int, float]
    """Trust, then precision. Trust is 2 for these very bytes, 1 for a copy, and 0 for a guess."""


def _is_constant(node: Node) -> bool:
    return isinstance(node, SSAValue) and producer(node, "arith.constant", "ub.poison") is not None


class Scalars:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._hints: dict[MemoryObject, list[tuple[StridedOffset, Size, ConcreteType]]] = (
            defaultdict(list)
        )
        for pointer, where, size, scalar in memory.hints:
            for object, place in memory.targets(pointer).items():
                self._hints[object].append((place.moved(*where), size, scalar))
        self._accesses: dict[Node, list[Access]] = defaultdict(list)
        for accesses in memory.accesses.values():
            for access in accesses:
                self._accesses[access.value].append(access)
        self._tape_ids: dict[Node, tuple[set[ConcreteType], list[Access]]] = {}
        self._untyped = cache(self._describe)
        self._floats: dict[int, set[ConcreteType]] = {}

    def _family(self, value: Node) -> tuple[set[ConcreteType], list[Access]]:
        """What the values that share bits with this one are taken for, and their accesses."""
        if value not in self._tape_ids:

            def is_typed(node: Node) -> bool:
                return (
                    isinstance(node, SSAValue)
                    and ConcreteType.of(node.type) is not ConcreteType.BITS
                )

            def neighbours(node: Node) -> Iterable[Node]:
                """All uses of a constant share one value, so it says nothing of any of them."""
                found = () if is_typed(node) else self._memory.same_bits[node]
                return (other for other in found if not _is_constant(other))

            nodes = {} if _is_constant(value) else reachable([value], neighbours)
            values = [node for node in nodes if isinstance(node, SSAValue)]
            scalars = {ConcreteType.of(leaf) for v in values for leaf in leaves(v.type)} - {
                ConcreteType.BITS
            }
            untyped = [node for node in nodes if not is_typed(node)]
            # One integer may pack a count with a float, so a part says nothing of the whole.
            widest = max((size_of(v.type) for v in values), default=0)
            if any(v in self._memory.integers and size_of(v.type) == widest for v in values):
                scalars.add(ConcreteType.INTEGER)
            family = scalars, [access for node in untyped for access in self._accesses[node]]
            self._tape_ids |= dict.fromkeys([value, *untyped], family)
        return self._tape_ids[value]

    def taken_for(self, value: SSAValue) -> set[ConcreteType]:
        """The types that the bits of this value are given, wherever they are moved."""
        return self._family(value)[0]

    def is_address(self, value: SSAValue) -> bool:
        return ConcreteType.POINTER in self.taken_for(value)

    def float_unit(self, value: SSAValue, type: Attribute) -> ConcreteType | None:
        """The one type of the floats whose bits an integer of `type` in `value` holds, if known."""
        scalars, accesses = family = self._family(value)
        if id(family) not in self._floats:
            pointers: dict[Size, list[SSAValue]] = defaultdict(list)
            for access in accesses:
                pointers[access.size].append(access.pointer)
            stored = (
                fact.scalar for size, some in pointers.items() for fact in self._facts(some, size)
            )
            self._floats[id(family)] = {*scalars, *stored} & FLOAT_TYPES.keys()
        found = self._floats[id(family)]
        if len(found) != 1 or not is_integer(type):
            return None
        (scalar,) = found
        return (
            None if gcd(total_bits(type), piece_bits(value)) % bits(FLOAT_TYPES[scalar]) else scalar
        )

    def _describe(
        self, cell: MemoryLocation
    ) -> tuple[set[ConcreteType], Collection[tuple[MemoryObject, StridedOffset]]]:
        """For untyped bytes: what they are taken for, and where else the same values are kept."""
        families = {id(f): f for a in cell.accesses if a.value and (f := self._family(a.value))}
        scalars = {min(kinds) for kinds, _ in families.values() if len(kinds) == 1}
        moves = (a for _, accesses in families.values() for a in accesses if a.size == cell.size)
        ends = dict.fromkeys(
            (object, place.moved(offset))
            for a in moves
            if a not in cell.accesses
            for pointer, offset in alternatives(a.pointer)
            for object, place in self._memory.targets(pointer).items()
        )
        return scalars, ends

    def _facts(self, pointers: Iterable[SSAValue], size: Size) -> Iterator[_Fact]:
        """Nearest first, and only so far: in a large program everything leads to everything."""
        everything = (0, inf if size is None else size)
        windows: dict[tuple[MemoryObject, StridedOffset], _Window] = {
            end: everything for pointer in pointers for end in self._memory.targets(pointer).items()
        }
        queue, direct = list(windows), set(windows)
        limit = len(direct) + _FARTHEST

        def follow(
            place: StridedOffset, extent: Size, ends: Iterable[tuple[MemoryObject, StridedOffset]]
        ) -> None:
            """To the other ends of a move of `extent` bytes at `place`."""
            gap, stride = place.offset - start.offset, gcd(place.stride, start.stride)
            low, high = window
            if not stride:
                low, high = max(low, gap), min(high, inf if extent is None else gap + extent)
            for other, end in ends if len(queue) < limit else ():
                if (step := (other, end.moved(-gap, stride))) not in windows and len(queue) < limit:
                    windows[step] = low, high
                    queue.append(step)

        for object, start in queue:
            window = windows[object, start]
            trust = 1 + ((object, start) in direct)
            known = [
                (*hint, (trust, hint[0].stride or inf))
                for hint in self._hints[object]
                if overlap(start, size, *hint[:2])
            ]
            for cell in object.near(start, size):
                scalars, ends = (
                    self._untyped(cell) if cell.scalar is ConcreteType.BITS else ({cell.scalar}, ())
                )
                for scalar in scalars:
                    is_guess = cell.scalar is ConcreteType.BITS and scalar is ConcreteType.INTEGER
                    known.append(
                        (cell.place, cell.size, scalar, (0 if is_guess else trust, cell.precision))
                    )
                follow(cell.place, cell.size, ends)
            for place, extent, scalar, weight in known:
                if extent and scalar is not ConcreteType.OUTSIDE:
                    width = (
                        size_of(FLOAT_TYPES[scalar]) if scalar in FLOAT_TYPES else min(extent, 8)
                    )
                    relative = place.moved(-start.offset, start.stride)
                    yield _Fact(relative, scalar, width, extent // width, window, weight)
            for copy, place in object.copies:
                if overlap(start, size, place, copy.target.size):
                    follow(
                        place, copy.target.size, self._memory.targets(copy.source.pointer).items()
                    )

    def layout(self, pointers: Sequence[SSAValue], size: Size, step: int, strict: bool) -> TypeTree:
        """Of `size` bytes behind all these pointers. An unknown size is a multiple of `step`.

        Unless `strict`, bytes that may ever be a float count as one.
        """
        facts = list(self._facts(pointers, size))
        widths = [fact.width for fact in facts]
        if self._is_packed(pointers, size or step, facts):
            return _unknown(size or step)
        if {fact.scalar for fact in facts} in ({scalar} for scalar in FLOAT_TYPES):
            is_array = any(0 < fact.place.stride <= fact.width for fact in facts)
            if is_array and not (size or 0) % widths[0]:
                return TypeTree(widths[0], [TypedRange(0, widths[0], facts[0].scalar)])
        period = lcm(step, *(fact.place.stride or 1 for fact in facts), *widths)
        if size is not None and (size <= _LONGEST_PERIOD or any(not f.place.stride for f in facts)):
            period = size
        elif not facts or period > _LONGEST_PERIOD or (size or 0) % period:
            return _unknown(size or step)
        runs = _runs(facts, period, size != period, strict)
        return TypeTree(period, runs) if size or not step % period else _divisible(period, runs)

    def _is_packed(self, pointers: Sequence[SSAValue], step: int, facts: list[_Fact]) -> bool:
        """Whether floats may start at any byte, as in a message packed from several types."""
        floats = [
            (cell, size_of(FLOAT_TYPES[cell.scalar]))
            for pointer in pointers
            for object, place in self._memory.targets(pointer).items()
            for cell in object.near(place, None)
            if cell.scalar in FLOAT_TYPES
        ]
        unplaced = [(cell, width) for cell, width in floats if 0 < cell.place.stride < width]
        # An array that is walked by bytes also loses its offsets, but its accesses are aligned.
        is_misaligned = [
            0 < integer_property(access.op, "alignment") < width
            for cell, width in unplaced
            for access in cell.accesses
            if access.value is not None
        ]
        is_only_copied = floats and unplaced == floats and not is_misaligned
        if not (any(is_misaligned) or is_only_copied):
            return False
        is_mixed = len({fact.scalar for fact in facts}) > 1
        return is_mixed or any(step % width for _, width in floats)


def _unknown(step: int) -> TypeTree:
    period = gcd(step, 4)
    return TypeTree(period, [TypedRange(0, period, ConcreteType.BITS)])


def _divisible(period: int, runs: list[TypedRange]) -> TypeTree:
    """For bytes that may end within a period: a run for each scalar, so that none is cut."""
    pieces: list[TypedRange] = []
    for offset, size, scalar in runs:
        usual = size_of(FLOAT_TYPES[scalar]) if scalar in FLOAT_TYPES else 4
        width = gcd(size, 8 if scalar is ConcreteType.POINTER else usual)
        pieces += (TypedRange(at, width, scalar) for at in range(offset, offset + size, width))
    return TypeTree(pieces[0].size, pieces[:1]) if len(runs) == 1 else TypeTree(period, pieces)


_Weights = dict[tuple[ConcreteType, int], tuple[int, float]]
"""The weight of the evidence for each kind and width of scalar at one offset."""


def _runs(facts: list[_Fact], period: int, repeats: bool, strict: bool) -> list[TypedRange]:
    starts: dict[int, _Weights] = defaultdict(dict)
    for place, scalar, width, count, (low, high), weight in dict.fromkeys(facts):
        stride = place.stride or (period if repeats else 0)
        for first in range(place.offset, place.offset + count * width, width):
            for offset in range(first % stride, period, stride) if stride else [first]:
                if (repeats or low <= offset < high) and offset + width <= period:
                    before = starts[offset].get((scalar, width), (0, 0))
                    starts[offset][scalar, width] = max(before, weight)
    pieces, offset = list[TypedRange](), 0
    while offset < period:
        scalar, width = _likeliest(_uncontradicted(starts, offset), strict)
        pieces.append(TypedRange(offset, width, scalar))
        offset += width
    groups = (list(group) for _, group in groupby(pieces, lambda run: run.scalar))
    return [group[0]._replace(size=sum(run.size for run in group)) for group in groups]


def _uncontradicted(starts: dict[int, _Weights], offset: int) -> _Weights:
    """The scalars at `offset`, but for those inside which a float of another type may start."""
    kept: _Weights = {}
    for (scalar, width), weight in starts.get(offset, {}).items():
        inside = (
            each for at in range(offset + 1, offset + width) for each in starts.get(at, {}).items()
        )
        rival = max(
            (w for (other, _), w in inside if other in FLOAT_TYPES and other is not scalar),
            default=(-1, 0),
        )
        if weight > rival:
            kept[scalar, width] = weight
        elif weight == rival and scalar in FLOAT_TYPES:
            kept[ConcreteType.BITS, width] = weight
    return kept


def _likeliest(weights: _Weights, strict: bool) -> tuple[ConcreteType, int]:
    floats = {
        key: weight
        for key, weight in weights.items()
        if key[0] in (*FLOAT_TYPES, ConcreteType.BITS)
    }
    weights = weights if strict else floats
    if not weights:
        return ConcreteType.BITS, 1
    best = [key for key, weight in weights.items() if weight == max(weights.values())]
    scalars, width = {scalar for scalar, _ in best}, max(width for _, width in best)
    if scalars <= {ConcreteType.POINTER, ConcreteType.INTEGER}:
        return (
            ConcreteType.POINTER if ConcreteType.POINTER in scalars else ConcreteType.INTEGER,
            width,
        )
    if len(scalars) == 1:
        return best[0]
    return ConcreteType.OUTSIDE if ConcreteType.POINTER in scalars else ConcreteType.BITS, width
