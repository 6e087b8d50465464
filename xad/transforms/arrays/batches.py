"""Batches of a function that takes or gives tensors, as calls in order."""

from collections.abc import Sequence

from xdsl.dialects.builtin import MemRefType, TensorType
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.requests import LaneLayout, RequestOp
from xad.dialects.build import Builder, Values
from xad.dialects.functions import signature
from xad.dialects.types import INDEX, POINTER, contents, is_array, is_memref, rank_of, shape
from xad.ir import lane_abi
from xad.ir.arrays import Size, allocate, as_index
from xad.transforms.arrays.tensors import room_for_rows, row, stack, with_row


def with_leading(sizes: Sequence[int], type: Attribute) -> Attribute:
    """The type of so many values of `type`."""
    if not (sizes and is_array(type)):
        return TensorType(type, sizes) if sizes else type
    return (MemRefType if is_memref(type) else TensorType)(contents(type), [*sizes, *shape(type)])


def _row(b: Builder, rows: SSAValue, index: Size, type: Attribute) -> SSAValue:
    if is_memref(type):
        return lane_abi.row(b, rows, as_index(b, index), type)
    return row(b, rows, index, type)


def call_over(b: Builder, function: Operation, operands: Values, sizes: Sequence[int]) -> Values:
    """Calls it at each index of the leading dimensions, which a shared operand lacks."""
    if not sizes:
        return b.call(function, operands).results
    inputs, outputs = signature(function)
    types = [with_leading(sizes, type) for type in outputs]

    def visit(b: Builder, index: SSAValue, *so_far: SSAValue) -> Values:
        given = [
            x if x.type == type else _row(b, x, index, with_leading(sizes[1:], type))
            for x, type in zip(operands, inputs, strict=True)
        ]
        results = zip(so_far, call_over(b, function, given, sizes[1:]), strict=True)
        return [with_row(b, sized(b, index, rows, x), index, x) for rows, x in results]

    def sized(b: Builder, index: SSAValue, rows: SSAValue, value: SSAValue) -> SSAValue:
        """The first call shows how large the results are."""
        if min(shape(rows.type)) >= 0:
            return rows
        is_first = b.compare("eq", index, 0)
        return b.branch(is_first, lambda b: [room_for_rows(b, sizes[0], value)], lambda _: [rows])[
            0
        ]

    blanks = [allocate(b, type, [0] * rank_of(type)) for type in types]
    return b.loop(b.constant(sizes[0], INDEX), visit, blanks)


def call_in_order(request: RequestOp, function: Operation, b: Builder) -> Values:
    inputs, outputs = list(request.lane_operands(function)), list(request.lane_results(function))
    width = request.lane_count
    groups = lane_abi.group(request.operands, inputs, width)
    if all(
        x.layout is not LaneLayout.APART and len(x.spelled(1)) == 1 for x in (*inputs, *outputs)
    ):
        return call_over(b, function, request.operands, [width])

    def arguments(lane: int) -> Values:
        found = list[SSAValue]()
        for item, given in zip(inputs, groups, strict=True):
            if item.layout is not LaneLayout.STACKED:
                found.append(given[lane % len(given)])
            elif item.type == POINTER:
                found.append(b.offset(given[1], b.arith("muli", given[0], lane)))
            else:
                found.append(_row(b, given[0], lane, item.type))
        return found

    lanes = zip(*(b.call(function, arguments(lane)).results for lane in range(width)), strict=True)
    pairs = zip(outputs, lanes, strict=True)
    return [
        x
        for o, each in pairs
        for x in ([stack(b, each)] if o.layout is LaneLayout.STACKED else each)
    ]
