"""Launches: calls that a runner makes, on other threads.

A launch is an ordinary call with no results and one attribute, so every analysis sees the callee.
It is lowered last, to `runner(tape, control, thunk, arguments, size, undo)`. The runner calls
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


class Launch(NamedTuple):
    runner: str
    outlasts: bool = False
    """The callee may still be running when the call returns."""
    repeats: bool = False
    """It can run again without being undone, by the runner with `_again` on its name."""
    has_tape: bool = False
    has_control: bool = True
    """The arguments start with the tape, if there is one, and then the control block."""

    def mark(self, call: Operation) -> Operation:
        flags = (name for name in self._fields[1:] if getattr(self, name))
        call.attributes[Mark.FORK_CALL] = ArrayAttr(map(StringAttr, (self.runner, *flags)))
        return call

    @property
    def supplied(self) -> int:
        return self.has_tape + self.has_control


def launch_of(op: Operation) -> Launch | None:
    if (words := op.attributes.get(Mark.FORK_CALL)) is None:
        return None
    runner, *flags = (word.data for word in cast(ArrayAttr[StringAttr], words))
    return Launch(runner, *(name in flags for name in Launch._fields[1:]))


def record(b: Builder, words: Values) -> SSAValue:
    """A block on the stack with each value in 8 bytes of its own, and 8 more for an answer."""
    block = scratch(b, 8 * len(words) + 8)
    for index, word in enumerate(words):
        b.store(word, b.offset(block, 8 * index), 8)
    return block


@contextmanager
def exclusively(b: Builder, symbols: Symbols) -> Iterator[None]:
    """Around a short piece of xad's own code, which one thread runs at a time."""
    call_runtime(b, symbols, "xad_threads_enter", ())
    yield
    call_runtime(b, symbols, "xad_threads_leave", ())
