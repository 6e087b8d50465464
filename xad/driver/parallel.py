"""Compiles sources on all cores, each in a forked child.

The user sees what a build of one source after another would show: warnings come in the order of
the command line, and the first source in that order to fail ends the build.
"""

import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr
from functools import partial
from typing import NamedTuple

from xad.driver import failures, progress
from xad.driver.files import name_of
from xad.frontend.fortran_modules import earlier_sources_needed
from xad.frontend.languages import Source
from xad.llvm.crash_recovery import Child, Crash, ended


class _Outcome(NamedTuple):
    """How the work on one source ended, and what it printed."""

    result: bytes
    error: Exception | None
    printed: str


def is_worth_forking(sources: Sequence[Source]) -> bool:
    """Returns whether `for_each_source` would do its work in children."""
    # The dumps of two sources have the same file names, and would be mixed up.
    return len(sources) > 1 and _cores() > 1 and not os.environ.get("XAD_DUMP")


def _cores() -> int:
    return len(os.sched_getaffinity(0))


def _announce(sources: Sequence[Source], index: int) -> None:
    count = f" ({index + 1} of {len(sources)})" if len(sources) > 1 else ""
    progress.announce(f"compiling {name_of(sources[index].path)}{count}")


def in_turn(sources: Sequence[Source]) -> Iterator[Source]:
    """Yields `sources` for work in this process, and announces each as it comes."""
    for index, source in enumerate(sources):
        if source.path != "-":  # The user may be typing it, where the progress line would go.
            _announce(sources, index)
        yield source


def _pickled_outcome(work: Callable[[Source], bytes], source: Source) -> bytes:
    with redirect_stderr(io.StringIO()) as printed:
        try:
            result, error = work(source), None
        except Exception as caught:
            result, error = b"", failures.classified(caught, name_of(source.path))
    return pickle.dumps(_Outcome(result, error, printed.getvalue()))


def _collect(child: Child, source: Source) -> _Outcome:
    with child:
        try:
            return pickle.loads(child.wait())
        except Crash as crash:
            return _Outcome(b"", failures.classified(crash, name_of(source.path)), "")


def for_each_source(
    work: Callable[[Source], bytes], sources: Sequence[Source], flags: Sequence[str]
) -> Iterator[bytes]:
    """Yields `work(source)` for each of `sources`, in order. `flags` are the compilers'."""
    if not is_worth_forking(sources):
        yield from map(work, in_turn(sources))
        return
    needed = earlier_sources_needed(sources, flags)
    waiting = list(range(len(sources)))
    running: dict[Child, int] = {}
    outcomes: dict[int, _Outcome] = {}

    def start_children() -> None:
        ready = (index for index in list(waiting) if needed[index] <= outcomes.keys())
        while len(running) < _cores() and (index := next(ready, None)) is not None:
            waiting.remove(index)
            running[Child(partial(_pickled_outcome, work, sources[index]))] = index

    try:
        for wanted in range(len(sources)):
            _announce(sources, wanted)
            while wanted not in outcomes:
                start_children()
                for child in ended(running):
                    index = running.pop(child)
                    outcomes[index] = _collect(child, sources[index])
                    if outcomes[index].error is not None:  # The build will not get past this.
                        waiting[:] = [other for other in waiting if other < index]
            result, error, printed = outcomes[wanted]
            sys.stderr.write(printed)
            if error is not None:
                raise error
            yield result
    finally:
        for child in running:
            child.close()
