"""Gives derivatives to tricks on the bits of floats. See `transforms/idioms.py`."""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass
from xad.transforms.idioms import with_idioms_rewritten


@dataclass(frozen=True)
class RewriteIdiomsPass(DerivativePass):
    """Rewrite rounding by a large addend, and arithmetic on bits, as float arithmetic."""

    name = "rewrite-idioms"

    def run(self, derivative: Derivative) -> None:
        derivative.facts = with_idioms_rewritten(derivative.facts, derivative.analyse)
