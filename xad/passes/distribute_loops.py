"""Parts slow arithmetic from what keeps its loop scalar. See `transforms/distribution.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.analysis.loop_memory import counted_loops
from xad.ir.tape import tuned_derivatives
from xad.passes.base import XadPass
from xad.transforms.distribution import distribute, not_recursive


@dataclass(frozen=True)
class DistributeLoopsPass(XadPass):
    """Split loops into stages over strips of iterations, so that one stage can be vectorised."""

    name = "distribute-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for loop in reversed(list(counted_loops(not_recursive(tuned_derivatives(op))))):
            distribute(loop)
