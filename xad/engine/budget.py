"""The rule for a time loop that is taped while its tape fits a budget, and checkpointed after that.

The loop is cut into strips, between which the runtime (runtime/bodies/strips.h) measures the tape:

    do tape(strip); while (more && fits);
    while (more) { take_snapshot(); advance(strip); }
    ...
    for (each strip, last to first) {
      if (it has a snapshot) { rewind(); tape(strip); }
      reverse(strip);
    }

A run that fits pays a few calls, since only `advance` logs memory. And the program grows by little
more than a primal, since there is one `reverse` and one `tape`. The runtime can call that because
`transforms/outline_strips.py` makes a function of it, once it is optimised in its place.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i1, i8, i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.differential_use import is_factor
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.analysis.reductions import is_sum
from xad.dialects.build import Builder, Values, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import CONSTANTS, integer_of, is_plain_load, is_pure, producer
from xad.dialects.ops import CallOp, ForOp, LoopOp
from xad.dialects.types import POINTER
from xad.engine import functions, recompute
from xad.engine.control_flow import IterArgs, active_iter_args, repeat_adjoint, reverse_body
from xad.engine.recompute import Rules
from xad.engine.tape.write_log import Journal
from xad.ir import loops, strips
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.frames import WORD, slot_offsets
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import keep_out_of_line
from xad.rules.sweeps import Augment, Reverse, Rule

_LIGHT_STRIP = 4096
"""The steps in the first strip, if a step has no loop and no call and so tapes little."""
_FEWEST_LIGHT_STEPS = 1 << 20
_UNLIMITED = (1 << 63) - 1
_MOST_FOR_ITEMS = 16 << 20
"""The budget of a sum over items, whose snapshots are small and whose strips fit in the cache."""


def _is_light(iteration: LoopBodyInfo) -> bool:
    calls = (op for op in iteration.ops if isinstance(op, CallOp))
    return all(map(is_pure, calls)) and not any(isinstance(op, LoopOp) for op in iteration.ops)


def may_outgrow(loop: Operation, facts: Facts) -> bool:
    """Returns whether a loop runs once, may be long, and is likely to tape floats in each step."""
    if facts.order.cycles(loop) or not loops.may_be_long(loop):
        return False
    iteration = LoopBodyInfo(loop, facts)
    steps = integer_of(loops.trip_count(loop))
    if steps is not None and steps < _FEWEST_LIGHT_STEPS and _is_light(iteration):
        return False
    carried = (arg for arg in loops.iter_args(loop) if not is_sum(arg))
    loads = (op for op in iteration.ops if is_plain_load(op) and op.results[0] in facts.active)
    changing = [
        op.results[0]
        for op in loads
        if not facts.overwrites.is_reloadable(facts.memory.accesses[op][0])
        or not iteration.local.isdisjoint(facts.memory.targets(op.operands[0]))
    ]
    values = [*(arg.current for arg in carried if arg.current in facts.active), *changing]
    return any(is_factor(value, facts) for value in values)


def is_time_loop(iteration: LoopBodyInfo) -> bool:
    """Returns whether the steps hand on an active state, in variables or in the same memory.

    A loop that works through an array in place does not, and its snapshots would be no smaller
    than its tape.
    """
    facts, loop = iteration.facts, iteration.loop
    if any(arg.current in facts.active and not is_sum(arg) for arg in loops.iter_args(loop)):
        return True
    evolution = facts.evolution
    step = evolution.induction_atom(loop)
    return any(
        step not in evolution[read.pointer].atoms
        and any(cell in facts.active for cell in read.cells)
        and iteration.is_written_inside(read)
        for read in iteration.exposed
    )


class FirstRunRule(Rule):
    """The rule for an op such as a call to `printf`, in code that serves both runs of a step."""

    def augment(self, op: Operation, s: Augment) -> None:
        def run(b: Builder) -> Values:
            with s.into(b):
                return s.copy(op).results

        is_again = Journal(s.context.symbols, s.b).is_sealed(s.tape)
        results = s.b.branch(is_again, lambda b: [b.poison(type) for type in op.result_types], run)
        s.primals |= zip(op.results, results, strict=True)


class _Field(IntEnum):
    """Offsets in the runtime's record of a loop."""

    POSITION = 0
    COUNT = 8
    STATE = 136


