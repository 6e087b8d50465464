"""The whole pipeline, from requests to upstream dialects."""

from dataclasses import dataclass
from functools import partial

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from xad.dialects.ad.requests import RequestOp
from xad.passes import device
from xad.passes.claim_shadows import ClaimShadowsPass
from xad.passes.differentiate import differentiate
from xad.passes.distribute_loops import DistributeLoopsPass
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.gpu_launches import has_launches, lower_around_launches
from xad.passes.link_runtime import LinkRuntimePass
from xad.passes.lower_arrays import LowerArraysPass
from xad.passes.lower_batches import LowerBatchesPass
from xad.passes.lower_launches import LowerLaunchesPass
from xad.passes.lower_tape import LowerTapePass
from xad.passes.name_linalg_ops import NameLinalgOpsPass
from xad.passes.plan_tape import plan_tapes
from xad.passes.raise_requests import RaiseRequestsPass
from xad.passes.relax_primal import RelaxPrimalPass
from xad.passes.speculate_products import SpeculateProductsPass
from xad.passes.split_long_blocks import SplitLongBlocksPass
from xad.passes.untangle_adjoint_loops import UntangleAdjointLoopsPass
from xad.pipeline_options import PipelineOptions, optimisations_named
from xad.transforms.dce import prune


@dataclass(frozen=True)
class LowerAutodiffPass(ModulePass):
    """Replace every request for a derivative with code that computes it."""

    name = "lower-autodiff"

    without: tuple[str, ...] = ()
    """Optimisations to leave out. With "all", the tape holds all that the reverse sweep uses."""
    strict_fp: bool = False
    """Leaves out `relax-primal`."""
    explain: bool = False
    """Prints what each tape holds, to standard error."""
    device: bool = False
    """The module is the portable form of a GPU's code."""

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        if self.device or not has_launches(op):
            return self._lower(ctx, op)
        on_device = self.of(self._options.on_device())
        lower_around_launches(op, partial(self._lower, ctx), partial(on_device._lower, ctx))

    @property
    def _options(self) -> PipelineOptions:
        return PipelineOptions(self.strict_fp, self.explain, optimisations_named(self.without))

    def _lower(self, ctx: Context, op: ModuleOp) -> None:
        options = self._options

        def improve(functions: list[Operation]) -> None:
            """A derivative is finished before one around it starts, which then has less to do."""
            if options.uses("prune"):
                prune(functions)
            if options.uses("plan"):
                plan_tapes(functions)

        RaiseRequestsPass().apply(ctx, op)
        if any(isinstance(inner, RequestOp) for inner in op.walk()):
            LowerArraysPass(options.uses("fuse")).apply(ctx, op)
        if self.device:
            device.mark_requests(op)
        differentiate(op, improve, options)
        LowerBatchesPass(self.strict_fp).apply(ctx, op)
        if self.device:
            device.leave_to_kernels(op)
        LowerTapePass(options.uses("index")).apply(ctx, op)
        for is_wanted, tuning in (
            (not self.strict_fp, RelaxPrimalPass()),
            (True, ClaimShadowsPass(options.uses("claim"))),
            (options.uses("distribute"), DistributeLoopsPass()),
            (True, SplitLongBlocksPass()),
            (options.uses("speculate"), SpeculateProductsPass()),
            (options.uses("untangle"), UntangleAdjointLoopsPass()),
        ):
            if is_wanted:
                tuning.apply(ctx, op)
        LowerLaunchesPass().apply(ctx, op)
        LinkRuntimePass().apply(ctx, op)
        ExpandAdOpsPass().apply(ctx, op)
        NameLinalgOpsPass().apply(ctx, op)

    @staticmethod
    def of(options: PipelineOptions) -> "LowerAutodiffPass":
        return LowerAutodiffPass(
            tuple(options.without), options.strict_fp, options.explain, options.device
        )
