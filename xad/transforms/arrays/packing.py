"""Lowers `linalg.pack` and `linalg.unpack` to a pad or a slice, a reshape and a transpose.

Packing a `4x6` matrix into tiles of `2x3` reshapes it as `2x2x2x3`, in which each tiled axis is
followed by the axis within its tiles, and then moves those inner axes to the end.
"""

from xdsl.dialects.builtin import ArrayAttr, TensorType, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.affine_maps import projection
from xad.dialects.build import Builder, Values, array, integer
from xad.dialects.table.signature import integers
from xad.dialects.types import element, rank_of
from xad.ir.arrays import Size, cast_to, dynamic, empty, multiply, sizes_of, slicing, static
from xad.ir.generics import Operand, filled, whole, write
from xad.transforms.arrays.rewriting import Lowering


class _Tiling:
    """The correspondence between the axes of a plain tensor and those of its packed form."""

    def __init__(self, op: Operation, b: Builder, plain: SSAValue, packed: SSAValue) -> None:
        rank = rank_of(plain.type)
        tiled = list(integers(op.properties["inner_dims_pos"]))
        outer = list(integers(op.properties.get("outer_dims_perm"))) or list(range(rank))
        self.groups = [
            [outer.index(axis), *([rank + tiled.index(axis)] if axis in tiled else [])]
            for axis in range(rank)
        ]
        """For each plain axis, the packed axes that it is made of."""
        self.order = [axis for group in self.groups for axis in group]
        sizes = sizes_of(b, packed)
        self.split_sizes = [sizes[axis] for axis in self.order]
        self.padded_sizes: list[Size] = [
            multiply(b, sizes[first], sizes[rest[0]]) if rest else sizes[first]
            for first, *rest in self.groups
        ]

    def reassociation(self) -> Attribute:
        places = ([integer(self.order.index(axis)) for axis in group] for group in self.groups)
        return ArrayAttr(map(ArrayAttr, places))


def _pack(op: Operation, b: Builder) -> Values:
    source, target, *rest = op.operands
    tiling, scalar = _Tiling(op, b, source, target), element(source.type)
    type = TensorType(scalar, static(tiling.padded_sizes))
    if integers(op.properties["operandSegmentSizes"])[2]:
        padding = filled(b, rest[0], type, tiling.padded_sizes)
        window = [[0] * rank_of(type), sizes_of(b, source)]
        source = slicing(b, "tensor.insert_slice", [source, padding], window, type)
    split = b.value(
        "tensor.expand_shape",
        [cast_to(b, source, type), *dynamic(tiling.split_sizes)],
        TensorType(scalar, static(tiling.split_sizes)),
        reassociation=tiling.reassociation(),
        static_output_shape=array(i64, *static(tiling.split_sizes)),
    )
    moved = Operand(split, projection(len(tiling.order), tiling.order))
    return write(b, [moved], whole(target), lambda _, x, __: x).results


def _unpack(op: Operation, b: Builder) -> Values:
    source, target = op.operands[:2]
    tiling, scalar = _Tiling(op, b, target, source), element(source.type)
    out = Operand(empty(b, scalar, tiling.split_sizes), projection(len(tiling.order), tiling.order))
    split = write(b, [whole(source)], out, lambda _, x, __: x).results
    type = TensorType(scalar, static(tiling.padded_sizes))
    padded = b.value("tensor.collapse_shape", split, type, reassociation=tiling.reassociation())
    window = [[0] * rank_of(type), sizes_of(b, target)]
    return [slicing(b, "tensor.extract_slice", [padded], window, target.type)]


LOWERINGS: dict[str, Lowering] = {"linalg.pack": _pack, "linalg.unpack": _unpack}
