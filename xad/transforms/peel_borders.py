"""Peels the first and last iterations of a loop, where only they need its tests of the border.

    for (i = 0; i < n; i++)                    // y[0] = x[0] + x[1 % n];
      y[i] = x[max(i - 1, 0)]                  // for (i = 1; i < n - 1; i++)
           + x[(i + 1) % n];                   //   y[i] = x[i - 1] + x[i + 1];
                                               // y[n - 1] = x[n - 2] + x[0];

The interior is then a plain stencil, whose loads are contiguous and can share one snapshot.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, Values, redirect, replace
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.dialects.op_info import INTEGER_EXTREMA, OPPOSITE_RELATIONS, canonical_name, producer
from xad.dialects.ops import CmpIOp, ForOp
from xad.dialects.types import bits, is_integer, is_vector
from xad.ir import loops
from xad.ir.walk import operations
from xad.transforms.inline import clone_iteration
from xad.transforms.simplify import fold
from xad.transforms.strip_mining import Strip, restrict_to_strip

_WIDEST_BORDER = 2
_MOST_PEELED_OPS = 500

Rewrite = Callable[[Builder], SSAValue]
"""Writes what takes the place of an op."""


class Border(NamedTuple):
    """The numbers of iterations at the two ends of a loop."""

    first: int
    last: int


_BORDERS = sorted(map(Border._make, product(range(_WIDEST_BORDER + 1), repeat=2)), key=sum)


def peel_borders(function: Operation) -> None:
    for loop in [op for op in operations(entry(function)) if isinstance(op, ForOp)]:
        ops = list(operations(loops.body(loop)))
        is_simple = has_only(ops, Effect.ACCESS | Effect.BRANCH | Effect.TERMINATOR)
        if is_simple and loops.may_be_long(loop):
            border = _border_of(loop, ops)
            if 0 < sum(border) * len(ops) <= _MOST_PEELED_OPS:
                _peel(loop, border)
                _simplify_interior(loop)


def _border_of(loop: ForOp, ops: list[Operation]) -> Border:
    """Returns the narrowest border without which as many ops as can be are simpler."""
    evolution = ScalarEvolution()
    interiors = [_Interior(loop, border, evolution) for border in _BORDERS]
    needed = [_BORDERS[0]]
    for op in ops:
        needed += [each.border for each in interiors if each.rewrite(op)][:1]
    return Border(*map(max, zip(*needed, strict=True)))


class _Interior:
    """What holds in all iterations of a loop but those of a border."""

    def __init__(self, loop: ForOp, border: Border, evolution: ScalarEvolution) -> None:
        self.border, self._evolution = border, evolution
        self._counter = evolution.induction_atom(loop)
        self._count = count = evolution[loop.ub]
        # If there is an interior, a count of `max(n, 1)` is over 1, and so is `n`.
        for atom in count.atoms & evolution.floors.keys():
            if (count - Polynomial.atom(atom)).is_at_most(sum(border) - 1):
                self._count = count.at(atom, evolution.floors[atom])

    def rewrite(self, op: Operation) -> Rewrite | None:
        """Returns a simpler form of a comparison, a clamp or a remainder, if it has one here."""
        if len(op.operands) != 2 or op.regions or not all(map(_is_index, op.operands)):
            return None
        name, (lhs, rhs) = canonical_name(op), op.operands
        if isinstance(op, CmpIOp):
            outcome = self._decide(op.predicate_name, lhs, rhs)
            return None if outcome is None else lambda b: b.constant(int(outcome), i1)
        if name in INTEGER_EXTREMA:
            is_first = self._decide(INTEGER_EXTREMA[name], lhs, rhs)
            return None if is_first is None else lambda _: lhs if is_first else rhs
        if name == "llvm.usub.sat" and self._decide("uge", lhs, rhs):
            return lambda b: b.exact("subi", lhs, rhs)
        if name in ("arith.remsi", "arith.remui") and self._are_natural(lhs, rhs):
            excess = self._evolution[lhs] - self._evolution[rhs]
            if self._is_natural(excess * -1 - 1):
                return lambda _: lhs
            if self._is_natural(excess) and self._is_natural(self._evolution[rhs] - excess - 1):
                return lambda b: b.exact("subi", lhs, rhs)
        return None

    def _decide(self, predicate: str, lhs: SSAValue, rhs: SSAValue) -> bool | None:
        """Returns the outcome of a comparison, if it is always the same."""
        evolution, relation = self._evolution, predicate[-2:]
        # Polynomials are right modulo 2^32, which is enough to tell two values apart.
        is_exact = predicate.startswith("s") and evolution.is_exact(lhs) and evolution.is_exact(rhs)
        if not (predicate in ("eq", "ne") or is_exact or self._are_natural(lhs, rhs)):
            return None
        gap = evolution[lhs] - evolution[rhs]
        holds = {"ge": self._is_natural(gap), "gt": self._is_natural(gap - 1)}
        holds |= {"le": self._is_natural(gap * -1), "lt": self._is_natural(gap * -1 - 1)}
        holds |= {"ne": holds["gt"] or holds["lt"], "eq": False}
        if holds[relation]:
            return True
        return False if holds[OPPOSITE_RELATIONS[relation]] else None

    def _are_natural(self, *values: SSAValue) -> bool:
        """Returns whether values are not negative, and are just what their polynomials say."""

        def has_no_high_bits(value: SSAValue) -> bool:
            cast = producer(value, "arith.extui", "arith.extsi")
            return bits((cast.operands[0] if cast else value).type) == 32

        return all(
            self._is_natural(self._evolution[value])
            and (self._evolution.is_exact(value) or has_no_high_bits(value))
            for value in values
        )

    def _is_natural(self, polynomial: Polynomial) -> bool:
        """Returns whether a polynomial is small beside the trip count, and is never negative."""
        slope = polynomial.slope(self._counter)
        if slope is None or slope.constant not in (-1, 0, 1):
            return False
        shortest = sum(self.border) + 1
        for end in (self.border.first, self._count - self.border.last - 1):
            value = polynomial.at(self._counter, end)
            rests = ((times, (value - self._count * times).constant) for times in (0, 1, 2))
            least = next((times * shortest + x for times, x in rests if x is not None), -1)
            if not 0 <= least < 1 << 24:
                return False
        return True


def _is_index(value: SSAValue) -> bool:
    return is_integer(value.type) and not is_vector(value.type) and bits(value.type) >= 32


def _peel(loop: ForOp, border: Border) -> None:
    """Leaves a loop with only its interior, and writes the other iterations round it."""
    count = loop.ub

    def peeled(b: Builder, index: SSAValue, runs: SSAValue, carried: Values) -> Values:
        return b.branch(
            runs, lambda b: clone_iteration(b, loop, [index, *carried]), lambda _: carried
        )

    after, uses = Builder.after(loop), [list(result.uses) for result in loop.results]
    finals: Values = loop.results
    for distance in range(border.last, 0, -1):
        index = after.exact("subi", count, distance)
        finals = peeled(after, index, after.compare("sge", index, border.first), finals)
    for final, each in zip(finals, uses, strict=True):
        redirect(each, final)

    b, carried = Builder.at(loop), list(loop.iter_args)
    for number in range(border.first):
        index = b.constant(number, count.type)
        carried = peeled(b, index, b.compare("slt", index, count), carried)
    start = b.constant(border.first, count.type)
    restrict_to_strip(loop, Strip(start, b.exact("subi", count, sum(border)), carried))
    loop.attributes.pop(Mark.ALWAYS_RUNS, None)


def _simplify_interior(loop: ForOp) -> None:
    interior = _Interior(loop, _BORDERS[0], ScalarEvolution())
    # An op's operands are simplified before it is looked at.
    for op in list(operations(loops.body(loop))):
        if not loop.is_ancestor(op):
            continue
        if rewrite := interior.rewrite(op):
            replace(op, [rewrite(Builder.at(op))])
        else:
            fold(op)
