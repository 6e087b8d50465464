"""The primitive that calls a kernel. Its rule for each transformation calls another kernel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from xad.api.descriptions.signature import Memref
from xad.api.execution import running
from xad.api.execution.kernels import Kernel
from xad.api.execution.tapes import Tape
from xad.api.traced import operations
from xad.api.traced.tracing import Primitive, Pullback, Value, Values, as_value, is_concrete
from xad.api.values.layouts import Layout


def _present(values: Values) -> tuple[tuple[bool, ...], list[Value]]:
    return tuple(x is not None for x in values), [x for x in values if x is not None]


def _placed(outputs: Values, places: Sequence[int | None]) -> list[Value]:
    return [None if place is None else outputs[place] for place in places]


@dataclass
class Call(Primitive):
    """Every input has `rank` leading dimensions, whose sizes may be 1 where it is shared."""

    kernel: Kernel
    arguments: Sequence[Layout]
    rank: int = 0

    @property
    def communicates(self) -> bool:
        return self.kernel.entry.function.communicates

    def run(self, inputs: Values) -> Values:
        return running.run(self.kernel, self.arguments, inputs, self.rank, sums=False)

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        active, given = _present(tangents)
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
            outputs = running.run(kernel, self.arguments, operands, self.rank, sums=True)
        else:
            outputs = replace(self, kernel=kernel)(*operands)
        pairs = zip(_placed(outputs, kernel.places), operands, strict=False)
        adjoints = [None if y is None else operations.sum_to(y, x.shape) for y, x in pairs]
        return outputs[: kernel.values], adjoints

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        """Where there can be no tape, the pullback runs the function again."""
        of = self.kernel
        kinds = [slot.kind for slot in (*of.stage.parameters, *of.stage.results)]
        has_tensors = any(isinstance(kind, Memref) and kind.is_tensor for kind in kinds)
        seeded = tuple(map(of.can_seed, of.outputs))
        can_split = seeded == tuple(map(of.is_float, of.outputs)) and not has_tensors
        if is_taped and can_split and not self.rank and is_concrete(inputs):
            kernel = of.reverse(tuple(active), seeded, keeps=True)
            if sweeps := kernel.split():
                tape = Tape(kernel, sweeps, self.arguments, inputs)
                second = _SecondSweep(tape, replace(self, kernel=kernel), inputs)
                return tape.outputs, second.pullback
        return self(*inputs), lambda cotangents: self.pull(inputs, active, cotangents)[1]

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        outputs = replace(self, rank=self.rank + 1)(*_with_leading(inputs, mapped))
        primals, values = (self.kernel.of or self.kernel).inputs, self.kernel.values
        if any(mapped[:primals]) or not inputs[mapped.index(True)].shape[0]:
            return outputs, [True] * len(outputs)
        shared = [operations.take(output, 0) for output in outputs[:values]]
        return [*shared, *outputs[values:]], [n >= values for n in range(len(outputs))]


def _with_leading(inputs: Values, mapped: Sequence[bool]) -> list[Value]:
    pairs = zip(map(as_value, inputs), mapped, strict=True)
    return [x if is_mapped else operations.reshape(x, (1, *x.shape)) for x, is_mapped in pairs]


@dataclass
class _SecondSweep(Primitive):
    """The linear map from cotangents to adjoints that `whole` computes at the `point` of a tape."""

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
        return _placed([*self.tape.outputs, *self(*seeds)], kernel.places)

    def run(self, inputs: Values) -> Values:
        if not self.rank:
            return self.tape.reverse(inputs)
        shape = np.broadcast_shapes(*(x.shape[: self.rank] for x in inputs))
        inputs = [np.broadcast_to(x, shape + x.shape[self.rank :]) for x in inputs]
        places = zip(self.point, self.whole.kernel.places, strict=True)
        outputs = [np.empty(shape + x.shape, x.dtype) for x, place in places if place is not None]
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
        whole = replace(self.whole, rank=self.rank)
        point = [x.reshape((1,) * self.rank + x.shape) for x in self.point]
        unseeded, constant = [None] * whole.kernel.values, [False] * len(point)

        def pullback(cotangents: Values) -> Values:
            _, adjoints = whole.pull(
                [*point, *inputs], [*constant, *active], [*unseeded, *cotangents]
            )
            return adjoints[len(point) :]

        return self(*inputs), pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        outputs = replace(self, rank=self.rank + 1)(*_with_leading(inputs, mapped))
        return outputs, [True] * len(outputs)
