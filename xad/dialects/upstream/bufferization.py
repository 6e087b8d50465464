"""The ops of the bufferization dialect that let tensors and memrefs mix."""

from xdsl.dialects.bufferization import Bufferization
from xdsl.ir import Operation

from xad.dialects.table.ops import Table, require
from xad.dialects.table.properties import ANY, flag
from xad.dialects.types import contents, is_tensor, shape


def _check_alike(op: Operation) -> None:
    """Checks that the op's first two arrays have the same elements and compatible shapes."""
    first, second = (*op.operand_types, *op.result_types)[:2]
    pairs = zip(shape(first), shape(second), strict=False)
    fits = len(shape(first)) == len(shape(second)) and all(
        m == n or min(m, n) < 0 for m, n in pairs
    )
    require(fits and contents(first) == contents(second), "the shapes and elements must agree")


def _check_destination(op: Operation) -> None:
    destination = op.operands[1].type
    expected = (destination,) if is_tensor(destination) else ()
    require(op.result_types == expected, "it gives its destination if that is a tensor")


_TABLE = Table("bufferization", Bufferization)
_add = _TABLE.add

_FLAGS = {name: flag(name) for name in ("restrict", "writable")}
_add("to_tensor", "M -> X", " %0 $restrict $writable {} : !M to !X", (), _check_alike, **_FLAGS)
_add(
    "to_buffer",
    "X -> M",
    " %0 $read_only {} : !X to !M",
    (),
    _check_alike,
    read_only=flag("read_only"),
)
_add(
    "materialize_in_destination",
    "X, T -> Y?",
    " %0 in $restrict $writable %1 {} : !fn",
    (),
    _check_alike,
    _check_destination,
    **_FLAGS,
)
_add(
    "alloc_tensor",
    "index*, X?, index? -> X",
    "(%0) `copy(%1)` `size_hint = %2` {} : !X",
    memory_space=ANY,
)
_add("dealloc_tensor", "X ->", " %0 {} : !X")
_add("clone", "M -> N", " %0 {} : !M to !N", (), _check_alike)

BUFFERIZATION = _TABLE.dialect()
