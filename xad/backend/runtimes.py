"""The libraries that compiled C and C++ call without being asked."""

import ctypes
from contextlib import suppress
from functools import cache

from xad.errors import XadError

# libgcc_s has `__muldc3`, `__powidf2` and such.
_RUNTIMES = ("libm.so.6", "libmvec.so.1", "libgcc_s.so.1", "libstdc++.so.6", "libatomic.so.1")


@cache
def open_all() -> None:
    """Add those that this machine has to the process."""
    for runtime in _RUNTIMES:
        with suppress(OSError):
            ctypes.CDLL(runtime, ctypes.RTLD_GLOBAL)


def unlinked(name: str, problem: str) -> XadError:
    return XadError(
        f"{name}: error: {problem}\n"
        "  help: add the file that has the definition, or name its library with -l"
    )
