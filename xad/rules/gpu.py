"""The rules for device code: indices, barriers, shuffles, and the shadows of shared memory.

The reverse sweep meets the barriers and shuffles in the opposite order. So wherever threads were
kept apart on a value, they are kept apart on its adjoint. A "meeting" is any op at which threads
wait for each other.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from xdsl.dialects.builtin import UnitAttr, f32, i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import MemoryObject
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name, referenced, symbol_name
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.ops import BitcastOp, defining_op
from xad.dialects.types import POINTER, bits, is_float
from xad.ir import gpu_calls
from xad.ir.gpu_calls import WAITS
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.rules.gpu_meetings import Pairing, departures
from xad.rules.libc import functions
from xad.rules.opaque import InactiveRule
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.sweeps import Augment, Bracket, DiffContext, Forward, Reverse, Rule, Sweep


def mark_pure(op: Operation, _b: Builder, _: Symbols) -> None:
    """Marks an op as one that may be moved, repeated or dropped. This is an expansion."""
    op.attributes[Mark.PURE] = UnitAttr()


def _call(s: Sweep, name: str, arguments: Values, like: SSAValue | None = None) -> Values:
    """Calls a device function at which threads wait. Its result, if any, has the type of `like`."""
    types, result = [x.type for x in arguments], like.type if like else None
    return s.b.call(s.context.symbols.declare(name, types, result, WAITS), arguments).results


@contextmanager
def _together(s: Sweep) -> Iterator[None]:
    """Makes all the threads start and end the reverse sweep together.

    Those that returned early wait at its start. It reads the inputs last, and after a barrier in
    the function its caller is free to overwrite them, so no thread may return before all are done.
    """
    if not isinstance(s, Reverse):
        yield
        return
    found = departures(s.facts.program)
    if found.misses_barriers or found.misses_warps:
        _call(s, gpu_calls.BLOCK_TURN if found.misses_barriers else gpu_calls.WARP_TURN, ())
    yield
    if found.has_barriers:
        _call(s, gpu_calls.BLOCK_BARRIERS[0], ())


class MeetingRule(Rule):
    """The rule for an op at which threads wait for each other, as they do again in reverse."""

    def bracket(self) -> Bracket:
        return _together

    def check(self, op: Operation, facts: Facts) -> None:
        # Even a function with nothing active needs a reverse sweep, or other threads would hang.
        facts.differentiate([facts.program.owner[op]])

    def adjoint(self, op: Operation, s: Reverse) -> None:
        s.b.like(op, s.values(op.operands))


class BarrierRule(MeetingRule):
    """The rule for a block's barrier. The adjoint of one that also votes is a plain one."""

    def adjoint(self, op: Operation, s: Reverse) -> None:
        _call(s, gpu_calls.BLOCK_BARRIERS[0], ())


class VoteRule(MeetingRule):
    """The rule for a meeting of the lanes in a mask, which is its first operand."""

    def check(self, op: Operation, facts: Facts) -> None:
        if facts.request.REVERSE and departures(facts.program).misses_warps:
            super().check(op, facts)

    def _mask(self, op: Operation, s: Augment | Reverse) -> SSAValue:
        """Returns the mask, without the lanes that have returned from the function."""
        mask = s.value(op.operands[0])
        if departures(s.facts.program).misses_warps:
            return _call(s, gpu_calls.ATTEND, [mask], mask)[0]
        return mask

    def augment(self, op: Operation, s: Augment) -> None:
        mask = self._mask(op, s)
        s.copy(op).operands[0] = mask

    def adjoint(self, op: Operation, s: Reverse) -> None:
        self._mask(op, s)


class WarpBarrierRule(VoteRule):
    """The rule for `__syncwarp`, which unlike a vote orders memory, and so is always repeated."""

    def check(self, op: Operation, facts: Facts) -> None:
        MeetingRule.check(self, op, facts)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        s.b.like(op, [self._mask(op, s)])


class ForwardOnlyRule(Rule):
    """The rule for a way of synchronising that reverse mode has to refuse."""

    def check(self, op: Operation, facts: Facts) -> None:
        if facts.request.REVERSE:
            raise facts.program.error_at(
                op,
                "threads synchronise here in a way that the reverse sweep cannot mirror",
                "use __syncthreads() or __syncwarp(), or end the kernel here and launch another",
            )


