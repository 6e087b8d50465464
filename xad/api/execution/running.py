"""Runs a kernel on arrays that have leading dimensions, as a batch or at a width."""

from collections.abc import Collection, Sequence
from math import prod

import numpy as np

from xad.api.execution.calls import Callee, Passed
from xad.api.execution.homes import Placement, at_home
from xad.api.execution.kernels import Output, PureFunction
from xad.api.execution.reruns import State
from xad.api.signatures.requests import WIDTH
from xad.api.signatures.signature import Array, Kind, Memref, Pointer, Shape
from xad.api.values import layouts
from xad.api.values.layouts import Memory
from xad.errors import XadError

_BLOCK_BYTES = 1 << 25
"""A long batch runs in blocks, so that its shadows and scratch space take no more than this."""
ANY_ARRAY = Pointer(None, True)


class Workspace:
    """The memory for `items` calls, in which the last step's shadows have `width` rows for each.

    The cells `pooled` are shadows that all the calls add into.
    """

    def __init__(
        self,
        kernel: PureFunction,
        placement: Placement,
        inputs: Sequence[Array],
        items: int = 1,
        width: int = 1,
        pooled: Collection[int] = (),
    ) -> None:
        self.kernel, self._inputs, self._pooled = kernel, inputs, pooled
        self._homes, arguments = placement.homes, placement.layouts
        self.cells: list[Array] = []
        self._memories: list[Memory] = []
        shared = len((kernel.of or kernel).ports)
        for index, (port, slot) in enumerate(
            zip(kernel.ports, kernel.stage.parameters, strict=True)
        ):
            layout = 0 if port.argument is None else arguments[port.argument]
            kind = slot.kind if isinstance(layout, int) else ANY_ARRAY
            rows = items * (width if index >= shared else 1)
            cells = [
                self._cell(number, rows, kind, index >= len(arguments)) for number in port.cells
            ]
            pairs = list(zip(port.cells, cells, strict=True))
            memory = Memory(
                layout, [self._homes[n][None] if n in self._homes else x for n, x in pairs]
            )
            self._memories.append(memory)
            self.cells += (
                x if n in self._homes else placed
                for (n, x), placed in zip(pairs, memory.leaves, strict=True)
            )
        self.passed: list[Passed] = [memory.passed for memory in self._memories]

    def _cell(self, number: int, rows: int, kind: Kind, is_shadow: bool) -> Array:
        cell = self.kernel.cells[number]
        given = self._inputs[cell.source]
        if cell.is_blank:
            rows = rows if cell.is_written and number not in self._pooled else 1
            return layouts.zeros(rows, given.shape[1:], given.dtype, kind)
        if len(given) not in (1, rows):
            given = given.repeat(rows // len(given), axis=0)
        # A shadow that is its own primal would mean a constant. A view must match its shadow's.
        is_private = (is_shadow and cell.is_float) or (isinstance(kind, Memref) and kind.strides)
        if number in self._homes:  # A kept pointer may write to it, whatever the parameter's type.
            return layouts.copied(given, rows, kind)
        if cell.is_written or is_private or not layouts.fits(given, kind):
            return layouts.copied(given, rows if cell.is_written else len(given), kind)
        return given

    def call(self, callee: Callee, passed: Sequence[Passed], items: range) -> list[Array]:
        """The results of `callee`. Each item in turn has the use of the homes."""
        if not (self._homes and items):
            return callee(passed, items)
        are_written = any(self.kernel.cells[number].is_written for number in self._homes)
        parts: list[list[Array]] = []
        for item in items:
            pairs = [(home, self.cells[n][item, ...]) for n, home in self._homes.items()]
            with at_home(pairs, are_written):
                parts.append(callee(passed, range(item, item + 1)))
        return [np.concatenate(rows) for rows in zip(*parts, strict=True)]

    def outputs(self, wanted: Sequence[Output], results: Sequence[Array]) -> list[Array]:
        cells = {output.position for output in wanted if not output.is_result}
        for port, memory in zip(self.kernel.ports, self._memories, strict=True):
            if port.argument is not None and memory.is_repointed and cells.intersection(port.cells):
                function = self.kernel.entry.function
                raise repointed(f"{function}: '{function.parameters[port.argument].name}'")
        return [(results if each.is_result else self.cells)[each.position] for each in wanted]


def repointed(what: str) -> XadError:
    return XadError(
        f"{what} has a pointer that the function changed, so what it left there cannot be read\n"
        "  help: copy the elements rather than the pointer, or call it with a ctypes structure"
    )


def _varies(
    kernel: PureFunction, inputs: Sequence[Array], pooled: Collection[int]
) -> tuple[bool, ...]:
    """Which ports differ from one item to the next."""

    def varies(number: int) -> bool:
        cell = kernel.cells[number]
        has_rows = not cell.is_blank and len(inputs[cell.source]) > 1
        return has_rows or (cell.is_written and number not in pooled)

    return tuple(any(map(varies, port.cells)) for port in kernel.ports)


def _poolable(kernel: PureFunction, inputs: Sequence[Array]) -> set[int]:
    """The shadows of the arguments that all items share and only read."""
    assert kernel.of is not None
    activities = kernel.entry.steps[-1].arguments
    primals = (n for n, activity in enumerate(activities) if activity == "dup")
    varies, pooled = _varies(kernel, inputs, ()), set[int]()
    for primal, shadow in zip(primals, kernel.ports[len(kernel.of.ports) :], strict=False):
        floats = [number for number in shadow.cells if kernel.cells[number].is_float]
        if not varies[primal] and all(kernel.cells[number].is_blank for number in floats):
            pooled.update(floats)
    return pooled


def _call(callees: Sequence[Callee], space: Workspace, items: int) -> list[Array]:
    """With two callees, the first is a batch and the second takes what is left over."""
    if len(callees) == 1:
        return space.call(callees[0], space.passed, range(items))
    whole = items // WIDTH
    runs = zip(callees, (range(whole), range(whole * WIDTH, items)), strict=True)
    parts = [callee(space.passed, some) for callee, some in runs if some]
    return [np.concatenate(rows) for rows in zip(*parts, strict=True)]


def _run_rows(
    kernel: PureFunction,
    placement: Placement,
    inputs: Sequence[Array],
    items: int,
    callee: Callee | None,
    sums: bool,
) -> list[Array]:
    """An input has one row, or one for each item; or for each lane, if `callee` has a width."""
    width = callee.stage.width if callee else 1
    pooled = _poolable(kernel, inputs) if sums and not callee else set[int]()
    callees = [callee] if callee else []
    if not callee and items >= WIDTH and not placement.homes:
        callees = kernel.batched(_varies(kernel, inputs, pooled), WIDTH)
    written = (
        c
        for n, c in enumerate(kernel.cells)
        if n in placement.homes or (c.is_written and n not in pooled)
    )
    size = width * sum(inputs[cell.source][:1].nbytes for cell in written)
    block, parts = max(_BLOCK_BYTES // max(size, 1), 1), list[list[Array]]()
    block = max(block // WIDTH, 1) * WIDTH if len(callees) > 1 else block
    sum_rows = [not output.is_result and output.position in pooled for output in kernel.outputs]
    for start in range(0, max(items, 1), block):
        count = min(block, items - start)
        some = [
            x if len(x) <= 1 else x[len(x) // items * start : len(x) // items * (start + count)]
            for x in inputs
        ]
        space = Workspace(kernel, placement, some, count, width, pooled)
        found = space.outputs(kernel.outputs, _call(callees or [kernel.callee], space, count))
        for number, rows in enumerate(found):
            wanted = count * (width if number >= kernel.values else 1)
            if sum_rows[number] and parts:
                found[number], parts[-1][number] = rows + parts[-1][number], rows[:0]
            elif len(rows) != wanted and not sum_rows[number]:
                found[number] = rows.repeat(wanted, axis=0)
        parts.append(found)
    return list(map(np.concatenate, zip(*parts, strict=True))) if parts[1:] else parts[0]


def _run_passes(
    state: State,
    kernel: PureFunction,
    placement: Placement,
    inputs: Sequence[Array],
    count: int,
    groups: int,
    callee: Callee,
) -> list[Array]:
    """As `_run_rows`, for `count` items of a function that has side effects.

    Each item has several groups of lanes. One pass over the items serves each group, and all passes
    but the first are reruns.
    """

    def run_group(group: int) -> list[Array]:
        some = [
            x.reshape(count, groups, len(x) // (count * groups), *x.shape[1:])[:, group].reshape(
                len(x) // groups, *x.shape[1:]
            )
            if len(x) > 1
            else x
            for x in inputs
        ]
        return _run_rows(kernel, placement, some, count, callee, sums=False)

    def joined(parts: Sequence[Array]) -> Array:
        rows, *core = parts[0].shape
        stacked = np.stack([x.reshape(count, rows // count, *core) for x in parts], axis=1)
        return stacked.reshape(rows * groups, *core)

    start = state.now()
    passes = [run_group(0)]
    for group in range(1, groups):
        with start.again():
            passes.append(run_group(group))
        if state.is_opaque:
            start.check(passes[0][: kernel.values], passes[-1][: kernel.values])
    return list(map(joined, zip(*passes, strict=True)))


def leading_shape(inputs: Sequence[Array], rank: int) -> Shape:
    """What their first dimensions broadcast to. Along each, all sizes but 1 are the same."""
    return tuple(prod({x.shape[axis] for x in inputs}) for axis in range(rank))


def run(
    kernel: PureFunction, placement: Placement, inputs: Sequence[Array], rank: int, sums: bool
) -> list[Array]:
    """The outputs, with the `rank` leading dimensions to which those of the inputs broadcast.

    Dimensions along which only the last step's tangents or seeds vary are its lanes. With `sums`,
    an adjoint may come already summed over the dimensions that its input lacks.
    """
    if not rank:
        space = Workspace(kernel, placement, [x[None] for x in inputs])
        results = space.call(kernel.callee, space.passed, range(1))
        return [x[0, ...] for x in space.outputs(kernel.outputs, results)]
    primals = (kernel.of or kernel).inputs
    shape, shared = leading_shape(inputs, rank), leading_shape(inputs[:primals], rank)
    across = [axis for axis in range(rank) if shared[axis] == 1 < shape[axis]]
    order = [*(axis for axis in range(rank) if axis not in across), *across]
    lanes = prod(shape[axis] for axis in across)
    count, callee = prod(shape) // lanes, None
    if across:
        callee, *_ = kernel.wide(min(1 << (lanes - 1).bit_length(), WIDTH)) or [kernel.callee]
    width = callee.stage.width if callee else 1
    groups = -(-lanes // width)

    def to_rows(number: int, x: Array) -> Array:
        core = x.shape[rank:]
        if prod(x.shape[:rank]) == 1:
            return x.reshape(1, *core)
        sizes = [
            size if number >= primals or n not in across else 1 for n, size in enumerate(shape)
        ]
        x = x if x.shape == (*sizes, *core) else np.broadcast_to(x, (*sizes, *core))
        x = x.transpose(*order, *range(rank, x.ndim))
        if number < primals:
            x = x.reshape(count, *core)
            return x.repeat(groups, axis=0) if groups > 1 else x
        padded = np.zeros((count, groups * width, *core), x.dtype)
        padded[:, :lanes] = x.reshape(count, lanes, *core)
        return padded.reshape(count * groups * width, *core)

    def from_rows(number: int, x: Array) -> Array:
        core, each = x.shape[1:], groups * (width if number >= kernel.values else 1)
        if len(x) != count * each:
            return x.reshape((1,) * rank + core)
        x = x.reshape(count, each, *core)[:, : lanes if number >= kernel.values else 1]
        x = x if x.shape[1] == lanes else np.broadcast_to(x, (count, lanes, *core))
        x = x.reshape(*(shape[axis] for axis in order), *core)
        return x.transpose(*map(order.index, range(rank)), *range(rank, x.ndim))

    rows = [to_rows(number, x) for number, x in enumerate(inputs)]
    state = (
        State.of(kernel.program, kernel.entry.function, placement.layouts) if groups > 1 else None
    )
    if callee and count and state and state.is_changing:
        outputs = _run_passes(state, kernel, placement, rows, count, groups, callee)
    else:
        outputs = _run_rows(kernel, placement, rows, count * groups, callee, sums)
    return [from_rows(number, x) for number, x in enumerate(outputs)]
