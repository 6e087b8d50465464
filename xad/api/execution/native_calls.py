"""The primitive that calls native code. Each of its rules is a call of more native code.

So a composition such as `vmap(grad(f))` ends as one native call, of a batch of the gradient.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from xad.api.execution import running
from xad.api.execution.carried_state import check_items
from xad.api.execution.homes import Placement
from xad.api.execution.pure_functions import PureFunction
from xad.api.execution.reruns import Inspection, Snapshot, State
from xad.api.execution.tapes import Sweeps, Tape, split_derivative
from xad.api.traced import operations
from xad.api.traced.operations import with_leading
from xad.api.traced.tracing import (
    Primitive,
    Pullback,
    Traced,
    Value,
    Values,
    as_value,
    is_concrete,
    note_state,
    staging,
)

_MOST_COPIED = 1 << 16
"""The most bytes of variables that a tape copies, in case its pullback is differentiated."""


def _nonzero(derivatives: Values) -> tuple[tuple[bool, ...], list[Value]]:
    """Returns which of the derivatives are not None, and those that are not."""
    return tuple(x is not None for x in derivatives), [x for x in derivatives if x is not None]


def _derivatives(pure: PureFunction, outputs: Values) -> list[Value]:
    """Returns the tangent of each primal output, or the adjoint of each primal input."""
    return [None if index is None else outputs[index] for index in pure.derivative_outputs]


def _adjoints(pure: PureFunction, outputs: Values, inputs: Values) -> list[Value]:
    """Returns the adjoint of each input, summed over the items that share the input."""
    pairs = zip(_derivatives(pure, outputs), inputs, strict=False)
    return [None if y is None else operations.sum_to(y, x.shape) for y, x in pairs]


@dataclass
class NativeCall(Primitive):
    """A call of `pure`. Every input has `rank` leading dimensions, of size 1 where it is shared."""

    pure: PureFunction
    placement: Placement
    rank: int = 0
    first_run: Snapshot | None = None
    """The state in which the function first ran, if this call is a rerun."""

    @property
    def state(self) -> State:
        return State.of(self.pure.program, self.pure.entry.function, self.placement.layouts)

    @property
    def communicates(self) -> bool:
        return self.pure.entry.function.communicates

    @property
    def can_inline(self) -> bool:
        # Reruns, which lanes may need too, and homes act on memory that a script does not see.
        may_rerun = self.first_run or (self.rank and self.state.is_changing)
        return not (may_rerun or self.placement.homes)

    def __call__(self, *inputs: Value) -> Values:
        """Makes the call. `jit` records one that has state even if its inputs are constant."""
        if (stager := staging.get()) and self.state:
            levels = (x.trace.level for x in inputs if isinstance(x, Traced))
            if max(levels, default=-1) < stager.level:
                return stager.process(self, list(map(as_value, inputs)), [None] * len(inputs))
        return super().__call__(*inputs)

    def _rerunning(self) -> AbstractContextManager[None]:
        return self.first_run.rerunning() if self.first_run else nullcontext()

    def _as_rerun(self, state: State, most_bytes: int | None = None) -> "NativeCall":
        """Returns this call, made to start later from the state that there is now."""
        if self.first_run or not state:
            return self
        return replace(self, first_run=state.snapshot(most_bytes))

    def run(self, inputs: Values) -> Values:
        with self._rerunning():
            return running.run(self.pure, self.placement, inputs, self.rank, may_sum=False)

    def _check_items(self, inputs: Values, active: Sequence[bool]) -> None:
        """Raises if the items of a batch that is being differentiated depend on each other."""
        if not self.rank or (self.pure.primal and self.first_run):  # A rerun has been checked.
            return
        root = self.pure.root
        active = active[: root.input_count]
        if self.state.may_store_floats and any(active):
            check = partial(check_items, root, self.placement, active, self.rank)
            Inspection(check)(*inputs[: root.input_count])

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        active, given = _nonzero(tangents)
        self._check_items(inputs, active)
        derivative = self.pure.forward(active)
        outputs = replace(self, pure=derivative)(*inputs, *given)
        return outputs[: derivative.value_count], _derivatives(derivative, outputs)

    def tangents(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        active, given = _nonzero(tangents)
        derivative = self.pure.forward(active, returns_primal=False)
        if None in derivative.derivative_outputs:  # Only the values would show their shapes.
            return self.forward(inputs, tangents)
        slopes = replace(self, pure=derivative)(*inputs, *given)
        return [operations.blank(slope.shape, slope.dtype) for slope in slopes], slopes

    def pull(
        self, inputs: Values, active: Sequence[bool], cotangents: Values, returns_primal: bool
    ) -> tuple[Values, Values]:
        """Runs both sweeps in one call. Returns the outputs, if asked, and the adjoints."""
        seeded, given = _nonzero(cotangents)
        derivative = self.pure.reverse(tuple(active), seeded, returns_primal)
        operands = [as_value(x) for x in (*inputs, *given)]
        if is_concrete(operands) and not staging.get():
            with self._rerunning():
                outputs = running.run(derivative, self.placement, operands, self.rank, may_sum=True)
        else:
            outputs = replace(self, pure=derivative)(*operands)
        return outputs[: derivative.value_count], _adjoints(derivative, outputs, operands)

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        """Returns the outputs, and a pullback that has a tape or else runs the function again.

        A rerun is faster for a batch, and can have a width. State that cannot be copied needs a
        tape.
        """
        state = self.state
        if state:
            note_state()
        self._check_items(inputs, active)
        wants_tape = (is_taped and not self.rank) or state.is_opaque
        has_items = all(0 not in x.shape[: self.rank] for x in map(as_value, inputs))
        can_tape = wants_tape and has_items and is_concrete(inputs) and not staging.get()
        if can_tape and (derivative := split_derivative(self.pure, active)):
            fused = replace(self._as_rerun(state, _MOST_COPIED), pure=derivative)
            with self._rerunning():
                sweeps = Sweeps(derivative, self.placement, inputs, self.rank)
            tape = Tape(sweeps.reverse, sweeps.free)
            return sweeps.outputs, _ReverseSweep(sweeps, tape, fused, inputs).pullback
        rerun = self._as_rerun(state)
        outputs = self(*inputs)
        return outputs, lambda cotangents: rerun.pull_again(inputs, active, cotangents, outputs)

    def pull_again(
        self, inputs: Values, active: Sequence[bool], cotangents: Values, first_outputs: Values
    ) -> Values:
        """Returns the adjoints from a rerun, which is checked if its state could not be copied."""
        snapshot = self.first_run
        if snapshot is None or not snapshot.state.is_opaque:
            return self.pull(inputs, active, cotangents, returns_primal=False)[1]
        outputs, adjoints = self.pull(inputs, active, cotangents, returns_primal=True)
        count = len(first_outputs)
        compare = Inspection(lambda both, _: snapshot.check(both[:count], both[count:]))
        compare(*first_outputs, *outputs[:count])
        return adjoints

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        outputs = replace(self, rank=self.rank + 1)(*with_leading(inputs, mapped))
        is_empty = not inputs[mapped.index(True)].shape[0]
        if any(mapped[: self.pure.primal_input_count]) or is_empty:
            return outputs, [True] * len(outputs)
        # Only tangents or seeds are mapped, so the primal outputs are the same for every item.
        count = self.pure.value_count
        shared = [operations.take_rows(output, 0) for output in outputs[:count]]
        return [*shared, *outputs[count:]], [n >= count for n in range(len(outputs))]


@dataclass
class _ReverseSweep(Primitive):
    """The linear map from cotangents to adjoints that a tape computes.

    `fused` computes the same from the `primals`, in one call. The `rank` leading dimensions of the
    inputs come before any that the tape has.
    """

    sweeps: Sweeps
    tape: Tape
    fused: NativeCall
    primals: Values
    rank: int = 0

    def pullback(self, cotangents: Values) -> Values:
        primal, values = self.fused.pure.primal, self.sweeps.outputs
        assert primal is not None
        seeds = [
            np.zeros_like(value) if cotangent is None else cotangent
            for value, cotangent, output in zip(values, cotangents, primal.outputs, strict=True)
            if primal.can_seed(output)
        ]
        return _adjoints(self.fused.pure, [*values, *self(*seeds)], self.primals)

    def run(self, inputs: Values) -> Values:
        """Runs the reverse sweep once for each index of the leading dimensions."""
        if not self.rank:
            return self.tape.reverse(inputs)
        shape = np.broadcast_shapes(*(x.shape[: self.rank] for x in inputs))
        inputs = [np.broadcast_to(x, shape + x.shape[self.rank :]) for x in inputs]
        items = self.sweeps.shape
        outputs = [
            np.empty(shape + items + x.shape[len(items) :], x.dtype)
            for x, output in zip(self.primals, self.fused.pure.derivative_outputs, strict=True)
            if output is not None
        ]
        for index in np.ndindex(shape):
            adjoints = self.tape.reverse([x[index] for x in inputs])
            for output, adjoint in zip(outputs, adjoints, strict=True):
                output[index] = adjoint
        return outputs

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        pairs = zip(inputs, tangents, strict=True)
        filled = [np.zeros(x.shape, x.dtype) if t is None else t for x, t in pairs]
        return self(*inputs), self(*filled)

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        """A tape cannot be transposed, so this differentiates the fused call by its seeds."""
        fused = replace(self.fused, rank=self.rank + self.fused.rank)
        primals = [x.reshape((1,) * self.rank + x.shape) for x in self.primals]
        first_outputs = [y.reshape((1,) * self.rank + y.shape) for y in self.sweeps.outputs]
        all_active = [*[False] * len(primals), *active]

        def pullback(cotangents: Values) -> Values:
            seeds = [*[None] * fused.pure.value_count, *cotangents]
            adjoints = fused.pull_again([*primals, *inputs], all_active, seeds, first_outputs)
            return adjoints[len(primals) :]

        return self(*inputs), pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        outputs = replace(self, rank=self.rank + 1)(*with_leading(inputs, mapped))
        return outputs, [True] * len(outputs)
