"""Adds a guard at three kinds of special point for which the program has no test of its own.

    y = s[(int)floor(t)] + (t - floor(t)) * (s[(int)ceil(t)] - s[(int)floor(t)]);

At a whole `t` both ends of the interval are the same, and the slope is lost. The general path takes
them one apart, as they are at any point nearby.

    r = hypot(x, y); angle = atan2(y, x); u = tanh(r) * cos(angle);

At the origin neither `r` nor `angle` has a derivative. The general path moves `x` by far less than
rounding, and the trial checks that the results do not depend on the direction of that move.

    r = sqrt(x * x + y * y); u = tanh(r) * x / fmax(r, 1e-12);

The bound only avoids zero over zero. The general path has a tiny length and no bound.

In each case the paths differ in some of these values, so the extent goes on to what they feed.
"""

from collections.abc import Collection, Hashable, Iterator
from typing import NamedTuple, cast

from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.decisions import identity
from xad.analysis.reductions import MAXIMA
from xad.dialects.build import Builder
from xad.dialects.op_info import (
    canonical_name,
    constant_of,
    integer_of,
    is_pure,
    is_transcendental,
    producer,
)
from xad.dialects.ops import GEPOp, LoadOp, LoopOp, SelectOp
from xad.dialects.types import bits, holds_float
from xad.graphs import reachable
from xad.ir.data_flow import inputs_of
from xad.transforms.shortcuts.agreement import is_one_float, magnitude
from xad.transforms.shortcuts.equalities import (
    FLOORS,
    LARGEST_TOLERANCE,
    ROOTS,
    is_size,
    maths_name,
    radicand,
    squared_terms,
)
from xad.transforms.shortcuts.extent import Extent, ops_from
from xad.transforms.shortcuts.guard import Guard, formulas_of
from xad.transforms.shortcuts.limits import ZeroLength, ZeroRadius, recompute

_PRODUCTS = ("mulf", "divf", "fmuladd")


class Point(NamedTuple):
    """What the trial of a new guard needs."""

    extent: Extent
    limit: ZeroLength | None


def _results(value: SSAValue) -> Iterator[SSAValue]:
    return (x for use in value.uses if is_pure(use.operation) for x in use.operation.results)


def _users_of_formulas(ops: Collection[Operation]) -> list[Operation]:
    """Returns the ops that use the results of `ops`, or what pure ops compute from them."""
    values = reachable([x for op in ops for x in op.results], _results)
    return [use.operation for value in values for use in value.uses]


def _floors(ceiling: Operation) -> list[Operation]:
    """Returns the ops beside a ceiling that round the same number down."""
    users = (use.operation for use in ceiling.operands[0].uses)
    return [op for op in users if op.parent is ceiling.parent and maths_name(op) in FLOORS]


def _legs(op: Operation) -> dict[Hashable, SSAValue]:
    """Returns the numbers that an angle or a length is of, each under a key that its copies share.

    Each function of a complex float takes the two parts out of their vector for itself.
    """
    numbers = op.operands if maths_name(op) in ("hypot", "atan2") else ()
    if canonical_name(op) in ROOTS:
        numbers = squared_terms(op.operands[0])
    lanes = {x: producer(x, "llvm.extractelement") for x in numbers}
    return {tuple(map(identity, lane.operands)) if lane else x: x for x, lane in lanes.items()}


def _radii(angle: Operation) -> list[Operation]:
    """Returns the ops beside an `atan2` that give the length of the same two numbers."""
    legs = _legs(angle).keys()
    lengths = (op for op in cast(Block, angle.parent).ops if maths_name(op) != "atan2")
    return [op for op in lengths if _legs(op).keys() == legs] if len(legs) == 2 else []


