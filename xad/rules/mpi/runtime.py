"""Writes the calls to runtime/mpi, which is linked into the program with the derivatives."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

from xdsl.dialects.builtin import SymbolRefAttr, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.build import Builder
from xad.dialects.functions import call_arguments, symbol_name
from xad.dialects.types import POINTER
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import text_global
from xad.ir.tape import lend
from xad.rules.mpi import handles
from xad.rules.mpi.buffers import Buffer, BufferFlags, buffers_of
from xad.rules.mpi.byte_layouts import byte_layout
from xad.rules.mpi.punning import always_starts_with_active_float
from xad.rules.mpi.routines import POINT_TO_POINT, Call
from xad.rules.sweeps import Augment, Forward, Reverse, Sweep
from xad.rules.synchronisation import EXCLUSION

PREFIX = "xad_mpi_"
_BUFFER_BYTES = 240
"""Room for a `Buffer` of runtime/mpi/buffers.h, without its pointer for each lane."""
_RELEASE = f"{PREFIX}release"
_RELEASE_OFFSET = 8
"""Where an `Event` of runtime/mpi/common.h has its release, which is null if it needs none."""


def point_to_point(facts: Facts) -> Iterator[Buffer]:
    """Yields the buffers of all the request's sends and receives that may hold floats."""
    buffers = (each for each in buffers_of(facts) if each.call.routine in POINT_TO_POINT)
    return (each for each in buffers if each.has_derivative(facts))


def derivative_senders(facts: Facts) -> Iterator[Call]:
    """Yields the point-to-point calls that have a derivative."""
    calls = (buffer.call for buffer in point_to_point(facts))
    return (call for call in calls if not facts.program.owner[call.op].is_inactive)


class Event(NamedTuple):
    """A part of a call that the reverse sweep must hand back to the runtime."""

    kind: str
    """The runtime's function that made it."""
    handle: SSAValue


