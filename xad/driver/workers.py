"""Runs the Python API's compile jobs in other processes, so that none can crash this one.

A worker (`worker.py`) is a new interpreter, since a fork of this one would inherit the locks of
its other threads. It has a process group of its own, and is kept for the next job.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import Any, NamedTuple

from xad.driver.progress import TICK_SECONDS, Progress
from xad.errors import XadError

_START = "import sys; sys.path[:] = sys.argv[2:]; from xad.driver.worker import serve; serve()"


class Job(NamedTuple):
    """A call of `function`, which is named as "module:name". Messages say that it compiles `what`.

    The modules `preloaded` are slow to import, so the worker imports them once, before it forks.
    """

    what: str
    function: str
    arguments: tuple[object, ...]
    preloaded: tuple[str, ...] = ()


class JobRequest(NamedTuple):
    """A job, with the surroundings that it would have had in this process."""

    job: Job
    folder: str
    environment: dict[str, str]


class Outcome(NamedTuple):
    """What a job returned or raised, and what it printed."""

    value: Any
    error: Exception | None = None
    printed: str = ""


def _module_path() -> list[str]:
    """Returns `sys.path` for a worker. It has this very xad, even if a relative entry found it."""
    root = str(Path(__file__).resolve().parents[2])
    entries = [os.path.abspath(e) for e in sys.path if isinstance(e, str) and e]
    return entries if root in entries else [root, *entries]


class _Worker:
    """One worker process, and the connection to it."""

    def __init__(self) -> None:
        self.connection, theirs = Pipe()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable or "python3", "-c", _START, str(theirs.fileno()), *_module_path()],
                stdout=self._log,
                stderr=self._log,
                pass_fds=[theirs.fileno()],
                cwd="/",
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
            )

    def carry_out(self, request: JobRequest, progress: Progress) -> Outcome:
        self.connection.send(request)
        while not self.connection.poll(TICK_SECONDS):
            progress.tick(f"compiling {request.job.what}")
        outcome, printed = self.connection.recv()
        return pickle.loads(outcome)._replace(printed=printed)

    def stop(self) -> str:
        """Kills the worker and all that it started, and returns what it printed between jobs."""
        if self._process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self.connection.close()
        with self._log:
            self._log.seek(0)
            return self._log.read().decode(errors="replace")

    def disown(self) -> None:
        """Lets go of the worker, in a fork of the process that it works for."""
        self.connection.close()
        self._log.close()
        self._process.returncode = 0


class _Pool:
    """The idle workers, and the limit on how many work at once."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._slots = threading.Semaphore(max(2, len(os.sched_getaffinity(0))))

    @contextmanager
    def slot(self, job: Job, progress: Progress) -> Iterator[None]:
        """Waits until a core is free for `job`."""
        while not self._slots.acquire(timeout=TICK_SECONDS):
            progress.tick(f"compiling {job.what}")
        try:
            yield
        finally:
            self._slots.release()

    def _take(self) -> _Worker | None:
        with suppress(IndexError):
            return self._idle.pop()

    def carry_out(self, request: JobRequest, progress: Progress) -> Outcome:
        while True:
            idle = self._take()
            worker = idle or _Worker()
            try:
                outcome = worker.carry_out(request, progress)
            except (EOFError, OSError):
                last_words = worker.stop().strip().rpartition("\n")[2]
                if idle is None:  # An idle one may just have timed out, and is replaced.
                    raise OSError(last_words or "the process was killed") from None
            except BaseException:
                worker.stop()
                raise
            else:
                self._idle.append(worker)
                return outcome

    def close(self) -> None:
        while worker := self._take():
            worker.stop()

    def start_afresh(self) -> None:
        while worker := self._take():
            worker.disown()
        self.__init__()


_pool = _Pool()
atexit.register(_pool.close)
os.register_at_fork(after_in_child=_pool.start_afresh)


def _current_folder() -> str:
    try:
        return os.getcwd()
    except FileNotFoundError:
        return "/"


def carry_out(job: Job) -> Outcome:
    """Has a worker do `job`. Any thread may call this. An interrupt ends the job and cleans up."""
    progress = Progress()
    try:
        with (
            _pool.slot(job, progress),
            tempfile.TemporaryDirectory(prefix="xad-", ignore_cleanup_errors=True) as scratch,
        ):
            request = JobRequest(job, _current_folder(), {**os.environ, "TMPDIR": scratch})
            return _pool.carry_out(request, progress)
    except OSError as error:
        raise XadError(
            f"error: cannot compile {job.what} in another process: {error}\n"
            f"  help: check that '{sys.executable}' can run xad, and that memory and the "
            "temporary folder have room"
        ) from None
    finally:
        progress.erase()
