"""Addresses, accesses and copies, where a vector form does better than a loop over the lanes."""

from xdsl.dialects.builtin import IntegerType, i8, i64
from xdsl.dialects.llvm import FastMathAttr
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.reductions import accumulation
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.op_info import canonical_name, is_plain_load, is_plain_store, is_pure
from xad.dialects.types import is_memref
from xad.engine.batch.gather_cache import Cache
from xad.engine.batch.interleaving import accessed
from xad.engine.batch.shape_analysis import Unvectorisable, moves_address
from xad.engine.batch.writer import Writer
from xad.ir.accesses import COPIES
from xad.ir.addresses import displacement
from xad.ir.descriptors import data_of, position_in
from xad.ir.lanes import VectorShape, WideValue, scalar_types
from xad.rules.add_adjoints import REORDERABLE

_LONGEST_UPDATE, _MOST_UNROLLED = 40, 8
_CLASH = "stores a different value from each lane in the same place"


def write_memory_op(w: Writer, op: Operation) -> bool:
    """Writes the op if it has a vector form."""
    name = canonical_name(op)
    if moves_address(op):
        return _address(w, op)
    if access := accessed(op):
        return _access(w, op, *access)
    if name in (*COPIES, "llvm.memset"):
        return _transfer(w, op)
    if name == "ad.tape_zero" and w.layout.size(op.operands[1]):
        tape, memory, size = op.operands
        w.b.like(op, (w.value(tape), w.wide(memory).parts[0], _widened(w, w.value(size))))
        return True
    if name == "ad.accumulate" and not w.mask and w.unit.width <= _MOST_UNROLLED:
        for lane in map(w.b.constant, range(w.unit.width)):  # Each is claimed for by itself.
            w.b.like(op, [w.lanes.lane(w.b, w.wide(x), lane) for x in op.operands])
        return True
    if name == "memref.dim" and not w.layout.form(op.results[0]):
        first = w.lanes.lane(w.b, w.wide(op.operands[0]), w.b.constant(0))
        w.uniforms[op.results[0]] = w.b.like(op, (first, w.value(op.operands[1]))).results[0]
        return True
    return False


def _widened(w: Writer, size: SSAValue) -> SSAValue:
    return w.b.exact("muli", w.b.resize(size, i64, signed=False), w.unit.width)


def _advance(b: Builder, pointer: SSAValue, index: SSAValue | int, scale: int) -> SSAValue:
    return b.offset(pointer, index, LLVMArrayType(scale, i8))


def _address(w: Writer, op: Operation) -> bool:
    b, (result,), base = w.b, op.results, w.wide(op.operands[0])
    form, is_offset = w.layout.form(result), op.name == "llvm.getelementptr"
    if form in (VectorShape.STRIDED, VectorShape.CACHED) or (
        form is VectorShape.INTERLEAVED and not is_offset
    ):
        first = b.like(op, [base.parts[0], *map(w.value, op.operands[1:])]).results[0]
        w.define(result, WideValue(result.type, form, [first, *base.parts[1:]]))
        return True
    if not is_offset:
        return False
    constant, terms = displacement(op)
    if form is VectorShape.INTERLEAVED:
        pointer = b.offset(base.parts[0], constant * w.unit.width)
        for index, scale in terms:
            pointer = _advance(b, pointer, w.value(index), scale * w.unit.width)
        w.define(result, WideValue(result.type, form, [pointer]))
        return True
    column, offset = w.lanes.parts(b, base, VectorShape.VARYING)
    offset = b.arith("addi", offset, constant) if constant else offset
    for index, scale in terms:
        if w.layout.form(index):
            # As integers, since LLVM 22 crashes on comparing vector offsets from one pointer.
            numbers = w.lanes.column_type(i64)
            distances = b.arith("muli", b.resize(w.columns(index)[0], numbers), scale)
            moved = b.arith("addi", b.value("llvm.ptrtoint", (column,), numbers), distances)
            column = b.value("llvm.inttoptr", (moved,), column.type)
        else:
            offset = b.arith("addi", offset, b.arith("muli", b.resize(w.value(index), i64), scale))
    w.define(result, WideValue(result.type, form, [column, offset]))
    return True


