"""Flattens the leading dimensions of a call into the items and lanes that native code runs.

A dimension along which a primal input varies is one of *items*, each of which is a call. One along
which only tangents or seeds vary is one of *lanes*, which share a call. In `vmap(jacfwd(f))` the
batch gives the items and the basis gives the lanes. If there are more lanes than the width of the
native function, each item is run once for each *group* of lanes, and the last group is padded.
"""

from collections.abc import Sequence
from math import prod

import numpy as np

from xad.api.execution.pure_functions import PureFunction
from xad.api.signatures.requests import WIDTH
from xad.api.signatures.signature import Array, Shape

_MOST_COPIED_FLOATS = 1 << 18
"""Native code works on a transposed copy of the lanes, if that is small enough to stay in cache."""
_LARGE_WIDTH = 32
_FEWEST_LARGE_GROUPS = 4
"""A costly primal is rerun less often at the large width, if few lanes would be padding."""


def leading_shape(inputs: Sequence[Array], rank: int) -> Shape:
    """Returns the shape to which the first `rank` dimensions of the inputs broadcast."""
    # Along each dimension, all the sizes but 1 are the same.
    return tuple(prod({x.shape[axis] for x in inputs}) for axis in range(rank))


class LanePlan:
    """The division of `rank` leading dimensions into items and lanes, for one call of `pure`."""

    def __init__(self, pure: PureFunction, inputs: Sequence[Array], rank: int) -> None:
        self._rank = rank
        self._shape = shape = leading_shape(inputs, rank)
        primal_shape = leading_shape(inputs[: pure.primal_input_count], rank)
        self._lane_axes = [axis for axis in range(rank) if primal_shape[axis] == 1 < shape[axis]]
        item_axes = [axis for axis in range(rank) if axis not in self._lane_axes]
        self._order = item_axes + self._lane_axes
        self._lanes = prod(shape[axis] for axis in self._lane_axes)
        self.items = prod(shape[axis] for axis in item_axes)
        # Widths are powers of two, so that few versions of a derivative are ever compiled.
        width = min(1 << (self._lanes - 1).bit_length(), WIDTH)
        shadows = pure.buffers[len((pure.primal or pure).buffers) :]
        floats = sum(prod(inputs[shadow.source].shape[rank:]) for shadow in shadows)
        has_many_lanes = self._lanes >= _FEWEST_LARGE_GROUPS * _LARGE_WIDTH
        fits = _LARGE_WIDTH * floats <= _MOST_COPIED_FLOATS
        if pure.entry.function.has_costly_primal and has_many_lanes and fits:
            width = _LARGE_WIDTH
        has_dense_rows = width * floats <= _MOST_COPIED_FLOATS
        self.callee = pure.wide(width, has_dense_rows) if self._lane_axes else None
        """The function that runs the lanes, if there are any."""
        self._width = self.callee.signature.width if self.callee else 1
        self.groups = -(-self._lanes // self._width)

    def to_rows(self, x: Array, is_primal: bool) -> Array:
        """Returns an input with one row if it is shared, and else one for each call or lane."""
        core = x.shape[self._rank :]
        if prod(x.shape[: self._rank]) == 1:
            return x.reshape(1, *core)
        shared_axes = self._lane_axes if is_primal else []
        sizes = [1 if axis in shared_axes else size for axis, size in enumerate(self._shape)]
        if x.shape != (*sizes, *core):
            x = np.broadcast_to(x, (*sizes, *core))
        x = x.transpose(*self._order, *range(self._rank, x.ndim))
        if is_primal:
            x = x.reshape(self.items, *core)
            return x.repeat(self.groups, axis=0) if self.groups > 1 else x
        x = x.reshape(self.items, self._lanes, *core)
        padded_lanes = self.groups * self._width
        if padded_lanes > self._lanes:
            padding = np.zeros((self.items, padded_lanes - self._lanes, *core), x.dtype)
            x = np.concatenate([x, padding], axis=1)
        return x.reshape(self.items * padded_lanes, *core)

    def from_rows(self, x: Array, is_derivative: bool) -> Array:
        """Returns the rows of an output with the leading dimensions again."""
        core = x.shape[1:]
        rows_per_item = self.groups * self._width if is_derivative else self.groups
        if len(x) != self.items * rows_per_item:  # It has been summed over the items.
            return x.reshape((1,) * self._rank + core)
        x = x.reshape(self.items, rows_per_item, *core)
        if is_derivative or self._lanes == 1:
            x = x[:, : self._lanes]
        else:
            x = np.broadcast_to(x[:, :1], (self.items, self._lanes, *core))
        x = x.reshape((*(self._shape[axis] for axis in self._order), *core))
        return x.transpose(*map(self._order.index, range(self._rank)), *range(self._rank, x.ndim))
