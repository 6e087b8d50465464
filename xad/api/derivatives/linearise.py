"""A function at a point: its arguments as a flat list of arrays, and its derivatives there."""

import functools
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np

from xad.api.modules.functions import Function
from xad.api.modules.pure_calls import converted, finished
from xad.api.modules.trace_cache import Replays
from xad.api.signatures.signature import is_differentiable
from xad.api.traced import operations
from xad.api.traced.arrays import standing_for
from xad.api.traced.traces import ForwardTrace, ReverseTrace
from xad.api.traced.tracing import Value, Values, as_value, is_concrete
from xad.api.values import conversion, pytrees
from xad.api.values.records import Address
from xad.errors import XadError

Argnums = int | Sequence[int]
Fun = Callable[..., Any]


class Transformed:
    """A function that xad has made from `fun`, and that takes the same arguments."""

    def __init__(self, fun: Fun, what: str) -> None:
        self._fun, self._what, self._native = checked(fun), what, native_of(fun)
        self._replays = Replays(self._native and self._native._signature)
        self.__name__ = getattr(fun, "__name__", what)

    def __call__(self, *given: Any, **named: Any) -> Any:
        return self._traced(*given, **named) if named else self._replays.call(self._traced, given)

    def _traced(self, /, *given: Any, **named: Any) -> Any:
        raise NotImplementedError

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<xad {self._what} of {self._fun!r}>"


def native_of(fun: Fun) -> Function | None:
    """The loaded function whose parameters are those of `fun`, if there is one."""
    return (
        fun._native if isinstance(fun, Transformed) else fun if isinstance(fun, Function) else None
    )


def checked(fun: Fun) -> Fun:
    if not callable(fun) or inspect.isbuiltin(fun) or isinstance(fun, type | np.ufunc):
        raise XadError(
            f"xad cannot transform {fun!r}, which is not native code\n"
            "  help: pass a function of a module from xad.load, or a Python function that calls one"
        )
    return fun


class _Pure(Transformed):
    def _traced(self, /, *given: Any, **named: Any) -> Any:
        assert self._native is not None
        return self._native._applied(given, named).run()


def pure(fun: Fun) -> Fun:
    """`fun` as the transformations see it: it changes no argument, and returns all its outputs."""
    if isinstance(fun, functools.partial):
        return functools.partial(pure(fun.func), *fun.args, **fun.keywords)
    return _Pure(fun, "pure form") if isinstance(fun, Function) else checked(fun)


def title(fun: Fun) -> str:
    """What an error calls it."""
    native = native_of(fun)
    return str(native._signature) if native else getattr(fun, "__name__", repr(fun))


def with_arrays(tree: Any) -> Any:
    """`tree` with each list of numbers as an array, and any other library's array as NumPy's."""
    first = tree
    while isinstance(first, list) and first:
        first = first[0]
    if isinstance(tree, list) and isinstance(first, int | float | np.number):
        return np.array(tree) if is_concrete(pytrees.leaves(tree)) else operations.stack(tree)
    if (parts := pytrees.members(tree)) is not None:
        return pytrees.rebuild(tree, {key: with_arrays(part) for key, part in parts.items()})
    return tree if pytrees.is_array(tree) or not hasattr(tree, "__array__") else np.asarray(tree)


def positions_of(argnums: object, count: int, fun: Fun) -> list[int]:
    listed = argnums if isinstance(argnums, tuple | list) else [argnums]
    if not listed or not all(isinstance(number, int | np.integer) for number in listed):
        raise XadError(f"{title(fun)}: argnums must be an int or a tuple of ints, not {argnums!r}")
    numbers = np.array(listed).tolist()
    if not all(-count <= number < count for number in numbers):
        raise XadError(f"{title(fun)}: argnums is {argnums}, and there are {count} parameters")
    positions = [number % count for number in numbers]
    if len(set(positions)) < len(positions):
        raise XadError(f"{title(fun)}: argnums names a parameter twice: {argnums}")
    return positions


def not_differentiable(fun: Fun, name: str) -> XadError:
    return XadError(
        f"{title(fun)}: there is no gradient with respect to '{name}', which is not float32 or "
        "float64\n  help: choose other parameters with argnums"
    )


