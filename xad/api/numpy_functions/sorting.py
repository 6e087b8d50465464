"""Sorting, order statistics, searching and interpolation."""

from functools import partial
from typing import Any

import numpy as np

from xad.api.numpy_functions import kernels
from xad.api.numpy_functions.reductions import by_rows
from xad.api.traced import operations
from xad.api.traced.arrays import FUNCTIONS, implements
from xad.api.traced.elementwise import where
from xad.api.traced.indexing import gather
from xad.api.traced.operations import Axes, as_array, cast, move_axis, reshape
from xad.api.traced.tracing import Primitive, Value, Values, staging


class _Order(Primitive):
    """The indices that sort each row of an array, stably and with NaN last."""

    def run(self, inputs: Values) -> Values:
        return [np.argsort(inputs[0], kind="stable")]

    def __call__(self, *inputs: Value) -> Values:
        (rows,) = inputs
        if staging.get() and getattr(rows, "trace", None) is staging.get():
            name = "order" if rows.dtype.kind == "f" else "order_integers"
            return [kernels.call(name, cast(rows, "f8" if name == "order" else "i8"))]
        return super().__call__(rows)


def _rows(a: Value, axis: int | None) -> Value:
    return reshape(a, -1) if axis is None else move_axis(a, axis, -1)


def _sorted_rows(rows: Value) -> Value:
    starts = rows.shape[-1] * np.arange(rows.size // rows.shape[-1]).reshape(*rows.shape[:-1], 1)
    return gather(rows, _Order()(rows)[0] + starts)


@implements(np.argsort)
def _argsort(a: Value, axis: int | None = -1, kind: Any = None, *, stable: Any = None) -> Value:
    return move_axis(_Order()(_rows(a, axis))[0], -1, axis or 0)


@implements(np.sort)
def _sort(a: Value, axis: int | None = -1, kind: Any = None, *, stable: Any = None) -> Value:
    return move_axis(_sorted_rows(_rows(a, axis)), -1, axis or 0) if a.size else a


# A sorted array is partitioned at every place.
FUNCTIONS[np.partition] = lambda a, kth, axis=-1: _sort(a, axis)
FUNCTIONS[np.argpartition] = lambda a, kth, axis=-1: _argsort(a, axis)


def _quantile_of_rows(fraction: float, method: Any, rows: Value) -> Value:
    ordered = _sorted_rows(rows)
    place = float(np.quantile(np.arange(rows.shape[-1]), fraction, method=method))
    below = int(place)
    value = ordered[..., below] * 1.0
    if place > below:
        value = value + (place - below) * (ordered[..., below + 1] - value)
    return where(np.isnan(ordered[..., -1]), np.nan, value)


@implements(np.quantile)
def _quantile(
    a: Value, q: Any, axis: Axes = None, *, method: str = "linear", keepdims: bool = False
) -> Value:
    fractions = np.asarray(q, float)
    found = [
        by_rows(partial(_quantile_of_rows, fraction, method), a, axis, keepdims)
        for fraction in fractions.ravel().tolist()
    ]
    return reshape(operations.stack(found), fractions.shape + found[0].shape)


@implements(np.percentile)
def _percentile(
    a: Value, q: Any, axis: Axes = None, *, method: str = "linear", keepdims: bool = False
) -> Value:
    return _quantile(a, np.divide(q, 100), axis, method=method, keepdims=keepdims)


@implements(np.median)
def _median(a: Value, axis: Axes = None, *, keepdims: bool = False) -> Value:
    return _quantile(a, 0.5, axis, keepdims=keepdims)


@implements(np.searchsorted)
def _searchsorted(a: Any, v: Any, side: str = "left") -> Value:
    """Finds the bits of each place from the highest down, which takes no branch."""
    a, v = as_array(a), as_array(v)
    is_past = {"left": np.greater, "right": np.greater_equal}[side]
    place = np.zeros(v.shape, np.int64)
    for bit in reversed(range(a.size.bit_length())):
        further = np.minimum(place + (1 << bit), a.size)
        place = where(is_past(v, gather(a, further - 1)) | np.isnan(v), further, place)
    return place


@implements(np.interp)
def _interp(
    x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None, period: Any = None
) -> Value:
    x, xp, fp = (cast(as_array(each), np.float64) for each in (x, xp, fp))
    if period is not None:
        period = abs(period)
        order = np.argsort(xp % period)
        x, xp, fp = x % period, gather(xp % period, order), gather(fp, order)
        xp = np.concatenate([xp[-1:] - period, xp, xp[:1] + period])
        fp = np.concatenate([fp[-1:], fp, fp[:1]])
    if xp.shape != fp.shape or xp.ndim != 1 or xp.size < 2:
        raise ValueError("xp and fp must be vectors of one length, with at least two points")
    after = np.clip(np.searchsorted(xp, x, "right"), 1, xp.size - 1)
    x0, x1, f0, f1 = (gather(table, at) for table in (xp, fp) for at in (after - 1, after))
    value = f0 + (x - x0) * ((f1 - f0) / (x1 - x0))
    value = where(x < xp[0], fp[0] if left is None else left, value)
    return where(x > xp[-1], fp[-1] if right is None else right, value)
