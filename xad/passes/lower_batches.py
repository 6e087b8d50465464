"""Lowers the `ad.batch` ops that are not inside a derivative. See `engine/batches.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.ad.requests import BatchOp
from xad.dialects.build import Builder, replace
from xad.dialects.types import is_tensor
from xad.ir.reachability import reachable_ops
from xad.ir.symbols import Symbols
from xad.passes.base import XadPass, new_differentiator
from xad.passes.lower_arrays import LowerArraysPass


@dataclass(frozen=True)
class LowerBatchesPass(XadPass):
    """Run the lanes of each `ad.batch` as vector code if they are independent, or else in order."""

    name = "lower-batches"

    strict_fp: bool = False
    """Keeps to the scalar functions of libm."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        requests = [inner for inner in op.walk() if isinstance(inner, BatchOp)]
        if not requests:
            return
        reached = reachable_ops((batch.function_name for batch in requests), Symbols(op))
        if any(
            is_tensor(x.type)
            for each in (*requests, *reached)
            for x in (*each.operands, *each.results)
        ):
            LowerArraysPass().apply(ctx, op)
        batches = [inner for inner in op.walk() if isinstance(inner, BatchOp)]
        differentiator = new_differentiator(op)
        for batch in batches:
            replace(batch, differentiator.lower_batch(batch, Builder.at(batch), not self.strict_fp))
