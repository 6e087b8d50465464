"""A line on the terminal that says what a long wait is for.

The process that waits draws the line. A command does its work in a child, which says through
`announce` what it is doing, and erases the line before it prints anything itself.
"""

import io
import os
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

from xad.llvm.crash_recovery import SharedText

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

TICK_SECONDS = 0.1
_PATIENCE_SECONDS = 2
_USUAL_COLUMNS = 80
_SPINNER = "|/-\\"
_ERASE = "\r\x1b[K"

_stage = SharedText()


def announce(stage: str) -> None:
    """Tells the process that waits for this one what xad is doing now, such as "linking"."""
    _stage.set(stage)


def announced_stage() -> str:
    return _stage.get()


def _columns() -> int:
    """Returns the width of stderr, or 0 if it is not a terminal that can erase a line."""
    with suppress(AttributeError, OSError, ValueError):
        if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
            with suppress(OSError):
                return os.get_terminal_size(sys.stderr.fileno()).columns or _USUAL_COLUMNS
            return _USUAL_COLUMNS
    return 0


class Progress:
    """The line for one wait. It appears only after a while, and leaves nothing behind."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._times_drawn = 0

    def is_due(self) -> bool:
        """Returns whether the line may be on the terminal by now."""
        return time.monotonic() - self._start >= _PATIENCE_SECONDS and _columns() > 0

    def tick(self, stage: str) -> None:
        """Draws the line again, if it is due and there is a `stage` to name."""
        if not (stage and self.is_due()):
            return
        self._times_drawn += 1
        spinner = _SPINNER[self._times_drawn % len(_SPINNER)]
        printable = "".join(c if c.isprintable() else "?" for c in stage)
        line = f"{spinner} {time.monotonic() - self._start:.0f} s  xad is {printable}"
        self._draw(line[: _columns() - 1])  # A line that wrapped could not be erased.

    def erase(self) -> None:
        if self._times_drawn:
            self._draw("")

    def _draw(self, text: str) -> None:
        with suppress(OSError):
            print(_ERASE + text, end="", file=sys.stderr, flush=True)

    def sharing_terminal(self, stream: TextIO) -> TextIO:
        """Returns a stream like `stream`, which erases the line before it starts one of its own."""
        if not stream.isatty():
            return stream
        file = io.BufferedWriter(_ErasingFile(stream.fileno(), self))
        return io.TextIOWrapper(file, stream.encoding, stream.errors, line_buffering=True)


class _ErasingFile(io.FileIO):
    """A terminal on which another process may have drawn the line of `progress`."""

    def __init__(self, descriptor: int, progress: Progress) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._progress = progress
        self._is_at_line_start = True

    def write(self, data: "ReadableBuffer", /) -> int:
        if self._is_at_line_start and self._progress.is_due():
            super().write(_ERASE.encode())
        count = super().write(data)
        self._is_at_line_start = bytes(data)[:count].endswith(b"\n")
        return count
