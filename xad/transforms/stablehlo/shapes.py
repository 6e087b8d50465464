"""Lowers the ops of StableHLO that only move elements about, such as broadcasts, slices and pads.

Each becomes an op of `tensor`, or a `linalg.generic` that only copies. `LOWERINGS` lists them, with
`constant` and `iota`. The public functions also serve `reductions` and `indexing`.

A *window* is a list of offsets, a list of sizes and perhaps a list of strides, each by axis.
"""

from collections.abc import Sequence
from math import prod

from xdsl.dialects.builtin import ArrayAttr, TensorType, i64
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.linalg.named import convert
from xad.dialects.op_info import integer_of, integer_property
from xad.dialects.types import INDEX, element, is_float, rank_of, shape
from xad.ir.arrays import Size, allocate, slicing
from xad.ir.generics import GenericBuilder, Operand, fill_value_of, whole, write
from xad.transforms.arrays.rewriting import Lowering
from xad.transforms.stablehlo.scalars import attribute, number_in, numbers, splat_value, spread

dim = AffineExpr.dimension


def blank(b: Builder, type: Attribute) -> SSAValue:
    """Builds a tensor whose elements are not set."""
    return allocate(b, type, shape(type))


def rearranged(b: Builder, source: SSAValue, at: Sequence[AffineExpr], type: Attribute) -> SSAValue:
    """Builds a tensor of `type` from the elements of `source`.

    `at` gives each index of `source` in terms of the result's: `[dim(1), dim(0)]` transposes.
    """
    if number := fill_value_of(source):
        return spread(b, number, type)
    operand = Operand(source, AffineMap(rank_of(type), 0, tuple(at)))
    return write(b, [operand], whole(blank(b, type)), lambda _, x, __: x).results[0]


def reshaped(b: Builder, source: SSAValue, sizes: Sequence[int]) -> SSAValue:
    """Builds the same elements in another shape."""
    type = TensorType(element(source.type), sizes)
    if source.type == type:
        return source
    if prod(sizes) != prod(shape(source.type)):
        raise ValueError("the numbers of elements do not agree")
    if prod(sizes) <= 1:
        return spread(b, number_in(b, source), type) if prod(sizes) else blank(b, type)

    def one_group(rank: int) -> Attribute:
        """Returns the reassociation that joins all the axes into one."""
        return ArrayAttr([ArrayAttr(map(integer, range(rank)))])

    # Any shape can be reached by flattening and then expanding.
    if (rank := rank_of(source.type)) > 1:
        flat = TensorType(element(type), [prod(sizes)])
        source = b.value("tensor.collapse_shape", [source], flat, reassociation=one_group(rank))
    if len(sizes) == 1:
        return source
    properties = {"reassociation": one_group(len(sizes)), "static_output_shape": array(i64, *sizes)}
    return b.value("tensor.expand_shape", [source], type, **properties)


def reversed_along(b: Builder, source: SSAValue, axes: Sequence[int]) -> SSAValue:
    at = [
        dim(n) * -1 + (size - 1) if n in axes else dim(n)
        for n, size in enumerate(shape(source.type))
    ]
    return rearranged(b, source, at, source.type) if axes else source


def sliced(
    b: Builder, source: SSAValue, window: Sequence[Sequence[Size]], sizes: Sequence[int]
) -> SSAValue:
    """Builds the slice in a `window`, as a tensor that has `sizes`."""
    return slicing(
        b, "tensor.extract_slice", [source], window, TensorType(element(source.type), sizes)
    )


def padded(
    b: Builder,
    source: SSAValue,
    number: SSAValue,
    edges: Sequence[tuple[int, int]],
    steps: Sequence[int],
) -> SSAValue:
    """Builds `source` with its elements `steps` apart, and with `number` between and around them.

    `edges` has what to add before and after each axis. A negative amount takes elements away.
    """
    sizes = shape(source.type)
    spans = [max((size - 1) * step + 1, 0) for size, step in zip(sizes, steps, strict=True)]
    grown = [
        max(low, 0) + span + max(high, 0) for span, (low, high) in zip(spans, edges, strict=True)
    ]
    if grown != list(sizes):
        type = TensorType(element(source.type), grown)
        window = [[max(low, 0) for low, _ in edges], sizes, steps]
        source = slicing(b, "tensor.insert_slice", [source, spread(b, number, type)], window, type)
    wanted = [low + span + high for span, (low, high) in zip(spans, edges, strict=True)]
    if wanted == grown:
        return source
    return sliced(b, source, [[max(-low, 0) for low, _ in edges], wanted], wanted)


def clamped(b: Builder, start: SSAValue, last: int) -> SSAValue:
    """Builds an index from an integer, moved into the range from 0 to `last`."""
    return b.arith("minsi", b.arith("maxsi", b.resize(start, INDEX), 0), last)


