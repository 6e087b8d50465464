"""The fast path, which loaded and jitted functions and all their transformations share.

What a call does in Python depends only on the types and shapes of its arguments, and on integers
that are lengths. So the first such call goes the general way, which checks the arguments. The
second is written down as a *plan* (see execution/scripts.py), and later ones only run that. A call
that fails the guards of every plan goes the general way, which also reports what is wrong.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple, Self

import numpy as np

from xad.api.execution.scripts import MISS, NoPlan, Script
from xad.api.modules.guards import Given, GivenCall, Parameters
from xad.api.signatures.signature import Array, Scalar
from xad.api.traced import kept
from xad.api.traced.arrays import Tracer, standing_for
from xad.api.traced.tracing import Primitive, Trace, Values, is_weak, noting_state, open_traces
from xad.api.values import pytrees

Plan = Callable[[Sequence[Any]], Any]
"""A function of the tuple of arguments, which returns `MISS` if it does not apply."""

_MOST_PLANS = 16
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


def _is_plain(tree: Any) -> bool:
    """Returns whether `_spelled` can write all that is in `tree`."""
    if type(tree) is dict:
        return all(type(key) in (str, int) and _is_plain(part) for key, part in tree.items())
    if type(tree) in (tuple, list):
        return all(map(_is_plain, tree))
    return tree is None or pytrees.is_array(tree)


def _spelled(tree: Any, sources: Iterator[str]) -> str:
    if type(tree) is tuple:
        return f"({''.join(f'{_spelled(part, sources)}, ' for part in tree)})"
    if type(tree) is list:
        return f"[{', '.join(_spelled(part, sources) for part in tree)}]"
    if type(tree) is dict:
        return f"{{{', '.join(f'{key!r}: {_spelled(x, sources)}' for key, x in tree.items())}}}"
    return "None" if tree is None else next(sources)


def source_of(script: Script, tree: Any, sources: Sequence[str]) -> str:
    """Returns an expression that builds `tree`, given one for each of its numbers and arrays."""
    if _is_plain(tree):
        return _spelled(tree, iter(sources))
    rebuild = partial(pytrees.with_leaves, pytrees.with_leaves(tree, repeat(0)))
    return f"{script.name_of(rebuild)}([{', '.join(sources)}])"


class _Recorder(Trace):
    """A trace that hands each primitive to a script. What it does not follow is constant."""

    differentiates = False

    def __init__(self, script: Script) -> None:
        self._script = script

    def wrap(self, example: Array) -> Tracer:
        return Tracer(self, example, True)

    def stand_in(self, leaf: Given) -> Any:
        """Returns what the function gets for a leaf of its arguments."""
        if leaf.is_fixed:
            return leaf.value
        traced = self.wrap(leaf.declare(self._script))
        return standing_for(traced, leaf.value) if is_weak(leaf.value) else traced

    def known(self, value: Any, note: Any) -> Array:
        """Returns an unwrapped value as an array that the script knows."""
        return value if note else self._script.constant(value)

    def process(self, primitive: Primitive, inputs: Values, notes: Sequence[Any]) -> Values:
        arrays = list(map(self.known, inputs, notes))
        outputs = self._script.step(primitive.run, arrays, primitive.can_inline)
        return list(map(self.wrap, outputs))


class FastPath:
    """The plans for the function `general`. A caller tries `plan`, and on a `MISS`, `fall_back`.

    With `any_shape`, `general` does nothing with shapes that a script cannot see, so a plan may
    serve arrays of every size. With `has_tangents`, it takes primals and then as many tangents.
    """

    is_dry = False
    """Whether a plan is written without calling native code."""
    is_in_place = False
    """Whether native code works in the caller's arrays, and so has no homes to look for."""
    is_watched = True
    """Whether a transformation in progress has to see the call."""

    def __init__(
        self,
        parameters: Parameters,
        general: Callable[..., Any],
        any_shape: bool = False,
        has_tangents: bool = False,
    ) -> None:
        self.plan: Plan = lambda _: MISS
        """The plan that served last."""
        self.general = general
        self._parameters = parameters
        self._any_shape = any_shape and not parameters.has_lengths
        self._has_tangents = has_tangents
        self._plans: list[Plan] = []
        self._seen: dict[Hashable, list[OutputForm] | None] = {}
        """For calls that have been checked and have no plan yet, the form of each output."""

    def write(self, call: GivenCall, forms: Sequence[OutputForm]) -> Any:
        """Writes what follows the guards, and returns the call's result unless it `is_dry`.

        By default it makes the call on traced arguments, so that the script sees each primitive.
        """
        script = call.script
        # A native call on nothing but constants would pass the recorder by.
        if all(leaf.is_fixed for leaf in call.leaves if leaf.position < call.count):
            raise NoPlan
        with _Recorder(script) as recorder:
            tree = self.general(*call.with_leaves(list(map(recorder.stand_in, call.leaves))))
        sources: list[str] = []
        values: list[Any] = []
        for leaf, (is_array, keeps_order) in zip(pytrees.leaves(tree), forms, strict=True):
            example = recorder.known(*recorder.unwrap(leaf))
            sources.append(script.output(example, is_array, keeps_order))
            order = "K" if keeps_order else "C"
            values.append(np.array(example, order=order) if is_array else example.item())
        script.emit(f"return {source_of(script, tree, sources)}")
        return pytrees.with_leaves(tree, values)

    def fall_back(self, given: Sequence[Any]) -> Any:
        """Returns `general(*given)`, from a plan if one applies or can now be written."""
        for plan in self._plans:
            if (result := plan(given)) is not MISS:
                self.plan = plan
                return result
        call = key = None
        if not (self.is_watched and open_traces.get()):
            with suppress(NoPlan):
                call = GivenCall(given, self._parameters, self._has_tangents)
                key = call.key(with_shapes=not self._any_shape or bool(call.containers))
        if call is None or key is None:
            return self.general(*given)
        if key not in self._seen:
            return self._check(key, given)
        result = self._make_plan(key, call)
        return self.general(*given) if result is MISS else result

    def _check(self, key: Hashable, given: Sequence[Any]) -> Any:
        """Makes the first call of its kind, and notes whether the next can have a plan."""
        with noting_state() as uses:
            result = self.general(*given)
        if len(self._seen) >= _MOST_KEYS:
            self._seen.clear()
        leaves = [] if self.is_dry else pytrees.leaves(result)
        self._seen[key] = None if uses else list(map(OutputForm.of, leaves))
        return result

    def _guards(self, call: GivenCall) -> list[str]:
        """Returns the lines that start a plan, which unpack `given` and check all but shapes."""
        script = call.script
        conditions = [f"not {script.name_of(open_traces.get)}()"] if self.is_watched else []
        for leaf in call.leaves:
            may_write = not isinstance(leaf.kind, Scalar) and leaf.kind.writable
            conditions.append(leaf.condition(script, self.is_in_place and may_write))
            if leaf.is_array and self._parameters.has_state and not self.is_in_place:
                conditions.append(f"{script.name_of(kept.home_of)}({leaf.name}) is None")
        return [*call.unpacking, *(f"if not ({each}): return MISS" for each in conditions)]

    def _make_plan(self, key: Hashable, call: GivenCall) -> Any:
        """Writes a plan for the second call of its kind. Returns that call's result, or `MISS`."""
        forms = self._seen.get(key)
        if forms is None:
            return MISS
        script = call.script
        script.is_dry = self.is_dry
        guards = self._guards(call)
        if script.compile(guards)(call.arguments) is MISS:
            return MISS
        self._seen[key] = None
        result = MISS
        with suppress(NoPlan):
            result = self.write(call, forms)
            if script.uses_shapes or not self._any_shape:
                shapes = (leaf.shape_condition() for leaf in call.leaves if leaf.is_array)
                guards += (f"if not ({condition}): return MISS" for condition in shapes)
            plan = script.compile(guards)
            if script.constant_bytes <= _MOST_CONSTANT_BYTES:
                self.plan = plan
                self._plans = [plan, *self._plans][:_MOST_PLANS]
            if self.is_dry:
                return plan(call.arguments)
        return MISS if self.is_dry else result


class FastCallable:
    """A function that tries its fast path, if it has one, before `_call`, the general path.

    Its attributes have underscores because they are for the rest of `xad.api`, and not for users.
    """

    def __init__(self, fast_path: FastPath | None) -> None:
        self._fast_path = fast_path
        self._derived: dict[Any, Any] = {}
        """Its transformations and their fast paths, so that `grad(f)(x)` is fast a second time."""

    def __call__(self, /, *given: Any, **named: Any) -> Any:
        path = self._fast_path
        if named or path is None:
            return self._call(*given, **named)
        result = path.plan(given)
        return path.fall_back(given) if result is MISS else result

    def _call(self, /, *given: Any, **named: Any) -> Any:
        raise NotImplementedError

    def __deepcopy__(self, _: object) -> Self:
        return self
