"""The rules for the `tensor` dialect. A tensor is a value, and so are its derivatives.

These ops only move elements, so the tangent is the same op on tangents. The adjoint of a read adds
to just the elements that were read, in the adjoint so far, which can then be updated in place:

    %part = tensor.extract_slice %x[%i] [4] [1]
    // has the adjoint
    %old = tensor.extract_slice %dx[%i] [4] [1]
    %dx2 = tensor.insert_slice (%old + %dpart) into %dx[%i] [4] [1]

`transforms/arrays/tensors.py` rewrites the dialect's other ops as these.
"""

from collections.abc import Sequence

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import array
from xad.dialects.ops import ForOp
from xad.dialects.types import INDEX
from xad.ir import loops
from xad.ir.arrays import (
    Size,
    as_index,
    cast_to,
    dynamic,
    empty,
    load,
    slicing,
    static,
    store,
    window_of,
)
from xad.rules.add_adjoints import add, add_tensors
from xad.rules.data_movement import DataMovementRule
from xad.rules.registry import RULES
from xad.rules.sweeps import Reverse, Rule


def _window(op: Operation, s: Reverse) -> list[list[Size]]:
    return [[n if isinstance(n, int) else s.value(n) for n in each] for each in window_of(op)]


def _is_first_write(insertion: Operation, indices: Sequence[Size], s: Reverse) -> bool:
    """Returns whether an insertion overwrites nothing active, so its adjoint need not be cleared.

    That is so if a nest of loops does nothing else with a tensor that starts inactive, and each
    iteration has elements of its own, because the `indices` include every induction variable.
    """
    op, before, after = insertion, insertion.operands[1], insertion.results[0]
    while before in s.facts.active:
        loop = op.parent_op()
        if not (isinstance(loop, ForOp) and before.has_one_use() and after.has_one_use()):
            return False
        carried = [x for x in loops.iter_args(loop) if x.current is before and x.next is after]
        if not carried or not any(x is loops.induction_variable(loop) for x in indices):
            return False
        op, before, after = loop, carried[0].initial, carried[0].final
    return True


def _extract(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source, *indices = op.operands
    total, at = s.take_or_zero(source), s.values(indices)
    s.add_adjoint(source, *store(s.b, add(s.b, load(s.b, total, at), adjoint), total, at))


def _insert(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    scalar, destination, *indices = op.operands
    at = s.values(indices)
    s.add_adjoint(scalar, load(s.b, adjoint, at))
    if not _is_first_write(op, indices, s):
        (adjoint,) = store(s.b, s.zero(scalar), adjoint, at)
    s.add_adjoint(destination, adjoint)


def _extract_slice(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source, window = op.operands[0], _window(op, s)
    total = s.take_adjoint(source)
    if total is None:
        total = s.zero(source)
    else:
        old = slicing(s.b, op.name, [total], window, adjoint.type)
        adjoint = add_tensors(s.b, old, adjoint)
    s.add_adjoint(source, slicing(s.b, "tensor.insert_slice", [adjoint, total], window, total.type))


def _insert_slice(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    part, destination = op.operands[:2]
    window = _window(op, s)
    s.add_adjoint(part, slicing(s.b, "tensor.extract_slice", [adjoint], window, part.type))
    offsets, sizes, _ = window_of(op)
    if not _is_first_write(op, [x for x, n in zip(offsets, sizes, strict=True) if n == 1], s):
        adjoint = slicing(s.b, op.name, [s.zero(part), adjoint], window, adjoint.type)
    s.add_adjoint(destination, adjoint)


def _cast(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    s.add_adjoint(op.operands[0], cast_to(s.b, adjoint, op.operands[0].type))


def _expand_shape(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source, groups = op.operands[0], op.properties["reassociation"]
    collapsed = s.b.value("tensor.collapse_shape", [adjoint], source.type, reassociation=groups)
    s.add_adjoint(source, collapsed)


def _collapse_shape(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source = op.operands[0]
    sizes = s.sizes(source)
    expanded = s.b.value(
        "tensor.expand_shape",
        [adjoint, *dynamic(sizes)],
        source.type,
        reassociation=op.properties["reassociation"],
        static_output_shape=array(i64, *static(sizes)),
    )
    s.add_adjoint(source, expanded)


def _reshape(op: Operation, s: Reverse, adjoint: SSAValue) -> None:
    source = op.operands[0]
    sizes = s.sizes(source)
    listed = empty(s.b, INDEX, [len(sizes)])
    for axis, size in enumerate(sizes):
        (listed,) = store(s.b, as_index(s.b, size), listed, [axis])
    s.add_adjoint(source, s.b.value(op.name, [adjoint, listed], source.type))


RULES.add(Rule(), "tensor.empty tensor.dim")
RULES.add(DataMovementRule([0], _extract), "tensor.extract")
RULES.add(DataMovementRule([0, 1], _insert), "tensor.insert")
RULES.add(DataMovementRule([0], _extract_slice), "tensor.extract_slice")
RULES.add(DataMovementRule([0, 1], _insert_slice), "tensor.insert_slice")
RULES.add(DataMovementRule([0], _cast), "tensor.cast")
RULES.add(DataMovementRule([0], _expand_shape), "tensor.expand_shape")
RULES.add(DataMovementRule([0], _collapse_shape), "tensor.collapse_shape")
RULES.add(DataMovementRule([0], _reshape), "tensor.reshape")
