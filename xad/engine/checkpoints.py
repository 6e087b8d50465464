"""Long loops, reversed from a few snapshots instead of a tape of every step.

The steps are taken in blocks of one period. To reverse a block, the loop is rewound to the latest
snapshot and advanced to the block, leaving more snapshots on the way; then the block is taped and
undone. With a period of one step that is the binomial schedule, and with a snapshot for every
block, the periodic one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, f64, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.recompute_legality import LoopBodyInfo
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.engine import recompute
from xad.engine.control_flow import IterArgs, active_carried, repeat_adjoint, undo_body
from xad.engine.recompute import NestedSweeps, Rules
from xad.engine.tape.write_log import Checkpoint, Journal
from xad.ir import loops
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.rules.sweeps import Augment, DiffContext, Reverse, Rule

_PLENTY, _NEVER = 1 << 40, -1


class _Schedule(NamedTuple):
    snapshots: SSAValue
    period: SSAValue

    @staticmethod
    def of(b: Builder, asked: Values, steps: SSAValue) -> "_Schedule":
        """Given neither number, the period is the square root of the steps."""
        snapshots, period = asked
        root = b.value("math.sqrt", (b.value("arith.sitofp", (b.arith("maxsi", steps, 1),), f64),))
        is_binomial = b.compare("sgt", snapshots, 0)
        usual = b.select(is_binomial, b.constant(1), b.value("arith.fptosi", (root,), i64))
        return _Schedule(
            b.select(is_binomial, snapshots, b.constant(_PLENTY)),
            b.select(b.compare("sgt", period, 0), period, usual),
        )

    def blocks(self, b: Builder, steps: SSAValue) -> SSAValue:
        rounded = b.arith("addi", b.arith("maxsi", steps, 0), b.arith("subi", self.period, 1))
        return b.arith("divui", rounded, self.period)

    def following(self, journal: Journal, mark: SSAValue, end: SSAValue) -> SSAValue:
        """The step at which the snapshot after this one is due, on the way to step `end`."""
        b = journal.b
        position, depth = (
            journal.get(mark, at, i64) for at in (Checkpoint.POSITION, Checkpoint.DEPTH)
        )
        blocks, spare = (
            self.blocks(b, b.arith("subi", end, position)),
            b.arith("subi", self.snapshots, depth),
        )

        def due(b: Builder) -> Values:
            stride = journal.within(b).stride(blocks, b.arith("addi", spare, 1))
            return [b.arith("addi", position, b.arith("muli", stride, self.period))]

        is_useful = b.arith("andi", b.compare("sgt", spare, 0), b.compare("sgt", blocks, 1))
        return b.branch(is_useful, due, lambda b: [b.constant(_NEVER)])[0]


def _places(b: Builder, mark: SSAValue, types: list[Attribute]) -> Iterator[SSAValue]:
    sizes = (size_of(storable(type)) for type in types[:-1])
    return (b.offset(mark, at) for at in accumulate(sizes, initial=int(Checkpoint.STATE)))


@dataclass
class _Marker:
    """Takes the snapshots that fall due while a loop advances. It carries two values for that."""

    journal: Journal
    tape: SSAValue
    schedule: _Schedule
    end: SSAValue

    def before_step(self, b: Builder, step: SSAValue, values: Values) -> Values:
        due, depth, *state = values
        types = [value.type for value in state]

        def mark(b: Builder) -> Values:
            journal, deeper = self.journal.within(b), b.arith("addi", depth, 1)
            new = journal.mark(self.tape, sum(size_of(storable(type)) for type in types))
            journal.set(new, Checkpoint.POSITION, step)
            journal.set(new, Checkpoint.DEPTH, deeper)
            for value, place in zip(state, _places(b, new, types), strict=False):
                b.store(to_storable(b, value), place)
            return self.schedule.following(journal, new, self.end), deeper

        return b.branch(b.rarely(b.compare("eq", step, due)), mark, lambda _: (due, depth))


@dataclass
class Checkpointed(Rule):
    iteration: LoopBodyInfo
    request: Operation
    """The `ad.checkpoint` op."""
    journalled: Rules
    writes: Sequence[Operation]
    """Those that the journal notes."""
    inner: DiffContext | None = None

    def augment(self, op: Operation, s: Augment) -> None:
        advance, b = recompute.advancing(self.iteration, s, self.journalled), s.b
        state, is_counted = IterArgs(op, s), op.name == "scf.for"
        # A loop of unknown length has one snapshot, until the reverse sweep knows where others go.
        steps = b.resize(s.value(loops.trip_count(op)), i64) if is_counted else b.constant(0)
        schedule = _Schedule.of(b, s.values(self.request.operands), steps)
        marker = _Marker(Journal(s.context.symbols, b), s.tape, schedule, steps)
        start = [b.constant(0), b.constant(0), *state.read(s, "initial")]
        s.notes[op] = [value.type for value in start[2:]]
        if is_counted:
            finals = self._advance(advance, marker, b.constant(0), steps, start)
        else:
            inner = b.nested(value.type for value in start)
            with advance.into(inner):
                nexts = self._step(advance, marker, inner.block.args[2], inner.block.args)
            # The counter goes first, as in any such loop.
            counter = inner.block.insert_arg(i64, 0)
            goes_on = advance.value(loops.control(op)[0])
            nexts = [inner.exact("addi", counter, 1), *nexts]
            loop = b.repeat_while([b.constant(0), *start], inner.block, goes_on, nexts)
            finals = loop.results[1:]
        state.bind(s, "final", finals[2:])

    def _step(self, s: Augment, marker: _Marker | None, step: SSAValue, values: Values) -> Values:
        loop = self.iteration.loop
        marking = marker.before_step(s.b, step, values) if marker else ()
        if loop.name == "scf.for":
            s.primals[loops.induction_variable(loop)] = s.b.resize(
                step, loops.induction_variable(loop).type
            )
        return [*marking, *IterArgs(loop, s).step(s, values[len(marking) :])]

    def _advance(
        self, s: Augment, marker: _Marker | None, first: SSAValue, count: SSAValue, start: Values
    ) -> Values:
        def body(b: Builder, index: SSAValue, *values: SSAValue) -> Values:
            with s.into(b):
                return self._step(s, marker, b.exact("addi", first, index), values)

        return s.b.loop(count, body, start)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        active, context = active_carried(op, s), cast(DiffContext, self.inner)
        seeds = [s.take_or_zero(c.final) for c in active]
        steps = s.b.resize(s.value(loops.trip_count(op)), i64)
        schedule = _Schedule.of(s.b, s.values(self.request.operands), steps)
        blocks, given = schedule.blocks(s.b, steps), recompute.inputs(self.iteration, s)
        types = cast(list[Attribute], s.first.notes[op])

        def undo_block(index: SSAValue, seeds: Values) -> Values:
            b, journal = s.b, Journal(s.context.symbols, s.b)
            first = b.exact(
                "muli", b.exact("subi", b.exact("subi", blocks, 1), index), schedule.period
            )
            count = b.arith("minsi", schedule.period, b.exact("subi", steps, first))
            end, mark = b.exact("addi", first, count), journal.rewind(journal.of(s.tape))
            position, depth = (
                journal.get(mark, at, i64) for at in (Checkpoint.POSITION, Checkpoint.DEPTH)
            )
            state = [
                from_storable(b, b.load(place, storable(type)), type)
                for type, place in zip(types, _places(b, mark, types), strict=False)
            ]
            with given.into(b):
                quiet = recompute.without_effects(self.iteration, self.journalled)
                advance = recompute.advancing(self.iteration, given, quiet)
            start = [schedule.following(journal, mark, end), depth, *state]
            marker = _Marker(journal, s.tape, schedule, end)
            state = self._advance(
                advance, marker, position, b.exact("subi", first, position), start
            )

            excursion = NestedSweeps(context, given, s)
            cast(OpResult, excursion.first.tape).op.attributes["xad_long"] = UnitAttr()
            journal.share(s.tape, excursion.first.tape)
            self._advance(excursion.first, None, first, count, state[2:])
            back = excursion.turn()
            loop = repeat_adjoint(op, back, count, seeds, lambda _, x: undo_body(op, back, x))
            loop.attributes["xad_reverse"] = UnitAttr()
            excursion.finish()
            b.when(b.compare("eq", position, first), lambda b: journal.within(b).drop(s.tape))
            return loop.results[: len(seeds)]

        totals = repeat_adjoint(op, s, blocks, seeds, undo_block).results
        for c, total in zip(active, totals, strict=False):
            s.add_adjoint(c.initial, total)
