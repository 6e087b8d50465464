"""The whole pipeline, from requests to upstream dialects."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from xad.normalise.prune import prune
from xad.passes.differentiate import differentiate
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.lower_batches import LowerBatchesPass
from xad.passes.lower_tape import LowerTapePass
from xad.passes.plan_tape import plan_tapes
from xad.passes.raise_requests import RaiseRequestsPass
from xad.passes.relax_primal import RelaxPrimalPass
from xad.passes.speculate_products import SpeculateProductsPass
from xad.passes.split_long_blocks import SplitLongBlocksPass
from xad.passes.untangle_adjoint_loops import UntangleAdjointLoopsPass


@dataclass(frozen=True)
class LowerAutodiffPass(ModulePass):
    """Replace every request for a derivative with code that computes it."""

    name = "lower-autodiff"

    plan: bool = True
    """Without it the tape holds all that the reverse sweep uses, which is the reference."""
    untangle: bool = True
    speculate: bool = True
    strict_fp: bool = False
    """Leaves out `relax-primal`."""

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        RaiseRequestsPass().apply(ctx, op)
        differentiate(op, self._improve)
        LowerBatchesPass(self.strict_fp).apply(ctx, op)
        LowerTapePass().apply(ctx, op)
        for is_wanted, tuning in (
            (not self.strict_fp, RelaxPrimalPass()),
            (True, SplitLongBlocksPass()),
            (self.speculate, SpeculateProductsPass()),
            (self.untangle, UntangleAdjointLoopsPass()),
        ):
            if is_wanted:
                tuning.apply(ctx, op)
        ExpandAdOpsPass().apply(ctx, op)

    def _improve(self, functions: list[Operation]) -> None:
        """Each derivative is finished before one around it starts, which has less to do then."""
        prune(functions)
        if self.plan:
            plan_tapes(functions)
