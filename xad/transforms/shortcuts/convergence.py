"""Finds the tests by which a solver decides that it has converged.

    for (;;) {
      r = f(u);
      if (fabs(r) < tolerance) break;
      u -= r / slope(u);
    }

If `u` starts at the solution the loop ends at once, before the derivative of `u` has begun to
converge. Such a test is therefore marked as a tolerance, whatever its bound is made of, and so gets
the trial of `iterations`. The size that it tests may come from a loop, a call or memory.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.decisions import identity
from xad.analysis.points_to import Node
from xad.analysis.reductions import MAXIMA
from xad.dialects.build import Values, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, constant_of, is_pure, producer
from xad.dialects.ops import (
    FLOAT_PREDICATES,
    CallOp,
    CmpFOp,
    IfOp,
    LoadOp,
    LoopOp,
    WhileOp,
    defining_op,
)
from xad.dialects.types import is_pointer
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.walk import operations
from xad.rules.blas.routines import spellings
from xad.transforms.shortcuts.agreement import is_count, is_one_float
from xad.transforms.shortcuts.equalities import (
    LARGEST_SOLVER_TOLERANCE,
    alternatives,
    is_constant,
    is_size,
    parts_of,
    radicand,
    squared_terms,
    terms_of,
    value_when_equal,
)

_CONVERGED_IF = {"lt": True, "le": True, "eq": True, "gt": False, "ge": False, "ne": False}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_KEEP_SIZE = (
    "arith.divf", "arith.extf", "arith.truncf", "llvm.extractelement", "llvm.shufflevector",
)  # fmt: skip
"""Ops that give a size if their first operand is one, or is a vector of partial ones."""
_COMBINE = ("arith.addf", "llvm.fmuladd", "arith.select", *MAXIMA)
_BLAS_NORMS = spellings("nrm2|asum")


class SizeTest(NamedTuple):
    """A comparison of a varied magnitude or norm with a bound."""

    comparison: CmpFOp
    size: SSAValue
    bound: SSAValue
    value_if_converged: bool
    is_norm: bool
    """Whether the size is of several numbers."""


def size_tests(values: Iterable[SSAValue], facts: Facts) -> Iterator[SizeTest]:
    """Yields the tests of a varied size among some values."""
    for value in values:
        comparison = defining_op(value, CmpFOp)
        if comparison is None or not is_one_float(comparison.lhs):
            continue
        relation = comparison.predicate_name[1:]
        readings = (
            (comparison.lhs, comparison.rhs, relation),
            (comparison.rhs, comparison.lhs, _MIRRORED.get(relation, relation)),
        )
        # In `eps * fabs(u) > fabs(step)` both sides are sizes, and the scaled one is the bound.
        for size, bound, seen in sorted(readings, key=lambda x: bool(_scaled(x[0], facts))):
            is_small = (constant_of(bound) or 0) <= LARGEST_SOLVER_TOLERANCE
            if seen in _CONVERGED_IF and size in facts.varied and (parts := _parts(size, facts)):
                if is_small:
                    is_norm = any(map(_combines_numbers, parts))
                    yield SizeTest(comparison, size, bound, _CONVERGED_IF[seen], is_norm)
                break


def _scaled(value: SSAValue, facts: Facts) -> Values:
    """Returns the one varied factor of a product, or nothing for any other value."""
    product = producer(value, "arith.mulf")
    factors = [x for x in product.operands if x in facts.varied] if product else []
    return factors if len(factors) == 1 else ()


def _combines_numbers(part: SSAValue) -> bool:
    return _returns_norm(part) or len(squared_terms(part)) > 1 or bool(producer(part, *_COMBINE))


def _parts(value: SSAValue, facts: Facts) -> Collection[SSAValue]:
    """Returns the values that a size is made of, or nothing if the value is no size.

    A size is a magnitude or a norm, perhaps squared or over a scale.
    """

    def sources(part: SSAValue) -> Values:
        if square := radicand(part):
            return [square]
        if outer := producer(part, *_KEEP_SIZE):
            return outer.operands[:1]
        if surrogate := producer(part, "ad.surrogate"):
            value, model = surrogate.operands
            return [value if is_size(value) else model]
        if defining_op(part, LoadOp):
            return _stored_values(part, facts)
        if (call := defining_op(part, CallOp)) and call in facts.program.callees:
            callees = facts.program.callees[call].values()
            return () if _returns_norm(part) else [x for f in callees for x in f.returned]
        return _scaled(part, facts) or terms_of(part)

    # The search ends at the first leaf that is no size, as a blurred load leads to every store.
    parts = {value}
    pending = [value]
    while pending:
        part = pending.pop()
        earlier = sources(part)
        if not (earlier or is_constant(part) or _returns_norm(part) or is_size(part)):
            return ()
        pending += (x for x in dict.fromkeys(earlier) if x not in parts)
        parts.update(earlier)
    return parts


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


def _pure_operands(value: SSAValue) -> Values:
    return value.op.operands if isinstance(value, OpResult) and is_pure(value.op) else ()


def with_callees(ops: list[Operation], facts: Facts) -> list[Operation]:
    """Returns some ops, and those of the functions that they call."""
    return [*ops, *(op for function in facts.program.reach(ops) for op in function.ops)]


class Solver:
    """A loop that may end when a size, which its trips change, is small."""

    def __init__(self, loop: WhileOp, facts: Facts) -> None:
        self.loop = loop
        self._facts = facts
        exits = size_tests(reachable(loops.control(loop), self._deciders), facts)
        self.tests = [test for test in exits if self._feeds_back(test.size)]
        """The tests that can end it. A loop with none is no solver after all."""

    @cached_property
    def _ops(self) -> list[Operation]:
        return with_callees(list(operations(loops.body(self.loop))), self._facts)

    @cached_property
    def _values(self) -> Collection[SSAValue]:
        """The values that one trip computes or is given."""
        called = self._facts.program.reach(self._ops)
        nest = (op for op in (self.loop, *self._ops) if isinstance(op, LoopOp))
        blocks = [*(function.body for function in called), *map(loops.body, nest)]
        results = (x for op in self._ops for x in op.results)
        return {*results, *(x for block in blocks for x in block.args)}

    def _deciders(self, value: SSAValue) -> Values:
        if not isinstance(value, OpResult) or not loops.is_inside(value, self.loop):
            return ()
        if isinstance(value.op, IfOp):
            return [value.op.condition, *alternatives(value)]
        return () if isinstance(value.op, (CmpFOp, LoopOp)) else value.op.operands

    def _feeds_back(self, size: SSAValue) -> bool:
        """Returns whether a size depends on floats that one trip leaves for the next."""
        facts = self._facts
        accesses = (access for op in self._ops for access in facts.memory.accesses.get(op, ()))
        written = {cell for access in accesses for cell in access.cells if cell.writes}
        state = {*written, *loops.body(self.loop).args}
        return any(node in state and node in facts.varied for node in facts.before([size]))

    def _earlier(self, node: Node) -> list[Node]:
        """Returns the memory, and the values of the loop, from which a node is made."""
        nodes = self._facts.predecessors.get(node, ())
        return [x for x in nodes if x in self._values or not isinstance(x, SSAValue)]

    def _copied_from(self, node: Node) -> list[Node]:
        is_moved = not isinstance(node, SSAValue) or defining_op(node, LoadOp)
        copies = self._facts.memory.same_bits.get(node, ())
        return [x for x in self._earlier(node) if is_moved or x in copies]

    @cached_property
    def is_stationary(self) -> bool:
        """Whether each trip applies the same map, as far as one can tell.

        A loop that refines a step, sums a series or walks through a table does not. It often ends
        in its first trip on ordinary inputs, where its derivative is as accurate as its value.
        """
        return all(self._is_stationary_in(test.size) for test in self.tests)

    def _is_stationary_in(self, size: SSAValue) -> bool:
        ingredients = reachable(self._earlier(size), self._earlier)
        values = (x for x in ingredients if isinstance(x, SSAValue))
        addresses = (load.ptr for x in values if (load := defining_op(x, LoadOp)))
        indices = reachable(addresses, _pure_operands)
        is_scheduled = any(
            (x in ingredients and x not in self._facts.varied)
            or (x in indices and is_count(x.type))
            for x in loops.body(self.loop).args
        )
        is_controlled = size in ingredients
        return not (is_scheduled or is_controlled or any(map(self._shrinks, ingredients)))

    def _shrinks(self, node: Node) -> bool:
        """Returns whether a node is the new value in a statement such as `h *= 0.5`."""
        product = producer(node, "arith.mulf") if isinstance(node, SSAValue) else None
        if product is None or not 0 < (constant_of(product.operands[1]) or 0) < 1:
            return False
        inner = loops.enclosing_loop(product)
        if inner is not None and inner is not self.loop:  # A line search starts afresh each time.
            return False
        return node in reachable(list[Node](product.operands[:1]), self._copied_from)

    def is_krylov_method(self, size: SSAValue) -> bool:
        """Returns whether a size is the norm of a vector, by whose sums each step is scaled.

        At a zero residual that divides zero by zero, so no trial could take the step.
        """

        def is_sum(value: SSAValue) -> bool:
            ops = (x.owner for x in reachable([radicand(value) or value], terms_of))
            is_reduced = (isinstance(op, (LoopOp, CallOp)) and not is_pure(op) for op in ops)
            return value in self._facts.varied and any(is_reduced)

        divisions = (op for op in self._ops if canonical_name(op) == "arith.divf")
        quotients = (op.results[0] for op in divisions if all(map(is_sum, op.operands)))
        steps = (x for x in quotients if x in self._facts.active)
        return is_sum(size) and any(steps)

    def entry_tests(self) -> Iterator[SizeTest]:
        """Yields the copies of its tests that LLVM has put around the loop."""
        bounds = {identity(test.bound) for test in self.tests}
        has_variable = not all(is_constant(test.bound) for test in self.tests)
        op: Operation = self.loop
        while isinstance(branch := op.parent_op(), IfOp):
            for test in size_tests(parts_of(branch.condition), self._facts):
                if identity(test.bound) in bounds or (has_variable and not is_constant(test.bound)):
                    yield test
            op = branch


def find_solvers(ops: Iterable[Operation], facts: Facts) -> list[Solver]:
    """Returns the solvers among a working copy's ops."""
    candidates = (Solver(op, facts) for op in ops if isinstance(op, WhileOp))
    return [solver for solver in candidates if solver.tests]


