"""Reverse mode in two sweeps, with a tape that Python owns."""

import threading
import weakref
from collections.abc import Sequence
from math import prod

import numpy as np

from xad.api.execution.calls import Callee
from xad.api.execution.homes import Placement
from xad.api.execution.kernels import PureFunction
from xad.api.execution.running import Workspace, leading_shape
from xad.api.signatures.signature import Array
from xad.errors import XadError


class Tape:
    """The first sweep of the reverse kernel `kernel`, made at once. Collection frees the tape.

    It keeps the memory that the sweep worked in, since adjoints go to the shadows there. The inputs
    may have `rank` leading dimensions, and then there is a native tape for each item.
    """

    def __init__(
        self,
        kernel: PureFunction,
        sweeps: Sequence[Callee],
        placement: Placement,
        inputs: Sequence[Array],
        rank: int,
    ) -> None:
        assert kernel.of is not None
        first, self._second, free = sweeps
        self._kernel, self._of, self._turn = kernel, kernel.of, threading.Lock()
        self.shape = leading_shape(inputs, rank)
        self._items = range(prod(self.shape))
        inputs = [self._rows(x) for x in inputs]
        seeded = [output for output in kernel.of.outputs if kernel.of.can_seed(output)]
        cells = kernel.of.cells
        zeros = [
            np.zeros(len(self._items), kernel.of.stage.results[position].kind.dtype)
            if is_result
            else np.zeros_like(inputs[cells[position].source])
            for position, is_result in seeded
        ]
        self._space = Workspace(kernel, placement, [*inputs, *zeros], len(self._items))
        passed = self._space.passed[: len(first.stage.parameters)]
        self._handles, *results = self._space.call(first, passed, self._items)
        # The closure keeps the memory alive until the tape has released what it holds.
        space, handles, items = self._space, self._handles, self._items
        self._release = weakref.finalize(self, lambda: (free([handles], items), space))
        self._release.atexit = False
        self._failure: str | None = None
        self._results = results
        self.outputs = self._shaped(space.outputs(kernel.of.outputs, results))

    def _rows(self, x: Array) -> Array:
        if not self.shape:
            return x[None]
        core = x.shape[len(self.shape) :]
        return np.broadcast_to(x, self.shape + core).reshape(len(self._items), *core)

    def _shaped(self, outputs: Sequence[Array]) -> list[Array]:
        return [rows.reshape(self.shape + rows.shape[1:]).copy() for rows in outputs]

    def reverse(self, cotangents: Sequence[Array]) -> list[Array]:
        """The adjoints, from a cotangent for each output that can have one."""
        kernel, space, shared = self._kernel, self._space, len(self._of.cells)
        with self._turn:
            if self._failure is not None:
                raise XadError(self._failure)
            for cell, memory in zip(kernel.cells[shared:], space.cells[shared:], strict=True):
                if cell.is_float and cell.is_blank:
                    memory[...] = 0
                elif cell.is_float:
                    memory[...] = self._rows(cotangents[cell.source - self._of.inputs])
            try:
                adjoints = space.call(self._second, [*space.passed, self._handles], self._items)
            except XadError as error:  # The tape is half read, and of no more use.
                self._failure = str(error)
                self._release()
                raise
            results = [*self._results, *adjoints]
            return self._shaped(space.outputs(kernel.outputs[kernel.values :], results))
