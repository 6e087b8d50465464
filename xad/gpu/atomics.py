"""Chooses how a kernel adds to each shadow that threads share.

It is a plain addition if no other thread can add to the same bytes meanwhile. Otherwise it is
atomic, after a sum over the warp if the lanes are likely to have one address.
"""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial, reduce
from typing import cast

from xdsl.dialects.builtin import SymbolRefAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.analysis.constraints import Clause
from xad.analysis.gpu.kernel import Kernel, callee, index_of, is_in_shared, is_private
from xad.analysis.gpu.races import Addition, RaceAnalysis
from xad.dialects.build import Builder, erase
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import LoopOp
from xad.dialects.types import POINTER, bits, is_float
from xad.gpu.conditions import Conditions
from xad.graphs import reachable
from xad.ir import gpu_calls, loops
from xad.ir.addresses import arms
from xad.ir.data_flow import forwarded_from
from xad.ir.gpu_calls import Index
from xad.pipeline_options import PipelineOptions
from xad.rules.add_adjoints import add

_ALIKE = (
    "the launch has threads that this kernel cannot tell apart, and that write the same memory",
    "launch it with a size of 1 on each axis whose index it does not read",
)
_NEGATIVE = (
    "an index comes from a division with a negative number in it",
    "if that is meant, build with --without=disjoint",
)
_FOREIGN = ("llvm.nvvm.", "llvm.amdgcn.", "llvm.inline_asm", "malloc")


class _Copies(Enum):
    """What to do about copies: threads that differ only in indices that are never read."""

    STOP = auto()
    """They would race in the primal."""
    MERGE = auto()
    """They do the same, so the first adds for all."""
    TEST = auto()
    """If there are any, all add atomically."""


def _has_exact_copies(kernel: Kernel, even_in_shuffles: bool) -> bool:
    """Returns whether threads that differ only in unread indices do exactly the same."""

    def tells_apart(op: Operation) -> bool:
        name = callee(op) or canonical_name(op)
        if name.startswith((gpu_calls.SHUFFLE, gpu_calls.UNSHUFFLE)):
            return even_in_shuffles or not is_float(op.results[0].type)
        if name == gpu_calls.INDEX:
            return index_of(op.results[0]) is None
        return name.startswith(_FOREIGN) or name in (gpu_calls.LANE, *gpu_calls.VOTES)

    return not (kernel.exchanges_by_atomics or any(map(tells_apart, kernel.ops)))


def _about_copies(kernel: Kernel, sums: list[Addition], in_shared: bool) -> _Copies:
    """Returns what to do about copies, for the additions to shared or to global memory."""
    written = [
        x for x in kernel.written if not is_private(x) and (in_shared or not is_in_shared(x))
    ]
    if any(map(kernel.is_named, written)):
        return _Copies.STOP if _has_exact_copies(kernel, False) else _Copies.TEST
    is_plain = not written and all(kernel.is_named(one.base) for one in sums)
    return _Copies.MERGE if is_plain and _has_exact_copies(kernel, True) else _Copies.TEST


def _add_plainly(op: Operation, b: Builder) -> None:
    pointer, amount = op.operands
    size = size_of(amount.type)
    b.store(add(b, b.load(pointer, amount.type, size), amount), pointer, size)


def _write(
    addition: Addition, clauses: list[Clause] | None, copies: _Copies, races: RaceAnalysis
) -> None:
    """Makes an addition plain where `clauses` hold. With None for those, it stays atomic."""
    op = addition.op
    b = Builder.at(op)
    conditions = Conditions(races.indices, op)
    axes = range(Index.BLOCK if is_in_shared(addition.base) else Index.BLOCK_SIZE)
    unread = [axis for axis in axes if axis not in races.kernel.axes]
    sizes = (conditions.index(axis + Index.BLOCK_SIZE) for axis in unread)
    copy_count = reduce(partial(b.arith, "muli"), sizes, b.constant(1))
    is_race_free = None if clauses is None else conditions.condition(clauses)
    is_first_copy = None
    if copies is _Copies.MERGE:
        places = reduce(partial(b.arith, "ori"), map(conditions.index, unread), b.constant(0))
        factor = b.value("arith.uitofp", (copy_count,), op.operands[1].type)
        is_first_copy = b.compare("eq", places, 0)
        op.operands[1] = b.arith("mulf", op.operands[1], factor)
    elif is_race_free and copies is _Copies.STOP:
        b.abort_if(b.compare("ne", copy_count, 1), describe(races.kernel.function, *_ALIKE))
    elif is_race_free:
        is_race_free = b.arith("andi", is_race_free, b.compare("eq", copy_count, 1))

    def write(b: Builder) -> None:
        if is_race_free is None:
            op.detach()
            b.insert(op)
        elif clauses or (unread and copies is _Copies.TEST):
            may_race = b.rarely(b.negation(is_race_free))
            b.branch(may_race, lambda b: b.like(op, op.operands).results, partial(_add_plainly, op))
        else:
            _add_plainly(op, b)

    Builder.after(op).when(is_first_copy, write)
    if is_race_free:
        erase(op)


def _drop_atomics(kernel: Kernel, calls: list[Operation]) -> None:
    """Makes plain those of these additions that cannot race."""
    races = RaceAnalysis(kernel, calls)
    clauses = {addition: races.race_free_if(addition) for addition in races.additions}
    if all(each is None for each in clauses.values()):
        return
    # What the proofs assumed in each block is checked before the first addition there.
    firsts = {addition.context: addition.op for addition in reversed(races.additions)}
    for context, op in firsts.items():
        if not races.indices.can_compute(context.required, op):
            return
        if required := [((test,),) for test in context.required]:
            b = Builder.at(op)
            holds = Conditions(races.indices, op).condition(required)
            b.abort_if(b.negation(holds), describe(kernel.function, *_NEGATIVE))
    in_global, in_shared = (_about_copies(kernel, races.additions, x) for x in (False, True))
    for addition in races.additions:
        copies = in_shared if is_in_shared(addition.base) else in_global
        _write(addition, clauses[addition], copies, races)


def _is_common_in_warp(pointer: SSAValue) -> bool:
    """Guesses whether the lanes of a warp have one address. They check that at run time."""

    def sources(value: SSAValue) -> Iterable[SSAValue]:
        owner = value.op if isinstance(value, OpResult) else loops.block_of(value).parent_op()
        if isinstance(owner, LoopOp):
            return forwarded_from(value)
        return *cast(Operation, owner).operands, *arms(value)

    def differs(value: SSAValue) -> bool:
        is_lane = isinstance(value, OpResult) and callee(value.op) == gpu_calls.LANE
        return is_lane or is_private(value) or index_of(value) == Index.THREAD

    return not any(map(differs, reachable([pointer], sources)))


def choose_sums(kernel: Kernel, options: PipelineOptions) -> None:
    """Makes each addition to a shadow plain, summed over the warp, or simply atomic."""
    for op in kernel.calls(gpu_calls.ADD):
        if is_private(op.operands[0]):
            _add_plainly(op, Builder.at(op))
            erase(op)
    if options.uses("disjoint") and not kernel.hides_work:
        _drop_atomics(kernel, kernel.calls(gpu_calls.ADD))
    if not options.uses("warp"):
        return
    for op in kernel.calls(gpu_calls.ADD):
        if _is_common_in_warp(op.operands[0]):
            type = op.operands[1].type
            name = f"{gpu_calls.ADD_BY_WARP}f{bits(type)}"
            kernel.symbols.declare(name, [POINTER, type], None, ["convergent", "nounwind"])
            op.properties["callee"] = SymbolRefAttr(name)
