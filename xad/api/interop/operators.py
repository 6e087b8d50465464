"""Operators: pure functions from arrays to arrays, whose derivatives and batches are operators too.

That is all that a framework needs in order to nest its own transformations to any depth.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from xad.api.derivatives import transforms
from xad.api.derivatives.vmap import vmap
from xad.api.interop.purity import PurityCheck
from xad.api.signatures.signature import Array, DType, is_differentiable

Positions = tuple[int, ...]


class AbstractArray(NamedTuple):
    """An array without its contents. A size is None if it may differ from run to run."""

    shape: tuple[Any, ...]
    dtype: DType

    @staticmethod
    def of(array: Any) -> "AbstractArray":
        return AbstractArray(tuple(array.shape), np.dtype(array.dtype))


def floats(specs: Sequence[AbstractArray]) -> Positions:
    """Returns the positions of the arrays that can have derivatives."""
    return tuple(index for index, spec in enumerate(specs) if is_differentiable(spec.dtype))


def picked(values: Sequence[Any], positions: Positions) -> tuple[Any, ...]:
    return tuple(values[index] for index in positions)


def placed(values: Sequence[Any], positions: Positions, others: Sequence[Any]) -> list[Any]:
    """Returns `others` with `values` at `positions`."""
    given = dict(zip(positions, values, strict=True))
    return [given.get(index, other) for index, other in enumerate(others)]


def _arrays(values: Sequence[Any], specs: Sequence[AbstractArray]) -> list[Array]:
    return [np.asarray(v, spec.dtype, "C") for v, spec in zip(values, specs, strict=True)]


class Linear(NamedTuple):
    """Says that an operator is linear in its inputs from `start` on, and how to transpose it."""

    start: int
    transposed: Callable[[], "Operator"]


@dataclass(frozen=True, eq=False, repr=False)
class Operator:
    """A `function` that xad can transform, with the types of its inputs and outputs.

    `pull`, if there is one, is a shorter way to what `reverse` computes.
    """

    name: str
    function: Callable[..., Sequence[Any]]
    inputs: tuple[AbstractArray, ...]
    outputs: tuple[AbstractArray, ...]
    linear: Linear | None = None
    pull: Callable[[Positions, Sequence[Any], Sequence[Any]], Sequence[Any]] | None = None
    purity: PurityCheck | None = None
    """The check that makes each run, if the function may have state."""
    transformations: tuple[str, ...] = ()
    """Those by which it was made from the user's function: each is "jvp", "vjp" or "vmap"."""

    @property
    def is_derivative(self) -> bool:
        return bool(set(self.transformations) - {"vmap"})

    def __repr__(self) -> str:
        return self.name

    def _run(self, inputs: Sequence[Array]) -> list[Array]:
        return _arrays(self.function(*inputs), self.outputs)

    def __call__(self, *inputs: Any) -> list[Array]:
        arrays = list(map(np.asarray, inputs))
        if self.purity is None:
            return self._run(arrays)
        if self.is_derivative:
            return self.purity.derivative(self._run, arrays)
        return self.purity.primal(self._run, arrays, self._run)

    def _of(self, active: Positions, inputs: Sequence[Any]) -> Callable[..., tuple[Any, ...]]:
        """Returns the float outputs as a function of the `active` inputs alone."""
        kept = floats(self.outputs)
        return lambda *some: picked(self.function(*placed(some, active, inputs)), kept)

    def forward(self, active: Positions) -> "Operator":
        """Returns the map from the inputs and the `active` tangents to the output tangents."""
        start = len(self.inputs)

        def function(*given: Any) -> Sequence[Any]:
            of_active = self._of(active, given[:start])
            return transforms.jvp(of_active, picked(given, active), given[start:])[1]

        return Operator(
            f"jvp({self})",
            function,
            self.inputs + picked(self.inputs, active),
            picked(self.outputs, floats(self.outputs)),
            Linear(start, lambda: self.reverse(active)),
            purity=self.purity,
            transformations=(*self.transformations, "jvp"),
        )

    def reverse(self, active: Positions) -> "Operator":
        """Returns the map from the inputs and the float outputs' cotangents to the `active`
        adjoints.
        """
        start = len(self.inputs)
        everything = tuple(range(len(active)))

        def function(*given: Any) -> Sequence[Any]:
            if self.pull:
                return self.pull(active, given[:start], given[start:])
            of_active = self._of(active, given[:start])
            return transforms.pull(of_active, picked(given, active), everything, given[start:])

        return Operator(
            f"vjp({self})",
            function,
            self.inputs + picked(self.outputs, floats(self.outputs)),
            picked(self.inputs, active),
            Linear(start, lambda: self.forward(active)),
            purity=self.purity,
            transformations=(*self.transformations, "vjp"),
        )

    def taped(
        self, active: Positions, *inputs: Array
    ) -> tuple[list[Array], Callable[..., list[Array]]]:
        """Returns the outputs, and a pullback that does what `reverse` does with no rerun."""
        kept = floats(self.outputs)
        pullbacks = list[Callable[..., Any]]()

        def function(*some: Any) -> tuple[Any, Any]:
            outputs = self.function(*placed(some, active, inputs))
            return picked(outputs, kept), tuple(outputs)

        def run(given: Sequence[Array]) -> list[Array]:
            _, pullback, outputs = transforms.vjp(function, *picked(given, active), has_aux=True)
            pullbacks.append(pullback)
            return _arrays(outputs, self.outputs)

        def pull(*seeds: Array) -> list[Array]:
            if self.purity:
                self.purity.before_pullback()
            return _arrays(pullbacks[0](seeds), picked(self.inputs, active))

        return self.purity.primal(self._run, inputs, run) if self.purity else run(inputs), pull

    def mapped(self, stacked: Sequence[bool], size: int) -> "Operator":
        """Returns this operator mapped over a leading axis of the `stacked` inputs."""

        def wider(spec: AbstractArray) -> AbstractArray:
            return AbstractArray((size, *spec.shape), spec.dtype)

        linear = self.linear if self.linear and all(stacked[self.linear.start :]) else None
        if (inner := linear) is not None:
            swapped = [*stacked[: inner.start], *[True] * len(self.outputs)]
            linear = Linear(inner.start, lambda: inner.transposed().mapped(swapped, size))
        return Operator(
            f"vmap({self})",
            vmap(self.function, tuple(0 if has else None for has in stacked)),
            tuple(wider(s) if has else s for s, has in zip(self.inputs, stacked, strict=True)),
            tuple(map(wider, self.outputs)),
            linear,
            purity=self.purity,
            transformations=(*self.transformations, "vmap"),
        )
