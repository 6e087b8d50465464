"""The rule for the calls to MPI in a checkpointed loop, whose steps communicate only once.

    if (!is_sealed(tape)) {        // The first run.
      MPI_Recv(u, n, ...);
      log(record, u[0..n], status);
    } else {                       // A later run, during the reverse sweep.
      record, u[0..n], status = next_in_log();
      rebind(record, u, du);
    }

So other ranks see the messages and the adjoints of a taped loop, in the same order, whichever steps
each rank runs again. The adjoint uses the first run's record of the call. That takes its addresses
from the latest run, because a step may allocate its own buffers. runtime/mpi/replay.h has the code.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, MemoryObject
from xad.analysis.recompute_legality import LoopBodyInfo, Obstacle
from xad.dialects.build import Builder, Values
from xad.engine.recompute import DelegatingRule, Rules, UntapedSweep
from xad.engine.tape.write_log import Journal
from xad.ir.frames import WORD
from xad.rules.mpi import routines
from xad.rules.mpi.buffers import Buffer, BufferFlags, buffers_of, is_constant_address
from xad.rules.mpi.messages import CompletionRule, RequestFreeRule, RoutineRule
from xad.rules.mpi.routines import Call
from xad.rules.mpi.runtime import Event, Runtime
from xad.rules.mpi.unsupported import ClockRule
from xad.rules.sweeps import Augment, Bracket, Rule

_DELIVERIES = {
    "received": "deliver_receives",
    "waited": "deliver_receives",
    "collective": "deliver_collective",
}
"""For each kind of event with which data arrives, the function that logs it or puts it back."""


def is_logged_call(rule: Rule) -> bool:
    """Returns whether a later run takes the outputs of this rule's op from the log."""
    return isinstance(rule, (RoutineRule, ClockRule))


def unrepeated(ops: Iterable[Operation], facts: Facts, rules: Rules) -> set[Access]:
    """Returns the accesses by these ops that a later run does without, since it sends nothing."""
    calls = (op for op in ops if is_logged_call(rules(op)))
    accesses = (access for op in calls for access in facts.memory.accesses.get(op, ()))
    return {each for each in accesses if not each.writes or is_constant_address(each.pointer)}


class LoopMessages:
    """The calls to MPI that matter to one checkpointed loop."""

    def __init__(self, iteration: LoopBodyInfo, rules: Rules) -> None:
        self.iteration = iteration
        self.rules = rules
        self.calls = [op for op in iteration.ops if is_logged_call(rules(op))]
        """The calls in its steps."""
        self.posted = list[Buffer]()
        """The buffers of the receives that a step may complete, wherever they were posted."""
        if any(type(rules(op)) is CompletionRule for op in self.calls):
            buffers = dict.fromkeys(buffers_of(iteration.facts))
            self.posted = [buffer for buffer in buffers if buffer.call.routine == "Irecv"]

    def completions(self) -> list[Operation]:
        """Returns the calls, in the loop or not, that may complete one of the `posted` receives."""
        ops = self.iteration.facts.ops() if self.posted else ()
        return [op for op in ops if isinstance(self.rules(op), CompletionRule)]

    def early_writes(self) -> Iterator[Access]:
        """Yields the writes of receives from before the loop, which a later run may repeat."""
        iteration = self.iteration
        for buffer in self.posted:
            op = buffer.call.op
            if op not in iteration.ops and iteration.facts.order.may_follow(iteration.loop, op):
                yield from (a for a in iteration.memory.accesses[op] if a.value == (buffer, True))

    def obstacles(self) -> Iterator[Obstacle]:
        """Yields what the log cannot follow."""
        facts, posts = self.iteration.facts, [buffer.call.op for buffer in self.posted]
        if self.calls:
            for op in facts.ops():
                is_followed = op in self.iteration.ops or posts
                if is_followed and op in facts.sharing.ops and routines.is_routine(op):
                    yield op, "uses MPI, which threads call too"
        # The runtime stops if a receive of floats is freed, but one of anything else is allowed.
        if not all(buffer.datatype and buffer.may_hold_floats for buffer in self.posted):
            for op in self.completions():
                if isinstance(self.rules(op), RequestFreeRule):
                    yield op, "may free a receive, whose data would arrive unseen"


