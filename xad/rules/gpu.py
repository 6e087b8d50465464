"""Device code: indices, barriers, shuffles, the shadows of shared memory, and libdevice.

The reverse sweep meets barriers and shuffles in the opposite order. Where threads were kept apart
on a value, they are then kept apart on its adjoint.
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
from xad.dialects.names import demangle
from xad.dialects.op_info import producer
from xad.dialects.types import POINTER, bits, is_float
from xad.ir import gpu_calls
from xad.ir.gpu_calls import WAITS
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.rules.elementary import ElementaryRule, Partial
from xad.rules.gpu_meetings import Pairing, departures
from xad.rules.libc import functions
from xad.rules.libm import cos, exp, gaussian, ln, log, pow_, pow_by_base, sin, sqrt
from xad.rules.opaque import InactiveRule
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.series import erfcx_slope, pi
from xad.rules.sweeps import Augment, Bracket, DiffContext, Forward, Reverse, Rule, Sweep
from xad.rules.terms import Term


def mark_pure(op: Operation, _b: Builder, _: Symbols) -> None:
    op.attributes["xad_pure"] = UnitAttr()


def _call(s: Sweep, name: str, arguments: Values, like: SSAValue | None = None) -> Values:
    types, result = [x.type for x in arguments], like.type if like else None
    return s.b.call(s.context.symbols.declare(name, types, result, WAITS), arguments).results


@contextmanager
def _together(s: Sweep) -> Iterator[None]:
    """Around the reverse sweep, which all the threads start and end together.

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
    """Threads wait for each other here, and do so again in the reverse sweep."""

    def bracket(self) -> Bracket:
        return _together

    def check(self, op: Operation, facts: Facts) -> None:
        facts.differentiate([facts.program.owner[op]])

    def adjoint(self, op: Operation, s: Reverse) -> None:
        s.b.like(op, s.values(op.operands))


class BarrierRule(MeetingRule):
    def adjoint(self, op: Operation, s: Reverse) -> None:
        _call(s, gpu_calls.BLOCK_BARRIERS[0], ())


class VoteRule(MeetingRule):
    """A meeting of the lanes in a mask, which is its first operand."""

    def check(self, op: Operation, facts: Facts) -> None:
        if facts.request.REVERSE and departures(facts.program).misses_warps:
            super().check(op, facts)

    def _mask(self, op: Operation, s: Augment | Reverse) -> SSAValue:
        """The mask, without the lanes that have returned from the function."""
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
    def check(self, op: Operation, facts: Facts) -> None:
        MeetingRule.check(self, op, facts)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        s.b.like(op, [self._mask(op, s)])


class ForwardOnlyRule(Rule):
    def check(self, op: Operation, facts: Facts) -> None:
        if facts.request.REVERSE:
            raise facts.program.error_at(
                op,
                "threads synchronise here in a way that the reverse sweep cannot mirror",
                "use __syncthreads() or __syncwarp(), or end the kernel here and launch another",
            )


class ShuffleRule(VoteRule):
    """Linear in the value. Its transpose adds up, in each lane, what those that read it hold."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.move(op.operands[1], op.results[0], addresses=False)
        for other in Pairing.of(memory.program).add(op, memory.program):
            memory.move(op.operands[1], other.results[0], addresses=False)
            memory.move(other.operands[1], op.results[0], addresses=False)

    def _serves_others(self, op: Operation, facts: Facts) -> bool:
        """Whether lanes at another shuffle may wait to exchange derivatives with those here."""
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
        if adjoint := s.take_or_zero(op.results[0]) if is_paired else s.take_adjoint(op.results[0]):
            value, mode, *how = op.operands[1:]
            is_shuffle = cast(str, callee_name(op)).startswith(gpu_calls.SHUFFLE)
            stem = gpu_calls.UNSHUFFLE if is_shuffle else gpu_calls.SHUFFLE
            mode = s.b.arith("ori", s.value(mode), gpu_calls.PAIRED * is_paired)
            operands = mask, adjoint, mode, *s.values(how)
            s.add_adjoint(value, *_call(s, f"{stem}f{bits(value.type)}", operands, value))


@expands(f"@{gpu_calls.SHUFFLE}i32")
def _shuffle_as_float(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    mask, value, *how = op.operands
    if not (bitcast := producer(value, "arith.bitcast")) or bitcast.operands[0].type != f32:
        return None
    operands = mask, bitcast.operands[0], *how
    function = symbols.declare(f"{gpu_calls.SHUFFLE}f32", [x.type for x in operands], f32, WAITS)
    return [b.bitcast(b.call(function, operands).results[0], value.type)]


def clear_on_device(
    object: MemoryObject, shadow: SSAValue, context: DiffContext, b: Builder
) -> None:
    """Zeroes the shadow of a variable, which a block can do for its shared memory and no more."""
    facts, variable = context.facts, cast(Operation, object.site)
    name = symbol_name(variable)
    if not name.startswith(gpu_calls.SHARED) or facts.holds_shadows(object):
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
    """A derivative's zeroing of the shadow of shared memory, met by a derivative around it."""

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


