"""Reads inputs and writes outputs, with errors that name the file and no half-written result."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from xad import limits
from xad.driver import temp_dir
from xad.encoding import BITCODE_MAGIC, MLIR_BYTECODE_MAGIC, check_text, legible
from xad.errors import XadError

STANDARD_STREAM = "-"
_CHUNK_BYTES = 1 << 20
_START_BYTES = 1 << 12
"""How much of a file is looked at to tell text from binary data."""


def name_of(path: str) -> str:
    """Returns what messages and debug information call an input."""
    return "<stdin>" if path == STANDARD_STREAM else legible(path)


def _bounded(file: BinaryIO, path: str) -> bytes:
    """Reads all of `file`, but stops at xad's limit on a device or a pipe, which may not end."""
    if path != STANDARD_STREAM and os.path.isfile(path):
        return file.read()
    chunks: list[bytes] = []
    size = 0
    while chunk := file.read(_CHUNK_BYTES):
        size += len(chunk)
        limits.check_size(size, name_of(path))
        chunks.append(chunk)
    return b"".join(chunks)


def _standard_input() -> bytes:
    """Reads standard input. In a command it can be read again afterwards, by a compiler too."""
    copy = temp_dir.input_copy()
    if copy and copy.exists():
        return copy.read_bytes()
    with open(0, "rb", closefd=False) as stream:
        data = _bounded(stream, STANDARD_STREAM)
    if copy:
        copy.write_bytes(data)
        with copy.open("rb") as file:
            os.dup2(file.fileno(), 0)
    return data


def read_input(path: str) -> bytes:
    """Returns the contents of a file, or of standard input for "-"."""
    try:
        if path == STANDARD_STREAM:
            return _standard_input()
        with open(path, "rb") as file:
            return _bounded(file, path)
    except OSError as error:
        raise XadError(f"{name_of(path)}: error: cannot read it: {error.strerror}") from None


def check_source(path: str) -> None:
    """Rejects a source that is too large, or is binary but not bitcode. Pipes are not read."""
    start = b""
    if path == STANDARD_STREAM and temp_dir.input_copy():
        start = read_input(path)[:_START_BYTES]
    elif os.path.isfile(path):
        limits.check_size(os.path.getsize(path), name_of(path))
        with suppress(OSError), open(path, "rb") as file:
            start = file.read(_START_BYTES)
    if not start.startswith((*BITCODE_MAGIC, MLIR_BYTECODE_MAGIC)):
        check_text(start, name_of(path))


def unwritable(path: str, error: OSError) -> XadError:
    name = "<stdout>" if path == STANDARD_STREAM else legible(path)
    return XadError(f"{name}: error: cannot write it: {error.strerror}")


@contextmanager
def staged_output(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Gives a place to build a file, which replaces `path` only if the block succeeds.

    "-" is standard output. A device or pipe, such as /dev/null, is written to and not replaced.
    """
    name = os.fspath(path)
    streamed = name == STANDARD_STREAM or (os.path.exists(name) and not os.path.isfile(name))
    final = Path(os.path.realpath(name))
    try:
        # A rename is atomic only within one file system, so the file is built beside its place.
        parent = Path(tempfile.gettempdir()) if streamed else final.parent
        with temp_dir.folder_in(parent) as folder:
            staged = folder / (final.name or "output")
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
        raise unwritable(name, error) from None


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Writes all of `data`, or leaves `path` as it was. "-" is standard output."""
    with staged_output(path) as staged:
        staged.write_bytes(data)
