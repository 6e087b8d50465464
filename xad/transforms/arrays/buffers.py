"""Builds views of memrefs, and answers the questions that bufferisation has about them."""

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
from xad.dialects.op_info import VIEWS
from xad.dialects.ops import DeallocOp, MemRefStoreOp
from xad.dialects.types import contents, is_memref, shape
from xad.ir.arrays import Size, as_index, dimensions, require_at_run_time, slicing

NEW_RESULTS = "xad_new_results"
"""An attribute of a call whose memrefs are all new, and so are not views of its arguments."""


def _product(x: int | None, y: int | None) -> int | None:
    """Multiplies two numbers, either of which is None if it is dynamic."""
    if 0 in (x, y):
        return 0
    return None if x is None or y is None else x * y


def subview(
    b: Builder, whole: SSAValue, window: Sequence[Sequence[Size]], like: Attribute
) -> SSAValue:
    """Builds a `memref.subview` with the shape of `like`, and works out its layout.

    It drops the dimensions of size one that `like` lacks, the first ones first.
    """
    offsets, sizes, steps = ([n if isinstance(n, int) else None for n in each] for each in window)
    type = cast(Any, whole.type)
    terms = [type.get_offset(), *map(_product, offsets, type.get_strides())]
    offset = None if None in terms else sum(cast(list[int], terms))
    axes = list(zip(sizes, map(_product, steps, type.get_strides()), strict=True))
    wanted = [size if size >= 0 else None for size in shape(like)]
    strides: list[int | None] = []
    for size, stride in reversed(axes):
        if wanted and size == wanted[-1]:
            strides.insert(0, stride)
            wanted.pop()
    result = MemRefType(contents(like), shape(like), StridedLayoutAttr(strides, offset))
    return slicing(b, "memref.subview", [whole], window, result)


def require_same_count(b: Builder, op: Operation, *buffers: SSAValue) -> None:
    """Builds a test that the two `buffers` of a reshape have as many elements."""
    if op.name != "tensor.collapse_shape" and any(n < 0 for x in buffers for n in shape(x.type)):
        counts = (
            reduce(partial(b.exact, "muli"), dimensions(b, x), as_index(b, 1)) for x in buffers
        )
        problem = f"the sizes of the arrays in this '{op.name}' do not agree"
        require_at_run_time(b, op, next(counts), "eq", next(counts), problem)


def escapes(memref: SSAValue) -> bool:
    """Returns whether the user's code may free `memref`, or may need it beyond its block."""
    for op in (use.operation for use in memref.uses):
        is_new = isinstance(op, RequestOp) or NEW_RESULTS in op.attributes
        views = [] if is_new else [x for x in op.results if is_memref(x.type)]
        is_kept = isinstance(op, MemRefStoreOp) and op.value is memref
        if is_kept or op.next_op is None or isinstance(op, DeallocOp):
            return True
        if any(op.name not in VIEWS or escapes(view) for view in views):
            return True
    return False
