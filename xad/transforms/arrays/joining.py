"""Joins the last two loops of a generic op on memrefs, where they run through memory as one does.

A loop over the 3 coordinates of 1000 points fills no vector, but one over 3000 numbers does.
"""

from typing import Any, cast

from xdsl.dialects.builtin import ArrayAttr, MemRefType
from xdsl.ir.affine import AffineMap

from xad.dialects.affine_maps import plain_axes
from xad.dialects.build import Builder, erase, integer
from xad.dialects.types import contents, is_plain_memref, shape
from xad.ir.generics import Generic, Operand, new_generic


def join_loops(generic: Generic) -> Generic:
    """Replaces an op by one with as few loops as joining the last ones leaves, and returns that."""
    while _can_join(generic):
        b = Builder.at(generic.op)
        ins, outs = ([_joined(b, x) for x in each] for each in (generic.ins, generic.outs))
        new = new_generic(b, ins, outs, generic.op.detach_region(0))
        new.attributes = generic.op.attributes
        erase(generic.op)
        generic = Generic(new)
    return generic


def _can_join(generic: Generic) -> bool:
    """Returns whether each operand either ends in the two loops, or uses neither."""
    if generic.rank < 2 or generic.factors or generic.has_recurrence:
        return False
    if any(op.name == "linalg.index" for op in generic.op.walk()):
        return False
    pair = [generic.rank - 2, generic.rank - 1]
    for value, map in generic.operands:
        leading = map.results
        if list(plain_axes(map)[-2:]) == pair and is_plain_memref(value.type):
            if min(shape(value.type)) <= 0:
                return False
            leading = leading[:-2]
        if any(index.used_dims() & {*pair} for index in leading):
            return False
    return True


def _joined(b: Builder, operand: Operand) -> Operand:
    value, map = operand
    rank = map.num_dims - 1
    if rank not in map.used_dims():
        return Operand(value, AffineMap(rank, 0, map.results))
    *outer, rows, columns = shape(value.type)
    space = cast(Any, value.type).memory_space
    type = MemRefType(contents(value.type), [*outer, rows * columns], memory_space=space)
    groups = [*([axis] for axis in range(len(outer))), [len(outer), len(outer) + 1]]
    reassociation = ArrayAttr(ArrayAttr(integer(axis) for axis in group) for group in groups)
    view = b.value("memref.collapse_shape", [value], type, reassociation=reassociation)
    return Operand(view, AffineMap(rank, 0, map.results[:-1]))
