"""Gives each saved value a place on its tape.

What a counted loop saves goes in arrays, one for each slot, so that both sweeps can be vectorised:

    for (i = 0; i < n; i++) push x;         a = reserve(8 * n);  push a;  for (...) a[i] = x;
    for (i = 0; i < n; i++) pop x;     ->   pop a;  for (...) x = a[n - 1 - i];

A rectangular nest of loops has one such array. That leaves a slot for `a` in the blocks around the
loops, which is laid out in its turn. What any other block saves is one frame on the tape's stack.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.dialects.ad.internal import PopOp, PushOp, TapeRewindOp
from xad.dialects.build import Builder, erase, replace
from xad.dialects.functions import entry
from xad.dialects.layout import align_of, size_of
from xad.dialects.marks import Mark
from xad.dialects.ops import ForOp, IfOp
from xad.dialects.types import POINTER
from xad.engine.tape.device import DeviceRuntime
from xad.engine.tape.runtime import Runtime, Tape
from xad.engine.tape.sweep_map import enclosing_block
from xad.ir import loops
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.gpu_calls import ON_DEVICE
from xad.ir.loops import block_of, terminator
from xad.ir.slices import SliceCloner, Slicer
from xad.ir.symbols import Symbols
from xad.ir.tape import Slot, is_short, pairs, region, slot_of
from xad.ir.walk import operations

_FRAME_ALIGNMENT = 8
_ARRAY_ALIGNMENT = 16


class _Pair(NamedTuple):
    """The push and the pop of one slot."""

    push: PushOp
    pop: PopOp

    @property
    def stored_type(self) -> Attribute:
        return storable(self.pop.value.type)

    @property
    def parents(self) -> tuple[Operation, Operation]:
        """The loop, branch or function around the push, and its mirror around the pop."""
        return cast(Operation, self.push.parent_op()), cast(Operation, self.pop.parent_op())


Group = list[_Pair]
"""The slots of one tape whose pushes are in the same block."""
Nest = list[Operation]
"""A counted loop, and then some of the counted loops and branches round it, from the inside out."""


def runtime_at(b: Builder, op: Operation, symbols: Symbols) -> Runtime:
    """Returns a writer, at `b`, of the run-time code for the tape of the derivative around `op`."""
    kind = DeviceRuntime if ON_DEVICE in symbols.module.attributes else Runtime
    return kind(symbols, b, region(op, "tape"))


def _depth(block: Block | None) -> int:
    return 1 + _depth(enclosing_block(block)) if block else 0


def lay_out(functions: Sequence[Operation], symbols: Symbols, indexes: bool) -> None:
    """Replaces the pushes and pops in `functions`. If it `indexes`, counted loops get arrays."""
    ops = [op for function in functions for op in operations(entry(function))]
    by_depth: dict[int, dict[tuple[int, Block], Group]] = defaultdict(lambda: defaultdict(list))

    def add(pair: _Pair) -> None:
        block = cast(Block, pair.push.parent)
        by_depth[_depth(block)][slot_of(pair.push).tape_id, block].append(pair)

    for push, pop in pairs(ops).values():
        add(_Pair(cast(PushOp, push), cast(PopOp, pop)))
    # The deepest blocks come first, because each may leave slots to the block around it.
    for depth in range(max(by_depth, default=0), 0, -1):
        for group in by_depth[depth].values():
            for pair in _lay_out_group(group, symbols, indexes):
                add(pair)
    for op in ops:
        if isinstance(op, PushOp) and op.parent:  # Nothing pops it.
            erase(op)


def _lay_out_group(group: Group, symbols: Symbols, indexes: bool) -> Group:
    """Places the slots of one block, and returns those that it leaves to the block around it."""
    group.sort(key=lambda pair: -align_of(pair.stored_type))  # In this order they need no padding.
    first = group[0]
    if first.pop.parent is first.push.parent:  # The values are still in scope.
        for push, pop in group:
            replace(pop, [push.value])
            erase(push)
        return []
    if indexes and isinstance(first.push.parent_op(), ForOp):
        return [_put_in_arrays(group, symbols)]
    if _is_better_lifted(first, has_registers=ON_DEVICE in symbols.module.attributes):
        _lift(group)
        return group
    _put_in_frame(group, symbols)
    return []


def _is_better_lifted(pair: _Pair, has_registers: bool) -> bool:
    """Returns whether to save an arm's values whichever arm runs.

    That costs nothing in a tape that stays in the cache, and a frame on the stack would keep a loop
    from being vectorised.
    """
    branch, mirror = pair.parents
    if not isinstance(branch, IfOp):
        return False
    is_cached = has_registers or is_short(pair.push.tape) or branch.parent is mirror.parent
    return is_cached or (_is_in_simple_loop(branch) and Mark.SELDOM_TAKEN not in branch.attributes)


def _is_in_simple_loop(op: Operation | None) -> bool:
    """Returns whether the loop around a branch is counted, and has no calls or inner loops."""
    while isinstance(op, IfOp):
        op = op.parent_op()
    simple = Effect.ACCESS | Effect.BRANCH | Effect.TERMINATOR | Effect.TAPE
    return isinstance(op, ForOp) and has_only(operations(loops.body(op)), simple)


def _lift(group: Group) -> None:
    """Moves the pushes to after their `scf.if`, and the pops to before its mirror.

    The values become results of the branch, for which the other arm gives poison.
    """
    branch, mirror = group[0].parents
    values = [pair.push.value for pair in group]
    for arm in branch.regions:
        ending = terminator(arm.block)
        if arm.block is group[0].push.parent:
            extra = values
        else:
            extra = [Builder.at(ending).poison(value.type) for value in values]
        ending.operands = [*ending.operands, *extra]
    arms = [branch.detach_region(arm) for arm in branch.regions]
    wider = Builder.at(branch).join(branch.operands[0], *arms)
    for (push, pop), value in zip(group, wider.results[len(branch.results) :], strict=True):
        push.operands[1] = value
        push.detach()
        Builder.after(wider).insert(push)
        pop.detach()
        Builder.at(mirror).insert(pop)
    replace(branch, wider.results[: len(branch.results)])


def _offsets(group: Group) -> list[int]:
    """Returns the offset of each value in a record of them all, and then the record's size."""
    return list(accumulate((size_of(pair.stored_type) for pair in group), initial=0))


