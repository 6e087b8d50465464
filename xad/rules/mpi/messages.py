"""The rules for sends, receives, their completion, and collectives.

The rules write the same calls to the runtime in both modes. In forward mode the runtime sends or
receives the tangent there and then. In reverse mode it returns an event, which the adjoint hands
back to it to send or receive the adjoint.
"""

from typing import cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.ad.requests import FwdsplitOp
from xad.dialects.build import Builder
from xad.dialects.types import is_pointer
from xad.ir.symbols import Symbols
from xad.rules.mpi import routines
from xad.rules.mpi.buffers import Buffer, is_constant_address
from xad.rules.mpi.punning import hides_active_floats
from xad.rules.mpi.routines import Call, CollectiveKind
from xad.rules.mpi.runtime import Runtime, around_sweep, derivative_senders, point_to_point
from xad.rules.opaque import mark_opaque
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Bracket, Forward, Reverse, Rule

_FOR_SCRATCH = "pass that memory as enzyme_dup with a zeroed shadow, or allocate it in the function"
FOR_DATATYPE = (
    "send active values as MPI_DOUBLE or MPI_FLOAT, or a struct that has some as MPI_BYTE"
)
_FOR_PAIRS = (
    "use only the place that it finds, and get the value with MPI_MIN, MPI_MAX or MPI_Bcast"
)
_FOR_OPERATION = (
    "use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank"
)


