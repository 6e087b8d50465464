"""Runs work in a child process, where a failed assertion in LLVM does not end ours."""

import ctypes
import mmap
import os
import re
import resource
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_FROM_OUTSIDE = (*STOP_SIGNALS, signal.SIGKILL, signal.SIGXCPU)
_NO_MEMORY = re.compile(r"out of memory|bad_alloc|MemoryError|[Cc]annot allocate memory")
_SET_PARENT_DEATH_SIGNAL = 1
_NOTICE_BYTES = 1 << 14

_notice = mmap.mmap(-1, _NOTICE_BYTES)
"""What `blaming` was last told. A child has its own, which its parent can read."""


class Crash(Exception):
    """Its text is what the child printed. `blame` is from the `blaming` that it died in."""

    def __init__(self, printed: str, status: int, blame: str) -> None:
        super().__init__(printed)
        code = os.waitstatus_to_exitcode(status)
        self.ending = f"status {code}" if code > 0 else str(signal.strsignal(-code))
        self.was_killed = -code in _FROM_OUTSIDE
        self.lacked_memory = _NO_MEMORY.search(printed) is not None
        self.blame = blame


@contextmanager
def blaming(message: str) -> Iterator[None]:
    """Should this process die meanwhile, the input is at fault, and `message` is the error."""
    text = message.encode(errors="replace")[: _NOTICE_BYTES - 1] + b"\0"
    _notice[: len(text)] = text
    try:
        yield
    finally:
        _notice[0] = 0


@contextmanager
def in_child(work: Callable[[], bytes], is_quiet: bool) -> Iterator[Callable[[], bytes]]:
    """Starts `work`, and gives the function that waits for its result.

    Leaving without the result ends the child, and all that it has started.
    """
    global _notice
    with TemporaryFile() as result, TemporaryFile() as printed:
        notice = mmap.mmap(-1, _NOTICE_BYTES)
        if (child := _fork()) is None:
            yield work
            return
        if not child:
            try:
                _notice = notice
                _become_child(printed.fileno())
                result.write(work())
                result.flush()
                os._exit(0)
            except BaseException as error:
                os.write(2, f"{error!r}\n".encode(errors="replace"))
            finally:
                os._exit(1)
        statuses: list[int] = []

        def wait() -> bytes:
            statuses.append(os.waitpid(child, 0)[1])
            printed.seek(0)
            result.seek(0)
            text = printed.read().decode(errors="replace")
            if statuses[0]:
                blame = notice[: notice.find(b"\0")].decode(errors="replace")
                raise Crash(text, statuses[0], blame)
            sys.stderr.write("" if is_quiet else text)
            return result.read()

        try:
            yield wait
        finally:
            if not statuses:
                _kill_family(child)
                with suppress(ChildProcessError):
                    os.waitpid(child, 0)


def _become_child(errors: int) -> None:
    os.dup2(errors, 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL))


def _children(parent: int) -> Iterator[int]:
    for file in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            if int((file / "stat").read_bytes().rpartition(b") ")[2].split()[1]) == parent:
                yield int(file.name)


def _kill_family(process: int) -> None:
    """A process group of their own would cut them off from the terminal."""
    with suppress(ProcessLookupError):
        os.kill(process, signal.SIGSTOP)  # So that it starts no more.
        for child in _children(process):
            _kill_family(child)
        os.kill(process, signal.SIGKILL)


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
