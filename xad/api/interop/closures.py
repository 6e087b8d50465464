"""Makes an `Operator` of a call: a framework's tensors are its inputs, and all else is fixed."""

import dataclasses
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from xad.api.derivatives import transforms
from xad.api.derivatives.linearise import can_record, root_of
from xad.api.derivatives.vmap import vmap
from xad.api.execution.reruns import State
from xad.api.interop.operators import (
    AbstractArray,
    Operator,
    Positions,
    Reverse,
    floats,
    picked,
    placed,
)
from xad.api.interop.purity import PurityCheck
from xad.api.modules import leak_check
from xad.api.modules.fast_path import FastCallable
from xad.api.modules.functions import Function
from xad.api.modules.pure_calls import to_user_value
from xad.api.signatures.signature import Memref
from xad.api.staging.jitted import Jitted
from xad.api.traced import kept
from xad.api.values import pytrees
from xad.errors import XadError

_TRIAL_SIZES = (24, 60)
"""Sizes to try for what a graph leaves open. They have many divisors, for lengths like `n / 4`."""
_MOST_OPERATORS = 32
"""The most kinds of call for which a function keeps its operator."""

Arranged = tuple[Operator, Callable[[Sequence[Any]], Any]]
"""An operator, and a function that arranges its outputs as the user's function does."""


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


def _description(tree: Any) -> Hashable:
    """Returns what equal arguments have in common, or None if they hold an array or an object."""
    if isinstance(tree, _Input | int | float | str | None):
        return type(tree), tree.position if isinstance(tree, _Input) else repr(tree)
    may_hold = isinstance(tree, tuple | list | Mapping) or dataclasses.is_dataclass(tree)
    if not may_hold or (parts := pytrees.members(tree)) is None:
        return None
    described = tuple(map(_description, parts.values()))
    return None if None in described else (type(tree), tuple(parts), described)


def _is_integer(spec: AbstractArray) -> bool:
    return not spec.shape and spec.dtype.kind in "iu"


def _common_shape(trials: Sequence[AbstractArray], is_sure: bool) -> AbstractArray:
    """Returns an output's type with None for each size on which the trials do not agree."""
    sizes = zip(*(spec.shape for spec in trials), strict=True)
    return AbstractArray(
        tuple(s[0] if is_sure and len(set(s)) == 1 else None for s in sizes), trials[0].dtype
    )


def without_tensors(
    arguments: Any, named: Any, as_input: Callable[[Any], Any]
) -> tuple[Any, list[Any]]:
    """Takes the tensors out of a call. Returns what is left, for a `Closure`, and the tensors.

    `as_input` returns a tensor for a leaf that is one, an int if that is its known value, and else
    None. Arrays that are not inputs are copied, since the operator may be called much later.
    """
    inputs: list[Any] = []

    def classify(leaf: Any) -> Any:
        found = as_input(leaf)
        if not isinstance(found, int | None):
            inputs.append(found)
            return _Input(len(inputs) - 1)
        leaf = leaf if found is None else found
        return kept.stand_in(leaf, leaf) if isinstance(leaf, np.ndarray) else leaf

    return _mapped(classify, (tuple(arguments), dict(named))), inputs


class Closure:
    """A call of `fun`, whose arguments are the `tree` that `without_tensors` has left.

    Once there is an operator, `state` is that of the native calls in `fun`.
    """

    def __init__(self, fun: Callable[..., Any], tree: Any) -> None:
        self._fun = fun
        self._tree = tree
        self._pure = transforms.pure(fun)
        self.name = getattr(fun, "__name__", "function")
        self.state = State(self.name)
        self._passes_tensors = False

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
        kinds = (parameter.kind for called, _ in calls for parameter in called.parameters)
        self._passes_tensors = any(isinstance(kind, Memref) and kind.is_tensor for kind in kinds)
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
        given = {size for spec in inputs for size in spec.shape if size is not None}
        for leaf in pytrees.leaves(self._tree):
            given.update([leaf] if type(leaf) is int else np.shape(leaf))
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

    def _reverse(
        self, input_count: int, tree: Any, outputs: Sequence[AbstractArray]
    ) -> Reverse | None:
        """Returns reverse mode for compiled code whose inputs are all arguments by themselves."""
        arguments, named = self._tree
        argnums = [number for number, x in enumerate(arguments) if isinstance(x, _Input)]
        if not isinstance(self._fun, Function | Jitted) or named or len(argnums) != input_count:
            return None
        kept = floats(outputs)

        def cotangent(seeds: Sequence[Any]) -> Any:
            leaves = placed(seeds, kept, [None] * len(outputs))
            return pytrees.with_leaves(tree, leaves, keeps_others=False)

        def pull(active: Positions, given: Sequence[Any], seeds: Sequence[Any]) -> Sequence[Any]:
            whole = self._arguments(given)[0]
            return transforms.pull(self._fun, whole, picked(argnums, active), cotangent(seeds))

        def vjp(active: Positions, given: Sequence[Any]) -> tuple[Any, Callable[..., Any]]:
            whole = self._arguments(given)[0]
            found, pullback = transforms.vjp(self._fun, *whole, argnums=picked(argnums, active))

            def pull_seeds(seeds: Sequence[Any]) -> Any:
                return pullback(cotangent(list(map(to_user_value, seeds))))

            return pytrees.leaves(found), pull_seeds

        return Reverse(pull, None if self._passes_tensors else vjp)

    def operator(self, inputs: Sequence[AbstractArray]) -> Arranged:
        """Returns the operator for inputs of these types."""
        tree, outputs = self._infer_outputs(inputs)
        operator = Operator(
            self.name,
            lambda *given: tuple(pytrees.leaves(self._evaluate(*given))),
            tuple(inputs),
            tuple(outputs),
            whole=self._reverse(len(inputs), tree, outputs),
        )
        return operator, lambda values: pytrees.with_leaves(tree, values, keeps_others=False)

    def checked_operator(self, inputs: Sequence[AbstractArray], is_eager: bool = False) -> Arranged:
        """Returns what `operator` does, with a check that a framework can take it for pure.

        With `is_eager`, the framework runs each call exactly once. Compiled code that has no state
        needs no check, and keeps its operators, and so their fast paths.
        """
        fun = self._fun
        known = fun._derived.setdefault("operators", {}) if isinstance(fun, FastCallable) else {}
        described = _description(self._tree)
        if (key := (described, *inputs)) in known:
            return known[key]
        operator, arranged = self.operator(inputs)
        if floats(inputs) and not operator.outputs and self.state.is_changing:
            raise XadError(
                f"{self.name} gives nothing, so no derivative can pass through what it stores\n"
                "  help: pass those values to the function that uses them"
            )
        is_jitted = isinstance(root_of(fun), Jitted)
        is_python = not (is_jitted or isinstance(root_of(fun), Function))
        if self.state or is_python:
            return replace(operator, purity=PurityCheck(self.state, is_eager, is_python)), arranged
        # A plan would not check that the integers of a batch fit their parameter.
        has_fast_path = can_record(fun) and (is_jitted or len(floats(inputs)) == len(inputs))
        operator = replace(operator, is_jitted=is_jitted, has_fast_path=has_fast_path)
        if described is not None:
            if len(known) >= _MOST_OPERATORS:
                known.clear()
            known[key] = operator, arranged
        return operator, arranged
