"""Finds the loops whose trip count is known on entry, and the values that step evenly.

Speed depends on it: a counted loop has an indexed tape and can be vectorised, and what is a
function of the counter needs no tape at all.
"""

from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, i32, i64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import NO_SIGNED_WRAP, Builder, erase, integer, replace
from xad.dialects.locations import frames
from xad.dialects.op_info import (
    INTEGER_PREDICATES,
    canonical_name,
    integer_of,
    integer_property,
    never_wraps,
    producer,
)
from xad.dialects.types import INDEX, POINTER, bits, is_integer, is_vector
from xad.ir import loops
from xad.ir.addresses import displacement
from xad.ir.loops import IterArg, is_inside, terminator


class _Shift(NamedTuple):
    """`base + constant + sum(value * scale)`, where the values are invariant in the loop."""

    base: SSAValue
    constant: int = 0
    terms: tuple[tuple[SSAValue, int], ...] = ()
    flags: frozenset[str] = frozenset({"nsw", "nuw"})
    """The ways in which no step of the sum wraps."""

    def amount(self, b: Builder) -> SSAValue:
        total = b.constant(self.constant)
        for value, scale in self.terms:
            total = b.arith("addi", b.arith("muli", b.resize(value, i64), scale), total)
        return total


def _defined_side(value: SSAValue) -> SSAValue:
    """Looks through `scf.if`s whose other arm gives poison."""
    while branch := producer(value, "scf.if"):
        index = cast(OpResult, value).index
        sides = [terminator(region.block).operands[index] for region in branch.regions]
        sides = [side for side in sides if not producer(side, "ub.poison")]
        if len(sides) != 1:
            break
        value = sides[0]
    return value


def _shift(value: SSAValue, loop: Operation) -> _Shift:
    value = _defined_side(value)
    op = producer(value, "arith.addi", "arith.subi", "llvm.getelementptr")
    if op is None or not is_inside(value, loop):
        return _Shift(value)
    if op.name == "llvm.getelementptr":
        base, (constant, terms) = op.operands[0], displacement(op)
        flags = {"nsw", "nuw"} if integer_property(op, "noWrapFlags") & 1 else set[str]()
    else:
        base, other = op.operands
        if canonical_name(op) == "arith.addi" and (
            integer_of(base) is not None or not is_inside(base, loop)
        ):
            base, other = other, base
        sign, known = 1 if canonical_name(op) == "arith.addi" else -1, integer_of(other)
        constant, terms = (0, [(other, sign)]) if known is None else (sign * known, [])
        flags = {flag for flag in ("nsw", "nuw") if never_wraps(op, flag)}
    if any(is_inside(term, loop) for term, _ in terms):
        return _Shift(value)
    inner = _shift(base, loop)
    return _Shift(
        inner.base, inner.constant + constant, (*inner.terms, *terms), inner.flags & flags
    )


def _inductions(loop: Operation) -> dict[SSAValue, tuple[IterArg, _Shift]]:
    found: dict[SSAValue, tuple[IterArg, _Shift]] = {}
    for carried in loops.iter_args(loop):
        type = carried.current.type
        if type == POINTER or (is_integer(type) and not is_vector(type) and bits(type) <= 64):
            step = _shift(carried.next, loop)
            if step.base is carried.current:
                found[carried.current] = carried, step
    return found


def _advance(b: Builder, start: SSAValue, amount: SSAValue, exact: bool) -> SSAValue:
    if start.type == POINTER:
        moved = b.offset(start, amount)
        if not exact:
            cast(OpResult, moved).op.properties["noWrapFlags"] = integer(0, i32)
        return moved
    wide = b.resize(start, i64)
    total = (b.exact if exact else b.arith)("addi", amount, wide)
    if exact and bits(start.type) < 64:
        return b.value("arith.trunci", (total,), start.type, overflowFlags=NO_SIGNED_WRAP)
    return b.resize(total, start.type)


