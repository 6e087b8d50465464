"""The process that `workers.py` starts. It forks for each job, which thus gets a fresh LLVM."""

import gc
import io
import os
import pickle
import pkgutil
import shutil
import signal
import sys
import tempfile
import threading
from contextlib import redirect_stderr
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

from xad.driver import failures
from xad.driver.large_stack import on_deep_stack
from xad.driver.temp_dir import scratch_folder
from xad.driver.workers import Job, JobRequest, Outcome
from xad.llvm.crash_recovery import Child, Crash

_IDLE_SECONDS = 120


def _end_with(connection: Connection, scratch: str) -> None:
    """Waits until the process that wanted the job has gone, and then cleans up and dies."""
    # Nothing is sent during a job, so the connection becomes readable only when it is closed.
    connection.poll(None)
    shutil.rmtree(scratch, ignore_errors=True)
    os.killpg(0, signal.SIGKILL)


def _call(job: Job) -> object:
    return on_deep_stack(partial(pkgutil.resolve_name(job.function), *job.arguments))


def _outcome(job: Job) -> Outcome:
    try:
        return Outcome(_call(job))
    except Exception as error:
        return Outcome(None, failures.classified(error, job.what))


def _work(request: JobRequest, connection: Connection) -> bytes:
    """Does a job in the surroundings of the process that asked, and returns its pickled outcome."""
    os.dup2(2, 1)
    os.chdir(request.folder)
    os.environ.clear()
    os.environ.update(request.environment)
    tempfile.tempdir = scratch = request.environment["TMPDIR"]
    threading.Thread(target=_end_with, args=(connection, scratch), daemon=True).start()
    outcome = pickle.dumps(_outcome(request.job))
    sys.stdout.flush()
    sys.stderr.flush()
    return outcome


def _answer(request: JobRequest, connection: Connection) -> tuple[bytes, str]:
    """Returns the pickled outcome of a job that is done in a child, and what the job printed."""
    for module in (request.job.function.partition(":")[0], *request.job.preloaded):
        import_module(module)
    with Child(partial(_work, request, connection)) as child:
        try:
            with redirect_stderr(io.StringIO()) as printed:
                return child.wait(), printed.getvalue()
        except Crash as crash:
            return pickle.dumps(Outcome(None, failures.classified(crash, request.job.what))), ""


def serve() -> None:
    """Answers jobs on the connection that the command line names, until it is closed or idle."""
    gc.disable()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    connection = Connection(int(sys.argv[1]))
    try:
        while connection.poll(_IDLE_SECONDS):
            connection.send(_answer(connection.recv(), connection))
    except EOFError:
        pass


if __name__ == "__main__":  # A reproducer runs this file to repeat a job.
    with scratch_folder():
        _call(pickle.loads(Path(sys.argv[1]).read_bytes()))
