"""Runs native code in the caller's own arrays, which it may also reach by pointers that it kept."""

import ctypes
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from xad.api.execution.reruns import turn
from xad.api.signatures.signature import Array
from xad.api.values.layouts import Layout


class Placement(NamedTuple):
    """Where the arguments of a call lie in native memory."""

    layouts: Sequence[Layout]
    homes: Mapping[int, Array]
    """The contiguous array in which an input must lie, by its number. See traced/kept.py."""


def _fill(home: Array, contents: bytes) -> None:
    """It writes only if they differ, since the array may be read-only or in use elsewhere."""
    if home.tobytes() != contents:
        ctypes.memmove(home.ctypes.data, contents, len(contents))


@contextmanager
def at_home(pairs: Sequence[tuple[Array, Array]], are_written: bool) -> Iterator[None]:
    """Meanwhile each home holds its copy's contents. The copy then gets what has been written."""
    with turn if are_written else nullcontext():
        originals = [home.tobytes() for home, _ in pairs]
        try:
            for home, copy in pairs:
                _fill(home, copy.tobytes())
            yield
            for home, copy in pairs:
                copy[...] = home
        finally:
            for (home, _), original in zip(pairs, originals, strict=True):
                _fill(home, original)
