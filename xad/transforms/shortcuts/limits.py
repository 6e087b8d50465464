"""Recognises short cuts that stand for a limit, because the general path divides zero by zero.

There are two kinds. Where a length is zero, as in `sin(n) * w / n` for `n = |w|`, the general path
is right to first order if the length is replaced by a tiny one. An angle whose cosine is one is
treated alike. Where one number has a special value, as in `expm1(x) / x`, the short cut lacks only
the derivative by that number, which `extrapolation` finds from values on both sides.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.decisions import identity
from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, constant_of, is_pure, is_transcendental, producer
from xad.dialects.ops import CallOp, CmpFOp, WhileOp
from xad.dialects.types import bits, is_vector
from xad.rules.surrogates import surrogate
from xad.transforms.shortcuts.equalities import (
    ROOTS,
    SIGN_CHANGES,
    is_against_zero,
    is_cosine,
    is_norm,
    radicand,
)
from xad.transforms.shortcuts.even_functions import has_even_function
from xad.transforms.shortcuts.guard import Guard, formulas_of

_PRODUCTS = ("arith.mulf", "llvm.fmuladd", "arith.divf")
_BOUNDED = (".atan", ".tanh")
"""Functions that are finite at infinity."""


def tiny_length(type: Attribute) -> float:
    """Returns a number far below rounding, whose cube does not underflow. trials.c has it too."""
    return 2.0**-100 if bits(type) >= 64 else 2.0**-30


@dataclass
class ZeroLength:
    """A limit as a length goes to zero."""

    variable: SSAValue
    """The square of the length."""

    def stand_in(self, b: Builder) -> SSAValue:
        """Emits the square of a length that is lost in rounding, but whose `1 - cos` is exact."""
        type = self.variable.type
        return b.constant(2.0**-48 if bits(type) >= 64 else 2.0**-22, type)

    def distances(self, b: Builder) -> list[SSAValue]:
        """Returns how far the variable is from its special value, which is zero."""
        return [self.variable]

    def nearest(self, b: Builder) -> SSAValue:
        """Emits a value that is much nearer to the special one than the stand-in is."""
        type = self.variable.type
        return b.constant(tiny_length(type) ** 2, type)


class ZeroAngle(ZeroLength):
    """A limit as an angle goes to zero. Its `variable` is the cosine of the angle."""

    def stand_in(self, b: Builder) -> SSAValue:
        return self._below_one(b, ulps=16)

    def nearest(self, b: Builder) -> SSAValue:
        return self._below_one(b, ulps=1)

    def _below_one(self, b: Builder, ulps: int) -> SSAValue:
        type = self.variable.type
        return b.constant(1 - ulps * (2.0**-53 if bits(type) >= 64 else 2.0**-24), type)


class ZeroRadius(ZeroLength):
    """A limit at the origin of polar coordinates. Its `variable` is a zero that x is less by."""

    def stand_in(self, b: Builder) -> SSAValue:
        return b.constant(-tiny_length(self.variable.type), self.variable.type)

    def nearest(self, b: Builder) -> SSAValue:
        """Emits a shift that gives quite another angle, once x and y have been made tiny too."""
        return b.constant(3 * tiny_length(self.variable.type), self.variable.type)


@dataclass
class SpecialValue:
    """A limit as one real or complex number goes to a special value."""

    variable: SSAValue
    target: SSAValue | None = None
    """What the variable equals at the short cut, unless that is a constant."""
    other_part: "SpecialValue | None" = None
    """The special value of the other part, if the number is complex."""

    def distances(self, b: Builder) -> list[SSAValue]:
        """Emits for each part a zero, with the derivatives of its distance from the value."""
        return [part._distance(b) for part in self.parts()]

    def _distance(self, b: Builder) -> SSAValue:
        fixed = self.target or surrogate(b, self.variable, b.zero(self.variable.type))
        return b.arith("subf", self.variable, fixed)

    def parts(self) -> list["SpecialValue"]:
        return [self, self.other_part] if self.other_part else [self]


class CacheHit(SpecialValue):
    """A hit in a table to which a miss would add. The `target` is the key that was found.

    The miss cannot be taken, since the table would grow. The result that is reused has the key's
    derivatives, so it lacks a slope times those of the variable less the key.
    """


Limit = ZeroLength | SpecialValue


def variables_of(limit: Limit | None) -> list[SSAValue]:
    """Returns the values that a trial changes in order to approach a limit."""
    if isinstance(limit, SpecialValue):
        return [part.variable for part in limit.parts()]
    return [limit.variable] if limit else []


def _sole_source(value: SSAValue, depth: int = 6) -> SSAValue:
    """Returns the earliest float of which a value is a function, with no other input.

    In `x / (exp(x) - 1)` the divisor is what is tested, but it is `x` that has to be moved.
    """
    if not (depth and isinstance(value, OpResult) and is_pure(value.op)):
        return value
    operands = [x for x in value.op.operands if constant_of(x) is None]
    if not operands or any(x.type != value.type for x in operands):
        return value
    sources = {_sole_source(x, depth - 1) for x in operands}
    return sources.pop() if len(sources) == 1 else value


def _scaling(value: SSAValue) -> Operation | None:
    """Returns the op that makes a value a constant multiple of its first operand, if one does."""
    if op := producer(value, "arith.addf"):  # Fortran's arithmetic `if` tests `x + x`.
        return op if op.operands[0] is op.operands[1] else None
    op = producer(value, "arith.mulf", "arith.divf")
    return op if op and constant_of(op.operands[1]) else None


def _special_value(left: SSAValue, right: SSAValue | None) -> SpecialValue:
    """Returns the limit for the test `left == right`. A `right` of None stands for zero."""
    while right is None and (op := producer(left, *SIGN_CHANGES, "arith.subf") or _scaling(left)):
        left = op.operands[0]
        if canonical_name(op) == "arith.subf":
            right = op.operands[1]
    if right and (constant_of(left) is not None or left in formulas_of([right])):
        left, right = right, left  # As in 1 - x == 0, and floor(x) == x.
    if right and constant_of(right) is None:
        return SpecialValue(left, right)
    return SpecialValue(_sole_source(left))


def _may_cancel(division: Operation, moving: Collection[SSAValue]) -> bool:
    """Returns whether the dividend or a use of the quotient may make up for a zero divisor.

    `moving` are the values that depend on the limit's variable.
    """
    if division.operands[0] in moving:
        return True
    quotients = {*division.results, *formulas_of(division.results)}
    for use in (use for quotient in quotients for use in quotient.uses):
        name = canonical_name(use.operation)
        if name.endswith(_BOUNDED) or (name == "arith.divf" and use.index == 1):
            return True
        if name in _PRODUCTS and use.index < 2:
            factor = use.operation.operands[1 - use.index]
            if factor in moving and factor not in quotients:
                return True
    return False


def limit_at(guard: Guard) -> Limit | None:
    """Returns the kind of limit that a guard would stand for, going by its comparison alone."""
    # C++'s `<=>` compares the same two numbers twice.
    points = {(op.lhs, identity(op.rhs)) for op in guard.comparisons}
    return _limit_of(guard.comparisons[0]) if len(points) == 1 else None


def _limit_of(comparison: CmpFOp) -> Limit | None:
    left = comparison.lhs
    if is_vector(left.type) or bits(left.type) < 32:
        return None
    is_zero = is_against_zero(comparison)
    if is_zero and is_norm(left):
        return ZeroLength(radicand(left) or left)
    if constant_of(comparison.rhs) == 1 and is_cosine(left):
        return ZeroAngle(left)
    return _special_value(left, None if is_zero else comparison.rhs)


def _complex_limit(guard: Guard, ops: Collection[Operation]) -> Limit | None:
    """Returns a complex special value, if one of `ops` divides by a function of it."""
    parts = [x for x in map(_limit_of, guard.comparisons) if isinstance(x, SpecialValue)]
    variables = dict.fromkeys(part.variable for part in parts)
    if not len(guard.comparisons) == len(variables) <= 2:
        return None
    quotients = (op for op in ops if op.properties.get("function") == StringAttr("quotient"))
    divisors = {x for op in quotients for x in op.operands[-2:]}
    if not divisors or divisors.isdisjoint(variables | formulas_of(variables)):
        return None
    return replace(parts[0], other_part=parts[1]) if len(parts) == 2 else parts[0]


def find_limit(guard: Guard, ops: Collection[Operation]) -> Limit | None:
    """Returns the limit that a guard may stand for, going by the divisions among `ops`."""
    if limit := _complex_limit(guard, ops):
        return limit
    if not (limit := limit_at(guard)):
        return None
    moving = {limit.variable: None} | formulas_of([limit.variable])
    has_loop = any(isinstance(op, WhileOp) for op in ops)  # One sum may be divided by another.
    for op in ops:
        is_division = canonical_name(op) == "arith.divf" and op.operands[1] in moving
        if is_division and (has_loop or _may_cancel(op, moving)):
            return limit
        # In `cos(sqrt(x))`, it is the chain rule that divides zero by zero.
        is_root = canonical_name(op) in ROOTS and op.operands[0] in moving
        if is_root and isinstance(limit, SpecialValue) and has_even_function(op):
            return limit
        # The division may be in a callee.
        if isinstance(op, CallOp) and not is_pure(op) and any(x in moving for x in op.operands):
            return limit
    return None


def recompute(
    b: Builder, value: SSAValue, formulas: Collection[SSAValue], known: dict[SSAValue, SSAValue]
) -> SSAValue:
    """Emits `value` again from the replacements in `known`, if it is one of `formulas`."""
    if value not in known and value in formulas:
        op = cast(OpResult, value).op
        copy = b.like(op, [recompute(b, x, formulas, known) for x in op.operands])
        known |= zip(op.results, copy.results, strict=True)
    return known.get(value, value)


def has_direction(limit: Limit | None, outcomes: Sequence[SSAValue]) -> bool:
    """Returns whether an outcome is `w / |w|`, in code that also has a function of `|w|`.

    That direction jumps at zero, but its product with `sin(|w|)` does not.
    """
    if not isinstance(limit, ZeroLength):
        return False
    moving = formulas_of([limit.variable])
    functions = [x for x in moving if is_transcendental(cast(OpResult, x).op)]
    quotients = [x for x in moving if producer(x, "arith.divf")]
    directions = {*quotients, *formulas_of(quotients)}.difference(functions, formulas_of(functions))
    return bool(functions) and not directions.isdisjoint(outcomes)
