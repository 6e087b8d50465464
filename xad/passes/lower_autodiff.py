"""The whole pipeline, from requests to upstream dialects, and the order of its passes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.passes import ModulePass

from xad.dialects.verify import verify
from xad.errors import InternalError, XadError
from xad.passes.add_trials import AddTrialsPass
from xad.passes.base import Pipeline, XadPass
from xad.passes.check_derivatives import CheckDerivativesPass
from xad.passes.choose_loop_reversal import ChooseLoopReversalPass
from xad.passes.claim_shadows import ClaimShadowsPass
from xad.passes.clone_callees import CloneCalleesPass
from xad.passes.differentiate_high_level import DifferentiateHighLevelPass
from xad.passes.distribute_loops import DistributeLoopsPass
from xad.passes.emit_derivatives import EmitDerivativesPass
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.expand_library_calls import ExpandLibraryCallsPass
from xad.passes.explain_tape import ExplainTapePass
from xad.passes.hoist_invariant_loads import HoistInvariantLoadsPass
from xad.passes.interchange_recurrences import InterchangeRecurrencesPass
from xad.passes.link_runtime import LinkRuntimePass
from xad.passes.lower_arrays import LowerArraysPass
from xad.passes.lower_batches import LowerBatchesPass
from xad.passes.lower_device_ops import LowerDeviceOpsPass
from xad.passes.lower_launches import LowerLaunchesPass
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
from xad.passes.track_argminmax import TrackArgminmaxPass
from xad.passes.unroll_swaps import UnrollSwapsPass
from xad.passes.untangle_adjoint_loops import UntangleAdjointLoopsPass
from xad.passes.vectorise_loops import VectoriseLoopsPass
from xad.passes.widen_derivatives import WidenDerivativesPass
from xad.pipeline_options import PipelineOptions, optimisations_named

DERIVATIVE_PASSES = (
    # Bring each working copy into the form that the rules know.
    OutlineParallelLoopsPass(),
    StructureCalleesPass(),
    ExpandLibraryCallsPass(),
    LowerNestedRequestsPass(),
    TrackArgminmaxPass(),
    PeelBordersPass(),
    SplitLoadsPass(),
    UnrollSwapsPass(),
    # Analyse, and make the rewrites and the decisions that depend on what is active.
    SpecialiseActivityPass(),
    AddTrialsPass(),
    RewriteIdiomsPass(),
    SeparateArgumentsPass(),
    HoistInvariantLoadsPass(),
    SinkPastCutoffsPass(),
    InterchangeRecurrencesPass(),
    CheckDerivativesPass(),
    MarkUnobservedPass(),
    ChooseLoopReversalPass(),
    # Write the sweeps, and shrink their tape.
    EmitDerivativesPass(),
    PruneDerivativesPass(if_requested=True),
    PlanTapePass(if_requested=True),
    ExplainTapePass(),
    WidenDerivativesPass(),
)
"""The passes that each `ad.derivative` op goes through. The op says which options it has."""


def differentiation_passes(options: PipelineOptions) -> Iterator[ModulePass]:
    """Yields the passes that turn requests into calls of derivatives."""
    yield CloneCalleesPass(tuple(sorted(options.without)), options.strict_fp, options.explain)
    yield from DERIVATIVE_PASSES
    yield LowerRequestsPass()


def autodiff_passes(options: PipelineOptions, native: bool = True) -> Iterator[ModulePass]:
    """Yields the passes of `--lower-autodiff`."""
    yield RaiseRequestsPass()
    if not options.device:
        without = tuple(sorted(options.without))
        yield DifferentiateHighLevelPass(without, options.strict_fp, options.explain, native)
    yield LowerArraysPass(options.uses("elementwise"), if_requested=True, in_copies=not native)
    if options.device:
        yield MarkDeviceCodePass()
    yield from differentiation_passes(options)
    yield LowerBatchesPass(options.strict_fp)
    if options.device:
        yield LowerDeviceOpsPass()
    yield LowerTapePass(options.uses("index"))

    # Vectorise the loops, or bring them into a shape that LLVM can vectorise.
    if not options.strict_fp:
        yield RelaxPrimalPass()
    yield ClaimShadowsPass(options.uses("claim"))
    if options.uses("untangle"):
        yield UntangleAdjointLoopsPass()
    if options.uses("distribute"):
        yield DistributeLoopsPass()
    if options.uses("vectorise"):
        yield VectoriseLoopsPass()
    yield OutlineStripsPass()
    yield SplitLongBlocksPass()
    if options.uses("speculate"):
        yield SpeculateProductsPass()

    # Leave only upstream dialects.
    yield LowerLaunchesPass()
    yield LinkRuntimePass()
    yield NameLinalgOpsPass()
    yield ExpandAdOpsPass()


def verify_after(previous: ModulePass | None, module: ModuleOp, _: ModulePass | None) -> None:
    """A callback for a pipeline, which verifies the module after each pass."""
    if previous is None:
        return
    try:
        verify(module)
    except XadError as error:
        raise InternalError(f"--{previous.name} left invalid IR:\n{error}") from None


@dataclass(frozen=True)
class LowerAutodiffPass(XadPass):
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
    verify_each: bool = False
    """Verifies the module after each pass."""
    native: bool = False
    """The output is for xad's own back end, and is tuned rather than kept at a high level."""

    @staticmethod
    def of(options: PipelineOptions) -> "LowerAutodiffPass":
        """Returns the pass as a build of native code runs it."""
        return LowerAutodiffPass(
            tuple(options.without), options.strict_fp, options.explain, options.device, native=True
        )

    @property
    def options(self) -> PipelineOptions:
        without = optimisations_named(self.without)
        return PipelineOptions(self.strict_fp, self.explain, without, self.device)

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        options = self.options
        callback = verify_after if self.verify_each else None
        if self.device or not any(inner.name == "gpu.launch" for inner in op.walk()):
            Pipeline(tuple(autodiff_passes(options, self.native or self.device)), callback).apply(
                ctx, op
            )
            return
        # Imported here, so that other builds do not load the `gpu` dialect.
        from xad.gpu.launch_lowering import lower_around_launches

        # The host's code cannot be verified meanwhile, because its kernels are out of the module.
        for_host = Pipeline(tuple(autodiff_passes(options)))
        for_device = Pipeline(tuple(autodiff_passes(options.on_device())), callback)
        lower_around_launches(op, partial(for_host.apply, ctx), partial(for_device.apply, ctx))
