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
    """Makes the folder, and has this process and all that it starts take it for the system's."""
    global _folder
    try:
        old_variable = os.environ.get("TMPDIR")
        old_folder = tempfile.gettempdir()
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
        _folder = None
        tempfile.tempdir = old_folder
        if old_variable is None:
            del os.environ["TMPDIR"]
        else:
            os.environ["TMPDIR"] = old_variable


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """Gives a temporary folder elsewhere. A link to it has it removed even if this process dies."""
    folder = parent / f".xad-{os.urandom(8).hex()}"
    if _folder:
        (_folder / f"adopted-{folder.name}").symlink_to(folder)
    folder.mkdir(0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def input_copy() -> Path | None:
    """Returns where a command keeps its standard input, to read again and for a reproducer."""
    return None if _folder is None else _folder / INPUT_COPY
