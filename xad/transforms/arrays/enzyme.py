"""Raises Enzyme-MLIR's requests to the `ad` dialect."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, cast

from xdsl.ir import Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

from xad.dialects.ad.requests import (
    WIDEST,
    Activity,
    AutodiffOp,
    BatchOp,
    FwddiffOp,
    LaneLayout,
    NamedType,
    verify_types,
)
from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.functions import is_function, referenced, signature
from xad.dialects.locations import error_at
from xad.dialects.op_info import integer_property
from xad.dialects.table.ops import require
from xad.dialects.table.signature import integers
from xad.dialects.types import is_pointer
from xad.ir.symbols import Symbols
from xad.transforms.arrays.batches import call_over, with_leading
from xad.transforms.arrays.tensors import row, stack


def raise_enzyme_op(op: Operation, symbols: Symbols) -> None:
    """Replaces an `enzyme.autodiff`, `enzyme.fwddiff` or `enzyme.batch` by `ad` ops or calls."""
    name = referenced(op, "fn") or ""
    try:
        require(name in symbols and is_function(symbols[name]), f"@{name} is not a function")
        lower = _batch if op.name == "enzyme.batch" else _derivative
        replace(op, lower(op, Builder.at(op), name, symbols[name]))
    except VerifyException as error:
        remedy = f"correct the operands, types or attributes of this '{op.name}'"
        raise error_at(op, f"invalid '{op.name}': {error}", remedy) from None


def _derivative(op: Operation, b: Builder, name: str, function: Operation) -> Values:
    """Builds the request for a derivative, and returns its results in Enzyme's form.

    With a width, Enzyme gives a leading dimension to each shadow, seed and derivative. `ad` can
    stack only shadows, so the others are split into lanes and stacked again.
    """
    width = integer_property(op, "width") if "width" in op.properties else 1
    kind = AutodiffOp if op.name == "enzyme.autodiff" else FwddiffOp

    def words(key: str) -> list[Activity]:
        plain = (each.data.removeprefix("enzyme_") for each in cast(Any, op.properties[key]))
        suffix = "v" if width > 1 else ""
        return [Activity(word + suffix if word.startswith("dup") else word) for word in plain]

    def is_split(item: NamedType) -> bool:
        return item.layout is LaneLayout.APART and width > 1

    def spelled(items: Iterable[NamedType]) -> list[Any]:
        stacked = (x._replace(layout=LaneLayout.STACKED) if is_split(x) else x for x in items)
        return [each for item in stacked for each in item.spelled(width)]

    activities = words("activity"), words("ret_activity")
    # A request with no operands is enough to check the activities and to list the expected types.
    model = kind(name, (), *activities, (), width)
    b.insert(model)
    model.verify_activities()
    erase(model)
    inputs, outputs = list(model.lane_operands(function)), list(model.lane_results(function))
    types = [type for _, type in model.expected_results(function)]
    verify_types("operand", op.operand_types, spelled(inputs))
    verify_types("result", op.result_types, spelled(outputs))
    given = iter(op.operands)
    operands: list[SSAValue] = []
    for item in inputs:
        values = list(islice(given, len(spelled([item]))))
        operands += (
            [row(b, values[0], n, item.type) for n in range(width)] if is_split(item) else values
        )
    request = b.insert(kind(name, operands, *activities, types, width))
    request.location = op.location
    made = iter(request.results)
    return [stack(b, list(islice(made, width))) if is_split(x) else next(made) for x in outputs]


def _batch(op: Operation, b: Builder, name: str, function: Operation) -> Values:
    """Builds an `enzyme.batch`. An operand without the batch's dimensions is shared."""
    sizes = integers(op.properties["batch_shape"])
    inputs, outputs = signature(function)
    require(all(size > 0 for size in sizes), "the sizes of a batch must be positive")
    require(not any(map(is_pointer, outputs)), "memory cannot be returned with a leading dimension")
    require(len(inputs) == len(op.operands), f"expected {len(inputs)} operands")
    is_shared = [x == y for x, y in zip(op.operand_types, inputs, strict=True)]
    expected = [
        (f"argument {n}", type if shared else with_leading(sizes, type))
        for n, (type, shared) in enumerate(zip(inputs, is_shared, strict=True), 1)
    ]
    verify_types("operand", op.operand_types, expected)
    expected = [(f"result {n}", with_leading(sizes, type)) for n, type in enumerate(outputs, 1)]
    verify_types("result", op.result_types, expected)
    if len(sizes) != 1 or sizes[0] > WIDEST:
        return call_over(b, function, op.operands, sizes)
    words = [Activity.SCALAR if shared else Activity.BUFFER for shared in is_shared]
    results = [Activity.BUFFER] * len(outputs)
    request = b.insert(BatchOp(name, op.operands, words, results, op.result_types, sizes[0]))
    request.location = op.location
    request.verify_()
    return request.results
