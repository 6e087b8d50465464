"""Who frees the buffer of each tensor, and when it may be written in place.

A block owns some buffers, and borrows those from around it, its function's arguments and views of
these. It frees what it owns after the last use, unless that use takes the buffer over. Whatever
leaves a region or a function is owned by the one who receives it, so no flag is kept at run time.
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
    """One block, as it is rewritten from first op to last."""

    def __init__(
        self, block: Block, tensors: set[SSAValue], buffers: Buffers, given: Iterable[SSAValue]
    ) -> None:
        self.block, self.buffers, self.owned = block, buffers, set(given)
        self.lent: list[SSAValue] = []
        """Memrefs to free at the end of the block."""
        self.uses = {op: _uses(op, tensors) for op in block.ops}
        self._last = {tensor: op for op, used in self.uses.items() for tensor in used}

    def own(self, tensor: SSAValue, buffer: SSAValue) -> None:
        self.buffers[tensor] = buffer
        self.owned.add(tensor)

    def dies(self, tensor: SSAValue, op: Operation) -> bool:
        return tensor in self.owned and self._last.get(tensor, op) is op

    def release(self, b: Builder, tensors: Iterable[SSAValue], op: Operation | None) -> None:
        """Frees those that nothing after `op` uses."""
        for tensor in tensors:
            if tensor in self.owned and self._last.get(tensor, op) is op:
                self.owned.remove(tensor)
                b.op("memref.dealloc", [self.buffers[tensor]])

    def can_take(self, tensor: SSAValue, op: Operation) -> bool:
        return self.dies(tensor, op) and (self.uses[op][tensor] == 1 or op is self.block.last_op)

    def fresh(self, b: Builder, tensor: SSAValue) -> SSAValue:
        return allocate(b, plain_memref(tensor.type), sizes_of(b, self.buffers[tensor]))

    def take(self, b: Builder, tensor: SSAValue, op: Operation) -> SSAValue:
        """A buffer with the identity layout that holds the tensor, for `op` to change or keep."""
        if self.can_take(tensor, op):
            self.owned.remove(tensor)
            return self.buffers[tensor]
        copy = self.fresh(b, tensor)
        if not producer(tensor, "tensor.empty"):
            assign(b, self.buffers[tensor], copy)
        return copy

    def borrow(self, b: Builder, tensor: SSAValue, op: Operation) -> SSAValue:
        """A buffer with the identity layout, for `op` to read."""
        if is_plain_memref(self.buffers[tensor].type):
            return cast_to(b, self.buffers[tensor], plain_memref(tensor.type))
        self.lent.append(copy := self.take(b, tensor, op))
        return copy


def _uses(op: Operation, tensors: set[SSAValue]) -> Counter[SSAValue]:
    """A buffer's sizes outlast it, so asking for one is no use."""
    users = (inner for inner in op.walk() if inner.name != "tensor.dim")
    return Counter(x for inner in users for x in inner.operands if x in tensors)
