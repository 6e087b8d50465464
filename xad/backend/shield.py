"""Runs LLVM in a child process, where a failed assertion does not end ours."""

import os
import resource
import sys
import warnings
from collections.abc import Callable
from tempfile import TemporaryFile


class Crash(Exception):
    """Its text is what the child printed."""


def in_child(work: Callable[[], bytes], is_quiet: bool) -> bytes:
    with TemporaryFile() as result, TemporaryFile() as printed, warnings.catch_warnings():
        # Python warns of forking beside other threads, but the child takes none of their locks.
        warnings.simplefilter("ignore", DeprecationWarning)
        if not (child := os.fork()):
            try:
                os.dup2(printed.fileno(), 2)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                result.write(work())
                result.flush()
                os._exit(0)
            finally:
                os._exit(1)
        _, status = os.waitpid(child, 0)
        printed.seek(0)
        result.seek(0)
        text = printed.read().decode(errors="replace")
        if status:
            raise Crash(text)
        sys.stderr.write("" if is_quiet else text)
        return result.read()
