"""Stops the program where a solver does nothing because its residual is exactly zero.

    rr = dot(r, r);
    while (rr > tolerance) { alpha = rr / dot(p, q); u += alpha * p; ... }

With a zero right-hand side the loop takes no trip, so `u` gets no derivative, although the solution
depends on the right-hand side. A trial mends that if it can run the trips. It cannot for a Krylov
method, whose first trip divides zero by zero, or for a solver that prints or calls a library.

The check is written after the trials, and looks at the way that the program then takes. It needs
no rehearsal.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryLocation
from xad.analysis.points_to import Node
from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe
from xad.dialects.op_info import canonical_name, constant_of, is_transcendental, producer
from xad.dialects.ops import CmpFOp, IfOp
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.walk import operations
from xad.transforms.shortcuts.agreement import all_of, any_of, is_one_float
from xad.transforms.shortcuts.convergence import SizeTest, Solver, size_tests, with_callees
from xad.transforms.shortcuts.equalities import LARGEST_SOLVER_TOLERANCE, is_constant, parts_of
from xad.transforms.shortcuts.limits import recompute

_PROBLEM = (
    "this solver takes no step, because its residual is exactly zero, so its solution has no"
    " derivative by what the residual is made of"
)
_REMEDY = (
    "start it from a guess that is not the solution, with no early return for a zero right-hand"
    " side, or give it a rule that solves the transposed system"
)


def stall_error(test: Operation) -> str:
    """Returns the error for a solver that this test has kept from taking a step."""
    return describe(test, _PROBLEM, _REMEDY, in_own_code=True)


class Stall(NamedTuple):
    """A branch that skips all of a solver's work if its first residual is zero."""

    branch: IfOp
    condition: SSAValue
    """The branch's condition, before any trial has changed it."""
    tests: tuple[SizeTest, ...]
    loop: Operation | None
    """The solver's loop, if the branch is inside it and not around it."""
    factors: tuple[SSAValue, ...]
    """Numbers that are not varied. While any is zero, the residual depends on no input."""

    def write_check(self) -> None:
        """Emits the error, for when no trial has sent the program into the work."""
        b = Builder.at(self.branch)
        unconverged: dict[SSAValue, SSAValue] = {
            test.comparison.result: b.constant(0 if test.value_if_converged else 1, i1)
            for test in self.tests
        }
        nearby = recompute(b, self.condition, parts_of(self.condition), unconverged)
        is_stalled = [
            b.arith("xori", nearby, self.branch.condition),
            any_of(b, [_is_exactly_zero(b, test) for test in self.tests]),
        ]
        if self.loop:
            is_stalled.append(b.compare("eq", loops.induction_variable(self.loop), 0))
        is_stalled += (b.compare("une", x, 0) for x in self.factors)
        b.abort_if(all_of(b, is_stalled), stall_error(self.tests[0].comparison))

    def in_clone(
        self, ops: Mapping[Operation, Operation], values: Mapping[SSAValue, SSAValue]
    ) -> "Stall":
        """Returns the same stall in a clone of its function, given the copies in that."""
        branch = cast(IfOp, ops[self.branch])
        tests = tuple(
            SizeTest(cast(CmpFOp, ops[comparison]), values[size], values[bound], *facts)
            for comparison, size, bound, *facts in self.tests
        )
        factors = tuple(values[x] for x in self.factors)
        loop = ops[self.loop] if self.loop else None
        return Stall(branch, branch.condition, tests, loop, factors)


def _is_exactly_zero(b: Builder, test: SizeTest) -> SSAValue:
    """Emits a test that a size is zero, and that its bound only stands for zero."""
    is_tolerance = b.compare("ole", test.bound, LARGEST_SOLVER_TOLERANCE)
    return b.arith("andi", b.compare("oeq", test.size, 0), is_tolerance)


def find_stalls(ops: list[Operation], solvers: list[Solver], facts: Facts) -> Iterator[Stall]:
    """Yields the stalls of a working copy's solvers that may lose a derivative."""
    for branch in (op for op in ops if solvers and isinstance(op, IfOp)):
        tests = tuple(size_tests(parts_of(branch.condition), facts))
        # One number may be an estimate of an error, which is rightly zero if a rule is exact.
        is_norm = any(test.is_norm for test in tests)
        stopped = [each for each in solvers if (is_norm and _has_norm(each)) or each.is_stationary]
        for region in branch.regions if tests and stopped else ():
            work = list(operations(region.block))
            is_around = any(region.is_ancestor(solver.loop) for solver in stopped)
            led = (each.loop for each in stopped if _leads(branch, each, work, facts))
            loop = None if is_around else next(led, None)
            if not (is_around or loop):
                continue
            depends = _dependence_without([test.size for test in tests], work, facts)
            if depends(None):
                factors = _factors_before(branch, tests, facts)
                needed = tuple(x for x in factors if not depends(x))
                yield Stall(branch, branch.condition, tests, loop, needed)


