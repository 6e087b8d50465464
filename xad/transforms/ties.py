"""Makes the minima and maxima of one function break their ties in one consistent order.

Code such as `max(u, 0) + min(u, 0)`, or the sum of the largest, the median and the smallest of
three numbers, is smooth where the numbers are equal. Its derivative is right there only if each
number is counted once, which it is if equal numbers are ranked as though they differed a little.

Each minimum and maximum has a default side for a tie, and so prefers an order of the *leaves*, the
numbers that go into the tree of minima and maxima below it. The preferences are merged into one
order, those of maxima first. Only an op whose preference lost is rewritten, and only its
derivative changes, since the two sides may be zeros of different signs.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.analysis.decisions import identity
from xad.analysis.reductions import MAXIMA, MINIMA
from xad.dialects.build import Builder
from xad.dialects.functions import entry
from xad.dialects.op_info import canonical_name, is_pure, producer
from xad.dialects.ops import (
    AddressOfOp,
    AllocaOp,
    CmpFOp,
    IfOp,
    LLVMLoadOp,
    LoadOp,
    SelectOp,
    StoreOp,
    YieldOp,
    defining_op,
)
from xad.graphs import reachable
from xad.ir.addresses import arms, base_of, symbol_at
from xad.ir.walk import operations
from xad.rules.surrogates import give_model

_LARGEST_TREE = 16
"""A tree of more ops counts as a leaf itself, which bounds the code that computes a rank."""


class _Extreme(NamedTuple):
    """A minimum or a maximum of two numbers."""

    result: SSAValue
    op: Operation
    is_maximum: bool
    winner: SSAValue
    """The operand whose derivative it has at a tie, by default."""
    loser: SSAValue


def _earlier_ops(op: Operation) -> Iterator[Operation]:
    """Yields the ops that have run before this one in the same iteration, latest first."""
    while op.prev_op or isinstance(op.parent_op(), IfOp):
        if op.prev_op:
            op = op.prev_op
            yield op
        else:
            op = op.parent_op() or op


def _may_overwrite(op: Operation, pointer: SSAValue) -> bool:
    if not isinstance(op, StoreOp):
        return not (is_pure(op) or isinstance(op, (LoadOp, IfOp, YieldOp)))
    first, second = base_of(op.ptr), base_of(pointer)
    are_variables = all(isinstance(x.owner, (AllocaOp, AddressOfOp)) for x in (first, second))
    return not are_variables or (symbol_at(first) or first) == (symbol_at(second) or second)


def _first_read(value: SSAValue) -> SSAValue:
    """Returns the earliest read that gives the same as a volatile read, which LLVM never merges."""
    load = defining_op(value, LLVMLoadOp)
    if load is None or load.is_plain:
        return value
    place = symbol_at(load.ptr) or load.ptr
    for op in _earlier_ops(load):
        if isinstance(op, LLVMLoadOp) and (symbol_at(op.ptr) or op.ptr) == place:
            value = op.result if op.result.type == value.type else value
        elif any(_may_overwrite(inner, load.ptr) for inner in op.walk()):
            break
    return value


def _ordering(condition: SSAValue) -> CmpFOp | None:
    """Returns the comparison in a condition, to which flang's `maxval` adds a test for a NaN."""
    if either := producer(condition, "arith.ori"):
        for test, other in (either.operands, either.operands[::-1]):
            both = producer(other, "arith.andi")
            parts = (defining_op(x, CmpFOp) for x in (both.operands if both else ()))
            if any(x and (x.predicate_name == "uno" or x.lhs is x.rhs) for x in parts):
                return defining_op(test, CmpFOp)
    return defining_op(condition, CmpFOp)


def as_extreme(op: Operation, result: SSAValue) -> _Extreme | None:
    """Recognises a minimum or a maximum, however it is written."""
    name = canonical_name(op)
    if name in MAXIMA or name in MINIMA:
        first, second = map(_first_read, op.operands)
        if name in MAXIMA:
            return _Extreme(result, op, True, first, second)
        return _Extreme(result, op, False, second, first)
    test = _ordering(op.condition) if isinstance(op, (SelectOp, IfOp)) else None
    if test is None or test.predicate_name[1:] not in ("gt", "ge", "lt", "le"):
        return None
    relation = test.predicate_name[1:]
    # The compared values are used from here on, since those in an arm are not visible after it.
    compared = {identity(x): x for x in map(_first_read, test.operands)}
    yes, no = (identity(_first_read(x)) for x in arms(result))
    if yes == no or compared.keys() != {yes, no} or result.type != test.lhs.type:
        return None
    is_maximum = relation.startswith("g") == (yes == identity(_first_read(test.lhs)))
    winner, loser = (yes, no) if relation.endswith("e") else (no, yes)
    return _Extreme(result, op, is_maximum, compared[winner], compared[loser])


