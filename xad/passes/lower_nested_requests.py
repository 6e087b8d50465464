"""Answers the requests inside working copies.

An inner derivative goes through all its remaining passes here, so the outer one differentiates
code whose tape has been pruned and planned already.
"""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.dialects.ad.requests import FwdsplitOp, RequestOp
from xad.dialects.build import Builder, Values
from xad.dialects.locations import error_at
from xad.engine.derivative import Derivative
from xad.engine.preparation import lower_nested_requests
from xad.passes.base import WorkingCopyPass


@dataclass(frozen=True)
class LowerNestedRequestsPass(WorkingCopyPass):
    """Finish each derivative that another one uses, and call it from the working copy."""

    name = "lower-nested-requests"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        def lower(inner: RequestOp, b: Builder) -> Values:
            if isinstance(inner, FwdsplitOp):
                problem = "__enzyme_fwdsplit cannot itself be differentiated"
                raise error_at(inner, problem, "use __enzyme_fwddiff here", [derivative.request])
            return derivative.differentiator.lower(inner, b, derivative.options)

        lower_nested_requests(copy, lower)
