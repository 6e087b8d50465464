"""The pass that takes out of adjoint loops the dependences that only look real."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.analysis.loop_memory import counted_loops
from xad.dialects.functions import entry
from xad.dialects.marks import Mark
from xad.ir.tape import tuned_derivatives
from xad.passes.base import XadPass
from xad.transforms.adjoint_loops import (
    ascend_if_free,
    bypass_invariants,
    cancel_updates,
    sink_invariant_sums,
)


@dataclass(frozen=True)
class UntangleAdjointLoopsPass(XadPass):
    """Make adjoint loops ascend, and keep the adjoints that they only add to in registers."""

    name = "untangle-adjoint-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        functions = tuned_derivatives(op)
        for function in functions:
            cancel_updates(entry(function))
        for loop in reversed(list(counted_loops(functions))):
            bypass_invariants(loop)
            if Mark.REVERSE_LOOP in loop.attributes:
                ascend_if_free(loop)
            if Mark.REVERSE_LOOP in loop.attributes or Mark.FUSED in loop.attributes:
                sink_invariant_sums(loop)
