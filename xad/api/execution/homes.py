"""Runs native code in the caller's own arrays, which it may also reach by pointers that it kept.

Such an array is the *home* of an argument; traced/kept.py finds it. The call still leaves the array
as it was, since its contents are put back afterwards.
"""

import ctypes
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from xad.api.execution.reruns import state_lock
from xad.api.signatures.signature import Array
from xad.api.values.layouts import Layout


class Placement(NamedTuple):
    """The way that the arguments of a call lie in native memory."""

    layouts: Sequence[Layout]
    homes: Mapping[int, Array]
    """The contiguous array in which an input must lie, by its number. See traced/kept.py."""


def _fill(home: Array, contents: bytes) -> None:
    """Writes `contents` only if they differ, since the array may be read-only or in use."""
    if home.tobytes() != contents:
        ctypes.memmove(home.ctypes.data, contents, len(contents))


@contextmanager
def at_home(pairs: Sequence[tuple[Array, Array]], are_written: bool) -> Iterator[None]:
    """Gives each home its copy's contents for a time. The copy then gets what was written."""
    with state_lock if are_written else nullcontext():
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
