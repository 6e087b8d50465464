"""Gives the derivative by the end of a range to the last step of a loop that covers it exactly.

    while (t < T) { h = fmin(dt, T - t); y = step(y, h); t += h; }

If `T` is a multiple of `dt`, the minimum has a tie in the last trip. The loop ends there, as it
would for a slightly smaller `T`, so the minimum must have the derivative of `T - t`.

    while (t + dt <= T) { y = step(y, dt); t += dt; }
    if (t < T) y = step(y, T - t);

This loop goes on as it would for a slightly larger `T`, so the test after it is marked as contrary,
as those in `kinks` are. Both forms are found by writing comparisons as signed sums.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial, reduce

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.reductions import MAXIMA, MINIMA
from xad.dialects.build import Builder
from xad.dialects.floats import format_of
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import constant_of, producer
from xad.dialects.ops import CmpFOp, LoadOp, LoopOp, SelectOp, StoreOp, WhileOp, defining_op
from xad.dialects.types import is_float
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.loops import body, enclosing_loop, is_inside, iter_args
from xad.ir.signed_sums import SignedSum, as_sum, excess_of, holds_at_tie
from xad.ir.walk import operations
from xad.rules.surrogates import give_model
from xad.transforms.shortcuts.equalities import (
    LARGEST_TOLERANCE,
    maths_name,
    parts_of,
    rounded_down,
)

_Steps = Iterator[tuple[SSAValue, tuple[SSAValue, float]]]
"""Some steps, each with its clipped choice, and the tolerance of the test that ends its loop."""
_ROUNDING_ULPS = 4


def _choices(step: SSAValue) -> list[SSAValue]:
    """Returns the two values between which a minimum, a maximum or an ordering chooses."""
    if select := defining_op(step, SelectOp):
        test = defining_op(select.condition, CmpFOp)
        return [select.true_value, select.false_value] if test and excess_of(test) else []
    op = producer(step, *MINIMA, *MAXIMA)
    return list(op.operands) if op else []


def _place_of(value: SSAValue) -> Hashable:
    """Returns a key that all the loads of one variable share, also from the trip before."""
    loop = value.block.parent_op() if isinstance(value, BlockArgument) else None
    carried = iter_args(loop) if isinstance(loop, LoopOp) else ()
    latest = next((x.next for x in carried if x.current is value), value)
    for store in (use.operation for use in latest.uses if latest is not value):
        if isinstance(store, StoreOp):
            return tuple(store.operands[1:])
    load = defining_op(latest, LoadOp)
    return tuple(load.operands) if load else latest


def _variables(total: SignedSum, sign: int = 1) -> dict[Hashable, int]:
    """Returns the count of each variable that does not cancel in `sign` times a sum."""
    counts = Counter[Hashable]()
    for term, count in total.items():
        if constant_of(term) is None:
            counts[_place_of(term)] += sign * count
    return {place: count for place, count in counts.items() if count}


def _tolerance(excess: SignedSum, step: SSAValue, clipped: SSAValue) -> float | None:
    """Returns the tiny constant that a sum comes to if `step` is `clipped`, if it comes to one."""
    total = excess.copy()
    total.update(as_sum(clipped, total.pop(step)))
    if _variables(total):
        return None
    rest = abs(sum(count * (constant_of(x) or 0) for x, count in total.items()))
    return rest if rest <= LARGEST_TOLERANCE else None


def _tested_steps(test: CmpFOp) -> _Steps:
    """Yields each step that reaches the end if it is clipped."""
    excess = excess_of(test)
    for step, count in excess.items():
        is_summed = any(maths_name(use.operation) in ("addf", "subf") for use in step.uses)
        for choice in _choices(step) if count and is_summed else ():
            if (tolerance := _tolerance(excess, step, choice)) is not None:
                yield step, (choice, tolerance)


def _stored_steps(test: CmpFOp, loop: Operation) -> _Steps:
    """Yields the steps of a loop whose position is in memory, where a callee may advance it."""
    excess = excess_of(test)
    if any(defining_op(x, LoadOp) and is_inside(x, loop) for x in excess):
        distances = _variables(excess), _variables(excess, -1)
        for step in (x for op in body(loop).ops for x in op.results):
            for choice in _choices(step):
                if len(distances[0]) > 1 and _variables(as_sum(choice)) in distances:
                    yield step, (choice, 0)


def _counted_steps(ceiling: Operation) -> _Steps:
    """Yields each step `fmin(dt, T - i * dt)` in a loop, if the op is `ceil(T / dt)`."""

    def sums(value: SSAValue) -> Iterator[SSAValue]:
        for use in value.uses:
            name = maths_name(use.operation)
            if name in ("addf", "subf") or (name == "fmuladd" and use.index == 2):
                yield use.operation.results[0]

    quotient = producer(ceiling.operands[0], "arith.divf", "arith.mulf")
    ends = [x for x, count in as_sum(quotient.operands[0]).items() if count > 0] if quotient else []
    for rest in reachable((x for x in ends if constant_of(x) is None), sums):
        for user in (use.operation for use in rest.uses if enclosing_loop(use.operation)):
            yield from ((step, (rest, 0)) for step in user.results if rest in _choices(step))


def _prefer_clipped(step: SSAValue, clipped: SSAValue, tolerance: float, b: Builder) -> SSAValue:
    """Writes a step that takes its clipped choice, if the two differ only by rounding."""
    sizes = (b.value("math.absf", [x]) for x in as_sum(clipped))
    ulps = b.constant(_ROUNDING_ULPS * 2.0 ** -format_of(step.type).fraction, step.type)
    slack = b.arith("mulf", reduce(partial(b.arith, "addf"), sizes), ulps)
    # The comparison is strict, for the sake of an infinite end, so the slack must not be zero.
    least = 2.0 ** max(1 - format_of(step.type).bias, -1022)
    slack = b.arith("addf", slack, b.constant(max(tolerance, least), step.type))
    whole = next((x for x in _choices(step) if x is not clipped), clipped)
    is_last = b.compare("olt", b.value("math.absf", [b.arith("subf", step, clipped)]), slack)
    return b.select(is_last, clipped, whole)


def _dividends(multiple: SSAValue) -> list[SSAValue]:
    """Returns each `T` such that a value is `floor(T)` or `floor(T / h) * h`."""
    product = producer(multiple, "arith.mulf")
    numbers = list(filter(None, map(rounded_down, product.operands if product else [multiple])))
    ratios = filter(None, (producer(x, "arith.divf", "arith.mulf") for x in numbers))
    return [ratio.operands[0] for ratio in ratios] if product else numbers


def _tests_remainder(test: CmpFOp) -> bool:
    """Returns whether a test asks if anything is left after a number of whole steps."""
    excess = excess_of(test)
    for term, count in excess.items():
        if any(excess[x] * count < 0 for x in _dividends(term)):
            return (count > 0) == holds_at_tie(test)
        for final in reachable([term], arms):
            loop = defining_op(final, WhileOp)
            if loop and (growth := _growth_of_exit_test(loop, final)):
                return growth * count < 0 if holds_at_tie(test) else growth * count > 0
    return False


def _growth_of_exit_test(loop: WhileOp, final: SSAValue) -> int:
    """Returns the sign with which a result counts in a test that lets its loop go on at a tie."""
    # LLVM may carry the position that is one step ahead, and hand out the one before.
    (last,) = (x.next for x in iter_args(loop) if x.final is final)
    positions = [x for x in as_sum(last) if x.owner is body(loop)]
    condition = loop.condition_op.condition
    is_negated = producer(condition, "arith.xori") is not None
    for test in filter(None, (defining_op(x, CmpFOp) for x in parts_of(condition))):
        goes_on_at_tie = holds_at_tie(test) != is_negated
        if goes_on_at_tie and (count := sum(excess_of(test)[x] for x in positions)):
            return -count if is_negated else count
    return 0


def align_last_steps(function: Operation) -> None:
    """Rewrites the clipped steps of a function, and marks its tests of a remainder."""
    steps: dict[SSAValue, tuple[SSAValue, float]] = {}
    for op in operations(entry(function)):
        if isinstance(op, CmpFOp):
            if isinstance(loop := enclosing_loop(op), WhileOp):
                if op.result in parts_of(loop.condition_op.condition):
                    steps.update(_stored_steps(op, loop))
                steps.update(_tested_steps(op))
            if _tests_remainder(op):
                op.attributes[Mark.CONTRARY] = UnitAttr()
        elif maths_name(op) == "ceil":
            steps.update(_counted_steps(op))
    for step, (clipped, tolerance) in steps.items():
        if isinstance(step, OpResult) and is_float(step.type):
            give_model(step, partial(_prefer_clipped, step, clipped, tolerance))
