"""Raises Enzyme's C interface and its MLIR dialect to the `ad` dialect."""

from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.build import erase, replace
from xad.dialects.op_info import producer
from xad.ir.symbols import Symbols
from xad.passes.base import XadPass
from xad.transforms.arrays.enzyme import raise_enzyme_op
from xad.transforms.enzyme.calls import is_request, raise_request
from xad.transforms.enzyme.registrations import read_registrations


@dataclass(frozen=True)
class RaiseRequestsPass(XadPass):
    """Turn `enzyme` ops and `__enzyme_*` calls into `ad` ops, and read registrations."""

    name = "raise-requests"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        read_registrations(symbols)
        for request in [inner for inner in op.walk() if inner.name.startswith("enzyme.")]:
            raise_enzyme_op(request, symbols)
        for call in list(filter(is_request, op.walk())):
            addresses = dict.fromkeys(producer(x, "llvm.mlir.addressof") for x in call.operands)
            replace(call, raise_request(call, symbols))
            # Left in place, they would make each function named here a target of indirect calls.
            for address in filter(None, addresses):
                if not address.results[0].first_use:
                    erase(address)
