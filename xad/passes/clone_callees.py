"""Starts the derivatives that the module's requests ask for.

Each distinct request gets an `ad.derivative` op, which holds a private copy of the request's
function and of those that it calls. The passes up to `--lower-requests` work on those ops.
"""

from dataclasses import dataclass

from xad.engine.requests import Differentiator
from xad.passes.base import SharingPass
from xad.pipeline_options import PipelineOptions, optimisations_named


@dataclass(frozen=True)
class CloneCalleesPass(SharingPass):
    """Give each request an `ad.derivative` op, with copies of the functions that it reaches."""

    name = "clone-callees"

    # These are as for `--lower-autodiff`. The later passes read them from each op.
    without: tuple[str, ...] = ()
    strict_fp: bool = False
    explain: bool = False

    def apply_shared(self, differentiator: Differentiator) -> None:
        without = optimisations_named(self.without)
        differentiator.start(PipelineOptions(self.strict_fp, self.explain, without))
