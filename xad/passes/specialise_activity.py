"""Runs the memory and activity analysis, which completes the call graph as it goes.

Afterwards each call has a working copy of its own callee, while a budget lasts, and the targets of
indirect calls have been copied too. See `analysis/call_graph.py`.
"""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass


@dataclass(frozen=True)
class SpecialiseActivityPass(DerivativePass):
    """Find what is active, with a copy of each callee for each call."""

    name = "specialise-activity"

    def run(self, derivative: Derivative) -> None:
        _ = derivative.facts