class ShuffleRule(VoteRule):
    """The rule for a warp shuffle, which is linear in its value.

    Its transpose adds up, in each lane, the adjoints of the lanes that read from it.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.move(op.operands[1], op.results[0], addresses=False)
        for other in Pairing.of(memory.program).add(op, memory.program):
            memory.move(op.operands[1], other.results[0], addresses=False)
            memory.move(other.operands[1], op.results[0], addresses=False)

    def _serves_others(self, op: Operation, facts: Facts) -> bool:
        """Returns whether lanes at another shuffle may wait to exchange derivatives with these."""
        return any(x.results[0] in facts.active for x in Pairing.of(facts.program).group(op))

    def check(self, op: Operation, facts: Facts) -> None:
        super().check(op, facts)
        if self._serves_others(op, facts):
            MeetingRule.check(self, op, facts)
        is_active = facts.request.REVERSE and op.results[0] in facts.active
        if is_active and not is_float(op.results[0].type):
            raise facts.program.error_at(
                op,
                "an active value is shuffled as an integer, whose adjoints cannot be added",
                "shuffle it as a float or a double",
            )

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.results[0]) or self._serves_others(op, s.facts):
            mask, value, *how = op.operands
            exchange = s.b.like(op, (s.value(mask), s.shadow(value), *s.values(how)))
            if s.has_shadow(op.results[0]):
                s.shadows[op.results[0]] = exchange.results[0]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        mask, is_paired = self._mask(op, s), self._serves_others(op, s.facts)
        # Lanes that others wait for must take part even with nothing to send.
        adjoint = s.take_or_zero(op.results[0]) if is_paired else s.take_adjoint(op.results[0])
        if adjoint is None:
            return
        value, mode, *how = op.operands[1:]
        is_shuffle = cast(str, callee_name(op)).startswith(gpu_calls.SHUFFLE)
        stem = gpu_calls.UNSHUFFLE if is_shuffle else gpu_calls.SHUFFLE
        mode = s.b.arith("ori", s.value(mode), gpu_calls.PAIRED if is_paired else 0)
        operands = mask, adjoint, mode, *s.values(how)
        s.add_adjoint(value, *_call(s, f"{stem}f{bits(value.type)}", operands, value))


@expands(f"@{gpu_calls.SHUFFLE}i32")
def _shuffle_as_float(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Rewrites the shuffle of a float's bits as a shuffle of the float, whose adjoints add."""
    mask, value, *how = op.operands
    bitcast = defining_op(value, BitcastOp)
    if bitcast is None or bitcast.input.type != f32:
        return None
    operands = mask, bitcast.input, *how
    function = symbols.declare(f"{gpu_calls.SHUFFLE}f32", [x.type for x in operands], f32, WAITS)
    return [b.bitcast(b.call(function, operands).results[0], value.type)]


def clear_on_device(
    object: MemoryObject, shadow: SSAValue, context: DiffContext, b: Builder
) -> None:
    """Zeroes the shadow of a variable in shared memory, and refuses any other variable.

    A block cannot zero a device's global, since other blocks may be using it already.
    """
    facts, variable = context.facts, cast(Operation, object.site)
    name = symbol_name(variable)
    reads = (cell for cell in object.cells.values() if not cell.writes)
    if not name.startswith(gpu_calls.SHARED) or any(map(facts.has_shadow_address, reads)):
        uses = (op for op in facts.program.owner if referenced(op, "global_name") == name)
        users = (use.operation for op in uses for use in op.results[0].uses)
        problem = (
            "this shared memory holds both active values and pointers to them"
            if name.startswith(gpu_calls.SHARED)
            else f"the device's variable '{demangle(name)}' comes to hold active values"
        )
        remedy = "pass that memory to the function as an enzyme_dup argument, with its shadow"
        raise facts.program.error_at(next(users, facts.request), problem, remedy)
    if name.startswith(gpu_calls.DYNAMIC):
        (size,) = call_runtime(b, context.symbols, gpu_calls.DYNAMIC_SIZE, (), i32)
        size = b.resize(size, i64, signed=False)
    else:
        size = b.constant(size_of(variable.properties["global_type"]))
    b.call(context.symbols.declare(gpu_calls.CLEAR, [POINTER, i64], None, WAITS), (shadow, size))


class ClearRule(BarrierRule):
    """The rule for the call that `clear_on_device` writes, which only a higher derivative meets."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.overwrite(op, op.operands[0])

    def _clear_shadow(self, op: Operation, s: Sweep) -> None:
        if s.facts.has_shadow_address(op.operands[0]):
            s.b.like(op, (s.shadow(op.operands[0]), s.value(op.operands[1])))

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        self._clear_shadow(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        s.copy(op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        super().adjoint(op, s)
        self._clear_shadow(op, s)


EXPANSIONS.add(mark_pure, functions(" ".join(gpu_calls.QUERIES)))
RULES.add(BarrierRule(), functions(" ".join(gpu_calls.BLOCK_BARRIERS)))
RULES.add(WarpBarrierRule(), f"@{gpu_calls.WARP_BARRIER}")
RULES.add(VoteRule(), f"@{gpu_calls.BALLOT}")
RULES.add(MeetingRule(), f"@{gpu_calls.ATTEND} @{gpu_calls.WARP_TURN} @{gpu_calls.BLOCK_TURN}")
RULES.add(Rule(), f"@{gpu_calls.ACTIVE_LANES} @{gpu_calls.STOP} @xad_gpu_fence")
RULES.add(ForwardOnlyRule(), f"@{gpu_calls.UNMIRRORED}")
RULES.add(ShuffleRule(), re.compile(f"@({gpu_calls.SHUFFLE}|{gpu_calls.UNSHUFFLE})[if](32|64)"))
RULES.add(ClearRule(), f"@{gpu_calls.CLEAR}")
RULES.add(InactiveRule(), "@__assertfail")
