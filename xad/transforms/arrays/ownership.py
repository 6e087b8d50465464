"""Decides who frees the buffer of each tensor, and when it may be written in place.

A block owns some buffers, and borrows the others: those from around it, its function's arguments,
and views of these. It frees what it owns after the last use, unless that use takes the buffer over.
Whatever leaves a region or a function is owned by its receiver, so no flag is needed at run time.
"""

from collections import Counter
from collections.abc import Iterable

from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import producer
from xad.dialects.types import is_plain_memref
from xad.ir.arrays import allocate, cast_to, plain_memref, sizes_of
from xad.ir.generics import assign

Buffers = dict[SSAValue, SSAValue]
"""The memref that holds each tensor."""


class Owner:
    """The ownership of buffers in one block, as that is rewritten from first op to last."""

    def __init__(
        self,
        block: Block,
        tensors: set[SSAValue],
        buffers: Buffers,
        fills: Buffers,
        given: Iterable[SSAValue],
    ) -> None:
        """`fills` has the number in each tensor that is the result of a fill."""
        self.fills = fills
        self.block = block
        self.buffers = buffers
        self.owned = set(given)
        self.lent: list[SSAValue] = []
        """Memrefs to free at the end of the block."""
        self.uses = {op: _uses(op, tensors) for op in block.ops}
        self._last = {tensor: op for op, used in self.uses.items() for tensor in used}

    def own(self, tensor: SSAValue, buffer: SSAValue) -> None:
        self.buffers[tensor] = buffer
        self.owned.add(tensor)

    def dies(self, tensor: SSAValue, op: Operation) -> bool:
        """Returns whether the block owns `tensor`, and nothing after `op` uses it."""
        return tensor in self.owned and self._last.get(tensor, op) is op

    def last_use(self, tensor: SSAValue) -> Operation | None:
        return self._last.get(tensor)

    def keep_until(self, tensor: SSAValue, current: Operation, later: Operation) -> None:
        """Has a tensor's buffer last, unwritten, from the `current` op through a `later` one."""
        self.uses[later][tensor] += 2  # With more than one use, the op cannot take it over.
        op: Operation | None = current
        while op and op is not later:
            if self._last[tensor] is op:
                self._last[tensor] = later
            op = op.next_op

    def release(self, b: Builder, tensors: Iterable[SSAValue], op: Operation | None) -> None:
        """Frees the buffers of those of `tensors` that are owned, and not used after `op`."""
        for tensor in tensors:
            if tensor in self.owned and self._last.get(tensor, op) is op:
                self.owned.remove(tensor)
                b.op("memref.dealloc", [self.buffers[tensor]])

    def can_take(self, tensor: SSAValue, op: Operation) -> bool:
        """Returns whether `op` may have the tensor's own buffer, rather than a copy."""
        return self.dies(tensor, op) and (self.uses[op][tensor] == 1 or op is self.block.last_op)

    def fresh(self, b: Builder, tensor: SSAValue) -> SSAValue:
        """Builds an uninitialised buffer with the sizes of `tensor`."""
        return allocate(b, plain_memref(tensor.type), sizes_of(b, self.buffers[tensor]))

    def take(self, b: Builder, tensor: SSAValue, op: Operation) -> SSAValue:
        """Returns a buffer with the identity layout that holds `tensor`, for `op` to keep."""
        if self.can_take(tensor, op):
            self.owned.remove(tensor)
            return self.buffers[tensor]
        copy = self.fresh(b, tensor)
        if not producer(tensor, "tensor.empty"):
            # To fill the copy afresh spares a read, and often the original altogether.
            assign(b, self.fills.get(tensor) or self.buffers[tensor], copy)
        return copy

    def borrow(self, b: Builder, tensor: SSAValue, op: Operation) -> SSAValue:
        """Returns a buffer with the identity layout that holds `tensor`, for `op` to read."""
        if is_plain_memref(self.buffers[tensor].type):
            return cast_to(b, self.buffers[tensor], plain_memref(tensor.type))
        copy = self.take(b, tensor, op)
        self.lent.append(copy)
        return copy


def _uses(op: Operation, tensors: set[SSAValue]) -> Counter[SSAValue]:
    """Counts the uses of `tensors` in `op`. `tensor.dim` is none, as sizes outlast a buffer."""
    users = (inner for inner in op.walk() if inner.name != "tensor.dim")
    return Counter(x for inner in users for x in inner.operands if x in tensors)
