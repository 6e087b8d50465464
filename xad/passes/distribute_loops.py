"""The pass that parts what can be vectorised from what keeps its loop scalar."""

from dataclasses import dataclass
from functools import cache

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation

from xad.analysis.loop_memory import counted_loops
from xad.dialects.functions import entry, symbol_name
from xad.dialects.ops import CallOp
from xad.graphs import components
from xad.ir.tape import tuned_derivatives
from xad.ir.walk import operations
from xad.passes.base import XadPass
from xad.transforms.vectorise.costs import Costs
from xad.transforms.vectorise.distribution import distribute
from xad.transforms.vectorise.shapes import VectorTarget


@dataclass(frozen=True)
class DistributeLoopsPass(XadPass):
    """Split loops into stages over strips of iterations, so that some stages can be vectorised."""

    name = "distribute-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for function in _not_recursive(tuned_derivatives(op)):
            model = Costs(VectorTarget.of(function), tests_dependences=False)
            for loop in reversed(list(counted_loops([function]))):
                if distribute(loop, model):  # What the model knows of the loops around it is stale.
                    model = Costs(model.target, tests_dependences=False)


def _not_recursive(functions: list[Operation]) -> list[Operation]:
    """Returns the functions that can spare the stack for the arrays between stages."""
    named = {symbol_name(function): function for function in functions}

    @cache
    def callees(function: Operation) -> list[Operation]:
        names = (op.callee_name for op in operations(entry(function)) if isinstance(op, CallOp))
        return [named[name] for name in names if name in named]

    groups = components(functions, callees)
    return [first for first, *others in groups if not others and first not in callees(first)]
