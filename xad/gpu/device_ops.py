"""The two steps that `--lower-autodiff` adds for code that runs on a GPU."""

from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr, UnitAttr, f32, f64

from xad.dialects.ad.internal import AccumulateOp
from xad.dialects.ad.requests import AutodiffOp, BatchOp, FwddiffOp, RequestOp
from xad.dialects.build import Builder, erase, integer
from xad.dialects.locations import error_at
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER, bits, element, is_memref, is_vector
from xad.engine.tape.device import LISTS
from xad.ir import gpu_calls
from xad.ir.descriptors import pointer_to
from xad.ir.symbols import Symbols
from xad.transforms.expand_ad_ops import FAIL, lanes_of

_ADDF = 0
"""The `kind` of a `memref.atomic_rmw` that adds floats."""


def mark_requests(module: ModuleOp) -> None:
    """Marks the module as device code, and its requests as made by every thread at once."""
    symbols = Symbols(module)
    module.attributes[gpu_calls.ON_DEVICE] = ArrayAttr([])
    for request in (op for op in module.walk() if isinstance(op, RequestOp)):
        if not isinstance(request, AutodiffOp | FwddiffOp | BatchOp):
            problem = "device code has no split mode, since a thread's tape cannot outlast its call"
            raise error_at(request, problem, "use __enzyme_autodiff or __enzyme_fwddiff")
        symbols[request.function_name].attributes[Mark.CONCURRENT] = UnitAttr()


def leave_to_kernels(module: ModuleOp) -> None:
    """Turns additions to shared shadows into calls, which `finish_kernels` decides about.

    It also declares the device's own function for failing, and records which of the tape's lists
    the module uses.
    """
    symbols = Symbols(module)
    ops = list(module.walk())
    symbols.declare(FAIL, [POINTER], None, ["cold", "noreturn", "nounwind"])
    lists = sorted(LISTS.keys() & {op.name for op in ops})
    module.attributes[gpu_calls.ON_DEVICE] = ArrayAttr(map(StringAttr, lists))
    for op in ops:
        if isinstance(op, AccumulateOp):
            _lower_accumulate(op, symbols)


def _lower_accumulate(op: AccumulateOp, symbols: Symbols) -> None:
    """Replaces the op with a call for each lane. Floats of other widths are left to atomics."""
    b, value = Builder.at(op), op.value
    if is_memref(op.address[0].type) and not is_vector(value.type):
        b.value("memref.atomic_rmw", op.operands, kind=integer(_ADDF))
        erase(op)
        return
    pointer = pointer_to(b, op.address)
    scalar = element(value.type)
    if scalar not in (f32, f64):
        return
    # `nomerge` keeps each call's address its own, so that it can be analysed.
    name = f"{gpu_calls.ADD}f{bits(scalar)}"
    function = symbols.declare(name, [POINTER, scalar], None, ["nounwind", "nomerge"])
    for index, lane in enumerate(lanes_of(b, value)):
        b.call(function, (b.offset(pointer, index, scalar), lane))
    erase(op)
