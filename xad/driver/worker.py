"""The process that `workers.py` starts. It forks for each job, which so finds LLVM as new."""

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
from xad.llvm.crash_recovery import Crash, in_child

_IDLE_SECONDS = 120


def _end_with(connection: Connection, scratch: str) -> None:
    """Nothing arrives during a job but the news that the process that wanted it has gone."""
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


def _work(order: JobRequest, connection: Connection) -> bytes:
    os.dup2(2, 1)
    os.chdir(order.folder)
    os.environ.clear()
    os.environ.update(order.environment)
    tempfile.tempdir = scratch = order.environment["TMPDIR"]
    threading.Thread(target=_end_with, args=(connection, scratch), daemon=True).start()
    outcome = pickle.dumps(_outcome(order.job))
    sys.stdout.flush()
    sys.stderr.flush()
    return outcome


def _answer(order: JobRequest, connection: Connection) -> tuple[bytes, str]:
    """The pickled outcome, and what the job printed."""
    for module in (order.job.function.partition(":")[0], *order.job.preloaded):
        import_module(module)
    with in_child(partial(_work, order, connection), is_quiet=False) as wait:
        try:
            with redirect_stderr(io.StringIO()) as printed:
                return wait(), printed.getvalue()
        except Crash as crash:
            return pickle.dumps(Outcome(None, failures.classified(crash, order.job.what))), ""


def serve() -> None:
    gc.disable()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    connection = Connection(int(sys.argv[1]))
    try:
        while connection.poll(_IDLE_SECONDS):
            connection.send(_answer(connection.recv(), connection))
    except EOFError:
        pass


if __name__ == "__main__":  # A reproducer repeats a job so.
    with scratch_folder():
        _call(pickle.loads(Path(sys.argv[1]).read_bytes()))