class BoundCall:
    """The arguments of a call. For native code they are all in order, and have their types."""

    def __init__(self, fun: Fun, given: Sequence[Any], named: Mapping[str, Any]) -> None:
        self.fun, self.given, self.named = checked(fun), list(given), named
        self.names = [f"argument {position}" for position in range(len(given))]
        if native := native_of(fun):
            form, values = native._ordered(given, named)
            self.given = converted(native._program, native._signature, form, values)
            self.named, self.names = {}, [native._signature.parameters[n].name for n in form]


class FlatCall(BoundCall):
    """`leaves` are the numbers and arrays in the arguments at `positions`: by default, in all."""

    def __init__(
        self,
        fun: Fun,
        given: Sequence[Any],
        named: Mapping[str, Any],
        argnums: Argnums | None,
        allows_integers: bool = False,
    ) -> None:
        super().__init__(fun, given, named)
        count = len(self.given)
        self.positions = (
            list(range(count)) if argnums is None else positions_of(argnums, count, fun)
        )
        self._is_tuple = not isinstance(argnums, int | np.integer)
        for position in self.positions:
            is_needed, value = argnums is not None and not allows_integers, self.given[position]
            if not native_of(fun):
                is_integer = type(value) in (int, list) and is_needed
                value = with_arrays(value)
                self.given[position] = (
                    value * 1.0 if is_integer and pytrees.is_array(value) else value
                )
            floats = (
                is_differentiable(as_value(x).dtype) for x in pytrees.leaves(self.given[position])
            )
            if is_needed and not any(floats):
                raise not_differentiable(fun, self.names[position])
        self.tree = tuple(self.given[position] for position in self.positions)
        self.leaves = pytrees.leaves(self.tree)
        self.active = [is_differentiable(as_value(leaf).dtype) for leaf in self.leaves]

    def call(self, leaves: Values) -> Any:
        leaves = list(map(standing_for, leaves, self.leaves))
        changed = dict(zip(self.positions, pytrees.with_leaves(self.tree, leaves), strict=True))
        return pure(self.fun)(*(changed.get(n, x) for n, x in enumerate(self.given)), **self.named)

    def shaped(self, derivatives: Values) -> Any:
        """One for each leaf, in the structure of the arguments. What has none gets None."""
        tree = pytrees.with_leaves(self.tree, derivatives, keeps_others=False)
        return tree if self._is_tuple else tree[0]

    def gradient(self, adjoints: Values) -> Any:
        """Each is a number or an array, as its argument is."""
        found: list[Any] = []
        for leaf, is_active, adjoint in zip(self.leaves, self.active, adjoints, strict=True):
            adjoint = finished(filled(adjoint, leaf)) if is_active else None
            is_cell = isinstance(leaf, np.ndarray) and isinstance(adjoint, float)
            found.append(np.array(adjoint, leaf.dtype) if is_cell else adjoint)
        return self.shaped(found)

    def push(self, tangents: Values) -> tuple[Any, Values, Values]:
        """The outputs as a tree, and the value and the tangent of each of its leaves."""
        with ForwardTrace() as trace:
            tree = self.call(list(map(trace.wrap, self.leaves, tangents)))
        pairs = [trace.unwrap(leaf) for leaf in pytrees.leaves(tree)]
        return tree, [value for value, _ in pairs], [tangent for _, tangent in pairs]


def filled(derivative: Value, like: Any) -> Value:
    """`derivative`, with zeros for None. An integer has none."""
    like = as_value(like)
    if not is_differentiable(like.dtype):
        return None
    return np.zeros(like.shape, like.dtype) if derivative is None else derivative


