"""The rules for branches and loops, and the way in which values cross the edge of a region.

Each structured op is differentiated into one of its own kind, region by region. The reverse of a
branch tests the same condition. The reverse of any loop is an `scf.for` with the same trip count,
which carries the adjoints of what the loop carried, and a running sum for the adjoint of each
value that the body uses from outside.
"""

from collections.abc import Callable, Iterable
from typing import Literal

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.points_to import Memory
from xad.dialects.build import Values
from xad.dialects.marks import Mark
from xad.dialects.ops import ForOp
from xad.dialects.types import is_tensor
from xad.ir import loops
from xad.ir.loops import IterArg, is_inside, terminator
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Reverse, Rule


def with_shadows(s: Forward, values: Values, wanted: Iterable[bool]) -> list[SSAValue]:
    """Returns what crosses the edge of a region or a function: all primals, then some shadows."""
    crossing = s.values(values)
    for value, is_wanted in zip(values, wanted, strict=True):
        if is_wanted:
            crossing.append(s.shadow_to_move(value))
    return crossing


def bind(s: Forward, primals: Values, wanted: Iterable[bool], crossed: Values) -> None:
    """Takes what `with_shadows` sent as the values and the shadows of `primals`."""
    s.primals |= zip(primals, crossed, strict=False)
    shadowed = [primal for primal, is_wanted in zip(primals, wanted, strict=True) if is_wanted]
    for primal, shadow in zip(shadowed, crossed[len(primals) :], strict=True):
        if s.has_shadow(primal):
            s.set_shadow(primal, shadow)


def _outer_tensors(op: Operation, s: Reverse) -> list[SSAValue]:
    """Returns the active tensors that the regions of `op` take from around it.

    Their adjoints so far go into the regions, to be added to in place. To sum a share afterwards,
    as is done for a number, would take a pass over the whole tensor for each slice that is read.
    """
    active = s.facts.active

    def has_tensors() -> bool:
        return any(isinstance(node, SSAValue) and is_tensor(node.type) for node in active)

    if not s.context.once("has tensors", has_tensors):
        return []
    used = (x for region in op.regions for inner in region.walk() for x in inner.operands)
    tensors = dict.fromkeys(x for x in used if is_tensor(x.type) and x in active)
    return [tensor for tensor in tensors if not is_inside(tensor, op)]


class IfRule(Rule):
    """The rule for `scf.if`."""

    def describe(self, op: Operation, memory: Memory) -> None:
        for region in op.regions:
            for value, result in zip(terminator(region.block).operands, op.results, strict=True):
                memory.move(value, result)

    def tangent(self, op: Operation, s: Forward) -> None:
        wanted = [s.has_shadow(result) for result in op.results]
        arms = []
        for region in op.regions:
            with s.into(s.b.nested()):
                s.write(region.block)
                arms.append(s.b.finish(with_shadows(s, terminator(region.block).operands, wanted)))
        (condition,) = op.operands
        branch = s.b.join(s.value(condition), *arms)
        if Mark.SELDOM_TAKEN in op.attributes:
            branch.attributes[Mark.SELDOM_TAKEN] = UnitAttr()
        bind(s, op.results, wanted, branch.results)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        seeds = [s.take_adjoint(result) for result in op.results]
        arms = [s.b.nested() for _ in op.regions]
        shares: list[dict[SSAValue, SSAValue]] = []
        so_far = {tensor: s.take_or_zero(tensor) for tensor in _outer_tensors(op, s)}
        for region, arm in zip(op.regions, arms, strict=True):
            with s.scope(arm) as adjoints:
                adjoints |= so_far
                for value, seed in zip(terminator(region.block).operands, seeds, strict=True):
                    if seed:
                        s.add_adjoint(value, seed)
                s.write(region.block)
            shares.append(adjoints)

        # Each arm yields its share in the adjoint of every outer value that either arm adds to.
        outer = [value for value in shares[0] | shares[1] if not is_inside(value, op)]
        regions = [
            arm.finish([share.get(value) or arm.zero(value.type) for value in outer])
            for arm, share in zip(arms, shares, strict=True)
        ]
        (condition,) = op.operands
        branch = s.b.join(s.value(condition), *regions)
        for value, share in zip(outer, branch.results, strict=True):
            s.add_adjoint(value, share)


