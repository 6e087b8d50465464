"""Stops the program where a solver does nothing because its residual is exactly zero.

    rr = dot(r, r);
    while (rr > tolerance) { alpha = rr / dot(p, q); u += alpha * p; ... }

With a zero right-hand side the loop takes no trip, so `u` gets no derivative, although the solution
depends on the right-hand side. A trial mends that if it can run the trips. It cannot for a Krylov
method, whose first trip divides zero by zero, and there is no trial if the tolerance is a variable.

The check is written after the trials, and looks at the way that the program then takes. It needs
no rehearsal, so it also serves a solver that prints or calls a library.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryLocation
from xad.analysis.points_to import Node
from xad.analysis.reductions import MAXIMA
from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe
from xad.dialects.op_info import canonical_name, constant_of, is_transcendental, producer
from xad.dialects.ops import CallOp, CmpFOp, IfOp, LoadOp, LoopOp, WhileOp, defining_op
from xad.dialects.types import is_pointer
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.walk import operations
from xad.rules.blas.routines import spellings
from xad.transforms.shortcuts.agreement import all_of, any_of, is_one_float
from xad.transforms.shortcuts.equalities import (
    alternatives,
    is_constant,
    is_size,
    parts_of,
    radicand,
    squared_terms,
    terms_of,
)
from xad.transforms.shortcuts.limits import recompute

_LARGEST_TOLERANCE = 1e-5
"""A larger bound is taken to be part of the model, such as the speed at which a body rests."""
_CONVERGED_IF = {"lt": True, "le": True, "eq": True, "gt": False, "ge": False, "ne": False}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_KEEP_NORM = (
    "arith.divf", "arith.extf", "arith.truncf", "llvm.extractelement", "llvm.shufflevector",
)  # fmt: skip
"""Ops that give a norm if their first operand is one, or is a vector of partial ones."""
_COMBINE = ("arith.addf", "llvm.fmuladd", "arith.select", *MAXIMA)
_BLAS_NORMS = spellings("nrm2|asum")
_PROBLEM = (
    "this solver takes no step, because its residual is exactly zero, so its solution has no"
    " derivative by what the residual is made of"
)
_REMEDY = (
    "start it from a guess that is not the solution, with no early return for a zero right-hand"
    " side, or give it a rule that solves the transposed system"
)


class _Test(NamedTuple):
    """A comparison of a residual's norm with a bound."""

    comparison: CmpFOp
    side: int
    """The position of the norm among the operands."""
    value_if_converged: bool

    @property
    def norm(self) -> SSAValue:
        return self.comparison.operands[self.side]

    def is_exactly_zero(self, b: Builder) -> SSAValue:
        """Emits a test that the norm is zero, and that the bound only stands for zero."""
        is_tolerance = b.compare("ole", self.comparison.operands[1 - self.side], _LARGEST_TOLERANCE)
        return b.arith("andi", b.compare("oeq", self.norm, 0), is_tolerance)


class Stall(NamedTuple):
    """A branch that skips all of a solver's work if its first residual is zero."""

    branch: IfOp
    condition: SSAValue
    """The branch's condition, before any trial has changed it."""
    tests: tuple[_Test, ...]
    loop: Operation | None
    """The solver's loop, if the branch is inside it and not around it."""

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
            any_of(b, [test.is_exactly_zero(b) for test in self.tests]),
        ]
        if self.loop:
            is_stalled.append(b.compare("eq", loops.induction_variable(self.loop), 0))
        message = describe(self.tests[0].comparison, _PROBLEM, _REMEDY, in_own_code=True)
        b.abort_if(all_of(b, is_stalled), message)

    def in_clone(self, ops: Mapping[Operation, Operation]) -> "Stall":
        """Returns the same stall in a clone of its function. `ops` maps each op to its copy."""
        branch = cast(IfOp, ops[self.branch])
        tests = tuple(t._replace(comparison=cast(CmpFOp, ops[t.comparison])) for t in self.tests)
        return Stall(branch, branch.condition, tests, ops[self.loop] if self.loop else None)


def find_stalls(ops: list[Operation], facts: Facts) -> Iterator[Stall]:
    """Yields the stalls among a working copy's ops that may lose a derivative."""
    if not any(isinstance(op, WhileOp) for op in ops):
        return
    for branch in (op for op in ops if isinstance(op, IfOp)):
        tests = tuple(_tests(parts_of(branch.condition), facts))
        for region in branch.regions if tests else ():
            work = list(operations(region.block))
            is_around = any(_is_solver(op, facts) for op in work)
            loop = None if is_around else _solver_led_by(branch, work, facts)
            if (is_around or loop) and any(_is_varied_without(t.norm, work, facts) for t in tests):
                yield Stall(branch, branch.condition, tests, loop)


def _tests(values: Iterable[SSAValue], facts: Facts) -> Iterator[_Test]:
    """Yields the tests of a varied norm among some values."""
    for value in values:
        comparison = defining_op(value, CmpFOp)
        if comparison is None or not is_one_float(comparison.lhs):
            continue
        relation = comparison.predicate_name[1:]
        for side, seen_from_norm in enumerate((relation, _MIRRORED.get(relation, relation))):
            norm = comparison.operands[side]
            if seen_from_norm in _CONVERGED_IF and norm in facts.varied and _is_norm(norm, facts):
                yield _Test(comparison, side, _CONVERGED_IF[seen_from_norm])
                break


