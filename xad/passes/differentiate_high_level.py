"""Writes the derivatives that can stay at the level of their input. See `engine/high_level`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.ad.requests import RequestOp
from xad.dialects.ops import FuncOp
from xad.ir.array_ops import has_arrays
from xad.ir.reachability import reachable_ops
from xad.ir.symbols import Symbols
from xad.passes.add_trials import AddTrialsPass
from xad.passes.base import XadPass
from xad.passes.check_derivatives import CheckDerivativesPass
from xad.passes.choose_loop_reversal import ChooseLoopReversalPass
from xad.passes.emit_derivatives import EmitDerivativesPass
from xad.passes.expand_library_calls import ExpandLibraryCallsPass
from xad.passes.explain_tape import ExplainTapePass
from xad.passes.mark_unobserved import MarkUnobservedPass
from xad.passes.plan_tape import PlanTapePass
from xad.passes.prune_derivatives import PruneDerivativesPass
from xad.passes.rewrite_idioms import RewriteIdiomsPass
from xad.passes.specialise_activity import SpecialiseActivityPass
from xad.pipeline_options import PipelineOptions, optimisations_named
from xad.transforms.arrays.decompositions import expand_definitions

_STEPS = (
    ExpandLibraryCallsPass(),
    SpecialiseActivityPass(),
    AddTrialsPass(),
    RewriteIdiomsPass(),
    CheckDerivativesPass(),
    MarkUnobservedPass(),
    ChooseLoopReversalPass(),
    EmitDerivativesPass(),
    PruneDerivativesPass(),
    PlanTapePass(),
    ExplainTapePass(),
)
"""The engine's passes, without those that prepare a copy or that tune loops over memory."""


@dataclass(frozen=True)
class DifferentiateHighLevelPass(XadPass):
    """Answer each request that can be with one function, on the same tensors or memrefs."""

    name = "differentiate-high-level"

    # These are as for `--lower-autodiff`.
    without: tuple[str, ...] = ()
    strict_fp: bool = False
    explain: bool = False
    native: bool = False

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        functions = [each for each in op.ops if isinstance(each, FuncOp)]
        if self.native and not any(map(has_arrays, functions)):
            return
        if not (functions and any(isinstance(inner, RequestOp) for inner in op.walk())):
            return
        # Imported here, so that a build with no arrays does not load their dialects.
        from xad.engine.high_level.requests import HighLevelDifferentiator
        from xad.transforms.arrays.lowering import import_dialects

        expand_definitions(ctx, op)
        requests = (inner for inner in op.walk() if isinstance(inner, RequestOp))
        reached = set(reachable_ops((each.function_name for each in requests), Symbols(op)))
        import_dialects(op, [each for each in functions if each not in reached])
        options = PipelineOptions(self.strict_fp, self.explain, optimisations_named(self.without))
        HighLevelDifferentiator(op, _STEPS, options, self.native).run()
