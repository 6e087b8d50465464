"""Lowers the less common tensor and bufferization ops to those that `bufferise` knows."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import product

from xdsl.dialects.builtin import TensorType
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values, move_ops
from xad.dialects.op_info import integer_of, integer_property
from xad.dialects.ops import DimOp
from xad.dialects.table.signature import integers
from xad.dialects.types import INDEX, element, is_tensor, rank_of, shape
from xad.ir.arrays import (
    Size,
    add,
    allocate,
    allocate_like,
    as_index,
    cast_to,
    empty,
    load,
    mixed,
    size_of_axis,
    sizes_of,
    slicing,
    static,
    store,
)
from xad.ir.generics import GenericBuilder, assign, whole
from xad.transforms.arrays.rewriting import Lowering


def _blank(b: Builder, type: Attribute, dynamic: Values) -> SSAValue:
    return allocate(b, type, mixed(shape(type), dynamic))


def _insert(b: Builder, part: SSAValue, into: SSAValue, start: Sequence[Size]) -> SSAValue:
    """Builds an insertion of `part` at the offsets `start`. It may lack leading dimensions."""
    sizes = [1] * (len(start) - rank_of(part.type)) + sizes_of(b, part)
    return slicing(b, "tensor.insert_slice", [part, into], [start, sizes], into.type)


def row(b: Builder, rows: SSAValue, index: Size, type: Attribute) -> SSAValue:
    """Builds one index of a tensor's leading dimension, as a number or a tensor of `type`."""
    if not is_tensor(type):
        return load(b, rows, [index])
    sizes = sizes_of(b, rows)[1:]
    window = [[index, *[0] * len(sizes)], [1, *sizes]]
    part = slicing(
        b, "tensor.extract_slice", [rows], window, TensorType(element(type), static(sizes))
    )
    return cast_to(b, part, type)


def with_row(b: Builder, rows: SSAValue, index: Size, value: SSAValue) -> SSAValue:
    """Builds `rows` with one index of its leading dimension replaced by `value`."""
    if not is_tensor(value.type):
        return store(b, value, rows, [index])[0]
    return _insert(b, value, rows, [index, *[0] * rank_of(value.type)])


def room_for_rows(b: Builder, count: int, like: SSAValue) -> SSAValue:
    """Builds an uninitialised tensor for `count` values with the shape of `like`."""
    if not is_tensor(like.type):
        return empty(b, like.type, [count])
    return empty(b, element(like.type), [count, *sizes_of(b, like)])


def stack(b: Builder, values: Values) -> SSAValue:
    """Builds a tensor whose leading dimension runs over `values`."""
    rows = room_for_rows(b, len(values), values[0])
    for index, value in enumerate(values):
        rows = with_row(b, rows, index, value)
    return rows


def _from_elements(op: Operation, b: Builder) -> Values:
    made = _blank(b, op.results[0].type, ())
    for at, value in zip(product(*map(range, shape(made.type))), op.operands, strict=True):
        (made,) = store(b, value, made, at)
    return [made]


def _generated(op: Operation, b: Builder, out: SSAValue) -> SSAValue:
    """Builds a generic op that fills `out` from the region of a `generate` or a `pad`."""
    generic = GenericBuilder(b, whole(out))
    block = op.regions[0].block
    for index in block.args:
        index.replace_all_uses_with(generic.counter(index.index))
    return generic.finish(move_ops(block, generic.b)).results[0]


def _pad(op: Operation, b: Builder) -> Values:
    source = op.operands[0]
    rest = iter(op.operands[1:])
    type = op.results[0].type
    low, high = (mixed(integers(op.properties[f"static_{side}"]), rest) for side in ("low", "high"))
    sizes = [reduce(partial(add, b), x) for x in zip(low, sizes_of(b, source), high, strict=True)]
    return [_insert(b, source, _generated(op, b, allocate(b, type, sizes)), low)]


def _concat(op: Operation, b: Builder) -> Values:
    axis = integer_property(op, "dim")
    starts: list[Size] = [0]
    for part in op.operands:
        starts.append(add(b, starts[-1], size_of_axis(b, part, axis)))
    sizes = sizes_of(b, op.operands[0])
    made = allocate(b, op.results[0].type, [*sizes[:axis], starts[-1], *sizes[axis + 1 :]])
    for part, start in zip(op.operands, starts, strict=False):
        made = _insert(b, part, made, [start if n == axis else 0 for n in range(len(sizes))])
    return [made]


def _dim(op: Operation, b: Builder) -> Values | None:
    assert isinstance(op, DimOp)
    axis = integer_of(op.index)
    if axis is None or not 0 <= axis < rank_of(op.source.type):
        return None
    return [as_index(b, size_of_axis(b, op.source, axis))]


def _allocation(op: Operation, b: Builder) -> Values:
    count, is_copy, _ = integers(op.properties["operandSegmentSizes"])
    return [op.operands[count] if is_copy else _blank(b, op.results[0].type, op.operands[:count])]


def _poison(op: Operation, b: Builder) -> Values | None:
    type = op.results[0].type
    return [allocate(b, type, [0] * rank_of(type))] if is_tensor(type) else None


def _destined(op: Operation, b: Builder) -> Values | None:
    """Drops a destination that is a tensor, since `bufferise` chooses where tensors are kept."""
    return [cast_to(b, op.operands[0], op.results[0].type)] if op.results else None


def _clone(op: Operation, b: Builder) -> Values:
    copy = allocate_like(b, op.operands[0])
    assign(b, op.operands[0], copy)
    return [cast_to(b, copy, op.results[0].type)]


LOWERINGS: dict[str, Lowering] = {
    "tensor.from_elements": _from_elements,
    "tensor.splat": lambda op, b: (
        assign(b, op.operands[0], _blank(b, op.results[0].type, op.operands[1:])).results
    ),
    "tensor.generate": lambda op, b: [
        _generated(op, b, _blank(b, op.results[0].type, op.operands))
    ],
    "tensor.pad": _pad,
    "tensor.concat": _concat,
    "tensor.dim": _dim,
    "tensor.rank": lambda op, b: [b.constant(rank_of(op.operands[0].type), INDEX)],
    "bufferization.alloc_tensor": _allocation,
    "bufferization.dealloc_tensor": lambda op, b: [],
    "bufferization.materialize_in_destination": _destined,
    "bufferization.clone": _clone,
    "ub.poison": _poison,
}
