"""Marks the floats that may be rounded differently. See `analysis/observed_values.py`."""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass
from xad.transforms.mark_unobserved import mark_unobserved


@dataclass(frozen=True)
class MarkUnobservedPass(DerivativePass):
    """Mark the primal values that reach no output and no decision."""

    name = "mark-unobserved"

    def run(self, derivative: Derivative) -> None:
        mark_unobserved(derivative.settled_facts)
