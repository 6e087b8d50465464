"""The fast path, which a loaded function and all its transformations share.

What a call does in Python depends only on the types and shapes of its arguments, and on integers
that are lengths. So the first such call goes the general way, which checks the arguments. The
second is written down as a *plan* (see execution/scripts.py), and later ones only run that. A call
that fails the guards of every plan goes the general way, which also reports what is wrong.
"""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple, Self

import numpy as np

from xad.api.execution.scripts import MISS, Script, UnknownArray
from xad.api.modules.guards import Given
from xad.api.signatures.signature import Array, Memref, Scalar, Signature, declared_shape
from xad.api.traced import kept
from xad.api.traced.arrays import Tracer
from xad.api.traced.tracing import Primitive, Trace, Values, noting_state, open_traces
from xad.api.values import pytrees
from xad.api.values.arguments import CallForm, call_forms

Plan = Callable[[Sequence[Any]], Any]
"""A function of the tuple of arguments, which returns `MISS` if it does not apply."""

_MOST_PLANS = 8
_MOST_KEYS = 64
_MOST_CONSTANT_BYTES = 1 << 24
"""Bounds what a plan may hold on to, such as the basis of a Jacobian."""


class OutputForm(NamedTuple):
    """The form in which the general path has given an output, and so in which a plan must."""

    is_array: bool
    keeps_order: bool

    @staticmethod
    def of(leaf: Any) -> "OutputForm":
        is_array = isinstance(leaf, np.ndarray)
        return OutputForm(is_array, is_array and not leaf.flags.c_contiguous)


def always_miss(given: Sequence[Any]) -> Any:
    return MISS


def _has_lengths(signature: Signature) -> bool:
    """Returns whether arrays are checked against lengths, or pass their shapes to native code."""
    kinds = (*(parameter.kind for parameter in signature.parameters), *signature.results)
    return any(
        isinstance(kind, Memref) or declared_shape(kind) or getattr(kind, "dimensions", ())
        for kind in kinds
    )


def _is_plain(tree: Any) -> bool:
    """Returns whether `source_of` can spell all that is in `tree`."""
    if type(tree) is dict:
        return all(type(key) in (str, int) and _is_plain(part) for key, part in tree.items())
    if type(tree) in (tuple, list):
        return all(map(_is_plain, tree))
    return tree is None or pytrees.is_array(tree)


def source_of(tree: Any, leaf: Callable[[Any], str]) -> str:
    """Returns an expression that builds `tree`, in which `leaf` gives that for each leaf."""
    if type(tree) is tuple:
        return f"({''.join(f'{source_of(part, leaf)}, ' for part in tree)})"
    if type(tree) is list:
        return f"[{', '.join(source_of(part, leaf) for part in tree)}]"
    if type(tree) is dict:
        return f"{{{', '.join(f'{key!r}: {source_of(x, leaf)}' for key, x in tree.items())}}}"
    return "None" if tree is None else leaf(tree)


