"""Makes a derivative the fast version of its request. See `analysis/separation.py`."""

from dataclasses import dataclass

from xad.analysis.separation import separable_objects
from xad.dialects.ad.requests import AutodiffOp
from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass


@dataclass(frozen=True)
class SeparateArgumentsPass(DerivativePass):
    """Take the caller's arrays not to overlap, where a test on entry can show that."""

    name = "separate-arguments"
    optimisation = "separate"

    def run(self, derivative: Derivative) -> None:
        request, facts = derivative.request, derivative.facts
        if isinstance(request, AutodiffOp) and not (derivative.is_nested or facts.is_on_device):
            derivative.separate = frozenset(object.path for object in separable_objects(facts))
            facts.take_as_separate(derivative.separate)
