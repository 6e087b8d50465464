"""Arrays in a GPU block's shared memory of which no call can see what the last one left."""

from xdsl.ir import Operation

from xad.analysis.effects import address_uses
from xad.analysis.memory_model import MemoryObject
from xad.analysis.points_to import Memory
from xad.dialects.functions import referenced, symbol_name
from xad.dialects.op_info import is_plain_load, is_plain_store, is_pure
from xad.ir import gpu_calls
from xad.ir.slices import Slicer


def _always_precedes(store: Operation, op: Operation) -> bool:
    later = store.next_op
    while later and not later.is_ancestor(op):
        later = later.next_op
    return later is not None


def is_tile(object: MemoryObject, memory: Memory) -> bool:
    """Whether it is local to a function, in which each thread fills the same places before any
    reads. What it holds when the function returns is then of no account."""
    site = object.site
    name = symbol_name(site) if site and site.name == "llvm.mlir.global" else ""
    if not name.startswith(gpu_calls.LOCAL_SHARED):
        return False
    addresses = (op for op in memory.program.owner if referenced(op, "global_name") == name)
    uses = [(use.operation, use.index) for op in addresses for use in address_uses(op.results[0])]
    is_fixed = Slicer(lambda _: False, is_pure).can_compute
    loads = [op for op, _ in uses if is_plain_load(op)]
    stores = [op for op, index in uses if is_plain_store(op) and index]
    return len(loads) + len(stores) == len(uses) and all(
        is_fixed(store.operands[1]) and all(_always_precedes(store, x) for x in loads)
        for store in stores
    )


def may_wait(op: Operation) -> bool:
    """Whether other threads' writes may come into sight here."""
    return op.name in ("llvm.call", "func.call") and not is_pure(op)
