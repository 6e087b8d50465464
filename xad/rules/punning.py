"""Idioms in which bits pass between floats and integers, and which mean something simpler."""

from itertools import permutations

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values, integer
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    is_plain_load,
    is_plain_store,
    is_pure,
    piece_bits,
    producer,
)
from xad.dialects.types import POINTER, bits, is_float, is_integer
from xad.ir.symbols import Symbols
from xad.rules.registry import expands

_EXCHANGE = ["load", "load", "store", "load", "store", "load"]
_SHIFTS = ("arith.shrui", "arith.shrsi")


def _other_operand(op: Operation | None, value: SSAValue) -> SSAValue | None:
    if op is None or value not in op.operands:
        return None
    return op.operands[op.operands[0] is value]


def _accesses_before(op: Operation, count: int) -> list[Operation]:
    """The last loads and stores before an op, as far back as nothing else has an effect."""
    accesses: list[Operation] = []
    earlier = op.prev_op
    while earlier and len(accesses) < count:
        if is_plain_load(earlier) or is_plain_store(earlier):
            accesses.insert(0, earlier)
        elif not is_pure(earlier):
            break
        earlier = earlier.prev_op
    return accesses


def _first_reading(op: Operation, value: SSAValue, mask: SSAValue) -> SSAValue:
    """In a masked swap of `*p` and `*q`, `*q` is read again, but storing `*p` cannot change it."""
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
    """`y ^ ((x ^ y) & mask)` chooses between x and y, bit by bit."""
    for base, change in permutations(op.operands):
        masked = producer(change, "arith.andi")
        for difference, mask in permutations(masked.operands) if masked else ():
            y = _first_reading(op, base, mask)
            if x := _other_operand(producer(difference, "arith.xori"), y):
                rest = b.arith("andi", y, b.arith("xori", mask, -1))
                return b.arith("ori", b.arith("andi", x, mask), rest)
    return None


def _exchange(last: Operation) -> SSAValue | None:
    """`*p ^= *q; *q ^= *p; *p ^= *q` swaps two words, or clears one if both pointers are equal."""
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
    """The exclusive or of two floats has no derivative. These idioms only move them, though."""
    result = _masked_merge(op, b) or _exchange(op)
    return [result] if result else None


def _piece_width(op: Operation) -> int | None:
    """The bits that `op` takes out of an integer or a vector of them, if that is all it does."""
    if canonical_name(op) in ("arith.trunci", "llvm.extractelement"):
        width = bits(op.results[0].type) if is_integer(op.results[0].type) else 0
        return width if width in (8, 16, 32) else None
    if canonical_name(op) not in _SHIFTS or (integer_of(op.operands[1]) or 1) % 8:
        return None
    widths = [_piece_width(use.operation) or 0 for use in op.results[0].uses]
    return min(widths, default=0) or None


@expands(*_SHIFTS, "llvm.extractelement")
def _take_apart(op: Operation, _b: Builder, _: Symbols) -> None:
    """Takes all the pieces of an integer from one copy of it, which has no other use.

    They may be parts of one float. Their adjoints must then be put side by side, and not added.
    """
    whole = op.operands[0]
    if not _piece_width(op) or piece_bits(whole):
        return
    users = (use.operation for use in whole.uses if use.index == 0)
    widths = {user: width for user in users if (width := _piece_width(user))}
    if len(widths) > 1:
        owner = whole.owner
        b = Builder.after(owner) if isinstance(owner, Operation) else Builder.at_start(owner)
        b.location = op.location
        copy = b.op("llvm.freeze", (whole,), [whole.type])
        copy.attributes["xad_pieces"] = integer(min(widths.values()))
        for user in widths:
            user.operands[0] = copy.results[0]


@expands("llvm.inttoptr")
def _load_pointer(op: Operation, _b: Builder, _: Symbols) -> Values | None:
    """LLVM may load a pointer as the double that shares its place, or as a lane beside one."""
    lane = producer(op.operands[0], "llvm.extractelement")
    cast = producer((lane or op).operands[0], "arith.bitcast")
    load = producer(cast.operands[0], "llvm.load") if cast else None
    if not (load and is_plain_load(load) and is_float(load.results[0].type)):
        return None
    index, b = integer_of(lane.operands[1]) if lane else 0, Builder.at(load)
    return None if index is None else [b.load(b.offset(load.operands[0], index, POINTER), POINTER)]
