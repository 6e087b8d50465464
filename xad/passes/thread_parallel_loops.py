"""Puts the program's own `scf.parallel` loops on threads. Derivatives have done so with theirs."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.ir.symbols import Symbols
from xad.passes.base import XadPass
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.link_runtime import link_runtime
from xad.passes.lower_launches import lower_launches
from xad.transforms.outline_parallel import launch_teams


@dataclass(frozen=True)
class ThreadParallelLoopsPass(XadPass):
    """Share each long `scf.parallel` among POSIX threads."""

    name = "thread-parallel-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        if launch_teams(op, Symbols(op)):
            lower_launches(op)
            link_runtime(op)
            ExpandAdOpsPass().apply(ctx, op)
