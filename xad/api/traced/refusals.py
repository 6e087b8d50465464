"""The error for what a traced function may not do. It names the line of the user's Python code."""

import os
import traceback
from pathlib import Path
from typing import NoReturn

import numpy as np

from xad.errors import XadError

_LIBRARIES = tuple(
    f"{folder}{os.sep}" for folder in (Path(__file__).parents[2], Path(np.__file__).parent)
)


def user_position() -> str:
    """Returns the file and line of the innermost call that is in neither xad nor NumPy."""
    for frame, line in traceback.walk_stack(None):
        if not frame.f_code.co_filename.startswith(_LIBRARIES):
            return f"{frame.f_code.co_filename}:{line}"
    return "xad"


def refuse(what: str, remedy: str, error: type[XadError] = XadError) -> NoReturn:
    raise error(
        f"{user_position()}: error: xad cannot follow {what} in a Python function that it "
        f"transforms\n  help: {remedy}"
    )
