"""Recognises comparisons of floats that test for an exact value.

Besides `==` and `!=`, an ordering is such a test when the value cannot lie on one side of the
bound: `norm > 0` fails only at zero, and `cosine >= 1` holds only at one. So is a comparison with
a tolerance that only stands for zero, as in `fabs(x) < 1e-12`.
"""

import re
from collections.abc import Collection
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.dialects.build import Values
from xad.dialects.marks import Mark
from xad.dialects.op_info import CONSTANTS, canonical_name, constant_of, is_pure, producer
from xad.dialects.ops import (
    CallOp,
    CmpFOp,
    ExtractValueOp,
    IfOp,
    InsertElementOp,
    InsertValueOp,
    LoopOp,
    PoisonOp,
    SelectOp,
    WhileOp,
    defining_op,
)
from xad.dialects.types import element, holds_float
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.loops import enclosing_loop, iter_args

ROOTS = ("math.sqrt", "llvm.sqrt")
_MAGNITUDES = ("math.absf", "llvm.fabs")
SIGN_CHANGES = ("arith.negf", *_MAGNITUDES)
_SUMS = ("arith.addf", "llvm.vector.reduce.fadd", "llvm.extractelement", "llvm.shufflevector")
"""Addition, and the ops by which the lanes of a vector are added up."""
FLOORS = ("floor", "trunc", "fptosi", "fptoui", "sat")
"""What `maths_name` calls the ops that round a positive number down. Some casts saturate."""
LARGEST_TOLERANCE = 2.0**-23
"""The epsilon of single precision. A larger bound is taken to be part of the model."""
LARGEST_SOLVER_TOLERANCE = 1e-5
"""The same for a bound that ends a solver. A larger one may be the speed at which a body rests."""
_LOGIC = ("arith.andi", "arith.ori", "arith.xori", "arith.select", "llvm.freeze")


def maths_name(op: Operation) -> str:
    """Returns what libm calls a pure op in double precision, if it has such a function."""
    if isinstance(op, CallOp):
        return re.sub("(?<!er)[fl]$", "", op.callee_name or "") if is_pure(op) else ""
    return canonical_name(op).rpartition(".")[2]


def squared_terms(value: SSAValue, depth: int = 16) -> list[SSAValue]:
    """Returns the numbers whose squares add up to `value`, or nothing if it is no such sum."""
    op = producer(value, *_SUMS, "arith.mulf", "llvm.fmuladd") if depth else None
    if op is None:
        return []
    if canonical_name(op) in _SUMS:
        terms = []
        addends = [x for x in op.operands if holds_float(x.type) and not defining_op(x, PoisonOp)]
    elif op.operands[0] is op.operands[1]:
        terms = [op.operands[0]]
        addends = op.operands[2:]
    else:
        return []
    parts = [squared_terms(x, depth - 1) for x in addends if constant_of(x) != 0]
    return terms + [term for part in parts for term in part] if all(parts) else []


def is_constant(value: SSAValue) -> bool:
    """Returns whether a value is a constant, or a vector that is built from constants."""
    if insert := defining_op(value, InsertElementOp):
        return all(map(is_constant, insert.operands))
    return producer(value, *CONSTANTS) is not None


def lone_lane(vector: SSAValue) -> SSAValue | None:
    """Returns the one number in a vector that is otherwise constant, as in Eigen's square root."""
    insert = defining_op(vector, InsertElementOp)
    return insert.value if insert and is_constant(insert.vector) else None


def radicand(value: SSAValue) -> SSAValue | None:
    """Returns the number of which `value` is the square root, if it is one."""
    if lane := producer(value, "llvm.extractelement"):
        root = producer(lane.operands[0], *ROOTS)
        return lone_lane(root.operands[0]) if root else None
    root = producer(value, *ROOTS)
    return root.operands[0] if root else None


def _is_magnitude(value: SSAValue) -> bool:
    """Returns whether a value is a `fabs`, which is a `copysign` where the sign bit is read too."""
    if signed := producer(value, "math.copysign"):
        return constant_of(signed.operands[1]) == 1
    return producer(value, *_MAGNITUDES) is not None


def is_norm(value: SSAValue) -> bool:
    """Returns whether a value is a length or a squared length, and so has its minimum at zero."""
    return bool(radicand(value) or squared_terms(value))


def alternatives(value: SSAValue) -> Values:
    """Returns the values among which a branch, a selection or a loop chooses this one."""
    if loop := defining_op(value, LoopOp):
        return [iter_args(loop)[cast(OpResult, value).index].next]
    if surrogate := producer(value, "ad.surrogate"):
        return surrogate.operands[:1]
    return arms(value)


