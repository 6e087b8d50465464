"""Operators: pure functions from arrays to arrays, whose derivatives and batches are operators too.

That is all that a framework needs in order to nest its own transformations to any depth.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from xad.api.derivatives import transforms
from xad.api.derivatives.vmap import vmap
from xad.api.execution.scripts import MISS
from xad.api.interop.purity import PurityCheck
from xad.api.modules.fast_path import FastPath
from xad.api.modules.guards import Parameters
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


class Reverse(NamedTuple):
    """Shorter ways to an operator's adjoints, for a function that xad's reverse mode sees whole."""

    pull: Callable[[Positions, Sequence[Any], Sequence[Any]], Sequence[Any]]
    """Does what `Operator.reverse` does, given the active positions, the inputs and the seeds."""
    vjp: Callable[[Positions, Sequence[Any]], tuple[Sequence[Any], Callable[..., Any]]] | None
    """Does what `Operator.taped` does. It is None for a function that can have no tape."""


class _Arrays(Parameters):
    """The parameters of an operator. Any integer among them may be a length."""

    has_lengths = True


@dataclass(frozen=True, eq=False, repr=False)
class Operator:
    """A `function` that xad can transform, with the types of its inputs and outputs."""

    name: str
    function: Callable[..., Sequence[Any]]
    inputs: tuple[AbstractArray, ...]
    outputs: tuple[AbstractArray, ...]
    linear: Linear | None = None
    whole: Reverse | None = None
    purity: PurityCheck | None = None
    """The check that makes each run, if the function may have state."""
    transformations: tuple[str, ...] = ()
    """Those by which it was made from the user's function: each is "jvp", "vjp" or "vmap"."""
    is_jitted: bool = False
    """Whether the user's function is a jitted one, or a transformation of one."""
    has_fast_path: bool = False
    _derived: dict[Hashable, "Operator"] = field(default_factory=dict, init=False)

    @property
    def is_derivative(self) -> bool:
        return bool(set(self.transformations) - {"vmap"})

    @property
    def has_tape(self) -> bool:
        """Whether `taped` may save the run of the function that `reverse` makes."""
        return bool(self.purity or not self.whole or self.whole.vjp)

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def _fast_path(self) -> FastPath:
        return FastPath(_Arrays(), self.function)

    def _run(self, inputs: Sequence[Array]) -> list[Array]:
        if not self.has_fast_path:
            outputs = self.function(*inputs)
        elif (outputs := self._fast_path.plan(inputs)) is MISS:
            outputs = self._fast_path.fall_back(inputs)
        return _arrays(outputs, self.outputs)

    def _transformed(
        self,
        key: tuple[Any, ...],
        function: Callable[..., Sequence[Any]],
        inputs: tuple[AbstractArray, ...],
        outputs: tuple[AbstractArray, ...],
        linear: Linear | None,
    ) -> "Operator":
        """Returns the operator for the transformation that `key` starts with, and keeps it."""
        if key not in self._derived:
            self._derived[key] = replace(
                self,
                name=f"{key[0]}({self})",
                function=function,
                inputs=inputs,
                outputs=outputs,
                linear=linear,
                whole=None,
                transformations=(*self.transformations, key[0]),
            )
        return self._derived[key]

    def __call__(self, *inputs: Any) -> list[Array]:
        arrays = [np.asarray(x, order="C") for x in inputs]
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

        return self._transformed(
            ("jvp", active),
            function,
            self.inputs + picked(self.inputs, active),
            picked(self.outputs, floats(self.outputs)),
            Linear(start, lambda: self.reverse(active)),
        )

    def reverse(self, active: Positions) -> "Operator":
        """Returns the map from the inputs and the float outputs' cotangents to the `active`
        adjoints.
        """
        start = len(self.inputs)
        everything = tuple(range(len(active)))

        def function(*given: Any) -> Sequence[Any]:
            if self.whole:
                return self.whole.pull(active, given[:start], given[start:])
            of_active = self._of(active, given[:start])
            return transforms.pull(of_active, picked(given, active), everything, given[start:])

        return self._transformed(
            ("vjp", active),
            function,
            self.inputs + picked(self.outputs, floats(self.outputs)),
            picked(self.inputs, active),
            Linear(start, lambda: self.forward(active)),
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
            if self.whole and self.whole.vjp and not self.purity:
                outputs, pullback = self.whole.vjp(active, given)
            else:
                some = picked(given, active)
                _, pullback, outputs = transforms.vjp(function, *some, has_aux=True)
            pullbacks.append(pullback)
            return _arrays(outputs, self.outputs)

        def pull(*seeds: Array) -> list[Array]:
            if self.purity:
                self.purity.before_pullback()
            contiguous = _arrays(seeds, picked(self.outputs, kept))
            return _arrays(pullbacks[0](tuple(contiguous)), picked(self.inputs, active))

        return self.purity.primal(self._run, inputs, run) if self.purity else run(inputs), pull

    def mapped(self, stacked: Sequence[bool], size: int) -> "Operator":
        """Returns this operator mapped over a leading axis of the `stacked` inputs."""

        def wider(spec: AbstractArray) -> AbstractArray:
            return AbstractArray((size, *spec.shape), spec.dtype)

        linear = self.linear if self.linear and all(stacked[self.linear.start :]) else None
        if (inner := linear) is not None:
            swapped = [*stacked[: inner.start], *[True] * len(self.outputs)]
            linear = Linear(inner.start, lambda: inner.transposed().mapped(swapped, size))
        return self._transformed(
            ("vmap", size, *stacked),
            vmap(self.function, tuple(0 if has else None for has in stacked)),
            tuple(wider(s) if has else s for s, has in zip(self.inputs, stacked, strict=True)),
            tuple(map(wider, self.outputs)),
            linear,
        )
