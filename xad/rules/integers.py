"""The rules for integer arithmetic, which matters when an integer holds an address or a float.

An address keeps its distance from its shadow. A float's bits may be moved whole, and have their
sign changed. Most other arithmetic on them has been rewritten by now (see `bits`). What is left has
no derivative: it is refused where that is plain from the code, and otherwise at run time.
"""

import re
from collections.abc import Callable
from functools import partial, reduce

from xdsl.dialects.builtin import IntegerType
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, ConcreteType
from xad.analysis.points_to import Memory
from xad.analysis.points_to_solver import can_be_address
from xad.dialects.build import Builder
from xad.dialects.floats import format_of
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.ops import BitcastOp, PtrToIntOp, defining_op
from xad.dialects.types import bits, is_float, is_integer, is_vector, total_bits
from xad.graphs import reachable
from xad.rules.add_adjoints import as_lanes
from xad.rules.arith import ConversionRule
from xad.rules.bits.chains import cuts_floats, is_byte_shift, possible_bits
from xad.rules.bits.losses import PROBLEM, REMEDY, fail_if_lost, joins_pieces, may_lose
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_KEEP_ADDRESS = ("arith.addi", "arith.subi", "arith.andi", "arith.ori", "arith.xori")
_HIGH_BITS = 1 << 40
"""A mask below this takes a few bits of an address, rather than aligning it."""


def _carriers(op: Operation) -> list[SSAValue]:
    """Returns the operands whose bits may be those of a float."""
    types = op.result_types[0], *op.operand_types
    if not all(is_integer(t) and bits(t) >= 8 for t in types):
        return []
    return [x for x in op.operands if integer_of(x) is None]


