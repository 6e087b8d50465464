"""Replaces requests with calls, and removes the `ad.derivative` ops.

Where the arguments of a call may overlap, the call gets a test and a further version of the
derivative, which goes through all the passes here. See `engine/overlaps`.
"""

from dataclasses import dataclass

from xad.engine.requests import Differentiator
from xad.passes.base import SharingPass


@dataclass(frozen=True)
class LowerRequestsPass(SharingPass):
    """Replace each request with a call of its finished derivative."""

    name = "lower-requests"

    def apply_shared(self, differentiator: Differentiator) -> None:
        differentiator.lower_requests()
