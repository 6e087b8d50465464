"""Converts memrefs and indices to plain LLVM values, which can be kept in raw memory."""

from functools import partial, reduce
from typing import Any, cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, SSAValue

from xad.dialects.build import Builder, Values, array
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType, LLVMStructType
from xad.dialects.types import INDEX, POINTER, contents, is_memref, shape

# The members of a descriptor. The first is the pointer that was allocated.
_DATA, _OFFSET, _SIZES, _STRIDES = range(1, 5)


def storable(type: Attribute) -> Attribute:
    """Returns the LLVM type that holds a value of `type`.

    For a memref that is MLIR's descriptor: two pointers, an offset, the sizes and the strides.
    """
    if not is_memref(type):
        return i64 if type == INDEX else type
    rank = len(shape(type))
    return LLVMStructType.of(
        [POINTER, POINTER, i64, *[LLVMArrayType(rank, i64)] * (2 if rank else 0)]
    )


def from_storable(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    """Converts `value` to `type`, where one of the two types is `storable` of the other."""
    if value.type == type or not (is_memref(type) or is_memref(value.type)):
        return b.resize(value, type)
    return b.value("builtin.unrealized_conversion_cast", (value,), type)


def to_storable(b: Builder, value: SSAValue) -> SSAValue:
    return from_storable(b, value, storable(value.type))


def sizes_of(b: Builder, type: Attribute, dynamic: Values) -> list[SSAValue]:
    """Returns the sizes of a memref type as i64 values, taking dynamic ones from `dynamic`."""
    given = iter(dynamic)
    return [b.constant(size) if size >= 0 else b.resize(next(given), i64) for size in shape(type)]


def bytes_of(b: Builder, type: Attribute, sizes: Values) -> SSAValue:
    """Returns the bytes that a dense memref of this type and these sizes takes up."""
    return reduce(partial(b.exact, "muli"), sizes, b.constant(size_of(contents(type))))


def memref_at(b: Builder, memory: SSAValue, type: Attribute, sizes: Values) -> SSAValue:
    """Builds a memref with the identity layout over raw memory."""
    members = [memory, memory, b.constant(0)]
    if sizes:
        strides = [b.constant(1)]
        for size in sizes[:0:-1]:
            strides.insert(0, b.exact("muli", size, strides[0]))
        members += (b.pack(LLVMArrayType(len(sizes), i64), row) for row in (sizes, strides))
    return from_storable(b, b.pack(storable(type), members), type)


def data_of(b: Builder, memref: SSAValue) -> SSAValue:
    """Builds the aligned pointer of a memref, which does not include its offset."""
    return b.extract(to_storable(b, memref), _DATA)


def position_in(b: Builder, memref: SSAValue, indices: Values) -> SSAValue:
    """Builds the distance, in elements, from `data_of(memref)` to the element at `indices`."""
    descriptor = to_storable(b, memref)
    position = b.extract(descriptor, _OFFSET)
    for axis, index in enumerate(indices):
        fixed = cast(Any, memref.type).get_strides()[axis]
        stride = b.extract(b.extract(descriptor, _STRIDES), axis) if fixed is None else fixed
        position = b.exact("addi", position, b.exact("muli", b.resize(index, i64), stride))
    return position


def pointer_to(b: Builder, address: Values) -> SSAValue:
    """Builds a raw pointer from an `address`, which is a pointer, or a memref and its indices."""
    base, *indices = address
    if not is_memref(base.type):
        return base
    return b.offset(data_of(b, base), position_in(b, base, indices), storable(contents(base.type)))


def shifted(b: Builder, address: SSAValue, distance: SSAValue) -> SSAValue:
    """Builds the pointer or the memref that lies `distance` bytes after `address`."""
    if not is_memref(address.type):
        return b.offset(address, distance)
    return with_data(b, address, b.offset(data_of(b, address), distance))


def with_data(b: Builder, memref: SSAValue, data: SSAValue) -> SSAValue:
    """Builds a memref with the same shape and layout, over the memory at `data`."""
    moved = b.value("llvm.insertvalue", (to_storable(b, memref), data), position=array(i64, _DATA))
    return from_storable(b, moved, memref.type)


def row_of(b: Builder, memref: SSAValue, index: SSAValue, type: Attribute) -> SSAValue:
    """Builds one index of the leading dimension of a memref that has the identity layout."""
    known = b.extract(to_storable(b, memref), _SIZES)
    sizes = [b.extract(known, axis) for axis in range(1, len(shape(memref.type)))]
    distance = b.exact("muli", b.resize(index, i64), bytes_of(b, type, sizes))
    return memref_at(b, b.offset(data_of(b, memref), distance), type, sizes)
