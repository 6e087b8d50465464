"""Leaves only upstream dialects. See `transforms/expand_ad_ops.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import XadPass
from xad.transforms.expand_ad_ops import expand_ad_ops


@dataclass(frozen=True)
class ExpandAdOpsPass(XadPass):
    """Expand guarded products, run-time errors and unwinding into upstream dialects."""

    name = "expand-ad-ops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        expand_ad_ops(op)
