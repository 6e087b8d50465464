"""Splits loads through a chosen address. See `transforms/split_loads.py`."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.engine.derivative import Derivative
from xad.passes.base import WorkingCopyPass
from xad.transforms.split_loads import split_loads


@dataclass(frozen=True)
class SplitLoadsPass(WorkingCopyPass):
    """Turn a load from one of two places into a branch between two loads."""

    name = "split-loads"
    optimisation = "split"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        split_loads(copy)
