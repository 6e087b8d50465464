"""The two steps that `--lower-autodiff` adds for code that runs on a GPU."""

from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr, UnitAttr, f32, f64
from xdsl.ir import Operation

from xad.dialects.ad.requests import AutodiffOp, BatchOp, FwddiffOp, RequestOp
from xad.dialects.build import Builder, erase, integer
from xad.dialects.locations import error_at
from xad.dialects.types import POINTER, bits, element, is_memref, is_vector, shape
from xad.engine.tape.device import LISTS
from xad.ir import gpu_calls
from xad.ir.descriptors import pointer_to
from xad.ir.fork_calls import CONCURRENT
from xad.ir.symbols import Symbols


def mark_requests(module: ModuleOp) -> None:
    """Every thread of a launch makes each request."""
    symbols = Symbols(module)
    module.attributes[gpu_calls.ON_DEVICE] = ArrayAttr([])
    for request in (op for op in module.walk() if isinstance(op, RequestOp)):
        if not isinstance(request, AutodiffOp | FwddiffOp | BatchOp):
            problem = "device code has no split mode, since a thread's tape cannot outlast its call"
            raise error_at(request, problem, "use __enzyme_autodiff or __enzyme_fwddiff")
        symbols[request.function_name].attributes[CONCURRENT] = UnitAttr()


def _add_by_call(op: Operation, symbols: Symbols) -> None:
    b, value = Builder.at(op), op.operands[0]
    if is_memref(op.operands[1].type) and not is_vector(value.type):
        b.value("memref.atomic_rmw", op.operands, kind=integer(0))
        return erase(op)
    pointer, scalar = pointer_to(b, op.operands[1:]), element(value.type)
    if scalar in (f32, f64):
        name = f"{gpu_calls.ADD}f{bits(scalar)}"
        function = symbols.declare(name, [POINTER, scalar], None, ["nounwind", "nomerge"])
        lanes = range(shape(value.type)[0]) if is_vector(value.type) else ()
        for index, part in enumerate([b.lane(value, n) for n in lanes] or [value]):
            b.call(function, (b.offset(pointer, index, scalar), part))
        erase(op)


def leave_to_kernels(module: ModuleOp) -> None:
    """Makes calls of what only a whole kernel shows how to do, and of failing."""
    symbols, ops = Symbols(module), list(module.walk())
    symbols.declare("xad_fail", [POINTER], None, ["cold", "noreturn", "nounwind"])
    lists = sorted(LISTS.keys() & {op.name for op in ops})
    module.attributes[gpu_calls.ON_DEVICE] = ArrayAttr(map(StringAttr, lists))
    for op in ops:
        if op.name == "ad.accumulate":
            _add_by_call(op, symbols)
