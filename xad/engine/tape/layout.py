"""Gives each saved value a place on its tape.

What a counted loop saves goes in arrays, reserved once and indexed by the counter, so that both
sweeps can be vectorised. What any other block saves is one frame on the stack.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.dialects.build import Builder, erase, replace
from xad.dialects.functions import entry
from xad.dialects.layout import align_of, size_of
from xad.dialects.ops import ForOp, IfOp
from xad.dialects.types import POINTER
from xad.engine.tape.device import DeviceRuntime
from xad.engine.tape.runtime import Runtime, Tape
from xad.engine.tape.sweep_map import parent
from xad.ir import loops
from xad.ir.descriptors import from_storable, storable, to_storable
from xad.ir.gpu_calls import ON_DEVICE
from xad.ir.loops import block_of, terminator
from xad.ir.symbols import Symbols
from xad.ir.tape import Slot, is_short, pairs, region, slot_of
from xad.ir.walk import operations

Pair = tuple[Operation, Operation]


def runtime_at(b: Builder, op: Operation, symbols: Symbols) -> Runtime:
    kind = DeviceRuntime if ON_DEVICE in symbols.module.attributes else Runtime
    return kind(symbols, b, region(op, "tape"))


def _depth(block: Block | None) -> int:
    return 1 + _depth(parent(block)) if block else 0


def lay_out(functions: Sequence[Operation], symbols: Symbols, indexes: bool) -> None:
    """Replaces the pushes and pops in `functions`, working outwards from the deepest blocks."""
    ops = [op for function in functions for op in operations(entry(function))]
    levels: dict[int, dict[tuple[int, Block], list[Pair]]] = defaultdict(lambda: defaultdict(list))

    def add(push: Operation, pop: Operation) -> None:
        block = cast(Block, push.parent)
        levels[_depth(block)][slot_of(push).tape_id, block].append((push, pop))

    for pair in pairs(ops).values():
        add(*pair)
    for depth in range(max(levels, default=0), 0, -1):
        for (_, block), group in levels[depth].items():
            group.sort(key=lambda pair: -align_of(_type(pair)))
            if group[0][1].parent is block:
                for push, pop in group:
                    replace(pop, [push.operands[1]])
                    erase(push)
            elif indexes and cast(Operation, block.parent_op()).name == "scf.for":
                add(*_index(group, symbols))
            elif _is_better_lifted(group[0], ON_DEVICE in symbols.module.attributes):
                for pair in _lift(group):
                    add(*pair)
            else:
                _stack(group, symbols)
    for op in ops:
        if op.name == "ad.push" and op.parent:
            erase(op)


def _type(pair: Pair) -> Attribute:
    return storable(pair[1].results[0].type)


def _is_better_lifted(pair: Pair, has_registers: bool) -> bool:
    """Returns whether to save an arm's values whichever arm runs.

    That costs nothing in a tape that stays in the cache, and a frame on the stack would keep a loop
    from being vectorised.
    """
    branch, mirror = (cast(Operation, op.parent_op()) for op in pair)
    if not isinstance(branch, IfOp):
        return False
    is_cached = has_registers or is_short(pair[0].operands[0]) or branch.parent is mirror.parent
    return is_cached or _is_in_simple_loop(branch)


def _is_in_simple_loop(op: Operation | None) -> bool:
    while isinstance(op, IfOp):
        op = op.parent_op()
    simple = Effect.ACCESS | Effect.BRANCH | Effect.TERMINATOR | Effect.TAPE
    return isinstance(op, ForOp) and has_only(operations(loops.body(op)), simple)


def _lift(group: list[Pair]) -> list[Pair]:
    """Moves the pushes to after their `scf.if`, and the pops to before its mirror."""
    branch, mirror = (cast(Operation, op.parent_op()) for op in group[0])
    values = [push.operands[1] for push, _ in group]
    for arm in branch.regions:
        last, is_own = terminator(arm.block), arm.block is group[0][0].parent
        extra = values if is_own else [Builder.at(last).poison(value.type) for value in values]
        last.operands = [*last.operands, *extra]
    arms = [branch.detach_region(arm) for arm in branch.regions]
    wider = Builder.at(branch).join(branch.operands[0], *arms)
    for (push, pop), value in zip(group, wider.results[len(branch.results) :], strict=True):
        push.operands[1] = value
        for op, b in ((push, Builder.after(wider)), (pop, Builder.at(mirror))):
            op.detach()
            b.insert(op)
    replace(branch, wider.results[: len(branch.results)])
    return group


def _offsets(group: list[Pair]) -> list[int]:
    return list(accumulate((size_of(_type(pair)) for pair in group), initial=0))


def _transfer(pair: Pair, b: Builder, target: SSAValue, source: SSAValue) -> None:
    """Turns a push into a store at `b`, and its pop into a load."""
    push, pop = pair
    type, at = _type(pair), Builder.at(pop)
    alignment, name = min(align_of(type), 8), "slot {}.{}".format(*slot_of(push))
    loaded = cast(OpResult, at.load(source, type, alignment))
    for access in (b.store(to_storable(b, push.operands[1]), target, alignment), loaded.op):
        if tag := region(access, name):
            access.attributes["xad_alias_scope"] = tag
    replace(pop, [from_storable(at, loaded, pop.results[0].type)])
    erase(push)


def _stack(group: list[Pair], symbols: Symbols) -> None:
    """The frame is pushed as its block ends and popped as the mirror starts, so frames nest."""
    (push, pop), offsets = group[0], _offsets(group)
    size = -(-offsets[-1] // 8) * 8
    last = Builder.at(terminator(cast(Block, push.parent)))
    written = runtime_at(last, push, symbols).reserve(
        push.operands[0], Tape.STACK, last.constant(size)
    )
    read = runtime_at(_once_ready(pop), pop, symbols).pop_frame(pop.operands[0], size)
    for pair, offset in zip(group, offsets, strict=False):
        _transfer(
            pair, last, last.offset(written, offset), Builder.at(pair[1]).offset(read, offset)
        )


def _once_ready(pop: Operation) -> Builder:
    """The first point in the pop's block at which its tape can be read."""
    block, tape = cast(Block, pop.parent), pop.operands[0]
    turns = (op for op in block.ops if op.name == "ad.tape_rewind" and op.operands[0] is tape)
    if turn := next(turns, None):
        return Builder.after(turn)
    if isinstance(tape, OpResult) and block_of(tape) is block:
        return Builder.after(tape.op)
    return Builder.at_start(block)


