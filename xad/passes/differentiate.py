"""Lowers requests to naive derivatives, whose tape is still made of `ad` ops."""

from collections.abc import Callable
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass
from xdsl.pattern_rewriter import (
    PatternRewriter,
    RewritePattern,
    op_type_rewrite_pattern,
)

from xad.dialects.ad.requests import BatchOp, RequestOp
from xad.dialects.build import Builder
from xad.engine.requests import Differentiator
from xad.ir.symbols import Symbols
from xad.passes.lower_arrays import LowerArraysPass
from xad.pipeline_options import NAIVE, PipelineOptions


@dataclass
class LowerRequest(RewritePattern):
    differentiator: Differentiator

    @op_type_rewrite_pattern
    def match_and_rewrite(self, op: RequestOp, rewriter: PatternRewriter) -> None:
        rewriter.replace(op, [], self.differentiator.lower(op, Builder.at(op)))


def differentiate(
    module: ModuleOp, improve: Callable[[list[Operation]], None], options: PipelineOptions
) -> None:
    pattern = LowerRequest(Differentiator(Symbols(module), improve, options))
    # Not through xDSL's walker, which prints the whole module into any error.
    for request in [op for op in module.walk() if isinstance(op, RequestOp)]:
        if not isinstance(request, BatchOp):
            pattern.match_and_rewrite(request, PatternRewriter(request))


@dataclass(frozen=True)
class DifferentiatePass(ModulePass):
    """Write the derivatives that `ad` ops ask for, saving on the tape all that they use."""

    name = "differentiate"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        LowerArraysPass().apply(ctx, op)
        differentiate(op, lambda _: None, NAIVE)
