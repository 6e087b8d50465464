"""What every command shares: how it starts, how it fails, and how it writes its output."""

import gc
import os
import signal
import sys
from collections.abc import Callable

from xad import __version__
from xad.driver.files import write_atomically
from xad.driver.stack import on_deep_stack
from xad.errors import XadError

__all__ = ["run_tool", "write_atomically"]

_INTERNAL_FAULT = 70  # EX_SOFTWARE
_SIGNALLED = 128


def run_tool(main: Callable[[], int]) -> int:
    """The exit status of `main`, with whatever it raises turned into one message on stderr."""
    gc.disable()
    try:
        status = on_deep_stack(main)
        sys.stdout.flush()
        return status
    except XadError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("error: interrupted", file=sys.stderr)
        return _SIGNALLED + signal.SIGINT
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _SIGNALLED + signal.SIGPIPE
    except MemoryError:
        print("error: out of memory", file=sys.stderr)
        return 1
    except Exception as error:
        _report_fault(error)
        return _INTERNAL_FAULT


def _report_fault(error: Exception) -> None:
    if os.environ.get("XAD_TRACEBACK") == "1":
        sys.excepthook(type(error), error, error.__traceback__)
    summary = str(error).strip().partition("\n")[0][:300]
    print(
        f"error: this is a fault in xad {__version__}, not in your program: "
        f"{type(error).__name__}: {summary}\n"
        "  help: please report it, with the output of the same command under XAD_TRACEBACK=1",
        file=sys.stderr,
    )
