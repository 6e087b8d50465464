"""Lowers the ops of StableHLO whose indices are data: gather, scatter and sort."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from xdsl.dialects.builtin import TensorType, i1, i32
from xdsl.ir import Operation, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from xad.dialects.affine_maps import projection
from xad.dialects.build import Builder, Values, integer
from xad.dialects.names import RANKS
from xad.dialects.op_info import integer_property
from xad.dialects.types import INDEX, is_float, rank_of, shape
from xad.ir.arrays import Size, as_index, load, slicing, store
from xad.ir.generics import GenericBuilder, Operand, whole
from xad.transforms.arrays.rewriting import Lowering
from xad.transforms.stablehlo.scalars import apply_region, field, numbers, spread
from xad.transforms.stablehlo.shapes import blank, clamped, dim, sliced


class _Dimensions(NamedTuple):
    """The dimension numbers of a gather, or those of a scatter, which only have other names.

    The *batch* axes are those of the result, or of the updates, that are not `window` axes. They
    are also the axes of the indices, apart from `index_vector`.
    """

    window: list[int]
    collapsed: list[int]
    """The axes of the operand along which a window has one element, and no axis."""
    operand_batching: list[int]
    indices_batching: list[int]
    indexed: list[int]
    """The axis of the operand that each component of an index is for."""
    index_vector: int

    @staticmethod
    def of(op: Operation, struct: str, names: str) -> "_Dimensions":
        lists = [field(op, struct, name) for name in names.split()]
        (index_vector,) = field(op, struct, "index_vector_dim") or [0]
        return _Dimensions(*lists, index_vector)  # pyright: ignore[reportCallIssue]

    def window_axes(self, operand: SSAValue) -> list[int]:
        """Returns the axes of the operand that go with the `window` axes, in their order."""
        dropped = *self.collapsed, *self.operand_batching
        return [axis for axis in range(rank_of(operand.type)) if axis not in dropped]

    def batching(self) -> list[tuple[int, int]]:
        """Returns each batching axis of the operand, with its position among the batch axes."""
        places = (n - 1 if n > self.index_vector else n for n in self.indices_batching)
        return list(zip(self.operand_batching, places, strict=True))


def _gather(op: Operation, b: Builder) -> Values:
    source, indices = op.operands
    type = op.results[0].type
    names = "offset_dims collapsed_slice_dims operand_batching_dims start_indices_batching_dims"
    dims = _Dimensions.of(op, "dimension_numbers", f"{names} start_index_map")
    batch = [axis for axis in range(rank_of(type)) if axis not in dims.window]
    lengths = numbers(op, "slice_sizes")
    nest = GenericBuilder(b, whole(blank(b, type)))
    at = [nest.b.constant(0, INDEX)] * rank_of(source.type)
    for component, axis in enumerate(dims.indexed):
        place = [dim(loop) for loop in batch]
        if dims.index_vector < rank_of(indices.type):
            place.insert(dims.index_vector, AffineExpr.constant(component))
        start = nest.read(Operand(indices, AffineMap(rank_of(type), 0, tuple(place))))
        at[axis] = clamped(nest.b, start, shape(source.type)[axis] - lengths[axis])
    for axis, position in dims.batching():
        at[axis] = nest.counter(batch[position])
    for axis, loop in zip(dims.window_axes(source), dims.window, strict=True):
        at[axis] = nest.b.exact("addi", nest.counter(loop), at[axis])
    return nest.finish([load(nest.b, source, at)]).results


def _over(
    b: Builder,
    sizes: Sequence[int],
    carried: Values,
    visit: Callable[[Builder, Values, Values], Values],
    outer: Values = (),
) -> Values:
    """Builds loops over `sizes`. `visit` takes the indices and the carried values to the next."""
    if len(outer) == len(sizes):
        return visit(b, outer, carried)

    def body(b: Builder, index: SSAValue, *so_far: SSAValue) -> Values:
        return _over(b, sizes, so_far, visit, [*outer, index])

    return b.loop(as_index(b, sizes[len(outer)]), body, carried)


def _scatter(op: Operation, outer: Builder) -> Values:
    """Builds loops that update one window at a time. As in XLA, one out of bounds is skipped."""
    count = len(op.results)
    targets, indices, updates = op.operands[:count], op.operands[count], op.operands[count + 1 :]
    names = "update_window_dims inserted_window_dims input_batching_dims"
    names += " scatter_indices_batching_dims scatter_dims_to_operand_dims"
    dims = _Dimensions.of(op, "scatter_dimension_numbers", names)
    limits, sizes = shape(targets[0].type), shape(updates[0].type)
    batch = [axis for axis in range(len(sizes)) if axis not in dims.window]
    extent = [sizes[axis] for axis in dims.window]
    along = dict(zip(dims.window_axes(targets[0]), extent, strict=True))
    lengths = [along.get(axis, 1) for axis in range(len(limits))]

    def update(position: Values, starts: list[Size], so_far: Values, b: Builder) -> Values:
        counters = dict(zip(batch, position, strict=True))
        place = [
            [counters.get(axis, 0) for axis in range(len(sizes))],
            [1 if axis in batch else size for axis, size in enumerate(sizes)],
        ]
        nest = GenericBuilder(b, *(whole(sliced(b, x, [starts, lengths], extent)) for x in so_far))
        given = [nest.read(whole(sliced(b, x, place, extent))) for x in updates]
        parts = nest.finish(apply_region(op.regions[0], nest.b, [*nest.olds, *given], outer))
        return [
            slicing(b, "tensor.insert_slice", [part, target], [starts, lengths], target.type)
            for part, target in zip(parts.results, so_far, strict=True)
        ]

    def visit(b: Builder, position: Values, so_far: Values) -> Values:
        starts: list[Size] = [0] * len(limits)
        tests = [b.constant(1, i1)] if not dims.indexed else []
        for component, axis in enumerate(dims.indexed):
            at: list[Size] = list(position)
            if dims.index_vector < rank_of(indices.type):
                at.insert(dims.index_vector, component)
            starts[axis] = start = b.resize(load(b, indices, at), INDEX)
            tests.append(b.compare("ule", start, limits[axis] - lengths[axis]))
        for axis, place in dims.batching():
            starts[axis] = position[place]
        is_inside = reduce(partial(b.arith, "andi"), tests)
        return b.branch(is_inside, partial(update, position, starts, so_far), lambda _: so_far)

    return _over(outer, [sizes[axis] for axis in batch], targets, visit)


def _sorted(
    b: Builder, arrays: Values, axis: int, precedes: Callable[[Builder, Values, Values], SSAValue]
) -> Values:
    """Builds a stable sort, in which each element counts those that precede it."""
    sizes = shape(arrays[0].type)
    rank = len(sizes)
    own = projection(rank + 1, range(rank))
    other = projection(rank + 1, (rank if n == axis else n for n in range(rank)))
    nest = GenericBuilder(
        b, Operand(spread(b, b.constant(0, INDEX), TensorType(INDEX, sizes)), own)
    )
    inner = nest.b
    mine, theirs = ([nest.read(Operand(x, map)) for x in arrays] for map in (own, other))
    was_earlier = inner.compare("slt", nest.counter(rank), nest.counter(axis))
    is_not_later = inner.negation(precedes(inner, mine, theirs))
    is_before = inner.select(was_earlier, is_not_later, precedes(inner, theirs, mine))
    count = inner.select(is_before, inner.arith("addi", nest.olds[0], 1), nest.olds[0])
    ranking = nest.finish([count], lambda: [Operand(arrays[0], other)])
    ranking.attributes[RANKS] = integer(axis)
    (places,) = ranking.results

    def move(b: Builder, at: Values, so_far: Values) -> Values:
        to = [load(b, places, at) if n == axis else index for n, index in enumerate(at)]
        return [store(b, load(b, x, at), y, to)[0] for x, y in zip(arrays, so_far, strict=True)]

    return _over(b, sizes, [blank(b, x.type) for x in arrays], move)


def _sort(op: Operation, outer: Builder) -> Values:
    def precedes(b: Builder, first: Values, second: Values) -> SSAValue:
        paired = [x for pair in zip(first, second, strict=True) for x in pair]
        return apply_region(op.regions[0], b, paired, outer)[0]

    axis = -1 if op.get_attr_or_prop("dimension") is None else integer_property(op, "dimension")
    return _sorted(outer, op.operands, axis % rank_of(op.operands[0].type), precedes)


def _top_k(op: Operation, b: Builder) -> Values:
    (source,), sizes = op.operands, shape(op.results[0].type)
    last = len(sizes) - 1
    nest = GenericBuilder(b, whole(blank(b, TensorType(i32, shape(source.type)))))
    (places,) = nest.finish([nest.b.resize(nest.counter(last), i32)]).results

    def is_greater(b: Builder, first: Values, second: Values) -> SSAValue:
        x, y = first[0], second[0]
        if not is_float(x.type):
            return b.compare("sgt", x, y)
        return b.arith("andi", b.compare("ugt", x, y), b.compare("ord", y, y))  # NaN is greatest.

    ordered = _sorted(b, [source, places], last, is_greater)
    return [sliced(b, x, [[0] * len(sizes), sizes], sizes) for x in ordered]


LOWERINGS: dict[str, Lowering] = {
    "stablehlo.gather": _gather,
    "stablehlo.scatter": _scatter,
    "stablehlo.sort": _sort,
    "chlo.top_k": _top_k,
}
