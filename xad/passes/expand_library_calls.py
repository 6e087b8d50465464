"""Leaves in each working copy only ops that have a rule, requests, and opaque calls."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.engine.derivative import Derivative
from xad.engine.preparation import expand_library_calls
from xad.passes.base import WorkingCopyPass


@dataclass(frozen=True)
class ExpandLibraryCallsPass(WorkingCopyPass):
    """Replace the library calls and the ops that have no rule of their own with simpler ops."""

    name = "expand-library-calls"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        expand_library_calls(copy, derivative.symbols, derivative.request.REVERSE)