def _store_and_load(pair: _Pair, b: Builder, target: SSAValue, source: SSAValue) -> None:
    """Turns a push into a store at `b` to `target`, and its pop into a load from `source`."""
    push, pop = pair
    at_pop = Builder.at(pop)
    alignment = min(align_of(pair.stored_type), _FRAME_ALIGNMENT)
    loaded = cast(OpResult, at_pop.load(source, pair.stored_type, alignment))
    store = b.store(to_storable(b, push.value), target, alignment)
    slot = slot_of(push)
    for access in (store, loaded.op):
        if scope := region(access, f"slot {slot.tape_id}.{slot.number}"):
            access.attributes["xad_alias_scope"] = scope
    replace(pop, [from_storable(at_pop, loaded, pop.value.type)])
    erase(push)


def _put_in_frame(group: Group, symbols: Symbols) -> None:
    """Saves the values of a block in one frame on the tape's stack.

    The frame is pushed as the block ends and popped as its mirror starts, so that it nests with
    the frames of the blocks inside.
    """
    push, pop = group[0]
    *offsets, size = _offsets(group)
    size += -size % _FRAME_ALIGNMENT
    b = Builder.at(terminator(cast(Block, push.parent)))
    written = runtime_at(b, push, symbols).reserve(push.tape, Tape.STACK, b.constant(size))
    read = runtime_at(_once_readable(pop), pop, symbols).pop_frame(pop.tape, size)
    for pair, offset in zip(group, offsets, strict=True):
        target = b.offset(written, offset)
        source = Builder.at(pair.pop).offset(read, offset)
        _store_and_load(pair, b, target, source)


def _once_readable(pop: PopOp) -> Builder:
    """Returns a builder for the first point in a pop's block at which its tape can be read."""
    block = cast(Block, pop.parent)
    for op in block.ops:
        if isinstance(op, TapeRewindOp) and op.tape is pop.tape:
            return Builder.after(op)
    if isinstance(pop.tape, OpResult) and block_of(pop.tape) is block:
        return Builder.after(pop.tape.op)
    return Builder.at_start(block)


