"""Spares the reverse sweep the pairs that fail a cut-off. See `transforms/sink_past_cutoffs.py`."""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass
from xad.transforms.sink_past_cutoffs import sink_past_cutoffs


@dataclass(frozen=True)
class SinkPastCutoffsPass(DerivativePass):
    """Repeat inside a branch the active arithmetic that only it and its test use."""

    name = "sink-past-cutoffs"
    optimisation = "sink"

    def run(self, derivative: Derivative) -> None:
        if derivative.request.REVERSE and sink_past_cutoffs(derivative.facts):
            derivative.analyse_again()
