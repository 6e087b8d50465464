"""What the transformations share: a call as a flat list of arrays, and its derivatives there."""

import copy
import functools
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from xad.api import numpy_functions  # noqa: F401 # pyright: ignore[reportUnusedImport]
from xad.api.modules.fast_path import FastCallable, FastPath
from xad.api.modules.functions import Function
from xad.api.modules.pure_calls import convert, to_user_value
from xad.api.signatures.signature import Memref, is_differentiable
from xad.api.staging.jitted import Jitted
from xad.api.staging.numba_functions import from_numba
from xad.api.traced.arrays import standing_for
from xad.api.traced.operations import blank
from xad.api.traced.traces import ForwardTrace, ReverseTrace
from xad.api.traced.tracing import Value, Values, as_value, is_concrete, is_weak, staging
from xad.api.values import conversion, pytrees
from xad.api.values.pytrees import with_arrays
from xad.api.values.records import Address
from xad.errors import XadError

Argnums = int | Sequence[int]
Fun = Callable[..., Any]


T = TypeVar("T", bound="Transformed")


class Transformed(FastCallable):
    """A function that xad has made from `fun`, and that takes the same arguments.

    A subclass defines `_call`, the general path. With `is_one_call`, that makes a single native
    call, which is the same one whether or not it is traced, and whatever the arrays' shapes are.
    """

    _remake: Callable[[Fun], Fun]
    """Applies the same transformation to another function."""
    _is_derivative = False
    """Whether it is a gradient or a Jacobian, which only rearranges what one derivative gives."""

    def __init__(self, fun: Fun, what: str, is_one_call: bool = False) -> None:
        self._fun = check_callable(fun)
        self._what = what
        self._native = native_of(fun)
        super().__init__(traced_fast_path(fun, self._call, is_one_call))
        self.__name__ = getattr(fun, "__name__", what)

    def __repr__(self) -> str:
        return f"<xad {self._what} of {self._fun!r}>"


def root_of(fun: Fun) -> Fun:
    """Returns the function that is under all the transformations of `fun`."""
    return root_of(fun._fun) if isinstance(fun, Transformed) else fun


def native_of(fun: Fun) -> Function | None:
    """Returns the loaded function whose parameters are those of `fun`, if there is one."""
    root = root_of(fun)
    return root if isinstance(root, Function) else None


def can_record(fun: Fun, is_one_call: bool = False) -> bool:
    """Returns whether a plan for `fun`, or for a transformation of it, can be made by tracing."""
    if (native := native_of(fun)) is None:
        return isinstance(root_of(fun), Jitted)
    signature = native._signature
    has_sizes = not any(isinstance(x, Memref) and None in x.shape for x in signature.results)
    # Every process must make the same native calls, whichever of them is writing a plan.
    return has_sizes and (is_one_call or not signature.communicates)


def traced_fast_path(
    fun: Fun, general: Fun, is_one_call: bool = False, has_tangents: bool = False
) -> FastPath | None:
    """Returns a fast path for `general`, a transformation of `fun`, if it can have one."""
    root = root_of(fun)
    if isinstance(root, Function | Jitted) and can_record(fun, is_one_call):
        return FastPath(root._parameters, general, is_one_call, has_tangents)
    return None


def _is_literal(option: Any) -> bool:
    if type(option) in (tuple, list):
        return all(map(_is_literal, option))
    return option is None or isinstance(option, int | str)


def transformed(make: Callable[..., T], fun: Fun, *options: Any) -> T:
    """Returns `make(fun, *options)`. Native code keeps that, and with it the fast path."""
    fun = from_numba(fun)

    def apply(fun: Fun, options: Sequence[Any]) -> T:
        made = make(fun, *options)
        made._remake = lambda other: transformed(make, other, *options)
        return made

    if not (isinstance(fun, FastCallable) and _is_literal(options)):
        return apply(fun, options)
    key = make, repr(options)
    if key not in fun._derived:
        fun._derived[key] = apply(fun, copy.deepcopy(options))
    return fun._derived[key]


def check_callable(fun: Fun) -> Fun:
    """Returns `fun` in a form that can be traced, and raises if it has none."""
    if not callable(fun) or inspect.isbuiltin(fun) or isinstance(fun, type):
        raise XadError(
            f"xad cannot transform {fun!r}, which is not native code\n"
            "  help: pass a function of a module from xad.load, or a Python function that calls one"
        )
    return from_numba(fun)


class _Pure(Transformed):
    """A loaded function that works on copies, and returns the arrays that it writes."""

    def _call(self, /, *given: Any, **named: Any) -> Any:
        assert self._native is not None
        return self._native._pure_call(given, named).run()


