"""Follows the derivative of a float through integer arithmetic on its bits.

Each integer op has a rule for the `Slope` of its result: a sum adds slopes, a shift changes their
scale, and a mask keeps or drops one. The values that make up a slope are written beside the op, and
are carried through branches and loops as extra results.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import cast

from xdsl.dialects.builtin import f64, i1, i32
from xdsl.ir import Attribute, BlockArgument, Operation, OpResult, SSAValue

from xad.dialects.build import Builder, add_results
from xad.dialects.linalg.named import convert
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.ops import IfOp, LoopOp, SelectOp, defining_op
from xad.dialects.types import bits, is_vector, with_element
from xad.ir import loops
from xad.ir.loops import add_iter_args
from xad.rules.bits import chains
from xad.rules.bits.conversions import Slope, constant

_FEW_BITS = 12
"""A fraction that is cut to fewer bits than this may be there to choose an entry of a table."""


class Untraceable(Exception):
    """Raised when the arithmetic mixes bits in a way that no slope describes."""


def _with_lead(slope: Slope, lead: SSAValue | int) -> Slope | None:
    """Returns the slope with its leading bit moved, or None if that has left the integer."""
    if isinstance(lead, int):
        lead %= 1 << bits(slope.lanes)
        if not lead:
            return None
    return replace(slope, lead=lead)


def _parts(b: Builder, slope: Slope | None, lanes: Attribute, type: Attribute) -> list[SSAValue]:
    """Returns the values that carry a slope out of a branch or around a loop."""
    if slope is None:
        types = type, with_element(lanes, i32), lanes, with_element(lanes, i1)
        return [b.zero(each) for each in types]
    if slope.lanes != lanes:
        raise Untraceable
    return [convert(b, slope.model, type), slope.scale, slope.lead_value(b), slope.is_high]


def _either(
    arms: Sequence[Slope | None], join: Callable[[Attribute, Attribute], Sequence[SSAValue]]
) -> Slope | None:
    """Returns the slope of a choice. `join` chooses among the parts, given lanes and float type."""
    live = [arm for arm in arms if arm]
    if not live:
        return None
    lanes, leads = live[0].lanes, {arm.lead for arm in live}
    model, scale, lead, is_high = join(lanes, max((arm.model.type for arm in live), key=bits))
    if len(leads) == 1 and isinstance(live[0].lead, int):
        return Slope(model, scale, live[0].lead, is_high, lanes)
    return Slope(model, scale, lead, is_high, lanes)


def _select(b: Builder, condition: SSAValue, yes: Slope | None, no: Slope | None) -> Slope | None:
    def join(lanes: Attribute, type: Attribute) -> list[SSAValue]:
        if is_vector(condition.type) and condition.type != with_element(lanes, i1):
            raise Untraceable
        pairs = zip(_parts(b, yes, lanes, type), _parts(b, no, lanes, type), strict=True)
        return [b.select(condition, *pair) for pair in pairs]

    return _either([yes, no], join)


def _sum(b: Builder, x: Slope | None, y: Slope | None) -> Slope | None:
    """Returns the slope of a sum, at the larger of the two scales."""
    if x is None or y is None:
        return x or y
    is_larger = b.arith("ori", b.compare("sge", x.scale, y.scale), b.negation(y.is_live(b)))
    x_leads = b.arith("andi", x.is_live(b), is_larger)
    scale, type = b.select(x_leads, x.scale, y.scale), max(x.model.type, y.model.type, key=bits)
    model = b.arith("addf", x.at_scale(b, scale, type), y.at_scale(b, scale, type))
    if isinstance(x.lead, int) and isinstance(y.lead, int):
        lead = max(x.lead, y.lead)
    else:
        lead = b.arith("maxui", x.lead_value(b), y.lead_value(b))
    return Slope(model, scale, lead, b.select(x_leads, x.is_high, y.is_high), x.lanes)


def _shifted(b: Builder, slope: Slope, distance: SSAValue, is_left: bool) -> Slope | None:
    known, distance = chains.unsigned(distance), constant(b, distance)
    step = b.resize(distance, slope.scale.type, signed=False)
    slope = replace(slope, scale=b.arith("addi" if is_left else "subi", slope.scale, step))
    if isinstance(slope.lead, int) and known is not None:
        known = min(known, bits(slope.lanes))
        return _with_lead(slope, slope.lead << known if is_left else slope.lead >> known)
    lead = b.arith("shli" if is_left else "shrui", slope.lead_value(b), distance)
    if is_left and known in (None, 1):
        # This normalises a subnormal number, or is a step of a long division. Either way the first
        # significant bit is further down than the lead, so the mask takes in all that it passes.
        before = slope.lead_value(b)
        lowest = b.arith("andi", before, b.arith("subi", b.zero(before.type), before))
        lead = b.arith("ori", lead, b.arith("subi", lead, lowest))
    return replace(slope, lead=lead)


def _multiplied(b: Builder, slope: Slope, other: SSAValue, is_divided: bool) -> Slope | None:
    """Returns the slope after multiplying or dividing by an integer that has none."""
    factor = convert(b, constant(b, other), slope.model.type)
    if is_divided:
        factor = b.arith("divf", b.constant(1, factor.type), factor)
    slope, distance = slope.times(b, factor), abs(integer_of(other) or 1).bit_length() - 1
    if not isinstance(slope.lead, int):
        return slope
    return _with_lead(slope, slope.lead >> distance if is_divided else slope.lead << distance)


def _masked(b: Builder, name: str, slope: Slope, other: SSAValue) -> Slope | None:
    """Returns the slope after a logical op with an integer that has none."""
    if isinstance(slope.lead, int) and other.type == slope.lanes:
        if not chains.possible_bits(other) & slope.lead:
            return None if name == "arith.andi" else slope
        if chains.unsigned(other) is not None and name != "arith.xori":
            return slope if name == "arith.andi" else None
    lead = slope.lead_value(b)
    hit = b.arith("andi", constant(b, other, slope.lanes), lead)
    if name == "arith.xori":
        is_complemented = b.compare("ne", hit, 0)
        is_high = b.arith("xori", slope.is_high, is_complemented)
        return replace(slope.negated_if(b, is_complemented), is_high=is_high)
    return replace(slope, lead=hit if name == "arith.andi" else b.arith("xori", lead, hit))


class Slopes:
    """Writes, beside each integer that is asked about, the values that make up its slope."""

    def __init__(
        self, carriers: Collection[SSAValue], start: Callable[[SSAValue], Slope | None]
    ) -> None:
        """Only `carriers` can have a slope. `start` gives that of an integer that is a float."""
        self._carriers, self._start = carriers, start
        self._known: dict[SSAValue, Slope | None] = {}

    def of(self, value: SSAValue) -> Slope | None:
        """Returns an integer's slope, or None if it is piecewise constant."""
        if value not in self._carriers:
            return None
        if value not in self._known:
            try:
                self._known[value] = self._start(value) or self._follow(value)
            except Untraceable:
                self._known.clear()  # Some may rest on a loop that was left half done.
                raise
        return self._known[value]

    def _follow(self, value: SSAValue) -> Slope | None:
        if op := chains.step_of(value):
            return self._after_step(op)
        if select := defining_op(value, SelectOp):
            arms = self.of(select.true_value), self.of(select.false_value)
            return _select(Builder.after(select), select.condition, *arms)
        if op := defining_op(value, IfOp):
            return self._after_branch(op, cast(OpResult, value).index)
        owner = value.block.parent_op() if isinstance(value, BlockArgument) else value.owner
        if isinstance(owner, LoopOp):
            for each in loops.iter_args(owner):
                if value in (each.current, each.final):
                    self._around_loop(owner, each)
                    return self._known[value]
        raise Untraceable

    def _after_branch(self, op: Operation, index: int) -> Slope | None:
        ends = [loops.terminator(region.block) for region in op.regions]
        arms = [self.of(end.operands[index]) for end in ends]

        def join(lanes: Attribute, type: Attribute) -> Sequence[SSAValue]:
            given = [_parts(Builder.at(e), x, lanes, type) for e, x in zip(ends, arms, strict=True)]
            for end, parts in zip(ends, given, strict=True):
                end.operands = [*end.operands, *parts]
            return add_results(op, [x.type for x in given[0]])

        return _either(arms, join)

    def _around_loop(self, loop: Operation, carried: loops.IterArg) -> None:
        """Has a loop carry the slope too. Until its body is followed, it carries it unchanged."""
        lanes = carried.current.type
        type, end = with_element(lanes, f64), loops.terminator(loops.body(loop))
        first = self.of(carried.initial)
        added = add_iter_args(loop, _parts(Builder.at(loop), first, lanes, type))
        position = len(end.operands) - len(added)
        for value, parts in (
            (carried.current, [each.current for each in added]),
            (carried.final, [each.final for each in added]),
        ):
            model, scale, lead, is_high = parts
            self._known[value] = Slope(model, scale, lead, is_high, lanes)
        following = self.of(carried.next)
        for index, part in enumerate(_parts(Builder.at(end), following, lanes, type), position):
            end.operands[index] = part

    def _after_step(self, op: Operation) -> Slope | None:
        """Returns the slope of the result of one integer op."""
        name, result = canonical_name(op), op.results[0]
        if name in chains.COUNTS or name in ("arith.remui", "arith.remsi"):
            return None
        left, right = op.operands[0], op.operands[-1]
        x = self.of(left)
        y = self.of(right) if len(op.operands) > 1 and name not in chains.SHIFTS else None
        b, slope = Builder.after(op), x or y
        if slope is None or name in chains.COPIES:
            return slope
        if x and y and x.lanes != y.lanes:
            raise Untraceable
        if name in chains.LOGIC:
            if not (x and y):
                mask = right if x else left
                return None if self._picks_entry(op, slope, mask) else _masked(b, name, slope, mask)
            # Masks that are settled at run time choose one float. Any others would pack two.
            if name != "arith.ori" or isinstance(x.lead, int) or isinstance(y.lead, int):
                raise Untraceable
            return _sum(b, x, y)
        if slope.lanes != left.type:
            raise Untraceable
        if name in chains.RESIZES:
            lead = slope.lead
            lead = lead if isinstance(lead, int) else b.resize(lead, result.type, signed=False)
            return _with_lead(replace(slope, lanes=result.type), lead)
        if name in chains.SHIFTS:
            is_left = name == "arith.shli"
            if not is_left and right in self._carriers and chains.takes_whole_part(op):
                return None
            return _shifted(b, slope, right, is_left)
        if name in chains.EXTREMES:
            return _select(b, b.compare("eq", result, left), x, y)
        if name == "arith.addi":
            return _sum(b, x, y)
        if name in ("arith.subi", "llvm.usub.sat"):
            negated = y.times(b, b.constant(-1, y.model.type)) if y else None
            difference = _sum(b, x, negated)
            if name == "arith.subi":
                return difference
            return _select(b, b.compare("uge", left, right), difference, None)
        if name == "arith.muli" and not (x and y):
            return _multiplied(b, slope, right if x else left, is_divided=False)
        if name in ("arith.divui", "arith.divsi") and not y:
            return _multiplied(b, slope, right, is_divided=True)
        raise Untraceable

    def _picks_entry(self, op: Operation, slope: Slope, mask: SSAValue) -> bool:
        """Returns whether the op cuts a float down to a point at which a table holds a function.

        The table's entry has no derivative, so the point must have none either.
        """
        known = chains.unsigned(mask)
        if canonical_name(op) != "arith.andi" or known is None or not isinstance(slope.lead, int):
            return False
        far_bit = slope.lead >> _FEW_BITS
        if not far_bit or known & far_bit:
            return False
        later = chains.downstream(op.results)
        return any(x in later or self.of(x) for x in chains.table_indices(op.results[0]))
