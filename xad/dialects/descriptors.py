"""Memrefs and indices as plain LLVM values, which can be kept in raw memory."""

from functools import partial, reduce

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType, LLVMStructType
from xad.dialects.types import INDEX, POINTER, contents, is_memref, shape


def storable(type: Attribute) -> Attribute:
    """For a memref, MLIR's descriptor: two pointers, an offset, the sizes and the strides."""
    if not is_memref(type):
        return i64 if type == INDEX else type
    rank = len(shape(type))
    return LLVMStructType.of(
        [POINTER, POINTER, i64, *[LLVMArrayType(rank, i64)] * (2 if rank else 0)]
    )


def from_storable(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    if value.type == type or not (is_memref(type) or is_memref(value.type)):
        return b.resize(value, type)
    return b.value("builtin.unrealized_conversion_cast", (value,), type)


def to_storable(b: Builder, value: SSAValue) -> SSAValue:
    return from_storable(b, value, storable(value.type))


def sizes_of(b: Builder, type: Attribute, dynamic: Values) -> list[SSAValue]:
    given = iter(dynamic)
    return [b.constant(size) if size >= 0 else b.resize(next(given), i64) for size in shape(type)]


def bytes_of(b: Builder, type: Attribute, sizes: Values) -> SSAValue:
    return reduce(partial(b.exact, "muli"), sizes, b.constant(size_of(contents(type))))


def memref_at(b: Builder, memory: SSAValue, type: Attribute, sizes: Values) -> SSAValue:
    """A memref with the identity layout over raw memory."""
    members = [memory, memory, b.constant(0)]
    if sizes:
        strides = [b.constant(1)]
        for size in sizes[:0:-1]:
            strides.insert(0, b.exact("muli", size, strides[0]))
        members += (b.pack(LLVMArrayType(len(sizes), i64), row) for row in (sizes, strides))
    return from_storable(b, b.pack(storable(type), members), type)
