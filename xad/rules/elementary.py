"""Rules made from a line of partial derivatives, which serves both modes and every float type."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import reduce
from math import inf, sqrt
from typing import NamedTuple

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory import Memory
from xad.dialects.build import Builder
from xad.dialects.meaning import constant_of, kind, producer
from xad.rules.registry import RULES, Key
from xad.rules.sums import REORDERABLE, add
from xad.rules.sweeps import Forward, Reverse, Rule, Sweep
from xad.rules.terms import Term, Writer

_POLE_AT_ZERO = ("arith.divf", "math.sqrt", "llvm.sqrt", "math.log", "llvm.log")


def _least(value: SSAValue, depth: int = 12) -> float | None:
    """A lower bound, for a sum of squares and constants that are not negative."""
    if (known := constant_of(value)) is not None:
        return known if 0 <= known < inf else None
    op = producer(value, "arith.addf", "arith.mulf", "llvm.fmuladd", "math.sqrt", "llvm.sqrt")
    if op is None or not depth:
        return None
    if kind(op).endswith("sqrt"):
        return (inner := _least(op.operands[0], depth - 1)) and sqrt(inner)
    first, second, *addend = op.operands
    if kind(op) != "arith.addf" and first is not second:
        return None
    parts = [_least(x, depth - 1) for x in (op.operands if kind(op) == "arith.addf" else addend)]
    return None if None in parts else sum(filter(None, parts))


class Either(NamedTuple):
    """A partial that is one number or another. It selects, and so is exact on infinities."""

    condition: Term
    yes: float
    no: float


Partial = Callable[..., Term | Either | float]
"""Takes the operands and then the result."""


@dataclass
class Elementary(Rule):
    partials: tuple[Partial | None, ...]
    """One for each operand; None where the result is constant in it, or it is no float."""
    poles: Container[int] = ()
    """The operands at some value of which the result or a partial is not finite."""

    def _inputs(self, op: Operation) -> list[tuple[SSAValue, Partial]]:
        return [
            (x, partial) for x, partial in zip(op.operands, self.partials, strict=False) if partial
        ]

    def _is_singular(self, op: Operation) -> bool:
        risky = (x for n, x in enumerate(op.operands) if n in self.poles and not constant_of(x))
        return any(kind(op) not in _POLE_AT_ZERO or not _least(x) for x in risky)

    def describe(self, op: Operation, memory: Memory) -> None:
        for operand, _ in self._inputs(op):
            memory.compute(operand, op.results[0])
        if self._is_singular(op):
            memory.singular.append(op)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if not s.has_shadow(op.results[0]):
            return
        terms, unbounded = _terms(op, s), s.facts.unbounded_values
        is_wild = op.results[0] in unbounded
        products = [
            _product(s.b, s.shadow(x), partial(*terms), x in unbounded, is_wild)
            for x, partial in self._inputs(op)
            if x in s.facts.active
        ]
        s.shadows[op.results[0]] = reduce(lambda x, y: add(s.b, x, y), products)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if not op.results or (adjoint := s.take(op.results[0])) is None:
            return
        terms, result, facts = _terms(op, s), op.results[0], s.facts
        is_wild = result in facts.unbounded_values or result in facts.discardable
        for x, partial in self._inputs(op):
            if x in facts.active:
                s.give(
                    x,
                    _product(
                        s.b, adjoint, partial(*terms), result in facts.unbounded_adjoints, is_wild
                    ),
                )


def _terms(op: Operation, s: Sweep) -> list[Term]:
    writer = Writer(s.b, s.context.symbols)
    return [
        Term(writer, x.type, lambda x=x: s.value(x), constant_of(x))
        for x in (*op.operands, op.results[0])
    ]


def _product(
    b: Builder,
    derivative: SSAValue,
    partial: Term | Either | float,
    wild_derivative: bool,
    wild_partial: bool,
) -> SSAValue:
    """`derivative * partial`, guarded against zero times a factor that may be wild: not finite."""
    if isinstance(partial, Either):
        sides = (_product(b, derivative, side, False, False) for side in partial[1:])
        return b.select(partial.condition.value, *sides)
    known = partial.known if isinstance(partial, Term) else partial
    if known == 0:
        return b.zero(derivative.type)
    if known == 1:
        return derivative
    if known == -1:
        return b.value("arith.negf", (derivative,), fastmath=REORDERABLE)
    factor = partial.value if isinstance(partial, Term) else b.constant(partial, derivative.type)
    if not (wild_derivative or wild_partial) or (known is not None and abs(known) < float("inf")):
        return b.arith("mulf", derivative, factor, fastmath=REORDERABLE)
    product = b.op("ad.scale", (derivative, factor), [derivative.type])
    if wild_derivative != wild_partial:
        product.attributes["finite"] = StringAttr("rhs" if wild_derivative else "lhs")
    return product.results[0]


def rule(key: Key, *partials: Partial | None, poles: Container[int] = ()) -> None:
    RULES.add(Elementary(partials, poles), key)
