"""Handles a short cut that is a selection between two floats, such as `x == 0 ? 0 : sin(x)`.

Both floats have been computed already, so they need no trial. They are compared on the spot, in
code without branches, and the selection gets the derivative of the general side if they agree.
"""

from functools import partial, reduce

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import SelectOp
from xad.rules.surrogates import surrogate
from xad.transforms.shortcuts.agreement import all_of, are_close, smoothness_tests
from xad.transforms.shortcuts.guard import Guard, formulas_of
from xad.transforms.shortcuts.limits import recompute


def _general_sides(select: SelectOp, guard: Guard) -> dict[bool, list[Operation]]:
    """Returns each outcome that may be a general path, with the ops that compute its value."""
    sides: dict[bool, list[Operation]] = {}
    for outcome, value in ((True, select.true_value), (False, select.false_value)):
        if guard.general_side(select.condition) in (outcome, None) and value in guard.dependent:
            steps = guard.steps_to(value)
            if not any(map(guard.is_singular, steps)):
                sides[outcome] = steps
    return sides


def expose_division(select: SelectOp, guard: Guard) -> bool:
    """Has a general side divide by the tested value itself, and returns whether it did not before.

    In `safe = x == 0 ? 1 : x; y = x == 0 ? 1 : sin(safe) / safe`, the first selection only keeps
    zero over zero out of the side that is not taken. It would hide the limit from a trial.
    """
    if (outcome := guard.general_side(select.condition)) is None:
        return False
    side = 1 if outcome else 2
    steps = guard.steps_to(select.operands[side])
    alike = (op for op in steps if isinstance(op, SelectOp) and op.condition is select.condition)
    known: dict[SSAValue, SSAValue] = {op.result: op.operands[side] for op in alike}
    formulas = formulas_of(known)
    divisors = (op.operands[1] for op in steps if canonical_name(op) == "arith.divf")
    if not any(x in known or x in formulas for x in divisors):
        return False
    select.operands[side] = recompute(Builder.at(select), select.operands[side], formulas, known)
    return True


def rewrite_selection(select: SelectOp, guard: Guard) -> bool:
    """Gives a selection the derivative of its general side, and returns whether it has one."""
    sides = _general_sides(select, guard)
    if not sides:
        return False

    condition, yes, no = select.condition, select.true_value, select.false_value
    b = Builder.after(select)
    uses = list(select.result.uses)
    general = guard.overridden(b, condition, b.constant(1, i1))
    is_close = are_close(b, select.result, b.select(general, yes, no))

    def shaped_like_condition(test: SSAValue) -> SSAValue:
        if test.type == condition.type:
            return test
        whole = all_of(b, [test])
        return whole if condition.type == i1 else b.splat(whole, condition.type)

    choice = condition
    for outcome, steps in sides.items():
        tests = [is_close, *(test for step in steps for test in smoothness_tests(b, step))]
        tests.append(general if outcome else b.negation(general))
        is_taken = reduce(partial(b.arith, "andi"), map(shaped_like_condition, tests))
        choice = b.select(is_taken, general, choice)
    modelled = surrogate(b, select.result, b.select(choice, yes, no))
    for use in uses:
        use.operation.operands[use.index] = modelled
    return True
