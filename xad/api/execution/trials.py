"""Tries calls out without leaving a trace.

If a function's state can be copied, a trial is a rerun. Otherwise it runs in a fork of the process,
where the state is expendable.
"""

import os
import pickle
import select
import signal
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from xad.api.execution.reruns import State, state_lock
from xad.api.signatures.signature import Array
from xad.errors import XadError

Trial = Callable[[], Sequence[Array]]

_TIMEOUT = 300
"""The seconds that a trial may take. A lock that another thread held stays locked in a fork."""


def _perform(trial: Trial, pipe: int) -> NoReturn:
    """Runs the trial in the child, which must neither print nor use the parent's files."""
    try:
        os.closerange(0, pipe)
        os.closerange(pipe + 1, os.sysconf("SC_OPEN_MAX"))
        for _ in ("stdin", "stdout", "stderr"):
            os.open(os.devnull, os.O_RDWR)
        try:
            outputs = trial()
        except XadError:
            outputs = None
        with open(pipe, "wb") as stream:
            pickle.dump(outputs, stream)
    finally:
        os._exit(0)


def _attempt_in_fork(trial: Trial) -> Sequence[Array] | None:
    """Returns the outputs of a trial in a fork, or None if the function reported an error."""
    reading, writing = os.pipe()
    with open(reading, "rb") as stream:
        try:
            with state_lock, warnings.catch_warnings():
                warnings.simplefilter("ignore")  # JAX warns of its threads, which no trial needs.
                child = os.fork()
            if not child:
                _perform(trial, writing)
        finally:
            os.close(writing)
        try:
            waiting = select.poll()
            waiting.register(stream, select.POLLIN)
            return pickle.loads(stream.read() if waiting.poll(1000 * _TIMEOUT) else b"")
        finally:
            with suppress(ChildProcessError):  # A program that ignores SIGCHLD has no zombies.
                if not os.waitpid(child, os.WNOHANG)[0]:
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


def attempt(state: State, trial: Trial) -> Sequence[Array] | None:
    """Returns the outputs of `trial` from the present `state`, or None if the function fails.

    The state is left as it is. The code that the trial calls must be compiled already.
    """
    if not state.is_opaque:
        try:
            with state.snapshot().rerunning():
                return trial()
        except XadError:
            return None
    try:
        return _attempt_in_fork(trial)
    except (OSError, EOFError, pickle.UnpicklingError):
        raise XadError(
            f"{state.name} may hand floats from one call to the next in its state, and could not "
            "be tried out in a copy of the process\n"
            "  help: make all the calls in one native function, or pass that state as an argument"
        ) from None
