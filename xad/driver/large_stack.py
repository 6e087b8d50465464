"""Runs compile work where it can recurse deeply: passes follow regions to the limit of nesting."""

import ctypes
import gc
import resource
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import TypeVar

T = TypeVar("T")

_MIB = 1 << 20
_STACK_BYTES = 512 * _MIB
_SHARE_OF_CAP = 16
"""Under a cap on memory, the stack takes no more than one part in so many."""
_RECURSION_LIMIT = 200_000
_CLEAN_UP_SECONDS = 2

# The limits are the whole process's, and llvmlite's options too, so jobs take turns.
_turn = threading.Lock()


class _Worker(threading.Thread):
    """A thread with a big stack."""

    def start(self) -> None:
        cap = resource.getrlimit(resource.RLIMIT_AS)[0]  # The stack counts, though it is not used.
        share = _STACK_BYTES
        if cap != resource.RLIM_INFINITY:
            share = cap // _SHARE_OF_CAP // _MIB * _MIB
        usual = threading.stack_size(min(_STACK_BYTES, share))
        try:
            super().start()
        except RuntimeError:
            raise MemoryError from None
        finally:
            threading.stack_size(usual)

    def interrupt(self) -> None:
        """Unwinds the job, so that it removes its files. Native code cannot be stopped so."""
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(self.ident or 0), ctypes.py_object(KeyboardInterrupt)
        )


def _in_one_chunk(job: Callable[[], T]) -> T:
    """Returns `job()`, whose frames then lie in one large chunk of the interpreter's own stack."""
    return job()


# CPython keeps frames in chunks of 16 KB, and maps or unmaps one each time that a call or a return
# crosses the end of another. For a larger frame it rounds the chunk up to a power of two. So this
# frame, of 1 MB that is never touched, leaves about as much again for those that follow.
_in_one_chunk.__code__ = _in_one_chunk.__code__.replace(co_stacksize=_MIB // 8)


def on_deep_stack(job: Callable[[], T]) -> T:
    """Returns `job()`, run with a large stack, a high recursion limit and no cycle collection."""
    if isinstance(threading.current_thread(), _Worker):
        return job()
    outcome: SimpleQueue[tuple[T] | BaseException] = SimpleQueue()

    def work() -> None:
        try:
            outcome.put((_in_one_chunk(job),))
        except BaseException as error:
            outcome.put(error)

    with _turn:
        limit = sys.getrecursionlimit()
        collecting = gc.isenabled()
        sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
        gc.disable()
        worker = _Worker(target=work, name="xad", daemon=True)
        try:
            worker.start()
            result = outcome.get()
        except KeyboardInterrupt:
            worker.interrupt()
            worker.join(_CLEAN_UP_SECONDS)
            raise
        finally:
            sys.setrecursionlimit(limit)
            if collecting:
                gc.enable()
    if isinstance(result, BaseException):
        raise result
    return result[0]
