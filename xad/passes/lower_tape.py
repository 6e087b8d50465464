"""Makes the tape plain memory. See `engine/tape/lowering.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.engine.tape.lowering import lower_tape
from xad.passes.base import XadPass


@dataclass(frozen=True)
class LowerTapePass(XadPass):
    """Lay the tape out in memory, and add the code that manages that memory."""

    name = "lower-tape"

    index: bool = True
    """Without it, counted loops use the stack like any other."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        lower_tape(op, self.index)