def _is_norm(value: SSAValue, facts: Facts) -> bool:
    """Returns whether a value is a norm of several numbers, perhaps squared or over a scale."""

    def sources(part: SSAValue) -> Values:
        if outer := producer(part, *_KEEP_NORM):
            return outer.operands[:1]
        if surrogate := producer(part, "ad.surrogate"):
            return surrogate.operands[1:]
        if defining_op(part, LoadOp):
            return _stored_values(part, facts)
        if square := radicand(part):
            return [square]
        if (call := defining_op(part, CallOp)) and call in facts.program.callees:
            callees = facts.program.callees[call].values()
            return () if _returns_norm(part) else [x for f in callees for x in f.returned]
        return terms_of(part)

    # The search ends at the first leaf that is no size, as a blurred load leads to every store.
    parts = {value}
    pending = [value]
    while pending:
        part = pending.pop()
        earlier = sources(part)
        if not (earlier or is_constant(part) or _returns_norm(part) or is_size(part)):
            return False
        pending += (x for x in dict.fromkeys(earlier) if x not in parts)
        parts.update(earlier)
    return any(
        _returns_norm(x) or len(squared_terms(x)) > 1 or producer(x, *_COMBINE)
        for x in parts
        if not is_constant(x)
    )


def _stored_values(loaded: SSAValue, facts: Facts) -> list[SSAValue]:
    """Returns the values that the request may have stored where this one was loaded from."""

    def earlier(node: Node) -> Iterable[Node]:
        is_in_memory = node is loaded or not isinstance(node, SSAValue)
        return facts.predecessors.get(node, ()) if is_in_memory else ()

    return [x for x in reachable([loaded], earlier) if isinstance(x, SSAValue) and x is not loaded]


def _returns_norm(value: SSAValue) -> bool:
    """Returns whether a value comes from a norm of BLAS, or from a call such as `dot(r, r)`."""
    call = defining_op(value, CallOp)
    if call is None:
        return False
    arrays = [x for x in call.arguments if is_pointer(x.type)]
    return len(set(arrays)) < len(arrays) or bool(_BLAS_NORMS.fullmatch(f"@{call.callee_name}"))


def _exit_tests(loop: WhileOp, facts: Facts) -> list[_Test]:
    """Returns the tests of norms that can end a loop."""

    def deciders(value: SSAValue) -> Values:
        if not isinstance(value, OpResult) or not loops.is_inside(value, loop):
            return ()
        if isinstance(value.op, IfOp):
            return [value.op.condition, *alternatives(value)]
        return () if isinstance(value.op, (CmpFOp, LoopOp)) else value.op.operands

    return list(_tests(reachable(loops.control(loop), deciders), facts))


def _nodes_of(ops: list[Operation], facts: Facts) -> set[Node]:
    """Returns the values that these ops compute, with those of the functions that they call."""
    called = facts.program.reach(ops)
    return {*(x for op in ops for x in op.results), *(x for f in called for x in f.values())}


def _is_solver(loop: Operation, facts: Facts) -> bool:
    """Returns whether an op is a loop that ends when a norm, which its trips change, is small."""
    if not isinstance(loop, WhileOp):
        return False
    return any(_feeds_back(test.norm, loop, facts) for test in _exit_tests(loop, facts))


def _feeds_back(norm: SSAValue, loop: WhileOp, facts: Facts) -> bool:
    """Returns whether a norm depends on floats that one trip of a loop leaves for the next."""
    ops = list(operations(loops.body(loop)))
    ops += [op for function in facts.program.reach(ops) for op in function.ops]
    accesses = (access for op in ops for access in facts.memory.accesses.get(op, ()))
    written = {cell for access in accesses for cell in access.cells if cell.writes}
    state = {*written, *loops.body(loop).args}
    return any(node in state and node in facts.varied for node in facts.before([norm]))


def _solver_led_by(branch: IfOp, work: list[Operation], facts: Facts) -> Operation | None:
    """Returns the solver from whose trips a branch exits before they have taken their step."""
    loop = loops.enclosing_loop(branch)
    if not (isinstance(loop, WhileOp) and _is_solver(loop, facts)):
        return None
    tests = _exit_tests(loop, facts)
    conditions = parts_of(branch.condition)
    own = [test for test in tests if test.comparison.result in conditions]
    changed = facts.after(x for x in _nodes_of(work, facts) if x in facts.varied)
    if not any(test.norm in changed for test in own):
        return None
    # A test that follows the step finds a zero because the step was exact, as it is for A = I.
    ops = list(operations(loops.body(loop)))
    earlier = ops[: ops.index(branch)]
    earlier += [op for function in facts.program.reach(earlier) for op in function.ops]
    divisions = (op for op in earlier if canonical_name(op) == "arith.divf")
    has_stepped = any(
        op.operands[1] in changed and op.results[0] in facts.active for op in divisions
    )
    return None if has_stepped else loop


def _is_varied_without(norm: SSAValue, work: list[Operation], facts: Facts) -> bool:
    """Returns whether a norm depends on an input before `work` has ever run.

    If only the matrix is active, `b - A * u` with a cleared `u` is zero all around.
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

    def sources(node: Node) -> list[Node]:
        product = isinstance(node, SSAValue) and producer(node, "arith.mulf", "llvm.fmuladd")
        factors = product.operands[:2] if product else ()
        is_zero = any(all(map(keeps_zero, reachable([x], earlier))) for x in factors)
        return [x for x in earlier(node) if x in facts.varied and not (is_zero and x in factors)]

    return not reachable([norm], sources).keys().isdisjoint(facts.memory.inputs)
