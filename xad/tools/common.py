"""What every command shares: how it starts, and how it fails.

The work is done in a child process. However that ends, the first process is there to say why in
one message, and to remove what was left behind.
"""

import gc
import io
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import TypeVar

from xad.driver import failures, progress, temp_dir
from xad.driver.files import STANDARD_STREAM, unwritable
from xad.driver.large_stack import on_deep_stack
from xad.encoding import legible
from xad.errors import InternalError, XadError
from xad.frontend.languages import language_of
from xad.llvm.crash_recovery import STOP_SIGNALS, Child, ended

T = TypeVar("T")

_INTERNAL_FAULT = 70  # EX_SOFTWARE
_SIGNALLED = 128  # A shell adds the number of the signal to this.
_MOST_NAMED_SOURCES = 3

_input: dict[str, bytes] = {}
"""Standard input, under its name in a reproducer, if a job that failed had read it."""


class _Signalled(KeyboardInterrupt):
    """An interrupt by any of the signals that stop a command. Its argument is the signal."""


def _subject() -> str:
    """Returns what a message calls the thing that this command compiles."""
    sources = [legible(word) for word in sys.argv[1:] if language_of(word) and os.path.isfile(word)]
    if len(sources) > _MOST_NAMED_SOURCES:
        sources[_MOST_NAMED_SOURCES:] = ["..."]
    return ", ".join(sources) or "the program"


def _set_handlers(handler: Callable[[int, FrameType | None], None] | signal.Handlers) -> None:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, handler)


def _stop(number: int, _: FrameType | None) -> None:
    _set_handlers(lambda *_: None)  # A second signal must not cut the cleaning short.
    raise _Signalled(number)


def _text_stream(descriptor: int) -> io.TextIOWrapper:
    """Returns a stream that is in UTF-8 whatever the locale, as the compilers' messages are."""
    return open(descriptor, "w", 1, "utf-8", "surrogateescape", closefd=False)


def _open_streams() -> None:
    """Sets up the standard streams, even if the command was started with some of them closed."""
    # A closed stream's number would go to the next file that is opened. /dev/null takes its
    # place, in the wrong mode for input and output, so that using those still fails.
    for descriptor, mode in enumerate((os.O_WRONLY, os.O_RDONLY, os.O_WRONLY)):
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, mode), True)
    if sys.stdout is sys.__stdout__:
        sys.stdout = _text_stream(1)
    if sys.stderr is sys.__stderr__:
        # Native code keeps descriptor 2, which in a child is a file: a crash is to be one message.
        sys.stderr = _text_stream(os.dup(2))


@contextmanager
def _flushing() -> Iterator[None]:
    """Flushes standard output afterwards, and makes a failure to do so an error."""
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python flushes once more as it exits.
            if not isinstance(error, BrokenPipeError):
                raise unwritable(STANDARD_STREAM, error) from None
            raise


def _show_progress(child: Child, line: progress.Progress) -> None:
    """Draws `line` until `child` has ended."""
    try:
        while not ended([child], progress.TICK_SECONDS):
            line.tick(progress.announced_stage())
    finally:
        line.erase()


def isolated(job: Callable[[], T]) -> T:
    """Returns `job()`, which runs in a child process with a large stack and a temporary folder."""
    line = progress.Progress()

    def work() -> bytes:
        _set_handlers(signal.SIG_DFL)
        sys.stdout = line.sharing_terminal(sys.stdout)
        sys.stderr = line.sharing_terminal(sys.stderr)
        try:
            with _flushing():
                outcome = on_deep_stack(job), None
        except (BrokenPipeError, SystemExit) as ending:
            outcome = None, ending
        except Exception as error:
            outcome = None, failures.classified(error, _subject())
        sys.stderr.flush()
        return pickle.dumps(outcome)

    with temp_dir.scratch_folder():
        try:
            with Child(work) as child:
                _show_progress(child, line)
                value, error = pickle.loads(child.wait())
            if error is not None:
                raise error
            return value
        except Exception:
            if (copy := temp_dir.input_copy()) and copy.exists():
                _input[copy.name] = copy.read_bytes()
            raise


def _with_reproducer(fault: InternalError) -> InternalError:
    from xad.driver.options import expanded
    from xad.driver.reproducers import with_reproducer

    command = [os.path.basename(sys.argv[0]), *expanded(sys.argv[1:])]
    return with_reproducer(fault, command, command[1:], _input)


def _failure(error: BaseException) -> tuple[str, int]:
    """Returns the message and the exit status for `error`."""
    if isinstance(error, BrokenPipeError):  # The reader has all that it wants, as `head` has.
        return "", _SIGNALLED + signal.SIGPIPE
    if not isinstance(error, Exception):
        number = error.args[0] if isinstance(error, _Signalled) else signal.SIGINT
        cause = "" if number == signal.SIGINT else f" by {signal.Signals(number).name}"
        return f"error: interrupted{cause}\n", _SIGNALLED + number
    error = failures.classified(error, _subject())
    if isinstance(error, XadError):
        return f"{error}\n", 1
    fault = error if error.has_reproducer else _with_reproducer(error)
    details = f"{fault.details.rstrip()}\n" if os.environ.get("XAD_TRACEBACK") == "1" else ""
    return f"{details}{fault}\n", _INTERNAL_FAULT


def reporting(main: Callable[[], int]) -> int:
    """Returns the exit status of `main`, and turns whatever it raises into one message."""
    gc.disable()  # A command is short-lived, and collecting among so many ops is slow.
    _open_streams()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    _set_handlers(_stop)
    try:
        with _flushing():
            return main()
    except (Exception, KeyboardInterrupt) as error:
        _set_handlers(signal.SIG_DFL)
        message, status = _failure(error)
        with suppress(OSError):
            sys.stderr.write(message)
        return status
    finally:
        _set_handlers(signal.SIG_DFL)


def run_tool(main: Callable[[], int]) -> int:
    """Runs `main` in a child, as `isolated` does, and reports its failure as `reporting` does."""
    return reporting(lambda: isolated(main))
