"""Makes sums of recurrences vectorisable. See `transforms/interchange_recurrences.py`."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.dialects.ad.requests import AutodiffOp
from xad.engine.derivative import Derivative
from xad.passes.base import WorkingCopyPass
from xad.transforms.interchange_recurrences import interchange_recurrences


@dataclass(frozen=True)
class InterchangeRecurrencesPass(WorkingCopyPass):
    """Run the items of a sum side by side, if each has a recurrence."""

    name = "interchange-recurrences"
    optimisation = "abreast"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        request = derivative.request
        if isinstance(request, AutodiffOp) and not (request.is_wide or derivative.is_nested):
            interchange_recurrences(copy)
