"""Runs work in a forked child process, so that a failed assertion in LLVM does not end this one."""

import ctypes
import mmap
import os
import re
import resource
import select
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NoReturn, Self

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_FROM_OUTSIDE = (*STOP_SIGNALS, signal.SIGKILL, signal.SIGXCPU)
_NO_MEMORY = re.compile(r"out of memory|bad_alloc|MemoryError|[Cc]annot allocate memory")
_PR_SET_PDEATHSIG = 1
_SHARED_TEXT_BYTES = 1 << 14


class SharedText:
    """A short string in shared memory, which a child can set and its parent can read."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _SHARED_TEXT_BYTES)

    def set(self, text: str) -> None:
        data = text.encode(errors="replace")[: _SHARED_TEXT_BYTES - 1] + b"\0"
        self._memory[: len(data)] = data

    def get(self) -> str:
        return self._memory[: self._memory.find(b"\0")].decode(errors="replace")


_blame = SharedText()
"""What `blaming` was last told in this process. Each child gets one of its own."""


@contextmanager
def blaming(message: str) -> Iterator[None]:
    """Says that if this process dies meanwhile, the input is at fault and `message` the error."""
    _blame.set(message)
    try:
        yield
    finally:
        _blame.set("")


class Crash(Exception):
    """The death of a child. The text is what it printed, and `blame` is from `blaming`."""

    def __init__(self, printed: str, status: int, blame: str) -> None:
        super().__init__(printed)
        code = os.waitstatus_to_exitcode(status)
        self.ending = f"status {code}" if code > 0 else str(signal.strsignal(-code))
        self.was_killed = -code in _FROM_OUTSIDE
        self.lacked_memory = _NO_MEMORY.search(printed) is not None
        self.blame = blame


class Child:
    """A fork of this process that has started on `work`.

    Closing it before `wait` has returned kills it, and all that it has started. If the system
    gives no child, then `wait` does the work in this process.
    """

    def __init__(self, work: Callable[[], bytes], is_quiet: bool = False) -> None:
        self._work = work
        self._is_quiet = is_quiet
        self._result = TemporaryFile()  # noqa: SIM115
        self._printed = TemporaryFile()  # noqa: SIM115
        self._blame = SharedText()
        # Only the child keeps the writing end, so the reading end is ready when it has ended.
        self.sentinel, held_by_child = os.pipe()
        self._pid = _fork()
        if self._pid == 0:
            self._run_and_exit()
        os.close(held_by_child)

    def _run_and_exit(self) -> NoReturn:
        global _blame
        try:
            _blame = self._blame
            os.dup2(self._printed.fileno(), 2)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
            self._result.write(self._work())
            self._result.flush()
            os._exit(0)
        except BaseException as error:
            os.write(2, f"{error!r}\n".encode(errors="replace"))
        finally:
            os._exit(1)

    def wait(self) -> bytes:
        """Returns the result of the work, or raises `Crash`. It may be called once."""
        if self._pid is None:
            return self._work()
        _, status = os.waitpid(self._pid, 0)
        self._pid = None
        self._printed.seek(0)
        printed = self._printed.read().decode(errors="replace")
        if status:
            raise Crash(printed, status, self._blame.get())
        if not self._is_quiet:
            sys.stderr.write(printed)
        self._result.seek(0)
        return self._result.read()

    def close(self) -> None:
        if self._pid is not None:
            _kill_tree(self._pid)
            with suppress(ChildProcessError):
                os.waitpid(self._pid, 0)
        os.close(self.sentinel)
        self._result.close()
        self._printed.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def ended(children: Iterable[Child], timeout_seconds: float | None = None) -> list[Child]:
    """Waits until some of `children` have ended, or the time is up, and returns those."""
    by_sentinel = {child.sentinel: child for child in children}
    poller = select.poll()
    for sentinel in by_sentinel:
        poller.register(sentinel, select.POLLIN)
    milliseconds = None if timeout_seconds is None else 1000 * timeout_seconds
    return [by_sentinel[sentinel] for sentinel, _ in poller.poll(milliseconds)]


def _children_of(parent: int) -> Iterator[int]:
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            # The line is "pid (name) state parent ...", and the name may hold anything.
            after_name = (folder / "stat").read_bytes().rpartition(b") ")[2]
            if int(after_name.split()[1]) == parent:
                yield int(folder.name)


def _kill_tree(process: int) -> None:
    """Kills a process and its descendants.

    A process group would make this easy, but it would cut them off from the terminal.
    """
    with suppress(ProcessLookupError):
        os.kill(process, signal.SIGSTOP)  # So that it starts no more.
        for child in _children_of(process):
            _kill_tree(child)
        os.kill(process, signal.SIGKILL)


def _fork() -> int | None:
    """Forks as `os.fork` does. Returns None if that fails, or if no child could be waited for."""
    if signal.getsignal(signal.SIGCHLD) == signal.SIG_IGN:
        return None
    with warnings.catch_warnings():
        # Python warns of forking beside other threads, but the child takes none of their locks.
        warnings.simplefilter("ignore", DeprecationWarning)
        try:
            return os.fork()
        except OSError:
            return None
