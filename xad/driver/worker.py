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
import traceback
from contextlib import redirect_stderr
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection

from xad.backend.shield import Crash, in_child
from xad.driver.stack import on_deep_stack
from xad.driver.workers import Job, Order, Outcome
from xad.errors import Stopped, XadError

_IDLE_SECONDS = 120


def _end_with(connection: Connection, scratch: str) -> None:
    """Nothing arrives during a job but the news that the process that wanted it has gone."""
    connection.poll(None)
    shutil.rmtree(scratch, ignore_errors=True)
    os.killpg(0, signal.SIGKILL)


def _stopped(job: Job, reason: str) -> XadError:
    return Stopped(
        f"error: the compiler stopped on {job.what}: {reason}\n"
        "  help: check inline assembly, intrinsics for other processors, and very deep nesting"
    )


def _outcome(job: Job) -> Outcome:
    try:
        return Outcome(on_deep_stack(partial(pkgutil.resolve_name(job.function), *job.arguments)))
    except XadError as error:
        return Outcome(None, error)
    except (RecursionError, MemoryError):
        return Outcome(None, _stopped(job, "it ran out of stack or memory"))
    except Exception as error:
        fault = RuntimeError(f"{type(error).__name__}: {error}")
        fault.add_note(f"xad failed while it compiled {job.what}:\n{traceback.format_exc(-30)}")
        return Outcome(None, fault)


def _work(order: Order, connection: Connection) -> bytes:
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


def _answer(order: Order, connection: Connection) -> tuple[bytes, str]:
    """The pickled outcome, and what the job printed."""
    for module in (order.job.function.partition(":")[0], *order.job.preloaded):
        import_module(module)
    with in_child(partial(_work, order, connection), is_quiet=False) as wait:
        try:
            with redirect_stderr(io.StringIO()) as printed:
                return wait(), printed.getvalue()
        except Crash as crash:
            lines = [line[:300] for line in str(crash).strip().splitlines()[-6:]]
            reason = "\n".join(lines) or crash.ending
            return pickle.dumps(Outcome(None, _stopped(order.job, reason))), ""


def serve() -> None:
    gc.disable()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    connection = Connection(int(sys.argv[1]))
    try:
        while connection.poll(_IDLE_SECONDS):
            connection.send(_answer(connection.recv(), connection))
    except EOFError:
        pass
