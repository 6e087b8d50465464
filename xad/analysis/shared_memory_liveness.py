"""Finds GPU shared-memory arrays that are written before they are read, and so are dead between
calls.

    __shared__ double tile[256];
    tile[threadIdx.x] = x[i];
    __syncthreads();
    use(tile[255 - threadIdx.x]);
"""

from xdsl.ir import Operation

from xad.analysis.effects import address_uses
from xad.analysis.memory_model import MemoryObject
from xad.analysis.points_to import Memory
from xad.dialects.functions import referenced
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.ops import FuncCallOp, LLVMCallOp, LLVMGlobalOp, StoreOp
from xad.ir import gpu_calls
from xad.ir.slices import Slicer
from xad.ir.walk import ops_after


def _always_precedes(store: Operation, op: Operation) -> bool:
    """Returns whether `op` is later in the store's block, or is inside an op that is."""
    return any(later.is_ancestor(op) for later in ops_after(store))


def is_tile(object: MemoryObject, memory: Memory) -> bool:
    """Returns whether an array is local to a function that always refills it before reading it."""
    name = object.site.symbol_name if isinstance(object.site, LLVMGlobalOp) else ""
    if not name.startswith(gpu_calls.LOCAL_SHARED):
        return False
    addresses = (op for op in memory.program.owner if referenced(op, "global_name") == name)
    loads: list[Operation] = []
    stores: list[StoreOp] = []
    for use in (use for op in addresses for use in address_uses(op.results[0])):
        op = use.operation
        if is_plain_load(op):
            loads.append(op)
        elif isinstance(op, StoreOp) and op.is_plain and use.index != 0:
            stores.append(op)
        else:
            return False
    # A thread must fill the same places in every call.
    is_fixed = Slicer(lambda _: False, is_pure).can_compute
    return all(
        is_fixed(store.ptr) and all(_always_precedes(store, load) for load in loads)
        for store in stores
    )


def may_wait(op: Operation) -> bool:
    """Returns whether other threads' writes may come into sight at this op."""
    return isinstance(op, (LLVMCallOp, FuncCallOp)) and not is_pure(op)
