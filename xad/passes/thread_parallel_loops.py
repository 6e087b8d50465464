"""Puts the program's own `scf.parallel` loops on threads. See `transforms/outline_parallel.py`.

Those of derivatives have been through `--outline-parallel-loops` already.
"""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.ir.symbols import Symbols
from xad.passes.base import XadPass
from xad.passes.link_runtime import link_runtime
from xad.transforms.expand_ad_ops import expand_ad_ops
from xad.transforms.lower_fork_calls import lower_fork_calls
from xad.transforms.outline_parallel import launch_teams


@dataclass(frozen=True)
class ThreadParallelLoopsPass(XadPass):
    """Share each long `scf.parallel` among POSIX threads."""

    name = "thread-parallel-loops"

    with_products: bool = True
    """This is as for `--lower-linalg`."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        if launch_teams(op, Symbols(op)):
            lower_fork_calls(op)
            link_runtime(op, self.with_products)
            expand_ad_ops(op)