@dataclass
class _Plan:
    """What the rules of all the calls in one request share."""

    repeated: Collection[Operation]
    """The calls that may run again."""
    journalled: Collection[tuple[Operation, SSAValue]]
    """Each call and pointer through which it writes to memory that the journal must note."""
    local: Collection[MemoryObject]
    """The objects that last for one step."""
    follows_receives: bool
    """Whether a step may complete a receive, so that each needs a record whatever it holds."""


class _LoggingRuntime(Runtime):
    """A `Runtime` that also makes the records which the log and the journal need."""

    def __init__(self, s: Augment, plan: _Plan, touches: bool) -> None:
        super().__init__(s)
        self.plan = plan
        self.touches = touches
        self.follows_all_receives = plan.follows_receives
        self.records = dict[Buffer, SSAValue]()

    def _is_journalled(self, buffer: Buffer) -> bool:
        return buffer.is_target and (buffer.call.op, buffer.pointer) in self.plan.journalled

    def needs_record(self, buffer: Buffer) -> bool:
        return super().needs_record(buffer) or self._is_logged(buffer)

    def _is_logged(self, buffer: Buffer) -> bool:
        # This must not depend on the sweep, since each reads the log as the untaped one wrote it.
        if buffer.call.routine == "Irecv" and self.plan.follows_receives:
            return True
        is_repeated = buffer.is_target and buffer.call.op in self.plan.repeated
        return is_repeated or self._is_journalled(buffer)

    def flags(self, buffer: Buffer) -> dict[BufferFlags, bool]:
        targets = self.s.facts.memory.targets(buffer.pointer)
        is_local = any(object in self.plan.local for object in targets)
        return super().flags(buffer) | {
            BufferFlags.LOGGED: self._is_logged(buffer),
            BufferFlags.JOURNALLED: self._is_journalled(buffer),
            BufferFlags.PROVISIONAL: is_local and isinstance(self.s, UntapedSweep),
        }

    def buffer(self, buffer: Buffer) -> SSAValue:
        self.records[buffer] = super().buffer(buffer)
        return self.records[buffer]

    def rebind(self, buffer: Buffer, record: SSAValue) -> None:
        """Points the first run's record of a buffer at the memory of this run."""
        is_journalled = self.word(self._is_journalled(buffer))
        self.do("rebind", record, self.s.value(buffer.pointer), is_journalled)
        self.give_shadow(buffer, record)

    def before_overwriting(self, buffer: Buffer) -> None:
        if not (self.touches and self._is_journalled(buffer)):
            return
        touch, _ = Journal(self.s.context.symbols, self.s.b).callbacks()
        if peer := buffer.call.get("source"):
            self.do("touch_receive", self.records[buffer], self.word(peer), touch)
        else:
            self.do("touch_blocks", self.records[buffer], touch)