class _Ranking:
    """One order for the leaves of all the minima and maxima in a function."""

    def __init__(self, extremes: list[_Extreme]) -> None:
        self._trees: dict[SSAValue, tuple[_Extreme, list[Hashable]]] = {}
        sizes: dict[SSAValue, int] = {}
        for extreme in extremes:
            leaves = list(dict.fromkeys(self._leaves(extreme.winner) + self._leaves(extreme.loser)))
            size = 1 + sizes.get(extreme.winner, 0) + sizes.get(extreme.loser, 0)
            if size <= _LARGEST_TREE:
                sizes[extreme.result] = size
                self._trees[extreme.result] = extreme, leaves
        self._below = defaultdict[Hashable, set[Hashable]](set)
        self._leaves_below = cache(lambda leaf: reachable([leaf], self._below.__getitem__))
        self.overruled: set[_Extreme] = set()
        """The ops whose default side for a tie is against the order."""
        for extreme in sorted(extremes, key=lambda each: not each.is_maximum):
            self._add_preference(extreme)

    def _leaves(self, value: SSAValue) -> list[Hashable]:
        return self._trees[value][1] if value in self._trees else [identity(value)]

    def _add_preference(self, extreme: _Extreme) -> None:
        for winner, loser in product(self._leaves(extreme.winner), self._leaves(extreme.loser)):
            upper, lower = (winner, loser) if extreme.is_maximum else (loser, winner)
            if upper == lower or lower in self._below[upper]:
                continue
            if upper in reachable([lower], self._below.__getitem__):
                self.overruled.add(extreme)
            else:
                self._below[upper].add(lower)

    def _rank(self, b: Builder, value: SSAValue) -> SSAValue:
        """Emits the rank of the leaf that a value is, as a float so that it suits vectors."""
        if value not in self._trees:
            # Any two leaves that can meet are ordered, so the upper one has more below it.
            return b.constant(float(len(self._leaves_below(identity(value)))), value.type)
        extreme, _ = self._trees[value]
        ranks = self._rank(b, extreme.winner), self._rank(b, extreme.loser)
        return b.select(_takes_winner(b, extreme, *ranks), *ranks)

    def model(self, b: Builder, extreme: _Extreme) -> SSAValue:
        """Emits the same minimum or maximum, with ties broken by rank."""
        ranks = self._rank(b, extreme.winner), self._rank(b, extreme.loser)
        return b.select(_takes_winner(b, extreme, *ranks), extreme.winner, extreme.loser)


def _takes_winner(b: Builder, extreme: _Extreme, rank: SSAValue, other_rank: SSAValue) -> SSAValue:
    """Emits a test that an op's default winner does win, given the ranks of its two sides."""
    beats = "ogt" if extreme.is_maximum else "olt"
    is_tie = b.compare("oeq", extreme.winner, extreme.loser)
    wins_tie = b.arith("andi", is_tie, b.compare(beats, rank, other_rank))
    wins = b.arith("ori", b.compare(beats, extreme.winner, extreme.loser), wins_tie)
    if isinstance(extreme.op, (SelectOp, IfOp)):
        return wins
    return b.arith("ori", wins, b.compare("uno", extreme.loser, 0))  # These pass over a NaN.


def part_ties(function: Operation, aligned: Collection[Operation]) -> None:
    """Orders a function's minima and maxima if it has both, other than those that are `aligned`."""
    ops = (op for op in operations(entry(function)) if op not in aligned)
    candidates = (as_extreme(op, x) for op in ops for x in op.results)
    extremes = [extreme for extreme in candidates if extreme]
    if len({extreme.is_maximum for extreme in extremes}) < 2:
        return
    ranking = _Ranking(extremes)
    # Going backwards lets each model be among the uses that an earlier op's replacement takes over.
    for extreme in reversed(extremes):
        if extreme in ranking.overruled:
            give_model(extreme.result, partial(ranking.model, extreme=extreme))
