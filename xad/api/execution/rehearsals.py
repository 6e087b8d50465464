"""Tries calls out in a copy of the process, where state that xad cannot put back is expendable."""

import os
import pickle
import select
import signal
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from xad.api.execution.reruns import State, agree, turn
from xad.api.signatures.signature import Array
from xad.errors import XadError

Trial = Callable[[], Sequence[Array]]

_PATIENCE = 300
"""The seconds that a trial may take. A lock that another thread held stays locked in the copy."""


def _perform(trial: Trial, pipe: int) -> NoReturn:
    """In the child, which must neither print nor use the parent's files."""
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


def _rehearsed(trial: Trial) -> Sequence[Array] | None:
    """Its outputs, or None if the function reported an error."""
    reading, writing = os.pipe()
    with open(reading, "rb") as stream:
        try:
            with turn, warnings.catch_warnings():
                warnings.simplefilter("ignore")  # JAX warns of its threads, which no trial needs.
                child = os.fork()
            if not child:
                _perform(trial, writing)
        finally:
            os.close(writing)
        try:
            waiting = select.poll()
            waiting.register(stream, select.POLLIN)
            return pickle.loads(stream.read() if waiting.poll(1000 * _PATIENCE) else b"")
        finally:
            with suppress(ChildProcessError):  # A program that ignores SIGCHLD has no zombies.
                if not os.waitpid(child, os.WNOHANG)[0]:
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


def differ(state: State, one: Trial, other: Trial) -> bool:
    """Whether two trials give different outputs from the present `state`, which they leave as is.

    Their code must be compiled already. A trial in which the function fails shows nothing.
    """

    def rerun(trial: Trial) -> Sequence[Array] | None:
        try:
            with state.now().again():
                return trial()
        except XadError:
            return None

    try:
        first, second = map(_rehearsed if state.is_opaque else rerun, (one, other))
    except (OSError, EOFError, pickle.UnpicklingError):
        raise XadError(
            f"{state.name} may hand floats from one call to the next in its state, and could not "
            "be tried out in a copy of the process\n"
            "  help: make all the calls in one native function, or pass that state as an argument"
        ) from None
    return first is not None and second is not None and not agree(first, second)
