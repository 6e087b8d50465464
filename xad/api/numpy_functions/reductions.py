"""Reductions, scans, differences and statistics."""

from collections.abc import Callable
from functools import partial
from math import prod
from typing import Any

import numpy as np

from xad.api.traced import operations
from xad.api.traced.arrays import FUNCTIONS, UFUNCS, implements
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, is_complex, linear
from xad.api.traced.elementwise import Extreme, where
from xad.api.traced.operations import Axes, along, as_array, cast, concatenate, move_axis, reshape
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Value, is_concrete


def by_rows(reduce: Callable[[Value], Value], a: Value, axis: Axes, keepdims: bool) -> Value:
    """Applies a reduction of the last axis to any axes, by making those into one last axis."""
    axes = operations.axes_of(a, axis)
    others = [n for n in range(a.ndim) if n not in axes]
    kept = [a.shape[n] for n in others]
    rows = operations.transpose(a, [*others, *axes])
    reduced = reduce(reshape(rows, [*kept, prod(a.shape[n] for n in axes)]))
    ones = [1 if n in axes else size for n, size in enumerate(a.shape)]
    return reshape(reduced, ones if keepdims else kept)


def _widened(a: Any, dtype: Any) -> Value:
    """Returns `a` in the dtype in which NumPy would add it up."""
    a = as_array(a)
    return cast(a, dtype or np.zeros(0, a.dtype).sum().dtype)


@implements(np.sum)
def _sum(
    a: Any, axis: Axes = None, dtype: Any = None, *, keepdims: bool = False, where: Any = True
) -> Value:
    terms = _widened(a, dtype)
    terms = terms if where is True else np.where(where, terms, 0)
    return operations.sum_over(terms, axis, keepdims)


def _product_of_rows(rows: Value) -> Value:
    """Multiplies the halves of each row until one element is left. No derivative then divides."""
    while (size := rows.shape[-1]) > 1:
        half = size // 2
        products = along(rows, -1, slice(half)) * along(rows, -1, slice(half, 2 * half))
        rows = concatenate([products, rows[..., -1:]], -1) if size % 2 else products
    return rows if size else np.ones(rows.shape[:-1], rows.dtype)


@implements(np.prod)
def _prod(a: Value, axis: Axes = None, dtype: Any = None, *, keepdims: bool = False) -> Value:
    return by_rows(_product_of_rows, _widened(a, dtype), axis, keepdims)


