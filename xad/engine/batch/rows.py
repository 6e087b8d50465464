"""Copies the caller's shadows to and from interleaved memory, around a wide derivative.

Each access to stacked shadows takes a load or a store for each lane. If the caller promises that
the stride is also the length of a lane's row, the rows can be transposed on entry and on return,
a square block at a time. Every access in between is then one vector access.

Most blocks of a Jacobian's seeds are zero, and so are most of a sparse result. Those take no
shuffles, and are not written to rows that are zero already.
"""

from functools import partial, reduce

from xdsl.dialects.builtin import IntegerType, UnitAttr, VectorType, i64
from xdsl.ir import SSAValue

from xad.analysis.loop_memory import SCALAR
from xad.dialects.build import Builder, Values
from xad.engine.batch.allocation import CACHE_LINE, allocate_lines, free
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.shape_analysis import Shapes, VectorisationUnit
from xad.ir.lanes import WideValue
from xad.rules.add_adjoints import any_lane

_MOST_ON_STACK = 1 << 14
"""In bytes. For a copy this small, the allocator would take a seventh of a cheap loop's time."""
_TILE = 8
"""The side of the largest square that is transposed, which has to fit in registers."""


def interleaving_with_rows(shapes: Shapes, parameters: Values, returned: Values) -> Interleaving:
    """Returns the layout of a unit's memory, with as many of its `rows` interleaved as can be."""
    rows = dict(shapes.unit.rows)
    while True:
        layout = Interleaving(shapes, [*(x for x in parameters if x not in rows), *returned])
        fitting = {x: size for x, size in rows.items() if layout.size(x) == size}
        if fitting == rows:
            return layout
        rows = fitting


def _transposed(b: Builder, vectors: Values) -> Values:
    """Builds the transpose of N vectors of N lanes, where N is a power of two."""
    rows, width = list(vectors), len(vectors)
    # Each step swaps one bit of an element's row with the same bit of its lane.
    for bit in (1 << n for n in range(width.bit_length() - 1)):
        lower = [width + lane - bit if lane & bit else lane for lane in range(width)]
        upper = [lane + bit for lane in lower]
        for row in (row for row in range(width) if not row & bit):
            pair = rows[row], rows[row + bit]
            rows[row], rows[row + bit] = b.shuffle(*pair, lower), b.shuffle(*pair, upper)
    return rows


def _store_all(b: Builder, values: Values, targets: Values) -> Values:
    for value, target in zip(values, targets, strict=True):
        b.store(value, target)
    return ()


class InterleavedRows:
    """An interleaved `copy` of strided rows, whose scalars have `size` bytes. `b` builds it."""

    def __init__(
        self, b: Builder, unit: VectorisationUnit, rows: WideValue, size: int, is_zero: bool
    ) -> None:
        self._unit = unit
        self._first, self._stride = rows.parts
        self._size = size
        self._is_zero = is_zero
        total = b.exact("muli", self._stride, unit.width)
        on_stack = b.alloca(b.constant(_MOST_ON_STACK), CACHE_LINE)
        self._is_large = b.compare("ugt", total, _MOST_ON_STACK)
        self._memory, self.copy = b.branch(
            self._is_large, lambda b: allocate_lines(b, unit, total), lambda _: [on_stack] * 2
        )
        if is_zero:
            b.clear(self.copy, total)
        else:
            self._transfer(b, is_inward=True)

    def release(self, b: Builder, is_written: bool) -> None:
        """Builds the freeing of the copy, whose contents go back to the rows if it `is_written`."""
        if is_written:
            self._transfer(b, is_inward=False)
        b.when(self._is_large, lambda b: free(b, self._unit, self._memory))

    def _store_block(self, b: Builder, vectors: Values, targets: Values) -> None:
        """Builds the stores of the transpose of a square block."""
        bits = reduce(partial(b.arith, "ori"), vectors)
        zero = b.constant(0, bits.type)
        # Doubling drops the sign, since a product with a zero seed may be -0.
        has_entry = any_lane(b, b.compare("ne", b.arith("addi", bits, bits), zero))
        unknown = () if self._is_zero else targets
        b.branch(
            has_entry,
            lambda b: _store_all(b, _transposed(b, vectors), targets),
            lambda b: _store_all(b, [zero] * len(unknown), unknown),
        )

    def _transfer(self, b: Builder, is_inward: bool) -> None:
        width = self._unit.width
        scalar = IntegerType(8 * self._size)
        tile = min(width, _TILE)
        vector = VectorType(scalar, [tile])
        starts = [b.offset(self._first, b.exact("muli", self._stride, n)) for n in range(width)]
        length = b.arith("divui", self._stride, self._size)
        blocks = b.arith("divui", length, tile)
        done = b.exact("muli", blocks, tile)

        def move(b: Builder, index: SSAValue, is_block: bool) -> None:
            """Moves the elements at `index`, or the square blocks that start there."""
            type = vector if is_block else scalar
            column = b.offset(self.copy, b.exact("muli", index, width), scalar)
            step = width if is_block else 1
            for lane in range(0, width, tile):
                inside = [b.offset(column, lane + n * step, scalar) for n in range(tile)]
                outside = [b.offset(start, index, scalar) for start in starts[lane : lane + tile]]
                sources, targets = (outside, inside) if is_inward else (inside, outside)
                values = [b.load(source, type) for source in sources]
                if is_block:
                    self._store_block(b, values, targets)
                else:
                    _store_all(b, values, targets)

        b.loop(blocks, lambda b, n: move(b, b.exact("muli", n, tile), True))
        body = b.nested([i64])
        move(body, body.exact("addi", done, body.block.args[0]), False)
        rest = b.repeat(b.exact("subi", length, done), (), body.finish())
        rest.attributes[SCALAR] = UnitAttr()
