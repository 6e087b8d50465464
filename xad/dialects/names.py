"""Symbols as their source spells them."""

import ctypes
import re
from ctypes.util import find_library

_CHECKPOINT = re.compile(r"(_Z\d+)?xad_checkpoint[ijlmxy]?")
CLANG_ATTRIBUTE = "stack-protector-buffer-size"
"""clang gives this attribute to every function, whatever its flags, and no other front end does."""
TRIM = "xad_trim"
"""A function that is given a body wherever it is declared."""
ONLY_IN_TAIL, EXP_TAIL = "xad_only_in_tail", -5.0
"""An attribute for a `math.exp` whose result is used only where its argument is below that number.

That is seldom, so the back end may test the argument and skip the work.
"""


def is_checkpoint_marker(symbol: str) -> bool:
    """As C or C++ spells it."""
    return _CHECKPOINT.fullmatch(symbol) is not None


def demangle(symbol: str) -> str:
    """The name as it was written, if it is C++'s or Rust's and a C++ runtime is installed."""
    runtime = symbol.startswith("_Z") and (find_library("stdc++") or find_library("c++abi"))
    if not runtime:
        return symbol
    function = ctypes.CDLL(runtime)["__cxa_demangle"]
    function.restype = ctypes.c_char_p
    text: bytes | None = function(symbol.encode(errors="replace"), None, None, None)
    return text.decode(errors="replace") if text else symbol