def _bounded_length(op: Operation) -> SSAValue | None:
    """Returns the length that an op keeps above a tiny constant, if it is then a divisor."""
    if not (isinstance(op, SelectOp) or canonical_name(op) in MAXIMA):
        return None
    bound, length = sorted(op.operands[-2:], key=lambda x: constant_of(x) is None)
    if not (0 < (constant_of(bound) or 0) <= LARGEST_TOLERANCE and is_one_float(length)):
        return None
    is_divisor = any(maths_name(x.operation) == "divf" and x.index for x in op.results[0].uses)
    return length if is_divisor and (radicand(length) or is_size(length)) else None


def _functions_of(length: SSAValue) -> list[SSAValue]:
    """Returns the transcendental functions of a length. Without one, a direction only jumps."""
    return [x for x in formulas_of([length]) if is_transcendental(cast(OpResult, x).op)]


def is_unguarded_point(op: Operation, is_nested: bool) -> bool:
    """Returns whether an op is such a ceiling, such an angle, or such a bound on a length."""
    if length := _bounded_length(op):
        return not is_nested and bits(length.type) >= 32 and bool(_functions_of(length))
    name = maths_name(op)
    if name not in ("ceil", "atan2") or not is_one_float(op.results[0]):
        return False
    if name == "ceil":
        return bool(_floors(op))
    # A second derivative would cancel terms of the size of one over the tiny radius.
    is_turned_back = any(maths_name(user) in ("sin", "cos") for user in _users_of_formulas([op]))
    return is_turned_back and not is_nested and bits(op.results[0].type) >= 32 and bool(_radii(op))


def _fed_ops(first: Operation, *sides: Collection[SSAValue]) -> list[Operation]:
    """Returns the ops that have to run before the values from two `sides` can have met.

    A float that depends on both may be a result, so it is followed only through pure ops, and
    only as far as the last product, where a factor of zero may still hide a jump in it.
    """
    origins: dict[SSAValue, frozenset[int]] = {}
    for side, values in enumerate(sides):
        origins |= dict.fromkeys(values, frozenset([side]))
    fed = list[Operation]()
    needed = 0
    for op in list(ops_from(first))[:-1]:
        used = [x for x in inputs_of(op) if x in origins]
        is_apart = any(len(origins[x]) == 1 or not holds_float(x.type) for x in used)
        # A wider result would be held to a tolerance that its rounding does not meet.
        if is_apart or (used and is_pure(op) and canonical_name(op) != "arith.extf"):
            fed.append(op)
            merged = frozenset(side for x in used for side in origins[x])
            origins |= dict.fromkeys(op.results, merged)
        elif any(x in origins for x in op.results):
            fed.append(op)
        is_product = maths_name(op) in _PRODUCTS and any(x in origins for x in op.operands[:2])
        if is_apart or is_product or (not used and op in fed):
            needed = len(fed)
    return fed[:needed]


def _first_of(ops: Collection[Operation]) -> Operation:
    return next(op for op in cast(Block, next(iter(ops)).parent).ops if op in ops)


def _steps_back(op: Operation) -> bool:
    """Returns whether an op subtracts a constant from an index, as for a table that starts at 1."""
    if isinstance(op, GEPOp):
        around = [op, op.ptr.owner]
        indices = (x for each in around if isinstance(each, GEPOp) for x in each.indices)
        return any(isinstance(x, int) and x < 0 for x in indices)
    return canonical_name(op) == "arith.addi" and (integer_of(op.operands[1]) or 0) < 0


