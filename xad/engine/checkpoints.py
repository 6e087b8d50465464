"""The rule for a checkpointed loop, which is reversed from a few snapshots instead of a full tape.

The steps of the loop are taken in blocks of one period. To reverse a block, the loop is rewound to
the latest snapshot and advanced to the block, leaving more snapshots on the way. Then the block is
taped and reversed. With a period of one step that is the binomial schedule, and with a snapshot
for every block it is the periodic one.

A snapshot is a mark in a journal (`tape/write_log.py`). It holds the values that the loop carries,
and the journal logs memory as it is overwritten.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from xdsl.dialects.builtin import UnitAttr, f64, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.recompute_legality import LoopBodyInfo
from xad.dialects.ad.internal import CheckpointOp
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.ops import ForOp
from xad.engine import recompute
from xad.engine.control_flow import IterArgs, active_iter_args, repeat_adjoint, reverse_body
from xad.engine.recompute import NestedSweeps, Rules
from xad.engine.tape.write_log import Checkpoint, Journal
from xad.ir import loops
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.rules.sweeps import Augment, DiffContext, Reverse, Rule

_UNLIMITED = 1 << 40
"""A number of snapshots that no loop uses up."""
_NEVER = -1
"""The step at which a snapshot is due, if none is."""


class _Schedule(NamedTuple):
    """The most snapshots to keep at once, and the steps in a block. Both are run-time values."""

    snapshots: SSAValue
    period: SSAValue

    @staticmethod
    def of(b: Builder, asked: Values, steps: SSAValue) -> "_Schedule":
        """Fills in a marker's zeros. Given neither number, the period is the root of the steps."""
        snapshots, period = asked
        length = b.value("arith.sitofp", (b.arith("maxsi", steps, 1),), f64)
        root = b.value("math.sqrt", (length,))
        is_binomial = b.compare("sgt", snapshots, 0)
        default_period = b.select(is_binomial, b.constant(1), b.value("arith.fptosi", (root,), i64))
        return _Schedule(
            b.select(is_binomial, snapshots, b.constant(_UNLIMITED)),
            b.select(b.compare("sgt", period, 0), period, default_period),
        )

    def blocks(self, b: Builder, steps: SSAValue) -> SSAValue:
        """Returns the number of blocks that cover so many steps."""
        rounded = b.arith("addi", b.arith("maxsi", steps, 0), b.arith("subi", self.period, 1))
        return b.arith("divui", rounded, self.period)

    def next_due(self, journal: Journal, mark: SSAValue, end: SSAValue) -> SSAValue:
        """Returns the step at which the snapshot after `mark` is due, on the way to step `end`."""
        b = journal.b
        position = journal.get(mark, Checkpoint.POSITION, i64)
        depth = journal.get(mark, Checkpoint.DEPTH, i64)
        blocks = self.blocks(b, b.arith("subi", end, position))
        spare = b.arith("subi", self.snapshots, depth)

        def due(b: Builder) -> Values:
            stride = journal.within(b).stride(blocks, b.arith("addi", spare, 1))
            return [b.arith("addi", position, b.arith("muli", stride, self.period))]

        is_useful = b.arith("andi", b.compare("sgt", spare, 0), b.compare("sgt", blocks, 1))
        (step,) = b.branch(is_useful, due, lambda b: [b.constant(_NEVER)])
        return step


def _state_addresses(b: Builder, mark: SSAValue, types: list[Attribute]) -> Iterator[SSAValue]:
    """Yields the address of each carried value in a snapshot."""
    offset = int(Checkpoint.STATE)
    for type in types:
        yield b.offset(mark, offset)
        offset += size_of(storable(type))


@dataclass
class _Snapshotter:
    """Takes the snapshots that fall due while a loop advances to the step `end`.

    For that the loop carries two values before its own: the step at which the next snapshot is
    due, and the number of snapshots that are held.
    """

    journal: Journal
    tape: SSAValue
    schedule: _Schedule
    end: SSAValue

    def before_step(self, b: Builder, step: SSAValue, values: Values) -> Values:
        """Takes a snapshot if one is due, and returns the two values for the next step."""
        due, depth, *state = values
        types = [value.type for value in state]

        def take(b: Builder) -> Values:
            journal = self.journal.within(b)
            deeper = b.arith("addi", depth, 1)
            mark = journal.mark(self.tape, sum(size_of(storable(type)) for type in types))
            journal.set(mark, Checkpoint.POSITION, step)
            journal.set(mark, Checkpoint.DEPTH, deeper)
            for value, address in zip(state, _state_addresses(b, mark, types), strict=True):
                b.store(to_storable(b, value), address)
            return self.schedule.next_due(journal, mark, self.end), deeper

        return b.branch(b.rarely(b.compare("eq", step, due)), take, lambda _: (due, depth))


