"""Makes an `Operator` of a call: a framework's tensors are its inputs, and all else is fixed."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from xad.api.derivatives import transforms
from xad.api.derivatives.linearise import native_of
from xad.api.derivatives.vmap import vmap
from xad.api.execution.reruns import State
from xad.api.interop.operators import AbstractArray, Operator, Positions, floats, picked, placed
from xad.api.interop.purity import PurityCheck
from xad.api.modules import leak_check
from xad.api.modules.functions import Function
from xad.api.traced import kept
from xad.api.values import pytrees
from xad.errors import XadError

_TRIAL_SIZES = (24, 60)
"""Sizes to try for what a graph leaves open. They have many divisors, for lengths like `n / 4`."""


class _Input:
    """Stands in a tree for the input at `position`."""

    def __init__(self, position: int) -> None:
        self.position = position


def _mapped(function: Callable[[Any], Any], tree: Any) -> Any:
    """Is like `pytrees.mapped`, but records and ctypes structures, which hold no tensors, stay
    whole.
    """
    may_hold = isinstance(tree, tuple | list | Mapping) or dataclasses.is_dataclass(tree)
    if not may_hold or (parts := pytrees.members(tree)) is None:
        return function(tree)
    return pytrees.rebuild(tree, {key: _mapped(function, part) for key, part in parts.items()})


def _is_integer(spec: AbstractArray) -> bool:
    return not spec.shape and spec.dtype.kind in "iu"


def _common_shape(trials: Sequence[AbstractArray], is_sure: bool) -> AbstractArray:
    """Returns an output's type with None for each size on which the trials do not agree."""
    sizes = zip(*(spec.shape for spec in trials), strict=True)
    return AbstractArray(
        tuple(s[0] if is_sure and len(set(s)) == 1 else None for s in sizes), trials[0].dtype
    )