def _has_norm(solver: Solver) -> bool:
    return any(test.is_norm for test in solver.tests)


def _nodes_of(ops: list[Operation], facts: Facts) -> set[Node]:
    """Returns the values that these ops compute, with those of the functions that they call."""
    called = facts.program.reach(ops)
    return {*(x for op in ops for x in op.results), *(x for f in called for x in f.values())}


def _leads(branch: IfOp, solver: Solver, work: list[Operation], facts: Facts) -> bool:
    """Returns whether a branch exits from a solver's trips before they have taken their step."""
    if loops.enclosing_loop(branch) is not solver.loop:
        return False
    conditions = parts_of(branch.condition)
    own = [test for test in solver.tests if test.comparison.result in conditions]
    changed = facts.after(x for x in _nodes_of(work, facts) if x in facts.varied)
    if not any(test.size in changed for test in own):
        return False
    # A test that follows the step finds a zero because the step was exact, as it is for A = I.
    ops = list(operations(loops.body(solver.loop)))
    earlier = with_callees(ops[: ops.index(branch)], facts)
    divisions = (op for op in earlier if canonical_name(op) == "arith.divf")
    return not any(op.operands[1] in changed and op.results[0] in facts.active for op in divisions)


def _factors(node: Node) -> Values:
    product = isinstance(node, SSAValue) and producer(node, "arith.mulf", "llvm.fmuladd")
    return product.operands[:2] if product else ()


def _factors_before(
    branch: IfOp, tests: Collection[SizeTest], facts: Facts
) -> tuple[SSAValue, ...]:
    """Returns the numbers that scale a residual's inputs, and that a branch can look at.

    The ramp in `b[i] = ramp * load[i]` is one. It starts at zero, and the load is then not needed.
    """

    def is_known(value: SSAValue) -> bool:
        user = loops.block_of(value).find_ancestor_op_in_block(branch)
        owner = value.owner
        return user is not None and (isinstance(owner, Block) or owner.is_before_in_block(user))

    products = (x for x in facts.before(test.size for test in tests) if x in facts.varied)
    factors = {x: None for product in products for x in _factors(product)}
    numbers = (x for x in factors if is_one_float(x) and not (x in facts.varied or is_constant(x)))
    return tuple(filter(is_known, numbers))


def _dependence_without(
    sizes: Values, work: list[Operation], facts: Facts
) -> Callable[[SSAValue | None], bool]:
    """Returns a test of whether sizes depend on an input before `work` has ever run.

    It may be given a value to count as zero. If only the matrix is active, `b - A * u` with a
    cleared `u` is zero all around.
    """
    skipped = _nodes_of(work, facts)

    def earlier(node: Node) -> list[Node]:
        return [x for x in facts.predecessors.get(node, ()) if x not in skipped]

    def keeps_zero(node: Node) -> bool:
        if isinstance(node, MemoryLocation):
            return node.object.is_allocated
        if not isinstance(node, SSAValue):
            return True
        if is_constant(node):
            return constant_of(node) == 0
        is_function = isinstance(node, OpResult) and is_transcendental(node.op)
        return bool(facts.predecessors.get(node)) and not is_function

    def later(node: Node) -> list[Node]:
        successors = () if node in skipped else facts.memory.successors.get(node, ())
        return [x for x in successors if x in ingredients]

    ingredients = reachable(list[Node](sizes), earlier)
    not_cleared = reachable((x for x in ingredients if not keeps_zero(x)), later)

    def depends(zero: SSAValue | None) -> bool:
        def sources(node: Node) -> list[Node]:
            factors = _factors(node)
            is_zero = any(x is zero or (x in ingredients and x not in not_cleared) for x in factors)
            varied = (x for x in earlier(node) if x in facts.varied)
            return [x for x in varied if not (is_zero and x in factors)]

        return not reachable(list[Node](sizes), sources).keys().isdisjoint(facts.memory.inputs)

    return depends
