"""Relaxes the primal arithmetic that nobody observes. See `transforms/relax_primal.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.ir.tape import derivatives
from xad.passes.base import XadPass
from xad.transforms.relax_primal import relax_primal


@dataclass(frozen=True)
class RelaxPrimalPass(XadPass):
    """Let LLVM reorder the sums, and vectorise the maths, that reach no output or decision."""

    name = "relax-primal"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        relax_primal(derivatives(op))
