"""Writes the calls to the journal, which holds the snapshots of checkpointed loops at run time.

A snapshot is a mark in the journal, under which memory is logged before it is overwritten.
runtime/bodies/journal.h has the code, and pool.h that for the blocks which outlive their step.
"""

from enum import IntEnum

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import SSAValue

from xad.dialects.types import POINTER
from xad.engine.tape.runtime import Runtime, Tape


class Checkpoint(IntEnum):
    """Offsets in a mark."""

    POSITION = 0
    """The step that comes next."""
    DEPTH = 8
    """The number of the loop's snapshots up to this one."""
    STATE = 96
    """The values that the loop carried."""


class Journal(Runtime):
    """A writer of calls that each take a tape, and work on the journal that goes with it."""

    def share(self, tape: SSAValue, other: SSAValue) -> None:
        """Has another tape use the same journal."""
        self.set(other, Tape.JOURNAL, self.get(tape, Tape.JOURNAL))

    def mark(self, tape: SSAValue, size: int) -> SSAValue:
        """Returns a new mark, with room for `size` bytes of state."""
        return self.call_c("xad_journal_mark", (tape, self.b.constant(size)), POINTER)[0]

    def touch(self, tape: SSAValue, address: SSAValue, size: SSAValue) -> None:
        """Logs some bytes under the latest mark, unless they are logged there already."""
        self.call_c("xad_journal_touch", (tape, address, size))

    def watch(self, tape: SSAValue, address: SSAValue, size: SSAValue) -> None:
        """Has some bytes logged at the start of each untaped strip."""
        self.call_c("xad_journal_watch", (tape, address, size))

    def receipt(self, tape: SSAValue, size: SSAValue) -> SSAValue:
        """Returns memory that the first run of a step fills, and that later runs get again."""
        return self.call_c("xad_journal_receipt", (tape, size), POINTER)[0]

    def repeat(self, tape: SSAValue, address: SSAValue, size: SSAValue) -> None:
        """Makes some bytes in each later run of a step what they are in the first."""
        self.call_c("xad_journal_repeat", (tape, address, size))

    def callbacks(self) -> tuple[SSAValue, SSAValue]:
        """Returns the addresses of `touch` and `receipt`, for code that is linked later."""
        self.symbols.declare("xad_journal_touch", [POINTER, POINTER, i64], None, ["nounwind"])
        self.symbols.declare("xad_journal_receipt", [POINTER, i64], POINTER, ["nounwind"])
        return self.b.address("xad_journal_touch"), self.b.address("xad_journal_receipt")

    def rewind(self, tape: SSAValue) -> SSAValue:
        """Puts memory back as it was at the latest mark, and returns that mark."""
        return self.call_c("xad_journal_rewind", (tape,), POINTER)[0]

    def drop(self, tape: SSAValue) -> None:
        """Rewinds to the latest mark, and removes it."""
        self.call_c("xad_journal_drop", (tape,))

    def seal(self, tape: SSAValue, keeps_marks: bool) -> None:
        """Starts the reverse sweep, and saves all that rewinding will change.

        If it `keeps_marks`, the tape can be reversed again afterwards.
        """
        self.call_c("xad_journal_seal_and_keep" if keeps_marks else "xad_journal_seal", (tape,))

    def unseal(self, tape: SSAValue) -> None:
        """Ends the reverse sweep, and puts back what `seal` saved."""
        self.call_c("xad_journal_unseal", (tape,))

    def is_sealed(self, tape: SSAValue) -> SSAValue:
        """Returns a test that the forward sweep has ended, so that this step has run before."""
        return self.call_c("xad_journal_is_sealed", (tape,), i1)[0]

    def stride(self, steps: SSAValue, snapshots: SSAValue) -> SSAValue:
        """Returns how many of `steps` to take before the next snapshot of a binomial schedule."""
        return self.call_c("xad_journal_stride", (steps, snapshots), i64)[0]
