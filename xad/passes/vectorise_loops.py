"""The pass that vectorises the loops of derivatives."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.ir.tape import tuned_derivatives
from xad.passes.base import XadPass
from xad.transforms.vectorise import vectorise_function


@dataclass(frozen=True)
class VectoriseLoopsPass(XadPass):
    """Run consecutive iterations of an inner or an outer loop in the lanes of vectors."""

    name = "vectorise-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for function in tuned_derivatives(op):
            vectorise_function(function)
