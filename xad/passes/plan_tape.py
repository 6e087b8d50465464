"""Shrinks tapes."""

from collections.abc import Sequence
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass

from xad.dialects.op_info import integer_property
from xad.engine.tape import snapshots
from xad.engine.tape.planning import plan
from xad.ir.tape import derivatives
from xad.transforms.dce import prune


def plan_tapes(functions: Sequence[Operation]) -> None:
    for family in dict.fromkeys(integer_property(f, "xad_derivative_id") for f in functions):
        plan(functions, family)
    snapshots.dissolve(functions)
    prune(functions)
    snapshots.lower(functions)


@dataclass(frozen=True)
class PlanTapePass(ModulePass):
    """Recompute, reload or pass again what is cheaper than to save on the tape."""

    name = "plan-tape"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        plan_tapes(derivatives(op))
