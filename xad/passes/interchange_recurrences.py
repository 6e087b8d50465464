"""Makes sums of recurrences vectorisable. See `transforms/interchange_recurrences.py`."""

from dataclasses import dataclass

from xad.dialects.ad.requests import AutodiffOp
from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass
from xad.transforms.interchange_recurrences import interchange_recurrences


@dataclass(frozen=True)
class InterchangeRecurrencesPass(DerivativePass):
    """Run the iterations of a loop side by side, if each has a recurrence."""

    name = "interchange-recurrences"
    optimisation = "abreast"

    def run(self, derivative: Derivative) -> None:
        request = derivative.request
        is_plain = isinstance(request, AutodiffOp) and not (request.is_wide or derivative.is_nested)
        if is_plain and interchange_recurrences(derivative.facts):
            derivative.analyse_again()
