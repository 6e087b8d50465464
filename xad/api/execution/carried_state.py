"""Rejects a derivative of a `vmap` whose items hand floats to each other through state.

Each item is differentiated alone, so a float that one leaves in a global or on the heap would reach
a later one as a constant. No analysis here tells that from scratch space, so the function is tried:
some items get slightly different inputs, and the outputs of the others must stay the same.

For any two items, the earlier has a 0 and the later a 1 in the highest bit in which their numbers
differ. So one trial for each bit, which changes the items that have a 0 there, covers every pair.
"""

from collections.abc import Sequence
from functools import partial
from math import prod

import numpy as np

from xad.api.execution import running, trials
from xad.api.execution.homes import Placement
from xad.api.execution.lanes import leading_shape
from xad.api.execution.pure_functions import PureFunction
from xad.api.execution.reruns import State, agree, perturbed
from xad.api.signatures.signature import Array
from xad.errors import XadError


def _carries(state: State) -> XadError:
    return XadError(
        f"{state.name} may hand floats from one item of a vmap to the next, in its "
        "global variables or on the heap, which xad cannot follow\n"
        "  help: write the loop in native code"
    )


def check_items(
    pure: PureFunction,
    placement: Placement,
    active: Sequence[bool],
    rank: int,
    inputs: Sequence[Array],
    outer_rank: int,
) -> None:
    """Raises if the `active` inputs of one item affect the outputs of another.

    The inputs have `outer_rank` leading dimensions from any `vmap` around the derivative, and then
    the `rank` dimensions of the items.
    """
    shape = leading_shape(inputs, outer_rank + rank)
    count = prod(shape[outer_rank:])
    if 0 in shape or count < 2:
        return
    state = State.of(pure.program, pure.entry.function, placement.layouts)
    if state.is_opaque and pure.entry.function.communicates:
        raise _carries(state)  # The other processes would take part in no trial.
    callee = pure.callee  # A trial cannot compile, since it may run in a fork.
    numbers = np.arange(prod(shape))
    is_shared = [prod(x.shape[: len(shape)]) == 1 for x in inputs]
    pairs = zip(inputs, active, is_shared, strict=True)
    copied = [x for x, is_active, shared in pairs if is_active or not shared]
    block = running.block_size(sum(x.itemsize * prod(x.shape[len(shape) :]) for x in copied))

    def run(is_changed: Array, direction: int) -> list[Array]:
        """Runs all the items in order, with perturbed inputs for those that `is_changed` marks."""
        parts: list[list[Array]] = []
        for start in range(0, len(numbers), block):
            items = numbers[start : start + block]
            rows: list[Array] = []
            for x, is_active, shared in zip(inputs, active, is_shared, strict=True):
                core = x.shape[len(shape) :]
                if shared and not is_active:
                    rows.append(x.reshape(1, *core))
                    continue
                own = np.broadcast_to(x, shape + core)[np.unravel_index(items, shape)]
                if is_active:
                    own[is_changed[items]] = perturbed(own[is_changed[items]], direction)
                rows.append(own)
            parts.append(running.run_rows(pure, placement, rows, len(items), callee))
        return [np.concatenate(rows) for rows in zip(*parts, strict=True)]

    unchanged = trials.attempt(state, partial(run, np.zeros(len(numbers), bool), 1))
    if unchanged is None:  # The call itself will report the error.
        return
    for bit in range((count - 1).bit_length()):
        is_changed = (numbers % count) >> bit & 1 == 0
        outputs = trials.attempt(state, partial(run, is_changed, 1))
        if outputs is None:  # The change may have taken an input out of the function's domain.
            outputs = trials.attempt(state, partial(run, is_changed, -1))
        kept = ~is_changed
        if outputs is None or not agree([y[kept] for y in unchanged], [y[kept] for y in outputs]):
            raise _carries(state)
