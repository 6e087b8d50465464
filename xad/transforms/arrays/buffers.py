"""Views of memrefs, and questions about them, for bufferisation."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any, cast

from xdsl.dialects.builtin import (
    MemRefType,
    StridedLayoutAttr,
)
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder
from xad.dialects.op_info import VIEWS, integer_of, producer
from xad.dialects.types import contents, is_memref, shape
from xad.ir.arrays import Size, as_index, dimensions, mixed, require_at_run_time, slicing


def subview(
    b: Builder, whole: SSAValue, window: Sequence[Sequence[Size]], like: Attribute
) -> SSAValue:
    """It drops the dimensions of size one that `like` lacks, the first ones first."""
    offsets, sizes, steps = ([n if isinstance(n, int) else None for n in each] for each in window)
    type = cast(Any, whole.type)

    def times(x: int | None, y: int | None) -> int | None:
        return 0 if 0 in (x, y) else None if x is None or y is None else x * y

    terms = [type.get_offset(), *map(times, offsets, type.get_strides())]
    strides, wanted = list[int | None](), [n if n >= 0 else None for n in shape(like)]
    for size, stride in zip(
        sizes[::-1], [*map(times, steps, type.get_strides())][::-1], strict=True
    ):
        if wanted and size == wanted[-1]:
            strides.insert(0, stride)
            wanted.pop()
    layout = StridedLayoutAttr(strides, None if None in terms else sum(cast(list[int], terms)))
    return slicing(
        b, "memref.subview", [whole], window, MemRefType(contents(like), shape(like), layout)
    )


def require_same_count(b: Builder, op: Operation, *buffers: SSAValue) -> None:
    if op.name != "tensor.collapse_shape" and any(n < 0 for x in buffers for n in shape(x.type)):
        counts = (
            reduce(partial(b.exact, "muli"), dimensions(b, x), as_index(b, 1)) for x in buffers
        )
        problem = f"the sizes of the arrays in this '{op.name}' do not agree"
        require_at_run_time(b, op, next(counts), "eq", next(counts), problem)


def escapes(memref: SSAValue) -> bool:
    """Whether it may be freed by its user, or be needed beyond its block."""
    for op in (use.operation for use in memref.uses):
        views = [] if isinstance(op, RequestOp) else [x for x in op.results if is_memref(x.type)]
        is_kept = op.name == "memref.store" and op.operands[0] is memref
        if is_kept or op.next_op is None or op.name == "memref.dealloc":
            return True
        if any(op.name not in VIEWS or escapes(view) for view in views):
            return True
    return False


def has_shape_of(buffer: SSAValue, others: Sequence[SSAValue]) -> bool:
    made = producer(buffer, "memref.alloc")
    sizes = mixed(shape(buffer.type), made.operands if made else [buffer] * len(shape(buffer.type)))
    asked = (
        (axis, producer(x, "memref.dim")) for axis, x in enumerate(sizes) if not isinstance(x, int)
    )
    return all(
        op and op.operands[0] in others and integer_of(op.operands[1]) == n for n, op in asked
    )
