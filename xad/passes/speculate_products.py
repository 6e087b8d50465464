"""Takes guards off the fast path of scalar code. See `transforms/speculate_products.py`."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.functions import entry
from xad.ir.tape import tuned_derivatives
from xad.passes.base import XadPass
from xad.transforms.speculate_products import speculate_products


@dataclass(frozen=True)
class SpeculateProductsPass(XadPass):
    """Multiply without guards, and again with them only if that gave NaN."""

    name = "speculate-products"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for function in tuned_derivatives(op):
            speculate_products(entry(function))
