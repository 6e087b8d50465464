"""Finds the caller's active floats in an MPI message of integers, by how their bytes are used.

Nothing says which bytes of an argument are floats until the function reads them as such:

    struct Packet { int ids[2]; double values[8]; };
    MPI_Send(packet, count, MPI_INT, ...);    // Does `count` reach the values?
    sum += packet->values[i];

So the ledger notes the floats that have been read, for `messages.py` to test before a send. It also
notes the bytes that have travelled as integers, and reading one of those as a float stops the
program. The receiver does the same, since the sender may never read them.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from xdsl.ir import SSAValue

from xad.analysis.activity import is_float_node
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType, MemoryObject, ObjectKind
from xad.dialects.ops import LLVMLoadOp
from xad.engine.losses.flows import accesses_to
from xad.engine.losses.ledger import Ledger
from xad.rules.mpi.buffers import Buffer, buffers_of
from xad.rules.mpi.punning import is_exact
from xad.rules.sweeps import Sweep


def watch_float_reads(
    facts: Facts,
    ledger: Ledger,
    length: Callable[[Buffer, Sweep], SSAValue],
    error: Callable[[Buffer, Facts], str],
) -> dict[Buffer, list[MemoryObject]]:
    """Adds the probes, and returns the objects that they watch for each end of a message.

    `length` writes the size of a message in bytes, and `error` gives the diagnostic for one.
    """
    buffers = [each for each in dict.fromkeys(buffers_of(facts)) if _is_integers(each, facts)]
    sent_types = {each.datatype for each in buffers if _may_send_inputs(each, facts)}
    watched: dict[Buffer, list[MemoryObject]] = {}
    messages = defaultdict[Access, dict[int, str]](dict)
    for number, buffer in enumerate(buffers, 1):
        if buffer.is_target and buffer.datatype in sent_types:
            reads = [a for cell in buffer.readers(facts) for a in cell.accesses]
        elif _may_send_inputs(buffer, facts) and not is_exact(buffer, facts):
            cells = accesses_to(_arguments(buffer, facts), writes=False)
            reads = [a for cell, a in cells if cell.place.stride and cell in facts.active]
        else:
            continue
        loads = [a for a in reads if isinstance(a.op, LLVMLoadOp) and is_float_node(a.value)]
        if not loads or facts.memory.unknown in facts.memory.targets(buffer.pointer):
            continue
        ledger.open()
        watched[buffer] = list(facts.memory.targets(buffer.pointer))
        ledger.after(buffer.call.op, partial(_note_message, ledger, buffer, number, length))
        for load in loads:
            messages[load][number] = error(buffer, facts)
    for load, by_number in messages.items():
        ledger.before(load.op, partial(_check_read, ledger, load, by_number))
    return watched


def _is_integers(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether it is one block of integers, in a function that is not declared inactive."""
    known = buffer.datatype
    is_one_block = bool(known and known.scalar is ConcreteType.INTEGER and buffer.get("count"))
    return is_one_block and not facts.program.owner[buffer.call.op].is_inactive


def _arguments(buffer: Buffer, facts: Facts) -> list[MemoryObject]:
    """Returns the memory of `enzyme_dup` arguments that a buffer may point into."""
    return [o for o in facts.memory.targets(buffer.pointer) if o.origin is ObjectKind.DUP]


def _may_send_inputs(buffer: Buffer, facts: Facts) -> bool:
    return buffer.is_sent and bool(_arguments(buffer, facts))


def _note_message(
    ledger: Ledger,
    buffer: Buffer,
    number: int,
    length: Callable[[Buffer, Sweep], SSAValue],
    s: Sweep,
) -> None:
    ledger.note(s.b, "note_integer_message", s.value(buffer.pointer), length(buffer, s), number)


def _check_read(ledger: Ledger, load: Access, messages: dict[int, str], s: Sweep) -> None:
    """Stops the program if the float came or went in a message of integers."""
    is_active = load.value in s.facts.varied
    carrier = ledger.measure(s.b, "note_float_read", s.value(load.pointer), is_active)
    for number, message in messages.items():
        s.b.abort_if(s.b.compare("eq", carrier, number), message)
