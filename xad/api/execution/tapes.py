"""Runs reverse mode as two separate sweeps, with a tape that Python owns in between."""

import sys
import threading
from collections.abc import Callable, Sequence
from math import prod
from typing import Any

import numpy as np

from xad.api.execution.calls import Callee, executor
from xad.api.execution.homes import Placement
from xad.api.execution.lanes import leading_shape
from xad.api.execution.pure_functions import Output, PureFunction
from xad.api.execution.workspace import Workspace
from xad.api.signatures.signature import Array, Memref
from xad.errors import XadError


def split_derivative(primal: PureFunction, active: Sequence[bool]) -> PureFunction | None:
    """Returns the reverse derivative that seeds every float output, if it can run as two sweeps."""
    kinds = [flat.kind for flat in (*primal.native.parameters, *primal.native.results)]
    if any(isinstance(kind, Memref) and kind.is_tensor for kind in kinds):
        return None
    seeded = tuple(map(primal.is_float, primal.outputs))
    if seeded != tuple(map(primal.can_seed, primal.outputs)):
        return None
    derivative = primal.reverse(tuple(active), seeded, returns_primal=True)
    return derivative if derivative.split() else None


class Sweeps:
    """The sweeps of a `split_derivative`. Making this object runs the forward one.

    It keeps the memory that the sweep worked in, since adjoints go to the shadows there. The inputs
    may have `rank` leading dimensions, and then there is a native tape for each item.
    """

    def __init__(
        self, pure: PureFunction, placement: Placement, inputs: Sequence[Array], rank: int = 0
    ) -> None:
        assert pure.primal is not None
        self._pure = pure
        self._primal = primal = pure.primal
        forward, self._reverse, self._free = pure.split()
        self.shape = leading_shape(inputs, rank)
        self._count = prod(self.shape)
        inputs = [self._rows(x) for x in inputs]
        # The seeds come later, but the memory for them must be there for the forward sweep.
        seeds = [self._room_for_seed(y, inputs) for y in primal.outputs if primal.can_seed(y)]
        self._space = Workspace(pure, placement, [*inputs, *seeds], self._count)
        self._handles, *self._results = self._call(forward, [])
        self.outputs = self._read(primal.outputs, self._results)

    def _room_for_seed(self, output: Output, inputs: Sequence[Array]) -> Array:
        if output.is_result:
            like = np.empty(1, self._primal.native.results[output.position].kind.dtype)
        else:
            like = inputs[self._primal.buffers[output.position].source]
        return executor.get().zeros(like, self._count)

    def _rows(self, x: Array) -> Array:
        if not self.shape:
            return x[None]
        core = x.shape[len(self.shape) :]
        return np.broadcast_to(x, self.shape + core).reshape(self._count, *core)

    def _call(self, sweep: Callee, tapes: list[Array]) -> list[Array]:
        passed = [*self._space.passed, *tapes][: len(sweep.signature.parameters)]
        return self._space.call(sweep, passed, self._count)

    def _read(self, outputs: Sequence[Output], results: Sequence[Array]) -> list[Array]:
        """Returns `outputs`, as arrays that later sweeps neither read nor change."""
        arrays: list[Array] = []
        for output, rows in zip(outputs, self._space.outputs(outputs, results), strict=True):
            own = rows if output.is_result else executor.get().copy(rows, len(rows))
            arrays.append(own.reshape(self.shape + own.shape[1:]))
        return arrays

    def reverse(self, cotangents: Sequence[Array]) -> list[Array]:
        """Returns the adjoints, given a cotangent for each output that can have one."""
        pure, primal = self._pure, self._primal
        for number in range(len(primal.buffers), len(pure.buffers)):
            buffer, memory = pure.buffers[number], self._space.buffers[number]
            if buffer.is_float and buffer.is_zeroed:
                executor.get().assign(memory, 0)
            elif buffer.is_float:
                seed = cotangents[buffer.source - primal.input_count]
                executor.get().assign(memory, self._rows(seed))
        adjoints = self._call(self._reverse, [self._handles])
        return self._read(pure.outputs[pure.value_count :], [*self._results, *adjoints])

    def free(self) -> None:
        self._free([self._handles], self._count)


class Tape:
    """Owns a native tape: it lets one thread at a time run `reverse`, and frees it when collected.

    `free` must keep the forward sweep's memory alive, since the tape may still refer to that.
    """

    def __init__(self, reverse: Callable[[Any], Any], free: Callable[[], None]) -> None:
        self._reverse = reverse
        self._lock = threading.Lock()
        self._failure: str | None = None
        self._free: Callable[[], None] | None = free

    def _release(self) -> None:
        free = self._free
        self._free = None
        if free:
            free()

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():  # At exit, the modules that `free` needs may have gone.
            self._release()

    def reverse(self, cotangents: Any) -> Any:
        with self._lock:
            if self._failure is not None:
                raise XadError(self._failure)
            try:
                return self._reverse(cotangents)
            except XadError as error:  # The tape is half read, and of no more use.
                self._failure = str(error)
                self._release()
                raise
