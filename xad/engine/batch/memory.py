"""Vectorises addresses, accesses and copies, where a vector form beats a loop over the lanes."""

from xdsl.dialects.builtin import IntegerType, i8, i64
from xdsl.dialects.llvm import FastMathAttr
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.reductions import accumulation
from xad.dialects.ad.internal import AbortIfOp, AccumulateOp, TapeZeroOp
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, is_plain_load, is_plain_store, is_pure
from xad.dialects.ops import GEPOp, LoadOp, MemRefDimOp, StoreOp
from xad.dialects.types import is_memref
from xad.engine.batch.gather_cache import Cache
from xad.engine.batch.interleaving import accessed
from xad.engine.batch.shape_analysis import Unvectorisable, moves_address
from xad.engine.batch.writer import Writer
from xad.ir.accesses import BLOCK_WRITES, accessed_value, address
from xad.ir.addresses import displacement
from xad.ir.descriptors import data_of, position_in
from xad.ir.lanes import VectorShape, WideValue, scalar_types
from xad.ir.memory_intrinsics import as_mem_set
from xad.rules.add_adjoints import REORDERABLE

_LONGEST_UPDATE = 40
"""The most ops from a load to the store that writes it back."""
_MOST_UNROLLED = 8
_CLASH = "stores a different value from each lane in the same place"


def write_memory_op(w: Writer, op: Operation) -> bool:
    """Writes the op if it has a vector form, and returns whether it did."""
    if moves_address(op):
        return _address(w, op)
    if access := accessed(op):
        return _access(w, op, *access)
    if canonical_name(op) in BLOCK_WRITES:
        return _transfer(w, op)
    if isinstance(op, TapeZeroOp) and w.layout.size(op.memory):
        w.b.like(op, (w.value(op.tape), w.wide(op.memory).parts[0], _widened(w, w.value(op.size))))
        return True
    if isinstance(op, AccumulateOp) and not w.mask and w.unit.width <= _MOST_UNROLLED:
        for lane in map(w.b.constant, range(w.unit.width)):  # Each is claimed for by itself.
            w.b.like(op, [w.lanes.lane(w.b, w.wide(x), lane) for x in op.operands])
        return True
    if isinstance(op, MemRefDimOp) and not w.layout.shape(op.result):
        first = w.lanes.lane(w.b, w.wide(op.source), w.b.constant(0))
        w.uniforms[op.result] = w.b.like(op, (first, w.value(op.index))).results[0]
        return True
    return False


def _widened(w: Writer, size: SSAValue) -> SSAValue:
    """Returns the bytes that all lanes take together, given those of one."""
    return w.b.exact("muli", w.b.resize(size, i64, signed=False), w.unit.width)


def _advance(b: Builder, pointer: SSAValue, index: SSAValue | int, scale: int) -> SSAValue:
    """Returns `pointer + index * scale`."""
    return b.offset(pointer, index, LLVMArrayType(scale, i8))


def _address(w: Writer, op: Operation) -> bool:
    """Writes an offset from a pointer, or a view of a memref."""
    b = w.b
    (result,) = op.results
    base = w.wide(op.operands[0])
    shape = w.layout.shape(result)
    is_offset = isinstance(op, GEPOp)
    if shape in (VectorShape.STRIDED, VectorShape.CACHED) or (
        shape is VectorShape.INTERLEAVED and not is_offset
    ):
        first = b.like(op, [base.parts[0], *map(w.value, op.operands[1:])]).results[0]
        w.define(result, WideValue(result.type, shape, [first, *base.parts[1:]]))
        return True
    if not is_offset:
        return False
    constant, terms = displacement(op)
    if shape is VectorShape.INTERLEAVED:
        pointer = b.offset(base.parts[0], constant * w.unit.width)
        for index, scale in terms:
            pointer = _advance(b, pointer, w.value(index), scale * w.unit.width)
        w.define(result, WideValue(result.type, shape, [pointer]))
        return True
    column, offset = w.lanes.parts(b, base, VectorShape.VARYING)
    offset = b.arith("addi", offset, constant) if constant else offset
    for index, scale in terms:
        if w.layout.shape(index):
            # As integers, since LLVM 22 crashes on comparing vector offsets from one pointer.
            numbers = w.lanes.column_type(i64)
            distances = b.arith("muli", b.resize(w.columns(index)[0], numbers), scale)
            moved = b.arith("addi", b.value("llvm.ptrtoint", (column,), numbers), distances)
            column = b.value("llvm.inttoptr", (moved,), column.type)
        else:
            offset = b.arith("addi", offset, b.arith("muli", b.resize(w.value(index), i64), scale))
    w.define(result, WideValue(result.type, shape, [column, offset]))
    return True


