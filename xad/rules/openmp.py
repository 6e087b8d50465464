"""The rules for OpenMP, as the calls to LLVM's libomp that clang and flang make of it.

A parallel region or a task becomes a fork call: an ordinary call, marked with the runtime function
that is to run it (see ir/fork_calls.py). Worksharing needs no derivative, since each thread's tape
has the iterations that it was given. Reductions have bodies in runtime/bodies.
"""

import re
from collections.abc import Iterable
from itertools import takewhile

from xdsl.dialects.builtin import i32, i64
from xdsl.ir import Block, BlockArgument, Operation, SSAValue

from xad.analysis.call_graph import CallGraph
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name, entry, referenced, signature
from xad.dialects.locations import describe, error_at
from xad.dialects.op_info import integer_of
from xad.dialects.ops import CallOp, GEPOp, StoreOp, defining_op
from xad.dialects.types import POINTER
from xad.ir.addresses import symbol_at
from xad.ir.fork_calls import ForkCall, record
from xad.ir.loops import terminator
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols, private_function
from xad.ir.walk import ops_after
from xad.rules.opaque import InactiveRule
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward
from xad.rules.synchronisation import (
    SYNCHRONISATIONS,
    Synchronisation,
    UnsupportedRule,
    acquires,
    exchanges,
    releases,
)


def _entries(names: str) -> str:
    """Returns the keys of libomp's entry points with these names."""
    return " ".join(f"@__kmpc_{name}" for name in names.split())


# Teams

_TASK_GRAPHS = ("taskgroup", "omp_task_with_deps")


def _use_of_tasks(symbols: Symbols) -> int:
    """Returns 0 if the program has no tasks, 2 if it has groups or dependences, and else 1."""
    if "__kmpc_omp_task_alloc" not in symbols:
        return 0
    return 2 if any(f"__kmpc_{name}" in symbols for name in _TASK_GRAPHS) else 1


