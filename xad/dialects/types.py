"""Predicates and queries on types, across dialects."""

from collections.abc import Iterator
from math import prod
from typing import Any, cast, get_args

from xdsl.dialects.builtin import (
    AnyFloat,
    ComplexType,
    IndexType,
    IntegerType,
    MemRefType,
    NoneAttr,
    ShapedType,
    TensorType,
    UnrankedMemRefType,
    VectorType,
)
from xdsl.ir import Attribute

from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMArrayType, LLVMPointerType, LLVMStructType

POINTER = LLVMPointerType()
INDEX = IndexType()

# Sets of classes, because `isinstance` is slow on xDSL's attributes.
_FLOATS = frozenset(get_args(AnyFloat))
_INTEGERS = frozenset({IntegerType, IndexType})
_MEMREFS = frozenset({MemRefType, UnrankedMemRefType})
_OF_SCALARS = frozenset({VectorType, TensorType})
_AGGREGATES = frozenset({LLVMStructType, LLVMArrayType})


def is_vector(t: Attribute) -> bool:
    return type(t) is VectorType


def is_tensor(t: Attribute) -> bool:
    return type(t) is TensorType


def is_memref(t: Attribute) -> bool:
    return type(t) in _MEMREFS


def is_array(t: Attribute) -> bool:
    """Returns whether `t` is a tensor or a memref."""
    return is_tensor(t) or is_memref(t)


def is_plain_memref(t: Attribute) -> bool:
    """Returns whether `t` is a ranked memref with the identity layout."""
    return isinstance(t, MemRefType) and isinstance(t.layout, NoneAttr)


def is_complex(t: Attribute) -> bool:
    return type(t) is ComplexType


def is_aggregate(t: Attribute) -> bool:
    """Returns whether `t` is an llvm struct or array."""
    return type(t) in _AGGREGATES


def element(t: Attribute) -> Attribute:
    """Returns the element type of a vector or a tensor, and any other type unchanged."""
    return cast(VectorType[Attribute], t).element_type if type(t) in _OF_SCALARS else t


def with_element(t: Attribute, new: Attribute) -> Attribute:
    """Returns the scalar, vector or tensor type with the shape of `t` and the element `new`."""
    if is_tensor(t):
        return TensorType(new, shape(t))
    return VectorType(new, cast(VectorType[Attribute], t).shape) if is_vector(t) else new


def shape(t: Attribute) -> tuple[int, ...]:
    return cast(ShapedType, t).get_shape()


def rank_of(t: Attribute) -> int:
    """Returns the rank of a tensor or a memref. Any other type counts as a scalar."""
    return len(shape(t)) if is_array(t) else 0


def contents(memref: Attribute) -> Attribute:
    """Returns the element type of a memref, a tensor, a vector or a complex type."""
    return cast(MemRefType[Attribute], memref).element_type


def bits(t: Attribute) -> int:
    """Returns the width of a scalar type, or of each element of a vector."""
    scalar = cast(Any, element(t))
    return 64 if type(scalar) in (IndexType, LLVMPointerType) else scalar.bitwidth


def is_float(t: Attribute) -> bool:
    """Returns whether `t` is a float, or a vector or tensor of them."""
    return type(element(t)) in _FLOATS


def is_integer(t: Attribute) -> bool:
    """Returns whether `t` is an integer or an index, or a vector or tensor of them."""
    return type(element(t)) in _INTEGERS


def is_scalar(t: Attribute) -> bool:
    """Returns whether `t` is a single float, integer, index or pointer."""
    return type(t) in _FLOATS or type(t) in _INTEGERS or t == POINTER


def is_raw_pointer(t: Attribute) -> bool:
    """Returns whether `t` is an llvm pointer, or a vector of them."""
    return type(element(t)) is LLVMPointerType


def is_pointer(t: Attribute) -> bool:
    """Returns whether `t` is a memref, an llvm pointer or a vector of pointers."""
    return is_raw_pointer(t) or is_memref(t)


def leaves(t: Attribute) -> Iterator[Attribute]:
    """Yields the types inside an aggregate, at any depth, or else the type itself."""
    if not is_aggregate(t):
        yield t
        return
    members = [t.type] if isinstance(t, LLVMArrayType) else (member for _, member in fields(t))
    for member in dict.fromkeys(members):
        yield from leaves(member)


def holds_float(t: Attribute) -> bool:
    """Returns whether a value of type `t` has a float in it. What it points to does not count."""
    return any(is_float(leaf) or is_complex(element(leaf)) for leaf in leaves(t))


def holds_pointer(t: Attribute) -> bool:
    return any(map(is_pointer, leaves(t)))


def total_bits(t: Attribute) -> int:
    """Returns the width of a scalar type, or of a whole vector."""
    return bits(t) * (prod(shape(t)) if type(t) in _OF_SCALARS else 1)


def stored_size(t: Attribute) -> int:
    """Returns the bytes that a load or a store touches. A long double's padding counts."""
    return -(-total_bits(t) // 8) if is_vector(t) or is_integer(t) else size_of(t)
