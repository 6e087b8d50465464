"""Lowers StableHLO's products, convolutions and reductions to `linalg.generic`."""

import re
from collections.abc import Sequence

from xdsl.dialects.builtin import TensorType
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from xad.analysis.reductions import additions
from xad.dialects.affine_maps import projection
from xad.dialects.build import Builder, Values
from xad.dialects.flags import allow
from xad.dialects.linalg.named import convert
from xad.dialects.op_info import integer_property
from xad.dialects.types import element, is_float, rank_of, shape
from xad.ir.arrays import as_index, empty, slicing
from xad.ir.generics import Generic, GenericBuilder, Operand, whole
from xad.transforms.arrays.rewriting import Lowering
from xad.transforms.stablehlo.scalars import (
    apply_region,
    attribute,
    field,
    number_in,
    numbers,
    spread,
)
from xad.transforms.stablehlo.shapes import blank, dim, padded, reshaped, reversed_along, sliced


def _contract(b: Builder, factors: Sequence[Operand], out: AffineMap, type: Attribute) -> SSAValue:
    """Builds a tensor of `type` that holds sums of the products of two operands."""
    scalar = element(type)
    nest = GenericBuilder(b, Operand(spread(b, b.zero(scalar), type), out))
    # Each factor is an input of its own, even if the two are equal.
    left, right = (
        convert(nest.b, nest.read_later(n, factor.scalar, lambda factor=factor: factor), scalar)
        for n, factor in enumerate(factors)
    )
    kind = "f" if is_float(scalar) else "i"
    total = nest.b.arith(f"add{kind}", nest.olds[0], nest.b.arith(f"mul{kind}", left, right))
    return nest.finish([total]).results[0]


def _dot_general(op: Operation, b: Builder) -> Values:
    """Builds a product whose loops are the result's axes, and then the contracted ones."""
    type = op.results[0].type
    free = rank_of(type)
    factors: list[Operand] = []
    following = len(field(op, "dot_dimension_numbers", "lhs_batching_dimensions"))
    for side, operand in zip(("lhs", "rhs"), op.operands, strict=True):
        batch = field(op, "dot_dimension_numbers", f"{side}_batching_dimensions")
        summed = field(op, "dot_dimension_numbers", f"{side}_contracting_dimensions")
        own = [axis for axis in range(rank_of(operand.type)) if axis not in (*batch, *summed)]
        loops = {axis: loop for loop, axis in enumerate(batch)}
        loops |= {axis: loop for loop, axis in enumerate(own, following)}
        loops |= {axis: loop for loop, axis in enumerate(summed, free)}
        following += len(own)
        factors.append(
            Operand(operand, projection(free + len(summed), map(loops.__getitem__, sorted(loops))))
        )
    if following != free:
        raise ValueError(f"its result should have {following} dimensions")
    return [_contract(b, factors, projection(factors[0].map.num_dims, range(free)), type)]


def _edges(op: Operation, count: int) -> list[tuple[int, int]]:
    pads = numbers(op, "padding", [0] * 2 * count)
    return list(zip(pads[::2], pads[1::2], strict=True))


def _convolution(op: Operation, b: Builder) -> Values:
    """Builds a convolution of a padded image. Each layout has a letter or a digit for each axis."""
    image, kernel = op.operands
    type = op.results[0].type
    listed = re.findall(r"\[([^]]*)\]", attribute(op, "dimension_numbers").data)
    of_image, of_kernel, of_result = (re.findall(r"\w+", each) for each in listed)
    space = [str(n) for n in range(len(of_image) - 2)]

    def along_space(name: str, default: int) -> dict[str, int]:
        return dict(zip(space, numbers(op, name, [default] * len(space)), strict=True))

    edges = dict(zip(space, _edges(op, len(space)), strict=True))
    steps = [along_space("lhs_dilation", 1).get(axis, 1) for axis in of_image]
    zero = b.zero(element(image.type))
    image = padded(b, image, zero, [edges.get(axis, (0, 0)) for axis in of_image], steps)
    is_reversed = along_space("window_reversal", 0)
    kernel = reversed_along(b, kernel, [n for n, x in enumerate(of_kernel) if is_reversed.get(x)])

    # The loops are named as the result's axes, with "i" and the window's after them.
    of_image = ["i" if axis == "f" else axis for axis in of_image]
    of_kernel = [f"w{axis}" if axis in space else axis.replace("o", "f") for axis in of_kernel]
    sizes = list(shape(type))
    features, batches = (integer_property(op, f"{x}_group_count") for x in ("feature", "batch"))
    if (groups := max(features, batches)) > 1:
        split = "i" if features > 1 else "b"
        image = reshaped(b, image, _in_groups(list(shape(image.type)), of_image, split, groups))
        kernel = reshaped(b, kernel, _in_groups(list(shape(kernel.type)), of_kernel, "f", groups))
        sizes = _in_groups(sizes, of_result, "f", groups)
    loops = {name: dim(n) for n, name in enumerate(dict.fromkeys([*of_result, *of_kernel]))}
    strides, dilations = along_space("window_strides", 1), along_space("rhs_dilation", 1)
    sliding = loops | {x: loops[x] * strides[x] + loops[f"w{x}"] * dilations[x] for x in space}

    def indexing(layout: Sequence[str], indices: dict[str, AffineExpr]) -> AffineMap:
        return AffineMap(len(loops), 0, tuple(indices[axis] for axis in layout))

    factors = (
        Operand(image, indexing(of_image, sliding)),
        Operand(kernel, indexing(of_kernel, loops)),
    )
    result = _contract(b, factors, indexing(of_result, loops), TensorType(element(type), sizes))
    return [reshaped(b, result, shape(type))]


