"""A short cut that is a selection between two floats.

Both have been worked out already, so they are compared on the spot, in code that has no branch.
"""

from functools import partial, reduce

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder
from xad.rules.surrogates import surrogate
from xad.transforms.shortcuts.agreement import all_of, are_close, smoothness_tests
from xad.transforms.shortcuts.equalities import Guard


def rewrite_selection(select: Operation, guard: Guard) -> bool:
    """Says whether anything changed."""
    condition, yes, no = select.operands
    usable: dict[bool, list[Operation]] = {}
    for side, value in ((True, yes), (False, no)):
        if guard.general_side(condition) in (side, None) and value in guard.dependent:
            steps = guard.steps_to(value)
            if not any(map(guard.is_singular, steps)):
                usable[side] = steps
    if not usable:
        return False

    b, result = Builder.after(select), select.results[0]
    uses = list(result.uses)
    general = guard.overridden(b, condition, b.constant(1, i1))
    is_close = are_close(b, result, b.select(general, yes, no))

    def for_each_lane(test: SSAValue) -> SSAValue:
        if test.type == condition.type:
            return test
        whole = all_of(b, [test])
        return whole if condition.type == i1 else b.splat(whole, condition.type)

    choice = condition
    for side, steps in usable.items():
        tests = [is_close, *(test for step in steps for test in smoothness_tests(b, step))]
        tests.append(general if side else b.negation(general))
        is_taken = reduce(partial(b.arith, "andi"), map(for_each_lane, tests))
        choice = b.select(is_taken, general, choice)
    modelled = surrogate(b, result, b.select(choice, yes, no))
    for use in uses:
        use.operation.operands[use.index] = modelled
    return True
