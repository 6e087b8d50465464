"""Lowers the `ad.batch` ops that are not inside a derivative. See `engine/batches.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.ad.requests import BatchOp
from xad.dialects.build import Builder, replace
from xad.dialects.types import is_tensor
from xad.passes.base import XadPass, new_differentiator
from xad.passes.lower_arrays import LowerArraysPass
from xad.transforms.arrays.rewriting import values_in


@dataclass(frozen=True)
class LowerBatchesPass(XadPass):
    """Run the lanes of each `ad.batch` as vector code if they are independent, or else in order."""

    name = "lower-batches"

    strict_fp: bool = False
    """Keeps to the scalar functions of libm."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        if not any(isinstance(inner, BatchOp) for inner in op.walk()):
            return
        if any(is_tensor(x.type) for x in values_in(op)):
            LowerArraysPass().apply(ctx, op)
        batches = [inner for inner in op.walk() if isinstance(inner, BatchOp)]
        differentiator = new_differentiator(op)
        for batch in batches:
            replace(batch, differentiator.lower_batch(batch, Builder.at(batch), not self.strict_fp))