class Runtime:
    """Writes the calls to the runtime for one call to MPI, or around one sweep."""

    follows_all_receives = False
    """Whether every nonblocking receive has a record, and not just those of floats."""

    def __init__(self, s: Sweep) -> None:
        self.s = s
        self.events = list[Event]()

    def do(self, name: str, *arguments: SSAValue) -> None:
        """Calls a function that returns nothing."""
        call_runtime(self.s.b, self.s.context.symbols, PREFIX + name, arguments)

    def ask(self, name: str, *arguments: SSAValue, type: Attribute = POINTER) -> SSAValue:
        """Calls a function that returns something."""
        return call_runtime(self.s.b, self.s.context.symbols, PREFIX + name, arguments, type)[0]

    def word(self, primal: SSAValue | int | None) -> SSAValue:
        """Returns an integer or a handle in 64 bits, as the runtime takes them all."""
        if isinstance(primal, SSAValue):
            return self.s.b.resize(self.s.value(primal), i64)
        return self.s.b.constant(int(primal or 0))

    def pointer(self, primal: SSAValue | None) -> SSAValue:
        return self.s.value(primal) if primal else self.s.b.zero(POINTER)

    def site(self, call: Call) -> SSAValue:
        """Returns a diagnostic for a call, in which the runtime fills in problem and remedy."""
        text = self.s.facts.program.describe(call.op, f"'{call.name}' \1", "\2")
        return self._text("xad_site_of_message", text)

    def _text(self, stem: str, text: str) -> SSAValue:
        symbols = self.s.context.symbols
        made = self.s.context.once(
            text, lambda: symbols.add(text_global(symbols.unused(stem), text))
        )
        return self.s.b.address(symbol_name(made))

    def needs_record(self, buffer: Buffer) -> bool:
        """Returns whether the runtime must be told of a buffer."""
        return buffer.has_derivative(self.s.facts)

    def flags(self, buffer: Buffer) -> dict[BufferFlags, bool]:
        """Returns what is known of a buffer."""
        facts = self.s.facts
        is_inactive = facts.program.owner[buffer.call.op].is_inactive
        return {
            BufferFlags.REVERSE: isinstance(self.s, Augment),
            BufferFlags.SILENT: is_inactive or not buffer.has_derivative(facts),
            BufferFlags.ACTIVE: buffer.is_active(facts),
            BufferFlags.NEEDED: buffer.is_needed(facts),
            BufferFlags.TARGET: buffer.is_target,
            BufferFlags.STARTS_WITH_FLOAT: always_starts_with_active_float(buffer, facts),
        }

    def buffer(self, buffer: Buffer) -> SSAValue:
        """Describes a buffer to the runtime, and returns the runtime's record of it."""
        s, width = self.s, self.s.facts.request.lane_count
        known = sum(flag for flag, holds in self.flags(buffer).items() if holds)
        memory = tape = s.b.zero(POINTER)
        if isinstance(s, Augment):
            tape, size = s.tape, s.b.constant(_BUFFER_BYTES + 8 * width)
            memory = lend(s.b, tape, [size], "what the adjoint of this message needs")
            s.primals[memory] = memory  # The lanes share it, as they do the primal.
        record = self.ask(
            "buffer",
            memory,
            tape,
            self.site(buffer.call),
            s.value(buffer.pointer),
            self.word(buffer.get("count")),
            *(self.pointer(buffer.get(name)) for name in ("counts", "displs")),
            *map(self.word, (buffer.get("type"), known, width)),
        )
        if buffer.byte_channel and buffer.has_derivative(s.facts):
            layout = self._text("xad_layout_of_message", byte_layout(buffer, s.facts))
            self.do("lay_out_bytes", record, layout)
        self.give_shadow(buffer, record)
        return record

    def give_shadow(self, buffer: Buffer, record: SSAValue) -> None:
        """Adds a buffer's shadow to its record.

        At a width, only this call runs for each lane. So all the lanes' derivatives travel in one
        message.
        """
        s, facts = self.s, self.s.facts
        if not (buffer.has_derivative(facts) and buffer.uses_shadow(facts)):
            return
        self.do("lane", record, s.shadow(buffer.pointer))
        if isinstance(s, Augment) and facts.sharing.is_shared(buffer.call.op, buffer.pointer):
            for name in EXCLUSION:
                s.context.symbols.declare(name, (), None, ["nounwind"])
            self.do("share", record, *map(s.b.address, EXCLUSION))

    def before_overwriting(self, buffer: Buffer) -> None:
        """Writes whatever must come just before a call receives into a buffer."""

    def record_event(self, op: Operation, kind: str, *arguments: SSAValue) -> None:
        """Does the derivative's part in a call, or in reverse mode keeps it as an event."""
        handle, s = self.ask(kind, *arguments), self.s
        if not isinstance(s, Augment):
            return
        self.events.append(Event(kind, handle))
        s.notes[op] = self.events
        if kind == "waited":  # The receives that it completed have their own releases.
            return
        s.context.symbols.declare(_RELEASE, [POINTER], None, ["nounwind"])

        def defer(b: Builder) -> None:
            b.op("ad.tape_defer", (s.tape, handle), release=SymbolRefAttr(_RELEASE))

        def defer_if_needed(b: Builder) -> None:
            release = b.load(b.offset(handle, _RELEASE_OFFSET), POINTER)
            b.when(b.compare("ne", release, b.zero(POINTER)), defer)

        s.b.when(s.b.compare("ne", handle, s.b.zero(POINTER)), defer_if_needed)

    def reverse_events(self, op: Operation) -> None:
        """Writes the adjoint of a call, from the events that its forward sweep recorded."""
        s = cast(Reverse, self.s)
        for kind, handle in reversed(s.first.notes.get(op, ())):
            self.do("reverse_receives" if kind == "waited" else "reverse", s.lookup(handle))

    def join(self, call: Call, may_block: bool) -> None:
        """Takes part in making the shadow communicator, which other ranks may be waiting for."""
        facts = self.s.facts
        if any(derivative_senders(facts)) and not facts.program.owner[call.op].is_inactive:
            self.do("join", self.word(call.operand("comm")), self.word(may_block))


def _given(comm: SSAValue, op: Operation, facts: Facts) -> SSAValue | None:
    """Returns the constant, or the argument of the request, that a communicator is, if any."""
    function = facts.program.owner[op]
    if handles.is_constant(comm) or comm.owner is facts.program.root.body:
        return comm
    if comm.owner is not function.body or len(function.sites) != 1:
        return None
    (site,), index = function.sites, function.body.args.index(comm)
    arguments = call_arguments(site)
    is_plain = len(arguments) == len(function.body.args)
    return _given(arguments[index], site, facts) if is_plain else None


@contextmanager
def around_sweep(s: Sweep) -> Iterator[None]:
    """Starts a sweep by making the shadow communicators, and ends it by finishing its sends.

    A rank may skip all its messages, and the others would then wait for its part in the making.
    """
    runtime = Runtime(s)
    calls = derivative_senders(s.facts) if isinstance(s, Forward) else ()
    words: list[SSAValue] = []
    for comm in dict.fromkeys(_given(call.operand("comm"), call.op, s.facts) for call in calls):
        if comm is None:
            continue
        if isinstance(comm.owner, Operation):  # A constant, which the sweep has yet to copy.
            words.append(s.b.resize(s.b.like(comm.owner, ()).results[0], i64))
        else:
            words.append(runtime.word(comm))
    # All are started before any is waited for, since ranks may list them in different orders.
    for may_block in (False, True):
        for word in words:
            runtime.do("join", word, runtime.word(may_block))
    runtime.do("enter")
    yield
    runtime.do("leave")
