"""Writes a quicker inspector for arrays of row pointers, which bounds their rows all at once.

    for (i = 1; i < n; i++)
      for (j = 0; j < m; j++) y[i][j] = x[i - 1][j] + x[i][j];

The exact inspector notes a row each time that its pointer is loaded, which for short rows costs
more than the derivative. This one finds only the range of slots that are loaded from `x`, and the
range of offsets that are added to any of them. The runtime then reads each slot once. That
overstates the rows of a ragged array, so if it finds an overlap the exact inspector must decide.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Block, SSAValue

from xad.analysis.address_slice import AddressSlice, Site
from xad.analysis.memory_model import MemoryObject
from xad.analysis.provenance import Argument
from xad.dialects.build import Builder
from xad.dialects.ops import LLVMLoadOp, defining_op
from xad.engine.overlaps.entry import Address
from xad.engine.overlaps.inspector import Inspector
from xad.ir import loops

_POINTER_BYTES = 8
_LARGEST = (1 << 63) - 1


class RowTable(NamedTuple):
    """The slots at `pointer + phase + k * stride`, which point at rows of these objects."""

    pointer: SSAValue
    phase: int
    stride: int
    objects: tuple[MemoryObject, ...]


class _Cells(NamedTuple):
    """The variables in which the inspector bounds the rows of one table."""

    first_slot: SSAValue
    last_slot: SSAValue
    visits: SSAValue
    low: SSAValue
    high: SSAValue


_EMPTY = (_LARGEST, 0, 0, _LARGEST, -_LARGEST)


def row_tables(slice: AddressSlice) -> dict[SSAValue, RowTable]:
    """Returns the table of each pointer to a row, for the objects whose rows a loop goes over."""
    roots = {slice.root(site.pointer): None for sites in slice.sites.values() for site in sites}
    evolution, view = slice.facts.evolution, slice.view
    found = dict[SSAValue, RowTable]()
    strides = dict[tuple[MemoryObject, ...], int]()
    for root in roots:
        load = defining_op(root, LLVMLoadOp)
        if load is None or slice.variable(load):
            continue
        pointer = slice.root(load.ptr)
        offset = evolution[load.ptr] - evolution[pointer]
        stride = (offset - offset.offset).content
        if stride % _POINTER_BYTES == 0:
            found[root] = RowTable(pointer, offset.offset, stride, (*slice.memory.targets(root),))
            if stride and view.loops_around(load):
                strides.setdefault(found[root].objects, stride)
    # A load from a constant slot joins the others, or its row would seem to overlap itself.
    tables = dict[SSAValue, RowTable]()
    for root, table in found.items():
        if stride := strides.get(table.objects):
            stride = stride if table.stride % stride == 0 else table.stride
            tables[root] = table._replace(phase=table.phase % stride, stride=stride)
    return tables


class RowInspector(Inspector):
    """A writer of a slice that bounds rows by their tables. Only `are_clear` can be asked of it."""

    def __init__(
        self, slice: AddressSlice, b: Builder, arguments: Mapping[SSAValue, Argument]
    ) -> None:
        super().__init__(slice, b, arguments)
        self._tables = row_tables(slice)
        self._bounds = dict[RowTable, _Cells]()
        self._latest = dict[RowTable, SSAValue]()
        self._ending = defaultdict[Block, list[RowTable]](list)
        for table in dict.fromkeys(self._tables.values()):
            self._bounds[table] = _Cells(*(self._new_cell(b.constant(n)) for n in _EMPTY))
            self._latest[table] = self._new_cell(b.constant(0))
            self._ending[loops.block_of(table.pointer)].append(table)

    def _cover(self, site: Site) -> None:
        root = self.slice.root(site.pointer)
        if root not in self._tables:
            return super()._cover(site)
        b, cells = self.b, self._bounds[self._tables[root]]
        row = Address(*self._values[root])
        low, high, is_touched = self._bytes_of(site)
        self._update(cells.low, "minsi", b.arith("subi", low, row.value), is_touched)
        self._update(cells.high, "maxsi", b.arith("subi", high, row.value), is_touched)

    def _flush(self, root: SSAValue) -> None:
        if root not in self._tables:
            return super()._flush(root)
        b, cells = self.b, self._bounds[self._tables[root]]
        slot = Address(*self._values[root]).origin
        # Past an early exit, the slot may not be there to read.
        is_read = self._has_left and b.negation(b.load(self._has_left, i1))
        self._update(cells.first_slot, "minsi", slot, is_read)
        self._update(cells.last_slot, "maxsi", slot, is_read)
        self._update(cells.visits, "addi", b.constant(1), is_read)

    def _block(self, block: Block) -> None:
        super()._block(block)
        b = self.b
        for table in self._ending.get(block, ()):
            _, distance, origin = self._values[table.pointer]
            cells = self._bounds[table]
            bounds = [b.load(cell, i64) for cell in cells]
            root = next(root for root, each in self._tables.items() if each == table)
            words = map(b.constant, (table.stride, *self._words_of(root)))
            latest = b.load(self._latest[table], i64)
            (latest,) = self.call("note_rows", [latest, distance, origin, *bounds, *words], i64)
            b.store(latest, self._latest[table])
            for cell, start in zip(cells, _EMPTY, strict=True):
                b.store(b.constant(start), cell)
