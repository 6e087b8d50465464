"""Finds active floats in an MPI message of integers, whose length only a run can tell.

rules/mpi/punning.py refuses the cases that are certain. Here the message is sent from an object
that has active floats somewhere, as a struct with an array of counts has.
"""

from collections.abc import Iterator
from functools import partial

from xdsl.dialects.builtin import i64
from xdsl.ir import SSAValue

from xad.analysis.activity import is_float_node
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import (
    Access,
    ConcreteType,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
    StridedOffset,
)
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import (
    LLVMStoreOp,
)
from xad.engine.losses.flows import accesses_to, copy_source, diagnostic
from xad.engine.losses.ledger import Ledger
from xad.engine.losses.message_inputs import watch_float_reads
from xad.rules.mpi.buffers import Buffer, buffers_of
from xad.rules.mpi.messages import FOR_DATATYPE
from xad.rules.mpi.punning import is_exact
from xad.rules.sweeps import Sweep


def check_integer_messages(facts: Facts, ledger: Ledger) -> None:
    """Adds probes that stop a send of integers whose bytes reach an active float."""
    with_inputs = watch_float_reads(facts, ledger, _length, _error)
    watched = dict.fromkeys(object for objects in with_inputs.values() for object in objects)
    for buffer in (each for each in buffers_of(facts) if _is_open_ended(each, facts)):
        targets = facts.memory.targets(buffer.pointer)
        writes = accesses_to(targets, writes=True)
        has_stores = any(_stores_active_floats(write, facts) for _, write in writes)
        if has_stores := has_stores or buffer in with_inputs:
            watched |= dict.fromkeys(targets)
            ledger.open()
        distances = [min(_distances_to_inputs(*each, facts), default=0) for each in targets.items()]
        room = max(distances) if distances and all(distances) else None
        if has_stores or room:
            ledger.before(buffer.call.op, partial(_stop, ledger, buffer, has_stores, room))
    for write in dict.fromkeys(write for _, write in accesses_to(watched, writes=True)):
        ledger.before(write.op, partial(_note_write, ledger, write))


def _is_open_ended(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether a buffer is one block of integers whose bytes are not known yet."""
    known = buffer.datatype
    return (
        bool(known and known.scalar is ConcreteType.INTEGER and buffer.get("count"))
        and not facts.program.owner[buffer.call.op].is_inactive
        and not is_exact(buffer, facts)
    )


def _stores_active_floats(write: Access, facts: Facts) -> bool:
    if isinstance(write.op, LLVMStoreOp):
        return is_float_node(write.value) and write.value in facts.varied
    source = copy_source(facts.memory, write)
    return source is not None and _has_only_active_floats(source, facts)


def _has_only_active_floats(source: Access, facts: Facts) -> bool:
    """Returns whether a copy's source has no integers among its active floats."""
    objects = facts.memory.targets(source.pointer)
    cells = [c for o in objects for c in o.cells.values() if c.scalar is not ConcreteType.OUTSIDE]
    typed = [cell for cell in cells if any(access.value is not None for access in cell.accesses)]
    return all(map(is_float_node, typed)) and any(cell in facts.varied for cell in typed)


def _distances_to_inputs(object: MemoryObject, place: StridedOffset, facts: Facts) -> Iterator[int]:
    """Yields the bytes from `place` to each later active float of an argument."""

    def is_input(cell: MemoryLocation) -> bool:
        return is_float_node(cell) and cell in facts.varied and not cell.place.stride

    if object.origin is ObjectKind.DUP and not place.stride:
        offsets = (cell.place.offset for cell in object.cells.values() if is_input(cell))
        yield from (offset - place.offset for offset in offsets if offset > place.offset)


def _length(buffer: Buffer, s: Sweep) -> SSAValue:
    count, known = buffer.get("count"), buffer.datatype
    assert count and known
    return s.b.arith("muli", s.b.resize(s.value(count), i64), known.size)


def _note_write(ledger: Ledger, write: Access, s: Sweep) -> None:
    """Notes which bytes now hold active floats. Any other write takes their place."""
    size: SSAValue | int | None = write.size
    if isinstance(write.value, tuple) and isinstance(buffer := write.value[0], Buffer):
        size = _length(buffer, s) if buffer.get("count") and buffer.datatype else None
    elif size is None and canonical_name(write.op).startswith("llvm.mem"):
        size = s.value(write.op.operands[2])
    if size is not None and write.pointer in write.op.operands:
        are_active = _stores_active_floats(write, s.facts)
        ledger.note(s.b, "note_floats", s.value(write.pointer), size, are_active)


def _error(buffer: Buffer, facts: Facts) -> str:
    problem = f"active data reaches '{buffer.call.name}' with {buffer.has_no_derivative}"
    return diagnostic(facts, buffer.call.op, f"{problem}, which has no derivative", FOR_DATATYPE)


def _stop(ledger: Ledger, buffer: Buffer, has_stores: bool, room: int | None, s: Sweep) -> None:
    length, message = _length(buffer, s), _error(buffer, s.facts)
    if has_stores:
        s.b.abort_if(ledger.ask(s.b, "has_floats", s.value(buffer.pointer), length), message)
    if room:
        s.b.abort_if(s.b.compare("sgt", length, room), message)
