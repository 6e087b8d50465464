"""Makes every request an `ad` op. See `transforms/raise_requests.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import XadPass
from xad.transforms.raise_requests import raise_requests


@dataclass(frozen=True)
class RaiseRequestsPass(XadPass):
    """Turn `enzyme` ops and `__enzyme_*` calls into `ad` ops, and read registrations."""

    name = "raise-requests"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        raise_requests(op)
