"""One view of loads and stores, whether they go through a pointer or a memref."""

from typing import Any, cast

from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ops import AccessOp, StoreOp
from xad.dialects.types import stored_size

STORES = frozenset({"llvm.store", "memref.store"})
COPIES = frozenset({"llvm.memcpy", "llvm.memmove"})
BLOCK_WRITES = COPIES | {"llvm.memset"}
"""The canonical names of the ops whose operands are a target, a source or byte, and a length."""


def address(access: Operation) -> tuple[SSAValue, ...]:
    """Returns where a load or a store goes: a pointer, or a memref and its indices."""
    assert isinstance(access, AccessOp)
    return access.ptr, *access.indices


def accessed_value(access: Operation) -> SSAValue:
    """Returns the value that a load gives or a store writes."""
    return access.value if isinstance(access, StoreOp) else access.results[0]


def access_size(access: Operation) -> int:
    """Returns the number of bytes that a load or a store touches."""
    return stored_size(accessed_value(access).type)


def tbaa_path(access: Operation) -> tuple[str, ...]:
    """Returns the names on the path to the source's type for an access, if any, root first."""
    return tuple(name.data for name in cast(Any, access.attributes.get("xad_tbaa", ())))


def alias_scope(access: Operation) -> Attribute | None:
    """Returns the scope of an access in generated code. Different scopes never share memory."""
    return access.attributes.get("xad_alias_scope")
