"""Makes running minima and maxima cheap to reverse. See `transforms/argminmax.py`."""

from dataclasses import dataclass

from xdsl.ir import Operation

from xad.engine.derivative import Derivative
from xad.passes.base import WorkingCopyPass
from xad.transforms.argminmax import track_argminmax


@dataclass(frozen=True)
class TrackArgminmaxPass(WorkingCopyPass):
    """Have a loop that finds a minimum or a maximum carry the winner's index."""

    name = "track-argminmax"
    optimisation = "winners"

    def prepare(self, copy: Operation, derivative: Derivative) -> None:
        # A replayed tape must log the same ops as the forward-mode copy reads.
        if derivative.request.REVERSE and not derivative.may_be_replayed:
            track_argminmax(copy)