def _window(
    b: Builder, starts: Values, sizes: Sequence[int], around: SSAValue
) -> list[Sequence[Size]]:
    """Returns the window of a dynamic slice, which is moved to lie inside the tensor `around`."""
    offsets: list[Size] = []
    for start, size, limit in zip(starts, sizes, shape(around.type), strict=True):
        number = number_in(b, start)
        known = 0 if size == limit else integer_of(number)
        last = limit - size
        offsets.append(clamped(b, number, last) if known is None else min(max(known, 0), last))
    return [offsets, sizes]


def _constant(op: Operation, b: Builder) -> Values:
    type = op.results[0].type
    if number := splat_value(op, b):
        return [spread(b, number, type)]
    dense = attribute(op, "value")
    return [b.value("arith.constant", (), type, value=dense.new([type, dense.data]))]


def _iota(op: Operation, b: Builder) -> Values:
    type = op.results[0].type
    nest = GenericBuilder(b, whole(blank(b, type)))
    index = nest.counter(integer_property(op, "iota_dimension"))
    index = nest.b.resize(index, i64) if is_float(type) else index
    return nest.finish([convert(nest.b, index, element(type))]).results


def _broadcast_in_dim(op: Operation, b: Builder) -> Values:
    (source,), type = op.operands, op.results[0].type
    axes = numbers(op, "broadcast_dimensions")
    if not axes:
        return [spread(b, number_in(b, source), type)]
    # A broadcast that only adds axes of size 1 can be a reshape, which copies nothing but cannot be
    # fused with its users. So it is one only if they are all updates, which are not fused anyway.
    users = {use.operation.name for use in op.results[0].uses}
    is_reshape = prod(shape(type)) == prod(shape(source.type)) and axes == sorted(axes)
    if is_reshape and users == {"stablehlo.dynamic_update_slice"}:
        return [reshaped(b, source, shape(type))]
    pairs = list(zip(axes, shape(source.type), strict=True))
    if any(size not in (1, shape(type)[axis]) for axis, size in pairs):
        raise ValueError("each dimension must have the size 1, or that of the result's")
    at = [
        dim(axis) if size == shape(type)[axis] else AffineExpr.constant(0) for axis, size in pairs
    ]
    return [rearranged(b, source, at, type)]


def _transpose(op: Operation, b: Builder) -> Values:
    order = numbers(op, "permutation")
    if sorted(order) != list(range(rank_of(op.operands[0].type))):
        raise ValueError(f"{order} is not a permutation of its operand's dimensions")
    at = [dim(order.index(axis)) for axis in range(len(order))]
    return [rearranged(b, op.operands[0], at, op.results[0].type)]


def _slice(op: Operation, b: Builder) -> Values:
    sizes = shape(op.results[0].type)
    window = [numbers(op, "start_indices"), sizes, numbers(op, "strides")]
    return [sliced(b, op.operands[0], window, sizes)]


def _dynamic_slice(op: Operation, b: Builder) -> Values:
    source, *starts = op.operands
    sizes = shape(op.results[0].type)
    return [sliced(b, source, _window(b, starts, sizes, source), sizes)]


def _dynamic_update_slice(op: Operation, b: Builder) -> Values:
    target, update, *starts = op.operands
    window = _window(b, starts, shape(update.type), target)
    return [slicing(b, "tensor.insert_slice", [update, target], window, target.type)]


def _pad(op: Operation, b: Builder) -> Values:
    source, padding = op.operands
    edges = zip(numbers(op, "edge_padding_low"), numbers(op, "edge_padding_high"), strict=True)
    steps = [gap + 1 for gap in numbers(op, "interior_padding")]
    return [padded(b, source, number_in(b, padding), list(edges), steps)]


def _concatenate(op: Operation, b: Builder) -> Values:
    axis = integer(integer_property(op, "dimension"))
    return [b.value("tensor.concat", op.operands, op.results[0].type, dim=axis)]


LOWERINGS: dict[str, Lowering] = {
    "stablehlo.constant": _constant,
    "stablehlo.iota": _iota,
    "stablehlo.broadcast_in_dim": _broadcast_in_dim,
    "stablehlo.transpose": _transpose,
    "stablehlo.reshape": lambda op, b: [reshaped(b, op.operands[0], shape(op.results[0].type))],
    "stablehlo.reverse": lambda op, b: [
        reversed_along(b, op.operands[0], numbers(op, "dimensions"))
    ],
    "stablehlo.slice": _slice,
    "stablehlo.dynamic_slice": _dynamic_slice,
    "stablehlo.dynamic_update_slice": _dynamic_update_slice,
    "stablehlo.pad": _pad,
    "stablehlo.concatenate": _concatenate,
    "stablehlo.optimization_barrier": lambda op, b: list(op.operands),
}
