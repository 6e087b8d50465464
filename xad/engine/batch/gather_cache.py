"""Keeps side by side the tangents that a loop reads again and again, though the caller's are not.

Nothing says how long a shadow is, so it cannot be transposed beforehand. Instead each column goes
into a direct-mapped cache when it is first gathered. That needs shadows that nothing writes.

A cache is a header, the columns, and a tag for each column, which is its address in lane 0.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load
from xad.dialects.ops import FuncOp, LoopOp
from xad.dialects.types import POINTER, is_float, is_vector
from xad.engine.batch.allocation import allocate, free
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.shape_analysis import VectorisationUnit, transfers
from xad.graphs import reachable
from xad.ir.accesses import alias_scope
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import Lanes, VectorShape, WideValue, is_address, is_dense
from xad.ir.loops import terminator
from xad.ir.memory_intrinsics import as_mem_transfer

_NARROWEST = 4
"""With fewer lanes, a gather costs no more than a look-up."""
_FEWEST_ENTRIES = 16
_MOST_BYTES = 1 << 21
_HEADER = 64
_STRIDE, _LOW, _HIGH = -8, -16, -24
"""The header's fields, as offsets from the first column: the stride between lanes, and the ends of
a span of addresses that are all in the cache."""
_FAR = 1 << 62
"""It is beyond any address."""


def _is_repeated(load: Operation, root: Operation, unit: VectorisationUnit) -> bool:
    """Returns whether a load is of a float, and may well read the same place several times."""
    type = load.results[0].type
    if not (is_float(type) and is_dense(type)) or is_vector(type) or size_of(type) > 8:
        return False
    around: list[Operation] = []
    op = cast(Operation, load.parent_op())
    while not isinstance(op, FuncOp):
        if isinstance(op, LoopOp) and op not in unit.strips:
            around.append(op)
        op = cast(Operation, op.parent_op())
    if op is not root or len(around) > 1:
        return True
    # A single loop comes back to a place only if it gathers.
    return bool(around) and not ScalarEvolution().is_regular(load.operands[0], around[0])


def _may_be_written(op: Operation, layout: Interleaving) -> Iterator[SSAValue]:
    """Yields the pointers, other than uniform ones, through which an op may write."""
    if transfers(op, layout.unit) is None and effect_of(op) not in Effect.LOAD:
        copy = as_mem_transfer(op)
        given = [copy.destination] if copy else inputs_of(op)
        yield from (value for value in given if is_address(value.type) and layout.shapes[value])


def plan_caches(layout: Interleaving, root: Operation) -> dict[SSAValue, Attribute]:
    """Marks the pointers that have a cache. Returns the parameters that do, each with its type of
    float."""
    unit = layout.unit
    onward = defaultdict[Hashable, list[Hashable]](list)
    back = defaultdict[Hashable, list[Hashable]](list)
    written = (x for op in unit.ops for x in _may_be_written(op, layout))
    if unit.width < _NARROWEST or not all(map(layout.is_private, written)):
        return {}
    if any(Mark.FORK_CALL in op.attributes for op in unit.ops):  # Threads would race to fill it.
        return {}
    for source, target in (pair for op in unit.ops for pair in transfers(op, unit) or ()):
        onward[source].append(target)
        back[target].append(source)
    caches: dict[SSAValue, Attribute] = {}
    for parameter in entry(root).args:
        if parameter.type != POINTER or layout.shape(parameter) is not VectorShape.STRIDED:
            continue
        nodes = reachable([cast(Hashable, parameter)], onward.__getitem__)
        users = (use.operation for x in nodes if isinstance(x, SSAValue) for use in x.uses)
        loads = {op: None for op in users if is_plain_load(op) and _is_repeated(op, root, unit)}
        types = {load.results[0].type for load in loads}
        # Every pointer that may be this one must be sure to be, and none may be returned.
        is_closed = nodes.keys().isdisjoint(terminator(entry(root)).operands) and all(
            layout.shape(x) is VectorShape.STRIDED and nodes.keys() >= set(back[x]) for x in nodes
        )
        if is_closed and len(types) == 1:
            layout.cached |= nodes.keys() | loads.keys()
            caches[parameter] = types.pop()
    return caches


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
    memory = b.offset(allocate(b, unit, size), _HEADER)
    b.clear(b.offset(memory, b.arith("muli", count, column)), b.arith("muli", count, 8))
    for field, value in (_STRIDE, wide.parts[1]), (_LOW, b.constant(_FAR)), (_HIGH, b.constant(0)):
        b.store(value, b.offset(memory, field))
    return WideValue(wide.type, VectorShape.CACHED, [*wide.parts, memory, last])


def free_cache(b: Builder, unit: VectorisationUnit, wide: WideValue) -> None:
    free(b, unit, b.offset(wide.parts[2], -_HEADER))


class Cache:
    """A writer of the code for one load through a cached pointer."""

    def __init__(self, lanes: Lanes, load: Operation, pointer: WideValue) -> None:
        self.lanes = lanes
        self.load = load
        self.type = load.results[0].type
        self.first, _, self.memory, self.last = pointer.parts
        self.size = size_of(self.type)

    def _set_apart(self, access: Operation) -> None:
        """Gives an access to the cache an alias scope of its own."""
        if scope := cast(ArrayAttr[Attribute] | None, alias_scope(self.load)):
            access.attributes["xad_alias_scope"] = ArrayAttr([scope.data[0], StringAttr("cache")])

    def _get(self, b: Builder, place: SSAValue, type: Attribute = i64) -> SSAValue:
        value = b.load(place, type)
        self._set_apart(cast(Operation, value.owner))
        return value

    def _put(self, b: Builder, value: SSAValue, place: SSAValue) -> None:
        self._set_apart(b.store(value, place))

    def _entry(self, b: Builder, address: SSAValue) -> tuple[SSAValue, SSAValue]:
        """Returns where the column and the tag for an address are."""
        width = self.lanes.width
        count = b.exact("addi", self.last, 1)
        offset = b.arith("andi", address, b.exact("muli", self.last, self.size))
        tags = b.offset(self.memory, b.exact("muli", count, self.size * width))
        column = b.offset(self.memory, b.exact("muli", offset, width))
        return column, b.offset(tags, b.exact("muli", offset, 8 // self.size))

    def _fill(self, b: Builder, pointer: SSAValue) -> None:
        """Gathers the column at lane 0's `pointer` into the cache."""
        # With the stride in a register, LLVM would hoist its multiples out of this rare path.
        stride = self._get(b, b.offset(self.memory, _STRIDE))
        address = b.resize(pointer, i64)
        strided = WideValue(POINTER, VectorShape.STRIDED, [pointer, stride])
        (gathered,) = self.lanes.each(
            b, None, [strided], [self.type], lambda b, _, given: b.like(self.load, given).results
        )
        column, tag = self._entry(b, address)
        self._put(b, gathered.parts[0], column)
        self._put(b, address, tag)

    def read(self, b: Builder, is_covered: bool) -> SSAValue:
        """Returns the loaded column. If `is_covered`, that is known to be in the cache."""
        address = b.resize(self.first, i64)
        column, tag = self._entry(b, address)

        def miss(b: Builder, known: SSAValue) -> None:
            # What it evicts may be in the span, which is then made too long ever to be used.
            low = b.offset(self.memory, _LOW)
            b.when(b.compare("ne", known, 0), lambda b: self._put(b, b.constant(-_FAR), low))
            self._fill(b, self.first)

        if not is_covered:
            known = self._get(b, tag)
            b.when(b.rarely(b.compare("ne", known, address)), lambda b: miss(b, known))
        return self._get(b, column, self.lanes.column_type(self.type))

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

        def add(b: Builder, index: SSAValue) -> None:
            address = b.arith("addi", low, b.exact("muli", index, self.size))
            skipped = b.select(b.compare("slt", address, old_low), b.constant(0), held)
            self._fill(b, b.value("llvm.inttoptr", (b.arith("addi", address, skipped),), POINTER))

        def widen(b: Builder) -> None:
            b.loop(b.arith("divui", b.arith("subi", length, held), self.size), add)
            for value, place in zip((low, high), places, strict=True):
                self._put(b, value, place)

        b.when(b.rarely(b.arith("andi", fits, b.compare("ne", length, held))), widen)
        return fits