def _in_groups(sizes: list[int], layout: list[str], axis: str, groups: int) -> list[int]:
    """Splits an axis of `layout` in place, by putting "g" before it, and returns the new sizes."""
    place = layout.index(axis)
    layout.insert(place, "g")
    return [*sizes[:place], groups, sizes[place] // groups, *sizes[place + 1 :]]


def _fold(
    op: Operation,
    b: Builder,
    inputs: Sequence[Operand],
    out: AffineMap,
    spare: Sequence[Operand] = (),
) -> Values:
    """Builds the reduction of `inputs` by the op's region, from the op's initial values."""
    starts = zip(op.operands[len(inputs) :], op.result_types, strict=True)
    nest = GenericBuilder(
        b, *(Operand(spread(b, number_in(b, x), type), out) for x, type in starts)
    )
    elements = [*nest.olds, *map(nest.read, inputs)]
    new = nest.finish(apply_region(op.regions[0], nest.b, elements, b), lambda: [*inputs, *spare])
    for addition in additions(Generic(new)):  # StableHLO leaves the order of a reduction open.
        allow(addition, "reassoc")
    return new.results


def _reduce(op: Operation, b: Builder) -> Values:
    inputs = op.operands[: len(op.results)]
    rank, axes = rank_of(inputs[0].type), numbers(op, "dimensions")
    kept = projection(rank, (axis for axis in range(rank) if axis not in axes))
    return _fold(op, b, [whole(x) for x in inputs], kept)


def _scan(op: Operation, outer: Builder, axis: int, is_reversed: bool) -> Values:
    """Builds a loop for a window that covers all earlier elements, as that of `cumsum` does."""
    source, start = op.operands
    sizes = shape(source.type)
    across = [size for n, size in enumerate(sizes) if n != axis]

    def step(b: Builder, index: SSAValue, total: SSAValue, totals: SSAValue) -> Values:
        if is_reversed:
            index = b.arith("subi", as_index(b, sizes[axis] - 1), index)
        window = [
            [index if n == axis else 0 for n in range(len(sizes))],
            [1 if n == axis else size for n, size in enumerate(sizes)],
        ]
        nest = GenericBuilder(b, whole(total))
        elements = [*nest.olds, nest.read(whole(sliced(b, source, window, across)))]
        (total,) = nest.finish(apply_region(op.regions[0], nest.b, elements, outer)).results
        return total, slicing(b, "tensor.insert_slice", [total, totals], window, totals.type)

    first = spread(outer, number_in(outer, start), TensorType(element(source.type), across))
    return outer.loop(as_index(outer, sizes[axis]), step, [first, blank(outer, source.type)])[1:]


def _reduce_window(op: Operation, b: Builder) -> Values:
    """Builds a reduction whose loops are the result's axes, and then those of the window."""
    count, rank = len(op.results), rank_of(op.results[0].type)
    lengths = numbers(op, "window_dimensions")
    strides, steps, dilations = (
        numbers(op, name, [1] * rank)
        for name in ("window_strides", "base_dilations", "window_dilations")
    )
    wide = [axis for axis in range(rank) if lengths[axis] > 1]
    if count == len(wide) == 1 and {*strides, *steps, *dilations} == {1}:
        (axis,) = wide
        reach = shape(op.operands[0].type)[axis] - 1
        for edge, is_reversed in (((reach, 0), False), ((0, reach), True)):
            edges = [edge if n == axis else (0, 0) for n in range(rank)]
            if lengths[axis] == reach + 1 and _edges(op, rank) == edges:
                return _scan(op, b, axis, is_reversed)
    loops = rank + len(wide)
    at = [dim(axis) if strides[axis] == 1 else dim(axis) * strides[axis] for axis in range(rank)]
    for loop, axis in enumerate(wide, rank):
        at[axis] += dim(loop) * dilations[axis]
    inputs = [
        Operand(
            padded(b, x, number_in(b, start), _edges(op, rank), steps),
            AffineMap(loops, 0, tuple(at)),
        )
        for x, start in zip(op.operands[:count], op.operands[count:], strict=True)
    ]
    window = empty(b, inputs[0].scalar, [lengths[axis] for axis in wide])
    sizing = Operand(window, projection(loops, range(rank, loops)))
    return _fold(op, b, inputs, projection(loops, range(rank)), [sizing])


LOWERINGS: dict[str, Lowering] = {
    "stablehlo.dot_general": _dot_general,
    "stablehlo.convolution": _convolution,
    "stablehlo.reduce": _reduce,
    "stablehlo.reduce_window": _reduce_window,
}