@dataclass
class _ReplayRule(DelegatingRule):
    """The rule for a call that may run again, or that a checkpointed loop must otherwise follow."""

    plan: _Plan
    touches: bool
    """Whether the journal notes what the call overwrites."""

    def bracket(self) -> Bracket | None:
        return self.rule.bracket()

    def augment(self, op: Operation, s: Augment) -> None:
        for pointer in op.operands if self.touches else ():
            if (op, pointer) in self.plan.journalled:
                self._touch_output(op, s, pointer)
        runtime = _LoggingRuntime(s, self.plan, self.touches)
        if op not in self.plan.repeated:
            self._call(op, runtime)
            return
        results = [result for result in op.results if result.first_use]
        words = list[SSAValue]()

        def first_run(b: Builder) -> Values:
            with s.into(b):
                self._call(op, runtime)
                handles = [event.handle for event in runtime.events]
                words.extend([*runtime.records.values(), *handles, *s.values(results)])
                if isinstance(s, UntapedSweep):
                    for word, place in zip(words, _receipt(s, len(words)), strict=True):
                        b.store(word, place, WORD)
                    _deliver(op, s, runtime.events, is_again=False)
            return words[len(runtime.records) :]

        def later_run(b: Builder) -> Values:
            with s.into(b):
                places = _receipt(s, len(words))
                logged = [b.load(p, w.type, WORD) for w, p in zip(words, places, strict=True)]
                for buffer, record in zip(runtime.records, logged, strict=False):
                    runtime.rebind(buffer, record)
                outcome = logged[len(runtime.records) :]
                _deliver(op, s, _with_handles(runtime.events, outcome), is_again=True)
            return outcome

        is_first = s.b.negation(Journal(s.context.symbols, s.b).is_sealed(s.tape))
        outcome = s.b.branch(is_first, first_run, later_run)
        s.notes[op] = _with_handles(runtime.events, outcome)
        s.primals |= zip(results, outcome[len(runtime.events) :], strict=True)

    def _call(self, op: Operation, runtime: Runtime) -> None:
        if isinstance(self.rule, RoutineRule):
            self.rule.write(Call.of(op), runtime)
        else:
            cast(Augment, runtime.s).copy(op)

    def _touch_output(self, op: Operation, s: Augment, pointer: SSAValue) -> None:
        for address, size in _outputs(op, s, only=pointer):
            Journal(s.context.symbols, s.b).touch(s.tape, address, size)


def _with_handles(events: Sequence[Event], handles: Values) -> list[Event]:
    return [Event(event.kind, handle) for event, handle in zip(events, handles, strict=False)]


def _receipt(s: Augment, count: int) -> list[SSAValue]:
    """Returns the addresses of so many words in the log."""
    if not count:
        return []
    receipt = Journal(s.context.symbols, s.b).receipt(s.tape, s.b.constant(count * WORD))
    return [s.b.offset(receipt, n * WORD) for n in range(count)]


def _outputs(
    op: Operation, s: Augment, only: SSAValue | None = None
) -> Iterator[tuple[SSAValue, SSAValue]]:
    """Yields the address and the size of all that a call writes besides its message."""
    runtime = Runtime(s)
    for pointer, kind, count in Call.of(op).outputs() if routines.is_routine(op) else ():
        if only in (None, pointer):
            arguments = runtime.word(kind), s.value(pointer), runtime.word(count or 1)
            yield s.value(pointer), runtime.ask("output_size", *arguments, type=i64)


def _deliver(op: Operation, s: Augment, events: Sequence[Event], is_again: bool) -> None:
    """Copies all that a call has written to the log, or in a later run back."""
    runtime, journal = Runtime(s), Journal(s.context.symbols, s.b)
    for kind, handle in events:
        if kind in _DELIVERIES:
            runtime.do(_DELIVERIES[kind], handle, runtime.word(is_again), *journal.callbacks())
    for address, size in _outputs(op, s):
        journal.repeat(s.tape, address, size)


def replay_rules(
    loops: Sequence[LoopMessages], logged: Iterable[Access], rules: Rules, touches: bool
) -> dict[Operation, Rule]:
    """Returns the rules for the calls of these loops, and for the calls among the `logged` writes.

    Only if `touches` do they have the journal note what they are about to overwrite.
    """
    journalled = dict.fromkeys((write.op, write.pointer) for write in logged)
    repeated = dict.fromkeys(op for loop in loops for op in loop.calls)
    posts = [buffer.call.op for loop in loops for buffer in loop.posted]
    completions = [op for loop in loops for op in loop.completions()]
    local = {object for loop in loops for object in loop.iteration.local}
    plan = _Plan(repeated, journalled, local, follows_receives=bool(posts))
    ops = *repeated, *posts, *completions, *(op for op, _ in journalled)
    return {op: _ReplayRule(rules(op), plan, touches) for op in ops}
