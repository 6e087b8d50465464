"""The tape in device code, where each thread has its own and there is no pool.

Its two allocators are left as calls. Whether they can stay in local memory is seen only later, in
the kernel, where the bounds of loops are known.
"""

from typing import Any, cast

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.types import POINTER
from xad.engine.tape.runtime import ALLOCATORS, GRAIN, Runtime, Tape
from xad.ir import gpu_calls

LISTS = {"ad.tape_defer": Tape.DEFERRED, "ad.tape_zero": Tape.WIPED}
"""The list that each op adds to. The module's attribute names those of the ops that it has."""


class DeviceRuntime(Runtime):
    """Writes the operations of a tape that is on its thread's stack."""

    def _bump(self, verb: str, tape: SSAValue, which: Tape, *size: SSAValue) -> Values:
        """Calls a function of one allocator. Those that take a size return an address."""
        bump = self.b.offset(tape, int(which))
        return self.call_c(gpu_calls.BUMP + verb, (bump, *size), POINTER if size else None)

    @property
    def _lists(self) -> list[Tape]:
        """The lists that the module uses. The others cost no code and no registers."""
        names = cast(Any, self.symbols.module.attributes[gpu_calls.ON_DEVICE])
        return [LISTS[name.data] for name in names]

    def reserve(self, tape: SSAValue, which: Tape, size: SSAValue) -> SSAValue:
        return self._bump("reserve", tape, which, size)[0]

    def lend(self, tape: SSAValue, size: SSAValue, alignment: int) -> SSAValue:
        if alignment > GRAIN:
            return super().lend(tape, size, alignment)
        padded = self.b.arith("andi", self.b.arith("addi", size, GRAIN - 1), -GRAIN)
        return self.reserve(tape, Tape.ARENA, padded)

    def pop_frame(self, tape: SSAValue, size: int) -> SSAValue:
        return self._bump("pop", tape, Tape.STACK, self.b.constant(size))[0]

    def new(self) -> SSAValue:
        function = enclosing_function(cast(Operation, self.b.block.parent_op()))
        start = Builder.at_start(entry(function))
        tape = start.alloca(start.constant(int(Tape.SIZE)))
        self._clear(tape)
        return tape

    def _clear(self, tape: SSAValue) -> None:
        for field in self._lists:
            self.set(tape, field, self.b.zero(POINTER))
        for which in ALLOCATORS:
            self._bump("start", tape, which)

    def turn(self, tape: SSAValue) -> None:
        if Tape.WIPED in self._lists:
            self._wipe(tape)

    def empty(self, tape: SSAValue) -> None:
        self.free(tape)
        self._clear(tape)

    def free(self, tape: SSAValue) -> None:
        if Tape.DEFERRED in self._lists:
            self._make_deferred_calls(tape)
        for which in ALLOCATORS:
            self._bump("end", tape, which)
