"""Rewrites idioms in which bits pass between floats and integers as the simpler things they mean.

The exclusive or of two floats has no derivative, but these only move floats about:

    *p ^= *q; *q ^= *p; *p ^= *q;    swaps two words
    y ^ ((x ^ y) & mask)             chooses between x and y

Two more expansions mark an integer that is only cut into pieces, and load as a pointer what LLVM
loaded as a double.
"""

from itertools import filterfalse, islice, permutations, takewhile

from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.dialects.build import Builder, Values, integer
from xad.dialects.marks import Mark
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    is_pure,
    piece_bits,
    producer,
)
from xad.dialects.ops import BinaryOp, BitcastOp, ExtractElementOp, LLVMLoadOp, defining_op
from xad.dialects.types import POINTER, bits, is_float, is_integer
from xad.ir.symbols import Symbols
from xad.ir.walk import ops_before
from xad.rules.registry import expands

_EXCHANGE = ["load", "load", "store", "load", "store", "load"]
"""The accesses of a swap by exclusive or, up to its last store, as LLVM leaves them."""
_SHIFTS = ("arith.shrui", "arith.shrsi")


def _other_operand(op: Operation | None, value: SSAValue) -> SSAValue | None:
    """Returns the operand of a binary op that `value` is combined with, if it is one of them."""
    if not isinstance(op, BinaryOp) or value not in op.operands:
        return None
    return op.rhs if op.lhs is value else op.lhs


def _accesses_before(op: Operation, count: int) -> list[Operation]:
    """Returns up to `count` loads and stores just before an op, stopping at any other effect."""
    effects = filterfalse(is_pure, ops_before(op))
    accesses = takewhile(lambda each: effect_of(each) in Effect.ACCESS, effects)
    return list(islice(accesses, count))[::-1]


def _first_reading(op: Operation, value: SSAValue, mask: SSAValue) -> SSAValue:
    """Returns the earlier load that `value` repeats, in a masked swap of `*p` and `*q`.

    LLVM reads `*q` again after storing `*p`, in case the pointers are equal, but that store cannot
    change it. For any other code this returns `value`.
    """
    accesses = _accesses_before(op, 4)
    if [x.name.removeprefix("llvm.") for x in accesses] != _EXCHANGE[:4]:
        return value
    *firsts, store, reload = accesses
    old = {load.operands[0]: load.results[0] for load in firsts}
    (stored, p), q = store.operands, reload.operands[0]
    if reload.results[0] is not value or old.keys() != {p, q}:
        return value
    merge = producer(stored, "arith.ori")
    halves = [producer(half, "arith.andi") for half in merge.operands] if merge else [None]
    is_merge = _other_operand(halves[0], mask) is old[q] and _other_operand(halves[1], old[p])
    return old[q] if is_merge else value


def _masked_merge(op: Operation, b: Builder) -> SSAValue | None:
    """Rewrites `y ^ ((x ^ y) & mask)` as `(x & mask) | (y & ~mask)`, if `op` is that."""
    for base, change in permutations(op.operands):
        if (masked := producer(change, "arith.andi")) is None:
            continue
        for difference, mask in permutations(masked.operands):
            y = _first_reading(op, base, mask)
            if x := _other_operand(producer(difference, "arith.xori"), y):
                rest = b.arith("andi", y, b.arith("xori", mask, -1))
                return b.arith("ori", b.arith("andi", x, mask), rest)
    return None


def _exchange(last: Operation) -> SSAValue | None:
    """Rewrites a swap by exclusive or that ends with `last`, and returns what replaces `last`.

    The idiom swaps `*p` and `*q`, or clears the word if the pointers are equal. Here `both` is
    `*p ^ *q`, which the first statement stores, and `for_q` is what the second stores.
    """
    accesses = _accesses_before(last, len(_EXCHANGE))
    if [op.name.removeprefix("llvm.") for op in accesses] != _EXCHANGE:
        return None
    *firsts, store_p, reload_q, store_q, reload_p = accesses
    (both, p), (for_q, q) = store_p.operands, store_q.operands
    old = {load.operands[0]: load.results[0] for load in firsts}
    is_exchange = (
        old.keys() == {p, q}
        and (reload_p.operands[0], reload_q.operands[0]) == (p, q)
        and _other_operand(producer(both, "arith.xori"), old[p]) is old[q]
        and _other_operand(producer(for_q, "arith.xori"), both) is reload_q.results[0]
        and _other_operand(last, for_q) is reload_p.results[0]
    )
    if not is_exchange:
        return None
    early = Builder.at(store_p)
    is_same, zero = early.compare("eq", p, q), early.zero(both.type)
    store_p.operands[0] = early.select(is_same, zero, old[q])
    new_q = early.select(is_same, zero, old[p])
    reload_p.results[0].replace_all_uses_with(early.select(is_same, zero, both))
    for_q.replace_all_uses_with(new_q)
    return store_p.operands[0]


@expands("arith.xori")
def _without_mixing(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands an exclusive or that is part of one of the two idioms."""
    result = _masked_merge(op, b) or _exchange(op)
    return [result] if result else None


def _piece_width(op: Operation) -> int | None:
    """Returns how many bits `op` takes out of an integer or a vector, if that is all it does."""
    if canonical_name(op) in ("arith.trunci", "llvm.extractelement"):
        width = bits(op.results[0].type) if is_integer(op.results[0].type) else 0
        return width if width in (8, 16, 32) else None
    if canonical_name(op) not in _SHIFTS:
        return None
    distance = integer_of(op.operands[1])
    if not distance or distance % 8:
        return None
    widths = [_piece_width(use.operation) or 0 for use in op.results[0].uses]
    return min(widths, default=0) or None


@expands(*_SHIFTS, "llvm.extractelement")
def _take_apart(op: Operation, _b: Builder, _: Symbols) -> None:
    """Takes all the pieces of an integer from one copy of it, which has no other use.

    They may be parts of one float. Their adjoints must then be put side by side, and not added.
    The copy is an `llvm.freeze`, which is there only to carry the mark that says so.
    """
    whole = op.operands[0]
    if not _piece_width(op) or piece_bits(whole):
        return
    users = (use.operation for use in whole.uses if use.index == 0)
    widths = {user: width for user in users if (width := _piece_width(user))}
    if len(widths) > 1:
        b = Builder.after_value(whole)
        b.location = op.location
        copy = b.op("llvm.freeze", (whole,), [whole.type])
        copy.attributes[Mark.PIECES] = integer(min(widths.values()))
        for user in widths:
            user.operands[0] = copy.results[0]


@expands("llvm.inttoptr")
def _load_pointer(op: Operation, _b: Builder, _: Symbols) -> Values | None:
    """Loads a pointer directly, where LLVM loaded its bits as a double or a lane of a vector."""
    (word,) = op.operands
    lane = defining_op(word, ExtractElementOp)
    cast = defining_op(lane.vector if lane else word, BitcastOp)
    load = defining_op(cast.input, LLVMLoadOp) if cast else None
    if not (load and load.is_plain and is_float(load.result.type)):
        return None
    index = integer_of(lane.index) if lane else 0
    if index is None:
        return None
    b = Builder.at(load)
    return [b.load(b.offset(load.ptr, index, POINTER), POINTER)]
