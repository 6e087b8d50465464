"""Takes a condition apart into the comparisons of integers that follow from its outcome.

    if (!(i >= n || j == 0)) ...      // In this arm, `i < n` and `j != 0` hold.

Scalar evolution, the dependence test, the bounds on trip counts and the proofs about GPU kernels
each turn those comparisons into facts of their own kind.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from xdsl.dialects.builtin import i1
from xdsl.ir import SSAValue

from xad.dialects.op_info import OPPOSITE_RELATIONS, integer_of, producer
from xad.dialects.ops import CmpIOp, FreezeOp, IfOp, PoisonOp, SelectOp, defining_op
from xad.ir.data_flow import forwarded_from

T = TypeVar("T")

SWAPPED_RELATIONS = {"eq": "eq", "ne": "ne", "lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}
"""For each relation, the one that holds with its two sides exchanged."""


class Comparison(NamedTuple):
    """A relation, such as "lt" or "ne", that is known to hold between two integers or pointers."""

    lhs: SSAValue
    rhs: SSAValue
    relation: str
    sign: str
    """For an ordering, "s" if it is signed and "u" if not. For "eq" and "ne" it is empty."""

    @staticmethod
    def of(test: CmpIOp, outcome: bool) -> "Comparison":
        """Returns what holds if a test has this outcome."""
        sign, relation = test.predicate_name[:-2], test.predicate_name[-2:]
        relation = relation if outcome else OPPOSITE_RELATIONS[relation]
        return Comparison(test.lhs, test.rhs, relation, sign)

    def swapped(self) -> "Comparison":
        return Comparison(self.rhs, self.lhs, SWAPPED_RELATIONS[self.relation], self.sign)

    @property
    def least_gap(self) -> int:
        """The least by which the larger side of an ordering exceeds the smaller."""
        return 1 if self.relation in ("lt", "gt") else 0

    def sides(self, read: Callable[[SSAValue], T]) -> tuple[T, T]:
        """Returns what `read` makes of the two sides. Of an ordering, the smaller comes first."""
        lhs, rhs = read(self.lhs), read(self.rhs)
        return (rhs, lhs) if self.relation in ("gt", "ge") else (lhs, rhs)


def negated_in(condition: SSAValue) -> SSAValue | None:
    """Returns `c`, if a condition is `!c`."""
    flip = producer(condition, "arith.xori")
    return flip.operands[0] if flip and integer_of(flip.operands[1]) == -1 else None


def implied_comparisons(condition: SSAValue, outcome: bool) -> Iterator[Comparison]:
    """Yields comparisons that must all hold if a condition has this outcome."""
    if test := defining_op(condition, CmpIOp):
        yield Comparison.of(test, outcome)
    elif freeze := defining_op(condition, FreezeOp):
        yield from implied_comparisons(freeze.input, outcome)
    elif inner := negated_in(condition):
        yield from implied_comparisons(inner, not outcome)
    elif both := producer(condition, "arith.andi" if outcome else "arith.ori"):
        for part in both.operands:
            yield from implied_comparisons(part, outcome)
    elif choice := defining_op(condition, IfOp) or defining_op(condition, SelectOp):
        # LLVM spells `&&` and `||` as a choice with one constant arm.
        arms = zip(forwarded_from(condition), (True, False), strict=True)
        possible = [(arm, is_taken) for arm, is_taken in arms if _may_be(arm, outcome)]
        if len(possible) == 1 and choice.condition.type == i1:
            ((arm, is_taken),) = possible
            yield from implied_comparisons(choice.condition, is_taken)
            yield from implied_comparisons(arm, outcome)


def _may_be(condition: SSAValue, outcome: bool) -> bool:
    known = integer_of(condition)
    return not defining_op(condition, PoisonOp) and (known is None or bool(known) == outcome)
