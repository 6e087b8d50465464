"""Converts between wide values and the operands and results of a request.

A request spells N values in one of two ways: one by one, or stacked along a leading dimension.
Stacked pointers are a stride and the first lane's pointer.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from xdsl.ir import Attribute, SSAValue

from xad.dialects.ad.requests import LaneLayout, NamedType
from xad.dialects.build import Builder, Values
from xad.dialects.types import INDEX, POINTER, is_memref
from xad.ir.arrays import dimensions
from xad.ir.descriptors import bytes_of, to_storable
from xad.ir.lanes import Lanes, VectorShape, WideValue


def group(values: Values, described: Iterable[NamedType], width: int) -> list[Values]:
    """Splits a request's values into the run that stands for each item."""
    rest = iter(values)
    return [list(islice(rest, len(item.spelled(width)))) for item in described]


def shape_of(item: NamedType, keeps_memrefs: bool) -> VectorShape:
    """Returns the shape in which vectorised code takes an operand."""
    if item.layout is LaneLayout.SHARED:
        return VectorShape.UNIFORM
    is_memory = item.type == POINTER or (is_memref(item.type) and not keeps_memrefs)
    if item.layout is LaneLayout.STACKED and is_memory:
        return VectorShape.STRIDED
    return VectorShape.VARYING


def row(b: Builder, memref: SSAValue, index: SSAValue, type: Attribute) -> SSAValue:
    """Returns one lane of stacked memrefs."""
    return b.value("ad.row", (memref, b.resize(index, INDEX)), type)


def unstack(b: Builder, item: NamedType, given: Values, shape: VectorShape, width: int) -> Values:
    """Returns the parts of a strided or uniform operand, or else its N lanes."""
    if item.layout is not LaneLayout.STACKED:
        return given
    if item.type == POINTER:
        return [given[1], to_storable(b, given[0])]
    if shape is VectorShape.STRIDED:
        first = row(b, given[0], b.constant(0), item.type)
        sizes = [to_storable(b, size) for size in dimensions(b, first)]
        return [first, bytes_of(b, item.type, sizes)]
    return [row(b, given[0], b.constant(n), item.type) for n in range(width)]


def unstacked_types(item: NamedType, shape: VectorShape, lanes: Lanes) -> Sequence[Attribute]:
    """Returns the types of what `unstack` gives."""
    if shape is VectorShape.VARYING:
        return [item.type] * lanes.width
    return lanes.part_types(item.type, shape)


def to_wide(
    b: Builder, item: NamedType, shape: VectorShape, lanes: Lanes, rest: Iterator[SSAValue]
) -> WideValue:
    """Makes a wide value of what `unstack` gave, taking that from `rest`."""
    values = list(islice(rest, len(unstacked_types(item, shape, lanes))))
    if shape is VectorShape.VARYING:
        return lanes.gather(b, values)
    return WideValue(item.type, shape, values)


def from_wide(b: Builder, item: NamedType, wide: WideValue, lanes: Lanes) -> Values:
    """Returns a result's lanes one by one, or just one if they share it."""
    count = 1 if item.layout is LaneLayout.SHARED else lanes.width
    return [lanes.lane(b, wide, b.constant(n)) for n in range(count)]
