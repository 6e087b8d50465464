"""Reverse mode in two sweeps, with a tape that Python owns."""

import threading
import weakref
from collections.abc import Sequence

import numpy as np

from xad.api.descriptions.signature import Array
from xad.api.execution.calls import Callee
from xad.api.execution.kernels import Kernel
from xad.api.execution.running import Workspace
from xad.api.values.layouts import Layout
from xad.errors import XadError


class Tape:
    """The first sweep of the reverse kernel `kernel`, made at once. Collection frees the tape.

    It keeps the memory that the sweep worked in, since adjoints go to the shadows there.
    """

    def __init__(
        self,
        kernel: Kernel,
        sweeps: Sequence[Callee],
        arguments: Sequence[Layout],
        inputs: Sequence[Array],
    ) -> None:
        assert kernel.of is not None
        first, self._second, free = sweeps
        self._kernel, self._of, self._turn = kernel, kernel.of, threading.Lock()
        seeded = [output for output in kernel.of.outputs if kernel.of.can_seed(output)]
        cells = kernel.of.cells
        zeros = [
            np.zeros((), kernel.of.stage.results[position].kind.dtype)
            if is_result
            else np.zeros_like(inputs[cells[position].source])
            for position, is_result in seeded
        ]
        self._space = Workspace(kernel, arguments, [x[None] for x in (*inputs, *zeros)])
        tape, *results = first(self._space.passed[: len(first.stage.parameters)])
        self._handle = int(tape[0])
        # The closure keeps the memory alive until the tape has released what it holds.
        space, handle = self._space, self._handle
        self._release = weakref.finalize(self, lambda: (free([handle]), space))
        self._release.atexit = False
        self._failure: str | None = None
        self._results = results
        self.outputs = [x[0, ...].copy() for x in space.outputs(kernel.of.outputs, results)]

    def reverse(self, cotangents: Sequence[Array]) -> list[Array]:
        """The adjoints, from a cotangent for each output that can have one."""
        kernel, space, shared = self._kernel, self._space, len(self._of.cells)
        with self._turn:
            if self._failure is not None:
                raise XadError(self._failure)
            for cell, memory in zip(kernel.cells[shared:], space.cells[shared:], strict=True):
                if cell.is_float:
                    memory[...] = 0 if cell.is_blank else cotangents[cell.source - self._of.inputs]
            try:
                results = [*self._results, *self._second([*space.passed, self._handle])]
            except XadError as error:  # The tape is half read, and of no more use.
                self._failure = str(error)
                self._release()
                raise
            return [
                x[0, ...].copy() for x in space.outputs(kernel.outputs[kernel.values :], results)
            ]
