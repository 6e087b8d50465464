"""The primitive that calls a kernel. Its rule for each transformation calls another kernel."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from math import prod

import numpy as np

from xad.api.execution import rehearsals, running
from xad.api.execution.homes import Placement
from xad.api.execution.kernels import PureFunction
from xad.api.execution.reruns import Inspection, Moment, State, nudged
from xad.api.execution.tapes import Tape
from xad.api.signatures.requests import WIDTH
from xad.api.signatures.signature import Memref
from xad.api.traced import operations
from xad.api.traced.operations import with_leading
from xad.api.traced.tracing import (
    Primitive,
    Pullback,
    Value,
    Values,
    as_value,
    is_concrete,
    note_state,
)
from xad.errors import XadError

_MOST_COPIED = 1 << 16
"""The most bytes of variables that a tape copies, in case its pullback is differentiated."""


def _present(values: Values) -> tuple[tuple[bool, ...], list[Value]]:
    return tuple(x is not None for x in values), [x for x in values if x is not None]


def _placed(outputs: Values, places: Sequence[int | None]) -> list[Value]:
    return [None if place is None else outputs[place] for place in places]


@dataclass
class Call(Primitive):
    """Every input has `rank` leading dimensions, whose sizes may be 1 where it is shared."""

    kernel: PureFunction
    placement: Placement
    rank: int = 0
    repeats: Moment | None = None
    """When the function first ran, if this is a rerun."""

    @property
    def state(self) -> State:
        return State.of(self.kernel.program, self.kernel.entry.function, self.placement.layouts)

    def _in_its_moment(self) -> AbstractContextManager[None]:
        return self.repeats.again() if self.repeats else nullcontext()

    @property
    def communicates(self) -> bool:
        return self.kernel.entry.function.communicates

    def run(self, inputs: Values) -> Values:
        if self.repeats is None:
            return running.run(self.kernel, self.placement, inputs, self.rank, sums=False)
        with self.repeats.again():
            return replace(self, repeats=None).run(inputs)

    def _refuse_carry(self, inputs: Values, active: Sequence[bool]) -> None:
        """Derivatives do not pass from item to item, so floats must not do so either.

        It runs the function on the first few items, as they are and after a change to the first.
        """
        if not self.rank or (self.kernel.of and self.repeats):  # A rerun's items have been tried.
            return
        kernel, state = self.kernel.root, self.state
        active = active[: kernel.inputs]
        if not (state.may_store_floats and any(active)):
            return

        def later_outputs(rows: Values) -> Values:
            return [y[1:] for y in running.run(kernel, self.placement, rows, 1, sums=False)]

        def look(arrays: Values, outer: int) -> None:
            rank = outer + self.rank
            shape = running.leading_shape(arrays, rank)
            if 0 in shape or prod(shape[outer:]) < 2:
                return
            # So few items take no batch, which would have to be compiled.
            first_few = np.unravel_index(range(min(prod(shape[outer:]), WIDTH - 1)), shape)
            rows = [np.broadcast_to(x, shape + x.shape[rank:])[first_few] for x in arrays]
            changed = [
                np.concatenate([nudged(x[:1]), x[1:]]) if is_active else x
                for x, is_active in zip(rows, active, strict=True)
            ]
            kernel.program.code(kernel.entry)
            trials = partial(later_outputs, rows), partial(later_outputs, changed)
            # Other processes would take part in no trial.
            if (state.is_opaque and self.communicates) or rehearsals.differ(state, *trials):
                raise XadError(
                    f"{state.name} may hand floats from one item of a vmap to the next, in its "
                    "global variables or on the heap, which xad cannot follow\n"
                    "  help: write the loop in native code"
                )

        Inspection(look)(*inputs[: kernel.inputs])

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        active, given = _present(tangents)
        self._refuse_carry(inputs, active)
        kernel = self.kernel.forward(active)
        outputs = replace(self, kernel=kernel)(*inputs, *given)
        return outputs[: kernel.values], _placed(outputs, kernel.places)

    def pull(
        self, inputs: Values, active: Sequence[bool], cotangents: Values, keeps: bool = False
    ) -> tuple[Values, Values]:
        """Both sweeps in one call. Gives the outputs, if it `keeps` them, and the adjoints."""
        seeded, given = _present(cotangents)
        kernel = self.kernel.reverse(tuple(active), seeded, keeps)
        if is_concrete(operands := [as_value(x) for x in (*inputs, *given)]):
            with self._in_its_moment():
                outputs = running.run(kernel, self.placement, operands, self.rank, sums=True)
        else:
            outputs = replace(self, kernel=kernel)(*operands)
        pairs = zip(_placed(outputs, kernel.places), operands, strict=False)
        adjoints = [None if y is None else operations.sum_to(y, x.shape) for y, x in pairs]
        return outputs[: kernel.values], adjoints

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        """The pullback has a tape, or else runs the function again.

        A rerun is faster for a batch, and can have a width. A tape is for opaque state.
        """
        of, state = self.kernel, self.state
        if state:
            note_state()
        self._refuse_carry(inputs, active)
        kinds = [slot.kind for slot in (*of.stage.parameters, *of.stage.results)]
        has_tensors = any(isinstance(kind, Memref) and kind.is_tensor for kind in kinds)
        seeded = tuple(map(of.can_seed, of.outputs))
        can_split = seeded == tuple(map(of.is_float, of.outputs)) and not has_tensors
        wants_tape = (is_taped and not self.rank) or state.is_opaque
        has_items = all(0 not in x.shape[: self.rank] for x in map(as_value, inputs))
        if wants_tape and can_split and has_items and is_concrete(inputs):
            kernel = of.reverse(tuple(active), seeded, keeps=True)
            if sweeps := kernel.split():
                again = self._as_rerun(state, _MOST_COPIED)
                with self._in_its_moment():
                    tape = Tape(kernel, sweeps, self.placement, inputs, self.rank)
                second = _SecondSweep(tape, replace(again, kernel=kernel), inputs)
                return tape.outputs, second.pullback
        again = self._as_rerun(state)
        outputs = self(*inputs)
        return outputs, lambda cotangents: again.pull_again(inputs, active, cotangents, outputs)

    def _as_rerun(self, state: State, most_bytes: int | None = None) -> "Call":
        return self if self.repeats or not state else replace(self, repeats=state.now(most_bytes))

    def pull_again(
        self, inputs: Values, active: Sequence[bool], cotangents: Values, first: Values
    ) -> Values:
        """The adjoints, from a rerun. The outputs of the first run began with `first`."""
        moment = self.repeats
        if moment is None or not moment.state.is_opaque:
            return self.pull(inputs, active, cotangents)[1]
        outputs, adjoints = self.pull(inputs, active, cotangents, keeps=True)
        count = len(first)
        Inspection(lambda both, _: moment.check(both[:count], both[count:]))(
            *first, *outputs[:count]
        )
        return adjoints

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        outputs = replace(self, rank=self.rank + 1)(*with_leading(inputs, mapped))
        primals, values = (self.kernel.of or self.kernel).inputs, self.kernel.values
        if any(mapped[:primals]) or not inputs[mapped.index(True)].shape[0]:
            return outputs, [True] * len(outputs)
        shared = [operations.take(output, 0) for output in outputs[:values]]
        return [*shared, *outputs[values:]], [n >= values for n in range(len(outputs))]


@dataclass
class _SecondSweep(Primitive):
    """The linear map from cotangents to adjoints that `whole` computes at the `point` of a tape.

    The `rank` leading dimensions of its inputs come before any that the tape has.
    """

    tape: Tape
    whole: Call
    point: Values
    rank: int = 0

    def pullback(self, cotangents: Values) -> Values:
        kernel = self.whole.kernel
        assert kernel.of is not None
        seeds = [
            np.zeros_like(value) if cotangent is None else cotangent
            for value, cotangent, output in zip(
                self.tape.outputs, cotangents, kernel.of.outputs, strict=True
            )
            if kernel.of.can_seed(output)
        ]
        adjoints = _placed([*self.tape.outputs, *self(*seeds)], kernel.places)
        pairs = zip(adjoints, self.point, strict=True)
        return [None if y is None else operations.sum_to(y, x.shape) for y, x in pairs]

    def run(self, inputs: Values) -> Values:
        if not self.rank:
            return self.tape.reverse(inputs)
        shape = np.broadcast_shapes(*(x.shape[: self.rank] for x in inputs))
        inputs = [np.broadcast_to(x, shape + x.shape[self.rank :]) for x in inputs]
        places = zip(self.point, self.whole.kernel.places, strict=True)
        own = self.tape.shape
        outputs = [
            np.empty(shape + own + x.shape[len(own) :], x.dtype)
            for x, place in places
            if place is not None
        ]
        for index in np.ndindex(shape):
            for output, adjoint in zip(
                outputs, self.tape.reverse([x[index] for x in inputs]), strict=True
            ):
                output[index] = adjoint
        return outputs

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        pairs = zip(inputs, tangents, strict=True)
        return self(*inputs), self(
            *(np.zeros(x.shape, x.dtype) if t is None else t for x, t in pairs)
        )

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        whole = replace(self.whole, rank=self.rank + self.whole.rank)
        point, first = (
            [x.reshape((1,) * self.rank + x.shape) for x in arrays]
            for arrays in (self.point, self.tape.outputs)
        )
        unseeded, constant = [None] * whole.kernel.values, [False] * len(point)

        def pullback(cotangents: Values) -> Values:
            adjoints = whole.pull_again(
                [*point, *inputs], [*constant, *active], [*unseeded, *cotangents], first
            )
            return adjoints[len(point) :]

        return self(*inputs), pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        outputs = replace(self, rank=self.rank + 1)(*with_leading(inputs, mapped))
        return outputs, [True] * len(outputs)
