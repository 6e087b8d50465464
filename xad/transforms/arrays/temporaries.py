"""Drops the buffers that nothing reads, and moves small ones to the stack."""

from math import prod

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, erase
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.ops import DeallocOp, GenericOp, MemRefAllocOp, MemRefStoreOp, StructuredOp
from xad.dialects.types import contents, shape
from xad.ir.generics import Generic

_MOST_BYTES_PER_BUFFER = 512
_MOST_BYTES_PER_FUNCTION = 8192
# The ops that use a memref without keeping it or making a view of it.
_DIRECT = ("linalg.generic", "memref.load", "memref.store", "memref.dim", "memref.dealloc")


def _users(memref: SSAValue) -> list[Operation]:
    return list(dict.fromkeys(use.operation for use in memref.uses))


def _is_unread_by(op: Operation, memref: SSAValue) -> bool:
    """Returns whether `op` only writes or frees `memref`, and so can be erased with it."""
    if isinstance(op, GenericOp):
        generic = Generic(op)
        return generic.is_pure and [out.value for out in generic.outs] == [memref]
    return isinstance(op, DeallocOp) or (isinstance(op, MemRefStoreOp) and op.value is not memref)


def drop_unread(root: Operation) -> None:
    """Erases each allocation that is never read, with its writers, until none is left."""
    pending = [op for op in root.walk() if isinstance(op, MemRefAllocOp)]
    while pending:
        if (op := pending.pop()).parent is None:
            continue
        users = _users(op.results[0])
        if all(_is_unread_by(user, op.results[0]) for user in users):
            sources = (x.owner for user in users for x in user.operands)
            pending += [x for x in sources if isinstance(x, MemRefAllocOp)]
            for dead in (*users, op):
                erase(dead)


def move_to_stack(root: Operation) -> None:
    """Turns small static allocations that do not escape into allocas in the entry block."""
    used: dict[Operation, int] = {}
    for op in [op for op in root.walk() if isinstance(op, MemRefAllocOp) and not op.operands]:
        memref = op.result
        function = enclosing_function(op)
        size = prod(shape(memref.type)) * size_of(contents(memref.type))
        room = min(_MOST_BYTES_PER_BUFFER, _MOST_BYTES_PER_FUNCTION - used.get(function, 0))
        users = _users(memref)
        is_stored = any(isinstance(user, MemRefStoreOp) and user.value is memref for user in users)
        is_private = all(user.name in _DIRECT for user in users) and not is_stored
        if is_private and size <= room and _is_serial(op):
            used[function] = used.get(function, 0) + size
            b = Builder.at_start(entry(function))
            memref.replace_all_uses_with(b.value("memref.alloca", (), memref.type, **op.properties))
            for freed in (op, *(user for user in users if isinstance(user, DeallocOp))):
                erase(freed)


def _is_serial(op: Operation) -> bool:
    """Returns whether `op` is in no parallel region, whose threads would share one alloca."""
    around = op.parent_op()
    while isinstance(around, StructuredOp):
        around = around.parent_op()
    return around is enclosing_function(op)
