"""The tensor dialect's ops on single elements."""

from math import prod

from xdsl.dialects.builtin import DYNAMIC_INDEX, TensorType
from xdsl.ir import Attribute, Operation

from xad.dialects.table.ops import MAY_TRAP, PURE, Table, require


def _shape(type: Attribute) -> tuple[int, ...]:
    require(isinstance(type, TensorType), f"expected a ranked tensor, not {type}")
    return type.get_shape()  # pyright: ignore[reportAttributeAccessIssue]


def _check_indices(op: Operation) -> None:
    place = int(op.name == "tensor.insert")
    rank = len(_shape(op.operands[place].type))
    require(len(op.operands) - place - 1 == rank, f"expected {rank} indices")


def _check_sizes(op: Operation) -> None:
    needed = _shape(op.results[0].type).count(DYNAMIC_INDEX)
    require(len(op.operands) == needed, f"expected {needed} dynamic sizes")


def _check_elements(op: Operation) -> None:
    shape = _shape(op.results[0].type)
    require(DYNAMIC_INDEX not in shape, "the shape must be static")
    require(len(op.operands) == prod(shape), f"expected {prod(shape)} elements")


_TABLE = Table("tensor")
_add = _TABLE.add
_add("empty", "index* -> T", "(%0) {} : !T", PURE, _check_sizes)
_add("from_elements", "element(T)* -> T", " %0 {} : !T", PURE, _check_elements)
_add("extract", "T, index* -> element(T)", " %0[%1] {} : !T", MAY_TRAP, _check_indices)
_add("insert", "element(T), T, index* -> T", " %0 into %1[%2] {} : !T", MAY_TRAP, _check_indices)

TENSOR = _TABLE.dialect()
