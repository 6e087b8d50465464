"""`jvp` and `vjp`, and what a function gives without running it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from xad.api.derivatives.linearise import (
    Argnums,
    FlatCall,
    Fun,
    TracedVjp,
    Transformed,
    directions,
    filled,
    native_of,
    pure,
    reversed_once,
    title,
    with_arrays,
    without_aux,
)
from xad.api.modules.functions import Function
from xad.api.modules.pure_calls import finished, presented
from xad.api.signatures.signature import DType, is_differentiable
from xad.api.traced.tracing import as_value, is_concrete, open_traces
from xad.api.values import pytrees
from xad.errors import XadError

__all__ = ["eval_shape", "jvp", "pull", "pure", "vjp"]


def _as_float(primal: Any, tangent: Any) -> Any:
    """A Python integer stands for a float if it is given a direction."""
    if type(primal) not in (int, list) or not pytrees.is_array(array := with_arrays(primal)):
        return primal
    return array * 1.0 if not is_concrete([tangent]) or np.any(tangent) else primal


def _refuse_directions_of_integers(tree: Any, tangent: Any, what: str) -> None:
    """Python code would turn them into floats, whose tangents would then be missing."""
    for leaf, direction, name in pytrees.matched(tree, tangent, what):
        if pytrees.is_array(leaf) and not is_differentiable(dtype := as_value(leaf).dtype):
            is_float = direction is not None and as_value(direction).dtype.kind in "fc"
            if is_float and (not is_concrete([direction]) or np.any(direction)):
                raise XadError(
                    f"{name} is not zero, and its primal is of {dtype}, which has no derivative\n"
                    "  help: convert the primal to float64, or give None"
                )


def along(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any]) -> tuple[FlatCall, list[Any]]:
    """The point `primals`, and a tangent or None for each of its leaves."""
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
            _refuse_directions_of_integers(tree, tangent, f"{title(fun)}: {what}")
    return point, found


def replayed(
    work: Fun, fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], *options: bool
) -> Any:
    """`work` of the other arguments, by the warm path if `fun` has one."""
    are_tuples = isinstance(primals, tuple | list) and isinstance(tangents, tuple | list)
    if not (are_tuples and isinstance(fun, Function | Transformed)):
        return work(fun, primals, tangents, *options)
    count = len(primals)
    return fun._replays.call(
        lambda *both: work(fun, both[:count], both[count:], *options),
        primals,
        tangents,
        (work, options),
    )


def jvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> Any:
    """The outputs of `fun` at `primals`, and their derivatives in the direction `tangents`.

    A tangent of None is zero, and that of an integer is ignored. With `has_aux`, `fun` returns a
    pair, whose second part is not differentiated and comes last.
    """
    return replayed(_jvp, fun, primals, tangents, has_aux)


def _jvp(fun: Fun, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool) -> Any:
    point, leaves = along(fun, primals, tangents)
    tree, values, slopes = point.push(leaves)
    main, aux = without_aux(fun, tree, has_aux)
    count = len(pytrees.leaves(main))
    slopes = map(finished, map(filled, slopes, values))
    found = presented(main, values), pytrees.with_leaves(main, slopes, keeps_others=False)
    return (*found, presented(aux, values[count:])) if has_aux else found


def vjp(
    fun: Fun, *primals: Any, has_aux: bool = False, argnums: Argnums | None = None
) -> tuple[Any, ...]:
    """The outputs of `fun`, and a function from their cotangent to a tuple of those of `primals`.

    That function owns the tape: it may be called any number of times, on any thread, whatever has
    become of `primals`. With `argnums` it gives only the cotangents of those arguments.
    """
    chosen = (argnums,) if isinstance(argnums, int) else argnums
    point = FlatCall(fun, primals, {}, chosen)
    pulled = TracedVjp(point, is_taped=True)
    main, aux = without_aux(fun, pulled.tree, has_aux)
    count = len(pytrees.leaves(main))

    def pullback(cotangent: Any) -> tuple[Any, ...]:
        seeds = [*directions(fun, main, pulled.likes, cotangent, "the cotangent")]
        seeds += [None] * (len(pulled.likes) - count)
        return point.gradient(pulled.pull(seeds, keeps=False)[1])

    values = [np.array(x) if isinstance(x, np.ndarray) else x for x in pulled.likes]
    found: tuple[Any, Callable[[Any], Any]] = presented(main, values), pullback
    return (*found, presented(aux, values[count:])) if has_aux else found


def pull(fun: Fun, primals: Sequence[Any], argnums: Argnums | None, cotangent: Any) -> Any:
    """What the pullback of `vjp` gives, from one call that keeps no tape and can have a width."""
    point = FlatCall(fun, primals, {}, (argnums,) if isinstance(argnums, int) else argnums)
    pulled = reversed_once(point, is_taped=False, has_lanes=bool(open_traces.get()))
    seeds = list(directions(fun, pulled.tree, pulled.likes, cotangent, "the cotangent"))
    return point.gradient(pulled.pull(seeds, keeps=False)[1])


@dataclass(frozen=True)
class ShapeAndDtype:
    """A size is None if only running the function can tell it."""

    shape: tuple[int | None, ...]
    dtype: DType


def eval_shape(fun: Function, *given: Any, **named: Any) -> Any:
    """The outputs of a loaded function, as objects with a `shape` and a `dtype`. Nothing runs.

    Such an object may also stand for an argument, but for an integer that gives a length.
    """

    def blank(value: Any) -> Any:
        if pytrees.is_array(value) or isinstance(value, list):
            return value
        if hasattr(value, "shape") and hasattr(value, "dtype"):
            return np.broadcast_to(np.zeros((), value.dtype), tuple(value.shape))
        parts = pytrees.members(value)
        return (
            value
            if parts is None
            else pytrees.rebuild(value, {k: blank(x) for k, x in parts.items()})
        )

    if not isinstance(fun, Function):
        raise XadError(f"xad.eval_shape takes a function of a module from xad.load, not {fun!r}")
    applied = fun._applied(blank(given), blank(named))
    shapes = (ShapeAndDtype(*each) for each in applied.shapes())
    return pytrees.with_leaves(applied.tree, shapes, keeps_others=False)
