"""Gives each working copy one block, in which all control flow is `scf.if` or a loop."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.engine.derivative import Derivative
from xad.engine.preparation import structure_copy
from xad.passes.base import WorkingCopyPass


@dataclass(frozen=True)
class StructureCalleesPass(WorkingCopyPass):
    """Rewrite the control flow of each working copy as `scf.if` and loops that count from 0."""

    name = "structure-callees"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        structure_copy(copy)
