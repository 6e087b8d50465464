"""Lowers requests to naive derivatives, whose tape is still made of `ad` ops."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import Pipeline, XadPass
from xad.passes.lower_arrays import LowerArraysPass
from xad.passes.lower_autodiff import differentiation_passes
from xad.pipeline_options import NAIVE


@dataclass(frozen=True)
class DifferentiatePass(XadPass):
    """Write the derivatives that `ad` ops ask for, saving on the tape all that they use."""

    name = "differentiate"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        Pipeline((LowerArraysPass(), *differentiation_passes(NAIVE))).apply(ctx, op)
