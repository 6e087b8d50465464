"""Leaves decisions to the code that finishes whole kernels. See `gpu/device_ops.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.gpu.device_ops import leave_to_kernels
from xad.passes.base import XadPass


@dataclass(frozen=True)
class LowerDeviceOpsPass(XadPass):
    """On a GPU, turn additions to shared shadows into calls of the device's run-time code."""

    name = "lower-device-ops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        leave_to_kernels(op)
