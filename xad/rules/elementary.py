"""Rules that are made from formulas for the partial derivatives.

    rule("arith.divf", lambda a, b, y: 1 / b, lambda a, b, y: -y / b, poles=[1])

Each lambda takes the operands and then the result, as `Term`s. Forward mode multiplies each
operand's tangent by its partial, and reverse mode multiplies the result's adjoint by it, so one
line serves both modes and every float type.

A zero derivative must stay zero even if the partial is infinite, as that of `sqrt` is at 0. `poles`
and `overflows` tell the analysis where that can happen, and only there is the product guarded.
"""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import isfinite
from typing import NamedTuple

from xdsl.dialects.builtin import StringAttr, f32
from xdsl.ir import Operation, SSAValue

from xad.analysis.points_to import Memory
from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, constant_of
from xad.dialects.types import bits, element, is_float
from xad.rules.add_adjoints import REORDERABLE, add
from xad.rules.ranges import lower_bound
from xad.rules.registry import RULES, Key
from xad.rules.sweeps import Forward, Reverse, Rule, Sweep
from xad.rules.terms import Term, Writer

_POLE_AT_ZERO = ("arith.divf", "math.sqrt", "llvm.sqrt", "math.log", "llvm.log")
"""Ops that are not singular if their operand is known to be positive."""
_SATURATE_IN_LAST_OPERAND = ("arith.divf", "math.tanh", "llvm.tanh")
"""Ops whose result is finite even when that operand has overflowed."""


class SelectPartial(NamedTuple):
    """A partial that is one of two numbers. It becomes a select, and so is exact on infinities."""

    condition: Term
    yes: float
    no: float


class Factors(NamedTuple):
    """A partial that may overflow, as two factors by which a derivative is multiplied in turn."""

    first: Term
    second: Term


Slope = Term | SelectPartial | Factors | float
Partial = Callable[..., Slope]
"""The formula for one partial derivative, which takes the operands and then the result."""


@dataclass
class ElementaryRule(Rule):
    """The rule for a pure op with one result, given by a formula for each partial derivative."""

    partials: tuple[Partial | None, ...]
    """One for each operand; None where the result is constant in it, or it is no float."""
    poles: Container[int] = ()
    """The operands at some value of which the result or a partial is not finite."""
    overflows: bool = False
    """Whether operands of ordinary size can make the result infinite."""

    def inputs(self, op: Operation) -> Sequence[SSAValue]:
        """Returns the operands that have a partial."""
        return [x for x, partial in zip(op.operands, self.partials, strict=False) if partial]

    def slopes(self, op: Operation, terms: Sequence[Term]) -> Sequence[Slope]:
        """Returns the partial by each of `inputs`, given terms for the operands and the result."""
        return [partial(*terms) for partial in self.partials if partial]

    def _is_singular(self, op: Operation) -> bool:
        """Returns whether an operand may be at one of the poles."""
        risky = (x for n, x in enumerate(op.operands) if n in self.poles and not constant_of(x))
        return any(canonical_name(op) not in _POLE_AT_ZERO or not lower_bound(x) for x in risky)

    def describe(self, op: Operation, memory: Memory) -> None:
        for operand in self.inputs(op):
            memory.compute(operand, op.results[0])
        if self._is_singular(op):
            memory.singular.append(op)
        elif self.overflows:
            memory.overflowing.append(op)
        elif canonical_name(op) in _SATURATE_IN_LAST_OPERAND:
            memory.saturating.add((op.operands[-1], op.results[0]))

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if not s.has_shadow(op.results[0]):
            return
        unbounded, data = s.facts.unbounded_values, s.facts.masked_data
        products = list[SSAValue]()
        for x, slope, source in self.active_slopes(op, s):
            is_unbounded = x in unbounded or data.is_saturated(x, op)
            products.append(
                times_partial(s.b, s.shadow(x), slope, is_unbounded, source in unbounded)
            )
        s.shadows[op.results[0]] = reduce(lambda x, y: add(s.b, x, y), products)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if not op.results or (adjoint := s.take_adjoint(op.results[0])) is None:
            return
        is_unbounded = op.results[0] in s.facts.unbounded_adjoints
        is_discardable = op.results[0] in s.facts.discardable
        data = s.facts.masked_data
        for x, slope, source in self.active_slopes(op, s):
            is_masked = data.may_mask(op.results[0], source)
            slope_is_unbounded = source in s.facts.unbounded_values or is_discardable or is_masked
            s.add_adjoint(x, times_partial(s.b, adjoint, slope, is_unbounded, slope_is_unbounded))

    def active_slopes(self, op: Operation, s: Sweep) -> Iterator[tuple[SSAValue, Slope, SSAValue]]:
        """Yields each active input, its partial, and a value that is finite if that is."""
        writer, result = Writer(s.b, s.context.symbols), op.results[0]
        values = {
            Term(writer, x.type, lambda x=x: s.value(x), constant_of(x)): x
            for x in (*op.operands, result)
        }
        slopes = self.slopes(op, list(values))
        if bits(result.type) < 32:
            # These types have too little range and precision for the steps of a formula.
            wide = [t.converted(f32) if is_float(t.type) else t for t in values]
            slopes = [
                precise.converted(element(result.type))
                if isinstance(precise, Term) and slope not in values
                else slope
                for slope, precise in zip(slopes, self.slopes(op, wide), strict=True)
            ]
        for x, slope in zip(self.inputs(op), slopes, strict=True):
            if x in s.facts.active:
                # In a product, the partial is the other operand, whatever the result may be.
                source = values.get(slope, result) if isinstance(slope, Term) else result
                yield x, slope, source


