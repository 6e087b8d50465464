"""Names that several stages of the compiler agree on, and the demangling of symbols."""

import ctypes
import re
from collections.abc import Callable
from ctypes.util import find_library
from functools import cache

_CHECKPOINT = re.compile(r"(_Z\d+)?xad_checkpoint[ijlmxy]?")
CLANG_ATTRIBUTE = "stack-protector-buffer-size"
"""An attribute that clang gives to every function, whatever its flags, and no other front end."""
TRIM = "xad_trim"
"""The function that releases pooled memory. It is given a body wherever it is declared."""
ON_MEMREFS = "_on_memrefs"
"""The suffix in the symbol of a function whose tensors are static. See `arrays/tensor_abi.py`."""
DERIVATIVE_TERM = "xad_derivative_term"
"""An attribute for the product in a wide contraction, whose one vector factor is a derivative.

Where that factor is zero the product may be left out, even if the other factor is not finite.
"""
ONLY_IN_TAIL = "xad_only_in_tail"
"""An attribute for a `math.exp` whose result is used only if its argument is below `EXP_TAIL`.

That is seldom so, and the back end may test the argument and skip the call.
"""
EXP_TAIL = -5.0
ANY_WIDTH = "xad_any_width"
"""An attribute for a maths op in a linalg op, whose result must not depend on how it is vectorised.

If it has a vector form at all, the back end uses that same form for any number of lanes.
"""
INDEPENDENT = "xad_independent"
"""An attribute for an `scf.for` in which no iteration touches an element that another writes."""
KEEP_ROLLED = "xad_keep_rolled"
"""An attribute for a short `scf.for` that LLVM is to vectorise.

It would otherwise unroll that loop first, and then vectorise the one around it with gathers.
"""
INTERLEAVE = "xad_interleave"
"""An attribute for an `scf.for`: the number of vectors that each of its trips is to work on."""
RANKS = "xad_ranks"
"""An attribute for a generic op that ranks elements along this axis. See `arrays/sorting.py`."""
SHORT_CUT = "xad_short_cut"
"""An attribute for a generic op whose body may need a trial. See `arrays/short_cuts.py`."""
PARTS = "xad_parts"
"""An attribute for an `scf.parallel` over the parts of one linalg op. See `arrays/threading.py`."""


def is_checkpoint_marker(symbol: str) -> bool:
    """Returns whether `symbol` is `xad_checkpoint`, in C or mangled with an integer parameter."""
    return _CHECKPOINT.fullmatch(symbol) is not None


@cache
def _demangler() -> Callable[..., bytes | None] | None:
    """Returns the C++ runtime's demangler, if there is one. Finding it starts a process."""
    runtime = find_library("stdc++") or find_library("c++abi")
    if runtime is None:
        return None
    function = ctypes.CDLL(runtime)["__cxa_demangle"]
    function.restype = ctypes.c_char_p
    return function


@cache
def demangle(symbol: str) -> str:
    """Returns the source's name for a C++ or Rust symbol, if a C++ runtime is installed."""
    demangler = _demangler() if symbol.startswith("_Z") else None
    if demangler is None:
        return symbol
    text = demangler(symbol.encode(errors="replace"), None, None, None)
    return text.decode(errors="replace") if text else symbol


OWN_SHADOW = "xad.own_shadow"
"""Marks a `noalias` parameter: if the function writes to it, its shadow overlaps no other."""
SHADOW_ROWS = "xad.shadow_rows"
"""Marks a pointer parameter whose stacked shadows are separate rows, each as long as their stride.

Its value is the size of an element in bytes.
"""
ZERO_SHADOW = "xad.zero_shadow"
"""Marks a parameter with `SHADOW_ROWS` whose shadows are all zero on entry."""
