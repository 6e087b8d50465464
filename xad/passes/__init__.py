"""xad's passes, one in each file. `lower_autodiff.py` gives the order in which they run."""

from xad.passes.add_trials import AddTrialsPass
from xad.passes.check_derivatives import CheckDerivativesPass
from xad.passes.choose_loop_reversal import ChooseLoopReversalPass
from xad.passes.claim_shadows import ClaimShadowsPass
from xad.passes.clone_callees import CloneCalleesPass
from xad.passes.differentiate import DifferentiatePass
from xad.passes.differentiate_high_level import DifferentiateHighLevelPass
from xad.passes.distribute_loops import DistributeLoopsPass
from xad.passes.emit_derivatives import EmitDerivativesPass
from xad.passes.enzyme_wrap import EnzymeWrapPass
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.expand_library_calls import ExpandLibraryCallsPass
from xad.passes.explain_tape import ExplainTapePass
from xad.passes.hoist_invariant_loads import HoistInvariantLoadsPass
from xad.passes.interchange_recurrences import InterchangeRecurrencesPass
from xad.passes.link_runtime import LinkRuntimePass
from xad.passes.lower_arrays import LowerArraysPass
from xad.passes.lower_autodiff import LowerAutodiffPass
from xad.passes.lower_batches import LowerBatchesPass
from xad.passes.lower_device_ops import LowerDeviceOpsPass
from xad.passes.lower_launches import LowerLaunchesPass
from xad.passes.lower_linalg import LowerLinalgPass
from xad.passes.lower_nested_requests import LowerNestedRequestsPass
from xad.passes.lower_requests import LowerRequestsPass
from xad.passes.lower_tape import LowerTapePass
from xad.passes.mark_device_code import MarkDeviceCodePass
from xad.passes.mark_unobserved import MarkUnobservedPass
from xad.passes.name_linalg_ops import NameLinalgOpsPass
from xad.passes.outline_parallel_loops import OutlineParallelLoopsPass
from xad.passes.outline_strips import OutlineStripsPass
from xad.passes.peel_borders import PeelBordersPass
from xad.passes.plan_tape import PlanTapePass
from xad.passes.prune_derivatives import PruneDerivativesPass
from xad.passes.raise_requests import RaiseRequestsPass
from xad.passes.relax_primal import RelaxPrimalPass
from xad.passes.rewrite_idioms import RewriteIdiomsPass
from xad.passes.separate_arguments import SeparateArgumentsPass
from xad.passes.sink_past_cutoffs import SinkPastCutoffsPass
from xad.passes.specialise_activity import SpecialiseActivityPass
from xad.passes.speculate_products import SpeculateProductsPass
from xad.passes.split_loads import SplitLoadsPass
from xad.passes.split_long_blocks import SplitLongBlocksPass
from xad.passes.structure_callees import StructureCalleesPass
from xad.passes.structure_control_flow import StructureControlFlowPass
from xad.passes.thread_parallel_loops import ThreadParallelLoopsPass
from xad.passes.track_argminmax import TrackArgminmaxPass
from xad.passes.unroll_swaps import UnrollSwapsPass
from xad.passes.untangle_adjoint_loops import UntangleAdjointLoopsPass
from xad.passes.vectorise_loops import VectoriseLoopsPass
from xad.passes.widen_derivatives import WidenDerivativesPass

ALL_PASSES = (
    LowerAutodiffPass,
    RaiseRequestsPass,
    DifferentiateHighLevelPass,
    LowerArraysPass,
    MarkDeviceCodePass,
    CloneCalleesPass,
    OutlineParallelLoopsPass,
    StructureCalleesPass,
    ExpandLibraryCallsPass,
    LowerNestedRequestsPass,
    TrackArgminmaxPass,
    InterchangeRecurrencesPass,
    SeparateArgumentsPass,
    SinkPastCutoffsPass,
    SpecialiseActivityPass,
    AddTrialsPass,
    RewriteIdiomsPass,
    HoistInvariantLoadsPass,
    CheckDerivativesPass,
    MarkUnobservedPass,
    ChooseLoopReversalPass,
    EmitDerivativesPass,
    PruneDerivativesPass,
    PlanTapePass,
    ExplainTapePass,
    WidenDerivativesPass,
    LowerRequestsPass,
    LowerBatchesPass,
    LowerDeviceOpsPass,
    LowerTapePass,
    RelaxPrimalPass,
    ClaimShadowsPass,
    DistributeLoopsPass,
    PeelBordersPass,
    SplitLoadsPass,
    OutlineStripsPass,
    SplitLongBlocksPass,
    SpeculateProductsPass,
    UnrollSwapsPass,
    UntangleAdjointLoopsPass,
    VectoriseLoopsPass,
    LowerLaunchesPass,
    LinkRuntimePass,
    ExpandAdOpsPass,
    NameLinalgOpsPass,
    DifferentiatePass,
    StructureControlFlowPass,
    LowerLinalgPass,
    ThreadParallelLoopsPass,
    EnzymeWrapPass,
)
"""The flags of `xad-opt`, in the order of its help."""

__all__ = [
    "ALL_PASSES",
    "AddTrialsPass",
    "CheckDerivativesPass",
    "ChooseLoopReversalPass",
    "ClaimShadowsPass",
    "CloneCalleesPass",
    "DifferentiateHighLevelPass",
    "DifferentiatePass",
    "DistributeLoopsPass",
    "EmitDerivativesPass",
    "EnzymeWrapPass",
    "ExpandAdOpsPass",
    "ExpandLibraryCallsPass",
    "ExplainTapePass",
    "HoistInvariantLoadsPass",
    "InterchangeRecurrencesPass",
    "LinkRuntimePass",
    "LowerArraysPass",
    "LowerAutodiffPass",
    "LowerBatchesPass",
    "LowerDeviceOpsPass",
    "LowerLaunchesPass",
    "LowerLinalgPass",
    "LowerNestedRequestsPass",
    "LowerRequestsPass",
    "LowerTapePass",
    "MarkDeviceCodePass",
    "MarkUnobservedPass",
    "NameLinalgOpsPass",
    "OutlineParallelLoopsPass",
    "OutlineStripsPass",
    "PeelBordersPass",
    "PlanTapePass",
    "PruneDerivativesPass",
    "RaiseRequestsPass",
    "RelaxPrimalPass",
    "RewriteIdiomsPass",
    "SeparateArgumentsPass",
    "SinkPastCutoffsPass",
    "SpecialiseActivityPass",
    "SpeculateProductsPass",
    "SplitLoadsPass",
    "SplitLongBlocksPass",
    "StructureCalleesPass",
    "StructureControlFlowPass",
    "ThreadParallelLoopsPass",
    "TrackArgminmaxPass",
    "UnrollSwapsPass",
    "UntangleAdjointLoopsPass",
    "VectoriseLoopsPass",
    "WidenDerivativesPass",
]