def times_partial(
    b: Builder,
    derivative: SSAValue,
    partial: Slope,
    derivative_is_unbounded: bool,
    partial_is_unbounded: bool,
) -> SSAValue:
    """Writes `derivative * partial`, so that zero wins over a factor that is not finite."""
    if isinstance(partial, SelectPartial):
        sides = (
            times_partial(b, derivative, side, False, False) for side in (partial.yes, partial.no)
        )
        return b.select(partial.condition.value, *sides)
    if isinstance(partial, Factors):
        scaled = times_partial(b, derivative, partial.first, False, False)
        return times_partial(
            b, scaled, partial.second, derivative_is_unbounded, partial_is_unbounded
        )
    known = partial.known if isinstance(partial, Term) else partial
    if known == 0:
        return b.zero(derivative.type)
    if known == 1:
        return derivative
    if known == -1:
        return b.value("arith.negf", (derivative,), fastmath=REORDERABLE)
    factor = partial.value if isinstance(partial, Term) else b.constant(partial, derivative.type)
    is_finite_constant = known is not None and isfinite(known)
    if is_finite_constant or not (derivative_is_unbounded or partial_is_unbounded):
        return b.arith("mulf", derivative, factor, fastmath=REORDERABLE)
    product = b.op("ad.strong_zero_mul", (derivative, factor), [derivative.type])
    if derivative_is_unbounded != partial_is_unbounded:  # Only one side then needs testing.
        product.attributes["finite"] = StringAttr("rhs" if derivative_is_unbounded else "lhs")
    return product.results[0]


def on_floats(count: int) -> str:
    """Returns the signature of a function that takes so many floats, and returns one."""
    return "f" * count + "->f"


def rule(
    key: Key,
    *partials: Partial | None,
    poles: Container[int] = (),
    overflows: bool = False,
    signature: str | None = None,
) -> None:
    """Registers an `ElementaryRule`. Pass None for an operand that has no partial.

    A function needs a `signature` only if it takes or returns something other than floats.
    """
    signature = signature or on_floats(len(partials))
    RULES.add(ElementaryRule(partials, poles, overflows), key, signature=signature)
