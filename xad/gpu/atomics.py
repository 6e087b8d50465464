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

from xad.dialects.build import Builder, erase
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.op_info import canonical_name
from xad.dialects.types import POINTER, bits, is_float
from xad.gpu.conditions import Conditions
from xad.gpu.kernel import Kernel, callee, index_of, is_in_shared, is_private
from xad.gpu.races import RaceAnalysis, Sum
from xad.graphs import reachable
from xad.ir import gpu_calls, loops
from xad.ir.addresses import arms
from xad.ir.gpu_calls import Index
from xad.pipeline_options import PipelineOptions
from xad.rules.add_adjoints import add
from xad.transforms.loop_versioning import Clause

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
    """What to do about threads that differ only in indices which the kernel does not read."""

    STOP = auto()
    """They would race in the primal."""
    MERGE = auto()
    """They do the same, so the first adds for all."""
    TEST = auto()
    """If there are any, all add atomically."""


def _has_exact_copies(kernel: Kernel, even_in_shuffles: bool) -> bool:
    def tells_apart(op: Operation) -> bool:
        name = callee(op) or canonical_name(op)
        if name.startswith((gpu_calls.SHUFFLE, gpu_calls.UNSHUFFLE)):
            return even_in_shuffles or not is_float(op.results[0].type)
        if name == gpu_calls.INDEX:
            return index_of(op.results[0]) is None
        return name.startswith(_FOREIGN) or name in (gpu_calls.LANE, *gpu_calls.VOTES)

    return not (kernel.exchanges_by_atomics or any(map(tells_apart, kernel.ops)))


def _about_copies(kernel: Kernel, sums: list[Sum], in_shared: bool) -> _Copies:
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
    one: Sum, clauses: list[Clause] | None, copies: _Copies, contention: RaceAnalysis
) -> None:
    op, b, conditions = one.op, Builder.at(one.op), Conditions(contention.indices, one.op)
    axes = range(Index.BLOCK if is_in_shared(one.base) else Index.BLOCK_SIZE)
    unread = [axis for axis in axes if axis not in contention.kernel.axes]
    sizes = (conditions.index(axis + Index.BLOCK_SIZE) for axis in unread)
    count, is_first = reduce(partial(b.arith, "muli"), sizes, b.constant(1)), None
    is_alone = None if clauses is None else conditions.condition(clauses)
    if copies is _Copies.MERGE:
        places = reduce(partial(b.arith, "ori"), map(conditions.index, unread), b.constant(0))
        factor = b.value("arith.uitofp", (count,), op.operands[1].type)
        is_first, op.operands[1] = (
            b.compare("eq", places, 0),
            b.arith("mulf", op.operands[1], factor),
        )
    elif is_alone and copies is _Copies.STOP:
        b.abort_if(b.compare("ne", count, 1), describe(contention.kernel.function, *_ALIKE))
    elif is_alone:
        is_alone = b.arith("andi", is_alone, b.compare("eq", count, 1))

    def write(b: Builder) -> None:
        if is_alone is None:
            op.detach()
            b.insert(op)
        elif clauses or (unread and copies is _Copies.TEST):
            is_shared = b.rarely(b.negation(is_alone))
            b.branch(
                is_shared, lambda b: b.like(op, op.operands).results, partial(_add_plainly, op)
            )
        else:
            _add_plainly(op, b)

    Builder.after(op).when(is_first, write)
    if is_alone:
        erase(op)


def _add_alone(kernel: Kernel, calls: list[Operation]) -> None:
    contention = RaceAnalysis(kernel, calls)
    clauses = {one: contention.alone(one) for one in contention.sums}
    if all(each is None for each in clauses.values()):
        return
    for one in {one.scene: one for one in reversed(contention.sums)}.values():
        b, conditions = Builder.at(one.op), Conditions(contention.indices, one.op)
        if not all(map(conditions.can_write, one.scene.required)):
            return
        if required := [((test,),) for test in one.scene.required]:
            b.abort_if(
                b.negation(conditions.condition(required)), describe(kernel.function, *_NEGATIVE)
            )
    copies = [_about_copies(kernel, contention.sums, in_shared) for in_shared in (False, True)]
    for one in contention.sums:
        _write(one, clauses[one], copies[is_in_shared(one.base)], contention)


def _is_common_in_warp(pointer: SSAValue) -> bool:
    """A guess, which the lanes check: nothing that tells lanes apart leads to it."""

    def sources(value: SSAValue) -> Iterable[SSAValue]:
        owner = value.op if isinstance(value, OpResult) else loops.block_of(value).parent_op()
        if (op := cast(Operation, owner)).name not in loops.LOOPS:
            return *op.operands, *arms(value)
        carried = (c for c in loops.iter_args(op) if value in (c.current, c.final))
        return [x for c in carried for x in (c.initial, c.next)]

    def differs(value: SSAValue) -> bool:
        is_lane = isinstance(value, OpResult) and callee(value.op) == gpu_calls.LANE
        return is_lane or is_private(value) or index_of(value) == Index.THREAD

    return not any(map(differs, reachable([pointer], sources)))


def choose_sums(kernel: Kernel, options: PipelineOptions) -> None:
    for op in kernel.calls(gpu_calls.ADD):
        if is_private(op.operands[0]):
            _add_plainly(op, Builder.at(op))
            erase(op)
    if options.uses("disjoint") and not kernel.hides_work:
        _add_alone(kernel, kernel.calls(gpu_calls.ADD))
    for op in kernel.calls(gpu_calls.ADD) if options.uses("warp") else ():
        if _is_common_in_warp(op.operands[0]):
            type = op.operands[1].type
            name = f"{gpu_calls.ADD_BY_WARP}f{bits(type)}"
            kernel.symbols.declare(name, [POINTER, type], None, ["convergent", "nounwind"])
            op.properties["callee"] = SymbolRefAttr(name)