@dataclass
class _Record:
    """The runtime's record of a loop, through which the carried values pass between strips."""

    address: SSAValue
    types: Sequence[Attribute]
    numbers: Sequence[Attribute]
    """The marks by which pruning drops a carried value that nothing needs."""

    def _places(self, b: Builder) -> list[SSAValue]:
        offsets = slot_offsets(self.types, start=int(_Field.STATE))[:-1]
        return [b.offset(self.address, offset) for offset in offsets]

    def store(self, b: Builder, values: Values) -> None:
        for value, place, number in zip(values, self._places(b), self.numbers, strict=True):
            b.store(to_storable(b, value), place, WORD).attributes[Mark.WRITES_SCRATCH] = number

    def load(self, b: Builder) -> list[SSAValue]:
        values = list[SSAValue]()
        for type, place, number in zip(self.types, self._places(b), self.numbers, strict=True):
            stored = cast(OpResult, b.load(place, storable(type), WORD))
            stored.op.attributes[Mark.READS_SCRATCH] = number
            values.append(from_storable(b, stored, type))
        return values

    def field(self, b: Builder, offset: int, type: Attribute = i64) -> SSAValue:
        return b.load(b.offset(self.address, int(offset)), type)


@dataclass
class BudgetedLoopRule(Rule):
    """The rule for one time loop."""

    iteration: LoopBodyInfo
    journalled: Rules
    """The rules for the untaped strips, which log what a second run will need."""
    unlogged: Collection[Operation]
    """The writes that rewinding does not undo."""
    sums_items: bool
    """Whether the loop is a sum over items, which has a small budget of its own."""

    def augment(self, op: Operation, s: Augment) -> None:
        b, state = s.b, IterArgs(op, s)
        initial = state.read(s, "initial")
        types = [value.type for value in initial]
        is_counted = isinstance(op, ForOp)
        arguments = (
            s.tape,
            b.resize(s.value(op.ub), i64) if is_counted else b.constant(_UNLIMITED),
            b.constant(_LIGHT_STRIP if _is_light(self.iteration) else 1),
            b.constant(_MOST_FOR_ITEMS if self.sums_items else _UNLIMITED),
            b.constant(slot_offsets(types)[-1]),
            b.zero(POINTER),  # The function that tapes a strip, once there is one.
        )
        (address,) = call_runtime(b, s.context.symbols, strips.BEGIN, arguments, POINTER)
        record = _Record(address, types, [integer(next(s.context.numbers)) for _ in types])
        record.store(b, initial)
        s.notes[op] = address, *self._write_strips(s, record, strips.TAPED)
        is_over = b.compare("ne", record.field(b, strips.IS_OVER, i8), 0)
        b.when(b.rarely(is_over), lambda b: self._call_untaped(b, s, record))
        state.bind(s, "final", record.load(b))

    def _write_strips(self, s: Augment, record: _Record, ending: str) -> tuple[Block, SSAValue]:
        """Writes a loop over strips, and returns its body and the number of steps in a strip.

        The runtime's function `ending` says whether another strip follows.
        """
        b = s.b.nested([i64])
        first, count = record.field(b, _Field.POSITION), record.field(b, _Field.COUNT)
        write = self._counted if isinstance(self.iteration.loop, ForOp) else self._until_exit
        with s.into(b):
            steps, goes_on, *finals = write(s, first, count, record.load(b))
        record.store(b, finals)
        (again,) = call_runtime(b, s.context.symbols, ending, (record.address, steps, goes_on), i1)
        s.b.repeat_while([s.b.constant(0)], b.block, again, [b.exact("addi", b.block.args[0], 1)])
        return b.block, steps

    def _counted(self, s: Augment, first: SSAValue, count: SSAValue, start: Values) -> Values:
        """Writes a strip. Returns its steps, whether the loop may go on, and the carried values."""
        loop = self.iteration.loop
        index = loops.induction_variable(loop)

        def step(b: Builder, number: SSAValue, *values: SSAValue) -> Values:
            s.primals[index] = b.resize(b.exact("addi", first, number), index.type)
            with s.into(b):
                return IterArgs(loop, s).step(s, values)

        finals = s.b.loop(count, step, start)
        return [count, s.b.constant(1, i1), *finals]

    def _until_exit(self, s: Augment, first: SSAValue, count: SSAValue, start: Values) -> Values:
        """Does the same for an `scf.while`, which may end within the strip."""
        loop = self.iteration.loop
        start = [s.b.constant(0), s.b.constant(1, i1), *start]
        b = s.b.nested(value.type for value in start)
        number, _, index, *values = b.block.args
        # Made from the strip's own induction variable, the loop's need not be taped.
        index = b.resize(b.exact("addi", first, number), index.type)
        with s.into(b):
            nexts = IterArgs(loop, s).step(s, [index, *values])
        (goes_on,) = s.values(loops.control(loop))
        number = b.exact("addi", number, 1)
        again = b.arith("andi", goes_on, b.compare("slt", number, count))
        return s.b.repeat_while(start, b.block, again, [number, goes_on, *nexts]).results

    def _call_untaped(self, b: Builder, s: Augment, record: _Record) -> None:
        """Writes the untaped strips, in functions that seldom run and are quick to compile."""
        context, loop = s.context, self.iteration.loop
        captured = recompute.captured(loop)
        constants = [x for x in captured if producer(x, *CONSTANTS) and x not in s.shadows]
        passed = [value for value in captured if value not in constants]
        shadowed = [value for value in passed if value in s.shadows]
        arguments = [s.tape, record.address, *s.values(passed), *(s.shadows[x] for x in shadowed)]
        count = len(context.generated)
        owner = s.facts.program.owner[loop]
        inner = functions.declare(context, owner, "untaped", [x.type for x in arguments], ())
        tape, address, *parameters = inner.block.args
        given = Augment(context, inner, tape, is_outermost=False)
        given.primals |= zip(passed, parameters, strict=False)
        given.shadows |= zip(shadowed, parameters[len(passed) :], strict=True)
        for constant in constants:
            given.copy(cast(OpResult, constant).op)
        advance = recompute.advancing(self.iteration, given, self.journalled)
        self._write_strips(advance, _Record(address, record.types, record.numbers), strips.UNTAPED)
        inner.op("func.return")
        for function in context.generated[count:]:
            function.attributes[Mark.FALLBACK] = UnitAttr()
        keep_out_of_line(functions.function_of(inner), "optsize")
        b.call(functions.function_of(inner), arguments)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        address, body, steps = s.first.notes[op]
        carried = active_iter_args(op, s)
        seeds = [s.take_or_zero(arg.final) for arg in carried]
        record = s.lookup(address)

        def reverse_strip(_: SSAValue, seeds: Values) -> Values:
            s.first.blocks[body] = body  # No primal block corresponds to a strip.
            s.begin(body)
            count = s.lookup(steps)
            loop = repeat_adjoint(op, s, count, seeds, lambda _, seeds: reverse_body(op, s, seeds))
            loop.attributes[Mark.REVERSE_LOOP] = UnitAttr()
            # A block starts by popping its frame, so the tape must be ready before the next starts.
            call_runtime(s.b, s.context.symbols, strips.GO_BACK, [record])
            return loop.results[: len(seeds)]

        (strip_count,) = call_runtime(s.b, s.context.symbols, strips.TURN, [record], i64)
        totals = repeat_adjoint(op, s, strip_count, seeds, reverse_strip).results
        for arg, total in zip(carried, totals, strict=False):
            s.add_adjoint(arg.initial, total)
