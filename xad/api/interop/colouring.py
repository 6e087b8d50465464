"""Groups the columns or rows of a sparse matrix, so that one product gives a whole group."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

Indices = np.ndarray[Any, np.dtype[np.intp]]

UNUSED = -1
_REVERSE_COST = 2
"""The cost of a lane of reverse mode, in lanes of forward mode."""


def count(colours: Indices) -> int:
    return int(colours.max(initial=UNUSED)) + 1


def _greedy(columns: list[list[int]], order: Indices, height: int) -> Indices:
    """Gives each column in `order` the lowest colour that none of its rows has yet."""
    taken = [0] * height  # For each row, a bit for each colour that it has.
    colours = np.full(len(columns), UNUSED, np.intp)
    for column in order.tolist():
        if rows := columns[column]:
            forbidden = 0
            for row in rows:
                forbidden |= taken[row]
            bit = ~forbidden & (forbidden + 1)  # The lowest bit that is clear.
            for row in rows:
                taken[row] |= bit
            colours[column] = bit.bit_length() - 1
    return colours


def _lengths(pattern: Any) -> Indices:
    """Returns the number of entries in each row."""
    return np.diff(csr_array(pattern).indptr).astype(np.intp)


def colour_columns(pattern: Any) -> Indices:
    """Returns a colour for each column that has entries, so that no row has two of one colour."""
    by_column: Any = csr_array(pattern.T)
    rows = by_column.indices.tolist()
    height = pattern.shape[0]
    columns = [rows[start:end] for start, end in pairwise(by_column.indptr.tolist())]
    natural = _greedy(columns, np.arange(len(columns)), height)
    if count(natural) <= _lengths(pattern).max(initial=0):
        return natural  # The longest row needs that many colours anyway.
    longest_first = np.argsort(-_lengths(by_column), kind="stable")
    return min(natural, _greedy(columns, longest_first, height), key=count)


def crowded(lengths: Indices, cost: int) -> Any:
    """Marks the rows of these lengths that are worth a product each, at `cost` colours."""
    descending = np.append(np.sort(lengths)[::-1], 0)
    return lengths > descending[np.argmin(descending + cost * np.arange(len(descending)))]


def _only(pattern: Any, rows: Any, columns: Any = None) -> Any:
    """Returns the entries in the rows and columns that are marked."""
    row, column = pattern.nonzero()
    kept = rows[row] if columns is None else rows[row] & columns[column]
    return csr_array((kept[kept], (row[kept], column[kept])), pattern.shape)


class Bicolouring(NamedTuple):
    """The colours of a Jacobian. Coloured rows use reverse mode, and the rest forward mode."""

    columns: Indices
    rows: Indices

    @property
    def cost(self) -> int:
        return count(self.columns) + _REVERSE_COST * count(self.rows)


def colour_jacobian(pattern: Any) -> Bicolouring:
    """Colours for forward mode, reverse mode, or reverse for just the long rows, as is cheapest."""
    none = np.zeros(pattern.shape[0], bool)
    parts = [
        (_only(pattern, ~reverse), _only(pattern, reverse).T)
        for reverse in (none, crowded(_lengths(pattern), _REVERSE_COST), ~none)
    ]
    bounds = [
        _lengths(forward).max(initial=0) + _REVERSE_COST * _lengths(reverse).max(initial=0)
        for forward, reverse in parts
    ]
    splits: list[Bicolouring] = []
    for index in np.argsort(bounds, kind="stable").tolist():
        if all(bounds[index] < split.cost for split in splits):
            splits.append(Bicolouring(*map(colour_columns, parts[index])))
    return min(splits, key=lambda split: split.cost)


def colour_hessian(pattern: Any) -> tuple[Indices, Any]:
    """Returns the colours of the columns, and a mark on those that have a colour to themselves.

    By symmetry those give their rows too, which therefore ask nothing of the other columns'
    colours.
    """
    alone = crowded(_lengths(pattern), 1)
    colours = colour_columns(_only(pattern, ~alone, ~alone))
    colours[alone] = count(colours) + np.arange(alone.sum())
    return colours, alone
