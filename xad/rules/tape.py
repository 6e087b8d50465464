"""The rules for the tape's own ops, which make a higher derivative the same pass over again.

In forward mode, a tangent is saved beside its value on the same tape. In reverse mode a tape has a
shadow tape. The adjoint of a pop pushes onto that, and the adjoint of the matching push pops.
"""

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.types import is_memref
from xad.ir.tape import Slot, slot_of
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.memref import clear_memref
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep


def _slot(op: Operation, s: Sweep, role: str) -> Slot:
    """Returns the new slot that holds the "primal", "shadow" or "adjoint" of this op's slot.

    Adjoints go on the shadow tape, and so have a tape id of their own.
    """
    old, context = slot_of(op), s.context
    tape_id = context.once((old.tape_id, role == "adjoint"), context.new_tape_id)
    return context.once((old, role), lambda: Slot(tape_id, next(context.numbers)))


class PushRule(Rule):
    """The rule for `ad.push`. To the analysis, a slot is a variable that the value moves into."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.move(op.operands[1], slot_of(op))

    def tangent(self, op: Operation, s: Forward) -> None:
        tape, value = op.operands
        _slot(op, s, "primal").push(s.b, s.value(tape), s.value(value))
        if s.has_shadow(slot_of(op)):
            _slot(op, s, "shadow").push(s.b, s.value(tape), s.shadow_to_move(value))

    def adjoint(self, op: Operation, s: Reverse) -> None:
        tape, value = op.operands
        if slot_of(op) in s.facts.active:
            s.add_adjoint(value, _slot(op, s, "adjoint").pop(s.b, s.shadow(tape), value.type))


class PopRule(Rule):
    """The rule for `ad.pop`."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.move(slot_of(op), op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        tape, value = s.value(op.operands[0]), op.results[0]
        s.primals[value] = _slot(op, s, "primal").pop(s.b, tape, value.type)
        if s.has_shadow(slot_of(op)):
            s.set_shadow(value, _slot(op, s, "shadow").pop(s.b, tape, value.type))

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if slot_of(op) in s.facts.active:
            _slot(op, s, "adjoint").push(
                s.b, s.shadow(op.operands[0]), s.take_or_zero(op.results[0])
            )


class NewTapeRule(Rule):
    """The rule for `ad.tape_new`. In forward mode a tape is its own shadow."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.allocate(op, ObjectKind.TAPE)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.shadows[op.results[0]] = s.copy(op).results[0]

    def augment(self, op: Operation, s: Augment) -> None:
        s.copy(op)
        s.shadows[op.results[0]] = s.b.like(op, ()).results[0]


class FreeTapeRule(ReleaseRule):
    """The rule for `ad.tape_free`."""

    def describe(self, op: Operation, memory: Memory) -> None:
        pass

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)

    def augment(self, op: Operation, s: Augment) -> None:
        _release_tape(self, op, s)


def _release_tape(rule: ReleaseRule, op: Operation, s: Augment) -> None:
    """Defers the release of the shadow tape, and of the tape too if its memory is read again."""
    tape = op.operands[rule.pointer]
    rule.defer(op, s, s.b, s.shadow(tape))
    if any(object.origin is ObjectKind.TAPE for object in s.facts.kept):
        rule.defer(op, s, s.b, s.value(tape))
    else:
        s.copy(op)


class TapeRewindRule(Rule):
    """The rule for `ad.tape_rewind`: the shadow tape turns from pushing to popping there too."""

    def adjoint(self, op: Operation, s: Reverse) -> None:
        s.b.like(op, [s.shadow(op.operands[0])])


class TapeZeroRule(Rule):
    """The rule for `ad.tape_zero`, which must clear the shadow of the same memory."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.watch(op.operands[1], lambda object, _: memory.wiped.add(object))

    def tangent(self, op: Operation, s: Forward) -> None:
        tape, memory, size = op.operands
        s.copy(op)
        if s.has_shadow(memory):
            own = s.shadow(tape) if isinstance(s, Augment) else s.value(tape)
            s.b.like(op, (own, s.shadow(memory), s.value(size)))


class TapeAllocRule(AllocationRule):
    """The rule for `ad.tape_alloc`, whose operands are the tape and then the extent."""

    def extent(self, op: Operation, s: Forward) -> Values:
        return s.values(op.operands[1:])

    def clear(self, memory: SSAValue, extent: Values, b: Builder) -> None:
        if is_memref(memory.type):
            clear_memref(memory, b)
        else:
            super().clear(memory, extent, b)


class TapeDeferRule(ReleaseRule):
    """The rule for `ad.tape_defer`, which releases either memory or another tape."""

    def _is_of_tape(self, op: Operation, s: Forward) -> bool:
        return any(object.is_tape for object in s.facts.memory.targets(op.operands[self.pointer]))

    def tangent(self, op: Operation, s: Forward) -> None:
        if self._is_of_tape(op, s):
            s.copy(op)
        else:
            super().tangent(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        if self._is_of_tape(op, s):
            _release_tape(self, op, s)
        else:
            super().augment(op, s)

    def defer(
        self,
        op: Operation,
        s: Augment,
        b: Builder,
        pointer: SSAValue,
        only_if: SSAValue | None = None,
    ) -> Operation:
        assert only_if is None, "a deferred release has no condition"
        return b.like(op, (s.tape, pointer, *s.values(op.operands[2:])))


RULES.add(PushRule(), "ad.push")
RULES.add(PopRule(), "ad.pop")
RULES.add(NewTapeRule(), "ad.tape_new")
RULES.add(FreeTapeRule(), "ad.tape_free")
RULES.add(TapeRewindRule(), "ad.tape_rewind")
RULES.add(TapeZeroRule(), "ad.tape_zero")
RULES.add(TapeAllocRule(ObjectKind.TAPE), "ad.tape_alloc")
RULES.add(TapeDeferRule(1), "ad.tape_defer")