class Tolerance(NamedTuple):
    """A test of convergence that is to have a trial."""

    comparison: CmpFOp
    is_mirrored: bool
    """Whether the size is its second operand."""
    is_stationary: bool

    def mark(self, comparison: CmpFOp) -> None:
        """Marks a copy of the comparison, and puts the size first in it."""
        if self.is_mirrored and Mark.TOLERANCE not in comparison.attributes:
            name = comparison.predicate_name
            mirrored = FLOAT_PREDICATES.index(name[0] + _MIRRORED[name[1:]])
            comparison.properties["predicate"] = integer(mirrored)
            comparison.operands = [comparison.rhs, comparison.lhs]
        comparison.attributes[Mark.TOLERANCE] = UnitAttr()
        if self.is_stationary:
            comparison.attributes[Mark.STATIONARY] = UnitAttr()


def tolerances_of(solver: Solver) -> Iterator[Tolerance]:
    """Yields the tests that a trial may overturn, in a solver and around it."""
    if any(solver.is_krylov_method(test.size) for test in solver.tests):
        return
    is_stationary = solver.is_stationary
    # An adaptive algorithm has many tests, each of which would add a copy of it to the build.
    if not is_stationary and len(solver.tests) > 1:
        return
    for test in (*solver.tests, *solver.entry_tests()):
        comparison = test.comparison
        is_ordering = comparison.predicate_name[1:] in _MIRRORED and constant_of(test.bound) != 0
        # A tiny constant makes a tolerance by itself, which has its trial at any size below it.
        if is_ordering and (is_stationary or value_when_equal(comparison) is None):
            yield Tolerance(comparison, test.size is not comparison.lhs, is_stationary)
