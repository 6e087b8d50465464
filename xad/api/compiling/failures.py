"""Makes the checks that generated code runs return to their thunk, and not end the process."""

import re

from llvmlite.binding import ModuleRef

from xad.api.compiling.thunks import ESCAPE
from xad.backend import native
from xad.frontend.text.listing import Listing

_FAIL = re.compile(r"@?xad_fail\b")
_REPORT = re.compile(r"^.*@dprintf\(.*([%@][\w.]+)\)", re.M)
_CANNOT_BE_LEFT = re.compile(
    r"__kmpc_|GOMP_|omp_|pthread_(?!key_|[gs]etspecific)|thrd_|mtx_|_ZNSt\w*(thread|mutex)"
    r"|P?MPI_|mpi_|__cxa_guard_"
)
"""After one of these, a lock may be held, or another thread or process may wait for this one."""


def can_escape(module: ModuleRef) -> bool:
    """Whether `module` has a check that may fail, and can be left in the middle."""
    functions = list(module.functions)
    return any(_FAIL.match(f.name) for f in functions) and not any(
        f.is_declaration and _CANNOT_BE_LEFT.match(f.name) for f in functions
    )


def with_escapes(module: ModuleRef, name: str) -> ModuleRef:
    """A check that fails offers its message to the thunks, before it would print it and exit."""
    listing = Listing(f"{module}\ndeclare void @{ESCAPE}(ptr)\n")
    for symbol in listing.symbols.values():
        if _FAIL.match(symbol.name):
            symbol.body = _REPORT.sub(rf"  call void @{ESCAPE}(ptr \1)\n\g<0>", symbol.body)
    return native.parse(str(listing), name)
