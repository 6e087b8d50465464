"""Lowers what is left of array-level MLIR, for native code. See `transforms/arrays/loops.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.names import ANY_WIDTH
from xad.ir.array_ops import has_arrays
from xad.ir.symbols import Symbols
from xad.passes.base import XadPass
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.passes.link_runtime import link_runtime


@dataclass(frozen=True)
class LowerLinalgPass(XadPass):
    """Lower arrays, and turn linalg ops into loops and matrix products."""

    name = "lower-linalg"

    strict_fp: bool = False
    """Keeps the order of the sums in the primal's contractions, which then use no BLAS."""
    avx512: bool = False
    """Shapes the matrix product that stands in for BLAS for 32 registers of 512 bits."""
    with_products: bool = True
    """Adds the code of that product and of Fourier transforms, and does not only declare it."""
    loops_only: bool = False
    """Uses neither that product nor threads, so that the result can be differentiated."""

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        if has_arrays(op):
            # Imported here, so that a build with no arrays does not load their dialects.
            from xad.transforms.arrays import fourier, loops, lowering, temporaries, tensor_abi

            lowering.lower_arrays(op)
            # Such maths would call a stand-in, whose IR cannot be linked and optimised again.
            for inner in op.walk() if self.strict_fp else ():
                inner.attributes.pop(ANY_WIDTH, None)
            tensor_abi.rename_interfaces(Symbols(op))
            temporaries.move_to_stack(op)
            temporaries.align(op)
            loops.lower_generics(Symbols(op), self.strict_fp, self.avx512, self.loops_only)
            fourier.lower_transforms(Symbols(op))
            link_runtime(op, self.with_products)
            ExpandAdOpsPass().apply(ctx, op)
