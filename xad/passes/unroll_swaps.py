"""Tells swapped buffers apart. See `transforms/unroll_swaps.py`."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.dialects.ad.requests import AutodiffOp
from xad.dialects.marks import Mark
from xad.engine.derivative import Derivative
from xad.passes.base import WorkingCopyPass
from xad.transforms.unroll_swaps import unroll_swaps


@dataclass(frozen=True)
class UnrollSwapsPass(WorkingCopyPass):
    """Unroll each loop that swaps its buffers, until they are back in place."""

    name = "unroll-swaps"
    optimisation = "swaps"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        # A tape slot has one push and one pop, so the sweeps of an inner derivative are not copied.
        is_source = Mark.DERIVATIVE_ID not in copy.attributes
        if isinstance(derivative.request, AutodiffOp) and is_source and not derivative.is_nested:
            unroll_swaps(copy)
