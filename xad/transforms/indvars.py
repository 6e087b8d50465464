"""Makes every loop count from zero, and writes its induction variables in terms of that count.

    do { *p = k; p++; k += 3; } while (p != end);
    // becomes
    for (i = 0; i < end - p; i++) p[i] = k + 3 * i;

Speed depends on it: a counted loop has an indexed tape and can be vectorised, and a function of the
count needs no tape at all.
"""

from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, i32, i64
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.induction_variables import Offset, induction_variables, offset_of, stops_at_bound
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import NO_SIGNED_WRAP, Builder, erase, integer, replace
from xad.dialects.locations import frames
from xad.dialects.marks import Mark
from xad.dialects.op_info import (
    integer_of,
    integer_property,
    never_wraps,
    producer,
)
from xad.dialects.ops import CmpIOp, ForOp, GEPOp, defining_op
from xad.dialects.types import INDEX, POINTER, bits
from xad.ir import loops
from xad.ir.addresses import displacement
from xad.ir.conditions import SWAPPED_RELATIONS, Comparison, negated_in
from xad.ir.loops import is_inside, terminator
from xad.ir.slices import SliceCloner, is_speculatable_in


def _amount(b: Builder, offset: Offset) -> SSAValue:
    """Writes what an offset adds to its base, as an i64."""
    total = b.constant(offset.constant)
    for value, scale in offset.terms:
        total = b.arith("addi", b.arith("muli", b.resize(value, i64), scale), total)
    return total


def _advance(b: Builder, start: SSAValue, amount: SSAValue, exact: bool) -> SSAValue:
    """Writes `start + amount` in the type of `start`. If `exact`, it is known not to overflow."""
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


class _Element(NamedTuple):
    """The address `&array[subscript]`, where an element has `size` bytes."""

    array: SSAValue
    subscript: SSAValue
    size: int


def _indexed_element(address: SSAValue, loop: Operation) -> _Element | None:
    """Takes apart an address in a fixed array, which LLVM may put for a pointer that steps."""
    gep = defining_op(address, GEPOp)
    if gep is None or is_inside(gep.ptr, loop) or not integer_property(gep, "noWrapFlags") & 1:
        return None
    constant, terms = displacement(gep)
    is_plain = not constant and len(terms) == 1 and terms[0][0].type == i64
    return _Element(gep.ptr, *terms[0]) if is_plain else None


def _trip_count(loop: Operation, b: Builder) -> SSAValue | None:
    """Writes the trip count of a loop that tests an induction variable against a fixed bound.

    Returns None for any other loop.
    """
    (condition,) = loops.control(loop)
    outcome = True
    while inner := negated_in(condition):
        condition = inner
        outcome = not outcome
    op = defining_op(condition, CmpIOp)
    if op is None:
        return None
    test = Comparison.of(op, outcome)
    if is_inside(test.rhs, loop) and integer_of(test.rhs) is None:
        test = test.swapped()
    tested, bound, relation, sign = test
    if (known := integer_of(bound)) is not None:  # The constant may be defined inside the loop.
        bound = b.zero(POINTER) if bound.type == POINTER else b.constant(known, bound.type)
    narrowed = producer(tested, "arith.trunci") if relation == "ne" else None
    element = _indexed_element(tested, loop)
    stepped = narrowed.operands[0] if narrowed else tested
    offset = offset_of(element.subscript if element else stepped, loop)
    variable = induction_variables(loop).get(offset.base)
    if variable is None or is_inside(bound, loop):
        return None
    arg, step = variable
    if narrowed and not any(never_wraps(narrowed, flag) for flag in ("nsw", "nuw")):
        step = step._replace(flags=frozenset())  # The low bits wrap though the whole does not.
    if element:  # The address stays within its object, so it cannot wrap.
        terms = tuple((value, scale * element.size) for value, scale in step.terms)
        step = Offset(tested, step.constant * element.size, terms)
    if not stops_at_bound(relation, sign, step):
        return None
    type = i64 if bound.type in (POINTER, INDEX) else bound.type
    first = _advance(b, arg.initial, _amount(b, offset), exact=False)
    if element:
        first = b.displace(element.array, b.arith("muli", first, element.size))
    passes = _times_passed(b, b.resize(first, type), b.resize(bound, type), step, relation, sign)
    return b.exact("addi", b.resize(passes, i64, signed=False), 1)  # The body precedes the test.


