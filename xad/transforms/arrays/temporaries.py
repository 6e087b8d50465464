"""Drops the buffers that nothing reads, moves small ones to the stack, and aligns the rest."""

from collections.abc import Iterator
from math import prod

from xdsl.ir import Operation, SSAValue, Use

from xad.dialects.build import Builder, erase, integer
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.op_info import VIEWS
from xad.dialects.ops import DeallocOp, GenericOp, MemRefAllocOp, MemRefStoreOp, StructuredOp
from xad.dialects.types import contents, is_memref, shape
from xad.graphs import reachable
from xad.ir.generics import Generic

_MOST_BYTES_PER_BUFFER = 512
_MOST_BYTES_PER_FUNCTION = 8192
_CACHE_LINE = 64
# The ops that use a memref without keeping it or making a view of it.
_DIRECT = ("linalg.generic", "memref.load", "memref.store", "memref.dim", "memref.dealloc")
_DIRECT += ("ad.fourier",)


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


def align(root: Operation) -> None:
    """Starts each buffer on a cache line, so that no vector straddles two.

    A buffer that may leave its function stays as `malloc` gave it, as C may free either pointer.
    """
    for op in [op for op in root.walk() if isinstance(op, MemRefAllocOp)]:
        uses = (use for alias in reachable([op.result], _aliases) for use in alias.uses)
        if "alignment" not in op.properties and all(map(_stays_inside, uses)):
            op.properties["alignment"] = integer(_CACHE_LINE)


def _aliases(memref: SSAValue) -> Iterator[SSAValue]:
    """Yields the views of a memref, and the values to which loops and branches may pass it on."""
    for op in (use.operation for use in memref.uses):
        if op.name in VIEWS:
            yield from (x for x in op.results if is_memref(x.type))
        elif flow := _control_flow(op):
            blocks = (block for region in flow.regions for block in region.blocks)
            arguments = (x for block in blocks for x in block.args)
            yield from (x for x in (*flow.results, *arguments) if x.type == memref.type)


def _control_flow(op: Operation) -> Operation | None:
    """Returns the loop or the branch that an op is or ends."""
    whole = op.parent_op() if op.next_op is None else op
    return whole if isinstance(whole, StructuredOp) else None


def _stays_inside(use: Use) -> bool:
    op = use.operation
    if isinstance(op, MemRefStoreOp):
        return op.value is not op.operands[use.index]
    return op.name in (*_DIRECT, *VIEWS, "memref.copy") or _control_flow(op) is not None


def _is_serial(op: Operation) -> bool:
    """Returns whether `op` is in no parallel region, whose threads would share one alloca."""
    around = op.parent_op()
    while isinstance(around, StructuredOp):
        around = around.parent_op()
    return around is enclosing_function(op)