def _extreme(ufunc: np.ufunc, a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return by_rows(lambda rows: Extreme(ufunc)(rows)[0], a, axis, keepdims)


def _place_of(ufunc: np.ufunc, a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    extreme = Extreme(ufunc)
    return by_rows(lambda rows: extreme.first_winner(rows, *extreme(rows)), a, axis, keepdims)


@implements(np.ptp)
def _ptp(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return a.max(axis, keepdims=keepdims) - a.min(axis, keepdims=keepdims)


@implements(np.count_nonzero)
def _count_nonzero(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return _sum(cast(a, bool), axis, keepdims=keepdims)


@implements(np.any)
def _any(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return _count_nonzero(a, axis, keepdims=keepdims) > 0


@implements(np.all)
def _all(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return _count_nonzero(np.logical_not(a), axis, keepdims=keepdims) == 0


# Scans


def _running(ufunc: np.ufunc, a: Value, axis: int | None = None, dtype: Any = None) -> Value:
    """Returns the running reductions by an associative `ufunc`."""
    rows = _widened(a, dtype) if ufunc in (np.add, np.multiply) else a
    rows = reshape(rows, -1) if axis is None else move_axis(rows, axis, -1)
    if ufunc is np.add:
        (rows,) = operations.Cumsum()(rows)
    else:  # Hillis and Steele's scan: each step doubles the length that an element stands for.
        for step in range((rows.shape[-1] - 1).bit_length()):
            span = 1 << step
            joined = ufunc(along(rows, -1, slice(-span)), along(rows, -1, slice(span, None)))
            rows = concatenate([along(rows, -1, slice(span)), joined], -1)
    return move_axis(rows, -1, axis or 0)


@implements(np.diff)
def _diff(a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None) -> Value:
    a = as_array(a)
    edge = along(a, axis, slice(1)).shape
    parts = [as_array(part) for part in (prepend, a, append) if part is not None]
    if len(parts) > 1:
        a = concatenate([x if x.ndim else operations.broadcast(x, edge) for x in parts], axis)
    for _ in range(n):
        a = along(a, axis, slice(1, None)) - along(a, axis, slice(-1))
    return a


def _complex_diff(
    a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None
) -> Value:
    """Takes the differences of each part, with the same part of what is put before and after."""
    given = {"a": a, "prepend": prepend, "append": append}
    arrays = {name: as_array(x) for name, x in given.items() if x is not None}

    def of_parts(*parts: Value) -> Value:
        return _diff(n=n, axis=axis, **dict(zip(arrays, parts, strict=True)))

    return linear(of_parts, *arrays.values())


@implements(np.gradient)
def _gradient(f: Value, *spacings: Any, axis: Axes = None, edge_order: int = 1) -> Value:
    axes = operations.axes_of(f, axis)
    steps = spacings if len(spacings) > 1 else (spacings or (1.0,)) * len(axes)

    def slopes(axis: int, step: Any) -> Value:
        rows = move_axis(f, axis, -1)
        if as_array(step).ndim:
            gaps = _diff(step)
            sides = _diff(rows) / gaps
            weighted = sides[..., :-1] * gaps[1:] + sides[..., 1:] * gaps[:-1]
            middle = weighted / (gaps[1:] + gaps[:-1])
        else:
            sides = _diff(rows) / step
            middle = (rows[..., 2:] - rows[..., :-2]) / (2 * step)
        ends = sides[..., :1], sides[..., -1:]
        if (
            edge_order == 2
        ):  # The slope of a parabola is linear, and a side's is that at its middle.
            ends = 2 * ends[0] - middle[..., :1], 2 * ends[1] - middle[..., -1:]
        return move_axis(concatenate([ends[0], middle, ends[1]], -1), -1, axis)

    found = tuple(slopes(*pair) for pair in zip(axes, steps, strict=True))
    return found[0] if len(found) == 1 else found


@implements(np.unwrap)
def _unwrap(p: Value, *, axis: int = -1, period: float = 2 * np.pi) -> Value:
    steps = _diff(p, axis=axis, prepend=along(p, axis, slice(1))) / period
    turns = np.sign(steps) * np.ceil(abs(steps) - 0.5)
    return p - period * np.cumsum(turns, axis)


@implements(np.trapezoid)
def _trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1) -> Value:
    rows = move_axis(as_array(y), axis, -1)
    if x is not None:
        x = as_array(x)
        dx = _diff(move_axis(x, axis, -1) if x.ndim > 1 else x)
    return _sum(dx * (rows[..., 1:] + rows[..., :-1]) / 2, -1)


# Statistics


def _count(a: Value, axis: Axes) -> int:
    return prod(a.shape[n] for n in operations.axes_of(a, axis))


@implements(np.mean)
def _mean(a: Value, axis: Axes = None, dtype: Any = None, *, keepdims: bool = False) -> Value:
    return _sum(a, axis, dtype, keepdims=keepdims) / _count(a, axis)


@implements(np.var)
def _var(a: Value, axis: Axes = None, *, ddof: float = 0, keepdims: bool = False) -> Value:
    if is_complex(a):
        return sum(_var(x, axis, ddof=ddof, keepdims=keepdims) for x in (a.real, a.imag))
    deviations = a - _mean(a, axis, keepdims=True)
    return _sum(deviations * deviations, axis, keepdims=keepdims) / (_count(a, axis) - ddof)


@implements(np.std)
def _std(a: Value, axis: Axes = None, *, ddof: float = 0, keepdims: bool = False) -> Value:
    return np.sqrt(_var(a, axis, ddof=ddof, keepdims=keepdims))


@implements(np.average)
def _average(a: Any, axis: Axes = None, weights: Any = None, *, keepdims: bool = False) -> Value:
    a = as_array(a)
    if weights is None:
        return _mean(a, axis, keepdims=keepdims)
    weights = as_array(weights)
    if weights.shape != a.shape:
        axes = operations.axes_of(a, axis)
        weights = operations.transpose(weights, np.argsort(axes).tolist())
        weights = reshape(weights, [size if n in axes else 1 for n, size in enumerate(a.shape)])
    return _sum(a * weights, axis, keepdims=keepdims) / _sum(weights, axis, keepdims=keepdims)


@implements(np.nansum)
def _nansum(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return _sum(where(np.isnan(a), 0, a), axis, keepdims=keepdims)


@implements(np.nanmean)
def _nanmean(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    count = _sum(~np.isnan(a), axis, a.dtype, keepdims=keepdims)
    return _nansum(a, axis, keepdims=keepdims) / count


@implements(np.nanvar)
def _nanvar(a: Value, axis: Axes = None, *, ddof: float = 0, keepdims: bool = False) -> Value:
    is_missing = np.isnan(a)
    deviations = where(is_missing, 0, a - _nanmean(a, axis, keepdims=True))
    count = _sum(~is_missing, axis, a.dtype, keepdims=keepdims)
    return _sum(deviations * deviations, axis, keepdims=keepdims) / np.maximum(count - ddof, 0)


@implements(np.nanstd)
def _nanstd(a: Value, axis: Axes = None, *, ddof: float = 0, keepdims: bool = False) -> Value:
    return np.sqrt(_nanvar(a, axis, ddof=ddof, keepdims=keepdims))


def _nan_extreme(ufunc: np.ufunc, a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    if a.dtype.kind != "f":
        return _extreme(ufunc, a, axis, keepdims=keepdims)
    is_missing = np.isnan(a)
    filled = where(is_missing, -np.inf if ufunc is np.maximum else np.inf, a)
    found = _extreme(ufunc, filled, axis, keepdims=keepdims)
    return where(_all(is_missing, axis, keepdims=keepdims), np.nan, found)


@implements(np.cov)
def _cov(m: Any, y: Any = None, rowvar: bool = True, bias: bool = False, ddof: Any = None) -> Value:
    tables = [as_array(x) for x in (m, y) if x is not None]
    variables = np.vstack([x if rowvar else operations.transpose(x) for x in tables])
    centred = variables - _mean(variables, 1, keepdims=True)
    if ddof is None:
        ddof = 0 if bias else 1
    return np.squeeze(centred @ centred.T / (variables.shape[1] - ddof))


@implements(np.corrcoef)
def _corrcoef(x: Any, y: Any = None, rowvar: bool = True) -> Value:
    covariance = np.atleast_2d(_cov(x, y, rowvar))
    deviations = np.sqrt(np.diagonal(covariance))
    return np.squeeze(covariance / np.outer(deviations, deviations))


@implements(np.bincount)
def _bincount(x: Any, weights: Value = None, minlength: int = 0) -> Value:
    if not isinstance(x, np.ndarray | list):
        refuse("numpy.bincount of traced integers", "use numpy.add.at, whose size is known")
    size = len(np.bincount(x, minlength=minlength))
    return operations.ScatterAdd(size)(cast(weights, np.float64), np.asarray(x, np.int64))[0]


@implements(np.histogram)
def _histogram(a: Any, bins: Any = 10, range: Any = None, *, weights: Value = None) -> Any:
    if not is_concrete([a, bins]):
        refuse("numpy.histogram of traced samples", "use numpy.searchsorted and numpy.add.at")
    edges = np.histogram(a, bins, range)[1]
    inside = (edges[0] <= a) & (a <= edges[-1])
    places = np.searchsorted(edges[1:-1], np.asarray(a)[inside], "right")
    return operations.ScatterAdd(len(edges) - 1)(weights[inside], places)[0], edges


COMPLEX_FUNCTIONS |= {np.diff: _complex_diff, np.var: _var, np.std: _std}
FUNCTIONS |= {
    np.nanmax: partial(_nan_extreme, np.maximum),
    np.nanmin: partial(_nan_extreme, np.minimum),
    np.max: partial(_extreme, np.maximum),
    np.amax: partial(_extreme, np.maximum),
    np.min: partial(_extreme, np.minimum),
    np.amin: partial(_extreme, np.minimum),
    np.argmax: partial(_place_of, np.maximum),
    np.argmin: partial(_place_of, np.minimum),
    np.cumsum: partial(_running, np.add),
    np.cumprod: partial(_running, np.multiply),
}
_REDUCTIONS = {np.add: np.sum, np.multiply: np.prod, np.maximum: np.max, np.minimum: np.min}
# A ufunc's methods work on the first axis unless they are told otherwise.
UFUNCS |= {
    f"{ufunc.__name__}.reduce": partial(FUNCTIONS[function], axis=0)
    for ufunc, function in _REDUCTIONS.items()
}
UFUNCS |= {
    f"{ufunc.__name__}.accumulate": partial(_running, ufunc, axis=0)
    for ufunc in (*_REDUCTIONS, np.logaddexp)
}
