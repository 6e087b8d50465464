"""Drops the buffers that nothing reads, and moves small ones to the stack."""

from math import prod

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, erase
from xad.dialects.functions import enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.types import contents, shape
from xad.ir.generics import Generic

_SMALL, _MOST = 512, 8192
"""The bytes of one buffer on the stack, and of all in a function."""
_DIRECT = ("linalg.generic", "memref.load", "memref.store", "memref.dim", "memref.dealloc")


def _users(memref: SSAValue) -> list[Operation]:
    return list(dict.fromkeys(use.operation for use in memref.uses))


def _is_unread_by(op: Operation, memref: SSAValue) -> bool:
    if op.name == "linalg.generic":
        g = Generic(op)
        return g.is_pure and [out.value for out in g.outs] == [memref]
    return op.name == "memref.dealloc" or (
        op.name == "memref.store" and op.operands[0] is not memref
    )


def drop_unread(root: Operation) -> None:
    pending = [op for op in root.walk() if op.name == "memref.alloc"]
    while pending:
        if (op := pending.pop()).parent is None:
            continue
        users = _users(op.results[0])
        if all(_is_unread_by(user, op.results[0]) for user in users):
            sources = (x.owner for user in users for x in user.operands)
            pending += [x for x in sources if isinstance(x, Operation) and x.name == op.name]
            for dead in (*users, op):
                erase(dead)


def move_to_stack(root: Operation) -> None:
    """Only those whose every use is in sight, in loops whose iterations run in order."""
    used: dict[Operation, int] = {}
    for op in [op for op in root.walk() if op.name == "memref.alloc" and not op.operands]:
        (memref,), function = op.results, enclosing_function(op)
        size, users = prod(shape(memref.type)) * size_of(contents(memref.type)), _users(memref)
        is_stored = any(
            user.name == "memref.store" and user.operands[0] is memref for user in users
        )
        is_private = all(user.name in _DIRECT for user in users) and not is_stored
        if is_private and size <= min(_SMALL, _MOST - used.get(function, 0)) and _is_serial(op):
            used[function] = used.get(function, 0) + size
            b = Builder.at_start(entry(function))
            memref.replace_all_uses_with(b.value("memref.alloca", (), memref.type, **op.properties))
            for freed in (op, *(user for user in users if user.name == "memref.dealloc")):
                erase(freed)


def _is_serial(op: Operation) -> bool:
    around = op.parent_op()
    while around and around.name in ("scf.for", "scf.if", "scf.while"):
        around = around.parent_op()
    return around is enclosing_function(op)
