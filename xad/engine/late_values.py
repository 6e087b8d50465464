"""Finishes the primal work that waits for the sums of a fused loop.

    for (i = 0; i < n; i++) s += f(x[i]);
    *result = 0.5 * s + c;

A fused loop gives `s` only in the reverse sweep. The adjoints of the last line do not need it, so
the forward sweep writes that line as usual. Its arithmetic is written again once both sweeps are
over, and its store is moved there. `analysis/deferral.py` decides when that is legal.
"""

from collections.abc import Sequence
from functools import cache
from typing import cast

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder, Values, erase
from xad.dialects.layout import size_of
from xad.dialects.op_info import is_pure
from xad.dialects.ops import IfOp, StoreOp
from xad.engine.recompute import DelegatingRule
from xad.ir.loops import block_of
from xad.ir.slices import SliceCloner, slice_operands
from xad.rules.sweeps import Augment, Reverse

_STORES, _SLOTS = "late stores", "late values"
"""Keys in the notes of a forward sweep."""
_ALIGNMENT = 64


class LateStoreRule(DelegatingRule):
    """The rule for a store of a value that is not known until the reverse sweep."""

    def augment(self, op: Operation, s: Augment) -> None:
        super().augment(op, s)
        uses = s.value(cast(StoreOp, op).value).uses
        stores = (use.operation for use in uses if isinstance(use.operation, StoreOp))
        s.notes.setdefault(_STORES, {}).update(dict.fromkeys(stores))


def _spill(s: Reverse, b: Builder, value: SSAValue) -> SSAValue:
    """Stores a value in a new slot on the stack, and returns that. It may come from a branch."""
    start = Builder.at_start(s.frame)
    slot = start.alloca(start.constant(size_of(value.type)), _ALIGNMENT)
    b.store(value, slot)
    return slot


def note_late_value(s: Reverse, early: SSAValue, late: SSAValue) -> None:
    """Records that the reverse sweep has computed what a value of the forward sweep stands for."""
    s.first.notes.setdefault(_SLOTS, {})[early] = _spill(s, s.b, late)


def finish_late(s: Reverse, values: Sequence[SSAValue]) -> Values:
    """Writes the late stores after a reverse sweep, and returns these values of its forward sweep,
    computed again from the late ones."""
    slots: dict[SSAValue, SSAValue] = s.first.notes.get(_SLOTS, {})
    if not slots:
        return values

    @cache
    def is_late(value: SSAValue) -> bool:
        if isinstance(value, OpResult) and (isinstance(value.op, IfOp) or is_pure(value.op)):
            return value in slots or any(map(is_late, slice_operands(value)))
        return value in slots

    def provide(b: Builder, value: SSAValue) -> SSAValue | None:
        if value in slots:
            return b.load(slots[value], value.type)
        if is_late(value):
            return None
        if block_of(value) is s.first.lasting_block or value in s.first.given:
            return value
        return b.load(_spill(s, Builder.after_value(value), value), value.type)

    again = SliceCloner(s.b, provide, speculates=False)
    for store in s.first.notes.get(_STORES, ()):
        s.b.like(store, [again(operand) for operand in store.operands])
        erase(store)
    return [again(value) for value in values]
