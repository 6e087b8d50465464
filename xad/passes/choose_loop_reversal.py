"""Gives each loop of a reverse derivative an `#ad.reversal`. See `engine/loop_reversal.py`."""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.engine.loop_reversal import LoopReversal
from xad.passes.base import DerivativePass


@dataclass(frozen=True)
class ChooseLoopReversalPass(DerivativePass):
    """Choose whether each loop is taped, fused, recomputed or checkpointed."""

    name = "choose-loop-reversal"

    def run(self, derivative: Derivative) -> None:
        choice = LoopReversal(derivative.context, derivative.is_nested, follows_attributes=False)
        choice.set_attributes()
        derivative.loop_reversal = choice
