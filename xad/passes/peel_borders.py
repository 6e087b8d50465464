"""Takes the tests of a grid's border out of its interior. See `transforms/peel_borders.py`."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.engine.derivative import Derivative
from xad.passes.base import WorkingCopyPass
from xad.transforms.peel_borders import peel_borders


@dataclass(frozen=True)
class PeelBordersPass(WorkingCopyPass):
    """Peel the iterations at the ends of a loop, if the rest then need no clamp, wrap or test."""

    name = "peel-borders"
    optimisation = "peel"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        peel_borders(copy)