@expands(_entries("fork_call fork_call_if"))
def _fork(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands a parallel region into a fork call of its outlined function."""
    location, _, pointer, *arguments = op.operands
    if (region := symbols.get(symbol_at(pointer))) is None:
        problem = "the compiler has merged this parallel region with another"
        raise error_at(op, problem, "put each in a function of its own, marked noinline")
    if referenced(op, "callee") == "__kmpc_fork_call_if":
        is_serial = b.compare("eq", arguments.pop(0), 0)
        b.when(is_serial, lambda b: _ask_for_one_thread(location, b, symbols))
    control = record(b, [b.constant(_use_of_tasks(symbols))])
    # The region's first two parameters point at thread numbers, which the runner fills in.
    arguments = [control, control, *arguments][: len(entry(region).args)]
    ForkCall("xad_threads_fork", repeats=True).mark(b.call(region, arguments))
    return []


def _ask_for_one_thread(location: SSAValue, b: Builder, symbols: Symbols) -> None:
    (own,) = call_runtime(b, symbols, "__kmpc_global_thread_num", [location], i32)
    call_runtime(b, symbols, "__kmpc_push_num_threads", [location, own, b.constant(1, i32)])


class WorksharingRule(InactiveRule):
    """The rule for a call by which a team shares out its work, and which it may repeat."""

    def can_rerun(self, op: Operation) -> bool:
        return True


class SettingRule(InactiveRule):
    """The rule for a call that changes how later regions run.

    A loop iteration that is recomputed can neither repeat such a call nor omit it.
    """


class CriticalRule(InactiveRule):
    """The rule for the two ends of a critical section.

    Only a reduction's can be repeated, as only there does the order of the threads change nothing
    but rounding.
    """

    def can_rerun(self, op: Operation) -> bool:
        return ".reduction." in symbol_at(op.operands[2])


def in_critical_sections(ops: Iterable[Operation], program: CallGraph) -> list[Operation]:
    """Returns the ops inside the critical sections that start among `ops`, callees included."""
    inside: list[Operation] = []
    for start in (op for op in ops if callee_name(op) == "__kmpc_critical"):
        for op in takewhile(lambda op: callee_name(op) != "__kmpc_end_critical", ops_after(start)):
            inside += op.walk()
    return [*inside, *(op for function in program.reach(inside) for op in function.ops)]


class CollectiveRule(WorksharingRule):
    """The rule for something that all members of a team do. The request must have started it."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        memory.work_sharing.add(op)
        for index in self.writes or ():  # Bounds are better saved than kept in memory and reloaded.
            memory.watch(op.operands[index], lambda object, _: memory.wiped.add(object))

    def augment(self, op: Operation, s: Augment) -> None:
        if op not in s.facts.sharing.ops:
            (size,) = call_runtime(s.b, s.context.symbols, "omp_get_num_threads", (), i32)
            s.b.abort_if(s.b.compare("sgt", size, 1), s.facts.program.describe(op, *_ORPHANED))
        super().augment(op, s)


_ORPHANED = (
    "this OpenMP construct belongs to a parallel region outside the differentiated function",
    "differentiate a function that holds the whole region",
)

RULES.add(CollectiveRule([3, 4, 5, 6]), re.compile(r"@__kmpc_for_static_init_[48]u?"))
RULES.add(CollectiveRule(), re.compile(r"@__kmpc_dispatch_init_[48]u?"), _entries("single barrier"))
RULES.add(WorksharingRule([2, 3, 4, 5]), re.compile(r"@__kmpc_dispatch_next_[48]u?"))
RULES.add(
    WorksharingRule(),
    re.compile(r"@__kmpc_dispatch_(fini_[48]u?|deinit)"),
    re.compile(r"@omp_(get_(?!wtime)\w+|in_parallel_?)"),
    _entries("""
        global_thread_num push_num_threads push_proc_bind for_static_fini end_single master
        end_master masked end_masked serialized_parallel end_serialized_parallel
    """),
)
RULES.add(CriticalRule(), _entries("critical critical_with_hint end_critical"))
RULES.add(SettingRule(), re.compile(r"@omp_set_(?!.*lock).*"))
RULES.add(
    InactiveRule(),
    re.compile(r"@omp_(get_wtime|in_final|(init|destroy)_.*lock.*)_?"),
    _entries("""
        ordered end_ordered flush omp_taskwait omp_taskyield taskgroup end_taskgroup omp_wait_deps
        omp_taskwait_deps_51 doacross_init doacross_wait doacross_post doacross_fini
    """),
)
RULES.add(InactiveRule([0]), re.compile(r"@omp_(set|unset|test)_(nest_)?lock_?"))

_PAUSE = "xad_threads_pause"
SYNCHRONISATIONS.add(Synchronisation(_PAUSE, "xad_threads_barrier"), "@__kmpc_barrier")
SYNCHRONISATIONS.add(
    Synchronisation(_PAUSE, "xad_threads_waited"),
    _entries("omp_taskwait omp_taskyield end_taskgroup omp_wait_deps omp_taskwait_deps_51"),
)
SYNCHRONISATIONS.add(acquires(2), _entries("critical critical_with_hint"))
SYNCHRONISATIONS.add(releases(2), _entries("end_critical"))
SYNCHRONISATIONS.add(acquires(None), _entries("ordered doacross_wait"))
SYNCHRONISATIONS.add(releases(None), _entries("end_ordered doacross_post"))
SYNCHRONISATIONS.add(exchanges(None), _entries("flush"))
SYNCHRONISATIONS.add(acquires(0), re.compile(r"@omp_(set|test)_(nest_)?lock_?"))
SYNCHRONISATIONS.add(releases(0), re.compile(r"@omp_unset_(nest_)?lock_?"))
# A region with a false `if` clause runs inline, with a team of one.
for _name, _hook in (("serialized_parallel", "alone"), ("end_serialized_parallel", "together")):
    _how = Synchronisation(f"xad_threads_{_hook}", is_always_mirrored=True)
    SYNCHRONISATIONS.add(_how, _entries(_name))


# copyprivate


@expands(_entries("copyprivate"))
def _copy_private(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands `copyprivate`, so that the copy is in sight: the source's address is broadcast."""
    location, own, _, data, copy, has_it = op.operands
    (source,) = call_runtime(b, symbols, "xad_threads_broadcast", (data, has_it), POINTER)
    b.when(b.compare("eq", has_it, 0), lambda b: b.call_through(copy, (data, source)))
    call_runtime(b, symbols, "__kmpc_barrier", (location, own))
    return []


class BroadcastRule(CollectiveRule):
    """The rule for that broadcast, whose result is a pointer of a thread that ran the same code."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.derive(op.operands[0], op.results[0])
        memory.published.append(op.operands[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.results[0]):
            again = s.b.like(op, (s.shadow(op.operands[0]), s.value(op.operands[1])))
            s.shadows[op.results[0]] = again.results[0]


RULES.add(BroadcastRule(), "@xad_threads_broadcast")
SYNCHRONISATIONS.add(Synchronisation(_PAUSE, "xad_threads_barrier"), "@xad_threads_broadcast")


# Tasks. Their memory is an ordinary allocation, laid out as libomp's, and libomp gets a closure.

_ENTRY, _FLAGS, _DESTRUCTOR = 8, 20, 24
"""Offsets within a task. xad keeps the flags in what is padding to the compiler."""
_TIED, _HAS_DESTRUCTOR = 1, 8
"""libomp's flags."""
_GOES_ON = 1 << 28
"""xad's flag for an untied task that has asked to be run again."""
_FLANG, _FLANG_BARE = 1 << 29, 1 << 30
"""xad's flags for flang's entry functions, which return nothing, and may not take the task."""
_HEADER_BYTES, _MALLOC_ALIGNMENT, _CACHE_LINE = 40, 16, 64


def _task_alignment(size: int | None) -> int:
    """Returns the most alignment that a task's captures can need, up to libomp's cache line.

    The size is that of a struct, and so a multiple of its alignment. At least one such unit follows
    the header.
    """
    if size is None:
        return _CACHE_LINE
    units = (_CACHE_LINE, _CACHE_LINE // 2)
    possible = (unit for unit in units if size % unit == 0 and size - unit >= _HEADER_BYTES)
    return next(possible, _MALLOC_ALIGNMENT)


@expands(_entries("omp_task_alloc"))
def _allocate_task(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands a task's allocation into `malloc`, with room for its shared variables after it."""
    _, _, flags, size, shared, start = op.operands
    if (known := symbols.get(symbol_at(start))) and not signature(known).outputs:
        flags = b.arith("ori", flags, _FLANG if len(signature(known).inputs) > 1 else _FLANG_BARE)
    known_size = integer_of(size)
    if known_size:  # A constant offset lets the analysis keep the two parts apart.
        size = b.constant((known_size + 15) & -16)
    else:
        size = b.arith("andi", b.arith("addi", size, 15), -16)
    total = b.arith("addi", size, shared)
    if (alignment := _task_alignment(known_size)) > _MALLOC_ALIGNMENT:
        total = b.arith("andi", b.arith("addi", total, alignment - 1), -alignment)
        (task,) = call_runtime(b, symbols, "aligned_alloc", [b.constant(alignment), total], POINTER)
    else:
        (task,) = call_runtime(b, symbols, "malloc", [total], POINTER)
    b.store(b.offset(task, size), task, 8)
    b.store(start, b.offset(task, _ENTRY), 8)
    b.store(flags, b.offset(task, _FLAGS), 4)
    return [task]


def _has_flag(flag: int, task: SSAValue, b: Builder) -> SSAValue:
    return b.compare("ne", b.arith("andi", b.load(b.offset(task, _FLAGS), i32, 4), flag), 0)


def _flip_flag(flag: int, task: SSAValue, b: Builder) -> None:
    place = b.offset(task, _FLAGS)
    b.store(b.arith("xori", b.load(place, i32, 4), flag), place, 4)


def _finish_task(task: SSAValue, own: SSAValue, b: Builder, symbols: Symbols) -> None:
    """Writes the destruction of a task's captures, and its release."""

    def destroy(b: Builder) -> None:
        b.call_through(b.load(b.offset(task, _DESTRUCTOR), POINTER, 8), (own, task), [i32])

    b.when(_has_flag(_HAS_DESTRUCTOR, task, b), destroy)
    call_runtime(b, symbols, "free", [task])


def _task_runner(symbols: Symbols) -> Operation:
    """Returns the function that runs any task to its end.

    An untied task gives up its thread by submitting itself again. Here it just goes on.
    """
    if (name := "xad_run_task") in symbols:
        return symbols[name]
    b = Builder(Block(arg_types=[POINTER, POINTER]))
    control, task = b.block.args
    own, start = b.load(control, i32, 4), b.load(b.offset(task, _ENTRY), POINTER, 8)

    def run_parts(b: Builder) -> None:
        part = b.nested()
        part.call_through(start, (own, task), [i32])
        goes_on = _has_flag(_GOES_ON, task, part)
        part.when(goes_on, lambda b: _flip_flag(_GOES_ON, task, b))
        b.repeat_while([], part.block, goes_on, [])

    b.when(_has_flag(_FLANG, task, b), lambda b: b.call_through(start, (own, task)))
    b.when(_has_flag(_FLANG_BARE, task, b), lambda b: b.call_through(start, [own]))
    b.when(b.negation(_has_flag(_FLANG | _FLANG_BARE, task, b)), run_parts)
    _finish_task(task, own, b, symbols)
    b.op("func.return")
    return symbols.add(private_function(name, b.block, ()))


@expands(_entries("omp_task omp_task_with_deps"))
def _launch_task(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands the submission of a task into a fork call that may outlast its function."""
    _, _, task, *dependences = op.operands
    if isinstance(task, BlockArgument):  # An untied task is submitting itself.
        _flip_flag(_GOES_ON, task, b)
    else:
        _submit(task, dependences, b, symbols)
    return [b.constant(0, i32)]


def _submit(task: SSAValue, dependences: Values, b: Builder, symbols: Symbols) -> None:
    flags = b.resize(b.load(b.offset(task, _FLAGS), i32, 4), i64)
    count = b.resize(dependences[0], i64) if dependences else b.constant(0)
    control = record(b, [flags, count, *dependences[1:2]])
    ForkCall("xad_threads_task", outlasts=True).mark(b.call(_task_runner(symbols), (control, task)))


_GRAINSIZE, _NUM_TASKS = 1, 2
"""libomp's codes for the clause that says how many tasks a `taskloop` makes."""
_TASKS_PER_THREAD = 10
"""How many it makes with neither clause."""


@expands(_entries("taskloop taskloop_5"))
def _split_task_loop(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Expands `taskloop` into a loop that submits copies of a pattern task, as libomp does.

    Each copy gets its own bounds. The compiler has put any task group around the call.
    """
    location, own, pattern, is_deferred, lower, upper, step, _, clause, amount, *_, copy = (
        op.operands
    )
    allocation = defining_op(pattern, CallOp)
    fields = [defining_op(bound, GEPOp) for bound in (lower, upper)]
    stores = (use.operation for use in pattern.uses if isinstance(use.operation, StoreOp))
    shared = next((defining_op(s.value, GEPOp) for s in stores if s.ptr is pattern), None)
    if not (allocation and shared and all(field and field.ptr is pattern for field in fields)):
        return None
    first = b.load(lower, i64, 8)
    span = b.arith("addi", b.arith("subi", b.load(upper, i64, 8), first), step)
    trips = b.arith("maxsi", b.arith("divsi", span, step), 0)
    if integer_of(clause) == _GRAINSIZE:
        count = b.arith("divui", trips, b.arith("maxui", amount, 1))
    elif integer_of(clause) == _NUM_TASKS:
        count = amount
    else:
        (threads,) = call_runtime(b, symbols, "omp_get_num_threads", (), i32)
        count = b.arith("muli", b.resize(threads, i64), _TASKS_PER_THREAD)
    # With a false `if` clause the iterations must run in order, and end before the call does.
    is_serial = b.compare("eq", is_deferred, 0)
    count = b.select(is_serial, b.constant(1), b.arith("maxui", count, 1))
    share, extra = b.arith("divui", trips, count), b.arith("remui", trips, count)
    count = b.arith("minui", count, trips)

    def start_of(number: SSAValue, b: Builder) -> SSAValue:
        before = b.arith("addi", b.arith("muli", number, share), b.arith("minui", number, extra))
        return b.arith("addi", first, b.arith("muli", before, step))

    def submit(b: Builder, number: SSAValue) -> None:
        (task,) = b.like(allocation, allocation.operands).results

        def same_field(field: GEPOp | None) -> SSAValue:
            assert field
            return b.like(field, [task, *field.ssa_indices]).results[0]

        b.move(task, pattern, allocation.arguments[-1])
        b.store(same_field(shared), task, 8)
        following = b.arith("addi", number, 1)
        b.store(start_of(number, b), same_field(fields[0]), 8)
        b.store(b.arith("subi", start_of(following, b), step), same_field(fields[1]), 8)
        if symbol_at(copy):  # It constructs the private variables, and notes which task is last.
            is_last = b.resize(b.compare("eq", following, count), i32, signed=False)
            b.call(symbols[symbol_at(copy)], (task, pattern, is_last))
        _submit(task, (), b, symbols)

    # The body is filled in afterwards, since a fork call needs to find the function around it.
    body = b.nested([i64])
    b.repeat(count, (), body.finish())
    submit(Builder.at(terminator(body.block)), body.block.args[0])
    if not integer_of(is_deferred):
        wait = "__kmpc_omp_taskwait"
        b.when(is_serial, lambda b: call_runtime(b, symbols, wait, (location, own), i32))
    _finish_task(pattern, own, b, symbols)
    return []


@expands(_entries("omp_task_begin_if0"))
def _begin_inline_task(op: Operation, b: Builder, _: Symbols) -> Values:
    problem = "an untied task with a false 'if' clause has no derivative rule"
    b.abort_if(
        b.negation(_has_flag(_TIED, op.operands[2], b)), describe(op, problem, "drop 'untied'")
    )
    return []


@expands(_entries("omp_task_complete_if0"))
def _finish_inline_task(op: Operation, b: Builder, symbols: Symbols) -> Values:
    _finish_task(op.operands[2], op.operands[1], b, symbols)
    return []


for _construct, _remedy, _pattern in (
    ("taskloop", "use 'omp for', or a loop of tasks", r"taskloop.*"),
    ("task_reduction", "use 'omp for', or tasks with a result each", r"task(red|_reduction)_.*"),
    ("task detach", "wait for the event inside the task", r"task_allow_completion_event"),
    ("cancel", "let the region run to its end", r"cancel.*"),
    ("teams", "use 'omp parallel'", r"(fork_teams|push_num_teams).*"),
    ("allocate", "use malloc", r"(aligned_)?alloc"),
    ("threadprivate", "build without -fnoopenmp-use-tls", r"threadprivate.*"),
):
    RULES.add(UnsupportedRule(f"'omp {_construct}'", _remedy), re.compile(f"@__kmpc_{_pattern}"))
RULES.add(UnsupportedRule("'omp_alloc'", "use malloc"), re.compile(r"@omp_(aligned_)?(c|re)?alloc"))
RULES.add(UnsupportedRule("'omp target'", "write the kernel in CUDA"), re.compile(r"@__tgt_.*"))
