"""Puts the `scf.parallel` loops of working copies on threads. Those that stay become serial."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.dialects.ops import ParallelOp
from xad.engine.derivative import Derivative
from xad.passes.base import WorkingCopyPass
from xad.transforms.outline_parallel import launch_teams


@dataclass(frozen=True)
class OutlineParallelLoopsPass(WorkingCopyPass):
    """Turn each long `scf.parallel` of a working copy into a fork call."""

    name = "outline-parallel-loops"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        if not any(isinstance(op, ParallelOp) for op in copy.walk()):
            return
        # Threads would keep a derivative from being reversed again, replayed or checkpointed.
        if not (
            derivative.is_nested or derivative.may_be_replayed or derivative.reaches_checkpoints
        ):
            launch_teams(copy, derivative.symbols)
