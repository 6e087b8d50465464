"""Comparisons of floats for equality, and the conditions that are made from them."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.op_info import (
    CONSTANTS,
    canonical_name,
    constant_of,
    integer_property,
    is_pure,
    is_transcendental,
    producer,
)
from xad.dialects.ops import FLOAT_PREDICATES
from xad.dialects.types import element, holds_float
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.loops import LOOPS, iter_args, terminator

ROOTS = ("math.sqrt", "llvm.sqrt")
_MAGNITUDES = ("math.absf", "llvm.fabs")
SIGN_CHANGES = ("arith.negf", *_MAGNITUDES)
_SUMS = ("arith.addf", "llvm.vector.reduce.fadd", "llvm.extractelement", "llvm.shufflevector")
"""With the ops by which the lanes of a vector are added up."""
_LARGEST_TOLERANCE = 2.0**-23
_LOGIC = ("arith.andi", "arith.ori", "arith.xori", "arith.select", "llvm.freeze")
_ONE_TO_ONE = (*ROOTS, *SIGN_CHANGES, "arith.extf", "arith.truncf")
_SINGULAR_AT_ZERO = dict.fromkeys((*ROOTS, "math.log", "llvm.log"), 0) | {"arith.divf": 1}
"""For each kind of op, the operand at whose zero it has no derivative."""


def squared_terms(value: SSAValue, depth: int = 16) -> list[SSAValue]:
    """The numbers of which `value` is the sum of the squares, or nothing if it is not one."""
    op = producer(value, *_SUMS, "arith.mulf", "llvm.fmuladd") if depth else None
    if op is None:
        return []
    if canonical_name(op) in _SUMS:
        terms = list[SSAValue]()
        addends = [x for x in op.operands if holds_float(x.type) and not producer(x, "ub.poison")]
    elif op.operands[0] is op.operands[1]:
        terms, addends = [op.operands[0]], op.operands[2:]
    else:
        return []
    parts = [squared_terms(x, depth - 1) for x in addends if constant_of(x) != 0]
    return terms + [term for part in parts for term in part] if all(parts) else []


def is_constant(value: SSAValue) -> bool:
    """A vector with a poison lane is built up lane by lane."""
    insert = producer(value, "llvm.insertelement")
    return all(map(is_constant, insert.operands)) if insert else bool(producer(value, *CONSTANTS))


def lone_lane(vector: SSAValue) -> SSAValue | None:
    """The one number in a vector that is constant otherwise, as Eigen gives to a square root."""
    insert = producer(vector, "llvm.insertelement")
    return insert.operands[1] if insert and is_constant(insert.operands[0]) else None


def radicand(value: SSAValue) -> SSAValue | None:
    """What it is the square root of, if it is one."""
    lane = producer(value, "llvm.extractelement")
    root = producer(lane.operands[0] if lane else value, *ROOTS)
    return root and (lone_lane(root.operands[0]) if lane else root.operands[0])


def is_norm(value: SSAValue) -> bool:
    """Whether it is a length or a squared length, and so at a minimum where it is zero."""
    return bool(radicand(value) or squared_terms(value))


def alternatives(value: SSAValue) -> Values:
    """The values among which a branch, a selection or a loop chooses this one."""
    if loop := producer(value, *LOOPS):
        return [iter_args(loop)[cast(OpResult, value).index].next]
    return op.operands[:1] if (op := producer(value, "ad.surrogate")) else arms(value)


def _terms(value: SSAValue) -> Values:
    """The values of which it is a sum, a choice, a minimum or a maximum, in a loop or not."""
    owner = value.owner
    if isinstance(owner, Block):
        loop = cast(Operation, owner.parent_op())
        values = iter_args(loop) if loop.name in LOOPS else []
        return [y for x in values if x.current is value for y in (x.initial, x.next)]
    if squared_terms(value):
        return ()
    if canonical_name(owner) == "llvm.fmuladd" and owner.operands[0] is owner.operands[1]:
        return owner.operands[2:]
    if canonical_name(owner) in ("arith.addf", "arith.extf", "arith.truncf") or _is_min_or_max(
        owner
    ):
        return owner.operands
    return alternatives(value)


def is_size(value: SSAValue) -> bool:
    """Whether it is made of magnitudes and squares, as every norm is."""
    parts = [x for x in reachable([value], _terms) if not is_constant(x)]
    leaves = [x for x in parts if not _terms(x)]
    has_term = leaves or any(producer(x, "llvm.fmuladd") for x in parts)
    return bool(has_term) and all(is_norm(x) or producer(x, *_MAGNITUDES) for x in leaves)


def _is_whole(value: SSAValue) -> bool:
    is_rounded = isinstance(value, OpResult) and canonical_name(value.op).endswith(
        (".floor", ".trunc")
    )
    return is_rounded or producer(value, "arith.sitofp", "arith.uitofp") is not None


def _is_fraction(value: SSAValue) -> bool:
    """Whether it is what a number has above a whole one."""
    if signed := producer(value, "math.copysign", "llvm.copysign", "arith.truncf", "arith.extf"):
        return _is_fraction(signed.operands[0])
    if difference := producer(value, "arith.subf"):
        return _is_whole(difference.operands[1])
    return producer(value, "arith.remf") is not None or any(map(_is_fraction, arms(value)))


def is_cosine(value: SSAValue) -> bool:
    """Whether the program takes it for the cosine of an angle, which is at most one."""
    return any(canonical_name(use.operation).endswith(".acos") for use in value.uses)


def _is_min_or_max(op: Operation) -> bool:
    return re.search(r"\.(max|min)", canonical_name(op)) is not None


def _is_extreme(value: SSAValue) -> bool:
    """Whether it is a minimum or a maximum, and so equals one of its candidates all around."""
    for choice in reachable([value], alternatives):
        select = producer(choice, "arith.select")
        test = producer(select.operands[0], "arith.cmpf") if select else None
        if select and test and set(test.operands) == set(select.operands[1:]):
            return True
        if isinstance(choice, OpResult) and _is_min_or_max(choice.op):
            return True
    return False


def _relation(comparison: Operation) -> str:
    return FLOAT_PREDICATES[integer_property(comparison, "predicate")][1:]


def is_tolerance(comparison: Operation) -> bool:
    """Whether it orders a value against a number that is only there to stand for zero."""
    bound = constant_of(comparison.operands[1]) or 0
    return 0 < bound <= _LARGEST_TOLERANCE and _relation(comparison) in ("lt", "le", "gt", "ge")


def is_against_zero(comparison: Operation) -> bool:
    return constant_of(comparison.operands[1]) == 0 or is_tolerance(comparison)


def value_when_equal(op: Operation) -> bool | None:
    """What a test for equality gives when its operands are equal. None for any other op.

    `norm > 0`, `fabs(x) < 1e-12`, `x - floor(x) > 0` and `cosine >= 1` are such tests too.
    """
    if canonical_name(op) != "arith.cmpf":
        return None
    relation = _relation(op)
    left, right = op.operands
    if constant_of(right) == 0 and relation in ("eq", "ne", "gt", "le") and is_size(left):
        return relation in ("eq", "le")
    is_bound = is_tolerance(op) or (constant_of(right) == 0 and relation in ("gt", "le"))
    if is_bound and (is_norm(left) or producer(left, *_MAGNITUDES) or _is_fraction(left)):
        return relation in ("lt", "le")
    if constant_of(right) == 1 and relation in ("ge", "lt") and is_cosine(left):
        return relation == "ge"
    if relation not in ("eq", "ne") or left is right or _is_extreme(left) or _is_extreme(right):
        return None
    return relation == "eq"


def is_logic(op: Operation) -> bool:
    return canonical_name(op) in _LOGIC and element(op.results[0].type) == i1


def _parts(condition: SSAValue) -> Values:
    op = producer(condition, *_LOGIC)
    return op.operands if op and is_logic(op) else ()


def equalities_in(condition: SSAValue, among: Collection[SSAValue]) -> list[SSAValue]:
    """Those of `among` that a condition is made from."""
    return [part for part in reachable([condition], _parts) if part in among]


def tests_equality(condition: SSAValue) -> bool:
    parts = (x for x in reachable([condition], _parts) if isinstance(x, OpResult))
    return any(value_when_equal(part.op) is not None for part in parts)


def _ingredients(value: SSAValue) -> Values:
    """The values that cannot move without `value` moving."""
    if op := producer(value, *_ONE_TO_ONE, "arith.addf", "arith.subf", "arith.bitcast"):
        return op.operands
    if square := radicand(value):
        return [square]
    if op := producer(value, "arith.divf", "arith.remf"):
        return op.operands[:1]
    if op := producer(value, "llvm.extractvalue", "llvm.insertvalue", "math.copysign"):
        return op.operands  # `modf` is made of these.
    if isinstance(value, OpResult) and is_transcendental(value.op):
        return value.op.operands[:1]
    if (op := producer(value, "arith.mulf")) and constant_of(op.operands[1]):
        return op.operands[:1]
    return squared_terms(value)


def _consequences(value: SSAValue) -> Iterator[SSAValue]:
    for use in value.uses:
        op = use.operation
        if op.name == "scf.yield":
            yield from cast(Operation, op.parent_op()).results[use.index : use.index + 1]
        else:
            yield from (result for result in op.results if holds_float(result.type))


def formulas_of(values: Collection[SSAValue]) -> dict[SSAValue, None]:
    """The floats that pure ops work out from `values`, apart from `values` themselves."""

    def results(value: SSAValue) -> Iterator[SSAValue]:
        ops = (use.operation for use in value.uses if is_pure(use.operation))
        return (result for op in ops for result in op.results if holds_float(result.type))

    return {value: None for value in reachable(values, results) if value not in values}


class Side(NamedTuple):
    """What one outcome of a decision always runs, and the values that it uses."""

    ops: list[Operation]
    inputs: list[SSAValue]


class Guard:
    """The equalities that one decision depends on."""

    def __init__(self, equalities: Values) -> None:
        self.equalities = list(equalities)
        self.comparisons = [cast(OpResult, equality).op for equality in equalities]

    @cached_property
    def tested(self) -> dict[SSAValue, None]:
        """The values that are compared, and those that they plainly stand for."""
        compared = (x for op in self.comparisons for x in op.operands)
        return {x: None for x in reachable(compared, _ingredients) if constant_of(x) is None}

    @cached_property
    def dependent(self) -> dict[SSAValue, None]:
        """The tested values, and the floats that come from them.

        A path that uses none of these is no general case of the short cut. It is another mode of
        the program, which may give the same value by chance.
        """
        return reachable(self.tested, _consequences)

    @cached_property
    def is_of_norm(self) -> bool:
        """Whether it tests a norm of several numbers for zero, which is never a mode.

        The general path may then use those numbers and not the norm.
        """
        zeros = (op.operands[0] for op in self.comparisons if is_against_zero(op))
        sums = (radicand(x) or x for x in zeros)
        return any(is_size(x) and bool(_terms(x)) for x in sums)

    @cached_property
    def formulas(self) -> dict[SSAValue, None]:
        return formulas_of(self.tested)

    def steps_to(self, value: SSAValue) -> list[Operation]:
        """The pure ops that work `value` out from the tested values."""

        def operands(part: SSAValue) -> Values:
            return cast(OpResult, part).op.operands if part in self.formulas else ()

        parts = reachable([value], operands)
        return [cast(OpResult, part).op for part in parts if part in self.formulas]

    @cached_property
    def _zeros(self) -> Collection[SSAValue]:
        def multiples(value: SSAValue) -> Iterator[SSAValue]:
            users = (use.operation for use in value.uses)
            return (
                op.results[0] for op in users if canonical_name(op) in (*_ONE_TO_ONE, "arith.mulf")
            )

        def factors(value: SSAValue) -> Values:
            return op.operands if (op := producer(value, *_ONE_TO_ONE)) else ()

        compared = (op.operands[0] for op in self.comparisons if is_against_zero(op))
        return reachable(reachable(compared, factors), multiples)

    @property
    def is_approximate(self) -> bool:
        return all(map(is_tolerance, self.comparisons))

    def is_series(self, decision: Operation) -> bool:
        """Whether the short cut of a branch or a selection uses the tested values itself."""
        sides = self.sides(decision)
        return sides is not None and any(x in self.dependent for x in sides[0].inputs)

    def is_singular(self, op: Operation) -> bool:
        """Whether the op plainly has no derivative where the guard's one equality holds."""
        index = _SINGULAR_AT_ZERO.get(canonical_name(op))
        return index is not None and len(self.equalities) == 1 and op.operands[index] in self._zeros

    def sides(self, decision: Operation) -> tuple[Side, Side] | None:
        """The short cut and the general path of a branch or a selection, if it is plain which."""
        general = self.general_side(decision.operands[0]) if decision.operands else None
        if general is None or canonical_name(decision) not in ("scf.if", "arith.select"):
            return None
        if decision.regions:
            arms = [list(region.block.ops) for region in decision.regions]
            yes, no = (Side(ops, [x for op in ops for x in op.operands]) for ops in arms)
        else:
            yes, no = (Side([], [value]) for value in decision.operands[1:])
        return (no, yes) if general else (yes, no)

    def decides(self, value: SSAValue) -> bool:
        return element(value.type) == i1 and bool(equalities_in(value, self.equalities))

    def overridden(
        self,
        b: Builder,
        condition: SSAValue,
        is_general: SSAValue,
        lookup: Callable[[SSAValue], SSAValue] = lambda value: value,
    ) -> SSAValue:
        """The condition, for which no equality holds if `is_general` does."""
        if not self.decides(condition):
            return lookup(condition)
        op = cast(OpResult, condition).op
        if condition in self.equalities:
            unequal = b.constant(int(not value_when_equal(op)), condition.type)
            return b.select(is_general, unequal, lookup(condition))
        parts = [self.overridden(b, part, is_general, lookup) for part in op.operands]
        return b.like(op, parts).results[0]

    def general_side(self, condition: SSAValue) -> bool | None:
        """What the condition is on the general path, if it is one equality or its negation."""
        if condition in self.equalities:
            return not value_when_equal(cast(OpResult, condition).op)
        negation = producer(condition, "arith.xori")
        if negation and constant_of(negation.operands[1]):
            side = self.general_side(negation.operands[0])
            return None if side is None else not side
        return None


def may_be_poison(result: SSAValue) -> bool:
    """Whether a branch or a selection gives this result on only some of its paths."""
    if op := producer(result, "scf.if"):
        index = cast(OpResult, result).index
        sides = [terminator(region.block).operands[index] for region in op.regions]
        return any(map(may_be_poison, sides))
    return producer(result, "ub.poison") is not None
