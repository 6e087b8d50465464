"""Differentiates a function that the command line names. See `enzyme/named_function.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import XadPass
from xad.passes.lower_autodiff import LowerAutodiffPass
from xad.transforms.enzyme.named_function import wrap_function


@dataclass(frozen=True)
class EnzymeWrapPass(XadPass):
    """Differentiate the function `infn`, with no request in the file."""

    name = "enzyme-wrap"

    # The options have Enzyme's names.
    infn: str = ""
    outfn: str = ""
    mode: str = "ForwardMode"
    argTys: tuple[str, ...] = ()
    retTys: tuple[str, ...] = ()

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        wrap_function(op, self.infn, self.outfn, self.mode, self.argTys, self.retTys)
        LowerAutodiffPass().transform(ctx, op)
