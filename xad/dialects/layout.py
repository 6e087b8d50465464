"""The sizes, alignments and member offsets of types, on 64-bit little-endian targets."""

import math
from functools import cache

from xdsl.dialects.builtin import (
    AnyFloat,
    ComplexType,
    IndexType,
    IntegerType,
    MemRefType,
    TensorType,
    VectorType,
)
from xdsl.ir import Attribute

from xad.dialects.llvm.types import LLVMArrayType, LLVMPointerType, LLVMStructType
from xad.errors import XadError

_WORD = 8


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def _bytes_for(bits: int) -> int:
    """Returns the least power of two that is enough bytes to hold `bits`."""
    return 1 << max((bits + 7) // 8 - 1, 0).bit_length()


def _lane_bits(lane: Attribute) -> int:
    return lane.bitwidth if isinstance(lane, IntegerType | AnyFloat) else 8 * size_of(lane)


def _struct(type: LLVMStructType) -> tuple[list[int], int, int]:
    """Returns the offsets of a struct's members, its size and its alignment."""
    offsets: list[int] = []
    end = 0
    widest = 1
    for member in type.types:
        size, alignment = _measure(member)
        alignment = 1 if type.packed else alignment
        offsets.append(_round_up(end, alignment))
        end = offsets[-1] + size
        widest = max(widest, alignment)
    return offsets, _round_up(end, widest), widest


@cache
def _measure(type: Attribute) -> tuple[int, int]:
    """Returns the size and the alignment of `type`, in bytes."""
    match type:
        case LLVMPointerType() | IndexType():
            return _WORD, _WORD
        case _ if isinstance(type, IntegerType | AnyFloat):
            alignment = min(_bytes_for(type.bitwidth), 16)
            return _round_up((type.bitwidth + 7) // 8, alignment), alignment
        case LLVMStructType() if not type.opaque:
            return _struct(type)[1:]
        case LLVMArrayType():
            return type.size.data * size_of(type.type), align_of(type.type)
        case ComplexType():
            return 2 * size_of(type.element_type), align_of(type.element_type)
        case VectorType() if not type.get_num_scalable_dims():
            *rows, lanes = type.get_shape() or (1,)
            row = _bytes_for(lanes * _lane_bits(type.element_type))
            return math.prod(rows) * row, row
        case TensorType() if type.has_static_shape():
            return _measure(VectorType(type.element_type, [type.element_count()]))
        case MemRefType():  # Two pointers and an offset, and a size and a stride for each axis.
            return _WORD * (3 + 2 * type.get_num_dims()), _WORD
        case _:
            raise XadError(f"error: the type {type} has no size\n  help: use a sized type")


def size_of(type: Attribute) -> int:
    """Returns the bytes that a value of `type` takes up in an array, padding included."""
    return _measure(type)[0]


def align_of(type: Attribute) -> int:
    return _measure(type)[1]


def fields(type: Attribute) -> list[tuple[int, Attribute]]:
    """Returns the offset and type of each member of a struct, an array or a vector."""
    match type:
        case LLVMStructType():
            return list(zip(_struct(type)[0], type.types, strict=True))
        case LLVMArrayType():
            stride = size_of(type.type)
            return [(i * stride, type.type) for i in range(type.size.data)]
        case VectorType():
            lane = type.element_type
            return [(i * _lane_bits(lane) // 8, lane) for i in range(type.element_count())]
        case _:
            return []
