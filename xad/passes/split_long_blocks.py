"""Keeps LLVM's time on long derivatives linear. See `transforms/split_blocks.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import XadPass
from xad.transforms.split_blocks import split_long_blocks


@dataclass(frozen=True)
class SplitLongBlocksPass(XadPass):
    """Cut very long blocks of a derivative into functions that LLVM compiles quickly."""

    name = "split-long-blocks"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        split_long_blocks(op)
