"""Lets the runtime run a strip of a time loop again. See `transforms/outline_strips.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import XadPass
from xad.transforms.outline_strips import outline_strips


@dataclass(frozen=True)
class OutlineStripsPass(XadPass):
    """Make a function of the taped steps of each time loop that has a memory budget."""

    name = "outline-strips"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        outline_strips(op)