_NEGATED = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_SWAPPED = {"eq": "eq", "ne": "ne", "lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}


def _trip_count(loop: Operation, b: Builder) -> SSAValue | None:
    """For a loop that goes on while an evenly stepping value compares so with a fixed bound."""
    (again,), negated = loops.control(loop), False
    while (flip := producer(again, "arith.xori")) and integer_of(flip.operands[1]) == -1:
        again, negated = flip.operands[0], not negated
    test = producer(again, "arith.cmpi")
    if test is None:
        return None
    predicate = INTEGER_PREDICATES[integer_property(test, "predicate")]
    sign, relation = predicate[:-2], _NEGATED[predicate[-2:]] if negated else predicate[-2:]
    tested, bound = test.operands
    if is_inside(bound, loop) and integer_of(bound) is None:
        tested, bound, relation = bound, tested, _SWAPPED[relation]
    if (known := integer_of(bound)) is not None:
        bound = b.zero(POINTER) if bound.type == POINTER else b.constant(known, bound.type)
    narrowed = producer(tested, "arith.trunci") if relation == "ne" else None
    offset = _shift(narrowed.operands[0] if narrowed else tested, loop)
    carried, step = _inductions(loop).get(offset.base, (None, offset))
    if narrowed and not any(never_wraps(narrowed, flag) for flag in ("nsw", "nuw")):
        step = step._replace(flags=frozenset())  # The low bits wrap though the whole does not.
    if carried is None or is_inside(bound, loop) or not _ends(relation, sign, step):
        return None

    type = i64 if bound.type in (POINTER, INDEX) else bound.type
    first = b.resize(_advance(b, carried.initial, offset.amount(b), exact=False), type)
    last, stride = b.resize(bound, type), b.resize(step.amount(b), type)
    if step.terms:
        stride = b.arith("maxsi", stride, 1)
    elif step.constant < 0:
        first, last, relation = last, first, _SWAPPED[relation]
        stride = b.constant(-step.constant, type)
    distance = b.arith("subi", last, first)
    if relation == "ne":
        more = b.arith("divui", distance, stride)
    else:
        distance = b.arith("subi", distance, int(relation == "lt"))
        more = b.arith("addi", b.arith("divui", distance, stride), 1)
        more = b.select(b.compare(sign + relation, first, last), more, b.constant(0, type))
    return b.exact("addi", b.resize(more, i64, signed=False), 1)


def _ends(relation: str, sign: str, step: _Shift) -> bool:
    """Whether stepping so must stop at the bound, rather than wrap around past it."""
    size, rising = abs(step.constant), bool(step.terms) or step.constant > 0
    if relation == "eq" or not (size or step.terms):
        return False
    if relation == "ne":
        return not step.terms and (size.bit_count() == 1 or bool(step.flags))
    if rising != (relation in ("lt", "le")):
        return False
    if step.terms:
        return sign == "s" and "nsw" in step.flags
    return size == 1 or f"n{sign}w" in step.flags or (rising and "nsw" in step.flags)


def count_while(loop: Operation) -> Operation:
    """Gives a counter to an `scf.while` made by `structure`, or turns it into an `scf.for`."""
    b, block = Builder.at(loop), loops.body(loop)
    count, initial, ending = _trip_count(loop, b), list(loop.operands), terminator(block)
    again, *nexts = ending.operands
    if isinstance(again, OpResult) and frames(again.op)[0].position:
        b.location = again.op.location  # The test is the best position that a loop has.
    loop.regions[0].detach_block(block)
    erase(ending)
    counter = block.insert_arg(i64, 0)
    inner = Builder(block, None, loop.location)
    if count is None:
        nexts = [inner.exact("addi", counter, 1), *nexts]
        counted = b.repeat_while([b.constant(0), *initial], block, again, nexts)
    else:
        counted = b.repeat(count, initial, inner.finish(nexts))
        counted.attributes["xad_runs"] = UnitAttr()  # At least once.
    replace(loop, counted.results[count is None :])
    return counted


def count_for(loop: Operation) -> None:
    """Makes an `scf.for` run from 0 in steps of 1."""
    low, high, step = loop.operands[:3]
    signed = loop.properties.pop("unsignedCmp", None) is None
    if signed and (integer_of(low), integer_of(step)) == (0, 1) and low.type in (INDEX, i64):
        return
    b, block = Builder.at(loop), loops.body(loop)
    type = INDEX if low.type == INDEX else i64
    low, high, step = (b.resize(value, type, signed) for value in (low, high, step))
    count = b.arith("divui", b.arith("subi", b.arith("subi", high, low), 1), step)
    zero = b.constant(0, type)
    runs = b.compare("slt" if signed else "ult", low, high)
    count = b.select(runs, b.arith("addi", count, 1), zero)
    loop.operands = [zero, count, b.constant(1, type), *loop.operands[3:]]
    old, inner = block.args[0], Builder.at_start(block)
    distance = inner.exact("muli", block.insert_arg(type, 0), step)
    old.replace_all_uses_with(inner.resize(inner.exact("addi", distance, low), old.type))
    block.erase_arg(old)


def close_inductions(loop: Operation) -> None:
    """Writes each evenly stepping value as a function of the counter."""
    outside, inside = Builder.at(loop), Builder.at_start(loops.body(loop))
    counter = loops.induction_variable(loop)
    for current, (carried, step) in _inductions(loop).items():
        if current is not counter:
            exact = "nsw" in step.flags
            steps = inside.resize(counter, i64), step.amount(outside)
            amount = (inside.exact if exact else inside.arith)("muli", *steps)
            current.replace_all_uses_with(_advance(inside, carried.initial, amount, exact))
