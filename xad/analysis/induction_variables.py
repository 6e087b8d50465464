"""Recognises the values that a loop steps by the same amount in every iteration.

    for (p = first, k = 0; p != last; p += 2, k -= s)   // `p` steps by 16 bytes, and `k` by `-s`.

`transforms/indvars` rewrites them as functions of a count from zero. Scalar evolution relies on
that form, and so cannot do this job. Nor does it follow narrow integers, or unsigned overflow.
"""

from typing import NamedTuple

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.base import integer_property
from xad.dialects.op_info import canonical_name, integer_of, never_wraps, producer
from xad.dialects.ops import GEPOp, IfOp, PoisonOp, defining_op
from xad.dialects.types import POINTER, bits, is_integer, is_scalar
from xad.ir import loops
from xad.ir.addresses import displacement
from xad.ir.data_flow import branch_results
from xad.ir.loops import IterArg, is_inside


class Offset(NamedTuple):
    """`base + constant + sum(value * scale)`, where the values are invariant in a loop."""

    base: SSAValue
    constant: int = 0
    terms: tuple[tuple[SSAValue, int], ...] = ()
    flags: frozenset[str] = frozenset({"nsw", "nuw"})
    """The ways in which no step of the sum wraps."""


def _defined_arm(value: SSAValue) -> SSAValue:
    """Looks through `scf.if`s whose other arm gives poison, as an early exit leaves them."""
    while isinstance(value, OpResult) and isinstance(value.op, IfOp):
        defined = [arm for arm in branch_results(value) if not defining_op(arm, PoisonOp)]
        if len(defined) != 1:
            break
        value = defined[0]
    return value


def offset_of(value: SSAValue, loop: Operation) -> Offset:
    """Takes off a value all the invariant amounts that the loop's body adds to it."""
    value = _defined_arm(value)
    op = producer(value, "arith.addi", "arith.subi", "llvm.getelementptr")
    if op is None or not is_inside(value, loop):
        return Offset(value)
    if isinstance(op, GEPOp):
        base = op.ptr
        constant, terms = displacement(op)
        is_in_bounds = integer_property(op, "noWrapFlags") & 1
        flags = {"nsw", "nuw"} if is_in_bounds else set[str]()
    else:
        base, amount = op.operands
        sign = 1 if canonical_name(op) == "arith.addi" else -1
        if sign > 0 and (integer_of(base) is not None or not is_inside(base, loop)):
            base, amount = amount, base
        known = integer_of(amount)
        constant, terms = (0, [(amount, sign)]) if known is None else (sign * known, [])
        flags = {flag for flag in ("nsw", "nuw") if never_wraps(op, flag)}
    if any(is_inside(term, loop) for term, _ in terms):
        return Offset(value)
    inner = offset_of(base, loop)
    return Offset(
        inner.base, inner.constant + constant, (*inner.terms, *terms), inner.flags & flags
    )


def induction_variables(loop: Operation) -> dict[SSAValue, tuple[IterArg, Offset]]:
    """Returns the step of each integer or pointer that has one, by its value in an iteration."""
    found: dict[SSAValue, tuple[IterArg, Offset]] = {}
    for arg in loops.iter_args(loop):
        type = arg.current.type
        if type == POINTER or (is_integer(type) and is_scalar(type) and bits(type) <= 64):
            step = offset_of(arg.next, loop)
            if step.base is arg.current:
                found[arg.current] = arg, step
    return found


def stops_at_bound(relation: str, sign: str, step: Offset) -> bool:
    """Returns whether a loop that goes on while `variable <relation> bound` cannot wrap past it.

    `sign` is "s" or "u" for an ordering. A step that is not constant is taken to be positive.
    """
    size = abs(step.constant)
    rises = bool(step.terms) or step.constant > 0
    if relation == "eq" or not (size or step.terms):
        return False
    if relation == "ne":
        # Steps of a power of two reach the bound on their first way round, or never.
        return not step.terms and (size.bit_count() == 1 or bool(step.flags))
    if rises != (relation in ("lt", "le")):
        return False
    if step.terms:
        return sign == "s" and "nsw" in step.flags
    return size == 1 or f"n{sign}w" in step.flags or (rises and "nsw" in step.flags)
