"""States, as affine constraints, what is known where an access runs.

    for (i = 0; i < n; i++)
      if (i > k) a[i / 2] = 0;   // 0 <= i < n, i > k, and 0 <= i - 2 * (i / 2) <= 1

A dependence query adds these to its own. Whatever is not affine is left out, so each is safe.
"""

from functools import cache

from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.constraints import (
    FALSE,
    TRUE,
    Formula,
    all_of,
    any_of,
    at_least_zero,
    is_zero,
)
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.op_info import SIGNED_EXTREMA, canonical_name, integer_of, producer
from xad.dialects.ops import (
    BinaryOp,
    CmpIOp,
    ForOp,
    IfOp,
    LoopOp,
    SelectOp,
    defining_op,
)
from xad.dialects.types import POINTER, is_vector
from xad.ir.conditions import Comparison, negated_in


class Domains:
    """The constraints of the blocks and the atoms that one scalar evolution sees."""

    def __init__(self, evolution: ScalarEvolution) -> None:
        self.evolution, self.view = evolution, evolution.view
        self.of_block = cache(self._find_domain)
        self.of_atom = cache(self._find_definition)

    def _find_domain(self, innermost: Block, top: Operation | None) -> Formula:
        """Returns what holds whenever a block runs, by the loops and branches out to `top`."""
        facts = list[Formula]()
        for block in self.view.blocks_around(innermost):
            owner = block.parent_op()
            if isinstance(owner, IfOp):
                facts.append(self._condition(owner.condition, block.parent is owner.true_region))
            elif isinstance(owner, LoopOp):
                iteration = Polynomial.atom(self.evolution.induction_atom(owner))
                facts.append(at_least_zero(iteration))
                if isinstance(owner, ForOp):
                    facts.append(at_least_zero(self.evolution[owner.ub] - iteration - 1))
            if owner is top:
                break
        return all_of(facts)

    def _condition(self, condition: SSAValue, outcome: bool) -> Formula:
        """Returns what follows from a condition's having this outcome."""
        if is_vector(condition.type):
            return TRUE
        if test := defining_op(condition, CmpIOp):
            return self._comparison(Comparison.of(test, outcome))
        if choice := defining_op(condition, SelectOp):
            # LLVM spells `&&` and `||` so.
            arms = (choice.true_value, True), (choice.false_value, False)
            return any_of(
                all_of([self._condition(choice.condition, side), self._condition(arm, outcome)])
                for arm, side in arms
            )
        if (known := integer_of(condition)) is not None:
            return TRUE if bool(known) == outcome else FALSE
        if inner := negated_in(condition):
            return self._condition(inner, not outcome)
        if op := producer(condition, "arith.andi", "arith.ori"):
            parts = [self._condition(part, outcome) for part in op.operands]
            needs_both = (canonical_name(op) == "arith.andi") == outcome
            return all_of(parts) if needs_both else any_of(parts)
        return TRUE

    def _comparison(self, test: Comparison) -> Formula:
        if test.lhs.type == POINTER or not all(test.sides(self.evolution.is_exact)):
            return TRUE
        small, large = test.sides(self.evolution.__getitem__)
        if test.relation == "eq":
            return is_zero(small - large)
        if test.relation == "ne":
            return any_of([at_least_zero(small - large - 1), at_least_zero(large - small - 1)])
        in_order = at_least_zero(large - small - test.least_gap)
        if test.sign == "s":
            return in_order
        # As unsigned, a negative number is larger than any other.
        return any_of([at_least_zero(large * -1 - 1), all_of([at_least_zero(small), in_order])])

    def _find_definition(self, atom: int) -> Formula:
        """Returns what the op that gives an atom says about it."""
        evolution, own = self.evolution, Polynomial.atom(atom)
        value = evolution.definitions[atom]
        if not isinstance(value, OpResult):
            return TRUE
        op = value.op
        if isinstance(op, SelectOp) and value.type != POINTER:
            arms = (op.true_value, True), (op.false_value, False)
            return any_of(
                all_of([self._condition(op.condition, side), is_zero(own - evolution[arm])])
                for arm, side in arms
            )
        name = canonical_name(op)
        if name in SIGNED_EXTREMA:
            sign = 1 if SIGNED_EXTREMA[name] == "sge" else -1
            gaps = [(own - evolution[x]) * sign for x in op.operands]
            bounds = map(at_least_zero, gaps) if all(map(evolution.is_exact, op.operands)) else ()
            return all_of([*bounds, any_of(map(is_zero, gaps))])
        known = integer_of(op.rhs) if isinstance(op, BinaryOp) else None
        if known is None or known < 0:
            return TRUE
        if name in ("arith.andi", "arith.remui"):
            largest = known if name == "arith.andi" else known - 1
            return all_of([at_least_zero(own), at_least_zero(own * -1 + largest)])
        if name in ("arith.divui", "arith.divsi", "arith.shrui", "arith.shrsi"):
            divisor = known if name.startswith("arith.div") else 1 << min(known, 64)
            dividend = evolution[op.operands[0]]
            remainder = dividend - own * divisor
            is_quotient = [at_least_zero(remainder), at_least_zero(remainder * -1 + divisor - 1)]
            if divisor and evolution.is_exact(op.operands[0]):
                return any_of([at_least_zero(dividend * -1 - 1), all_of(is_quotient)])
        return TRUE