def directions(fun: Fun, tree: Any, likes: Values, given: Any, what: str) -> Iterator[Value]:
    """The tangents or cotangents in `given`, for the leaves of `tree`, which are like `likes`."""
    rest = iter(likes)
    for leaf, direction, name in pytrees.matched(tree, given, f"{title(fun)}: {what}"):
        if pytrees.is_array(leaf):
            like = as_value(next(rest))
            if direction is None or not is_differentiable(like.dtype):
                yield None
                continue
            try:
                yield conversion.derivative(direction, like, name)
            except conversion.Mismatch as mismatch:
                raise XadError(" ".join(mismatch.args)) from None
        elif isinstance(leaf, Address) and direction is not None:
            address = getattr(direction, "value", direction)
            if np.any(address) and not np.array_equal(address, leaf.value):
                raise XadError(
                    f"{name} cannot be used, since it goes with an address that has no length\n"
                    "  help: give both as arrays; in ctypes, as numpy.ctypeslib.as_ctypes(array)"
                )


class TracedVjp:
    """Reverse mode by tracing. The outputs are `tree`, whose leaves are like `likes`."""

    def __init__(self, point: FlatCall, is_taped: bool) -> None:
        with ReverseTrace(is_taped) as self._trace:
            own = [np.array(x) if is_concrete([x]) else x for x in point.leaves]
            pairs = zip(point.leaves, own, point.active, strict=True)
            inputs = [self._trace.wrap(copy) if is_active else x for x, copy, is_active in pairs]
            # The function may write to its arguments, which then stand for other values.
            self._inputs = [self._trace.unwrap(x)[1] for x in inputs]
            self.tree = point.call(inputs)
        pairs = [self._trace.unwrap(leaf) for leaf in pytrees.leaves(self.tree)]
        self.likes: Values = [value for value, _ in pairs]
        self._outputs = [number for _, number in pairs]

    def pull(self, cotangents: Values, keeps: bool) -> tuple[Values, Values]:
        """The leaves of the outputs, at least if it `keeps` them, and an adjoint for each input."""
        return self.likes, self._trace.pull(self._outputs, cotangents, self._inputs)


class NativeVjp:
    """As `TracedVjp`, for a native function: nothing runs until both sweeps can run in one call."""

    def __init__(self, point: FlatCall) -> None:
        assert isinstance(point.fun, Function)
        self.application = applied = point.fun._applied(point.given, {})
        self._inputs = [n for p in point.positions for n in applied.spans[applied.form[p]]]
        chosen = {n for n, is_active in zip(self._inputs, point.active, strict=True) if is_active}
        self.active = tuple(n in chosen for n in range(len(applied.inputs)))
        self.tree, shapes = applied.tree, applied.shapes()
        self.is_static = not any(None in shape for shape, _ in shapes)
        self.likes: Values = [
            np.broadcast_to(np.zeros((), dtype), [size or 0 for size in shape])
            for shape, dtype in shapes
        ]

    def pull(self, cotangents: Values, keeps: bool) -> tuple[Values, Values]:
        applied = self.application
        values, adjoints = applied.call.pull(applied.inputs, self.active, cotangents, keeps)
        return values, [adjoints[n] for n in self._inputs]


def reversed_once(
    point: FlatCall, is_taped: bool, has_lanes: bool = False
) -> TracedVjp | NativeVjp:
    """For a caller that needs the outputs' values no sooner than the adjoints.

    Lanes may take reruns, which a tape avoids for a function whose state cannot be copied.
    """
    if isinstance(point.fun, Function) and (fused := NativeVjp(point)).is_static:
        has_lanes = has_lanes and sum(like.size for like in fused.likes) > 1
        state = fused.application.call.state if has_lanes else None
        if not (state and state.is_opaque and state.is_changing):
            return fused
    return TracedVjp(point, is_taped)


def without_aux(fun: Fun, tree: Any, has_aux: bool) -> tuple[Any, Any]:
    """The outputs that are differentiated, and the others, whose leaves follow theirs."""
    if not has_aux:
        return tree, None
    is_pair = isinstance(tree, tuple | list) and len(tree) == 2
    if not (is_pair or (isinstance(tree, tuple) and isinstance(fun, Function))):
        raise XadError(
            f"{title(fun)}: with has_aux=True it must return a pair, "
            f"not {pytrees.described(tree)}\n"
            "  help: declare a second output, or leave has_aux out"
        )
    return tree[0], tree[1] if is_pair else tree[1:]
