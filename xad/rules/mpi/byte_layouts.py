"""Tells the runtime where the floats are in a buffer of `MPI_BYTE`.

The type analysis knows that from how this rank uses the buffer, as it does for a `memcpy`. The
answer is a text that runtime/mpi/bytes.h reads. It has the period of the layout, and then the
offset, the size and the kind of each run that may hold floats:

    struct { int id, type; double x[3]; float mass; }    "40 0 8? 8 24d 32 4f 36 4?"
"""

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, ConcreteType
from xad.dialects.op_info import integer_of
from xad.rules.accesses import visible_layout
from xad.rules.mpi.buffers import Buffer

_KINDS = {ConcreteType.F64: "d", ConcreteType.F32: "f"}
_UNKNOWN = "?"
_NO_DERIVATIVE = (ConcreteType.INTEGER, ConcreteType.POINTER)


def byte_layout(buffer: Buffer, facts: Facts) -> str:
    """Returns the layout of a buffer, in the runtime's notation."""
    pointers, size = [buffer.pointer], _size(buffer, facts)
    # A shadow that the caller sees has copies of the integers, which should be left out. But with
    # no size the layout repeats, and an integer at the head of an array would hide its floats.
    if facts.is_visible(buffer.pointer) and (size or _is_only_array(buffer, facts)):
        period, runs = visible_layout(buffer.call.op, facts, pointers, size)
    else:
        period, runs = facts.types.layout(pointers, size, 1, strict=False)
    kept = (run for run in runs if run.scalar not in _NO_DERIVATIVE)
    words = (f"{run.offset} {run.size}{_KINDS.get(run.scalar, _UNKNOWN)}" for run in kept)
    return " ".join([str(period), *words])


def _is_only_array(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether no integer or pointer in a buffer's memory is accessed at a fixed offset."""
    objects = facts.memory.targets(buffer.pointer)
    cells = (cell for object in objects for cell in object.cells.values() if cell.size)
    return all(cell.place.stride or cell.scalar in FLOAT_TYPES for cell in cells)


def _size(buffer: Buffer, facts: Facts) -> int | None:
    """Returns the most bytes that a buffer can have, if its count or its memory shows that."""
    count = buffer.get("count")
    if count and buffer.is_one_block and (known := integer_of(count)):
        return known
    sizes = list[int]()
    for object, place in facts.memory.targets(buffer.pointer).items():
        if object.known_size is None or place.stride:
            return None
        sizes.append(object.known_size - place.offset)
    return max(sizes, default=0) or None
