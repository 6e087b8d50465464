"""Structures the user's own functions, to show what `--structure-callees` does to copies."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.functions import is_defined
from xad.dialects.ops import FuncOp
from xad.passes.base import XadPass
from xad.transforms.canonicalise_scf import structure_function
from xad.transforms.dce import prune


@dataclass(frozen=True)
class StructureControlFlowPass(XadPass):
    """Rewrite the control flow of each `func.func` as `scf.if` and loops that count from 0."""

    name = "structure-control-flow"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for function in op.ops:
            if isinstance(function, FuncOp) and is_defined(function):
                structure_function(function)
                prune([function])
