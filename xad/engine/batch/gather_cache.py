"""Keeps side by side the shadows that loops come back to, though the caller's are not.

Nothing says how long a shadow is, so it cannot be transposed beforehand. Instead a column of
tangents goes into a direct-mapped cache when it is first gathered. A column of adjoints starts
there as zeros, and is added to the caller's when it is evicted.

A cache is a header, the columns, and a tag for each column, which is its address in lane 0.
"""

from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.types import POINTER
from xad.engine.batch.allocation import allocate_lines, free
from xad.engine.batch.shape_analysis import VectorisationUnit
from xad.engine.batch.writer import Writer
from xad.ir.accesses import alias_scope
from xad.ir.lanes import Lanes, VectorShape, WideValue
from xad.rules.add_adjoints import add, any_lane

_FEWEST_ENTRIES = 16
_MOST_BYTES = 1 << 21
_HEADER = 64
_STRIDE, _LOW, _HIGH, _BLOCK = -8, -16, -24, -32
"""The header's fields, as offsets from the first column: the stride between lanes, the ends of
a span of addresses that are all in the cache, and the block to free."""
_FAR = 1 << 62
"""It is beyond any address."""


def new_cache(b: Builder, unit: VectorisationUnit, wide: WideValue, type: Attribute) -> WideValue:
    """Writes the allocation of an empty cache for a strided pointer, and returns the cached
    pointer."""
    column = size_of(type) * unit.width
    # A lane's array is no longer than the stride. The number of entries is a power of two.
    most = 1 << (_MOST_BYTES // column).bit_length() - 1
    wanted = b.arith("minui", b.arith("divui", wide.parts[1], size_of(type)), most)
    wanted = b.arith("subi", b.arith("maxui", wanted, _FEWEST_ENTRIES), 1)
    last = b.arith("shrui", b.constant(-1), b.value("math.ctlz", (wanted,)))
    count = b.arith("addi", last, 1)
    size = b.arith("addi", b.arith("muli", count, column + 8), _HEADER)
    block, header = allocate_lines(b, unit, size)
    memory = b.offset(header, _HEADER)
    b.store(block, b.offset(memory, _BLOCK))
    b.clear(b.offset(memory, b.arith("muli", count, column)), b.arith("muli", count, 8))
    for field, value in (_STRIDE, wide.parts[1]), (_LOW, b.constant(_FAR)), (_HIGH, b.constant(0)):
        b.store(value, b.offset(memory, field))
    return WideValue(wide.type, VectorShape.CACHED, [*wide.parts, memory, last])


def free_cache(b: Builder, unit: VectorisationUnit, wide: WideValue, type: Attribute) -> None:
    """Writes the end of a cache, whose adjoints go to the caller."""
    if unit.adds_up:
        Cache(Lanes(unit.width, b.block), wide, type, None, holds_sums=True).evict_all(b)
    free(b, unit, b.load(b.offset(wide.parts[2], _BLOCK), POINTER))


class Cache:
    """A writer of the code for one access through a cached pointer."""

    def __init__(
        self,
        lanes: Lanes,
        pointer: WideValue,
        type: Attribute,
        scope: Attribute | None,
        holds_sums: bool,
    ) -> None:
        """`type` and `scope` are those of the caller's floats."""
        self.lanes, self.type, self.scope, self.holds_sums = lanes, type, scope, holds_sums
        self.first, _, self.memory, self.last = pointer.parts
        self.size = size_of(type)

    @staticmethod
    def of(w: Writer, load: Operation, pointer: SSAValue) -> "Cache":
        """Returns the cache that a load uses, as seen from some pointer that has it."""
        type = load.results[0].type
        return Cache(w.lanes, w.wide(pointer), type, alias_scope(load), w.unit.adds_up)

    def _set_apart(self, access: Operation, type: Attribute) -> None:
        """Gives an access to the columns, or to the rest of the cache, a scope of its own."""
        if scope := cast(ArrayAttr[Attribute] | None, self.scope):
            name = StringAttr("cache" if type == i64 else "cached columns")
            access.attributes["xad_alias_scope"] = ArrayAttr([scope.data[0], name])

    def _in_scope(self, access: Operation) -> Operation:
        """Gives an access to the caller's floats their scope."""
        if self.scope:
            access.attributes["xad_alias_scope"] = self.scope
        return access

    def _get(self, b: Builder, place: SSAValue, type: Attribute = i64) -> SSAValue:
        value = b.load(place, type)
        self._set_apart(cast(Operation, value.owner), type)
        return value

    def _put(self, b: Builder, value: SSAValue, place: SSAValue) -> None:
        self._set_apart(b.store(value, place), value.type)

    def _entry(self, b: Builder, address: SSAValue) -> tuple[SSAValue, SSAValue]:
        """Returns where the column and the tag for an address are."""
        width = self.lanes.width
        count = b.exact("addi", self.last, 1)
        offset = b.arith("andi", address, b.exact("muli", self.last, self.size))
        tags = b.offset(self.memory, b.exact("muli", count, self.size * width))
        column = b.offset(self.memory, b.exact("muli", offset, width))
        return column, b.offset(tags, b.exact("muli", offset, 8 // self.size))

    def _rows(self, b: Builder, address: SSAValue) -> WideValue:
        """Returns the caller's floats, given lane 0's address."""
        # With the stride in a register, LLVM would hoist its multiples out of this rare path.
        stride = self._get(b, b.offset(self.memory, _STRIDE))
        pointer = b.value("llvm.inttoptr", (address,), POINTER)
        return WideValue(POINTER, VectorShape.STRIDED, [pointer, stride])

    def _load(self, b: Builder, pointer: SSAValue) -> Values:
        return self._in_scope(cast(Operation, b.load(pointer, self.type).owner)).results

    def _fill(self, b: Builder, address: SSAValue) -> None:
        """Gives an entry to the column at lane 0's `address`."""
        column, tag = self._entry(b, address)
        if self.holds_sums:
            self._evict(b, column, tag)
            self._put(b, b.zero(self.lanes.column_type(self.type)), column)
        else:
            (gathered,) = self.lanes.each(
                b, None, [self._rows(b, address)], [self.type], lambda b, _, x: self._load(b, *x)
            )
            self._put(b, gathered.parts[0], column)
        self._put(b, address, tag)

    def _evict(self, b: Builder, column: SSAValue, tag: SSAValue) -> None:
        """Adds the sums of an entry to the caller's floats, if it is in use."""
        address = self._get(b, tag)

        def add_lane(b: Builder, _: SSAValue, given: Values) -> Values:
            pointer, addend = given
            self._in_scope(b.store(add(b, self._load(b, pointer)[0], addend), pointer))
            return []

        def evict(b: Builder) -> None:
            sums = self._get(b, column, self.lanes.column_type(self.type))
            wide = self.lanes.varying(b, self.type, [sums])
            # A span may take in words that are no floats, to which nothing is added.
            b.when(
                any_lane(b, b.compare("une", sums, 0)),
                lambda b: self.lanes.each(b, None, [self._rows(b, address), wide], [], add_lane),
            )

        b.when(b.compare("ne", address, 0), evict)

    def evict_all(self, b: Builder) -> None:
        def evict(b: Builder, index: SSAValue) -> None:
            self._evict(b, *self._entry(b, b.exact("muli", index, self.size)))

        b.loop(b.exact("addi", self.last, 1), evict)

    def read(self, b: Builder, is_covered: bool) -> SSAValue:
        """Returns the column. If `is_covered`, that is known to be in the cache."""
        return self._get(b, self._find(b, is_covered), self.lanes.column_type(self.type))

    def add(self, b: Builder, addend: SSAValue, is_covered: bool) -> None:
        """Adds to the column. If `is_covered`, that is known to be in the cache."""
        column = self._find(b, is_covered)
        self._put(b, add(b, self._get(b, column, addend.type), addend), column)

    def _find(self, b: Builder, is_covered: bool) -> SSAValue:
        """Returns where the column is, once it is in the cache."""
        address = b.resize(self.first, i64)
        column, tag = self._entry(b, address)

        def miss(b: Builder, known: SSAValue) -> None:
            # What it evicts may be in the span, which is then made too long ever to be used.
            low = b.offset(self.memory, _LOW)
            b.when(b.compare("ne", known, 0), lambda b: self._put(b, b.constant(-_FAR), low))
            self._fill(b, address)

        if not is_covered:
            known = self._get(b, tag)
            b.when(b.rarely(b.compare("ne", known, address)), lambda b: miss(b, known))
        return column

    def cover(self, b: Builder, start: SSAValue, end: SSAValue) -> SSAValue:
        """Widens the span to hold these addresses too if it can, and returns whether it could."""
        places = b.offset(self.memory, _LOW), b.offset(self.memory, _HIGH)
        old_low, old_high = (self._get(b, place) for place in places)
        low, high = b.arith("minsi", old_low, start), b.arith("maxsi", old_high, end)
        held = b.arith("maxsi", b.arith("subi", old_high, old_low), 0)
        length = b.arith("subi", high, low)
        room = b.arith("addi", self.last, 1)
        is_aligned = b.compare("eq", b.arith("andi", start, self.size - 1), 0)
        fits = b.arith(
            "andi", is_aligned, b.compare("ule", length, b.exact("muli", room, self.size))
        )

        def fill(b: Builder, index: SSAValue) -> None:
            address = b.arith("addi", low, b.exact("muli", index, self.size))
            skipped = b.select(b.compare("slt", address, old_low), b.constant(0), held)
            self._fill(b, b.arith("addi", address, skipped))

        def widen(b: Builder) -> None:
            b.loop(b.arith("divui", b.arith("subi", length, held), self.size), fill)
            for value, place in zip((low, high), places, strict=True):
                self._put(b, value, place)

        b.when(b.rarely(b.arith("andi", fits, b.compare("ne", length, held))), widen)
        return fits
