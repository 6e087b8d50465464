"""Traces the dynamic size of a tensor back to the earliest value that is known to have it.

Most ops give a result with the sizes of one of their operands, and most loops carry tensors whose
sizes never change. Here `%z`, `%u` and `%last` all have the size of `%x`:

    %last = scf.for ... iter_args(%u = %x) {
      %z = tensor.insert %e into %u[%i] : tensor<?xf64>
      scf.yield %z : tensor<?xf64>
    }

So a size seldom keeps a tensor alive, and a tape can be allocated ahead of the loop that fills it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from xdsl.dialects.builtin import DYNAMIC_INDEX
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.affine_maps import plain_axes
from xad.dialects.linalg.named import indexing_maps
from xad.dialects.op_info import integer_of
from xad.dialects.ops import ForOp, GenericOp, IfOp, TensorDimOp, defining_op
from xad.dialects.table.signature import integers
from xad.dialects.types import is_tensor, shape
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import branch_results


class Axis(NamedTuple):
    """One dimension of an array."""

    array: SSAValue
    number: int


Origin = int | SSAValue | Axis
"""A size, as a number, as a value, or as the dimension that must be asked for it."""


def origin_of_size(array: SSAValue, axis: int) -> Origin:
    """Returns the earliest form of one size of an array. It is in scope wherever the array is."""
    tracer = _Tracer()
    origin: Origin = Axis(array, axis)
    while (earlier := next(tracer.equals(origin), None)) is not None:
        origin = earlier
    return origin


def keeps_sizes(arg: loops.IterArg) -> bool:
    """Returns whether a tensor that an `scf.for` carries has the same sizes in every iteration."""
    axes = range(len(shape(arg.current.type)))
    return all(origin_of_size(arg.current, axis) != Axis(arg.current, axis) for axis in axes)


class _Tracer:
    """A walk from a size to the earlier sizes that equal it."""

    def __init__(self) -> None:
        self._assumed: set[Axis] = set()
        """The sizes of carried tensors that are being shown not to change, by induction."""

    def equals(self, size: Origin) -> Iterator[Origin]:
        """Yields the sizes that are one step earlier, with the best one to follow first."""
        if isinstance(size, Axis):
            yield from self._of_axis(*size)
        elif isinstance(size, SSAValue):
            dim = defining_op(size, TensorDimOp)
            axis = integer_of(dim.index) if dim else None
            if dim and axis is not None and 0 <= axis < len(shape(dim.source.type)):
                yield Axis(dim.source, axis)
            elif (number := integer_of(size)) is not None:
                yield number

    def _of_axis(self, array: SSAValue, axis: int) -> Iterator[Origin]:
        if (size := shape(array.type)[axis]) != DYNAMIC_INDEX:
            yield size
            return
        op = array.op if isinstance(array, OpResult) else loops.block_of(array).parent_op()
        if isinstance(op, ForOp) and is_tensor(array.type):
            yield from self._of_carried(op, array, axis)
        elif op is None or not isinstance(array, OpResult):
            return
        elif isinstance(op, IfOp):
            yes, no = (self._all(Axis(x, axis)) for x in branch_results(array))
            yield from (size for size in yes if size in no)
        elif isinstance(op, GenericOp):
            yield from _of_generic(op, array.index, axis)
        elif op.name in ("tensor.insert", "tensor.insert_slice"):
            yield Axis(op.operands[1], axis)
        elif op.name == "tensor.cast":
            yield Axis(op.operands[0], axis)
        elif (first := _first_size_operand(op)) is not None:
            yield op.operands[first + shape(array.type)[:axis].count(DYNAMIC_INDEX)]

    def _of_carried(self, loop: ForOp, tensor: SSAValue, axis: int) -> Iterator[Origin]:
        """Yields the size of a loop's initial tensor, if every iteration keeps it."""
        arg = next(x for x in loops.iter_args(loop) if tensor in (x.current, x.final))
        current, initial = Axis(arg.current, axis), Axis(arg.initial, axis)
        if current not in self._assumed:
            self._assumed.add(current)
            is_kept = self._are_tied(loop, Axis(arg.next, axis), initial)
            self._assumed.remove(current)
            if not is_kept:
                return
        yield initial

    def _are_tied(self, loop: ForOp, one: Axis, other: Axis) -> bool:
        """Returns whether two sizes are equal by the end of any iteration of a loop."""
        first, second = self._all(one).keys(), self._all(other).keys()
        if not first.isdisjoint(second):
            return True
        # A recurrence over two steps passes one tensor on as the other, and an op that always runs
        # goes along both.
        generics = (op for op in loops.body(loop).ops if isinstance(op, GenericOp))
        for result in (x for op in generics for x in op.results):
            for axis in range(len(shape(result.type))):
                sizes = self._all(Axis(result, axis))
                if not (first.isdisjoint(sizes) or second.isdisjoint(sizes)):
                    return True
        return False

    def _all(self, size: Origin) -> dict[Origin, None]:
        return reachable([size], self.equals)


def _of_generic(op: Operation, result: int, axis: int) -> Iterator[Axis]:
    """Yields the axis of a result's output operand, and those that the same loop runs along."""
    position = len(op.operands) - len(op.results) + result
    yield Axis(op.operands[position], axis)
    subscripts = [plain_axes(map) for map in indexing_maps(op)]
    if (loop := subscripts[position][axis]) is not None:
        for operand, loops_along in zip(op.operands, subscripts, strict=True):
            yield from (Axis(operand, n) for n, other in enumerate(loops_along) if other == loop)


def _first_size_operand(op: Operation) -> int | None:
    """Returns the position at which an op's operands list the dynamic sizes of its result."""
    if op.name in ("tensor.empty", "memref.alloc"):
        return 0
    if op.name == "tensor.extract_slice":
        return 1 + integers(op.properties["static_offsets"]).count(DYNAMIC_INDEX)
    return None
