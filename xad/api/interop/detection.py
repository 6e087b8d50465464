"""Finds where a Jacobian may have entries, from far fewer products than it has columns.

A tangent that is NaN survives being multiplied by zero, so it marks each output that the code
connects with its input, whatever the values are. One lane thus tests a whole set of columns.

The search starts with one block of all the columns, and keeps splitting the blocks. Each round
deals the blocks out to lanes at random, and a row drops the blocks whose lanes left it unmarked.
A block that survives by chance is tested again as its parts are, so the lanes of a round depend on
the lengths of the rows, and not on the size of the matrix.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from xad.api.interop.colouring import crowded
from xad.api.signatures.signature import Array

_PARTS = 4
"""Each block is split into so many."""
_LANES_PER_BLOCK = 4
"""For each block that a row has, so that about one in so many wrong blocks survives a round."""
_LANES_AT_ONCE = 32
_IRRATIONALS = (2**0.5, 3**0.5)
_COST_OF_LONG_ROW = 4
"""A row that is left too long for the lanes keeps its wrong blocks. That is weighed as this many
blocks more in all the other rows."""


def candidates(shape: tuple[int, int], reaches: Callable[[Array], Array]) -> Any:
    """Returns a mask that has every entry of a Jacobian, and a few more.

    `reaches` takes a mask of columns for each lane, and gives a mask of rows for each.
    """
    height, width = shape
    random = np.random.default_rng(0)
    rows = np.arange(height if width else 0)
    blocks = np.zeros_like(rows)
    sizes = [1, 1]  # The last round splits nothing, and only thins out the survivors.
    while sizes[0] * _PARTS < width:
        sizes.insert(0, sizes[0] * _PARTS)
    previous = sizes[0] * _PARTS
    for size in sizes:
        lengths = np.bincount(rows, minlength=height)
        longest = lengths[~crowded(lengths, _COST_OF_LONG_ROW)].max(initial=1)
        parts, count = previous // size, -(-width // size)
        rows, blocks = rows.repeat(parts), (parts * blocks[:, None] + np.arange(parts)).ravel()
        rows, blocks = rows[blocks < count], blocks[blocks < count]
        lanes = min(count, _LANES_PER_BLOCK * longest)
        lane_of_block = random.permutation(count) % max(lanes, 1)
        lane_of_column = lane_of_block.repeat(size)[:width]
        is_marked = np.empty((lanes, height), bool)
        for start in range(0, lanes, _LANES_AT_ONCE):
            some = np.arange(start, min(start + _LANES_AT_ONCE, lanes))
            is_marked[some] = reaches(lane_of_column == some[:, None])
        is_kept = is_marked[lane_of_block[blocks], rows]
        rows, blocks, previous = rows[is_kept], blocks[is_kept], size
    return csr_array((np.ones(len(rows), bool), (rows, blocks)), shape)


def _halves(colours: Iterable[Array]) -> Iterator[Array]:
    """Yields masks, so that of any two columns of a colour each is in one without the other."""
    for colour in filter(np.any, colours):
        ranks = np.cumsum(colour) - 1
        for bit in range(max(1, int(ranks[-1]).bit_length())):
            is_set = (ranks >> bit) % 2 == 1
            yield colour & is_set
            yield colour & ~is_set


def stray_entry(
    pattern: Any, colours: Iterable[Array], multiply: Callable[[Array], Array]
) -> tuple[int, int] | None:
    """Looks for an entry that a pattern lacks, however small. Returns its row, and a column with
    the same colour.

    `colours` has a mask of columns for each colour. A row's product with a vector that leaves out
    all its columns must be exactly zero. Rounding may leave something where terms cancel, but
    unlike an entry that is not in proportion to the vector.
    """
    weights = np.random.default_rng(0).uniform(1, 2, pattern.shape[1])
    halves = _halves(colours)
    while lanes := list(islice(halves, _LANES_AT_ONCE)):
        masks = np.array(lanes)
        products = multiply(masks * weights)
        is_stray = (products != 0) & ~(pattern @ masks.T).T
        if not is_stray.any():
            continue
        tolerance = np.finfo(products.dtype).eps ** 0.75
        with np.errstate(invalid="ignore"):
            for factor in _IRRATIONALS:
                gaps = multiply(masks * weights * factor) / factor - products
                is_stray &= abs(gaps) < tolerance * abs(products)
        if is_stray.any():
            lane, row = np.argwhere(is_stray)[0]
            return int(row), int(masks[lane].argmax())
    return None
