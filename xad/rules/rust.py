"""What Rust's standard library keeps out of line. Its generic code is in the program's own IR."""

import re
from re import Pattern

from xad.analysis.cells import Origin
from xad.rules.allocation import Allocation, Release
from xad.rules.opaque import Inert
from xad.rules.registry import RULES


def _shim(name: str) -> Pattern[str]:
    """An entry point of the allocator: plain up to Rust 1.87, and mangled since."""
    return re.compile(rf"@(_R\w+___rustc\d+_)?__(rust|rdl|rg)_{name}")


RULES.add(Allocation(Origin.HEAP, [0]), _shim("alloc(_zeroed)?"))
RULES.add(Release(), _shim("dealloc"))
RULES.add(Inert(), _shim(r"no_alloc_shim_is_unstable\w*"))
