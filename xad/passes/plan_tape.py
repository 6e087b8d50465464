"""Shrinks the tapes of derivatives. See `engine/tape/planning.py`."""

from collections.abc import Sequence
from dataclasses import dataclass

from xdsl.ir import Operation

from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property
from xad.engine.tape import snapshots
from xad.engine.tape.planning import plan
from xad.passes.base import SweepPass
from xad.transforms.dce import prune


def plan_tapes(functions: Sequence[Operation]) -> None:
    """Plans each tape of these functions, and lowers the snapshots that the plans use."""
    for tape_id in dict.fromkeys(integer_property(f, Mark.DERIVATIVE_ID) for f in functions):
        plan(functions, tape_id)
    snapshots.dissolve(functions)
    prune(functions)
    snapshots.lower(functions)


@dataclass(frozen=True)
class PlanTapePass(SweepPass):
    """Recompute, reload or pass again what is cheaper than to save on the tape."""

    name = "plan-tape"
    optimisation = "plan"

    def improve(self, functions: Sequence[Operation]) -> None:
        plan_tapes(functions)
