"""The function that `jit` returns, which has a native function for each kind of call."""

import inspect
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import update_wrapper
from itertools import accumulate
from types import MethodType
from typing import Any, NamedTuple

import numpy as np

from xad.api.execution.homes import Placement
from xad.api.execution.native_calls import NativeCall
from xad.api.execution.pure_functions import PureFunction
from xad.api.execution.scripts import NoPlan
from xad.api.modules import leak_check
from xad.api.modules.fast_path import FastCallable, FastPath
from xad.api.modules.guards import STATIC, Parameters, Path
from xad.api.modules.pure_calls import to_user_tree
from xad.api.signatures.signature import DType, Kind, Shape
from xad.api.staging.graph import Stager
from xad.api.staging.specialise import specialise
from xad.api.traced import kept
from xad.api.traced.arrays import Tracer, is_list, standing_for
from xad.api.traced.operations import blank
from xad.api.traced.tracing import (
    Traced,
    Value,
    as_value,
    detached,
    is_concrete,
    is_weak,
    note_state,
    staging,
    traces_in,
)
from xad.api.values import pytrees
from xad.errors import XadError


class _Specialisation(NamedTuple):
    """What one trace of the function has given. `tree` has a blank array for each output."""

    pure: PureFunction
    captured: list[Value]
    tree: Any
    has_rules: bool


class JittedCall:
    """A call of a jitted function, which has the interface of a `PureCall`."""

    def __init__(self, made: _Specialisation, inputs: Sequence[Value], counts: list[int]) -> None:
        self.tree, self.has_rules = made.tree, made.has_rules
        self._likes = pytrees.leaves(made.tree)
        rooms = self._likes[len(made.pure.entry.function.results) :]
        self.inputs = [*inputs, *made.captured, *rooms]
        self.primitive = NativeCall(made.pure, Placement([0] * len(self.inputs), {}))
        self._starts = [0, *accumulate(counts)]

    def inputs_of(self, position: int) -> range:
        return range(*self._starts[position : position + 2])

    def shapes(self) -> list[tuple[Shape, DType]]:
        return [(like.shape, like.dtype) for like in self._likes]

    def run(self) -> Any:
        return to_user_tree(self.tree, self.primitive(*self.inputs))


def _parameter_names(fun: Callable[..., Any]) -> list[str]:
    try:
        return list(inspect.signature(fun).parameters)
    except (TypeError, ValueError):
        return []


class _JittedParameters(Parameters):
    """The parameters of a jitted function, which have no types, and of which some are static."""

    def __init__(
        self, fun: Callable[..., Any], numbers: Collection[int], names: Collection[str]
    ) -> None:
        # An argument is static whether it is given by position or by name.
        declared = _parameter_names(fun)
        self._static: set[int | str] = {*numbers, *names}
        self._static |= {n for n, name in enumerate(declared) if name in names}
        self._static |= {declared[n] for n in numbers if -len(declared) <= n < len(declared)}
        self.needs_integers = False
        """Whether the function has been seen to need the values of its Python integers."""

    def is_static(self, key: int | str, count: int, leaf: Any) -> bool:
        """Returns whether the code is specialised to a leaf of one of `count` arguments."""
        if key in self._static or (isinstance(key, int) and key - count in self._static):
            return True
        is_setting = type(leaf) is bool or (type(leaf) is int and self.needs_integers)
        return is_setting or not pytrees.is_array(leaf)

    def kind_of(self, leaf: Any, path: Path, count: int, has_tangents: bool) -> Kind:
        # What `jvp` does with an integer depends on its value, and on that of its tangent.
        if not (self.is_static(path[0], count, leaf) or (has_tangents and type(leaf) is int)):
            return super().kind_of(leaf, path, count, has_tangents)
        is_zero = isinstance(leaf, float) and leaf == 0  # A guard would not see its sign.
        if is_zero or hasattr(leaf, "__array__") or not isinstance(leaf, Hashable):
            raise NoPlan
        return STATIC


