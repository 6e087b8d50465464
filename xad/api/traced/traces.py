"""The traces for forward mode, reverse mode and batching."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from xad.api.signatures.signature import is_differentiable
from xad.api.traced import operations
from xad.api.traced.arrays import Tracer
from xad.api.traced.tracing import Primitive, Pullback, Trace, Value, Values, is_concrete


class ForwardTrace(Trace):
    """A trace whose note on each value is its tangent.

    Without `needs_values`, the values that primitives give may be blank. That is for a function
    which makes one native call, and only rearranges its outputs.
    """

    def __init__(self, needs_values: bool = True) -> None:
        self._needs_values = needs_values

    def wrap(self, value: Value, tangent: Value) -> Value:
        return value if tangent is None else Tracer(self, value, tangent)

    def admit(self, constant: Value) -> Value:
        return self.wrap(constant, np.zeros_like(constant))

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        rule = primitive.forward if self._needs_values else primitive.tangents
        return list(map(self.wrap, *rule(inputs, notes)))


class BatchTrace(Trace):
    """A trace that hides the leading dimension of each value that it follows."""

    differentiates = False

    def wrap(self, value: Value, is_mapped: bool) -> Value:
        return Tracer(self, value, True, hidden=1) if is_mapped else value

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        return list(map(self.wrap, *primitive.batch(inputs, list(map(bool, notes)))))


class ReverseTrace(Trace):
    """A trace that numbers each value and keeps the pullbacks.

    With `is_taped`, native calls keep tapes, and otherwise their pullbacks run them again.
    """

    def __init__(self, is_taped: bool) -> None:
        self._is_taped = is_taped
        self._numbers = count()
        self._steps: list[tuple[Sequence[int | None], Sequence[int | None], Pullback, bool]] = []

    def wrap(self, value: Value) -> Value:
        return Tracer(self, value, next(self._numbers)) if is_differentiable(value.dtype) else value

    def admit(self, constant: Value) -> Value:
        return self.wrap(constant)

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        # The caller may change a constant before the pullback reads it.
        pairs = zip(inputs, notes, strict=True)
        inputs = [np.array(x) if note is None and is_concrete([x]) else x for x, note in pairs]
        active = [note is not None for note in notes]
        values, pullback = primitive.reverse(inputs, active, self._is_taped)
        outputs = list(map(self.wrap, values))
        made = [self.unwrap(y)[1] for y in outputs]
        self._steps.append((notes, made, pullback, primitive.communicates))
        return outputs

    def pull(
        self, outputs: Sequence[int | None], cotangents: Values, inputs: Sequence[int]
    ) -> Values:
        """Returns the adjoints of the values numbered `inputs`, given those of `outputs`."""
        adjoints: dict[int | None, Value] = {}

        def add(numbers: Sequence[int | None], terms: Values) -> None:
            for number, term in zip(numbers, terms, strict=True):
                if number is not None:
                    adjoints[number] = operations.total([adjoints.get(number), term])

        add(outputs, cotangents)
        for given, made, pullback, communicates in reversed(self._steps):
            seeds = [adjoints.pop(number, None) for number in made]
            if communicates or any(seed is not None for seed in seeds):
                add(given, pullback(seeds))
        return [adjoints.get(number) for number in inputs]
