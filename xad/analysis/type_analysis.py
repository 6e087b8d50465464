"""Type analysis: what some bytes are, where the op that moves them does not say.

    struct { double x; long n; } a, b;
    a.x = v;
    memcpy(&b, &a, 16);   // Its reverse must add the first 8 bytes as a double, and skip the rest.

The evidence is every typed access to the same bytes, wherever they have been copied from. Where it
conflicts, an access to one field counts for more than one to any element of an array.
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

_LONGEST_PERIOD = 4096
"""In bytes. A longer layout that repeats is given up as unknown."""
_FARTHEST = 32
"""The most places to which one query follows copies."""
_WIDTHS = {scalar: size_of(type) for scalar, type in FLOAT_TYPES.items()}
_Place = tuple[MemoryObject, StridedOffset]
_Hint = tuple[StridedOffset, Size, ConcreteType]
_Weight = tuple[int, float]
"""Trust, then precision. Trust is 2 for these very bytes, 1 for a copy, and 0 for a guess."""
_Window = tuple[float, float]
"""The offsets for which a fact holds."""


class TypedRange(NamedTuple):
    """Bytes of one type. BITS is for an unknown type, and OUTSIDE for a float or else a pointer."""

    offset: int
    size: int
    scalar: ConcreteType


class TypeTree(NamedTuple):
    """The types of some memory, as ranges that repeat every `period` bytes."""

    period: int
    runs: list[TypedRange]


class _Fact(NamedTuple):
    """Evidence that `number` scalars start at each offset in `place`.

    Offsets count from the bytes that were asked about.
    """

    place: StridedOffset
    scalar: ConcreteType
    width: int
    number: int
    window: _Window
    weight: _Weight


class _Copies(NamedTuple):
    """What is known of a set of values that all have the same bits."""

    scalars: set[ConcreteType]
    """The types that they are taken for."""
    accesses: list[Access]
    """The loads and stores that move them without a type."""


def _is_constant(node: Node) -> bool:
    return isinstance(node, SSAValue) and producer(node, "arith.constant", "ub.poison") is not None


def _is_typed(node: Node) -> bool:
    return isinstance(node, SSAValue) and ConcreteType.of(node.type) is not ConcreteType.BITS


class TypeAnalysis:
    """The types of untyped values and bytes in one points-to graph."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._hints = defaultdict[MemoryObject, dict[_Hint, None]](dict)
        for pointer, where, size, scalar in memory.hints:
            for object, place in memory.targets(pointer).items():
                self._hints[object][place.moved(*where), size, scalar] = None
        self._accesses: dict[Node, list[Access]] = defaultdict(list)
        for accesses in memory.accesses.values():
            for access in accesses:
                self._accesses[access.value].append(access)
        self._copies: dict[Node, _Copies] = {}
        self._untyped = cache(self._describe)
        # Where pointers are blurred, thousands of ops ask about the same few places.
        self._facts_at = cache(self._find_facts_at)
        self._moves_at = cache(self._find_moves_at)
        self._scalars = cache(self._find_scalars)
        self._layout = cache(self._find_layout)
        self._floats: dict[int, set[ConcreteType]] = {}
        """The float types of each `_Copies`, by its identity."""

    def _copies_of(self, value: Node) -> _Copies:
        """Returns what is known of the values that share their bits with this one."""
        if value in self._copies:
            return self._copies[value]

        def neighbours(node: Node) -> Iterable[Node]:
            # All uses of a constant share one value, so it says nothing of any of them.
            found = () if _is_typed(node) else self._memory.same_bits[node]
            return (other for other in found if not _is_constant(other))

        nodes = {} if _is_constant(value) else reachable([value], neighbours)
        values = [node for node in nodes if isinstance(node, SSAValue)]
        scalars = {ConcreteType.of(leaf) for each in values for leaf in leaves(each.type)}
        scalars.discard(ConcreteType.BITS)
        # One integer may pack a count with a float, so a part says nothing of the whole.
        widest = max((size_of(each.type) for each in values), default=0)
        if any(each in self._memory.integers and size_of(each.type) == widest for each in values):
            scalars.add(ConcreteType.INTEGER)
        untyped = [node for node in nodes if not _is_typed(node)]
        copies = _Copies(scalars, [access for node in untyped for access in self._accesses[node]])
        self._copies |= dict.fromkeys([value, *untyped], copies)
        return copies

    def taken_for(self, value: SSAValue) -> set[ConcreteType]:
        """Returns the types that the bits of this value are given, wherever they are moved."""
        return self._copies_of(value).scalars

    def is_address(self, value: SSAValue) -> bool:
        return ConcreteType.POINTER in self.taken_for(value)

    def float_unit(self, value: SSAValue, type: Attribute) -> ConcreteType | None:
        """Returns the one type of float that an integer of `type` in `value` holds, if known."""
        copies = self._copies_of(value)
        if id(copies) not in self._floats:
            pointers: dict[Size, list[SSAValue]] = defaultdict(list)
            for access in copies.accesses:
                pointers[access.size].append(access.pointer)
            scalars = set(copies.scalars)
            for size, some in pointers.items():
                scalars |= self._scalars(self._places(some), size)
            self._floats[id(copies)] = scalars & FLOAT_TYPES.keys()
        found = self._floats[id(copies)]
        if len(found) != 1 or not is_integer(type):
            return None
        (scalar,) = found
        holds_whole_floats = (
            gcd(total_bits(type), piece_bits(value)) % bits(FLOAT_TYPES[scalar]) == 0
        )
        return scalar if holds_whole_floats else None

    def _describe(self, cell: MemoryLocation) -> tuple[set[ConcreteType], Collection[_Place]]:
        """Returns what untyped bytes are taken for, and where else the same values are kept."""
        moved = (self._copies_of(access.value) for access in cell.accesses if access.value)
        scalars: set[ConcreteType] = set()
        ends: dict[_Place, None] = {}
        for copies in {id(each): each for each in moved}.values():
            if len(copies.scalars) == 1:
                scalars |= copies.scalars
            for access in copies.accesses:
                if access.size != cell.size or access in cell.accesses:
                    continue
                for pointer, offset in alternatives(access.pointer):
                    for object, place in self._memory.targets(pointer).items():
                        ends[object, place.moved(offset)] = None
        return scalars, ends

    def _places(self, pointers: Iterable[SSAValue]) -> tuple[_Place, ...]:
        targets = self._memory.targets
        return tuple({place: None for pointer in pointers for place in targets(pointer).items()})

    def _find_scalars(self, places: Sequence[_Place], size: Size) -> set[ConcreteType]:
        return {fact.scalar for fact in self._facts(places, size)}

    def _facts(self, direct: Sequence[_Place], size: Size) -> Iterator[_Fact]:
        """Yields the evidence about `size` bytes at some places, nearest first.

        The search goes only so far, since in a large program everything leads to everything.
        """
        windows: dict[_Place, _Window] = dict.fromkeys(direct, (0, inf if size is None else size))
        queue = list(windows)
        direct_count = len(queue)
        limit = direct_count + _FARTHEST
        for position, (object, start) in enumerate(queue):
            window = windows[object, start]
            trust = 2 if position < direct_count else 1
            yield from self._facts_at(object, start, size, window, trust)
            if len(queue) >= limit:
                continue
            for place, extent, ends in self._moves_at(object, start, size):
                gap = place.offset - start.offset
                stride = gcd(place.stride, start.stride)
                low, high = window
                if not stride:  # The other end says something only about the bytes that were moved.
                    low = max(low, gap)
                    high = min(high, inf if extent is None else gap + extent)
                for other, end in ends:
                    if len(queue) >= limit:
                        break
                    step = other, end.moved(-gap, stride)
                    if step not in windows:
                        windows[step] = low, high
                        queue.append(step)

    def _find_facts_at(
        self, object: MemoryObject, start: StridedOffset, size: Size, window: _Window, trust: int
    ) -> Collection[_Fact]:
        """Returns what the declarations and the accesses in one object say about some bytes."""
        known: list[tuple[StridedOffset, Size, ConcreteType, _Weight]] = []
        for place, extent, scalar in self._hints[object]:
            if overlap(start, size, place, extent):
                known.append((place, extent, scalar, (trust, place.stride or inf)))
        for cell in object.near(start, size):
            is_untyped = cell.scalar is ConcreteType.BITS
            for scalar in self._untyped(cell)[0] if is_untyped else [cell.scalar]:
                is_guess = is_untyped and scalar is ConcreteType.INTEGER
                weight = 0 if is_guess else trust, cell.precision
                known.append((cell.place, cell.size, scalar, weight))
        facts = dict[_Fact, None]()
        for place, extent, scalar, weight in known:
            if extent and scalar is not ConcreteType.OUTSIDE:
                width = _WIDTHS.get(scalar) or min(extent, 8)
                relative = place.moved(-start.offset, start.stride)
                facts[_Fact(relative, scalar, width, extent // width, window, weight)] = None
        return facts

    def _find_moves_at(
        self, object: MemoryObject, start: StridedOffset, size: Size
    ) -> Collection[tuple[StridedOffset, Size, Sequence[_Place]]]:
        """Returns the place, size and other ends of each untyped move that overlaps some bytes."""
        moves = [
            (cell.place, cell.size, tuple(self._untyped(cell)[1]))
            for cell in object.near(start, size)
            if cell.scalar is ConcreteType.BITS
        ]
        for copy, place in object.copies:
            if overlap(start, size, place, copy.target.size):
                moves.append((place, copy.target.size, self._places([copy.source.pointer])))
        return dict.fromkeys(moves)

    def layout(self, pointers: Sequence[SSAValue], size: Size, step: int, strict: bool) -> TypeTree:
        """Returns the types of `size` bytes behind all these pointers.

        An unknown size is a multiple of `step`. Unless `strict`, bytes that may ever be a float
        count as one.
        """
        return self._layout(self._places(pointers), size, step, strict)

    def _find_layout(
        self, places: Sequence[_Place], size: Size, step: int, strict: bool
    ) -> TypeTree:
        facts = list(self._facts(places, size))
        widths = [fact.width for fact in facts]
        if self._is_packed(places, size or step, facts):
            return _unknown(size or step)
        scalars = {fact.scalar for fact in facts}
        if len(scalars) == 1 and scalars <= FLOAT_TYPES.keys():
            is_array = any(0 < fact.place.stride <= fact.width for fact in facts)
            if is_array and not (size or 0) % widths[0]:
                return TypeTree(widths[0], [TypedRange(0, widths[0], facts[0].scalar)])
        period = lcm(step, *(fact.place.stride or 1 for fact in facts), *widths)
        if size is not None and (size <= _LONGEST_PERIOD or any(not f.place.stride for f in facts)):
            period = size
        elif not facts or period > _LONGEST_PERIOD or (size or 0) % period:
            return _unknown(size or step)
        runs = _runs(facts, period, size != period, strict)
        ends_with_period = size or step % period == 0
        return TypeTree(period, runs) if ends_with_period else _divisible(period, runs)

    def _is_packed(self, places: Sequence[_Place], step: int, facts: list[_Fact]) -> bool:
        """Returns whether floats may start at any byte, as in a message of several types."""
        cells = (cell for object, place in places for cell in object.near(place, None))
        floats = [(cell, _WIDTHS[cell.scalar]) for cell in cells if cell.scalar in _WIDTHS]
        unplaced = [(cell, width) for cell, width in floats if 0 < cell.place.stride < width]
        # An array that is walked by bytes also loses its offsets, but its accesses are aligned.
        misalignments = [
            0 < integer_property(access.op, "alignment") < width
            for cell, width in unplaced
            for access in cell.accesses
            if access.value is not None
        ]
        is_only_copied = floats and unplaced == floats and not misalignments
        if not (any(misalignments) or is_only_copied):
            return False
        is_mixed = len({fact.scalar for fact in facts}) > 1
        return is_mixed or any(step % width for _, width in floats)


def _unknown(step: int) -> TypeTree:
    """Returns the layout of bytes about which nothing is known, in a multiple of `step`."""
    period = gcd(step, 4)
    return TypeTree(period, [TypedRange(0, period, ConcreteType.BITS)])


def _divisible(period: int, runs: list[TypedRange]) -> TypeTree:
    """Returns a layout with a range for each scalar, for bytes that may end within a period."""
    pieces: list[TypedRange] = []
    for offset, size, scalar in runs:
        usual = _WIDTHS.get(scalar, 4)
        width = gcd(size, 8 if scalar is ConcreteType.POINTER else usual)
        pieces += (TypedRange(at, width, scalar) for at in range(offset, offset + size, width))
    return TypeTree(pieces[0].size, pieces[:1]) if len(runs) == 1 else TypeTree(period, pieces)


_Weights = dict[tuple[ConcreteType, int], _Weight]
"""The weight of the evidence for each kind and width of scalar at one offset."""


def _runs(facts: list[_Fact], period: int, repeats: bool, strict: bool) -> list[TypedRange]:
    """Weighs the evidence at each offset of one period, and returns the likeliest types."""
    starts: dict[int, _Weights] = defaultdict(dict)
    for place, scalar, width, count, (low, high), weight in dict.fromkeys(facts):
        stride = place.stride or (period if repeats else 0)
        for first in range(place.offset, place.offset + count * width, width):
            for offset in range(first % stride, period, stride) if stride else [first]:
                if (repeats or low <= offset < high) and offset + width <= period:
                    before = starts[offset].get((scalar, width), (0, 0))
                    starts[offset][scalar, width] = max(before, weight)
    pieces: list[TypedRange] = []
    offset = 0
    while offset < period:
        scalar, width = _likeliest(_uncontradicted(starts, offset), strict)
        pieces.append(TypedRange(offset, width, scalar))
        offset += width
    groups = (list(group) for _, group in groupby(pieces, lambda run: run.scalar))
    return [group[0]._replace(size=sum(run.size for run in group)) for group in groups]


def _uncontradicted(starts: dict[int, _Weights], offset: int) -> _Weights:
    """Returns the scalars at `offset`, less those inside which another float may start."""
    kept: _Weights = {}
    for (scalar, width), weight in starts.get(offset, {}).items():
        rival: _Weight = (-1, 0)
        for inside in range(offset + 1, offset + width):
            for (other, _), other_weight in starts.get(inside, {}).items():
                # An access that has lost its offset may seem to start in the padding of a struct.
                if other in FLOAT_TYPES and (other is not scalar or other_weight > weight):
                    rival = max(rival, other_weight)
        if weight > rival:
            kept[scalar, width] = weight
        elif weight == rival and scalar in FLOAT_TYPES:
            kept[ConcreteType.BITS, width] = weight
    return kept


def _likeliest(weights: _Weights, strict: bool) -> tuple[ConcreteType, int]:
    """Returns the type and the width with the most evidence. A tie gives an unknown type."""
    if not strict:
        may_be_float = (*FLOAT_TYPES, ConcreteType.BITS)
        weights = {key: weight for key, weight in weights.items() if key[0] in may_be_float}
    if not weights:
        return ConcreteType.BITS, 1
    best = [key for key, weight in weights.items() if weight == max(weights.values())]
    scalars = {scalar for scalar, _ in best}
    width = max(width for _, width in best)
    may_be_pointer = ConcreteType.POINTER in scalars
    if scalars <= {ConcreteType.POINTER, ConcreteType.INTEGER}:
        return ConcreteType.POINTER if may_be_pointer else ConcreteType.INTEGER, width
    if len(scalars) == 1:
        return best[0]
    return ConcreteType.OUTSIDE if may_be_pointer else ConcreteType.BITS, width
