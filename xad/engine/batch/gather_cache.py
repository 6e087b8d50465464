"""Keeps the tangents that a loop reads again and again side by side, though the caller's are not.

Nothing says how long a shadow is, so it cannot be transposed beforehand. Instead each column goes
into a direct-mapped cache when it is first gathered. That needs shadows that nothing writes.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.layout import size_of
from xad.dialects.op_info import canonical_name, is_plain_load, is_pure
from xad.dialects.types import POINTER, is_float, is_vector
from xad.engine.batch.allocation import allocate, free
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.shape_analysis import VectorisationUnit, transfers
from xad.graphs import reachable
from xad.ir.accesses import COPIES
from xad.ir.data_flow import inputs_of
from xad.ir.fork_calls import LAUNCH
from xad.ir.lanes import Lanes, VectorShape, WideValue, is_address, is_dense
from xad.ir.loops import LOOPS, terminator

_NARROWEST, _FEWEST_ENTRIES, _MOST_BYTES = 4, 16, 1 << 21
_HEADER, _STRIDE, _LOW, _HIGH = 64, -8, -16, -24
"""The header has the stride between lanes, and the ends of a span that is all in the cache."""
_FAR = 1 << 62


def _is_repeated(load: Operation, root: Operation, unit: VectorisationUnit) -> bool:
    """Whether it is a load of a float that may well read the same place several times."""
    type = load.results[0].type
    if not (is_float(type) and is_dense(type)) or is_vector(type) or size_of(type) > 8:
        return False
    around, op = list[Operation](), load
    while (op := cast(Operation, op.parent_op())).name != "func.func":
        around += [op] * (op.name in LOOPS and op not in unit.strips)
    if op is not root or len(around) != 1:
        return op is not root or bool(around)
    return not ScalarEvolution().is_regular(load.operands[0], around[0])


def _may_be_written(op: Operation, layout: Interleaving) -> Iterator[SSAValue]:
    if transfers(op, layout.unit) is None and not (is_pure(op) or is_plain_load(op)):
        given = op.operands[:1] if canonical_name(op) in COPIES else inputs_of(op)
        yield from (x for x in given if is_address(x.type) and layout.forms[x])


def plan_caches(layout: Interleaving, root: Operation) -> dict[SSAValue, Attribute]:
    """Marks the pointers that have a cache. Gives the parameters, each with its type of float."""
    unit, onward, back = layout.unit, defaultdict(list), defaultdict(list)
    written = (x for op in unit.ops for x in _may_be_written(op, layout))
    if unit.width < _NARROWEST or not all(map(layout.is_private, written)):
        return {}
    if any(LAUNCH in op.attributes for op in unit.ops):  # Threads would race to fill it.
        return {}
    for source, target in (pair for op in unit.ops for pair in transfers(op, unit) or ()):
        onward[source].append(target)
        back[target].append(source)
    caches: dict[SSAValue, Attribute] = {}
    for parameter in entry(root).args:
        if parameter.type != POINTER or layout.form(parameter) is not VectorShape.STRIDED:
            continue
        nodes = reachable([cast(Hashable, parameter)], onward.__getitem__)
        users = (use.operation for x in nodes if isinstance(x, SSAValue) for use in x.uses)
        loads = {op: None for op in users if is_plain_load(op) and _is_repeated(op, root, unit)}
        types = {load.results[0].type for load in loads}
        is_closed = nodes.keys().isdisjoint(terminator(entry(root)).operands) and all(
            layout.form(x) is VectorShape.STRIDED and nodes.keys() >= set(back[x]) for x in nodes
        )
        if is_closed and len(types) == 1:
            layout.cached |= nodes.keys() | loads.keys()
            caches[parameter] = types.pop()
    return caches


def new_cache(b: Builder, unit: VectorisationUnit, wide: WideValue, type: Attribute) -> WideValue:
    """Its parts go on with its columns, which a header precedes and tags follow, and its last
    index."""
    column = size_of(type) * unit.width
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
    """Writes the code for a load through a cached pointer."""

    def __init__(self, lanes: Lanes, load: Operation, pointer: WideValue) -> None:
        self.lanes, self.load, self.type = lanes, load, load.results[0].type
        self.first, _, self.memory, self.last = pointer.parts
        self.size = size_of(self.type)

    def _set_apart(self, access: Operation) -> None:
        if region := cast(Sequence[Attribute], self.load.attributes.get("xad_alias_scope")):
            access.attributes["xad_alias_scope"] = ArrayAttr(
                [next(iter(region)), StringAttr("cache")]
            )

    def _get(self, b: Builder, place: SSAValue, type: Attribute = i64) -> SSAValue:
        value = b.load(place, type)
        self._set_apart(cast(Operation, value.owner))
        return value

    def _put(self, b: Builder, value: SSAValue, place: SSAValue) -> None:
        self._set_apart(b.store(value, place))

    def _entry(self, b: Builder, address: SSAValue) -> tuple[SSAValue, SSAValue]:
        """Where its column and its tag are."""
        width, count = self.lanes.width, b.exact("addi", self.last, 1)
        offset = b.arith("andi", address, b.exact("muli", self.last, self.size))
        tags = b.offset(self.memory, b.exact("muli", count, self.size * width))
        column = b.offset(self.memory, b.exact("muli", offset, width))
        return column, b.offset(tags, b.exact("muli", offset, 8 // self.size))

    def _fill(self, b: Builder, pointer: SSAValue) -> None:
        # With the stride in a register, LLVM would hoist its multiples out of this rare path.
        stride, address = self._get(b, b.offset(self.memory, _STRIDE)), b.resize(pointer, i64)
        strided = WideValue(POINTER, VectorShape.STRIDED, [pointer, stride])
        (gathered,) = self.lanes.each(
            b, None, [strided], [self.type], lambda b, _, given: b.like(self.load, given).results
        )
        column, tag = self._entry(b, address)
        self._put(b, gathered.parts[0], column)
        self._put(b, address, tag)

    def read(self, b: Builder, is_covered: bool) -> SSAValue:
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
        """Widens the span to hold these addresses too, if it can. Gives whether it could."""
        places = b.offset(self.memory, _LOW), b.offset(self.memory, _HIGH)
        old_low, old_high = (self._get(b, place) for place in places)
        low, high = b.arith("minsi", old_low, start), b.arith("maxsi", old_high, end)
        held = b.arith("maxsi", b.arith("subi", old_high, old_low), 0)
        length, room = b.arith("subi", high, low), b.arith("addi", self.last, 1)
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