def _access(w: Writer, op: Operation, pointer: SSAValue, value: SSAValue) -> bool:
    b, size = w.b, w.layout.size(pointer)
    if op in w.layout.cached and not w.mask:
        w.define_columns(value, [Cache(w.lanes, op, w.wide(pointer)).read(b, w.is_covered)])
        return True
    if not size:
        if not op.results and not any(map(w.layout.form, op.operands[1:])):
            raise Unvectorisable(op, _CLASH)
        return False
    (start,), step = w.wide(pointer).parts, size * w.unit.width
    if is_memref(pointer.type):
        indices = map(w.value, op.operands[1 if op.results else 2 :])
        position = position_in(b, start, list(indices))
        start = _advance(b, data_of(b, start), position, size_of(value.type) * w.unit.width)
    types = [w.lanes.column_type(scalar) for scalar in scalar_types(value.type)]
    places = [b.offset(start, n * step) for n in range(len(types))]

    def tag(access: Operation) -> Operation:
        access.attributes |= {n: a for n, a in op.attributes.items() if n != "xad_reloadable"}
        return access

    def load(place: SSAValue, type: Attribute) -> SSAValue:
        loaded = b.load(place, type)
        assert isinstance(loaded, OpResult)
        return tag(loaded.op).results[0]

    if op.results:
        w.define_columns(value, list(map(load, places, types)))
        return True
    for place, column in zip(places, w.columns(value), strict=True):
        kept = b.select(w.mask, column, load(place, column.type)) if w.mask else column
        tag(b.store(kept, place))
    return True


def _transfer(w: Writer, op: Operation) -> bool:
    """A copy or a fill, of which at least one side is interleaved."""
    b, is_fill = w.b, canonical_name(op) == "llvm.memset"
    sides = op.operands[: 1 if is_fill else 2]
    sizes = [w.layout.size(side) for side in sides]
    if not w.layout.form(sides[0]):
        raise Unvectorisable(op, _CLASH)
    if not any(sizes):
        return False
    size, length = max(sizes), b.resize(w.value(op.operands[2]), i64, signed=False)
    wides = [w.wide(side) for side in sides]
    if all(sizes):
        if is_fill:
            b.clear(wides[0].parts[0], _widened(w, length)).operands[1] = w.value(op.operands[1])
        else:
            b.move(wides[0].parts[0], wides[1].parts[0], _widened(w, length))
        return True
    word, count = IntegerType(8 * size), b.arith("divui", length, size)

    def piece(b: Builder, index: SSAValue, bytes: SSAValue | None) -> None:
        """Scalar number `index` of each lane, or its first `bytes`."""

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
    """The ops from a load to the store that writes back what they make of it, if there is one."""
    if not is_plain_load(load):
        return []
    ops, tainted, op = [load], set[SSAValue](load.results), load.next_op
    while op and len(ops) < _LONGEST_UPDATE:
        ops.append(op)
        if is_plain_store(op):
            is_same = list(op.operands[1:]) == list(load.operands)
            return ops if is_same and op.operands[0] in tainted else []
        if not (is_pure(op) or op.name == "ad.abort_if"):
            break
        if not tainted.isdisjoint(op.operands):
            tainted.update(op.results)
        op = op.next_op
    return []


def summand(update: list[Operation]) -> SSAValue | None:
    """What an update adds to memory, if that is all it does and the order of sums is free."""
    found = accumulation(update[-1]) if len(update) == 3 else None
    # Derivative arithmetic has exactly these flags, which a user's sum under fast maths has not.
    if found is None or found.add.properties.get("fastmath") != REORDERABLE:
        return None
    return found.addend if len(scalar_types(found.addend.type)) == 1 else None


def write_shared_sum(w: Writer, update: list[Operation], extra: SSAValue) -> None:
    """All running lanes add to one place."""
    b, (load, _, store), (column,) = w.b, update, w.columns(extra)
    column = b.select(w.mask, column, b.zero(column.type)) if w.mask else column
    w.copy(load)
    w.uniforms[store.operands[0]] = b.value(
        "llvm.intr.vector.reduce.fadd",
        (w.value(load.results[0]), column),
        fastmathFlags=FastMathAttr(REORDERABLE.data),
    )
    w.copy(store)