def _guard_knot(ceiling: Operation) -> Point | None:
    floors = _floors(ceiling)
    if not floors:  # Another trial has given them different copies of the number.
        return None
    start = _first_of([ceiling, *floors])
    fed = _fed_ops(start, [op.results[0] for op in floors], ceiling.results)
    users = _users_of_formulas(floors)
    has_loop = any(isinstance(inner, LoopOp) for op in fed for inner in op.walk())
    if has_loop and not any(isinstance(op, LoadOp) for op in users):
        return None  # They count steps, and a trial of them all would be slow.

    (number,) = ceiling.operands
    b = Builder.at(start)
    whole = b.value("math.floor", [number])
    is_whole = b.compare("oeq", number, whole)
    # The interval is the one below the knot, since a table may end here. It is the one above at
    # the table's first entry.
    is_below = b.compare("ogt", number, 1 if any(map(_steps_back, users)) else 0)
    one = b.constant(1, number.type)
    lower = b.select(b.arith("andi", is_whole, is_below), b.arith("subf", number, one), number)
    upper = b.select(is_whole, b.arith("addf", lower, one), number)
    equality = b.compare("oeq", number, whole)
    ends = [b.select(equality, number, end) for end in (lower, upper)]
    for floor in floors:
        floor.operands[0] = ends[0]
    ceiling.operands[0] = ends[1]
    return Point(Extent(Guard([equality]), cast(Operation, ends[0].owner), fed, False), None)


def _guard_origin(angle: Operation) -> Point | None:
    radii = _radii(angle)
    if not radii:
        return None
    start = _first_of([angle, *radii])
    fed = _fed_ops(start, [op.results[0] for op in radii], angle.results)
    ordinate, abscissa = _legs(angle)
    y, x = _legs(start)[ordinate], _legs(start)[abscissa]
    b = Builder.at(start)
    equality = b.compare("oeq", b.arith("addf", magnitude(b, x), magnitude(b, y)), 0)
    shift = b.value("llvm.freeze", [b.zero(x.type)])  # A trial cannot replace a constant.
    moved = b.arith("subf", x, shift)
    for op in (angle, *radii):
        at = Builder.at(op)
        legs = _legs(op)
        known = {legs[ordinate]: y, legs[abscissa]: moved}
        formulas = formulas_of([legs[abscissa]])
        op.operands = [recompute(at, operand, formulas, known) for operand in op.operands]
        # For a complex number the op is only a model, and the library's value has to move as well.
        for user in [use.operation for use in op.results[0].uses if use.index == 1]:
            if user.name == "ad.surrogate":
                at = Builder.at(user)
                user.operands[0] = at.select(at.compare("oeq", shift, 0), *user.operands)
    extent = Extent(Guard([equality]), cast(Operation, moved.owner), fed, may_leave=False)
    return Point(extent, ZeroRadius(shift))


def _guard_bound(bounded: SSAValue, length: SSAValue) -> Point:
    b = Builder.after(cast(Operation, bounded.owner))
    uses = list(bounded.uses)
    quotients = formulas_of([bounded])
    # Other terms may need the length's own derivative, so the trial changes only a copy of it.
    original = radicand(length) or length
    copy = b.value("llvm.freeze", [original])
    formulas = {x: None for x in formulas_of([original]) if x not in quotients and x is not bounded}
    own_length = recompute(b, length, formulas, {original: copy})
    general = b.select(b.compare("oeq", length, 0), own_length, bounded)
    equality = b.compare("oeq", length, 0)
    divisor = b.select(equality, bounded, general)
    for op in (cast(OpResult, x).op for x in quotients):
        if maths_name(op) in _PRODUCTS:
            known = {original: copy, length: own_length}
            for index, factor in enumerate(op.operands[:2]):
                op.operands[index] = recompute(Builder.at(op), factor, formulas, known)
    for use in uses:
        use.operation.operands[use.index] = divisor
    first = cast(Operation, divisor.owner)
    fed = _fed_ops(first, [divisor], _functions_of(copy))
    return Point(Extent(Guard([equality]), first, fed, may_leave=False), ZeroLength(copy))


def guard_point(op: Operation) -> Point | None:
    """Writes the guard for an op that `is_unguarded_point`. By itself it changes no value."""
    if length := _bounded_length(op):
        return _guard_bound(op.results[0], length)
    if maths_name(op) == "ceil":
        return _guard_knot(op)
    return _guard_origin(op) if maths_name(op) == "atan2" else None
