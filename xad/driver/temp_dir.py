"""One folder for all the temporary files of a command, which goes however the command ends."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xad.errors import XadError

INPUT_COPY = "standard-input"

_folder: Path | None = None


@contextmanager
def scratch_folder() -> Iterator[None]:
    """Meanwhile this process, and all that it starts, take the folder for the system's."""
    global _folder
    try:
        before = os.environ.get("TMPDIR"), tempfile.gettempdir()
        _folder = folder = Path(tempfile.mkdtemp(prefix="xad-"))
    except OSError as error:
        raise XadError(
            f"error: cannot make a temporary folder: {error.strerror}\n"
            "  help: set TMPDIR to a folder that can be written, and has room"
        ) from None
    try:
        os.environ["TMPDIR"] = tempfile.tempdir = str(folder)
        yield
    finally:
        for link in folder.glob("adopted-*"):
            shutil.rmtree(link.readlink(), ignore_errors=True)
        shutil.rmtree(folder, ignore_errors=True)
        _folder, tempfile.tempdir = None, before[1]
        if before[0] is None:
            del os.environ["TMPDIR"]
        else:
            os.environ["TMPDIR"] = before[0]


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """A temporary folder elsewhere. Should this process be killed, it goes with the scratch."""
    folder = parent / f".xad-{os.urandom(8).hex()}"
    if _folder:
        (_folder / f"adopted-{folder.name}").symlink_to(folder)
    folder.mkdir(0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def input_copy() -> Path | None:
    """Where the command keeps its standard input, to read it again and for a reproducer."""
    return _folder and _folder / INPUT_COPY