def pure(fun: Fun) -> Fun:
    """Returns `fun` as transformations see it: it changes no argument, and gives all outputs."""
    if isinstance(fun, functools.partial):
        return functools.partial(pure(fun.func), *fun.args, **fun.keywords)
    return (
        transformed(_Pure, fun, "pure form") if isinstance(fun, Function) else check_callable(fun)
    )


def call_purely(fun: Fun, given: Sequence[Any], named: Mapping[str, Any]) -> Any:
    """Calls `fun` for a transformation, whose trace must still be open."""
    tree = pure(fun)(*given, **named)
    return tree if native_of(fun) else pytrees.stacked(tree)


def title(fun: Fun) -> str:
    """Returns the name by which an error refers to `fun`."""
    native = native_of(fun)
    return str(native._signature) if native else getattr(fun, "__name__", repr(fun))


def positions_of(argnums: object, count: int, fun: Fun) -> list[int]:
    """Checks `argnums` against `count` arguments, and returns the positions that it names."""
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
        "float64\n  help: convert it with astype(float), or choose other parameters with argnums"
    )


class BoundCall:
    """The arguments of a call. For native code they are all in order, and converted."""

    def __init__(self, fun: Fun, given: Sequence[Any], named: Mapping[str, Any]) -> None:
        self.fun = check_callable(fun)
        self.given = list(given)
        self.named = named
        self.names = [f"argument {position}" for position in range(len(given))]
        if native := native_of(fun):
            form, values = native._match(given, named)
            self.given = convert(native._program, native._signature, form, values)
            self.named = {}
            self.names = [native._signature.parameters[n].name for n in form]


class FlatCall(BoundCall):
    """A call whose arguments at `positions` are flattened to a list of numbers and arrays.

    The positions are those that `argnums` names, or all of them. `active` says which of the
    `leaves` are floats.
    """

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
        needs_floats = argnums is not None and not allows_integers
        for position in self.positions:
            value = self.given[position]
            if not native_of(fun):
                # No parameter gives the type, so `grad(f)(2)` takes 2 for a float.
                is_integer = is_weak(value) and as_value(value).dtype.kind != "f"
                becomes_float = needs_floats and (is_integer or type(value) is list)
                value = with_arrays(value)
                if becomes_float and pytrees.is_array(value):
                    value = value * 1.0
                self.given[position] = value
            dtypes = (as_value(leaf).dtype for leaf in pytrees.leaves(value))
            if needs_floats and not any(map(is_differentiable, dtypes)):
                raise not_differentiable(fun, self.names[position])
        self.tree = tuple(self.given[position] for position in self.positions)
        self.leaves = pytrees.leaves(self.tree)
        self.active = [is_differentiable(as_value(leaf).dtype) for leaf in self.leaves]

    def call(self, leaves: Values) -> Any:
        """Calls the function with other values for the leaves."""
        leaves = list(map(standing_for, leaves, self.leaves))
        changed = dict(zip(self.positions, pytrees.with_leaves(self.tree, leaves), strict=True))
        given = [changed.get(n, x) for n, x in enumerate(self.given)]
        return call_purely(self.fun, given, self.named)

    def shaped(self, derivatives: Values) -> Any:
        """Arranges a derivative for each leaf in the structure of the arguments."""
        tree = pytrees.with_leaves(self.tree, derivatives, keeps_others=False)
        return tree if self._is_tuple else tree[0]

    def gradient(self, adjoints: Values) -> Any:
        """Returns the adjoints as users get them: each is a number or an array, as its leaf is."""
        found: list[Any] = []
        for leaf, is_active, adjoint in zip(self.leaves, self.active, adjoints, strict=True):
            adjoint = to_user_value(or_zeros(adjoint, leaf)) if is_active else None
            if isinstance(leaf, np.ndarray) and isinstance(adjoint, float):
                adjoint = np.array(adjoint, leaf.dtype)
            found.append(adjoint)
        return self.shaped(found)

    def _is_one_jitted_call(self) -> bool:
        """Returns whether it is a jitted function, or one derivative of one, that has no state."""
        fun = self.fun
        if isinstance(fun, Transformed) and fun._is_derivative:
            fun = fun._fun
        if not isinstance(fun, Jitted) or staging.get():
            return False
        call = fun._pure_call(self.given, self.named)
        return not (call.has_rules or call.primitive.state)

    def push_forward(self, tangents: Values, needs_values: bool) -> tuple[Any, Values, Values]:
        """Runs forward mode. Returns the output tree, and its leaves' values and tangents.

        Without `needs_values`, the values may have only the right shapes and dtypes.
        """
        with ForwardTrace(needs_values or not self._is_one_jitted_call()) as trace:
            tree = self.call(list(map(trace.wrap, self.leaves, tangents)))
        pairs = [trace.unwrap(leaf) for leaf in pytrees.leaves(tree)]
        return tree, [value for value, _ in pairs], [tangent for _, tangent in pairs]


