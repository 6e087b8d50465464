"""Starts the lowering of a module that runs on a GPU. See `gpu/device_ops.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.gpu.device_ops import mark_requests
from xad.passes.base import XadPass


@dataclass(frozen=True)
class MarkDeviceCodePass(XadPass):
    """Say that the module runs on a GPU, where every thread makes each request."""

    name = "mark-device-code"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        mark_requests(op)
