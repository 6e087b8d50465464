"""Dead code, and dead tape, in derivatives."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.passes import ModulePass

from xad.ir.tape import derivatives
from xad.transforms.dce import prune


@dataclass(frozen=True)
class PruneDerivativesPass(ModulePass):
    """Remove the primal work, shadows and tape slots that no derivative needs."""

    name = "prune-derivatives"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        prune(derivatives(op))