def or_zeros(derivative: Value, like: Any) -> Value:
    """Returns `derivative`, with zeros for None. If `like` is not a float, it returns None."""
    like = as_value(like)
    if not is_differentiable(like.dtype):
        return None
    return np.zeros(like.shape, like.dtype) if derivative is None else derivative


def directions(fun: Fun, tree: Any, likes: Values, given: Any, what: str) -> Iterator[Value]:
    """Checks the tangents or cotangents in `given`, and yields one for each leaf of `tree`.

    `likes` has the shape and dtype of each leaf. Zero is None.
    """
    rest = iter(likes)
    for leaf, direction, name in pytrees.matched(tree, given, f"{title(fun)}: {what}"):
        if pytrees.is_array(leaf):
            like = as_value(next(rest))
            if direction is None or not is_differentiable(like.dtype):
                yield None
                continue
            try:
                yield conversion.derivative(direction, like, name)
            except conversion.ArgumentError as mismatch:
                raise XadError(" ".join(mismatch.args)) from None
        elif isinstance(leaf, Address) and direction is not None:
            address = getattr(direction, "value", direction)
            if np.any(address) and not np.array_equal(address, leaf.value):
                raise XadError(
                    f"{name} cannot be used, since it goes with an address that has no length\n"
                    "  help: give both as arrays; in ctypes, as numpy.ctypeslib.as_ctypes(array)"
                )


class TracedVjp:
    """Reverse mode by tracing. The outputs are `tree`, and `likes` are its leaves' values."""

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

    def pull(self, cotangents: Values, returns_primal: bool) -> tuple[Values, Values]:
        """Returns the output leaves, and an adjoint for each input leaf."""
        return self.likes, self._trace.pull(self._outputs, cotangents, self._inputs)


class NativeVjp:
    """Reverse mode for compiled code. Nothing runs until both sweeps can run in one call.

    It has the interface of `TracedVjp`, but `likes` have only the outputs' shapes and dtypes. If
    only a run can tell those, or the function has rules in Python, `can_serve` is false.
    """

    def __init__(self, point: FlatCall) -> None:
        assert isinstance(point.fun, Function | Jitted)
        self.call = call = point.fun._pure_call(point.given, point.named)
        self._inputs = [n for position in point.positions for n in call.inputs_of(position)]
        chosen = {n for n, is_active in zip(self._inputs, point.active, strict=True) if is_active}
        self.active = tuple(n in chosen for n in range(len(call.inputs)))
        self.tree = call.tree
        shapes = call.shapes()
        self.can_serve = not (call.has_rules or any(None in shape for shape, _ in shapes))
        self.likes: Values = [blank(tuple(n or 0 for n in shape), dtype) for shape, dtype in shapes]

    def pull(self, cotangents: Values, returns_primal: bool) -> tuple[Values, Values]:
        """Returns the output leaves, if `returns_primal`, and an adjoint for each input leaf."""
        call = self.call
        values, adjoints = call.primitive.pull(call.inputs, self.active, cotangents, returns_primal)
        return values, [adjoints[n] for n in self._inputs]


def prepare_reverse(
    point: FlatCall, is_taped: bool, has_lanes: bool = False
) -> TracedVjp | NativeVjp:
    """Sets reverse mode up for a caller that needs the outputs no sooner than the adjoints.

    Lanes may take reruns, which a tape avoids for a function whose state cannot be copied.
    """
    is_jitted = isinstance(point.fun, Jitted) and not staging.get()
    if (is_jitted or isinstance(point.fun, Function)) and (fused := NativeVjp(point)).can_serve:
        if not has_lanes or sum(like.size for like in fused.likes) <= 1:
            return fused
        state = fused.call.primitive.state
        if not (state.is_opaque and state.is_changing):
            return fused
    return TracedVjp(point, is_taped)


def split_aux(fun: Fun, tree: Any, has_aux: bool) -> tuple[Any, Any]:
    """Returns the outputs that are differentiated, and the others, whose leaves follow theirs."""
    if not has_aux:
        return tree, None
    is_pair = isinstance(tree, tuple | list) and len(tree) == 2
    if not (is_pair or (isinstance(tree, tuple) and isinstance(fun, Function))):
        raise XadError(
            f"{title(fun)}: with has_aux=True it must return a pair, "
            f"not {pytrees.describe(tree)}\n"
            "  help: declare a second output, or leave has_aux out"
        )
    return tree[0], tree[1] if is_pair else tree[1:]