class FastPath:
    """The plans of one function, whose parameters are those of `signature`.

    A caller tries `plan`, and on a `MISS` calls `fall_back`. A subclass says how a plan is written.
    With `any_shape`, the general path does nothing with shapes that a script cannot see, so a plan
    may serve arrays of every size.
    """

    is_dry = True
    """Whether a plan is written without calling native code."""
    is_in_place = False
    """Whether native code works in the caller's arrays, and so has no homes to look for."""

    def __init__(self, signature: Signature, any_shape: bool = False) -> None:
        self.signature = signature
        self.plan: Plan = always_miss
        """The plan that served last."""
        self._plans: list[Plan] = []
        self._forms = {len(form): form for form in reversed(call_forms(signature))}
        self._has_lengths = _has_lengths(signature)
        self._any_shape = any_shape and not self._has_lengths
        self._seen: dict[Hashable, list[OutputForm] | None] = {}
        """For calls that have been checked and have no plan yet, the form of each output."""

    def write(
        self, script: Script, form: CallForm, given: Sequence[Given], forms: Sequence[OutputForm]
    ) -> Any:
        """Writes what follows the guards, and returns the call's result unless it `is_dry`.

        A dry one may raise `UnknownArray` to say that there can be no plan.
        """
        raise NotImplementedError

    def is_watched(self) -> bool:
        """Returns whether a transformation in progress has to see this call."""
        return True

    def fall_back(self, given: Sequence[Any], general: Callable[..., Any], copies: int = 1) -> Any:
        """Returns `general(*given)`, from a plan if one applies or can now be written.

        `given` has `copies` values for each parameter: with 2, the primals and then the tangents.
        """
        for plan in self._plans:
            if (result := plan(given)) is not MISS:
                self.plan = plan
                return result
        form = self._forms.get(len(given) // copies)
        if form is None or (open_traces.get() and self.is_watched()):
            return general(*given)
        kinds = [self.signature.parameters[position].kind for position in form] * copies
        described = [
            Given(f"a{index}", value, kind, self._has_lengths)
            for index, (value, kind) in enumerate(zip(given, kinds, strict=True))
        ]
        key = tuple(each.key(with_shape=not self._any_shape) for each in described)
        if None in key:
            return general(*given)
        if key not in self._seen:
            return self._check(key, given, general)
        result = self._make_plan(key, form, described)
        return general(*given) if result is MISS else result

    def _check(self, key: Hashable, given: Sequence[Any], general: Callable[..., Any]) -> Any:
        """Makes the first call of its kind, and notes whether the next can have a plan."""
        with noting_state() as uses:
            result = general(*given)
        if len(self._seen) >= _MOST_KEYS:
            self._seen.clear()
        leaves = [] if self.is_dry else pytrees.leaves(result)
        self._seen[key] = None if uses else list(map(OutputForm.of, leaves))
        return result

    def _guards(self, script: Script, given: Sequence[Given]) -> list[str]:
        """Returns the lines that start a plan, which unpack `given` and check all but shapes."""
        conditions = []
        if self.is_watched():
            conditions.append(f"not {script.name_of(open_traces.get)}()")
        for each in given:
            may_write = not isinstance(each.kind, Scalar) and each.kind.writable
            conditions.append(each.condition(script, self.is_in_place and may_write))
            if each.is_array and self.signature.has_state and not self.is_in_place:
                conditions.append(f"{script.name_of(kept.home_of)}({each.name}) is None")
        return [
            f"if len(given) != {len(given)}: return MISS",
            f"[{', '.join(each.name for each in given)}] = given",
            *(f"if not ({condition}): return MISS" for condition in conditions),
        ]

    def _make_plan(self, key: Hashable, form: CallForm, given: Sequence[Given]) -> Any:
        """Writes a plan for the second call of its kind. Returns that call's result, or `MISS`."""
        forms = self._seen.get(key)
        if forms is None:
            return MISS
        script = Script(self.is_dry)
        guards = self._guards(script, given)
        values = [each.value for each in given]
        if script.compile(guards)(values) is MISS:
            return MISS
        self._seen[key] = None
        result = MISS
        with suppress(UnknownArray):
            result = self.write(script, form, given, forms)
            if script.uses_shapes or not self._any_shape:
                shapes = (each.shape_condition() for each in given if each.is_array)
                guards += (f"if not ({condition}): return MISS" for condition in shapes)
            plan = script.compile(guards)
            if script.constant_bytes <= _MOST_CONSTANT_BYTES:
                self.plan = plan
                self._plans = [plan, *self._plans][:_MOST_PLANS]
            if self.is_dry:
                return plan(values)
        return MISS if self.is_dry else result


class FastCallable:
    """A function that tries its fast path, if it has one, before `_call`, the general path.

    Its attributes have underscores because they are for the rest of `xad.api`, and not for users.
    """

    def __init__(self, fast_path: Any) -> None:
        self._fast_path = fast_path
        self._derived: dict[Any, Any] = {}
        """Its transformations and their fast paths, so that `grad(f)(x)` is fast a second time."""

    def __call__(self, /, *given: Any, **named: Any) -> Any:
        path = self._fast_path
        if named or path is None:
            return self._call(*given, **named)
        result = path.plan(given)
        return path.fall_back(given, self._call) if result is MISS else result

    def _call(self, /, *given: Any, **named: Any) -> Any:
        raise NotImplementedError

    def __deepcopy__(self, _: object) -> Self:
        return self


class _Recorder(Trace):
    """A trace that hands each primitive to a script. What it does not follow is constant."""

    differentiates = False

    def __init__(self, script: Script) -> None:
        self._script = script

    def wrap(self, example: Array) -> Tracer:
        return Tracer(self, example, True)

    def known(self, value: Any, note: Any) -> Array:
        """Returns an unwrapped value as an array that the script knows."""
        return value if note else self._script.constant(value)

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        arrays = list(map(self.known, inputs, notes))
        outputs = self._script.step(primitive.run, arrays, primitive.can_inline)
        return list(map(self.wrap, outputs))


class TracedFastPath(FastPath):
    """The fast path of `function`, a transformation of native code, which is written by tracing."""

    is_dry = False

    def __init__(
        self, signature: Signature, function: Callable[..., Any], any_shape: bool = False
    ) -> None:
        super().__init__(signature, any_shape)
        self._function = function

    def write(
        self, script: Script, form: CallForm, given: Sequence[Given], forms: Sequence[OutputForm]
    ) -> Any:
        """Makes the call on traced arguments, so that the script sees each of its primitives."""
        # A native call on nothing but constants would pass the recorder by.
        if all(each.is_fixed for each in given[: len(form)]):
            raise UnknownArray
        with _Recorder(script) as recorder:
            inputs = [x.value if x.is_fixed else recorder.wrap(x.declare(script)) for x in given]
            tree = self._function(*inputs)
        sources: list[str] = []
        values: list[Any] = []
        for leaf, (is_array, keeps_order) in zip(pytrees.leaves(tree), forms, strict=True):
            example = recorder.known(*recorder.unwrap(leaf))
            sources.append(script.output(example, is_array, keeps_order))
            order = "K" if keeps_order else "C"
            values.append(np.array(example, order=order) if is_array else example.item())
        rest = iter(sources)
        if _is_plain(tree):
            script.emit(f"return {source_of(tree, lambda _: next(rest))}")
        else:
            rebuild = partial(pytrees.with_leaves, pytrees.with_leaves(tree, repeat(0)))
            script.emit(f"return {script.name_of(rebuild)}([{', '.join(sources)}])")
        return pytrees.with_leaves(tree, values)


def can_trace(signature: Signature) -> bool:
    """Returns whether the shapes of a function's results follow from those of its arguments."""
    return not any(isinstance(kind, Memref) and None in kind.shape for kind in signature.results)
