"""xad's passes. `LowerAutodiffPass` runs the others that it needs, in order."""

from xad.passes.claim_shadows import ClaimShadowsPass
from xad.passes.differentiate import DifferentiatePass
from xad.passes.distribute_loops import DistributeLoopsPass
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.link_runtime import LinkRuntimePass
from xad.passes.lower_arrays import LowerArraysPass
from xad.passes.lower_autodiff import LowerAutodiffPass
from xad.passes.lower_batches import LowerBatchesPass
from xad.passes.lower_launches import LowerLaunchesPass
from xad.passes.lower_linalg import LowerLinalgPass
from xad.passes.lower_tape import LowerTapePass
from xad.passes.name_linalg_ops import NameLinalgOpsPass
from xad.passes.plan_tape import PlanTapePass
from xad.passes.prune_derivatives import PruneDerivativesPass
from xad.passes.raise_requests import RaiseRequestsPass
from xad.passes.relax_primal import RelaxPrimalPass
from xad.passes.speculate_products import SpeculateProductsPass
from xad.passes.split_long_blocks import SplitLongBlocksPass
from xad.passes.structure_control_flow import StructureControlFlowPass
from xad.passes.thread_parallel_loops import ThreadParallelLoopsPass
from xad.passes.untangle_adjoint_loops import UntangleAdjointLoopsPass

ALL_PASSES = (
    LowerAutodiffPass,
    RaiseRequestsPass,
    LowerArraysPass,
    StructureControlFlowPass,
    DifferentiatePass,
    PruneDerivativesPass,
    PlanTapePass,
    LowerBatchesPass,
    LowerTapePass,
    RelaxPrimalPass,
    ClaimShadowsPass,
    DistributeLoopsPass,
    SplitLongBlocksPass,
    SpeculateProductsPass,
    UntangleAdjointLoopsPass,
    LowerLaunchesPass,
    LinkRuntimePass,
    ExpandAdOpsPass,
    NameLinalgOpsPass,
    LowerLinalgPass,
    ThreadParallelLoopsPass,
)

__all__ = [
    "ALL_PASSES",
    "ClaimShadowsPass",
    "DifferentiatePass",
    "DistributeLoopsPass",
    "ExpandAdOpsPass",
    "LinkRuntimePass",
    "LowerArraysPass",
    "LowerAutodiffPass",
    "LowerBatchesPass",
    "LowerLaunchesPass",
    "LowerLinalgPass",
    "LowerTapePass",
    "NameLinalgOpsPass",
    "PlanTapePass",
    "PruneDerivativesPass",
    "RaiseRequestsPass",
    "RelaxPrimalPass",
    "SpeculateProductsPass",
    "SplitLongBlocksPass",
    "StructureControlFlowPass",
    "ThreadParallelLoopsPass",
    "UntangleAdjointLoopsPass",
]