def _times_passed(
    b: Builder, first: SSAValue, bound: SSAValue, step: Offset, relation: str, sign: str
) -> SSAValue:
    """Writes how many of `first`, `first + step`, ... are in `relation` to `bound`."""
    type = bound.type
    stride = b.resize(_amount(b, step), type)
    if step.terms:
        # With a smaller step, the test fails at once or never.
        stride = b.arith("maxsi", stride, 1)
    elif step.constant < 0:
        first, bound = bound, first
        relation = SWAPPED_RELATIONS[relation]
        stride = b.constant(-step.constant, type)
    distance = b.arith("subi", bound, first)
    if relation == "ne":
        return b.arith("divui", distance, stride)
    distance = b.arith("subi", distance, 1 if relation == "lt" else 0)
    count = b.arith("addi", b.arith("divui", distance, stride), 1)
    return b.select(b.compare(sign + relation, first, bound), count, b.constant(0, type))


def count_while(loop: Operation) -> Operation:
    """Turns an `scf.while` from the structuriser into an `scf.for`, or else gives it a count.

    Returns the new loop.
    """
    b = Builder.at(loop)
    block = loops.body(loop)
    count = _trip_count(loop, b)
    initial = list(loop.operands)
    ending = terminator(block)
    again, *nexts = ending.operands
    if isinstance(again, OpResult) and frames(again.op)[0].position:
        b.location = again.op.location  # The test is the best position that a loop has.
    loop.regions[0].detach_block(block)
    erase(ending)
    index = block.insert_arg(i64, 0)
    inner = Builder(block, None, loop.location)
    if count is None:
        nexts = [inner.exact("addi", index, 1), *nexts]
        counted = b.repeat_while([b.constant(0), *initial], block, again, nexts)
        results = counted.results[1:]
    else:
        if (known := ScalarEvolution()[count].constant) is not None and 0 < known < 1 << 31:
            count = b.constant(known)  # Many decisions go by whether a loop is short.
        counted = b.repeat(count, initial, inner.finish(nexts))
        counted.attributes[Mark.ALWAYS_RUNS] = UnitAttr()  # At least once.
        results = counted.results
    replace(loop, results)
    return counted


def count_for(loop: Operation) -> None:
    """Makes an `scf.for` run from 0 in steps of 1."""
    low, high, step = loop.operands[:3]
    signed = loop.properties.pop("unsignedCmp", None) is None
    if signed and (integer_of(low), integer_of(step)) == (0, 1) and low.type in (INDEX, i64):
        return
    b = Builder.at(loop)
    block = loops.body(loop)
    type = INDEX if low.type == INDEX else i64
    low, high, step = (b.resize(value, type, signed) for value in (low, high, step))
    zero = b.constant(0, type)
    count = b.arith("subi", high, low)
    # A loop to a negative count does not run either, and the plain difference is affine.
    if not (signed and type == INDEX and integer_of(step) == 1):
        count = b.arith("divui", b.arith("subi", count, 1), step)
        runs = b.compare("slt" if signed else "ult", low, high)
        count = b.select(runs, b.arith("addi", count, 1), zero)
    loop.operands = [zero, count, b.constant(1, type), *loop.operands[3:]]
    old = block.args[0]
    inner = Builder.at_start(block)
    distance = inner.exact("muli", block.insert_arg(type, 0), step)
    old.replace_all_uses_with(inner.resize(inner.exact("addi", distance, low), old.type))
    block.erase_arg(old)


def close_inductions(loop: Operation) -> None:
    """Writes each induction variable as a function of the loop's count."""
    outside = Builder.at(loop)
    inside = Builder.at_start(loops.body(loop))
    index = loops.induction_variable(loop)
    for current, (arg, step) in induction_variables(loop).items():
        if current is not index:
            exact = "nsw" in step.flags
            steps = inside.resize(index, i64), _amount(outside, step)
            amount = (inside.exact if exact else inside.arith)("muli", *steps)
            current.replace_all_uses_with(_advance(inside, arg.initial, amount, exact))
    if isinstance(loop, ForOp):
        _close_lagging_values(loop)


def _close_lagging_values(loop: ForOp) -> None:
    """Does the same for a value that only hands on a function of the count, as `p = &a[i + 1]`."""
    evolution, index = ScalarEvolution(), loops.induction_variable(loop)
    for arg in loops.iter_args(loop):
        if arg.current.type not in (POINTER, i64) or not arg.current.uses:
            continue
        if not is_speculatable_in(loop, arg.next, [index]):
            continue
        earlier = evolution[arg.next].at(evolution.induction_atom(loop), -1)
        is_exact = evolution.is_exact(arg.next) and evolution.is_exact(arg.initial)
        if is_exact and earlier == evolution[arg.initial]:
            b = Builder.at_start(loops.body(loop))
            previous = SliceCloner.out_of(loop, b, {index: b.exact("subi", index, 1)})
            arg.current.replace_all_uses_with(previous(arg.next))
