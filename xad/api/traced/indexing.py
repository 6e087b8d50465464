"""Reads and writes the elements of traced arrays, given their positions in C's order.

NumPy itself works out what an index means, by applying it to an array of positions. Where those
turn out to be evenly spaced along the array's axes, the result is a slice, which needs no table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

import numpy as np

from xad.api.signatures.signature import Array, Shape
from xad.api.traced import operations
from xad.api.traced.elementwise import where
from xad.api.traced.operations import (
    ScatterAdd,
    Slice,
    Take,
    Update,
    as_array,
    broadcast,
    cast,
    reshape,
)
from xad.api.traced.refusals import refuse, user_position
from xad.api.traced.tracing import Primitive, Traced, Value, Values
from xad.errors import XadError


def positions_in(shape: Shape) -> Array:
    return np.arange(prod(shape)).reshape(shape)


class _Strided(NamedTuple):
    """Positions that are a slice of an array, perhaps transposed and then repeated."""

    ranges: tuple[range, ...]
    order: list[int]
    """The array's axes, in the order in which the positions run along them."""
    shape: Shape
    """The shape of the positions, with 1 for the axes along which they repeat."""


def _as_strided(positions: Array, shape: Shape) -> _Strided | None:
    """Returns `positions` in an array of this shape as a slice, if they are one."""
    if not (positions.size and shape):
        return None
    origin = (0,) * positions.ndim
    first = np.array(np.unravel_index(positions[origin], shape))
    ranges = [range(start, start + 1) for start in first.tolist()]
    order: list[int] = []
    distinct = [1] * positions.ndim
    for axis, size in enumerate(positions.shape):
        neighbour = (*origin[:axis], min(size - 1, 1), *origin[axis + 1 :])
        steps = np.unravel_index(positions[neighbour], shape) - first
        for moved in np.flatnonzero(steps)[:1].tolist():
            start, step = ranges[moved].start, int(steps[moved])
            ranges[moved] = range(start, start + size * step, step)
            order.append(moved)
            distinct[axis] = size
    is_inside = all(0 <= r[-1] < size for r, size in zip(ranges, shape, strict=True))
    if not is_inside or len(set(order)) < len(order):
        return None
    order += [axis for axis in range(len(shape)) if axis not in order]
    found = _Strided(tuple(ranges), order, tuple(distinct))
    # So far only the first steps have been looked at.
    return found if (_read(positions_in(shape), found) == positions).all() else None


def _read(x: Value, strided: _Strided) -> Value:
    if strided.ranges != tuple(map(range, x.shape)):
        (x,) = Slice(strided.ranges)(x)
    long_axes = [axis for axis in strided.order if x.shape[axis] > 1]
    if long_axes != sorted(long_axes):
        x = operations.transpose(x, strided.order)
    return reshape(x, strided.shape)


def gather(x: Value, positions: Any) -> Value:
    """Returns the elements of `x` at `positions`, which may be traced."""
    if not isinstance(positions, Traced):
        positions = np.asarray(positions)
        if positions.size == x.size and (positions.ravel() == np.arange(x.size)).all():
            return reshape(x, positions.shape)
        if strided := _as_strided(positions, x.shape):
            return broadcast(_read(x, strided), positions.shape)
    return Take()(reshape(x, -1), positions)[0]


def fitted(elements: Any, shape: Shape, like: Value) -> Value:
    """Returns the right side of an assignment to a part of `like` that has this shape."""
    elements = cast(as_array(elements), like.dtype)
    while elements.ndim > len(shape) and elements.shape[0] == 1:
        elements = reshape(elements, elements.shape[1:])
    if np.broadcast_shapes(elements.shape, shape) != shape:
        raise ValueError(
            f"could not broadcast input array from shape {elements.shape} into shape {shape}"
        )
    return broadcast(elements, shape)


