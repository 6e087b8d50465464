"""Opens the libraries that compiled code calls, whether it names them or not."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from xad.errors import XadError

# libgcc_s has `__muldc3`, `__powidf2` and such.
_RUNTIMES = ("libm.so.6", "libmvec.so.1", "libgcc_s.so.1", "libstdc++.so.6", "libatomic.so.1")


@cache
def open_all() -> None:
    """Adds to the process those of the usual run-time libraries that this machine has."""
    for runtime in _RUNTIMES:
        with suppress(OSError):
            ctypes.CDLL(runtime, ctypes.RTLD_GLOBAL)


def open_named(paths: Sequence[str]) -> dict[str, ctypes.CDLL | OSError]:
    """Opens the libraries of a link line, and returns each of them or why it does not open.

    The rest of the process does not see them. If it did, TensorFlow would take its LLVM from one
    that has another, and crash. The exception is a library that does not say which of the others
    it needs, as MKL's do not: it has no other way to find them.
    """
    opened = {path: _attempt(path, ctypes.RTLD_LOCAL) for path in paths}
    if any(isinstance(o, OSError) and "undefined symbol" in str(o) for o in opened.values()):
        opened |= share(paths)
    return opened


def share(paths: Sequence[str]) -> dict[str, ctypes.CDLL | OSError]:
    """Opens libraries as `open_named` does, but for the whole process to see."""
    for path in reversed(paths):  # On a link line, a library comes before those that it needs.
        _attempt(path, ctypes.RTLD_GLOBAL)
    return {path: _attempt(path, ctypes.RTLD_GLOBAL) for path in paths}


def _attempt(path: str, mode: int) -> ctypes.CDLL | OSError:
    try:
        return ctypes.CDLL(path, mode)
    except OSError as error:
        return error


def unlinked(name: str, problem: str) -> XadError:
    """Returns the error for code that uses a symbol which nothing defines."""
    return XadError(
        f"{name}: error: {problem}\n"
        "  help: add the file that has the definition, or name its library with -l"
    )