class IntegerArithmeticRule(Rule):
    """The rule for integer arithmetic in general, which loses any derivative that enters it."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.integers.update(x for x in (*op.operands, *op.results) if is_integer(x.type))
        for operand in _carriers(op):
            memory.compute(operand, op.results[0])
        _describe_address(op, memory)

    def check(self, op: Operation, facts: Facts) -> None:
        if op.results[0] in facts.active and _is_plainly_on_floats(op, facts):
            raise facts.program.error_at(op, PROBLEM, REMEDY)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        result = op.results[0]
        if not s.has_shadow(result):
            return
        is_float_here = result in s.facts.active and not isinstance(s, Augment)
        if s.facts.has_shadow_address(result) and not (
            is_float_here and self._moves_floats(op, s.facts)
        ):
            s.shadows[result] = _shadow_address(op, s)
        else:
            parts = [
                self.pass_on(op, x, s.shadow(x), s) for x in _carriers(op) if x in s.facts.active
            ]
            s.shadows[result] = reduce(partial(s.b.arith, "ori"), parts)

    def _moves_floats(self, op: Operation, facts: Facts) -> bool:
        """Returns whether to take an integer for floats, when it might also be an address."""
        return False

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if adjoint := s.take_adjoint(op.results[0]):
            for operand in _carriers(op):
                if operand in s.facts.active:
                    passed = self.pass_back(op, operand, adjoint, s)
                    if may_lose(op, s.facts):
                        fail_if_lost(s.b, passed, s.facts.program.describe(op, PROBLEM, REMEDY))
                    s.add_adjoint(operand, passed)

    def pass_on(self, op: Operation, operand: SSAValue, passed_in: SSAValue, s: Sweep) -> SSAValue:
        """Returns what the tangent of `operand` adds to that of the result."""
        return _mark_lost(s.b, passed_in, op.results[0])

    def pass_back(
        self, op: Operation, operand: SSAValue, passed_in: SSAValue, s: Sweep
    ) -> SSAValue:
        """Returns what the adjoint of the result adds to that of `operand`."""
        return _mark_lost(s.b, passed_in, operand)


def _mark_lost(b: Builder, derivative: SSAValue, like: SSAValue) -> SSAValue:
    """Returns zero for a zero derivative, and otherwise all ones, which marks it as lost."""
    whole = (
        b.bitcast(derivative, IntegerType(total_bits(derivative.type)))
        if is_vector(derivative.type)
        else derivative
    )
    return b.select(b.compare("eq", whole, 0), b.constant(0, like.type), b.constant(-1, like.type))


def _is_plainly_on_floats(op: Operation, facts: Facts) -> bool:
    """Returns whether straight-line code leads from a float through `op` to a float again."""

    def is_arithmetic(step: Operation) -> bool:
        name = canonical_name(step)
        return name.startswith("arith.") and name != "arith.select" and bool(_carriers(step))

    def sources(step: Operation) -> list[Operation]:
        return [x.op for x in step.operands if isinstance(x, OpResult)]

    def users(step: Operation) -> list[Operation]:
        return [use.operation for result in step.results for use in result.uses]

    def ends_at_float(neighbours: Callable[[Operation], list[Operation]]) -> bool:
        steps = reachable([op], lambda step: neighbours(step) if is_arithmetic(step) else ())
        casts = (step for step in steps if isinstance(step, BitcastOp))
        ends = (x for cast in casts for x in (cast.input, cast.result))
        return any(is_float(x.type) and x in facts.active for x in ends)

    return ends_at_float(sources) and ends_at_float(users)


def _describe_address(op: Operation, memory: Memory) -> None:
    """Tells the analysis into which objects the result may point, if it is an address."""
    name, result = canonical_name(op), op.results[0]
    if name in ("arith.index_cast", "arith.index_castui") and can_be_address(result.type):
        memory.derive(op.operands[0], result)
    if name not in _KEEP_ADDRESS or not can_be_address(result.type):
        return
    lhs, rhs = op.operands
    known = integer_of(rhs)
    if name in ("arith.addi", "arith.subi") and known is not None:
        memory.derive(lhs, result, known if name == "arith.addi" else -known)
    elif name == "arith.subi":
        if not defining_op(rhs, PtrToIntOp):  # The difference of two addresses is only a number.
            memory.derive(lhs, result, 0, 1)
    elif name != "arith.andi" or known is None or not 0 <= known < _HIGH_BITS:
        memory.derive(lhs, result, 0, 1)
        memory.derive(rhs, result, 0, 1)


def _shadow_address(op: Operation, s: Forward) -> SSAValue:
    """Writes the shadow of an integer that may be an address, which is zero if it is none.

    The result is as far from its shadow as its operands are from theirs.
    """
    b, name, result = s.b, canonical_name(op), s.value(op.results[0])
    if name not in _KEEP_ADDRESS:
        return b.resize(s.shadow(op.operands[0]), result.type)
    distance = zero = b.zero(result.type)
    for index, operand in enumerate(op.operands):
        if s.facts.has_shadow_address(operand):
            shadow = s.shadow(operand)
            is_lost = b.compare("eq", shadow, zero)
            if name == "arith.andi":
                is_lost = b.arith(
                    "ori", is_lost, b.compare("ult", s.value(op.operands[1 - index]), _HIGH_BITS)
                )
            own = b.select(is_lost, zero, b.arith("subi", shadow, s.value(operand)))
            is_subtracted = index == 1 and name == "arith.subi"
            distance = b.arith("subi" if is_subtracted else "addi", distance, own)
    return b.select(b.compare("eq", distance, zero), zero, b.arith("addi", result, distance))


class ShiftRule(IntegerArithmeticRule):
    """The rule for shifts. One by whole bytes moves the floats that are packed in an integer."""

    def describe(self, op: Operation, memory: Memory) -> None:
        if is_byte_shift(op):
            memory.move(op.operands[0], op.results[0], addresses=False)
        else:
            super().describe(op, memory)

    def check(self, op: Operation, facts: Facts) -> None:
        if not is_byte_shift(op):
            super().check(op, facts)

    def tangent(self, op: Operation, s: Forward) -> None:
        if not is_byte_shift(op):
            return super().tangent(op, s)
        s.copy(op)
        if s.has_shadow(op.results[0]):
            s.shadows[op.results[0]] = self._shift(op, s.b, s.shadow(op.operands[0]), True)

    def pass_back(
        self, op: Operation, operand: SSAValue, passed_in: SSAValue, s: Sweep
    ) -> SSAValue:
        if is_byte_shift(op):
            return self._shift(op, s.b, passed_in, False)
        return super().pass_back(op, operand, passed_in, s)

    @staticmethod
    def _shift(op: Operation, b: Builder, value: SSAValue, same_way: bool) -> SSAValue:
        name = "shli" if (canonical_name(op) == "arith.shli") == same_way else "shrui"
        return b.arith(name, value, integer_of(op.operands[1]) or 0)


class MaskRule(IntegerArithmeticRule):
    """The rule for and, or and xor.

    In each float's lane, the op either keeps the float up to its sign, blanks it, or loses its
    derivative. Which of those it does is worked out at run time, from the operands.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        for operand in _carriers(op):
            memory.move(operand, op.results[0], addresses=False)
        _describe_address(op, memory)

    def check(self, op: Operation, facts: Facts) -> None:
        unit = self._unit(op, facts) if op.results[0] in facts.active else None
        is_whole = unit and bits(op.results[0].type) >= bits(FLOAT_TYPES[unit])
        if unit and is_whole and cuts_floats(op, format_of(FLOAT_TYPES[unit])):
            super().check(op, facts)

    def _moves_floats(self, op: Operation, facts: Facts) -> bool:
        return not facts.types.is_address(op.results[0])

    @staticmethod
    def _unit(op: Operation, facts: Facts) -> ConcreteType | None:
        return facts.types.float_unit(op.results[0], op.results[0].type)

    def pass_on(self, op: Operation, operand: SSAValue, passed_in: SSAValue, s: Sweep) -> SSAValue:
        b, is_and = s.b, canonical_name(op) == "arith.andi"
        if joins_pieces(op, s.facts):
            return b.arith("andi", passed_in, possible_bits(operand))
        unit = self._unit(op, s.facts) or (
            ConcreteType.F32 if total_bits(passed_in.type) % 32 == 0 else None
        )
        if unit is None:
            return _mark_lost(b, passed_in, operand)
        lane = IntegerType(bits(FLOAT_TYPES[unit]))
        sides = s.values(op.operands)
        if op.operands[0] is not operand:
            sides.reverse()
        own, other, derivative = (as_lanes(b, value, lane) for value in (*sides, passed_in))
        sign = 1 << (lane.bitwidth - 1)
        fraction = (1 << format_of(FLOAT_TYPES[unit]).fraction) - 1
        result = b.arith(canonical_name(op).removeprefix("arith."), own, other)
        # Seen as an `or` of complements, an `and` needs no cases of its own.
        own_set, other_set = (b.arith("xori", x, -1) if is_and else x for x in (own, other))

        def none_of(value: SSAValue, mask: int) -> SSAValue:
            return b.compare("eq", b.arith("andi", value, mask), 0)

        # If the op has changed the float's sign, it changes the derivative's.
        flipped = b.arith("xori", derivative, b.arith("andi", b.arith("xori", own, result), sign))
        is_zero, zero = none_of(derivative, sign - 1), b.zero(derivative.type)
        blanked = b.arith(
            "ori", none_of(own_set, sign - 1), none_of(b.arith("xori", other_set, -1), fraction)
        )
        if is_and:
            blanked = b.arith("ori", blanked, none_of(result, sign - 1))
        changed = b.select(blanked, zero, b.constant(-1, derivative.type))
        # To clear the end of a fraction is to narrow the float, which keeps its derivative.
        is_kept = none_of(other_set, sign - 1 - (fraction >> 1 if is_and else 0))
        passed = b.select(is_zero, zero, b.select(is_kept, flipped, changed))
        return b.bitcast(passed, passed_in.type)

    pass_back = pass_on  # Keeping, blanking and negating are their own transposes.


class ByteSwapRule(ConversionRule):
    """The rule for `llvm.bswap`. The result is no float, so its adjoints cannot be added."""

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if adjoint := s.take_adjoint(op.results[0]):
            s.add_adjoint(op.operands[0], s.b.like(op, [adjoint]).results[0])


RULES.add(ByteSwapRule(), "llvm.bswap")
RULES.add(ShiftRule(), "arith.shli arith.shrui arith.shrsi")
RULES.add(MaskRule(), "arith.andi arith.ori arith.xori")
RULES.add(
    IntegerArithmeticRule(),
    "arith.cmpi arith.sitofp arith.uitofp arith.index_cast arith.index_castui math.absi",
    "math.ctlz math.cttz math.ctpop math.ipowi",
    re.compile(r"arith\.\w+(i|i_extended)"),
    re.compile(r"llvm\.([su](max|min|cmp|add\..*|sub\..*|mul\..*)|abs|ct..|ctpop|bitreverse|fsh.)"),
    re.compile(r"llvm\.vector\.reduce\.(add|mul|and|or|xor|[su]m..)"),
)
