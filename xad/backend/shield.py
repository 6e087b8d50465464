"""Runs LLVM in a child process, where a failed assertion does not end ours."""

import os
import resource
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile


class Crash(Exception):
    """Its text is what the child printed."""

    def __init__(self, printed: str, status: int) -> None:
        super().__init__(printed)
        code = os.waitstatus_to_exitcode(status)
        self.ending = f"status {code}" if code > 0 else str(signal.strsignal(-code))


@contextmanager
def in_child(work: Callable[[], bytes], is_quiet: bool) -> Iterator[Callable[[], bytes]]:
    """Starts `work`, and gives the function that waits for its result."""
    with TemporaryFile() as result, TemporaryFile() as printed:
        if (child := _fork()) is None:
            yield work
            return
        if not child:
            try:
                os.dup2(printed.fileno(), 2)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                result.write(work())
                result.flush()
                os._exit(0)
            finally:
                os._exit(1)
        statuses: list[int] = []

        def wait() -> bytes:
            statuses.append(os.waitpid(child, 0)[1])
            printed.seek(0)
            result.seek(0)
            text = printed.read().decode(errors="replace")
            if statuses[0]:
                raise Crash(text, statuses[0])
            sys.stderr.write("" if is_quiet else text)
            return result.read()

        try:
            yield wait
        finally:
            if not statuses:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _fork() -> int | None:
    """None if there is no child to be had, or none could be waited for."""
    if signal.getsignal(signal.SIGCHLD) == signal.SIG_IGN:
        return None
    with warnings.catch_warnings():
        # Python warns of forking beside other threads, but the child takes none of their locks.
        warnings.simplefilter("ignore", DeprecationWarning)
        try:
            return os.fork()
        except OSError:
            return None
