"""A line on the terminal that says what a long wait is for."""

import os
import sys
import time
from contextlib import suppress

_PATIENCE_SECONDS = 2
_SPINNER = "|/-\\"
_ERASE = "\r\x1b[K"


def _columns() -> int:
    """The width of the terminal that stderr is, or 0 if it is none that can erase a line."""
    with suppress(AttributeError, OSError, ValueError):
        if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
            with suppress(OSError):
                return os.get_terminal_size(sys.stderr.fileno()).columns or 80
            return 80
    return 0


class Progress:
    """Shows nothing at first, and leaves nothing behind."""

    def __init__(self, what: str) -> None:
        self._what = "".join(c if c.isprintable() else "?" for c in what)
        self._start, self._shown = time.monotonic(), 0

    def _write(self, text: str) -> None:
        with suppress(OSError):
            print(_ERASE + text, end="", file=sys.stderr, flush=True)

    def tick(self) -> None:
        seconds = time.monotonic() - self._start
        if seconds >= _PATIENCE_SECONDS and (columns := _columns()):
            self._shown += 1
            line = f"{_SPINNER[self._shown % 4]} {seconds:.0f} s  xad is compiling {self._what}"
            self._write(line[: columns - 1])

    def erase(self) -> None:
        if self._shown:
            self._write("")
