"""The pass that makes additions to shared shadows safe on a processor."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.ir.symbols import Symbols
from xad.ir.tape import derivatives
from xad.passes.base import XadPass
from xad.transforms.claim_shadows import claim_shadows


@dataclass(frozen=True)
class ClaimShadowsPass(XadPass):
    """Replace additions to shared shadows with plain ones, to memory that the thread claims."""

    name = "claim-shadows"

    strips: bool = True
    """Whether to claim for strips of iterations. Without that, each addition takes a lock."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        for function in derivatives(op):
            claim_shadows(function, symbols, self.strips)
