"""Raises the requests of Enzyme's C interface and of its MLIR dialect to the `ad` dialect."""

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation

from xad.dialects.ad.implicit import FixedPointOp, RootOp
from xad.dialects.build import erase, replace
from xad.dialects.locations import error_at
from xad.dialects.ops import AddressOfOp, defining_op
from xad.ir.symbols import Symbols
from xad.transforms.arrays.enzyme import raise_enzyme_op
from xad.transforms.enzyme.calls import is_request, raise_request
from xad.transforms.enzyme.registrations import read_registrations
from xad.transforms.implicit_ops import lower_implicit_op

_KNOWN = (
    "enzyme.enable_checkpointing",
    "enzyme.binomial_checkpointing",
    "enzyme.checkpoint_period",
    "enzyme.disable_mincut",  # This only tunes Enzyme's tape.
)


def _reject_unknown_attributes(op: Operation) -> None:
    """Raises an error for an attribute of Enzyme's that no pass would read."""
    for name in op.attributes:
        if name.startswith(("enzyme.", "enzyme_")) and name not in _KNOWN:
            remedy = f"remove it; in MLIR xad knows {', '.join(_KNOWN)}"
            raise error_at(op, f"xad cannot honour the attribute '{name}'", remedy)


def raise_requests(module: ModuleOp) -> None:
    """Records the module's registrations on their functions, and raises its requests."""
    symbols = Symbols(module)
    read_registrations(symbols)
    for op in list(module.walk()):
        _reject_unknown_attributes(op)
        if op.name.startswith("enzyme."):
            raise_enzyme_op(op, symbols)
        elif isinstance(op, (FixedPointOp, RootOp)):
            lower_implicit_op(op, symbols)
    for call in list(filter(is_request, module.walk())):
        addresses = dict.fromkeys(defining_op(operand, AddressOfOp) for operand in call.operands)
        replace(call, raise_request(call, symbols))
        # Left in place, they would make each function named here a target of indirect calls.
        for address in addresses:
            if address and not address.result.first_use:
                erase(address)