def terms_of(value: SSAValue) -> Values:
    """Returns the values of which this one is a sum, a choice, a minimum or a maximum.

    The walk follows loops, and stops at a sum of squares.
    """
    owner = value.owner
    if isinstance(owner, Block):
        loop = owner.parent_op()
        for carried in iter_args(loop) if isinstance(loop, LoopOp) else ():
            if carried.current is value:
                return [carried.initial, carried.next]
        return []
    if squared_terms(value):
        return ()
    name = canonical_name(owner)
    if name == "llvm.fmuladd" and owner.operands[0] is owner.operands[1]:
        return owner.operands[2:]
    if name in ("arith.addf", "arith.extf", "arith.truncf") or _is_min_or_max(owner):
        return owner.operands
    return alternatives(value)


def is_size(value: SSAValue) -> bool:
    """Returns whether a value is made of magnitudes and squares, as every norm is."""
    parts = [x for x in reachable([value], terms_of) if not is_constant(x)]
    leaves = [x for x in parts if not terms_of(x)]
    # `terms_of` passes over the square in a fused multiply-add, which so leaves no leaf.
    has_term = leaves or any(producer(x, "llvm.fmuladd") for x in parts)
    return bool(has_term) and all(is_norm(x) or _is_magnitude(x) for x in leaves)


def _is_whole(value: SSAValue) -> bool:
    """Returns whether a float was rounded to a whole number, or made from an integer."""
    if not isinstance(value, OpResult):
        return False
    return canonical_name(value.op).endswith((".floor", ".trunc", ".sitofp", ".uitofp"))


def rounded_down(value: SSAValue) -> SSAValue | None:
    """Returns the number that was rounded down to give a value, as in `(double)(int)x`."""
    conversions = ("arith.negf", "arith.sitofp", "arith.uitofp", "arith.extsi", "arith.extui")
    if conversion := producer(value, *conversions, "arith.trunci", "arith.extf", "arith.truncf"):
        return rounded_down(conversion.operands[0])
    if not (isinstance(value, OpResult) and maths_name(value.op) in FLOORS):
        return None
    return rounded_down(value.op.operands[0]) or value.op.operands[0]


def _is_remainder(value: SSAValue) -> bool:
    """Returns whether a value is `fmod(t, h)`, or `t - (int)(t / h) * h` in any spelling."""
    if not isinstance(value, OpResult):
        return False
    if producer(value, "arith.addf", "arith.subf"):
        products = filter(None, (producer(x, "arith.mulf") for x in value.op.operands))
        return any(rounded_down(x) for product in products for x in product.operands)
    if producer(value, "llvm.fmuladd"):
        return any(map(rounded_down, value.op.operands[:2]))
    return maths_name(value.op) in ("remf", "fmod")


def _earlier_aggregate(aggregate: SSAValue) -> Values:
    insert = defining_op(aggregate, InsertValueOp)
    return [insert.container] if insert else []


def _is_fraction(value: SSAValue) -> bool:
    """Returns whether a value is the fractional part of a number, or a remainder."""
    if signed := producer(value, "math.copysign", "llvm.copysign", "arith.truncf", "arith.extf"):
        return _is_fraction(signed.operands[0])
    if member := defining_op(value, ExtractValueOp):  # `modf` gives a pair.
        inserts = reachable([member.container], _earlier_aggregate)
        ops = filter(None, (defining_op(x, InsertValueOp) for x in inserts))
        return any(op.path == member.path and _is_fraction(op.value) for op in ops)
    if (difference := producer(value, "arith.subf")) and _is_whole(difference.operands[1]):
        return True
    return _is_remainder(value) or any(map(_is_fraction, arms(value)))


def is_cosine(value: SSAValue) -> bool:
    """Returns whether the program takes a value for a cosine, which is at most one."""
    return any(canonical_name(use.operation).endswith(".acos") for use in value.uses)


def _is_min_or_max(op: Operation) -> bool:
    return re.search(r"\.(max|min)", canonical_name(op)) is not None


def _is_extreme(value: SSAValue) -> bool:
    """Returns whether a value is a minimum or a maximum.

    Such a value equals one of its candidates in a whole neighbourhood, not at a special point.
    """
    for choice in reachable([value], alternatives):
        if select := defining_op(choice, SelectOp):
            test = defining_op(select.condition, CmpFOp)
            if test and {test.lhs, test.rhs} == {select.true_value, select.false_value}:
                return True
        if isinstance(choice, OpResult) and _is_min_or_max(choice.op):
            return True
    return False


