"""Lowers fork calls. See `transforms/lower_fork_calls.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.passes.base import XadPass
from xad.transforms.lower_fork_calls import lower_fork_calls


@dataclass(frozen=True)
class LowerLaunchesPass(XadPass):
    """Hand the functions that run on other threads to the code that starts them."""

    name = "lower-launches"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        lower_fork_calls(op)
