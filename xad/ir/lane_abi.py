"""The two ways in which a request spells N values: one by one, or along a leading dimension."""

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
    """The values that stand for each one of width 1."""
    rest = iter(values)
    return [list(islice(rest, len(item.spelled(width)))) for item in described]


def form_of(item: NamedType, keeps_memrefs: bool) -> VectorShape:
    if item.layout is LaneLayout.SHARED:
        return VectorShape.UNIFORM
    is_memory = item.type == POINTER or (is_memref(item.type) and not keeps_memrefs)
    return (
        VectorShape.STRIDED
        if item.layout is LaneLayout.STACKED and is_memory
        else VectorShape.VARYING
    )


def row(b: Builder, memref: SSAValue, index: SSAValue, type: Attribute) -> SSAValue:
    return b.value("ad.row", (memref, b.resize(index, INDEX)), type)


def unstack(b: Builder, item: NamedType, given: Values, form: VectorShape, width: int) -> Values:
    """The parts of a strided or uniform value, or else its N lanes."""
    if item.layout is not LaneLayout.STACKED:
        return given
    if item.type == POINTER:
        return [given[1], to_storable(b, given[0])]
    if form is VectorShape.STRIDED:
        first = row(b, given[0], b.constant(0), item.type)
        sizes = [to_storable(b, size) for size in dimensions(b, first)]
        return [first, bytes_of(b, item.type, sizes)]
    return [row(b, given[0], b.constant(n), item.type) for n in range(width)]


def unstacked_types(item: NamedType, form: VectorShape, lanes: Lanes) -> Sequence[Attribute]:
    return (
        [item.type] * lanes.width
        if form is VectorShape.VARYING
        else lanes.part_types(item.type, form)
    )


def to_wide(
    b: Builder, item: NamedType, form: VectorShape, lanes: Lanes, rest: Iterator[SSAValue]
) -> WideValue:
    """Takes up what `unstack` gave."""
    values = list(islice(rest, len(unstacked_types(item, form, lanes))))
    return (
        lanes.gather(b, values)
        if form is VectorShape.VARYING
        else WideValue(item.type, form, values)
    )


def from_wide(b: Builder, item: NamedType, wide: WideValue, lanes: Lanes) -> Values:
    count = 1 if item.layout is LaneLayout.SHARED else lanes.width
    return [lanes.lane(b, wide, b.constant(n)) for n in range(count)]