def _access(w: Writer, op: Operation, pointer: SSAValue, value: SSAValue) -> bool:
    """Writes a load or a store, if its memory is cached or interleaved."""
    b = w.b
    size = w.layout.size(pointer)
    if op in w.layout.cached and not w.mask:
        w.define_columns(value, [Cache.of(w, op, pointer).read(b, w.is_covered)])
        return True
    if not size:
        if isinstance(op, StoreOp) and not any(map(w.layout.shape, address(op))):
            raise Unvectorisable(op, _CLASH)
        return False
    (start,) = w.wide(pointer).parts
    step = size * w.unit.width
    if is_memref(pointer.type):
        position = position_in(b, start, w.values(address(op)[1:]))
        start = _advance(b, data_of(b, start), position, size_of(value.type) * w.unit.width)
    types = [w.lanes.column_type(scalar) for scalar in scalar_types(value.type)]
    places = [b.offset(start, n * step) for n in range(len(types))]

    def tag(access: Operation) -> Operation:
        access.attributes |= {n: a for n, a in op.attributes.items() if n != Mark.RELOADABLE}
        return access

    def load(place: SSAValue, type: Attribute) -> SSAValue:
        loaded = b.load(place, type)
        assert isinstance(loaded, OpResult)
        return tag(loaded.op).results[0]

    if isinstance(op, LoadOp):
        w.define_columns(value, list(map(load, places, types)))
        return True
    for place, column in zip(places, w.columns(value), strict=True):
        kept = b.select(w.mask, column, load(place, column.type)) if w.mask else column
        tag(b.store(kept, place))
    return True


def _transfer(w: Writer, op: Operation) -> bool:
    """Writes a copy or a fill, if at least one side is interleaved."""
    b = w.b
    fill = as_mem_set(op)
    sides = [fill.destination] if fill else op.operands[:2]
    sizes = [w.layout.size(side) for side in sides]
    if not w.layout.shape(sides[0]):
        raise Unvectorisable(op, _CLASH)
    if not any(sizes):
        return False
    size = max(sizes)
    length = b.resize(w.value(op.operands[2]), i64, signed=False)
    wides = [w.wide(side) for side in sides]
    if all(sizes):
        if fill:
            b.clear(wides[0].parts[0], _widened(w, length)).operands[1] = w.value(fill.value)
        else:
            b.move(wides[0].parts[0], wides[1].parts[0], _widened(w, length))
        return True
    # The layouts differ, so the copy goes scalar by scalar and lane by lane.
    word = IntegerType(8 * size)
    count = b.arith("divui", length, size)

    def piece(b: Builder, index: SSAValue, bytes: SSAValue | None) -> None:
        """Copies scalar number `index` of each lane, or its first `bytes`."""

        def one(b: Builder, lane: SSAValue, starts: Values) -> Values:
            target, source = (
                b.offset(_advance(b, start, index, size * w.unit.width), lane, word)
                if is_interleaved
                else b.offset(start, index, word)
                for start, is_interleaved in zip(starts, sizes, strict=True)
            )
            b.move(target, source, bytes or b.constant(size))
            return []

        w.lanes.each(b, None, wides, [], one)

    b.loop(count, lambda b, index: piece(b, index, None))
    rest = b.arith("remui", length, size)
    b.when(b.compare("ne", rest, 0), lambda b: piece(b, count, rest))
    return True


def update_from(load: Operation) -> list[Operation]:
    """Returns the ops from a load to the store that writes back what they make of it, if any."""
    if not is_plain_load(load):
        return []
    ops = [load]
    tainted = set[SSAValue](load.results)
    op = load.next_op
    while op and len(ops) < _LONGEST_UPDATE:
        ops.append(op)
        if is_plain_store(op):
            return ops if address(op) == address(load) and accessed_value(op) in tainted else []
        if not (is_pure(op) or isinstance(op, AbortIfOp)):
            break
        if not tainted.isdisjoint(op.operands):
            tainted.update(op.results)
        op = op.next_op
    return []


def summand(update: list[Operation]) -> SSAValue | None:
    """Returns what an update adds to memory, if that is all it does and the order is free."""
    found = accumulation(update[-1]) if len(update) == 3 else None
    # Derivative arithmetic has exactly these flags, which a user's sum under fast maths has not.
    if found is None or found.add.properties.get("fastmath") != REORDERABLE:
        return None
    return found.addend if len(scalar_types(found.addend.type)) == 1 else None


def write_shared_sum(w: Writer, update: list[Operation], extra: SSAValue) -> None:
    """Writes an update in which all running lanes add `extra` to one place."""
    b = w.b
    load, _, store = update
    (column,) = w.columns(extra)
    column = b.select(w.mask, column, b.zero(column.type)) if w.mask else column
    w.copy(load)
    w.uniforms[accessed_value(store)] = b.value(
        "llvm.intr.vector.reduce.fadd",
        (w.value(load.results[0]), column),
        fastmathFlags=FastMathAttr(REORDERABLE.data),
    )
    w.copy(store)
