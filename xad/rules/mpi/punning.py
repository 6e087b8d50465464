"""Active floats in a message of integers or characters, which has no derivative."""

from collections.abc import Iterable

from xdsl.ir import SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, ConcreteType, MemoryLocation, ObjectKind
from xad.analysis.points_to import Node
from xad.dialects.types import holds_float
from xad.rules.mpi.buffers import Buffer, buffers_of


def hides_active_floats(buffer: Buffer, facts: Facts) -> bool:
    if _starts_with_active_float(buffer, facts):
        return True
    if not (_is_characters(buffer) or is_exact(buffer, facts)):
        return False
    # Characters may be a mask or a name, or else the bytes of anything: it takes a float to tell.
    if any(node in facts.varied and _is_float(node) for node in _sources(buffer, facts)):
        return True
    if not _is_characters(buffer):
        return False
    readers = (read for read in buffer.readers(facts) if read.object is not facts.memory.unknown)
    return any(map(_is_float, readers)) and any(
        node in facts.varied
        or (isinstance(node, MemoryLocation) and node.object.origin is ObjectKind.DUP)
        for other in filter(_is_characters, buffers_of(facts))
        for node in _sources(other, facts)
    )


def _is_characters(buffer: Buffer) -> bool:
    known = buffer.datatype
    return bool(known and known.scalar is ConcreteType.INTEGER and known.size == 1)


def is_exact(buffer: Buffer, facts: Facts) -> bool:
    """Whether the bytes that it sends are known, and so are not floats that only lie near them."""
    reads = (a for a in facts.memory.accesses[buffer.call.op] if a.value == (buffer, False))
    return all(cell.size and not cell.place.stride for read in reads for cell in read.cells)


def _sources(buffer: Buffer, facts: Facts) -> Iterable[Node]:
    return facts.before([(buffer, False)])


def _is_float(node: Node) -> bool:
    if isinstance(node, MemoryLocation):
        return node.scalar in FLOAT_TYPES
    return isinstance(node, SSAValue) and holds_float(node.type)


def _starts_with_active_float(buffer: Buffer, facts: Facts) -> bool:
    """An array of integers may have floats after it, and a union may have both."""
    for object, place in facts.memory.targets(buffer.pointer).items():
        near = (cell for cell in object.near(place, 1) if cell.scalar is not ConcreteType.OUTSIDE)
        cells = [cell for cell in near if not _is_integer_message(cell)]
        if all(map(_is_float, cells)) and facts.varied.keys() & cells:
            return True
    return False


def _is_integer_message(cell: MemoryLocation) -> bool:
    return cell.scalar is ConcreteType.INTEGER and all(
        isinstance(a.value, tuple) for a in cell.accesses
    )
