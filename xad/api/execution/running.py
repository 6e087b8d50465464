"""Runs a pure function on arrays that have leading dimensions, as a batch or at a width."""

from collections.abc import Collection, Sequence
from functools import partial

import numpy as np

from xad.api.execution.calls import Callee, executor
from xad.api.execution.homes import Placement
from xad.api.execution.lanes import LanePlan
from xad.api.execution.pure_functions import PureFunction
from xad.api.execution.reruns import State
from xad.api.execution.workspace import Workspace
from xad.api.signatures.requests import WIDTH
from xad.api.signatures.signature import Array

_BLOCK_BYTES = 1 << 25
"""A long batch runs in blocks, so that its shadows and scratch space take no more than this."""


def block_size(bytes_per_item: int) -> int:
    """Returns the number of items in a block."""
    return max(_BLOCK_BYTES // max(bytes_per_item, 1), 1)


def _varying(pure: PureFunction, inputs: Sequence[Array], summed: Collection[int]) -> list[bool]:
    """Returns for each native parameter whether it differs from one item to the next."""

    def varies(number: int) -> bool:
        buffer = pure.buffers[number]
        has_rows = not buffer.is_zeroed and len(inputs[buffer.source]) > 1
        return has_rows or (buffer.is_written and number not in summed)

    return [any(map(varies, parameter.buffers)) for parameter in pure.parameters]


def _summable_shadows(pure: PureFunction, inputs: Sequence[Array]) -> set[int]:
    """Returns the shadows of the arguments that all items share and only read."""
    varies = _varying(pure, inputs, ())
    summable: set[int] = set()
    for position, shadow in pure.shadows().items():
        floats = [number for number in shadow.buffers if pure.buffers[number].is_float]
        if not varies[position] and all(pure.buffers[number].is_zeroed for number in floats):
            summable.update(floats)
    return summable


def _call(callees: Sequence[Callee], space: Workspace, items: int) -> list[Array]:
    """Makes the calls. Of two callees, the first is a batch and the second takes the rest."""
    if len(callees) == 1:
        return space.call(callees[0], space.passed, items)
    batch, single = callees
    records = single.new_records(items)
    batches = items // WIDTH
    for callee, some in ((batch, range(batches)), (single, range(batches * WIDTH, items))):
        if some:
            space.launch(callee, space.passed, some, records)
    return single.results(records)


def run_rows(
    pure: PureFunction,
    placement: Placement,
    inputs: Sequence[Array],
    items: int,
    callee: Callee | None,
    may_sum: bool = False,
) -> list[Array]:
    """Runs `items` calls of `callee`, or if that is None, of whatever is fastest for so many.

    An input has one row, or one for each item; or one for each lane, if `callee` has a width.
    """
    summed = _summable_shadows(pure, inputs) if may_sum and not callee else set[int]()
    callees = [callee] if callee else []
    if not callee and items >= WIDTH and not placement.homes:
        callees = pure.batched(_varying(pure, inputs, summed), WIDTH)
    width = callee.signature.width if callee else 1
    row_bytes = sum(
        inputs[buffer.source][:1].nbytes
        for number, buffer in enumerate(pure.buffers)
        if number in placement.homes or (buffer.is_written and number not in summed)
    )
    block = block_size(width * row_bytes)
    if len(callees) > 1:
        block = max(block // WIDTH, 1) * WIDTH

    def rows_of_block(x: Array, start: int, count: int) -> Array:
        if len(x) <= 1:
            return x
        rows_per_item = len(x) // items
        return x[rows_per_item * start : rows_per_item * (start + count)]

    blocks: list[list[Array]] = [[] for _ in pure.outputs]
    for start in range(0, max(items, 1), block):
        count = min(block, items - start)
        some = [rows_of_block(x, start, count) for x in inputs]
        space = Workspace(pure, placement, some, count, callee and callee.signature, summed)
        results = _call(callees or [pure.callee], space, count)
        for index, rows in enumerate(space.outputs(pure.outputs, results)):
            output = pure.outputs[index]
            wanted = count if index < pure.value_count else count * width
            if not output.is_result and output.position in summed:
                if blocks[index]:
                    rows = rows + blocks[index].pop()
            elif len(rows) != wanted:  # The calls have shared a buffer that they did not write.
                rows = executor.get().copy(rows, wanted)
            blocks[index].append(rows)
    return [np.concatenate(parts) if len(parts) > 1 else parts[0] for parts in blocks]


def _run_groups_in_turn(
    pure: PureFunction, placement: Placement, inputs: Sequence[Array], plan: LanePlan, state: State
) -> list[Array]:
    """Does what `run_rows` does, for a function with side effects and several groups of lanes.

    One pass over the items serves each group, and all the passes but the first are reruns.
    """
    items, groups = plan.items, plan.groups

    def rows_of_group(x: Array, group: int) -> Array:
        if len(x) <= 1:
            return x
        by_group = x.reshape(items, groups, len(x) // (items * groups), *x.shape[1:])
        return by_group[:, group].reshape(len(x) // groups, *x.shape[1:])

    def run_group(group: int) -> list[Array]:
        return run_rows(
            pure, placement, [rows_of_group(x, group) for x in inputs], items, plan.callee
        )

    def interleave(parts: Sequence[Array]) -> Array:
        rows, *core = parts[0].shape
        stacked = np.stack([x.reshape(items, rows // items, *core) for x in parts], axis=1)
        return stacked.reshape(rows * groups, *core)

    start = state.snapshot()
    passes = [run_group(0)]
    for group in range(1, groups):
        with start.rerunning():
            passes.append(run_group(group))
        if state.is_opaque:
            start.check(passes[0][: pure.value_count], passes[-1][: pure.value_count])
    return list(map(interleave, zip(*passes, strict=True)))


def run(
    pure: PureFunction, placement: Placement, inputs: Sequence[Array], rank: int, may_sum: bool
) -> list[Array]:
    """Returns the outputs, with the `rank` leading dimensions to which the inputs' broadcast.

    With `may_sum`, an adjoint may come already summed over the dimensions that its input lacks.
    """
    if not rank:
        space = Workspace(pure, placement, [x[None] for x in inputs])
        results = space.call(pure.callee, space.passed, 1)
        return [x[0, ...] for x in space.outputs(pure.outputs, results)]
    plan = LanePlan(pure, inputs, rank)
    derive = executor.get().derive
    rows = [
        derive(partial(plan.to_rows, is_primal=index < pure.primal_input_count), x)
        for index, x in enumerate(inputs)
    ]
    state = State.of(pure.program, pure.entry.function, placement.layouts)
    if plan.items and plan.groups > 1 and state.is_changing:
        outputs = _run_groups_in_turn(pure, placement, rows, plan, state)
    else:
        outputs = run_rows(pure, placement, rows, plan.items * plan.groups, plan.callee, may_sum)
    return [
        derive(partial(plan.from_rows, is_derivative=index >= pure.value_count), x)
        for index, x in enumerate(outputs)
    ]
