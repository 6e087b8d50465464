"""Values that a loop works out from its counters alone, and so can be had ahead of it."""

from collections.abc import Mapping

from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import canonical_name, integer_of, is_pure
from xad.ir.loops import is_inside


def is_foreseeable(value: SSAValue, loop: Operation, counters: set[SSAValue]) -> bool:
    pending, seen = [value], set(counters)
    while pending:
        value = pending.pop()
        if value not in seen and is_inside(value, loop):
            seen.add(value)
            if not (isinstance(value, OpResult) and is_pure(value.op)) or _may_trap(value.op):
                return False
            pending += value.op.operands
    return True


def _may_trap(op: Operation) -> bool:
    is_division = canonical_name(op).endswith(("divsi", "divui", "remsi", "remui"))
    return is_division and (integer_of(op.operands[1]) or 0) <= 0


class SliceCloner:
    """Writes foreseeable values with `b`, given the counters and all from outside the loop."""

    def __init__(
        self,
        b: Builder,
        outside: Mapping[SSAValue, SSAValue],
        loop: Operation,
        counters: Mapping[SSAValue, SSAValue],
    ) -> None:
        self._b, self._outside, self._loop, self._known = b, outside, loop, dict(counters)

    def __call__(self, value: SSAValue) -> SSAValue:
        if not is_inside(value, self._loop):
            return self._outside.get(value, value)
        if value not in self._known:
            assert isinstance(value, OpResult)
            again = self._b.like(value.op, [self(x) for x in value.op.operands])
            self._known |= zip(value.op.results, again.results, strict=True)
        return self._known[value]
