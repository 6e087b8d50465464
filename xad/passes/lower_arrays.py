"""Lowers array-level MLIR to what the engine differentiates. See `transforms/arrays`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.ad.requests import RequestOp
from xad.ir.array_ops import has_arrays
from xad.passes.base import XadPass
from xad.transforms.arrays.decompositions import expand_definitions


@dataclass(frozen=True)
class LowerArraysPass(XadPass):
    """Put tensors in memrefs, spell linalg as generic ops, and lower affine, vector and complex."""

    name = "lower-arrays"

    fuse: bool = True
    """Without it, each elementwise op on tensors keeps an array of its own."""
    if_requested: bool = False
    """Leaves a module that has no request as it is."""
    in_copies: bool = False
    """Lowers private copies of the functions that requests reach, and leaves the user's alone."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        if self.if_requested and not any(isinstance(inner, RequestOp) for inner in op.walk()):
            return
        expand_definitions(ctx, op)
        if has_arrays(op):
            # Imported here, so that a build with no arrays does not load their dialects.
            from xad.transforms.arrays.isolation import isolate_requests
            from xad.transforms.arrays.lowering import lower_arrays

            lower_arrays(op, self.fuse, isolate_requests(op) if self.in_copies else ())