class Closure:
    """A call of `fun` whose tensors have been taken out as `inputs`.

    `as_input` returns a tensor for a leaf that is one, an int if that is its known value, and else
    None. Arrays that are not inputs are copied, since the operator may be called much later. Once
    there is an operator, `state` is that of the native calls in `fun`.
    """

    def __init__(
        self, fun: Callable[..., Any], arguments: Any, named: Any, as_input: Callable[[Any], Any]
    ) -> None:
        self._fun = fun
        self._pure = transforms.pure(fun)
        self.name = getattr(fun, "__name__", "function")
        self.inputs: list[Any] = []
        self._sizes: set[int] = set()
        self.state = State(self.name)

        def classify(leaf: Any) -> Any:
            found = as_input(leaf)
            if not isinstance(found, int | None):
                self.inputs.append(found)
                return _Input(len(self.inputs) - 1)
            leaf = leaf if found is None else found
            self._sizes.update([leaf] if type(leaf) is int else getattr(leaf, "shape", ()))
            return kept.stand_in(leaf, leaf) if isinstance(leaf, np.ndarray) else leaf

        self._tree = _mapped(classify, (tuple(arguments), dict(named)))

    def _arguments(self, inputs: Sequence[Any]) -> tuple[Any, Any]:
        return _mapped(lambda x: inputs[x.position] if isinstance(x, _Input) else x, self._tree)

    def _evaluate(self, *inputs: Any) -> Any:
        arguments, named = self._arguments(inputs)
        return self._pure(*arguments, **named)

    def _outputs(
        self, inputs: Sequence[AbstractArray], integer: int | None
    ) -> tuple[Any, list[AbstractArray]]:
        """Returns the outputs' tree and shapes, from a batch of no items, which runs no native
        code.

        `integer` is the value to use for each integer input, or None to leave them open.
        """
        known = [integer if _is_integer(spec) else None for spec in inputs]
        open_ones = tuple(index for index, value in enumerate(known) if value is None)
        batch = (np.empty((0, *spec.shape), spec.dtype) for spec in picked(inputs, open_ones))
        batched = vmap(lambda _, *some: self._evaluate(*placed(some, open_ones, known)))
        with leak_check.gathering() as calls:
            tree = batched(np.empty(0), *batch)
        self.state = reduce(State.__or__, (state for _, state in calls), self.state)
        specs = [AbstractArray(leaf.shape[1:], leaf.dtype) for leaf in pytrees.leaves(tree)]
        if any(0 in spec.shape for spec in specs):  # It may be a size that only a run can tell.
            ones = [
                np.full(s.shape, s.dtype.kind == "f", s.dtype) for s in picked(inputs, open_ones)
            ]
            with self.state.snapshot().rerunning():
                leaves = pytrees.leaves(self._evaluate(*placed(ones, open_ones, known)))
            specs = [
                AbstractArray(np.shape(x), s.dtype) for x, s in zip(leaves, specs, strict=True)
            ]
        return tree, specs

    def _infer_outputs(self, inputs: Sequence[AbstractArray]) -> tuple[Any, list[AbstractArray]]:
        """Does what `_outputs` does, where a graph may leave sizes or integers open.

        An open size may have to match another, so each size that the call has is tried in its
        place.
        """
        has_open_size = any(None in spec.shape for spec in inputs)
        if not has_open_size:
            if not any(map(_is_integer, inputs)):
                return self._outputs(inputs, None)
            with suppress(XadError):  # This fails if one of them is a length.
                return self._outputs(inputs, None)
        given = {size for spec in inputs for size in spec.shape if size is not None} | self._sizes
        found = list[tuple[Any, list[AbstractArray]]]()
        errors = list[XadError]()
        for size in {*_TRIAL_SIZES, *given}:
            closed = [
                AbstractArray(tuple(size if n is None else n for n in s), d) for s, d in inputs
            ]
            try:
                found.append(self._outputs(closed, size))
            except XadError as error:
                errors.append(error)
        if not found:
            errors[0].add_note("A length that the framework leaves open may have to be given.")
            raise errors[0]
        trials = zip(*(specs for _, specs in found), strict=True)
        return found[0][0], [
            _common_shape(one, len(found) > 1 or not has_open_size) for one in trials
        ]

    def operator(
        self, inputs: Sequence[AbstractArray]
    ) -> tuple[Operator, Callable[[Sequence[Any]], Any]]:
        """Returns the operator, and a function that arranges its outputs as `fun` does."""
        tree, outputs = self._infer_outputs(inputs)
        arguments, named = self._tree
        argnums = [number for number, x in enumerate(arguments) if isinstance(x, _Input)]

        def arranged(values: Sequence[Any]) -> Any:
            return pytrees.with_leaves(tree, values, keeps_others=False)

        def pull(active: Positions, given: Sequence[Any], seeds: Sequence[Any]) -> Sequence[Any]:
            cotangent = arranged(placed(seeds, floats(outputs), [None] * len(outputs)))
            whole = self._arguments(given)[0]
            return transforms.pull(self._fun, whole, picked(argnums, active), cotangent)

        # A native function that is seen whole runs both its sweeps in one call.
        is_plain = isinstance(self._fun, Function) and not named and len(argnums) == len(inputs)
        operator = Operator(
            self.name,
            lambda *given: tuple(pytrees.leaves(self._evaluate(*given))),
            tuple(inputs),
            tuple(outputs),
            pull=pull if is_plain else None,
        )
        return operator, arranged

    def checked_operator(
        self, inputs: Sequence[AbstractArray], is_eager: bool = False
    ) -> tuple[Operator, Callable[[Sequence[Any]], Any]]:
        """Returns what `operator` does, with a check that a framework can take it for pure.

        With `is_eager`, the framework runs each call exactly once.
        """
        operator, arranged = self.operator(inputs)
        if floats(inputs) and not operator.outputs and self.state.is_changing:
            raise XadError(
                f"{self.name} gives nothing, so no derivative can pass through what it stores\n"
                "  help: pass those values to the function that uses them"
            )
        is_python = native_of(self._fun) is None
        if self.state or is_python:
            operator = replace(operator, purity=PurityCheck(self.state, is_eager, is_python))
        return operator, arranged
