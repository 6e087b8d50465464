"""Branches and loops. Each is differentiated into one of its own kind, region by region."""

from collections.abc import Iterable

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory import Memory
from xad.dialects import loops
from xad.dialects.build import Values
from xad.dialects.loops import is_inside, terminator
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
        seeds = [s.take(result) for result in op.results]
        arms = [s.b.nested() for _ in op.regions]
        shares: list[dict[SSAValue, SSAValue]] = []
        for region, arm in zip(op.regions, arms, strict=True):
            with s.scope(arm) as adjoints:
                for value, seed in zip(terminator(region.block).operands, seeds, strict=True):
                    if seed:
                        s.give(value, seed)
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
            s.give(value, total)


class Loop(Rule):
    def describe(self, op: Operation, memory: Memory) -> None:
        for initial, current, following, final in loops.carried(op):
            for source in (initial, following):
                memory.move(source, current)
                memory.move(source, final)

    def tangent(self, op: Operation, s: Forward) -> None:
        carried, block = loops.carried(op), loops.body(op)
        initial, current, following, final = ([c[n] for c in carried] for n in range(4))
        wanted = [s.has_shadow(c.current) or s.has_shadow(c.final) for c in carried]
        start = with_shadows(s, initial, wanted)
        counters = block.args[: op.name == "scf.for"]
        inner = s.b.nested(value.type for value in (*counters, *start))
        s.primals |= zip(counters, inner.block.args, strict=False)
        with s.into(inner):
            bind(s, current, wanted, inner.block.args[len(counters) :])
            s.write(block)
            nexts = with_shadows(s, following, wanted)
        if op.name == "scf.for":
            loop = s.b.repeat(s.value(loops.trip_count(op)), start, inner.finish(nexts))
        else:
            loop = s.b.repeat_while(start, inner.block, s.value(loops.control(op)[0]), nexts)
        bind(s, final, wanted, loop.results)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        active = s.facts.active
        carried = [c for c in loops.carried(op) if c.current in active or c.final in active]
        start = [s.take_or_zero(c.final) for c in carried]
        count = s.value(loops.trip_count(op))
        inner = s.b.nested(value.type for value in (count, *start))
        with s.scope(inner) as adjoints:
            for c, adjoint in zip(carried, inner.block.args[1:], strict=True):
                s.give(c.next, adjoint)
            s.write(loops.body(op))
            nexts = [s.take_or_zero(c.current) for c in carried]
            outer = [value for value in adjoints if not is_inside(value, op)]
            for value in outer:
                so_far = inner.block.insert_arg(value.type, len(inner.block.args))
                nexts.append(s.sum(value, so_far, adjoints[value]))
        start += (s.take_or_zero(value) for value in outer)
        loop = s.b.repeat(count, start, inner.finish(nexts))
        loop.attributes["xad_reverse"] = UnitAttr()
        for value, total in zip([*(c.initial for c in carried), *outer], loop.results, strict=True):
            s.give(value, total)


RULES.add(If(), "scf.if")
RULES.add(Loop(), *loops.LOOPS)
RULES.add(Rule(), "scf.yield scf.condition func.return")
