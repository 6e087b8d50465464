"""Branches and loops. Each is differentiated into one of its own kind, region by region."""

from collections.abc import Callable, Iterable

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.points_to import Memory
from xad.dialects.build import Values
from xad.ir import loops
from xad.ir.loops import IterArg, is_inside, terminator
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Reverse, Rule


def with_shadows(s: Forward, values: Values, wanted: Iterable[bool]) -> list[SSAValue]:
    """Values as they cross the edge of a region or a function: all primals, then some shadows."""
    return [
        *s.values(values),
        *(s.shadow_to_move(x) for x, w in zip(values, wanted, strict=True) if w),
    ]


def bind(s: Forward, primals: Values, wanted: Iterable[bool], crossed: Values) -> None:
    """Takes up what `with_shadows` sent."""
    s.primals |= zip(primals, crossed, strict=False)
    shadowed = [x for x, w in zip(primals, wanted, strict=True) if w]
    for x, shadow in zip(shadowed, crossed[len(primals) :], strict=True):
        if s.has_shadow(x):
            s.set_shadow(x, shadow)


class If(Rule):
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
        bind(s, op.results, wanted, s.b.join(s.value(op.operands[0]), *arms).results)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        seeds = [s.take_adjoint(result) for result in op.results]
        arms = [s.b.nested() for _ in op.regions]
        shares: list[dict[SSAValue, SSAValue]] = []
        for region, arm in zip(op.regions, arms, strict=True):
            with s.scope(arm) as adjoints:
                for value, seed in zip(terminator(region.block).operands, seeds, strict=True):
                    if seed:
                        s.add_adjoint(value, seed)
                s.write(region.block)
            shares.append(adjoints)
        outer = [value for value in shares[0] | shares[1] if not is_inside(value, op)]
        regions = [
            arm.finish([share.get(value) or arm.zero(value.type) for value in outer])
            for arm, share in zip(arms, shares, strict=True)
        ]
        for value, total in zip(
            outer, s.b.join(s.value(op.operands[0]), *regions).results, strict=True
        ):
            s.add_adjoint(value, total)


class Loop(Rule):
    def describe(self, op: Operation, memory: Memory) -> None:
        for initial, current, following, final in loops.iter_args(op):
            for source in (initial, following):
                memory.move(source, current)
                memory.move(source, final)

    def tangent(self, op: Operation, s: Forward) -> None:
        state = IterArgs(op, s)
        start, counters = state.read(s, "initial"), loops.body(op).args[: op.name == "scf.for"]
        inner = s.b.nested(value.type for value in (*counters, *start))
        s.primals |= zip(counters, inner.block.args, strict=False)
        with s.into(inner):
            nexts = state.step(s, inner.block.args[len(counters) :])
        if op.name == "scf.for":
            loop = s.b.repeat(s.value(loops.trip_count(op)), start, inner.finish(nexts))
        else:
            loop = s.b.repeat_while(start, inner.block, s.value(loops.control(op)[0]), nexts)
        state.bind(s, "final", loop.results)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        seeds = [s.take_or_zero(c.final) for c in active_carried(op, s)]
        count = s.value(loops.trip_count(op))
        loop = repeat_adjoint(op, s, count, seeds, lambda _, seeds: undo_body(op, s, seeds))
        loop.attributes["xad_reverse"] = UnitAttr()
        for c, total in zip(active_carried(op, s), loop.results, strict=False):
            s.add_adjoint(c.initial, total)


class Marker(Rule):
    """A request for checkpointing, which is no part of any sweep."""

    def tangent(self, op: Operation, s: Forward) -> None:
        pass


class IterArgs:
    """What a loop carries, as it crosses edges in a forward sweep."""

    def __init__(self, loop: Operation, s: Forward) -> None:
        self.loop, self.carried = loop, loops.iter_args(loop)
        self.wanted = [s.has_shadow(c.current) or s.has_shadow(c.final) for c in self.carried]

    def read(self, s: Forward, which: str) -> list[SSAValue]:
        return with_shadows(s, [getattr(c, which) for c in self.carried], self.wanted)

    def bind(self, s: Forward, which: str, values: Values) -> None:
        bind(s, [getattr(c, which) for c in self.carried], self.wanted, values)

    def step(self, s: Forward, values: Values) -> list[SSAValue]:
        """Writes one iteration."""
        self.bind(s, "current", values)
        s.write(loops.body(self.loop))
        return self.read(s, "next")


def active_carried(loop: Operation, s: Reverse) -> list[IterArg]:
    return [c for c in loops.iter_args(loop) if not s.facts.active.isdisjoint((c.current, c.final))]


def undo_body(loop: Operation, s: Reverse, seeds: Values) -> list[SSAValue]:
    """From the adjoints of what an iteration hands on, to those of what it was handed."""
    carried = active_carried(loop, s)
    for c, seed in zip(carried, seeds, strict=False):
        s.add_adjoint(c.next, seed)
    s.write(loops.body(loop))
    return [s.take_or_zero(c.current) for c in carried]


def repeat_adjoint(
    loop: Operation,
    s: Reverse,
    count: SSAValue,
    start: Values,
    body: Callable[[SSAValue, Values], Values],
) -> Operation:
    """A loop that also sums what `body` gives to the values from around `loop`."""
    inner = s.b.nested(value.type for value in (count, *start))
    with s.scope(inner) as adjoints:
        nexts = list(body(inner.block.args[0], inner.block.args[1:]))
        outer = [value for value in adjoints if not is_inside(value, loop)]
        for value in outer:
            so_far = inner.block.insert_arg(value.type, len(inner.block.args))
            nexts.append(s.sum(value, so_far, adjoints[value]))
    new = s.b.repeat(count, [*start, *map(s.take_or_zero, outer)], inner.finish(nexts))
    for value, total in zip(outer, new.results[len(start) :], strict=True):
        s.add_adjoint(value, total)
    return new


RULES.add(If(), "scf.if")
RULES.add(Loop(), *loops.LOOPS)
RULES.add(Marker(), "ad.checkpoint")
RULES.add(Rule(), "scf.yield scf.condition func.return")
