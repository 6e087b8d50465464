"""Removes dead code and dead tape slots from derivatives. See `transforms/dce.py`."""

from collections.abc import Sequence
from dataclasses import dataclass

from xdsl.ir import Operation

from xad.passes.base import SweepPass
from xad.transforms.dce import prune


@dataclass(frozen=True)
class PruneDerivativesPass(SweepPass):
    """Remove the primal work, shadows and tape slots that no derivative needs."""

    name = "prune-derivatives"
    optimisation = "prune"

    def improve(self, functions: Sequence[Operation]) -> None:
        prune(functions)