def _put_in_arrays(group: Group, symbols: Symbols) -> _Pair:
    """Saves the values of a counted loop in arrays, which lie end to end in one allocation.

    Returns the new slot, in the blocks around the two nests, that holds the allocation's address.
    """
    push, pop = group[0]
    nest, mirrors = _rectangular_nest(group[0])
    *offsets, record_size = _offsets(group)
    before_nest, before_mirror = Builder.at(nest[-1]), Builder.at(mirrors[-1])
    size = before_nest.exact("muli", _iterations(before_nest, nest), record_size)
    written = runtime_at(before_nest, push, symbols).lend(push.tape, size, _ARRAY_ALIGNMENT)
    # The old slot is gone, and only slots that are made here have negative numbers.
    slot = Slot(slot_of(push).tape_id, -1 - abs(slot_of(push).number))
    new_push = slot.push(before_nest, push.tape, written)
    read = cast(OpResult, slot.pop(before_mirror, pop.tape, POINTER))

    # All the addresses come first: a builder may stand at a push or a pop that is erased.
    arrays = [(offset, pair.stored_type) for pair, offset in zip(group, offsets, strict=True)]
    targets = _elements(written, arrays, nest, is_reversed=False)
    sources = _elements(read, arrays, mirrors, is_reversed=True)
    for pair, target, source in zip(group, targets, sources, strict=True):
        _store_and_load(pair, Builder.at(pair.push), target, source)
    return _Pair(cast(PushOp, new_push), cast(PopOp, read.op))


def _rectangular_nest(pair: _Pair) -> tuple[Nest, Nest]:
    """Returns the largest nest round a push whose iterations can be counted ahead, and its mirror.

    One allocation then serves the whole nest, which matters where its inner loops are short.
    """
    nest, mirrors = ([parent] for parent in pair.parents)
    depth = 1
    while True:
        outer, mirror = nest[-1].parent_op(), mirrors[-1].parent_op()
        if not isinstance(outer, (ForOp, IfOp)) or type(mirror) is not type(outer):
            break
        assert mirror
        if loops.is_inside(pair.push.tape, outer) or loops.is_inside(pair.pop.tape, mirror):
            break
        is_known = Slicer.out_of(outer).can_compute
        if outer is mirror or not all(is_known(x) for op in nest for x in loops.control(op)):
            break
        nest.append(outer)
        mirrors.append(mirror)
        if isinstance(outer, ForOp):
            depth = len(nest)
    return nest[:depth], mirrors[:depth]


def _iterations(b: Builder, nest: Nest) -> SSAValue:
    """Writes, ahead of a nest, the number of times that its innermost body will run."""
    ahead = SliceCloner.out_of(nest[-1], b)
    count, zero = b.constant(1), b.constant(0)
    for inner, op in zip([nest[0], *nest], nest, strict=False):
        # These are selections, since an inner bound may be poison where its loop does not run.
        if isinstance(op, ForOp):
            trips = b.resize(ahead(op.ub), i64)
            count = b.select(b.compare("sgt", trips, 0), b.exact("muli", trips, count), zero)
        elif inner.parent is op.regions[0].block:
            count = b.select(ahead(op.operands[0]), count, zero)
        else:
            count = b.select(ahead(op.operands[0]), zero, count)
    return count


def _elements(
    base: SSAValue, arrays: Sequence[tuple[int, Attribute]], nest: Nest, is_reversed: bool
) -> list[SSAValue]:
    """Writes where one iteration of a nest has its element of each array.

    An array is given by its type, and by the bytes that each iteration takes in those before it.
    """
    innermost, *outer = (op for op in nest if isinstance(op, ForOp))

    def position(b: Builder, loop: ForOp) -> SSAValue:
        index = b.resize(loops.induction_variable(loop), i64)
        if not is_reversed:
            return index
        return b.exact("subi", b.exact("subi", b.resize(loop.ub, i64), 1), index)

    before, inside = Builder.at(innermost), Builder.at_start(loops.body(innermost))
    count = before.arith("maxsi", before.resize(innermost.ub, i64), 0)
    first = before.constant(0)
    for loop in outer:
        first = before.exact("addi", before.exact("muli", position(before, loop), count), first)
        count = before.exact("muli", count, before.resize(loop.ub, i64))
    index = inside.exact("addi", position(inside, innermost), first)
    return [
        inside.offset(before.offset(base, before.exact("muli", count, offset)), index, type)
        for offset, type in arrays
    ]