# The functions of libdevice that libm lacks. The others are given libm's names.


def device(
    pattern: str, *partials: Partial | None, poles: tuple[int, ...] = (), overflows: bool = False
) -> None:
    key = re.compile(f"@__nv_({pattern})")
    RULES.add(ElementaryRule(partials, poles, overflows), key)
    EXPANSIONS.add(mark_pure, key)


def _density(x: Term) -> Term:
    return exp(-0.5 * x * x) / sqrt(2 * pi(x))


def _norm(count: int, is_reciprocal: bool) -> list[Partial]:
    def by(axis: int) -> Partial:
        # The leg meets the result first, so that no cube or reciprocal leaves the range.
        if is_reciprocal:
            return lambda *v: -v[axis].scale(v[-1]).scale(v[-1]).scale(v[-1])
        return lambda *v: v[axis] / v[-1].where(v[-1] > 0, 1)

    return [by(axis) for axis in range(count)]


_ROUNDED = "_r[nzud]"
device("rsqrtf?|frsqrt_rn", lambda x, y: -0.5 * y * y * y, poles=(0,))
device("rcbrtf?", lambda x, y: -y / 3 / x, poles=(0,))
device("sinpif?", lambda x, y: pi(x) * cos(pi(x) * x))
device("cospif?", lambda x, y: -pi(x) * sin(pi(x) * x))
device("erfcxf?", erfcx_slope, overflows=True)
device("erfinvf?", lambda x, y: 1 / gaussian(y), poles=(0,))
device("erfcinvf?", lambda x, y: -1 / gaussian(y), poles=(0,))
device("normcdff?", lambda x, y: _density(x))
device("normcdfinvf?", lambda x, y: 1 / _density(y), poles=(0,))
device("rhypotf?", *_norm(2, True), poles=(0, 1))
for _count in (3, 4):
    device(f"norm{_count}df?", *_norm(_count, False), poles=tuple(range(_count)))
    device(f"rnorm{_count}df?", *_norm(_count, True), poles=tuple(range(_count)))
device("powif?", lambda x, n, y: n.to(x).scale(pow_(x, n.to(x) - 1)), None, poles=(0,))

device("fast_sinf", lambda x, y: cos(x))
device("fast_cosf", lambda x, y: -sin(x))
device("fast_tanf", lambda x, y: 1 + y * y)
device("fast_expf", lambda x, y: y, overflows=True)
device("fast_exp10f", lambda x, y: y * ln(10, x), overflows=True)
device("fast_logf", lambda x, y: 1 / x, poles=(0,))
device("fast_log2f", lambda x, y: 1 / ln(2, x) / x, poles=(0,))
device("fast_log10f", lambda x, y: 1 / ln(10, x) / x, poles=(0,))
device("fast_powf", pow_by_base, lambda x, p, y: y.scale(log(x)), poles=(0,), overflows=True)

device(f"[fd]add{_ROUNDED}", lambda a, b, y: 1, lambda a, b, y: 1)
device(f"[fd]sub{_ROUNDED}", lambda a, b, y: 1, lambda a, b, y: -1)
device(f"[fd]mul{_ROUNDED}", lambda a, b, y: b, lambda a, b, y: a)
device(
    f"[fd]div{_ROUNDED}|fast_fdividef", lambda a, b, y: 1 / b, lambda a, b, y: -y / b, poles=(1,)
)
device(f"[fd]rcp{_ROUNDED}", lambda x, y: -y * y, poles=(0,))
device(f"[fd]sqrt{_ROUNDED}", lambda x, y: 0.5 / y, poles=(0,))
device(f"fmaf?(_ieee)?{_ROUNDED}", lambda a, b, c, y: b, lambda a, b, c, y: a, lambda a, b, c, y: 1)
device(f"(float|double)2u?(int|ll){_ROUNDED}|u?(int|ll)2(float|double){_ROUNDED}", None)
