"""The error for what a traced function may not do. It names the line of the user's Python code."""

import os
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from inspect import signature
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from xad.errors import XadError

Frames = Iterable[tuple[FrameType, int]]

SUPPORTED = "the manual's page on NumPy lists what it can; do the rest in native code"
_LIBRARIES = ("xad", "numpy", "scipy", "numba")
_ABOUT_OBJECTS = re.compile(r"dtype\('O'\)|object arrays|array type object")


def _is_in(frame: FrameType, library: str) -> bool:
    file = getattr(sys.modules.get(library), "__file__", None)
    return bool(file) and frame.f_code.co_filename.startswith(f"{Path(file).parent}{os.sep}")


def user_position(frames: Frames | None = None) -> str:
    """Returns the file and line of the innermost call that is in none of the libraries."""
    for frame, line in frames or traceback.walk_stack(None):
        if not any(_is_in(frame, library) for library in _LIBRARIES):
            return f"{frame.f_code.co_filename}:{line}"
    return "xad"


def is_inside_scipy() -> bool:
    """Returns whether the user's innermost call is of one of SciPy's functions."""
    callers = (frame for frame, _ in traceback.walk_stack(None))
    outside = (x for x in callers if not (_is_in(x, "xad") or _is_in(x, "numpy")))
    return _is_in(next(outside), "scipy")


def refuse(
    what: str, remedy: str, error: type[XadError] = XadError, frames: Frames | None = None
) -> NoReturn:
    raise error(
        f"{user_position(frames)}: error: xad cannot follow {what} in a Python function that it "
        f"transforms\n  help: {remedy}"
    )


class NoSuchMethod(XadError, AttributeError):
    """The error for an array method that is not traced. It is an `AttributeError` for `hasattr`."""


def call_as(function: Callable[..., Any], name: str, given: Any, named: Any) -> Any:
    """Calls what stands for NumPy's `name`, which may lack some of its parameters."""
    try:
        return function(*given, **named)
    except TypeError:
        try:
            signature(function).bind(*given, **named)
        except TypeError as mismatch:
            refuse(f"this use of {name} ({mismatch})", SUPPORTED)
        raise


def refuse_objects(error: TypeError) -> None:
    """Explains an error of NumPy's, if it is about an array of objects."""
    if _ABOUT_OBJECTS.search(str(error)):
        refuse(
            "this use of an array of objects, as numpy.array makes of traced numbers,",
            "make the array with numpy.array(..., like=x) for a traced x, or with numpy.stack",
            frames=reversed(list(traceback.walk_tb(error.__traceback__))),
        )