def _are_subtracted(left: SSAValue, right: SSAValue) -> bool:
    """Returns whether the program also takes the difference of two values.

    In `x == largest ? 1 : exp(x - largest)` the general path is right for the one largest `x`, and
    it alone is right for another that ties with it.
    """
    users = (use.operation for use in left.uses)
    return any(canonical_name(op) == "arith.subf" and right in op.operands for op in users)


def _relation(comparison: CmpFOp) -> str:
    """Returns the predicate without its first letter, which only says what a NaN gives."""
    return comparison.predicate_name[1:]


def has_tiny_bound(comparison: CmpFOp) -> bool:
    return 0 < (constant_of(comparison.rhs) or 0) <= LARGEST_TOLERANCE


def _factors(value: SSAValue) -> Values:
    """Returns the operands whose being zero makes a value zero."""
    if op := producer(value, "arith.divf", *SIGN_CHANGES):
        return op.operands[:1]
    return op.operands if (op := producer(value, "arith.mulf")) else arms(value)


def tests_term(comparison: CmpFOp) -> bool:
    """Returns whether a comparison is of the size of a series' term, which each trip multiplies.

    Such a term stays zero once it has met a zero factor, while its derivative goes on.
    """
    loop = enclosing_loop(comparison)
    if not (isinstance(loop, WhileOp) and producer(comparison.lhs, *_MAGNITUDES)):
        return False
    factors = reachable([comparison.lhs], _factors)
    return any(
        term.current in factors and term.current in reachable([term.next], _factors)
        for term in iter_args(loop)
    )


def is_tolerance(comparison: CmpFOp) -> bool:
    """Returns whether a value is ordered against a number that only stands for zero."""
    is_ordering = _relation(comparison) in ("lt", "le", "gt", "ge")
    is_marked = Mark.TOLERANCE in comparison.attributes
    return is_ordering and (is_marked or has_tiny_bound(comparison) or tests_term(comparison))


def is_against_zero(comparison: CmpFOp) -> bool:
    return constant_of(comparison.rhs) == 0 or is_tolerance(comparison)


def value_when_equal(op: Operation) -> bool | None:
    """Returns what a test for an exact value gives at that value, or None for any other op."""
    if not isinstance(op, CmpFOp):
        return None
    relation = _relation(op)
    left, right = op.lhs, op.rhs
    bound = constant_of(right)
    if Mark.TOLERANCE in op.attributes:
        return relation in ("lt", "le")
    if bound == 0 and relation in ("eq", "ne", "gt", "le") and is_size(left):
        return relation in ("eq", "le")
    is_near_zero = is_tolerance(op) or (bound == 0 and relation in ("gt", "le"))
    if is_near_zero and (is_norm(left) or _is_magnitude(left) or _is_fraction(left)):
        return relation in ("lt", "le")
    if bound == 1 and relation in ("ge", "lt") and is_cosine(left):
        return relation == "ge"
    # `x != x` tests for a NaN.
    if relation not in ("eq", "ne") or left is right:
        return None
    is_tie = Mark.CONTRARY in op.attributes or _are_subtracted(left, right)
    if (_is_extreme(left) or _is_extreme(right)) and not is_tie:
        return None
    return relation == "eq"


def is_logic(op: Operation) -> bool:
    """Returns whether an op combines truth values into another."""
    return canonical_name(op) in _LOGIC and element(op.results[0].type) == i1


def _parts(condition: SSAValue) -> Values:
    op = producer(condition, *_LOGIC)
    return op.operands if op and is_logic(op) else ()


def parts_of(condition: SSAValue) -> Collection[SSAValue]:
    """Returns a condition, and the truth values that it is made from."""
    return reachable([condition], _parts)


def equalities_in(condition: SSAValue, among: Collection[SSAValue]) -> list[SSAValue]:
    """Returns the members of `among` that a condition is made from."""
    return [part for part in parts_of(condition) if part in among]


def tests_equality(condition: SSAValue) -> bool:
    """Returns whether any part of a condition tests a float for an exact value."""
    parts = (x for x in parts_of(condition) if isinstance(x, OpResult))
    return any(value_when_equal(part.op) is not None for part in parts)


def may_be_poison(result: SSAValue) -> bool:
    """Returns whether a branch defines this result on only some of its paths."""
    if defining_op(result, IfOp):
        return any(map(may_be_poison, arms(result)))
    return defining_op(result, PoisonOp) is not None
