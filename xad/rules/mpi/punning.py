"""Finds active floats in a message of integers or characters, which has no derivative.

This file has the cases that are certain at compile time. engine/losses/messages.py adds run-time
checks for those that depend on a count.
"""

from collections.abc import Iterable, Iterator

from xdsl.ir import SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, ConcreteType, MemoryLocation, ObjectKind
from xad.analysis.points_to import Node
from xad.dialects.types import holds_float
from xad.rules.mpi.buffers import Buffer, buffers_of


def hides_active_floats(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether a buffer whose datatype is one of integers is seen to hold active floats."""
    if any(_starts_with_active_float(buffer, facts)):
        return True
    if not (_is_characters(buffer) or is_exact(buffer, facts)):
        return False
    # Characters may be a mask or a name, or else the bytes of anything: it takes a float to tell.
    if any(node in facts.varied and _is_float(node) for node in _sources(buffer, facts)):
        return True
    if not _is_characters(buffer):
        return False
    # These characters arrive and are read as floats. They are active if some rank may send such.
    readers = (read for read in buffer.readers(facts) if read.object is not facts.memory.unknown)
    return any(map(_is_float, readers)) and any(
        node in facts.varied
        or (isinstance(node, MemoryLocation) and node.object.origin is ObjectKind.DUP)
        for other in filter(_is_characters, buffers_of(facts))
        for node in _sources(other, facts)
    )


def always_starts_with_active_float(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether a datatype that is chosen at run time had better not be one of integers."""
    if buffer.datatype or not buffer.is_sent:
        return False
    starts = list(_starts_with_active_float(buffer, facts))
    # The analysis does not know where an array within a struct starts, so it may follow integers.
    targets = facts.memory.targets(buffer.pointer)
    is_certain = all(
        object in facts.memory.float_arrays
        or not any(cell.place.stride for cell in object.cells.values() if _is_float(cell))
        for object in targets
    )
    return is_certain and bool(starts) and all(starts)


def _is_characters(buffer: Buffer) -> bool:
    known = buffer.datatype
    return bool(known and known.scalar is ConcreteType.INTEGER and known.size == 1)


def is_exact(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether the bytes sent are known, so that floats beside them are not among them."""
    reads = (a for a in facts.memory.accesses[buffer.call.op] if a.value == (buffer, False))
    return all(cell.size and not cell.place.stride for read in reads for cell in read.cells)


def _sources(buffer: Buffer, facts: Facts) -> Iterable[Node]:
    """Returns everything that the contents of a sent buffer depend on."""
    return facts.before([(buffer, False)])


def _is_float(node: Node) -> bool:
    if isinstance(node, MemoryLocation):
        return node.scalar in FLOAT_TYPES
    return isinstance(node, SSAValue) and holds_float(node.type)


def _starts_with_active_float(buffer: Buffer, facts: Facts) -> Iterator[bool]:
    """Yields, for each place that the buffer may start at, whether an active float is there.

    Only the start counts, since an array of integers may have floats after it. A union that has
    both does not count either.
    """
    for object, place in facts.memory.targets(buffer.pointer).items():
        near = (cell for cell in object.near(place, 1) if cell.scalar is not ConcreteType.OUTSIDE)
        cells = [cell for cell in near if not _is_floatless_message(cell)]
        yield all(map(_is_float, cells)) and any(cell in facts.varied for cell in cells)


def _is_floatless_message(cell: MemoryLocation) -> bool:
    """Returns whether only messages use a cell, and their datatypes are not known as floats."""
    return cell.scalar not in FLOAT_TYPES and all(isinstance(a.value, tuple) for a in cell.accesses)
