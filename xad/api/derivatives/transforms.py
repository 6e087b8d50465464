"""`jvp` and `vjp`, and `eval_shape`, which tells what a function gives without running it."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from xad.api.derivatives.fast_vjp import VjpFastPath
from xad.api.derivatives.linearise import (
    Argnums,
    FlatCall,
    Fun,
    TracedVjp,
    directions,
    native_of,
    or_zeros,
    prepare_reverse,
    pure,
    split_aux,
    title,
    traced_fast_path,
)
from xad.api.execution.scripts import MISS
from xad.api.modules.fast_path import FastCallable
from xad.api.modules.functions import Function
from xad.api.modules.pure_calls import to_user_tree, to_user_value
from xad.api.signatures.signature import DType, is_differentiable
from xad.api.staging.jitted import Jitted
from xad.api.traced.tracing import Values, as_value, is_concrete, open_traces
from xad.api.values import pytrees
from xad.api.values.pytrees import with_arrays
from xad.errors import XadError

__all__ = ["eval_shape", "jvp", "pull", "pure", "vjp"]

_SEQUENCES = (tuple, list)


def _as_float(primal: Any, tangent: Any) -> Any:
    """Returns a Python integer, or a list of them, as floats if it is given a direction."""
    if type(primal) not in (int, list) or not pytrees.is_array(array := with_arrays(primal)):
        return primal
    return array * 1.0 if not is_concrete([tangent]) or np.any(tangent) else primal


def _check_integer_tangents(tree: Any, tangent: Any, what: str) -> None:
    """Rejects a tangent for an integer array.

    Python code would turn the integers into floats, whose tangents would then be missing.
    """
    for leaf, direction, name in pytrees.matched(tree, tangent, what):
        if pytrees.is_array(leaf) and not is_differentiable(dtype := as_value(leaf).dtype):
            is_float = direction is not None and as_value(direction).dtype.kind in "fc"
            if is_float and (not is_concrete([direction]) or np.any(direction)):
                raise XadError(
                    f"{name} is not zero, and its primal is of {dtype}, which has no derivative\n"
                    "  help: convert the primal to float64, or give None"
                )


def bind_tangents(
    fun: Fun, primals: Sequence[Any], tangents: Sequence[Any]
) -> tuple[FlatCall, list[Any]]:
    """Returns the call at `primals`, and a checked tangent or None for each of its leaves."""
    if not (isinstance(primals, tuple | list) and isinstance(tangents, tuple | list)):
        raise XadError(f"{title(fun)}: the primals and the tangents must each be a tuple")
    if not native_of(fun):
        primals = [*map(_as_float, primals, tangents), *primals[len(tangents) :]]
    point = FlatCall(fun, primals, {}, None)
    if len(primals) != len(tangents):
        raise XadError(
            f"{title(fun)}: there are {len(primals)} primals and {len(tangents)} tangents\n"
            "  help: give one for each, with None for what is constant"
        )
    found: list[Any] = []
    for tree, tangent, name in zip(point.tree, tangents, point.names, strict=True):
        what = f"the tangent of '{name}'"
        found += directions(fun, tree, pytrees.leaves(tree), tangent, what)
        if not native_of(fun):
            _check_integer_tangents(tree, tangent, f"{title(fun)}: {what}")
    return point, found


def call_with_tangents(
    general: Fun, fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool
) -> Any:
    """Returns `general` of the other arguments, by the fast path if `fun` has one."""
    is_regular = type(primals) in _SEQUENCES and type(tangents) in _SEQUENCES
    if not (is_regular and isinstance(fun, FastCallable) and len(primals) == len(tangents)):
        return general(fun, primals, tangents, has_aux)
    given = *primals, *tangents
    path = fun._derived.get((general, has_aux))
    if path and (result := path.plan(given)) is not MISS:
        return result

    def flat(*both: Any) -> Any:
        return general(fun, both[: len(both) // 2], both[len(both) // 2 :], has_aux)

    if not path:
        path = fun._derived[general, has_aux] = traced_fast_path(fun, flat, has_tangents=True)
    return path.fall_back(given) if path else flat(*given)


def jvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> Any:
    """Returns the outputs of `fun` at `primals`, and their derivatives along `tangents`.

    A tangent of None is zero, and that of an integer is ignored. With `has_aux`, `fun` returns a
    pair, whose second part is not differentiated and comes last.
    """
    return call_with_tangents(_jvp, fun, primals, tangents, has_aux)


def tangent_tree(tree: Any, tangents: Values, likes: Values) -> Any:
    """Returns the tangents of the leaves of `tree` in its structure, as users get them."""
    leaves = map(to_user_value, map(or_zeros, tangents, likes))
    return pytrees.with_leaves(tree, leaves, keeps_others=False)


def _jvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool) -> Any:
    point, leaves = bind_tangents(fun, primals, tangents)
    tree, values, slopes = point.push_forward(leaves, needs_values=True)
    main, aux = split_aux(fun, tree, has_aux)
    count = len(pytrees.leaves(main))
    found = to_user_tree(main, values), tangent_tree(main, slopes, values)
    return (*found, to_user_tree(aux, values[count:])) if has_aux else found


def vjp(
    fun: Fun, *primals: Any, has_aux: bool = False, argnums: Argnums | None = None
) -> tuple[Any, ...]:
    """Returns the outputs of `fun`, and a function from their cotangent to a tuple of adjoints.

    That function owns the tape: it may be called any number of times, on any thread, whatever has
    become of `primals`. With `argnums` it gives only the adjoints of those arguments.
    """
    chosen = (argnums,) if isinstance(argnums, int) else argnums
    if has_aux or not isinstance(fun, Function):
        return _vjp(fun, chosen, has_aux, *primals)
    key = "vjp" if chosen is None else f"vjp {chosen!r}"
    if key not in fun._derived:
        chosen = copy.copy(chosen)
        fun._derived[key] = VjpFastPath(fun, chosen, partial(_vjp, fun, chosen, False))
    path = fun._derived[key]
    result = path.plan(primals)
    return path.fall_back(primals) if result is MISS else result


def _vjp(fun: Fun, chosen: Argnums | None, has_aux: bool, *primals: Any) -> tuple[Any, ...]:
    """The general path of `vjp`, with respect to the arguments `chosen`."""
    point = FlatCall(fun, primals, {}, chosen)
    reverse = TracedVjp(point, is_taped=True)
    main, aux = split_aux(fun, reverse.tree, has_aux)
    count = len(pytrees.leaves(main))

    def pullback(cotangent: Any) -> tuple[Any, ...]:
        seeds = [*directions(fun, main, reverse.likes, cotangent, "the cotangent")]
        seeds += [None] * (len(reverse.likes) - count)
        return point.gradient(reverse.pull(seeds, returns_primal=False)[1])

    # The pullback may read the outputs, so the caller gets copies.
    values = [np.array(x) if isinstance(x, np.ndarray) else x for x in reverse.likes]
    found: tuple[Any, Callable[[Any], Any]] = to_user_tree(main, values), pullback
    return (*found, to_user_tree(aux, values[count:])) if has_aux else found


def pull(fun: Fun, primals: Sequence[Any], argnums: Argnums | None, cotangent: Any) -> Any:
    """Returns what the pullback of `vjp` would, from a tapeless call that can have a width."""
    point = FlatCall(fun, primals, {}, (argnums,) if isinstance(argnums, int) else argnums)
    reverse = prepare_reverse(point, is_taped=False, has_lanes=bool(open_traces.get()))
    seeds = list(directions(fun, reverse.tree, reverse.likes, cotangent, "the cotangent"))
    return point.gradient(reverse.pull(seeds, returns_primal=False)[1])


@dataclass(frozen=True)
class ShapeAndDtype:
    """The type of an output. A size is None if only running the function can tell it."""

    shape: tuple[int | None, ...]
    dtype: DType


def eval_shape(fun: Function | Jitted, *given: Any, **named: Any) -> Any:
    """Returns the outputs of compiled code as objects with a `shape` and a `dtype`.

    Nothing runs. Such an object may also stand for any argument but an integer that gives a length.
    """

    def blank(value: Any) -> Any:
        if pytrees.is_array(value) or isinstance(value, list):
            return value
        if hasattr(value, "shape") and hasattr(value, "dtype"):
            return np.broadcast_to(np.zeros((), value.dtype), tuple(value.shape))
        parts = pytrees.members(value)
        if parts is None:
            return value
        return pytrees.rebuild(value, {key: blank(part) for key, part in parts.items()})

    if not isinstance(fun, Function | Jitted):
        raise XadError(f"xad.eval_shape takes a function from xad.load or xad.jit, not {fun!r}")
    call = fun._pure_call(blank(given), blank(named))
    shapes = (ShapeAndDtype(*each) for each in call.shapes())
    return pytrees.with_leaves(call.tree, shapes, keeps_others=False)
