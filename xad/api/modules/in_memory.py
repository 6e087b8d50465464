"""Lets `xad.load` take an xDSL module. A worker process compiles it, so it goes there as text."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import TypeIs
    from xdsl.dialects.builtin import ModuleOp


def is_module(given: object) -> "TypeIs[ModuleOp]":
    """Returns whether `given` is a `ModuleOp`, without the cost of importing xDSL if it is not."""
    builtin = sys.modules.get("xdsl.dialects.builtin")
    return builtin is not None and isinstance(given, builtin.ModuleOp)


def as_file(module: "ModuleOp") -> AbstractContextManager[Path]:
    """Returns a file that holds the module for the length of a `with` block."""
    from xad.dialects.adoption import adopt
    from xad.dialects.printer import print_module

    copy = module.clone()
    adopt(copy)
    return holding(print_module(copy, debuginfo=True).encode(), "module.mlir")


@contextmanager
def holding(data: bytes, file_name: str) -> Iterator[Path]:
    """Yields a temporary file with these contents."""
    # The cache's key has the file's path in it, so equal modules are given the same one.
    name = f"xad-{os.getuid()}-{hashlib.sha256(data).hexdigest()[:16]}"
    folder = Path(tempfile.gettempdir(), name)
    try:
        folder.mkdir(mode=0o700)
    except FileExistsError:  # Another process is loading it just now, or the name is not ours.
        folder = Path(tempfile.mkdtemp(prefix="xad-"))
    try:
        path = folder / file_name
        path.write_bytes(data)
        yield path
    finally:
        shutil.rmtree(folder, ignore_errors=True)
