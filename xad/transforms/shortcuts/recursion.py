"""Rehearsals of a general path that calls the function that it is in.

The inner calls may meet equalities too, and take general paths in their turn. That might go on for
ever, so the rehearsal has them do so every time, and fails if the calls go too deep.
"""

from collections.abc import Collection
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.transforms.shortcuts.equalities import Guard
from xad.transforms.shortcuts.rehearsal import Flag, Rehearsal, Stage, get_flag


class Owner(NamedTuple):
    """A function that is being given trials."""

    function: Operation
    equalities: Collection[SSAValue]
    """Those that are on active values."""


class OwnRehearsal(Rehearsal):
    """A rehearsal of code in such a function."""

    def __init__(
        self, stage: Stage, start: Builder, state: SSAValue, depth: SSAValue, owner: Owner
    ) -> None:
        super().__init__(stage, start, state, depth)
        self._owner = owner
        self._inner_call: Operation | None = None
        """The copy of the owner that calls of it go to, once there is one."""

    def targets(self, call: Operation) -> list[str]:
        """A call that may come back here by way of another function fails."""
        own, names = symbol_name(self._owner.function), super().targets(call)
        return [name for name in names if name == own or own not in self.stage.reach(name)]

    def callee(self, name: str) -> Operation:
        if name != symbol_name(self._owner.function):
            return super().callee(name)
        if self._inner_call is None:
            self._inner_call, b = self.stage.begin_copy(self._owner.function)
            state, depth = b.block.args[:2]
            inner = _InnerCall(self.stage, b, state, depth, self._owner)
            inner._inner_call = self._inner_call
            inner.write_function(b, self._owner.function)
        return self._inner_call


class _InnerCall(OwnRehearsal):
    def compute(self, b: Builder, op: Operation, operands: list[SSAValue]) -> Values:
        results = super().compute(b, op, operands)
        if not any(result in self._owner.equalities for result in op.results):
            return results
        is_general = get_flag(b, self.state, Flag.GENERAL)
        return [Guard(op.results).overridden(b, op.results[0], is_general, lambda _: results[0])]