def _index(group: list[Pair], symbols: Symbols) -> Pair:
    """Returns the push and pop, in the blocks around the loops, of where the arrays start."""
    (push, pop), offsets = group[0], _offsets(group)
    first, second = (cast(Operation, op.parent_op()) for op in (push, pop))
    before, after = Builder.at(first), Builder.at(second)
    trips, again = (
        b.arith("maxsi", b.resize(loops.trip_count(loop), i64), 0)
        for b, loop in ((before, first), (after, second))
    )
    size = before.exact("muli", trips, offsets[-1])
    written = runtime_at(before, first, symbols).lend(push.operands[0], size, 16)
    slot = Slot(slot_of(push).tape_id, -1 - abs(slot_of(push).number))
    handing = slot.push(before, push.operands[0], written)
    read = cast(OpResult, slot.pop(after, pop.operands[0], POINTER))

    forward, backward = (Builder.at_start(loops.body(loop)) for loop in (first, second))
    index = forward.resize(loops.induction_variable(first), i64)
    mirrored = backward.exact(
        "subi",
        after.exact("subi", again, 1),
        backward.resize(loops.induction_variable(second), i64),
    )
    places = [
        (
            forward.offset(
                before.offset(written, before.exact("muli", trips, offset)), index, type
            ),
            backward.offset(after.offset(read, after.exact("muli", again, offset)), mirrored, type),
        )
        for offset, type in zip(offsets, map(_type, group), strict=False)
    ]
    for pair, (target, source) in zip(group, places, strict=True):
        _transfer(pair, Builder.at(pair[0]), target, source)
    return handing, read.op