class Jitted(FastCallable):
    """A Python function that is compiled."""

    def __init__(
        self,
        fun: Callable[..., Any],
        static_argnums: Collection[int],
        static_names: Collection[str],
    ) -> None:
        update_wrapper(self, fun, updated=())
        self.__name__ = getattr(fun, "__name__", "function")
        self._fun = fun
        self._parameters = _JittedParameters(fun, static_argnums, static_names)
        self._is_static = self._parameters.is_static
        self._made: dict[Hashable, _Specialisation] = {}
        super().__init__(FastPath(self._parameters, self._call))

    def __repr__(self) -> str:
        return f"<xad jit of {self._fun!r}>"

    def __get__(self, instance: object, _: object = None) -> Any:
        return self if instance is None else MethodType(self, instance)

    def _description(self, key: int | str, count: int, tree: Any) -> Hashable:
        """Returns what the arguments that can share code have in common."""
        if (parts := pytrees.members(tree)) is not None:
            return type(tree), *((k, self._description(key, count, x)) for k, x in parts.items())
        if not self._is_static(key, count, tree):
            return as_value(tree).shape, as_value(tree).dtype, is_weak(tree), is_list(tree)
        if isinstance(tree, Traced) or not isinstance(tree, Hashable):
            raise XadError(
                f"{self.__name__}: argument {key!r} is static, and has {pytrees.describe(tree)}, "
                "which is traced or cannot be hashed\n  help: pass arrays and numbers, in tuples, "
                "lists, dicts or dataclasses, as arguments that are not static"
            )
        return type(tree), repr(tree) if isinstance(tree, float) else tree

    def _trace(self, arguments: Mapping[int | str, Any], count: int) -> _Specialisation:
        with Stager() as stager:

            def stand_in(key: int | str, leaf: Any) -> Any:
                if not pytrees.is_array(leaf):
                    return leaf
                traced = stager.parameter(self._input(key, count, leaf))
                if self._is_static(key, count, leaf):
                    return leaf
                return standing_for(traced, leaf) if is_weak(leaf) or is_list(leaf) else traced

            given = {
                key: pytrees.mapped(lambda leaf, key=key: stand_in(key, leaf), tree)
                for key, tree in arguments.items()
            }
            named = {key: tree for key, tree in given.items() if isinstance(key, str)}
            tree = pytrees.stacked(self._fun(*(given[n] for n in range(count)), **named))
            outputs = list(map(stager.node_of, pytrees.leaves(tree)))
        pure = specialise(self.__name__, stager, outputs)
        self._parameters.has_state |= pure.entry.function.has_state
        if not (outputs or pure.entry.function.has_state):
            raise XadError(
                f"{self.__name__} returns no array or number, and so does nothing under jit\n"
                "  help: a jitted function works on copies, so return the arrays that it changes"
            )
        blanks = pytrees.with_leaves(tree, (blank(node.shape, node.dtype) for node in outputs))
        return _Specialisation(pure, stager.captured, blanks, stager.has_rules)

    def _input(self, key: int | str, count: int, leaf: Any) -> Value:
        """Returns what the native function is given for a leaf. It does not read a static one."""
        return np.zeros((), bool) if self._is_static(key, count, leaf) else as_value(leaf)

    def _specialisation(self, arguments: Mapping[int | str, Any], count: int) -> _Specialisation:
        kind = tuple((key, self._description(key, count, x)) for key, x in arguments.items())
        if kind in self._made:
            return self._made[kind]
        try:
            made = self._trace(arguments, count)
        except (XadError, TypeError, IndexError):
            # An integer may be a length. NumPy hides some refusals behind errors of its own.
            leaves = pytrees.leaves(arguments)
            if self._parameters.needs_integers or not any(type(leaf) is int for leaf in leaves):
                raise
        else:
            # Values of another trace are gone by the next call.
            return self._made.setdefault(kind, made) if is_concrete(made.captured) else made
        self._parameters.needs_integers = True
        return self._specialisation(arguments, count)

    def _pure_call(self, given: Sequence[Any], named: Mapping[str, Any]) -> JittedCall:
        """Returns a call without running it. The function is traced if its kind is new."""
        count = len(given)
        arguments: dict[int | str, Any] = {
            key: tree if self._is_static(key, count, np.zeros(())) else pytrees.with_arrays(tree)
            for key, tree in (*enumerate(given), *named.items())
        }
        made = self._specialisation(arguments, count)
        leaves = {key: pytrees.leaves(tree) for key, tree in arguments.items()}
        inputs = [self._input(key, count, leaf) for key, own in leaves.items() for leaf in own]
        call = JittedCall(made, inputs, list(map(len, leaves.values())))
        program, signature = made.pure.program, made.pure.entry.function
        if signature.has_state:
            self._check_not_kept(inputs)
            leak_check.check_reads(program, signature, ())
            leak_check.note_writes(program, signature, call.inputs)
        leak_check.note_call(signature, lambda: call.primitive.state)
        return call

    def _check_not_kept(self, inputs: Sequence[Value]) -> None:
        if any(kept.keepers_of(x.template if isinstance(x, Tracer) else x) for x in inputs):
            raise XadError(
                f"{self.__name__}: native code may have kept a pointer to an argument, which xad "
                "cannot follow under jit\n  help: pass a copy, or leave jit out"
            )

    def _call(self, /, *given: Any, **named: Any) -> Any:
        if not staging.get():
            call = self._pure_call(given, named)
            if not (call.has_rules and any(t.differentiates for t in traces_in(call.inputs))):
                return call.run()
            note_state()  # A rule may branch on values, so the fast path must not record it.
        # It becomes part of the function around it, or else runs as Python, but still on copies.
        copies, named_copies = pytrees.mapped(_copy, (given, named))
        return pytrees.mapped(_copy, self._fun(*copies, **named_copies))


def _copy(leaf: Any) -> Any:
    return leaf.copy() if isinstance(leaf, np.ndarray) else detached(leaf)
