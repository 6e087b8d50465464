"""The two ends of a message, as the points-to analysis sees them.

Each buffer is three nodes of the analysis. `(buffer, False)` is the data that it sends, and
`(buffer, True)` is the write of what it receives. The buffer itself stands for the other ranks: an
input, on which whatever is received depends.

`MPI_BYTE` is different, since most such messages have no floats and may go to code that is not
differentiated. The other ranks are taken to run the same function. So what it receives as bytes
depends on what it sends as bytes, and those have derivatives only if some of them may be active.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntFlag
from weakref import WeakKeyDictionary

from xdsl.ir import SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import (
    FLOAT_TYPES,
    Access,
    ConcreteType,
    MemoryLocation,
    MemoryObject,
    ObjectKind,
)
from xad.analysis.points_to import Memory, Node
from xad.dialects.op_info import integer_of, producer
from xad.dialects.ops import IntToPtrOp, defining_op
from xad.ir.addresses import alternatives, base_of
from xad.rules.mpi import handles
from xad.rules.mpi.routines import COLLECTIVES, Call

_MOST_EXACT = 64
"""A message of more floats than this is described as an array of unknown length."""
_OBJECTS = ("llvm.alloca", "llvm.mlir.addressof", "llvm.call")
"""The ops whose result is real memory, and so cannot be MPI_IN_PLACE."""
_BUFFERS = WeakKeyDictionary[Memory, list["Buffer"]]()
_ACTIVE_BYTES = WeakKeyDictionary[Facts, set[str]]()


class BufferFlags(IntFlag):
    """What the runtime is told of a buffer. runtime/mpi/buffers.h explains them."""

    REVERSE = 1
    SILENT = 2
    ACTIVE = 4
    NEEDED = 8
    TARGET = 16
    STARTS_WITH_FLOAT = 32
    LOGGED = 64
    JOURNALLED = 128
    PROVISIONAL = 256


@dataclass(frozen=True)
class Buffer:
    """The memory that one call sends from, or receives into."""

    call: Call
    side: str
    """'send' or 'recv'."""

    @staticmethod
    def of(call: Call) -> list["Buffer"]:
        """Returns the call's buffers. One that is both sent and received into counts twice."""
        return [Buffer(call, side) for side in ("send", "recv") if call.get(f"{side}buf", "buf")]

    def get(self, name: str) -> SSAValue | None:
        """Returns this side's operand of a name such as "count", if the routine has one."""
        return self.call.get(f"{self.side}{name}", name)

    @property
    def pointer(self) -> SSAValue:
        return self.call.operand(f"{self.side}buf", "buf")

    @property
    def is_target(self) -> bool:
        return self.side == "recv"

    @property
    def is_one_block(self) -> bool:
        """Whether its count is certainly for the whole of it, and not for each rank's part."""
        return "count" in self.call.parameters or self.call.routine not in COLLECTIVES

    @property
    def datatype(self) -> handles.Datatype | None:
        """The datatype, if it is a predefined one that is known at compile time.

        A collective ignores one of its two on some ranks, which may then give anything, so there
        both must agree.
        """
        sides = Buffer.of(self.call) if self.call.routine in COLLECTIVES else [self]
        used = (each.side for each in sides if not defining_op(each.pointer, IntToPtrOp))
        known = {handles.datatype(self.call.operand(f"{side}type", "type")) for side in used}
        return known.pop() if len(known) == 1 else None

    @property
    def has_no_derivative(self) -> str | None:
        """The datatype or the operation because of which it is known to carry none."""
        handle = self.call.get("op")
        operation = handles.operation(handle) if handle else None
        if (known := self.datatype) and known.scalar not in FLOAT_TYPES:
            return f"MPI_{known.name}"
        return f"MPI_{operation}" if operation not in (None, "SUM", "MIN", "MAX") else None

    @property
    def may_hold_floats(self) -> bool:
        known = self.datatype
        return known is None or known.scalar in FLOAT_TYPES

    @property
    def byte_channel(self) -> str | None:
        """For `MPI_BYTE`, a name that it shares with all the buffers that it may exchange with."""
        known, routine = self.datatype, self.call.routine
        if not known or known.name != "BYTE" or self.call.get("op"):
            return None
        return f"the bytes of {routine if routine in COLLECTIVES else 'point-to-point messages'}"

    def has_derivative(self, facts: Facts) -> bool:
        """Returns whether a derivative may travel beside it."""
        if not (channel := self.byte_channel):
            return self.may_hold_floats
        if facts not in _ACTIVE_BYTES:
            owner = facts.program.owner
            buffers = (x for x in buffers_of(facts) if not owner[x.call.op].is_inactive)
            _ACTIVE_BYTES[facts] = {
                name for each in buffers if (name := each.byte_channel) and each.is_active(facts)
            }
        return channel in _ACTIVE_BYTES[facts]

    @property
    def is_sent(self) -> bool:
        """Whether its contents may be sent. A collective's target's are, with MPI_IN_PLACE."""
        source = self.call.get("sendbuf")
        if not self.is_target or source is None:
            return not self.is_target
        may_be_in_place = not producer(base_of(source), *_OBJECTS)
        return self.call.routine in COLLECTIVES and may_be_in_place

    # The analysis

    def _access(self, memory: Memory, writes: bool) -> Access:
        """Tells the analysis of the read or the write, with its exact size if that is small."""
        known, given = self.datatype, self.get("count")
        count = integer_of(given) if given else None
        scalar = known.scalar if known else ConcreteType.BITS
        size, stride = None, 0
        if (
            known
            and count
            and self.is_one_block
            and (count <= _MOST_EXACT or not self.may_hold_floats)
        ):
            size = count * known.size
        elif known and self.may_hold_floats:
            size = stride = known.size
        node = self, writes
        return memory.access(Access(self.call.op, self.pointer, size, scalar, writes, node, stride))

    def describe(self, memory: Memory) -> None:
        channel, is_inactive = self.byte_channel, memory.program.owner[self.call.op].is_inactive
        travels = not is_inactive and (channel or not self.has_no_derivative)
        if self.is_sent:
            self._access(memory, writes=False)
            if travels:
                memory.outputs.append((self, False))
            if travels and channel:
                memory.compute((self, False), channel)
        if self.is_target:
            write = self._access(memory, writes=True)
            if travels:
                self._vary(write, memory)

    def _vary(self, write: Access, memory: Memory) -> None:
        """Makes what is received varied.

        Memory that can have no shadow stays constant, and the runtime checks that it is.
        """
        varied = set[MemoryLocation]()

        def reach(*_: object) -> None:
            for cell in write.cells:
                if cell not in varied and not _is_constant(cell.object):
                    varied.add(cell)
                    memory.compute(self, cell)

        if channel := self.byte_channel:
            memory.compute(channel, self)
        else:
            memory.inputs.append(self)
            memory.presumed.add(self)
        for pointer, _ in alternatives(self.pointer):
            memory.watch(pointer, reach)

    def _reads(self, facts: Facts) -> Iterator[MemoryLocation]:
        writes = (a for a in facts.memory.accesses[self.call.op] if a.value == (self, True))
        return (read for write in writes for cell in write.cells for read in cell.opposite)

    def readers(self, facts: Facts) -> Iterator[MemoryLocation]:
        """Yields the useful reads of what it receives."""
        return (read for read in self._reads(facts) if read in facts.useful)

    def uses_shadow(self, facts: Facts) -> bool:
        """Returns whether the runtime is to be given the buffer's shadow."""
        is_active = (self, False) in facts.varied or any(
            read in facts.varied for read in self.readers(facts)
        )
        return is_active and facts.has_shadow_address(self.pointer)

    def is_doubted(self, facts: Facts) -> bool:
        """Returns whether what it receives goes on into constant memory, so must be constant."""
        return self in facts.memory.presumed and self not in facts.varied

    def is_active(self, facts: Facts) -> bool:
        """Returns whether it may hold derivatives that the call itself did not bring."""
        # What is sent with no derivative may be of no other use here, and so have no shadow.
        if not (self.uses_shadow(facts) or (self, False) in facts.varied):
            return False
        ends: list[Node] = [(self, False), *self.readers(facts)]
        if self.may_hold_floats and self.call.get("op") and self.datatype:
            ends = ends[:1]  # The runtime can clear a result that has no derivative.
        origins = facts.before(ends).keys() - {Buffer(self.call, "recv")}
        return not origins.isdisjoint(facts.memory.inputs)

    def only_steers(self, facts: Facts) -> bool:
        """Returns whether it is for MPI_MINLOC or MPI_MAXLOC, and only the place is used."""
        if not ((op := self.call.get("op")) and handles.operation(op) in ("MINLOC", "MAXLOC")):
            return False
        result = Buffer(self.call, "recv")
        return any(result._reads(facts)) and not any(result.readers(facts))

    def is_needed(self, facts: Facts) -> bool:
        """Returns whether what it receives is used again, from memory that may have no shadow."""
        op, is_broadcast = self.call.op, self.call.routine == "Bcast"
        return any(
            facts.order.may_follow(access.op, op) and not (is_broadcast and access.op is op)
            for read in self.readers(facts)
            if not _is_declared_inactive(read.object)
            for access in read.accesses
        )


def buffers_of(facts: Facts) -> list[Buffer]:
    """Returns the buffers of all the request's messages."""
    if facts.memory not in _BUFFERS:
        nodes = (access.value for own in facts.memory.accesses.values() for access in own)
        found = (node[0] for node in nodes if isinstance(node, tuple))
        _BUFFERS[facts.memory] = [buffer for buffer in found if isinstance(buffer, Buffer)]
    return _BUFFERS[facts.memory]


def is_constant_address(pointer: SSAValue) -> bool:
    """Returns whether a pointer is a plain number, as `MPI_IN_PLACE` is, and so is not memory."""
    cast_op = defining_op(pointer, IntToPtrOp)
    is_number = cast_op is not None and integer_of(cast_op.operands[0]) is not None
    return is_number or producer(pointer, "llvm.mlir.zero") is not None


def _is_declared_inactive(object: MemoryObject) -> bool:
    return bool(object.site and "xad_inactive" in object.site.attributes)


def _is_constant(object: MemoryObject) -> bool:
    return object.origin is ObjectKind.CONST or _is_declared_inactive(object)
