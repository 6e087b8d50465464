"""Fork calls: the calls that a threading runtime makes on other threads.

A fork call is an ordinary call with no results and one attribute, so every analysis sees its
callee. The attribute names a *runner*, a function of xad's runtime that starts the threads. The
call is lowered last, to `runner(tape, control, thunk, arguments, size, undo)`. The runner calls
`thunk(tape, control, arguments)` on each thread, with a tape and a control block of its choosing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols


class ForkCall(NamedTuple):
    """The description of a fork call, which is kept in its `Mark.FORK_CALL` attribute."""

    runner: str
    outlasts: bool = False
    """Whether the callee may still be running when the call returns."""
    repeats: bool = False
    """Whether it can be recomputed, by the runner that has `_again` after its name."""
    has_tape: bool = False
    has_control: bool = True
    """Whether the arguments start with a control block, after the tape if there is one."""

    def mark(self, call: Operation) -> Operation:
        """Makes `call` a fork call of this description, and returns it."""
        flags = (name for name in self._fields[1:] if getattr(self, name))
        call.attributes[Mark.FORK_CALL] = ArrayAttr(map(StringAttr, (self.runner, *flags)))
        return call

    @property
    def supplied(self) -> int:
        """The number of leading arguments that the runner supplies."""
        return [self.has_tape, self.has_control].count(True)


def fork_call_of(op: Operation) -> ForkCall | None:
    """Returns the description of `op`, if it is a fork call."""
    if (words := op.attributes.get(Mark.FORK_CALL)) is None:
        return None
    runner, *flags = (word.data for word in cast(ArrayAttr[StringAttr], words))
    return ForkCall(runner, *(name in flags for name in ForkCall._fields[1:]))


def record(b: Builder, words: Values) -> SSAValue:
    """Builds a block on the stack with each value in 8 bytes, and 8 more for an answer."""
    block = scratch(b, 8 * len(words) + 8)
    for index, word in enumerate(words):
        b.store(word, b.offset(block, 8 * index), 8)
    return block


@contextmanager
def exclusively(b: Builder, symbols: Symbols) -> Iterator[None]:
    """Makes what is built inside it a critical section. It is for short code of xad's own."""
    call_runtime(b, symbols, "xad_threads_enter", ())
    yield
    call_runtime(b, symbols, "xad_threads_leave", ())
