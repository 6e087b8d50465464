"""The functions that make arrays, and that pick, join and move their elements."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from xad.api.signatures.signature import Array
from xad.api.traced import indexing, operations
from xad.api.traced.arrays import FUNCTIONS, VIEWS, Tracer, implements
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, ComplexArray, linear
from xad.api.traced.elementwise import where
from xad.api.traced.operations import Update, along, as_array, cast, concatenate, reshape
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Value, detached, is_concrete
from xad.api.values import pytrees

# New arrays. Each is traced as its model is, so that traced values can be assigned to it.


def _made(make: Callable[..., Array], model: Tracer, *given: Any, **named: Any) -> Value:
    array = make(*given, **named)
    return _array(model, array) if array.dtype.kind == "c" else model.followed(array)


@implements(np.full)
def _full(model: Any, shape: Any, fill_value: Any, dtype: Any = None) -> Value:
    contents = as_array(fill_value)
    if np.dtype(dtype or contents.dtype).kind == "c":
        precision = np.finfo(dtype or contents.dtype).dtype
        halves = (_full(model, shape, x, precision) for x in (contents.real, contents.imag))
        return ComplexArray(*halves)
    contents = cast(contents, dtype or contents.dtype)
    filled = operations.broadcast(contents, np.broadcast_to(0, shape).shape)
    return model.followed(filled) if is_concrete([filled]) else detached(filled)


@implements(np.full_like)
def _full_like(a: Value, fill_value: Any, dtype: Any = None, *, shape: Any = None) -> Value:
    return _full(a, a.shape if shape is None else shape, fill_value, dtype or a.dtype)


@implements(np.array)
def _array(model: Tracer, object: Any, dtype: Any = None) -> Value:
    array = as_array(object)
    return _full(model, array.shape, array, dtype)


@implements(np.asarray)
def _asarray(model: Tracer, a: Any, dtype: Any = None) -> Value:
    is_ready = isinstance(a, Tracer) and (dtype is None or a.dtype == dtype)
    if is_ready:
        return a
    array = _array(model, a, dtype)
    if isinstance(a, np.ndarray) and a.dtype == array.dtype and isinstance(array, Tracer):
        return array.standing_for_plain(a)
    return array


def _like(number: int, a: Value, dtype: Any = None, *, shape: Any = None) -> Value:
    return _full_like(a, number, dtype, shape=shape)


FUNCTIONS |= {
    np.zeros: partial(_made, np.zeros),
    np.empty: partial(_made, np.zeros),
    np.ones: partial(_made, np.ones),
    np.eye: partial(_made, np.eye),
    np.identity: partial(_made, np.identity),
    np.zeros_like: partial(_like, 0),
    np.empty_like: partial(_like, 0),
    np.ones_like: partial(_like, 1),
    np.copy: lambda a: a,
    np.size: lambda a, axis=None: a.size if axis is None else a.shape[axis],
    np.shape: lambda a: a.shape,
    np.ndim: lambda a: a.ndim,
    np.iscomplexobj: lambda a: False,
    np.result_type: lambda *given: np.result_type(
        *(x.dtype if isinstance(x, Tracer) else x for x in given)
    ),
    np.stack: operations.stack,
}


def _of_shape(function: Callable[..., Any], arr: Value, *given: Any, **named: Any) -> Any:
    """Applies a function that looks only at the shape of `arr`."""
    return function(np.broadcast_to(0, arr.shape), *given, **named)


for _function in (np.diag_indices_from, np.triu_indices_from, np.tril_indices_from):
    FUNCTIONS[_function] = COMPLEX_FUNCTIONS[_function] = partial(_of_shape, _function)

# Picking elements


def _picking(function: Callable[..., Any], a: Any, *given: Any, **named: Any) -> Value:
    """Applies a function that only picks elements of `a`, by applying it to their positions."""
    if not is_concrete([*given, *named.values()]):
        refuse(f"numpy.{function.__name__} by traced values", "index the array with them instead")
    return a.rearranged(lambda positions: function(positions, *given, **named))


def _splitting(function: Callable[..., Any], a: Tracer, *given: Any, **named: Any) -> list[Value]:
    count = len(function(np.broadcast_to(0, a.shape), *given, **named))
    return [
        a.rearranged(lambda positions, n=n: function(positions, *given, **named)[n])
        for n in range(count)
    ]


def _with_zeros(function: Callable[..., Array], a: Value, *given: Any, **named: Any) -> Value:
    """Applies a function that picks elements of `a`, and puts zeros between them."""
    counts = function(indexing.positions_in(a.shape) + 1, *given, **named)
    is_picked = counts > 0
    if is_picked.all():
        return indexing.gather(a, counts - 1)
    in_place = counts.shape == a.shape and function in (np.triu, np.tril)
    picked = a if in_place else indexing.gather(a, np.maximum(counts - 1, 0))
    return where(is_picked, picked, np.zeros((), a.dtype))


def _diag(v: Value, k: int = 0) -> Value:
    return np.diagonal(v, k) if v.ndim == 2 else detached(_with_zeros(np.diag, v, k))


def _fill_diagonal(a: Tracer, val: Any) -> None:
    a[np.diag_indices(min(a.shape), a.ndim)] = val


_PICKING = (
    *(np.swapaxes, np.moveaxis, np.matrix_transpose, np.squeeze, np.expand_dims, np.flip),
    *(np.fliplr, np.flipud, np.rot90, np.diagonal, np.broadcast_to, np.tile, np.repeat, np.delete),
    *(np.atleast_1d, np.atleast_2d, np.atleast_3d, sliding_window_view),
)
VIEWS |= {function: partial(_picking, function) for function in _PICKING}
VIEWS |= {f: partial(_splitting, f) for f in (np.split, np.array_split, np.hsplit, np.vsplit)}
VIEWS |= {
    np.reshape: lambda a, shape, order="C": a.reshape(shape, order=order),
    np.transpose: lambda a, axes=None: a.transpose(axes),
    np.ravel: lambda a, order="C": a.ravel(order),
    np.diag: _diag,
    np.real: lambda val: val,
    np.fill_diagonal: _fill_diagonal,
}
FUNCTIONS |= {f: partial(_with_zeros, f) for f in (np.diagflat, np.triu, np.tril)}


def _subscripted(a: Value, key: tuple[Any, ...]) -> Value:
    """Returns `a[key]`, even where only the key is traced."""
    if is_concrete(key):
        return a[key]
    return indexing.gather(a, indexing.traced_positions(a.shape, key))


@implements(np.take)
def _take(a: Any, indices: Any, axis: int | None = None, *, mode: str = "raise") -> Value:
    a = reshape(as_array(a), -1) if axis is None else as_array(a)
    if mode != "raise":
        size, indices = a.shape[axis or 0], as_array(indices)
        indices = indices % size if mode == "wrap" else np.clip(indices, 0, size - 1)
    return _subscripted(a, (*[slice(None)] * range(a.ndim)[axis or 0], as_array(indices)))


@implements(np.take_along_axis)
def _take_along_axis(arr: Value, indices: Value, axis: int = -1) -> Value:
    key = list(np.indices(arr.shape, sparse=True))
    key[axis] = indices
    return _subscripted(arr, tuple(key))


@implements(np.meshgrid)
def _meshgrid(*vectors: Any, indexing: Any = "xy", sparse: bool = False) -> tuple[Value, ...]:
    arrays = [reshape(as_array(vector), -1) for vector in vectors]
    grids = np.meshgrid(*(np.arange(x.size) for x in arrays), indexing=indexing, sparse=sparse)
    return tuple(x[grid] for x, grid in zip(arrays, grids, strict=True))


# Joining


@implements(np.concatenate)
def _concatenate(arrays: Sequence[Any], axis: int | None = 0) -> Value:
    if axis is None:
        return concatenate([reshape(as_array(part), -1) for part in arrays])
    return concatenate(arrays, axis)


@implements(np.append)
def _append(arr: Any, values: Any, axis: int | None = None) -> Value:
    return _concatenate([arr, values], axis)


@implements(np.hstack)
def _hstack(tup: Sequence[Any]) -> Value:
    parts = [np.atleast_1d(as_array(part)) for part in tup]
    return concatenate(parts, 0 if parts[0].ndim == 1 else 1)


@implements(np.vstack)
def _vstack(tup: Sequence[Any]) -> Value:
    return concatenate([np.atleast_2d(as_array(part)) for part in tup])


@implements(np.dstack)
def _dstack(tup: Sequence[Any]) -> Value:
    return concatenate([np.atleast_3d(as_array(part)) for part in tup], 2)


@implements(np.block)
def _block(arrays: Any) -> Value:
    def depth_of(tree: Any) -> int:
        return 1 + depth_of(tree[0]) if isinstance(tree, list) else 0

    rank = max(depth_of(arrays), *(np.ndim(part) for part in pytrees.leaves(arrays)))

    def joined(tree: Any) -> Value:
        if isinstance(tree, list):
            return concatenate(list(map(joined, tree)), -depth_of(tree))
        part = as_array(tree)
        return reshape(part, (1,) * (rank - part.ndim) + part.shape)

    return joined(arrays)


@implements(np.insert)
def _insert(arr: Any, obj: Any, values: Any, axis: int | None = None) -> Value:
    old = as_array(arr)
    new = cast(as_array(values), old.dtype)
    positions = indexing.positions_in(old.shape), old.size + indexing.positions_in(new.shape)
    sources = np.insert(positions[0], obj, positions[1], axis)
    return indexing.gather(_append(old, new), sources)


@implements(np.apply_along_axis)
def _apply_along_axis(func1d: Any, axis: int, arr: Value, *given: Any, **named: Any) -> Value:
    rows = np.moveaxis(arr, axis, -1)
    results = [func1d(rows[index], *given, **named) for index in np.ndindex(rows.shape[:-1])]
    stacked = operations.stack(results)
    own = np.arange(stacked.ndim - 1)
    stacked = reshape(stacked, rows.shape[:-1] + stacked.shape[1:])
    return np.moveaxis(stacked, own + arr.ndim - 1, own + axis % arr.ndim)


@implements(np.column_stack)
def _column_stack(tup: Sequence[Any]) -> Value:
    parts = map(as_array, tup)
    return concatenate([reshape(x, (-1, 1)) if x.ndim < 2 else x for x in parts], 1)


@implements(np.roll)
def _roll(a: Value, shift: Any, axis: Any = None) -> Value:
    if axis is None:
        return reshape(_roll(reshape(a, -1), shift, 0), a.shape)
    for count, along_axis in np.broadcast(shift, axis):
        if cut := -int(count) % max(a.shape[along_axis], 1):
            halves = along(a, along_axis, slice(cut, None)), along(a, along_axis, slice(cut))
            a = concatenate(halves, along_axis)
    return a


@implements(np.pad)
def _pad(array: Value, pad_width: Any, mode: Any = "constant", constant_values: Any = 0) -> Value:
    widths = np.broadcast_to(pad_width, (array.ndim, 2)).tolist()
    if mode == "constant" and not as_array(constant_values).ndim:
        pairs = list(zip(widths, array.shape, strict=True))
        shape = tuple(before + size + after for (before, after), size in pairs)
        inside = tuple(range(before, before + size) for (before, _), size in pairs)
        border = operations.broadcast(cast(constant_values, array.dtype), shape)
        return Update(inside)(border, array)[0]
    if mode == "constant":
        fillings = operations.broadcast(
            cast(as_array(constant_values), array.dtype), (array.ndim, 2)
        )
        for axis, side in np.ndindex(array.ndim, 2):
            margins = np.zeros((array.ndim, 2), int)
            margins[axis, side] = widths[axis][side]
            array = _pad(array, margins, mode, fillings[axis, side])
        return array
    if mode not in ("edge", "wrap", "reflect", "symmetric"):
        refuse(f"this '{mode}' padding", "pad with constants, or with the array's own elements")
    for axis, (before, after) in enumerate(widths):
        size = array.shape[axis]
        sources = np.pad(np.arange(size), (before, after), mode)
        ends = (np.take(array, some, axis) for some in (sources[:before], sources[before + size :]))
        array = concatenate([next(ends), array, next(ends)], axis)
    return array


def _complex_pad(
    array: Value, pad_width: Any, mode: Any = "constant", constant_values: Any = 0
) -> Value:
    fillings = as_array(constant_values)
    return linear(lambda part, filling: _pad(part, pad_width, mode, filling), array, fillings)


COMPLEX_FUNCTIONS[np.pad] = _complex_pad
