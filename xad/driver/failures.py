"""Decides whose fault a failed compilation is: the input's, the machine's, or xad's."""

import errno
import re
import traceback

from xad.errors import CompilerKilled, InternalError, XadError
from xad.llvm.crash_recovery import Crash

_SHORTAGES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE, errno.EAGAIN)
_DIAGNOSTIC = re.compile(r"^(?:.*\berror: |LLVM ERROR: )", re.M)
_LINES = 6
_COLUMNS = 300
"""A message quotes no more than this of what a dying process printed."""


def _out_of_memory(what: str) -> CompilerKilled:
    return CompilerKilled(
        f"error: out of memory while compiling {what}\n"
        "  help: allow more memory, or split the program into smaller functions and files"
    )


def _internal_error(summary: str, details: str) -> InternalError:
    return InternalError(summary.strip().partition("\n")[0][:_COLUMNS], details)


def classified(error: Exception, what: str) -> XadError | InternalError:
    """Returns what to raise for an `error` that arose in compiling `what`. It can be pickled."""
    if isinstance(error, XadError | InternalError):
        return error
    if isinstance(error, Crash):
        return _of_crash(error, what)
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
        return _out_of_memory(what)
    if isinstance(error, OSError) and error.errno in _SHORTAGES:
        return CompilerKilled(
            f"error: cannot compile {what}: {error.strerror}\n"
            "  help: make room in the temporary folder (TMPDIR), or raise the limit (ulimit -a)"
        )
    details = "".join(traceback.format_exception(error, limit=-100))
    return _internal_error(f"{type(error).__name__}: {error}", details)


def _of_crash(crash: Crash, what: str) -> XadError | InternalError:
    """Returns the error for a child that died, by how it died and what it printed."""
    printed = str(crash).strip()
    if crash.was_killed:
        return CompilerKilled(
            f"error: the compiler was stopped on {what}: {crash.ending}\n"
            "  help: if nobody stopped it, it went past a limit on memory or time"
        )
    if crash.blame:
        return XadError(crash.blame)
    if crash.lacked_memory:
        return _out_of_memory(what)
    if found := _DIAGNOSTIC.search(printed):
        lines = printed[found.start() :].replace("error: ", "").splitlines()[:_LINES]
        reason = "\n  ".join(line[:_COLUMNS] for line in lines if line)
        return CompilerKilled(
            f"error: the compiler stopped on {what}: {reason}\n"
            "  help: check inline assembly, and that -march allows the intrinsics that are used"
        )
    last = printed.rpartition("\n")[2].rpartition(": ")[2]
    return _internal_error(f"the compiler crashed ({crash.ending}) {last}", printed)