@dataclass
class CheckpointedLoopRule(Rule):
    """The rule for one checkpointed loop."""

    iteration: LoopBodyInfo
    marker: CheckpointOp
    journalled: Rules
    """The rules that also log what is overwritten."""
    writes: Sequence[Operation]
    """The writes that are logged, for `--explain`."""
    inner: DiffContext | None = None
    """The context in which a block is taped and reversed."""
    has_nested: bool = False
    """Whether that context checkpoints inner loops."""

    def augment(self, op: Operation, s: Augment) -> None:
        b = s.b
        advance = recompute.advancing(self.iteration, s, self.journalled)
        state = IterArgs(op, s)
        # A loop of unknown length has one snapshot, until the reverse sweep knows where others go.
        steps = b.resize(s.value(op.ub), i64) if isinstance(op, ForOp) else b.constant(0)
        schedule = _Schedule.of(b, s.values(self.marker.operands), steps)
        snapshotter = _Snapshotter(Journal(s.context.symbols, b), s.tape, schedule, steps)
        first_due, depth = b.constant(0), b.constant(0)
        initial = state.read(s, "initial")
        s.notes[op] = [value.type for value in initial]
        start = [first_due, depth, *initial]
        if isinstance(op, ForOp):
            finals = self._advance(advance, snapshotter, b.constant(0), steps, start)
        else:
            finals = self._advance_while(advance, snapshotter, start)
        state.bind(s, "final", finals[2:])

    def _step(
        self, s: Augment, snapshotter: _Snapshotter | None, step: SSAValue, values: Values
    ) -> Values:
        """Writes the step with this number, and returns what the next one starts from."""
        loop = self.iteration.loop
        counts = snapshotter.before_step(s.b, step, values) if snapshotter else ()
        if isinstance(loop, ForOp):
            index = loops.induction_variable(loop)
            s.primals[index] = s.b.resize(step, index.type)
        return [*counts, *IterArgs(loop, s).step(s, values[len(counts) :])]

    def _advance(
        self,
        s: Augment,
        snapshotter: _Snapshotter | None,
        first: SSAValue,
        count: SSAValue,
        start: Values,
    ) -> Values:
        """Writes a loop of `count` steps from the step `first`, and returns its results."""

        def body(b: Builder, index: SSAValue, *values: SSAValue) -> Values:
            with s.into(b):
                return self._step(s, snapshotter, b.exact("addi", first, index), values)

        return s.b.loop(count, body, start)

    def _advance_while(self, s: Augment, snapshotter: _Snapshotter, start: Values) -> Values:
        """Writes a loop that steps until the primal's `scf.while` ends, and returns its results."""
        b = s.b
        inner = b.nested(value.type for value in start)
        step = inner.block.args[2]  # The primal's own induction variable.
        with s.into(inner):
            nexts = self._step(s, snapshotter, step, inner.block.args)
        # The new loop needs an induction variable in first place too, as any `scf.while` here does.
        index = inner.block.insert_arg(i64, 0)
        (condition,) = loops.control(self.iteration.loop)
        nexts = [inner.exact("addi", index, 1), *nexts]
        loop = b.repeat_while([b.constant(0), *start], inner.block, s.value(condition), nexts)
        return loop.results[1:]

    def adjoint(self, op: Operation, s: Reverse) -> None:
        carried = active_iter_args(op, s)
        seeds = [s.take_or_zero(arg.final) for arg in carried]
        steps = s.b.resize(s.value(loops.trip_count(op)), i64)
        schedule = _Schedule.of(s.b, s.values(self.marker.operands), steps)
        blocks = schedule.blocks(s.b, steps)
        given = recompute.inputs(self.iteration, s)

        def reverse_block(index: SSAValue, seeds: Values) -> Values:
            b = s.b
            journal = Journal(s.context.symbols, b)
            block = b.exact("subi", b.exact("subi", blocks, 1), index)
            first = b.exact("muli", block, schedule.period)
            count = b.arith("minsi", schedule.period, b.exact("subi", steps, first))
            snapshotter = _Snapshotter(journal, s.tape, schedule, b.exact("addi", first, count))
            position, state = self._restore(s, given, snapshotter, first)

            sweeps = NestedSweeps(cast(DiffContext, self.inner), given, s)
            cast(OpResult, sweeps.first.tape).op.attributes[Mark.LONG_TAPE] = UnitAttr()
            journal.share(s.tape, sweeps.first.tape)
            if self.has_nested:  # They log memory that is gone when the block ends.
                journal.mark(s.tape, 0)
            self._advance(sweeps.first, None, first, count, state)
            back = sweeps.turn()
            loop = repeat_adjoint(
                op, back, count, seeds, lambda _, seeds: reverse_body(op, back, seeds)
            )
            loop.attributes[Mark.REVERSE_LOOP] = UnitAttr()
            if self.has_nested:
                journal.drop(s.tape)
            sweeps.finish()
            # A snapshot at the start of this block is of no use to the blocks before it.
            b.when(b.compare("eq", position, first), lambda b: journal.within(b).drop(s.tape))
            return loop.results[: len(seeds)]

        totals = repeat_adjoint(op, s, blocks, seeds, reverse_block).results
        for arg, total in zip(carried, totals, strict=False):
            s.add_adjoint(arg.initial, total)

    def _restore(
        self, s: Reverse, given: Augment, snapshotter: _Snapshotter, step: SSAValue
    ) -> tuple[SSAValue, Values]:
        """Rewinds to the latest snapshot, and advances from there to `step`.

        Returns the step of that snapshot, and the values that the loop carries into `step`.
        """
        b, journal = s.b, snapshotter.journal
        types = cast(list[Attribute], s.first.notes[self.iteration.loop])
        mark = journal.rewind(s.tape)
        position = journal.get(mark, Checkpoint.POSITION, i64)
        depth = journal.get(mark, Checkpoint.DEPTH, i64)
        state = [
            from_storable(b, b.load(address, storable(type)), type)
            for type, address in zip(types, _state_addresses(b, mark, types), strict=True)
        ]
        with given.into(b):
            quiet = recompute.without_effects(self.iteration, self.journalled)
            advance = recompute.advancing(self.iteration, given, quiet)
        due = snapshotter.schedule.next_due(journal, mark, snapshotter.end)
        count = b.exact("subi", step, position)
        finals = self._advance(advance, snapshotter, position, count, [due, depth, *state])
        return position, finals[2:]
