"""Treats vectors of any rank as flat ones, whose lanes are in row-major order.

A rearrangement is worked out in NumPy, on an array of lane numbers, and becomes one shuffle. Until
`flatten` has run, the llvm ops that this module builds have operands of the wrong rank.
"""

from collections.abc import Iterable
from math import prod
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from xdsl.dialects.builtin import DenseIntOrFPElementsAttr, VectorType, i32, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values, array
from xad.dialects.types import INDEX, element, is_vector, shape
from xad.transforms.arrays.rewriting import converted, retype, rewrite

Numbers = NDArray[np.int_]
"""The numbers of some lanes, in the shape of the vector that they are to make."""


def _stored(scalar: Attribute) -> Attribute:
    return i64 if scalar == INDEX else scalar


def flat(type: Attribute) -> Attribute:
    """Returns the type that LLVM has for a vector: one dimension, and i64 in place of index."""
    if not is_vector(type) or (len(shape(type)) == 1 and element(type) != INDEX):
        return type
    return VectorType(_stored(element(type)), [prod(shape(type))])


def numbers(value: SSAValue) -> Numbers:
    """Returns the numbers of a vector's lanes, in its shape. A scalar has the one lane 0."""
    sizes = shape(value.type) if is_vector(value.type) else ()
    return np.arange(prod(sizes)).reshape(sizes)


def lane(b: Builder, vector: SSAValue, number: SSAValue | int) -> SSAValue:
    """Builds the lane of `vector` that has this number."""
    number = b.constant(number) if isinstance(number, int) else b.resize(number, i64)
    found = b.value("llvm.extractelement", (vector, number), _stored(element(vector.type)))
    return b.resize(found, element(vector.type))


def with_lane(b: Builder, vector: SSAValue, number: SSAValue | int, scalar: SSAValue) -> SSAValue:
    """Builds `vector` with one lane replaced by `scalar`."""
    if scalar.type != element(vector.type):
        raise ValueError(f"expected {element(vector.type)}, not {scalar.type}")
    number = b.constant(number) if isinstance(number, int) else b.resize(number, i64)
    return b.value("llvm.insertelement", (vector, b.resize(scalar, _stored(scalar.type)), number))


def assemble(b: Builder, type: Attribute, scalars: Iterable[SSAValue]) -> SSAValue:
    """Builds a vector of `type` from all its lanes."""
    vector = b.zero(type)
    for number, scalar in zip(range(prod(shape(type))), scalars, strict=True):
        vector = with_lane(b, vector, number, scalar)
    return vector


def pick(
    b: Builder, source: SSAValue, chosen: Numbers, type: Attribute, other: SSAValue | None = None
) -> SSAValue:
    """Builds a value of `type` from the lanes `chosen` of a vector or a scalar.

    The lanes of `other` are numbered after those of `source`.
    """
    if np.shape(chosen) != (shape(type) if is_vector(type) else ()):
        raise ValueError(f"the result cannot have the type {type}")
    if not is_vector(source.type):
        if not is_vector(type):
            return source
        source = assemble(b, VectorType(source.type, [1]), [source])
    if not is_vector(type):
        return lane(b, source, int(chosen))
    count = numbers(source).size
    mask = np.ravel(chosen)
    if other is not None and (extra := numbers(other).size) != count:
        # A shuffle takes two vectors of one length, so both are padded to the longer.
        size = max(count, extra)
        wide = VectorType(element(type), [size])
        mask = np.where(mask >= count, mask + size - count, mask)
        source, other = (
            pick(b, x, np.arange(size) % numbers(x).size, wide) for x in (source, other)
        )
    operands = source, source if other is None else other
    return b.value("llvm.shufflevector", operands, type, mask=array(i32, *map(int, mask)))


def _constant(op: Operation, _: Builder) -> None:
    value, type = op.properties["value"], op.results[0].type
    if isinstance(value, DenseIntOrFPElementsAttr) and is_vector(type) and value.type != type:
        op.properties["value"] = DenseIntOrFPElementsAttr(cast(Any, type), value.data)


def _cast(op: Operation, b: Builder) -> Values | None:
    type, is_signed = op.results[0].type, op.name == "arith.index_cast"
    return [b.resize(op.operands[0], type, is_signed)] if is_vector(type) else None


def _global(op: Operation, _: Builder) -> None:
    op.properties["type"] = converted(op.properties["type"], flat)


def flatten(module: Operation) -> None:
    """Gives every vector in `module` its flat type."""
    retype(module, flat)
    casts = dict.fromkeys(("arith.index_cast", "arith.index_castui"), _cast)
    rewrite(module, {"arith.constant": _constant, "memref.global": _global, **casts})
