"""The rules for POSIX threads, and for the locks of C and C++.

Starting a thread becomes a fork call (see ir/fork_calls.py). Locks and waits are inactive, and
`SYNCHRONISATIONS` says how each orders threads. `std::thread` has bodies in runtime/bodies.
"""

import re

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Block, Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import ObjectKind
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.op_info import constant_of
from xad.dialects.types import POINTER
from xad.ir.fork_calls import ForkCall, record
from xad.ir.symbols import Symbols, private_function
from xad.rules.libc import functions
from xad.rules.opaque import WRITES_INTEGERS, InactiveRule
from xad.rules.registry import RULES, expands
from xad.rules.synchronisation import (
    SYNCHRONISATIONS,
    VAGUE,
    Synchronisation,
    UnsupportedRule,
    WaitRule,
    acquires,
    exchanges,
    releases,
)


@expands("@pthread_create", signature="pppp->i")
def _create(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands `pthread_create` into a fork call of a function that calls the thread's own."""
    place, attributes, start, argument = op.operands
    if (name := "xad_run_thread") not in symbols:
        inner = Builder(Block(arg_types=[POINTER] * 3))
        inner.call_through(inner.block.args[1], inner.block.args[2:], [POINTER])
        inner.op("func.return")
        symbols.add(private_function(name, inner.block, ()))
    control = record(b, [attributes, b.constant(0)])
    fork = ForkCall("xad_threads_start", outlasts=True)
    fork.mark(b.call(symbols[name], (control, start, argument)))
    # The runner leaves the thread's id and the status in the record.
    id, status = (b.load(b.offset(control, at), i64, 8) for at in (8, 16))
    b.when(b.compare("eq", status, 0), lambda b: b.store(id, place, 8))
    return [b.resize(status, i32)]


class JoinRule(InactiveRule):
    """The rule for `pthread_join`, which cannot carry a derivative out of the thread.

    Where a thread's value is wanted, the front end has mostly put it in memory instead.
    """

    def check(self, op: Operation, facts: Facts) -> None:
        if constant_of(op.operands[1]) != 0 and facts.has_active_threads:
            raise facts.program.error_at(
                op,
                "pthread_join takes a thread's value, in a function that also hands out thread ids",
                "have the thread leave its result in its argument",
            )


RULES.add(JoinRule(), "@pthread_join")
SYNCHRONISATIONS.add(Synchronisation("xad_threads_joining", key=0), "@pthread_join")

_LOCKS = r"@pthread_(mutex|rwlock|spin)_(try|timed|clock)?(rd|wr)?lock|@mtx_(try|timed)?lock"
_UNLOCKS = r"@pthread_(mutex|rwlock|spin)_unlock|@mtx_unlock|@sem_post"
_MUTEX = r"@_ZNSt3__1\d+(recursive_|timed_|__shared_)?mutex(_base)?"
_ON_LOCK = "p[pi]*->i"
"""The signature of a function that takes a lock and perhaps a time, and returns a status."""
RULES.add(InactiveRule([0]), re.compile(f"{_LOCKS}|{_UNLOCKS}"), signature=_ON_LOCK)
RULES.add(InactiveRule([0]), "@xad_threads_lock @xad_threads_unlock")
# A higher derivative meets the runtime's own calls.
RULES.add(InactiveRule(), re.compile(r"@xad_threads_(?!broadcast)\w+"))
SYNCHRONISATIONS.add(acquires(0), re.compile(rf"{_LOCKS}|{_MUTEX}\d+(try_)?lock.*"))
SYNCHRONISATIONS.add(releases(0), re.compile(rf"{_UNLOCKS}|{_MUTEX}\d+unlock.*"))
SYNCHRONISATIONS.add(acquires(0), "@xad_threads_lock", re.compile(r"@sem_(try|timed)?wait"))
SYNCHRONISATIONS.add(releases(0), "@xad_threads_unlock")

_CONDITION = r"@_ZNSt(3__1)?18condition_variable"
_LIBRARY_WAIT = re.compile(rf"{_CONDITION}\d+(__do_timed_)?wait.*")


class SemaphoreWaitRule(WaitRule):
    """The rule for waiting on a semaphore, which is harmless if that only serves as a mutex."""

    def may_lose_work(self, op: Operation, facts: Facts) -> bool:
        posts = (other for other in facts.program.owner if callee_name(other) == "sem_post")
        own, targets = facts.memory.targets(op.operands[0]), facts.memory.targets
        is_mutex = all(targets(post.operands[0]) == own for post in posts)
        return not is_mutex and super().may_lose_work(op, facts)


class BarrierWaitRule(WaitRule):
    """The rule for waiting at a barrier.

    In forward mode, threads that each make the request can meet, as long as they exchange nothing
    through globals or const memory, whose shadows are private to each request.
    """

    def may_lose_work(self, op: Operation, facts: Facts) -> bool:
        has_globals = any(o.origin in (ObjectKind.GLOBAL, ObjectKind.CONST) for o in facts.shadowed)
        return (facts.request.REVERSE or has_globals) and super().may_lose_work(op, facts)


RULES.add(WaitRule(), re.compile(r"@pthread_cond_(timed|clock)?wait"), _LIBRARY_WAIT)
RULES.add(SemaphoreWaitRule(), re.compile(r"@sem_(try|timed|clock)?wait"), signature=_ON_LOCK)
# A future's status is an atomic, whose loads and stores are what orders the threads.
_FUTEX = r"@_ZNSt28__atomic_futex_unsigned_base\d+_M_futex_"
RULES.add(WaitRule(), re.compile(f"{_FUTEX}wait_until.*"))
RULES.add(InactiveRule(), re.compile(f"{_FUTEX}notify_all.*"), "@_ZSt15future_categoryv")
# These classes are abstract, so nothing calls the destructors in their own vtables.
RULES.add(
    InactiveRule(), re.compile(r"@_ZNSt(6thread6_State|13__future_base12_Result_base)D[01]Ev")
)
RULES.add(BarrierWaitRule(), "@pthread_barrier_wait")
SYNCHRONISATIONS.add(VAGUE, _LIBRARY_WAIT)
SYNCHRONISATIONS.add(exchanges(1), re.compile(r"@pthread_cond_(timed|clock)?wait"))
SYNCHRONISATIONS.add(exchanges(0), "@pthread_barrier_wait")

RULES.add(
    WRITES_INTEGERS,
    re.compile(r"@pthread_(attr|mutexattr|condattr)_\w+"),
    re.compile(r"@pthread_(mutex|rwlock|spin|cond|barrier)_(init|destroy)"),
    re.compile(rf"{_CONDITION}([CD][12]Ev|10notify_(one|all)Ev)"),
    re.compile(r"@_ZNSt3__1(15__thread_struct[CD][12]|6threadD[12])Ev"),
    functions("pthread_cond_signal pthread_cond_broadcast"),
)
RULES.add(WRITES_INTEGERS, "@sem_init @mtx_init", signature="pii?->i")
RULES.add(WRITES_INTEGERS, "@sem_destroy @mtx_destroy", signature="p->i?")
RULES.add(InactiveRule(), "@get_nprocs @sched_getcpu", signature="->i")
RULES.add(
    InactiveRule(),
    re.compile(r"@_ZNSt(3__1)?6thread20hardware_concurrencyEv"),
    functions("pthread_equal pthread_setaffinity_np pthread_setname_np"),
)
RULES.add(
    UnsupportedRule("detaching a thread", "join it before the function returns"),
    "@pthread_detach",
    re.compile(r"@_ZNSt(3__1)?6thread6detachEv"),
)
RULES.add(
    UnsupportedRule(
        "libc++'s 'std::future'", "use std::thread, and have it leave its result in a variable"
    ),
    re.compile(r"@_ZNSt3__117__assoc_sub_state.*"),
)
RULES.add(
    UnsupportedRule("'pthread_setspecific'", "keep the pointer in a local variable of the thread"),
    "@pthread_setspecific",
)
RULES.add(
    UnsupportedRule("'thrd_create'", "use pthread_create"), "@thrd_create", signature="ppp->i"
)
RULES.add(UnsupportedRule("'pthread_cancel'", "let the thread return"), "@pthread_cancel")
