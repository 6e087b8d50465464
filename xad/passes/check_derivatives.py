"""Reports the derivatives that would be lost. See `engine/losses`.

This pass changes no IR. A loss that can only be seen at run time gets a check in the sweeps.
"""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass


@dataclass(frozen=True)
class CheckDerivativesPass(DerivativePass):
    """Stop with an error where an active value meets something that has no derivative."""

    name = "check-derivatives"

    def run(self, derivative: Derivative) -> None:
        _ = derivative.probes
