"""Hoists the loads that LLVM could not prove invariant. See `transforms/licm.py`."""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass
from xad.transforms.licm import hoist_invariants


@dataclass(frozen=True)
class HoistInvariantLoadsPass(DerivativePass):
    """Move the accesses to invariant addresses out of the loops of working copies."""

    name = "hoist-invariant-loads"
    optimisation = "hoist"

    def run(self, derivative: Derivative) -> None:
        if hoist_invariants(derivative.facts):
            derivative.analyse_again()
