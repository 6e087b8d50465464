"""Fills the memory that the native calls of a pure function work in, and reads their outputs."""

from collections.abc import Collection, Sequence
from math import prod

from xad.api.execution.calls import Callee, Passed, executor
from xad.api.execution.homes import Placement, at_home
from xad.api.execution.pure_functions import Output, PureFunction
from xad.api.execution.structs import ArgumentMemory
from xad.api.signatures.requests import NativeSignature
from xad.api.signatures.signature import Array, Kind, Pointer, Scalar, is_strided
from xad.api.values import layouts
from xad.api.values.layouts import ANY_ARRAY, row_stride

_FEWEST_COMPARED = 4096
"""A shadow with fewer elements is copied, which is faster than testing whether it has to be."""
_FEWEST_ALIGNED = 4096
"""For fewer elements, it takes longer to find a cache line than to write across them."""


class Workspace:
    """The memory for `items` calls.

    For a `wide` function, the last derivative's shadows have a row for each lane. The buffers
    numbered in `summed` are shadows that all the calls add into.
    """

    def __init__(
        self,
        pure: PureFunction,
        placement: Placement,
        inputs: Sequence[Array],
        items: int = 1,
        wide: NativeSignature | None = None,
        summed: Collection[int] = (),
    ) -> None:
        self._pure = pure
        self._inputs = inputs
        self._summed = summed
        self._homes = placement.homes
        self.buffers: list[Array] = []
        self._memories: list[ArgumentMemory] = []
        primal_count = len((pure.primal or pure).parameters)
        width = wide.width if wide else 1
        for index, (argument, numbers) in enumerate(pure.parameters):
            layout = 0 if argument is None else placement.layouts[argument]
            kind = pure.native.parameters[index].kind if isinstance(layout, int) else ANY_ARRAY
            rows = items if index < primal_count else items * width
            is_shadow = index >= len(placement.layouts)
            if wide and wide.parameters[index].is_cleared:
                own = {n: self._uninitialised(n, rows) for n in numbers}
            else:
                own = {n: self._buffer(n, rows, kind, is_shadow, rows > items) for n in numbers}
            # Native code is given the home of a buffer, and `launch` copies in and out of that.
            passed = [self._homes[n][None] if n in self._homes else own[n] for n in numbers]
            memory = ArgumentMemory(layout, passed)
            self._memories.append(memory)
            for number, placed in zip(numbers, memory.leaves, strict=True):
                self.buffers.append(own[number] if number in self._homes else placed)
        self.passed: list[Passed] = [memory.passed for memory in self._memories]

    def _uninitialised(self, number: int, rows: int) -> Array:
        """Returns the memory of a buffer that native code clears, and writes a vector at a time."""
        like = self._inputs[self._pure.buffers[number].source]
        shape = (rows, *like.shape[1:])
        if prod(shape) < _FEWEST_ALIGNED:
            return executor.get().empty(shape, like.dtype)
        return executor.get().aligned(prod(shape), like.dtype).reshape(shape)

    def _buffer(self, number: int, rows: int, kind: Kind, is_shadow: bool, is_lane: bool) -> Array:
        """Returns the memory of one buffer. It is the input itself where no copy is needed."""
        buffer = self._pure.buffers[number]
        given = self._inputs[buffer.source]
        actions = executor.get()
        if buffer.is_zeroed:
            if not buffer.is_written or number in self._summed:
                rows = 1
            if is_strided(kind):
                return layouts.zeros(rows, given.shape[1:], given.dtype, kind)
            return actions.zeros(given, rows, buffer.is_written)
        if len(given) not in (1, rows):
            repeats = rows // len(given)
            given = actions.derive(lambda x: x.repeat(repeats, axis=0), given)
        # A kept pointer may write to a home, whatever the parameter's type says.
        is_written = buffer.is_written or number in self._homes
        # `Transform.has_dense_rows` promises a row for each lane.
        if is_lane and isinstance(kind, Pointer) and row_stride(given) != given[:1].nbytes:
            return actions.copy(given, rows, is_written)
        if not is_written:
            rows = len(given)
        if is_strided(kind):  # A view must have the same strides as its shadow.
            return layouts.copied(given, rows, kind)
        # The same array may be given as a primal too, which to native code would mean a constant.
        may_be_primal = is_shadow and buffer.is_float and not isinstance(kind, Scalar)
        is_cheap = given.size < _FEWEST_COMPARED
        if is_written or (may_be_primal and is_cheap) or not layouts.fits(given, kind):
            return actions.copy(given, rows, is_written)
        if may_be_primal:
            earlier = self._inputs[: buffer.source]
            return actions.apart(
                given, [x for x in earlier if x.size > 1 and x.dtype == given.dtype]
            )
        return given

    def launch(
        self, callee: Callee, passed: Sequence[Passed], items: range, records: Array
    ) -> None:
        """Calls `callee` for `items`. If there are homes, each item in turn has the use of them."""
        if not self._homes:
            executor.get().launch(callee, passed, items, records)
            return
        are_written = any(self._pure.buffers[number].is_written for number in self._homes)
        for item in items:
            pairs = [(home, self.buffers[n][item, ...]) for n, home in self._homes.items()]
            with at_home(pairs, are_written):
                executor.get().launch(callee, passed, range(item, item + 1), records)

    def call(self, callee: Callee, passed: Sequence[Passed], count: int) -> list[Array]:
        """Calls `callee` for the first `count` items, and returns the rows of each result."""
        records = callee.new_records(count * callee.signature.width)
        self.launch(callee, passed, range(count), records)
        return callee.results(records)

    def outputs(self, wanted: Sequence[Output], results: Sequence[Array]) -> list[Array]:
        """Returns the rows of each of the `wanted` outputs, after a call that gave `results`."""
        numbers = {output.position for output in wanted if not output.is_result}
        for (argument, buffers), memory in zip(self._pure.parameters, self._memories, strict=True):
            if (
                argument is not None
                and memory.has_written_structs
                and numbers.intersection(buffers)
            ):
                function = self._pure.entry.function
                memory.check_pointers(f"{function}: '{function.parameters[argument].name}'")
        return [results[n] if is_result else self.buffers[n] for n, is_result in wanted]
