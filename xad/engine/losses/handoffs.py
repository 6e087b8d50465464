"""Finds work that a request hands to a thread which it did not start.

A hand-off leaves active data where such a thread can reach it, signals, waits in a loop for an
answer, and then uses what that thread may have written. A counter or a flag for cancelling has no
such wait, and neither has a lock, whose wait is for the state in which the request leaves it.

The wait may also be a call that blocks, such as a `read` from a pipe. No flag then shows which
memory is shared, so it takes active data that the request never reads back, and an answer in a
global that the request never fills. If the two are in one block of the heap, the request must also
send something before it waits, and it stops at run time only if a thread could be answering.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.activity import is_float_node
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, MemoryObject, ObjectKind
from xad.dialects.functions import callee_name
from xad.dialects.locations import own_position
from xad.dialects.marks import Mark
from xad.dialects.op_info import (
    canonical_name,
    constant_of,
    is_plain_load,
    is_plain_store,
    producer,
)
from xad.dialects.ops import (
    AccessOp,
    CmpFOp,
    CmpIOp,
    CmpXchgOp,
    LLVMAtomicRMWOp,
    LLVMCallOp,
    LLVMLoadOp,
    LLVMStoreOp,
    WhileOp,
)
from xad.engine.losses.flows import (
    accesses_to,
    decided_by,
    diagnostic,
    hands_on_varied,
    holds_varied,
    is_read_after,
    pointed_at,
)
from xad.engine.losses.ledger import Ledger
from xad.errors import XadError
from xad.ir import loops
from xad.ir.outside_use import CALLED_BACK, NAMED_OUTSIDE, WRITTEN_BY_THREAD
from xad.ir.walk import operations
from xad.rules.sweeps import Sweep
from xad.rules.synchronisation import SYNCHRONISATIONS

_UPDATES = ("llvm.atomicrmw", "llvm.cmpxchg")
_BLOCKS = re.compile(
    r"(__)?(read|recv(from|msg)?|p?poll|p?select|epoll_p?wait|eventfd_read|mq_receive|msgrcv|semop"
    r"|fread|fgets|f?getc|sig(timed)?wait(info)?|sigsuspend|pause|syscall|(u|nano|clock_nano)?sleep"
    r"|(pthread|thrd)_join|cnd_wait)(_chk)?"
)
_READS_STREAM = re.compile(r"(__)?(fread|fgets|f?getc|syscall)(_chk)?")
"""Calls that may block, but whose descriptor a probe cannot see."""
_SENDS = re.compile(r"write|send(to|msg)?|eventfd_write|mq_send|msgsnd|pthread_kill")
_TAKES_DESCRIPTOR = re.compile(r"(__)?((eventfd_)?(read|write)|recv\w*|send\w*)(_chk)?")
_PROBLEM = (
    "this waits for a thread from outside the differentiated function, which was handed active data"
    " at {} and whose work has no derivative"
)
_REMEDY = "call the thread's work directly, or start and join the thread inside the function"


def check_handoffs(facts: Facts, ledger: Ledger) -> None:
    """Refuses a request that hands work to an outside thread, or probes one that may."""
    program = facts.program
    ops = [op for op in program.owner if not program.owner[op].is_inactive]
    signals = [op for op in ops if _is_signal(op, facts)]
    for loop in (op for op in ops if isinstance(op, WhileOp)) if signals else ():
        if loop in facts.sharing.ops:  # The request's own threads may answer.
            continue
        for poll in _polls(loop, facts):
            if _is_lock(poll, signals, facts):
                continue
            for signal in signals:
                is_earlier = signal is not poll and facts.order.may_follow(poll, signal)
                if is_earlier and _hands_over_work(signal, poll, facts):
                    problem = _PROBLEM.format(own_position(signal))
                    raise XadError(diagnostic(facts, poll, problem, _REMEDY))
    calls = [
        op for op in ops if isinstance(op, LLVMCallOp) and _BLOCKS.fullmatch(callee_name(op) or "")
    ]
    if calls and not facts.sharing.forks:
        _refuse_blocking_handoffs(calls, facts)
        _probe_heap_handoffs(ops, facts, ledger)


def _probe_heap_handoffs(ops: list[Operation], facts: Facts, ledger: Ledger) -> None:
    """Looks for a question, a send, a receive and an answer, in that order."""
    follows = facts.order.may_follow
    sends = [op for op in ops if _SENDS.fullmatch(callee_name(op) or "")]
    waits = (op for op in ops if _BLOCKS.fullmatch(callee_name(op) or ""))
    receives = [op for op in waits if not _READS_STREAM.fullmatch(callee_name(op) or "")]
    blocks = (o for o in facts.memory.objects if o.origin in (ObjectKind.CONST, ObjectKind.HEAP))
    for block in blocks if sends else ():
        answers = _answers([block], facts)
        for question, receive in product(_questions([block], facts), receives):
            between = [x for x in sends if follows(x, question.op) and follows(receive, x)]
            if between and any(follows(answer.op, receive) for answer in answers):
                problem = _PROBLEM.format(own_position(question.op))
                message = diagnostic(facts, receive, problem, _REMEDY)
                ledger.open()
                for send in between:
                    ledger.before(send, partial(_note_send, ledger, send))
                ledger.before(receive, partial(_stop_if_thread_answers, ledger, receive, message))


def _descriptor(call: Operation, s: Sweep) -> SSAValue | int:
    """Returns the descriptor that a call sends or receives through, or -1 if it names none."""
    has_one = _TAKES_DESCRIPTOR.fullmatch(callee_name(call) or "")
    return s.value(call.operands[0]) if has_one else -1


def _note_send(ledger: Ledger, call: Operation, s: Sweep) -> None:
    ledger.note(s.b, "note_send", _descriptor(call, s))


def _stop_if_thread_answers(ledger: Ledger, call: Operation, message: str, s: Sweep) -> None:
    s.b.abort_if(ledger.ask(s.b, "may_hear_thread", _descriptor(call, s)), message)


def _questions(objects: Iterable[MemoryObject], facts: Facts) -> list[Access]:
    """Returns the writes of active data to these objects that the request never reads back."""
    return [
        write
        for cell, write in accesses_to(objects, writes=True)
        if hands_on_varied(facts, write) and not any(read.accesses for read in cell.opposite)
    ]


def _answers(objects: Iterable[MemoryObject], facts: Facts) -> list[Access]:
    """Returns the reads of useful floats from these objects that the request never wrote."""
    return [
        read
        for cell, read in accesses_to(objects, writes=False)
        if cell in facts.useful_as_floats and not any(write.accesses for write in cell.opposite)
    ]


def _refuse_blocking_handoffs(calls: Iterable[Operation], facts: Facts) -> None:
    """Refuses a blocking call between a question and an answer in globals."""
    reach = pointed_at(facts.memory, _marked(facts, CALLED_BACK))
    questions = _questions(reach, facts)
    answers = _answers(_marked(facts, WRITTEN_BY_THREAD), facts)
    for call in calls if questions else ():
        question = next((w for w in questions if facts.order.may_follow(call, w.op)), None)
        if question and any(facts.order.may_follow(read.op, call) for read in answers):
            problem = _PROBLEM.format(own_position(question.op))
            raise XadError(diagnostic(facts, call, problem, _REMEDY))


def _address(op: Operation) -> SSAValue:
    """Returns what an access touches, or the lock that a call is given."""
    return op.ptr if isinstance(op, (AccessOp, CmpXchgOp)) else op.operands[0]


def _shared_targets(op: Operation, facts: Facts) -> list[MemoryObject]:
    """Returns the objects that an access may touch and another thread may reach."""
    objects = facts.memory.targets(_address(op))
    return [o for o in objects if o.origin is not ObjectKind.CONSTANT and (o.is_known_outside)]


def _is_signal(op: Operation, facts: Facts) -> bool:
    """Returns whether an op writes shared memory atomically or as volatile, or unlocks."""
    if op.name in _UPDATES or (isinstance(op, LLVMStoreOp) and not is_plain_store(op)):
        return bool(_shared_targets(op, facts))
    how = SYNCHRONISATIONS.find(op, facts.program.symbols) if isinstance(op, LLVMCallOp) else None
    return bool(how and how.before and not how.after and how.key == 0)


def _polls(loop: Operation, facts: Facts) -> Iterator[Operation]:
    """Yields the shared reads that end a loop which is idle or has no other way to end."""
    program = facts.program
    own = list(operations(loops.body(loop)))
    ops = [*own, *(op for function in program.reach(own) for op in function.ops)]
    calls = (SYNCHRONISATIONS.find(op, program.symbols) for op in ops if isinstance(op, LLVMCallOp))
    takes_lock = any(how and how.after and not how.before for how in calls)
    reads = [
        op
        for op in ops
        if op.name in _UPDATES
        or (isinstance(op, LLVMLoadOp) and (takes_lock or not is_plain_load(op)))
        if _shared_targets(op, facts)
    ]
    if reads and not (any(_does_work(op, facts) for op in ops) and _can_finish(loop, ops, facts)):
        yield from (read for read in reads if loop in decided_by(facts, read.results))


def _can_finish(loop: Operation, ops: list[Operation], facts: Facts) -> bool:
    """Returns whether a count or a test of floats may end a loop."""
    tests = (op.results[0] for op in ops if isinstance(op, CmpFOp))
    return loop in decided_by(facts, [*loops.body(loop).args, *tests])


def _does_work(op: Operation, facts: Facts) -> bool:
    """Returns whether an op computes or stores an active float, and does not just move one."""
    if is_plain_store(op):
        return op.operands[0] in facts.varied and op.operands[0] not in facts.memory.integers
    is_arithmetic = (
        canonical_name(op).startswith(("arith.", "math.", "llvm.fmuladd"))
        or Mark.PURE in op.attributes
    )
    moves = canonical_name(op) in ("arith.select", "arith.bitcast")
    return (
        is_arithmetic
        and not moves
        and any(is_float_node(x) and x in facts.active for x in op.results)
    )


def _same_place(first: Operation, second: Operation, facts: Facts) -> bool:
    places = facts.memory.targets(_address(second))
    return any(places.get(o) == at for o, at in facts.memory.targets(_address(first)).items())


def _is_lock(poll: Operation, signals: list[Operation], facts: Facts) -> bool:
    """Returns whether a wait would end by itself, had no other thread come in between."""
    writes = [
        op for op in signals if not isinstance(op, LLVMCallOp) and _same_place(op, poll, facts)
    ]
    stored = {constant_of(op.value) for op in writes if isinstance(op, LLVMStoreOp)}
    updates = [op for op in writes if op.name in _UPDATES]
    if isinstance(poll, CmpXchgOp):
        expected = constant_of(poll.expected)
        return expected is None or expected in stored or len(updates) > 1
    if isinstance(poll, LLVMAtomicRMWOp):
        taken = constant_of(poll.value)
        is_taken = taken != 0  # To exchange with zero takes a flag down.
        return is_taken and (bool(stored - {taken}) or len(updates) > 1)
    if any(_spins(op, facts) and _is_lock(op, signals, facts) for op in updates):
        return True  # It only looks before it tries again.
    return bool(writes) and _is_compared_with_ticket(poll, facts)


def _spins(update: Operation, facts: Facts) -> bool:
    """Returns whether an atomic update is repeated until its result allows a loop to end."""
    decided = decided_by(facts, update.results)
    return any(
        isinstance(loop, Operation) and isinstance(loop, WhileOp) and _is_in(update, loop, facts)
        for loop in decided
    )


def _is_in(op: Operation, loop: Operation, facts: Facts) -> bool:
    """Returns whether a loop may run an op, directly or through calls."""
    called = facts.program.reach(operations(loops.body(loop)))
    return loop.is_ancestor(op) or facts.program.owner[op] in called


def _is_compared_with_ticket(poll: Operation, facts: Facts) -> bool:
    """Returns whether a poll waits for a ticket drawn from another counter."""
    users = (use.operation for use in poll.results[0].uses)
    sides = (x for user in users if isinstance(user, CmpIOp) for x in user.operands)
    origins = (x for x in facts.before(sides) if isinstance(x, OpResult))
    return any(
        producer(x, "llvm.atomicrmw") and not _same_place(x.op, poll, facts) for x in origins
    )


def _marked(facts: Facts, *marks: str) -> list[MemoryObject]:
    """Returns the globals that have one of the attributes of `xad.ir.outside_use`."""
    variables = (o for o in facts.memory.objects if o.origin is ObjectKind.GLOBAL)
    return [o for o in variables if o.site and any(mark in o.site.attributes for mark in marks)]


def _hands_over_work(signal: Operation, poll: Operation, facts: Facts) -> bool:
    """Returns whether active data is left before the signal, and an answer used after the poll.

    The other thread can reach the memory around the flags, and the globals that it uses.
    """
    flags = [o.root or o for op in (signal, poll) for o in _shared_targets(op, facts)]
    used = _marked(facts, CALLED_BACK, NAMED_OUTSIDE)
    reach = pointed_at(facts.memory, [*flags, *used])
    only_read = set(used).difference(flags, _marked(facts, WRITTEN_BY_THREAD, NAMED_OUTSIDE))
    is_given = holds_varied(facts, (o for o in reach if o.origin is ObjectKind.DUP and not o.depth))
    is_left = is_given or any(
        (write.op is signal or facts.order.may_follow(signal, write.op))
        and hands_on_varied(facts, write)
        for _, write in accesses_to(reach, writes=True)
    )
    is_answer = poll.results[0] in facts.useful_as_floats
    written = (object for object in reach if object not in only_read)
    return is_left and (is_answer or is_read_after(facts, written, poll))
