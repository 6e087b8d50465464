"""Rehearses a general path that calls the function that it is in.

The inner calls may meet equalities too, and take general paths in their turn. That might go on for
ever, so the rehearsal has them do so every time, and fails if the calls go too deep.
"""

from collections.abc import Collection
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.dialects.ops import CallOp
from xad.transforms.shortcuts.guard import Guard
from xad.transforms.shortcuts.rehearsal import Rehearsal
from xad.transforms.shortcuts.stage import Stage
from xad.transforms.shortcuts.state import Flag, get_flag


class Owner(NamedTuple):
    """A function that is being given trials, and its equalities on active values."""

    function: Operation
    equalities: Collection[SSAValue]


class OwnerRehearsal(Rehearsal):
    """A rehearsal of code in a function that is being given trials."""

    def __init__(
        self, stage: Stage, start: Builder, state: SSAValue, depth: SSAValue, owner: Owner
    ) -> None:
        super().__init__(stage, start, state, depth)
        self._owner = owner
        self._inner_copy: Operation | None = None
        """The copy of the owner that recursive calls go to, once there is one."""

    def targets(self, call: CallOp) -> list[str]:
        """Leaves out the functions that may call the owner back, so that the call is skipped."""
        own = symbol_name(self._owner.function)
        names = super().targets(call)
        return [name for name in names if name == own or own not in self.stage.reach(name)]

    def callee(self, name: str) -> Operation:
        if name != symbol_name(self._owner.function):
            return super().callee(name)
        if self._inner_copy is None:
            self._inner_copy, b = self.stage.begin_copy(self._owner.function)
            state, depth = b.block.args[:2]
            inner = _InnerCall(self.stage, b, state, depth, self._owner)
            inner._inner_copy = self._inner_copy
            inner.write_function(b, self._owner.function)
        return self._inner_copy


class _InnerCall(OwnerRehearsal):
    """A rehearsal of the whole owner, in which no active equality holds on the general path."""

    def compute(self, b: Builder, op: Operation, operands: list[SSAValue]) -> Values:
        results = super().compute(b, op, operands)
        if not any(result in self._owner.equalities for result in op.results):
            return results
        is_general = get_flag(b, self.state, Flag.GENERAL)
        return [Guard(op.results).overridden(b, op.results[0], is_general, lambda _: results[0])]
