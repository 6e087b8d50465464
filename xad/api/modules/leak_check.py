"""Rejects a Python function whose native calls hand traced values on behind the trace's back.

A trace follows arguments and outputs. What one call leaves in a global variable, or behind an
address, would reach the next as a constant. The frameworks' operators, which have no trace of xad's
around them, also learn here what state their calls have.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from xad.api.compiling.program import Program
from xad.api.execution.reruns import State
from xad.api.signatures.signature import Signature
from xad.api.traced.tracing import Values, open_traces, staging, traces_in
from xad.api.values.layouts import Argument
from xad.api.values.records import Address
from xad.errors import XadError

SeenCall = tuple[Signature, State]
_gathered = ContextVar[tuple[list[SeenCall], ...]]("gathered", default=())


@contextmanager
def gathering() -> Iterator[list[SeenCall]]:
    """Yields a list, which gets each native call in the `with` block that a trace can see."""
    calls: list[SeenCall] = []
    outer = _gathered.set((*_gathered.get(), calls))
    try:
        yield calls
    finally:
        _gathered.reset(outer)


def note_call(signature: Signature, state: Callable[[], State]) -> None:
    for calls in _gathered.get():
        calls.append((signature, state()))


def _addresses(values: Sequence[Any]) -> list[int]:
    return [
        x.value for x in values if isinstance(x, Address) and isinstance(x.value, int) and x.value
    ]


def note_writes(
    program: Program, signature: Signature, inputs: Values, bound: Sequence[Argument] = ()
) -> None:
    """Notes, in the traces that follow a call's `inputs`, where it may leave their values."""
    pairs = zip(bound, signature.parameters, strict=False)
    handles = [a.value for a, p in pairs if p.is_written and not getattr(p.kind, "alias", "")]
    places: list[Hashable] = [(program, name) for name in signature.written_globals]
    # Under `jit` the calls are one program, in which the engine follows what they hand on.
    for trace in set(traces_in(inputs)) - {staging.get()}:
        trace.left_behind |= dict.fromkeys([*places, *_addresses(handles)], signature.name)


def check_reads(program: Program, signature: Signature, converted: Sequence[Any]) -> None:
    """Raises if a call may read what an earlier call left behind of a trace that is still open."""
    places: dict[Hashable, str] = {(program, n): f"the global '{n}'" for n in signature.globals}
    places |= dict.fromkeys(_addresses(converted), "the memory at an address")
    for trace in open_traces.get():
        for place in places.keys() & trace.left_behind.keys():
            writer = trace.left_behind[place]
            raise XadError(
                f"{signature} may read what '{writer}' left in {places[place]}, which xad cannot "
                "follow from one call to the next in a Python function\n"
                "  help: make both calls in one native function; or if that is only scratch space, "
                f"call xad.pure({writer})"
            )
