"""Recognises iterations that may start at their solution, and so exit at once on `r == 0`.

The values of such a loop have converged, but its derivatives have not begun to. The trial counts
the trips that the loop takes from a point nearby, and the general path then takes as many.
"""

from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_store, is_pure, producer
from xad.dialects.ops import CallOp, CmpFOp, WhileOp
from xad.dialects.types import holds_float, is_float
from xad.graphs import reachable
from xad.ir import loops
from xad.transforms.shortcuts.agreement import any_of, is_count
from xad.transforms.shortcuts.equalities import LARGEST_SOLVER_TOLERANCE, alternatives
from xad.transforms.shortcuts.guard import Guard

EARLY_TRIPS = 8
"""A loop that has taken this many trips came to its solution from afar, with its derivatives.

That does not go for an equality with a constant, which a product may hit in any trip.
A test against a tolerance holds at the end of every run, so it has a trial only in the first trip.
"""
FEW_TRIPS = 3
"""A loop that takes no more from a point nearby may have had its derivatives after one."""
MOST_TRIPS = 2**16
"""The limit for a loop in which, from a point nearby, rounding keeps the equality from holding."""
_NUDGE = 2.0**-10


def is_iteration(loop: Operation | None, guard: Guard) -> bool:
    """Returns whether each trip of a loop may change the value that the guard tests in the next."""
    if not isinstance(loop, WhileOp):
        return False

    def sources(value: SSAValue) -> Values:
        if isinstance(value.owner, Block) or not loops.is_inside(value, loop):
            return ()
        return [x for op in value.owner.walk() for x in op.operands]

    used = reachable(guard.equalities, sources)
    if any(x.current in used and holds_float(x.current.type) for x in loops.iter_args(loop)):
        return True
    # The state of the iteration may also be in memory.
    return any(
        is_plain_store(op) or (isinstance(op, CallOp) and not is_pure(op)) for op in loop.walk()
    )


def counts_trips(result: SSAValue) -> bool:
    """Returns whether a result of a loop is an integer that the loop has been adding to."""

    def sources(value: SSAValue) -> Values:
        cast = producer(value, "arith.trunci", "arith.extsi", "arith.extui")
        return cast.operands if cast else alternatives(value)

    options = reachable([result], sources)
    return is_count(result.type) and any(producer(x, "arith.addi") for x in options)


def stands_for_zero(b: Builder, tolerance: CmpFOp) -> SSAValue:
    """Emits a test that a solver which meets this tolerance at once started at its solution."""
    scaling = producer(tolerance.rhs, "arith.mulf")  # The tolerance may be a relative one.
    bounds = [tolerance.rhs, *(scaling.operands if scaling else ())]
    is_small = any_of(b, [b.compare("ole", x, LARGEST_SOLVER_TOLERANCE) for x in bounds])
    if Mark.STATIONARY in tolerance.attributes:
        return is_small
    return b.arith("andi", is_small, b.compare("oeq", tolerance.lhs, 0))


def nudged(b: Builder, inputs: Values) -> Values:
    """Emits each float moved a little, and no two alike. trials.c does the same to memory."""

    def nudge(index: int, x: SSAValue) -> SSAValue:
        size = b.select(b.compare("oeq", x, 0), b.constant(1.0, x.type), x)
        step = b.arith("mulf", size, b.constant(_NUDGE / (index + 1), x.type))
        return b.arith("addf", x, step)

    return [nudge(n, x) if is_float(x.type) else x for n, x in enumerate(inputs)]
