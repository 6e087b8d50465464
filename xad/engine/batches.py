"""The two ways to answer `ad.batch`: a loop over the lanes, which is always right, and vector
code."""

from collections.abc import Callable, Iterator
from functools import cache

from xdsl.ir import Operation, SSAValue

from xad.dialects.ad.requests import BatchOp, LaneLayout, NamedType, RequestOp
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name, enclosing_function, entry
from xad.dialects.marks import Mark
from xad.dialects.ops import CallOp
from xad.dialects.types import is_memref
from xad.engine.batch.exactness import relaxable_maths
from xad.engine.batch.independence import require_independence
from xad.engine.batch.shape_analysis import Unvectorisable, VectorisationUnit
from xad.engine.batch.wrappers import Entry, WideSignature, vectorise
from xad.engine.preparation import working_copy
from xad.errors import XadError
from xad.graphs import reachable
from xad.ir import lane_abi
from xad.ir.lanes import Lanes, WideValue, uniform
from xad.ir.registrations import has_own_derivative
from xad.ir.symbols import Symbols
from xad.ir.walk import operations
from xad.rules.sweeps import Rule


def wide_signature(request: RequestOp, symbols: Symbols) -> WideSignature:
    """Returns how a request spells its function's parameters and results at its width."""
    function = symbols[request.function_name]
    return WideSignature(
        list(request.lane_operands(function)), list(request.lane_results(function))
    )


def _is_rows(item: NamedType) -> bool:
    """Returns whether the lanes are the rows of one memref."""
    return item.layout is LaneLayout.STACKED and is_memref(item.type)


def loop_over_lanes(request: BatchOp, b: Builder, symbols: Symbols) -> Values:
    """Writes a loop that calls the function once for each lane, and returns the results."""
    sides = wide_signature(request, symbols)
    width = request.lane_count
    lanes = Lanes(width, entry(enclosing_function(request)), keeps_memrefs=True)
    groups = lane_abi.group(request.operands, sides.inputs, width)
    inputs: list[WideValue] = []
    for item, given in zip(sides.inputs, groups, strict=True):
        if _is_rows(item):
            inputs.append(uniform(given[0]))
        else:
            shape = lane_abi.shape_of(item, keeps_memrefs=True)
            values = iter(lane_abi.unstack(b, item, given, shape, width))
            inputs.append(lane_abi.to_wide(b, item, shape, lanes, values))

    def call(b: Builder, index: SSAValue, given: Values) -> Values:
        arguments = [
            lane_abi.row(b, x, index, item.type) if _is_rows(item) else x
            for item, x in zip(sides.inputs, given, strict=True)
        ]
        return b.call(symbols[request.function_name], arguments).results

    results = lanes.each(b, None, inputs, [item.type for item in sides.outputs], call)
    pairs = zip(sides.outputs, results, strict=True)
    return [x for pair in pairs for x in lane_abi.from_wide(b, *pair, lanes)]


def vectorised(
    request: BatchOp,
    symbols: Symbols,
    lower: Callable[[RequestOp, Builder], Values],
    rule: Callable[[Operation], Rule],
    new_tape_id: Callable[[], int],
    relaxes_maths: bool,
) -> Entry | None:
    """Returns a function that runs all lanes at once, or None if they must run in order."""
    functions: dict[str, Operation] = {}

    def callees(name: str) -> Iterator[str]:
        function = symbols.get(name)
        # A call to a function with a custom rule must stay in sight of a later request.
        if not function or any(has_own_derivative(function, mode) for mode in (False, True)):
            return
        if Mark.DERIVATIVE_ID not in function.attributes:
            function = working_copy(function, symbols, lower, is_reverse=False)
        functions[name] = function
        yield from (
            callee_name(op) or "" for op in operations(entry(function)) if isinstance(op, CallOp)
        )

    try:
        reachable([request.function_name], callees)
        if (root := functions.get(request.function_name)) is None:
            return None
        unit = VectorisationUnit(symbols, request.lane_count, functions, rule)
        unit.relaxed = relaxable_maths(unit) if relaxes_maths else ()
        return vectorise(
            unit,
            {root: wide_signature(request, symbols)},
            lambda vectoriser: require_independence(vectoriser.layout),
            cache(lambda _: new_tape_id()),
        )[root]
    except (Unvectorisable, XadError):  # What cannot be differentiated can still be called.
        return None