class LoopRule(Rule):
    """The rule for a loop that is taped. `loop_reversal` gives other loops other rules."""

    def describe(self, op: Operation, memory: Memory) -> None:
        for arg in loops.iter_args(op):
            for source in (arg.initial, arg.next):
                memory.move(source, arg.current)
                memory.move(source, arg.final)

    def tangent(self, op: Operation, s: Forward) -> None:
        state = IterArgs(op, s)
        start = state.read(s, "initial")
        if isinstance(op, ForOp):
            index = loops.induction_variable(op)
            inner = s.b.nested(value.type for value in (index, *start))
            s.primals[index] = inner.block.args[0]
            with s.into(inner):
                nexts = state.step(s, inner.block.args[1:])
            loop = s.b.repeat(s.value(op.ub), start, inner.finish(nexts))
        else:  # The induction variable of an `scf.while` is the first value that it carries.
            inner = s.b.nested(value.type for value in start)
            with s.into(inner):
                nexts = state.step(s, inner.block.args)
            (condition,) = loops.control(op)
            loop = s.b.repeat_while(start, inner.block, s.value(condition), nexts)
        state.bind(s, "final", loop.results)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        carried = active_iter_args(op, s)
        seeds = [s.take_or_zero(arg.final) for arg in carried]
        count = s.value(loops.trip_count(op))
        loop = repeat_adjoint(op, s, count, seeds, lambda _, seeds: reverse_body(op, s, seeds))
        loop.attributes[Mark.REVERSE_LOOP] = UnitAttr()
        for arg, total in zip(carried, loop.results, strict=False):
            s.add_adjoint(arg.initial, total)


class CheckpointMarkerRule(Rule):
    """The rule for `ad.checkpoint`, which is part of no sweep."""

    def tangent(self, op: Operation, s: Forward) -> None:
        pass


_Point = Literal["initial", "current", "next", "final"]
"""A field of `IterArg`."""


class IterArgs:
    """The values that a loop carries, with the shadows that a forward sweep carries beside them."""

    def __init__(self, loop: Operation, s: Forward) -> None:
        self.loop = loop
        self.carried = loops.iter_args(loop)
        self.wanted = [s.has_shadow(arg.current) or s.has_shadow(arg.final) for arg in self.carried]

    def read(self, s: Forward, point: _Point) -> list[SSAValue]:
        """Returns the sweep's values and shadows for one point of the loop."""
        return with_shadows(s, [getattr(arg, point) for arg in self.carried], self.wanted)

    def bind(self, s: Forward, point: _Point, values: Values) -> None:
        """Takes what `read` gave at another point as the values and shadows for this one."""
        bind(s, [getattr(arg, point) for arg in self.carried], self.wanted, values)

    def step(self, s: Forward, values: Values) -> list[SSAValue]:
        """Writes one iteration that starts from `values`, and returns those for the next."""
        self.bind(s, "current", values)
        s.write(loops.body(self.loop))
        return self.read(s, "next")


def active_iter_args(loop: Operation, s: Reverse) -> list[IterArg]:
    """Returns the carried values whose adjoints the reverse loop must carry."""
    active = s.facts.active
    return [arg for arg in loops.iter_args(loop) if arg.current in active or arg.final in active]


def reverse_body(loop: Operation, s: Reverse, seeds: Values) -> list[SSAValue]:
    """Reverses one iteration, from the adjoints of what it yields to those of its arguments."""
    carried = active_iter_args(loop, s)
    for arg, seed in zip(carried, seeds, strict=False):
        s.add_adjoint(arg.next, seed)
    s.write(loops.body(loop))
    return [s.take_or_zero(arg.current) for arg in carried]


def repeat_adjoint(
    loop: Operation,
    s: Reverse,
    count: SSAValue,
    start: Values,
    body: Callable[[SSAValue, Values], Values],
) -> Operation:
    """Writes a counted loop of the reverse sweep, and returns it.

    `body` takes the index and the carried values, which begin as `start`, and returns the next.
    What it adds to the adjoints of values from outside `loop` is summed in further carried values.
    """
    tensors = _outer_tensors(loop, s)
    inner = s.b.nested(value.type for value in (count, *start, *tensors))
    index, *carried = inner.block.args
    with s.scope(inner) as adjoints:
        adjoints |= zip(tensors, carried[len(start) :], strict=True)
        nexts = [*body(index, carried[: len(start)]), *map(s.take_or_zero, tensors)]
        numbers = [value for value in adjoints if not is_inside(value, loop)]
        for value in numbers:
            so_far = inner.block.insert_arg(value.type, len(inner.block.args))
            nexts.append(s.sum(value, so_far, adjoints[value]))
    outer = [*tensors, *numbers]
    new = s.b.repeat(count, [*start, *map(s.take_or_zero, outer)], inner.finish(nexts))
    for value, total in zip(outer, new.results[len(start) :], strict=True):
        s.add_adjoint(value, total)
    return new


RULES.add(IfRule(), "scf.if")
RULES.add(LoopRule(), *loops.LOOPS)
RULES.add(CheckpointMarkerRule(), "ad.checkpoint")
RULES.add(Rule(), "scf.yield scf.condition func.return")
