"""Builds the structs of an argument in native memory, as its `Layout` describes them."""

from functools import partial

import numpy as np

from xad.api.execution.calls import CACHE_LINE, executor
from xad.api.signatures.signature import ADDRESS, Array, DType, Shape
from xad.api.values.layouts import Layout, StructLayout, row_stride
from xad.api.values.records import Address
from xad.errors import XadError

_BYTE = np.dtype(np.uint8)


def _addresses(rows: Array) -> Array | int:
    stride = row_stride(rows)
    return rows.ctypes.data + stride * np.arange(len(rows)) if stride else rows.ctypes.data


def _point(pointers: Array, target: Array) -> None:
    pointers[...] = _addresses(target)


def _check_same(what: str, now: Array, before: Array) -> None:
    if (now != before).any():
        raise XadError(
            f"{what} has a pointer that the function changed, so what it left there cannot be "
            "read\n  help: copy the elements rather than the pointer, or call it with a ctypes "
            "structure"
        )


class ArgumentMemory:
    """One argument in native memory. `passed` is what the function gets.

    Leaves that lie inside a struct are copied there, and `leaves` then has views of them.
    """

    def __init__(self, layout: Layout, leaves: list[Array]) -> None:
        self.leaves = leaves
        self.has_written_structs = False
        self._pointers: list[tuple[Array, Array]] = []
        """Each pointer that the function may change, with a copy of its first value."""
        self._kept: list[Array] = []
        placed = self._place(layout)
        self.passed = int(placed.value) if isinstance(placed, Address) else placed

    def _place(self, layout: Layout) -> Array | Address:
        """Builds the structs of `layout`, after the memory that their pointers lead to."""
        if not isinstance(layout, StructLayout):
            return self.leaves[layout] if isinstance(layout, int) else layout
        actions = executor.get()
        targets = [self._place(target) for _, _, target in layout.pointers]
        parts = [self.leaves[leaf] for _, _, leaf in layout.numbers]
        parts += (target for target in targets if not isinstance(target, Address))
        (rows,) = np.broadcast_shapes((1,), *(part.shape[:1] for part in parts))
        # Room to spare lets a small struct be read and written as whole registers.
        step = (layout.size // CACHE_LINE + 1) * CACHE_LINE
        room = actions.aligned(max(rows, 1) * step, _BYTE)
        actions.assign(room, 0)
        self._kept.append(room)
        self.has_written_structs |= layout.is_written

        def member(offset: int, strides: Shape, shape: Shape, dtype: DType) -> Array:
            return np.ndarray((rows, *shape), dtype, room, offset, (step, *strides))

        for offset, strides, leaf in layout.numbers:
            values = self.leaves[leaf]
            self.leaves[leaf] = member(offset, strides, values.shape[1:], values.dtype)
            actions.assign(self.leaves[leaf], values)
        for (offset, strides, _), target in zip(layout.pointers, targets, strict=True):
            if isinstance(target, Address):
                pointers = member(offset, strides, np.shape(target.value), ADDRESS)
                actions.assign(pointers, target.value)
            else:
                pointers = member(offset, strides, (), ADDRESS)
                actions.act(_point, pointers, target)
            if layout.is_written:
                self._pointers.append((pointers, actions.copy(pointers, rows)))
        return room[: rows * step].reshape(rows, step)

    def check_pointers(self, what: str) -> None:
        """Raises if the function has changed a pointer, so that `leaves` miss what it left."""
        for now, before in self._pointers:
            executor.get().act(partial(_check_same, what), now, before)