class RoutineRule(Rule):
    """The rule for any call to MPI, which is an effect that happens once, where it stands."""

    is_thread_safe = True
    """The runtime keeps other threads out while it adds to a shadow, but not while it waits."""

    def describe(self, op: Operation, memory: Memory) -> None:
        call = Call.of(op)
        for buffer in Buffer.of(call):
            buffer.describe(memory)
        for name, operand in zip(call.parameters, op.operands, strict=True):
            if is_constant_address(operand):  # Such as MPI_STATUS_IGNORE.
                continue
            size = routines.WRITES.get(name)
            if name in routines.READS and is_pointer(operand.type):
                memory.access(Access(op, operand, size, ConcreteType.INTEGER, False))
            if name in routines.WRITES:
                memory.access(Access(op, operand, size, ConcreteType.INTEGER, True))

    def matters(self, call: Call, facts: Facts) -> bool:
        """Returns whether its function needs a derivative, even with nothing active there."""
        return bool(call.get("comm") and any(derivative_senders(facts)))

    def check(self, op: Operation, facts: Facts) -> None:
        if self.matters(Call.of(op), facts):
            facts.differentiate([facts.program.owner[op]])

    def tangent(self, op: Operation, s: Forward) -> None:
        self.write(Call.of(op), Runtime(s))

    def write(self, call: Call, runtime: Runtime) -> None:
        """Writes the call, and the calls to the runtime around it."""
        if call.get("comm"):
            runtime.join(call, may_block=not call.get("dest", "source"))
        cast(Forward, runtime.s).copy(call.op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        Runtime(s).reverse_events(op)


def _with_status(call: Call, s: Forward, status: SSAValue) -> None:
    """Writes the primal call. A derivative needs the status even if the program does not."""
    s.copy(call.op).operands[len(call.parameters) - 1] = status


def _loses_derivative(buffer: Buffer, facts: Facts) -> bool:
    """Returns whether a buffer that is known to carry no derivative may be given active data."""
    if (known := buffer.datatype) and known.scalar is ConcreteType.INTEGER:
        return hides_active_floats(buffer, facts)
    if buffer.byte_channel:
        return False
    return buffer.is_active(facts) and not buffer.only_steers(facts)


class CommunicationRule(RoutineRule):
    """The rule for a call that moves the program's data."""

    def matters(self, call: Call, facts: Facts) -> bool:
        has_derivative = any(each.has_derivative(facts) for each in Buffer.of(call))
        return has_derivative or super().matters(call, facts)

    def check(self, op: Operation, facts: Facts) -> None:
        super().check(op, facts)
        call, program = Call.of(op), facts.program
        if program.owner[op].is_inactive:
            return
        for buffer in Buffer.of(call):
            if (cause := buffer.has_no_derivative) and _loses_derivative(buffer, facts):
                problem = f"active data reaches '{call.name}' with {cause}, which has no derivative"
                remedy = _FOR_OPERATION if buffer.may_hold_floats else FOR_DATATYPE
                remedy = _FOR_PAIRS if cause in ("MPI_DOUBLE_INT", "MPI_FLOAT_INT") else remedy
                raise program.error_at(op, problem, remedy)
            if buffer.is_doubted(facts) and buffer.uses_shadow(facts):
                problem = f"what '{call.name}' receives goes on into memory that has no shadow"
                raise program.error_at(op, problem, _FOR_SCRATCH)
            if buffer.has_derivative(facts) and isinstance(facts.request, FwdsplitOp):
                problem = f"__enzyme_fwdsplit cannot replay '{call.name}'"
                raise program.error_at(op, problem, "use __enzyme_fwddiff")


class PointToPointRule(CommunicationRule):
    """The rule for sends and receives."""

    def bracket(self) -> Bracket:
        return around_sweep

    def write(self, call: Call, runtime: Runtime) -> None:
        s, op = cast(Forward, runtime.s), call.op
        buffers = [each for each in Buffer.of(call) if runtime.needs_record(each)]
        records = {each.side: runtime.buffer(each) for each in buffers}
        if not any(each.has_derivative(s.facts) for each in buffers):  # Their records would join.
            runtime.join(call, may_block=False)

        def words(*names: str) -> list[SSAValue]:
            return [runtime.word(call.operand(name)) for name in names]

        if source := records.get("send"):
            runtime.record_event(op, "send", source, *words("dest", "sendtag", "comm"))
        if not (target := records.get("recv")):
            s.copy(op)
            return
        runtime.before_overwriting(Buffer(call, "recv"))
        if request := call.get("request"):
            s.copy(op)
            envelope = words("source", "recvtag", "comm")
            runtime.record_event(op, "posted", target, *envelope, s.value(request))
        else:
            status = runtime.ask("status", target, s.value(call.operand("status")))
            _with_status(call, s, status)
            runtime.record_event(op, "received", target, *words("source", "comm"), status)


class CompletionRule(RoutineRule):
    """The rule for the Wait and Test families. Only receives need following."""

    def matters(self, call: Call, facts: Facts) -> bool:
        return any(buffer.call.routine == "Irecv" for buffer in point_to_point(facts))

    def write(self, call: Call, runtime: Runtime) -> None:
        s = cast(Forward, runtime.s)
        if not (runtime.follows_all_receives or self.matters(call, s.facts)):
            return super().write(call, runtime)
        wait = runtime.ask(
            "watch",
            runtime.word(call.get("count") or 1),
            s.value(call.operand("request", "requests")),
            s.value(call.operand("status", "statuses")),
            runtime.word("status" in call.parameters),
        )
        _with_status(call, s, runtime.ask("statuses", wait))
        runtime.record_event(call.op, "waited", wait, runtime.pointer(call.get("indices")))


class RequestFreeRule(CompletionRule):
    """The rule for `MPI_Request_free`, which the runtime refuses for a receive of floats."""

    def write(self, call: Call, runtime: Runtime) -> None:
        s = cast(Forward, runtime.s)
        if self.matters(call, s.facts):
            runtime.do("abandon", runtime.site(call), s.value(call.operand("request")))
        s.copy(call.op)


class CollectiveRule(CommunicationRule):
    """The rule for collectives."""

    def write(self, call: Call, runtime: Runtime) -> None:
        source, target = Buffer.of(call)
        if not target.has_derivative(runtime.s.facts):
            runtime.join(call, may_block=True)
        if runtime.needs_record(target):
            kind = CollectiveKind[call.routine.removesuffix("v").upper()]
            details = kind, call.routine.endswith("v"), *map(call.get, ("root", "op", "comm"))
            records = runtime.buffer(source), runtime.buffer(target)
            runtime.record_event(call.op, "collective", *records, *map(runtime.word, details))
            runtime.before_overwriting(target)
        cast(Forward, runtime.s).copy(call.op)


RULES.add(RoutineRule(), *map(routines.keys, routines.DATALESS))
RULES.add(PointToPointRule(), *map(routines.keys, routines.POINT_TO_POINT))
RULES.add(CompletionRule(), *map(routines.keys, routines.COMPLETIONS))
RULES.add(RequestFreeRule(), routines.keys("Request_free"))
RULES.add(CollectiveRule(), *map(routines.keys, routines.COLLECTIVES))


@expands(*map(routines.keys, routines.PARAMETERS))
def _check_signature(op: Operation, _: Builder, __: Symbols) -> None:
    if len(op.operands) != len(Call.of(op).parameters):
        mark_opaque(op)  # Some other function has the name.
