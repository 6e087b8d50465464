"""Lowers a batch or a wide request on tensors to one call for each lane."""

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
    """Returns the type of an array of values of `type`, with the leading dimensions `sizes`."""
    if not (sizes and is_array(type)):
        return TensorType(type, sizes) if sizes else type
    return (MemRefType if is_memref(type) else TensorType)(contents(type), [*sizes, *shape(type)])


def _row(b: Builder, rows: SSAValue, index: Size, type: Attribute) -> SSAValue:
    if is_memref(type):
        return lane_abi.row(b, rows, as_index(b, index), type)
    return row(b, rows, index, type)


def call_over(b: Builder, function: Operation, operands: Values, sizes: Sequence[int]) -> Values:
    """Builds loops that call `function` at each index of the leading dimensions `sizes`.

    An operand that lacks those dimensions is shared by all the calls.
    """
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
        """Returns `rows`, allocated in the first iteration if only a call shows its size."""
        if min(shape(rows.type)) >= 0:
            return rows
        is_first = b.compare("eq", index, 0)
        (allocated,) = b.branch(
            is_first, lambda b: [room_for_rows(b, sizes[0], value)], lambda _: [rows]
        )
        return allocated

    blanks = [allocate(b, type, [0] * rank_of(type)) for type in types]
    return b.loop(b.constant(sizes[0], INDEX), visit, blanks)


def call_in_order(request: RequestOp, callee: Operation, function: Operation, b: Builder) -> Values:
    """Builds a call of `function` for each lane of a request on `callee`, and returns its results.

    They are a loop if every value is shared or stacked in one array, and are unrolled otherwise.
    """
    inputs, outputs = list(request.lane_operands(callee)), list(request.lane_results(callee))
    width = request.lane_count
    groups = lane_abi.group(request.operands, inputs, width)
    if all(
        x.layout is not LaneLayout.APART and len(x.spelled(1)) == 1 for x in (*inputs, *outputs)
    ):
        stacks = call_over(b, function, request.operands, [width])
        return [
            row(b, rows, 0, item.type) if item.layout is LaneLayout.SHARED else rows
            for rows, item in zip(stacks, outputs, strict=True)
        ]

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

    calls = [b.call(function, arguments(lane)) for lane in range(width)]
    results: list[SSAValue] = []
    for index, output in enumerate(outputs):
        lanes = [call.results[index] for call in calls]
        if output.layout is LaneLayout.STACKED:
            results.append(stack(b, lanes))
        else:
            results += lanes[:1] if output.layout is LaneLayout.SHARED else lanes
    return results