def put(x: Value, positions: Any, elements: Any) -> Value:
    """Returns `x` with `elements` at `positions`, of which the last counts if one repeats.

    Positions that are traced must not repeat.
    """
    elements = fitted(elements, positions.shape, x)
    if not positions.size:
        return x
    if isinstance(positions, Traced):
        scatter = ScatterAdd(x.size)
        (hits,) = scatter(np.ones(positions.shape, np.int64), positions)
        return where(reshape(hits, x.shape), reshape(scatter(elements, positions)[0], x.shape), x)
    strided = _as_strided(positions, x.shape)
    if strided and strided.shape == positions.shape:
        sizes = tuple(map(len, strided.ranges))
        # `_read` shows where in the window each element belongs.
        places = _read(positions_in(sizes), strided._replace(ranges=tuple(map(range, sizes))))
        sources = np.empty(places.size, np.int64)
        sources[places] = positions_in(places.shape)
        return Update(strided.ranges)(x, gather(elements, sources.reshape(sizes)))[0]
    sources = np.full(x.size, -1)
    sources[positions] = positions_in(positions.shape)
    sources = sources.reshape(x.shape)
    return where(sources >= 0, gather(elements, np.maximum(sources, 0)), x)


@dataclass(frozen=True)
class CheckedIndices(Primitive):
    """Its first operand, which is integers. It raises `message` unless the second is zero."""

    message: str

    def run(self, inputs: Values) -> Values:
        if inputs[1].any():
            raise XadError(self.message)
        return inputs[:1]

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return self(inputs[0], operations.sum_over(inputs[1])), [True]


def within(indices: Value, size: int) -> Value:
    """Returns indices into an axis of `size` elements, counted from its start and checked."""
    if indices.dtype.kind not in "iu":
        refuse(
            f"an index of traced {indices.dtype} values",
            "the shape of a result must not depend on them, so use numpy.where for a mask",
        )
    indices = cast(indices, np.int64)
    faults = operations.sum_over(cast((indices < -size) | (indices >= size), np.int64))
    message = f"{user_position()}: error: an index is out of bounds for an axis with size {size}"
    return CheckedIndices(message)(where(indices < 0, indices + size, indices), faults)[0]


def parts_of(key: Any) -> list[Any]:
    """Returns the parts of an index, with an array for each list."""
    parts = key if isinstance(key, tuple) else (key,)
    return [as_array(part) if isinstance(part, list) and part else part for part in parts]


def _axes_used(part: Any) -> int:
    """Returns how many of an array's axes one part of an index stands for."""
    if part is None or part is Ellipsis:
        return 0
    is_mask = not isinstance(part, slice | Traced) and np.asarray(part).dtype == bool
    return np.asarray(part).ndim if is_mask else 1


def traced_positions(shape: Shape, parts: Sequence[Any]) -> Value:
    """Returns the positions that an index selects, some of whose `parts` are traced."""
    spare_axes = len(shape) - sum(map(_axes_used, parts))
    zeroed = [np.zeros(x.shape, int) if isinstance(x, Traced) else x for x in parts]
    offsets: list[Value] = []
    axis = 0
    for part in parts:
        if isinstance(part, Traced):
            offsets.append(within(part, shape[axis]) * prod(shape[axis + 1 :]))
        axis += spare_axes if part is Ellipsis else _axes_used(part)
    starts = np.asarray(positions_in(shape)[tuple(zeroed)])
    offset = operations.total(offsets)

    # The arrays in an index give the result some adjacent axes, with which the offsets must line
    # up. NumPy shows where those are, when each of the arrays is replaced by an empty one.
    probe: list[Any] = []
    for part in parts:
        is_array = isinstance(part, Traced | np.ndarray)
        probe += [np.zeros(0, int)] * _axes_used(part) if is_array else [part]
    axes_after = np.broadcast_to(0, shape)[tuple(probe)].shape[::-1].index(0)
    return starts + reshape(offset, offset.shape + (1,) * axes_after)
