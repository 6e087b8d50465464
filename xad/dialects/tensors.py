"""Tensors of static shape, element by element."""

from itertools import product

from xdsl.ir import Attribute, SSAValue

from xad.dialects.build import Builder
from xad.dialects.types import INDEX, element, shape


def indices(b: Builder, type: Attribute) -> list[tuple[SSAValue, ...]]:
    """Those of each element, in row-major order."""
    return list(product(*([b.constant(n, INDEX) for n in range(size)] for size in shape(type))))


def elements(b: Builder, tensor: SSAValue) -> list[SSAValue]:
    scalar = element(tensor.type)
    return [b.value("tensor.extract", (tensor, *at), scalar) for at in indices(b, tensor.type)]
