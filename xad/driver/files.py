"""Reading inputs and writing outputs, with errors that name the file and no half-written result."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xad.errors import XadError

STANDARD_STREAM = "-"


def read_input(path: str) -> bytes:
    """The contents of a file, or of standard input for "-"."""
    try:
        return sys.stdin.buffer.read() if path == STANDARD_STREAM else Path(path).read_bytes()
    except OSError as error:
        raise XadError(f"{path}: error: cannot read it: {error.strerror}") from None


@contextmanager
def staged_output(path: str | os.PathLike[str]) -> Iterator[Path]:
    """A place to build a file, which replaces `path` only if the block succeeds.

    "-" is standard output. A device or pipe, such as /dev/null, is written to and not replaced.
    """
    name = os.fspath(path)
    streamed = name == STANDARD_STREAM or (os.path.exists(name) and not os.path.isfile(name))
    final = Path(os.path.realpath(name))
    try:
        with tempfile.TemporaryDirectory(
            prefix=".xad-", dir=None if streamed else final.parent
        ) as folder:
            staged = Path(folder, final.name or "output")
            yield staged
            if name == STANDARD_STREAM:
                sys.stdout.buffer.write(staged.read_bytes())
                sys.stdout.buffer.flush()
            elif streamed:
                with staged.open("rb") as source, open(name, "wb") as device:
                    shutil.copyfileobj(source, device)
            else:
                staged.replace(final)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise XadError(f"{name}: error: cannot write it: {error.strerror}") from None


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Write all of `data`, or leave `path` as it was. "-" is standard output."""
    with staged_output(path) as staged:
        staged.write_bytes(data)
