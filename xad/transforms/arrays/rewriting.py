"""Helpers that replace ops according to a table, and change types in place."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

from xdsl.dialects.builtin import FunctionType, MemRefType, UnrankedMemRefType
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values, replace
from xad.dialects.ops import FuncOp

Lowering = Callable[[Operation, Builder], Values | None]
"""A function that builds what an op does and returns its results, or None to keep the op."""


def rewrite(root: Operation, lowerings: Mapping[str, Lowering]) -> None:
    """Applies `lowerings` by op name, to inner ops before those around them."""
    for op in [op for op in root.walk(region_first=True) if op.name in lowerings]:
        if (results := lowerings[op.name](op, Builder.at(op))) is not None:
            replace(op, results)


def values_in(root: Operation) -> Iterator[SSAValue]:
    """Yields every result and block argument in `root`."""
    for op in root.walk():
        yield from op.results
        yield from (x for region in op.regions for block in region.blocks for x in block.args)


def set_type(value: SSAValue, type: Attribute) -> None:
    cast(Any, value)._type = type


def converted(type: Attribute, convert: Callable[[Attribute], Attribute]) -> Attribute:
    """Applies `convert` to `type`, or to what it holds, takes or gives."""
    if isinstance(type, FunctionType):
        sides = ([converted(x, convert) for x in side] for side in (type.inputs, type.outputs))
        return FunctionType.from_lists(*sides)
    if isinstance(type, MemRefType | UnrankedMemRefType):
        old = cast(Any, type).element_type
        new = converted(old, convert)
        return type if new is old else type.new([new if x is old else x for x in type.parameters])
    return convert(type)


def retype(module: Operation, convert: Callable[[Attribute], Attribute]) -> None:
    """Converts the types of all values and functions."""
    for value in values_in(module):
        set_type(value, converted(value.type, convert))
    for op in module.walk():
        if isinstance(op, FuncOp):
            op.properties["function_type"] = converted(op.properties["function_type"], convert)
