"""The largest inputs that xad takes. docs/commands.md lists them, and must agree."""

import re

from xad.errors import XadError

FILE_BYTES = 256 << 20
"""Of one source file or stream."""
NESTING = 2000
"""Of brackets in IR, and of branches and loops in a function that is differentiated."""
WIDEST = 1024
"""The lanes of a request."""

_BRACKETS = rb'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|%b[^\n]*|->|[<>]=|([\[({<])|([])}>])'


def check_size(size: int, name: str) -> None:
    if size > FILE_BYTES:
        raise XadError(
            f"{name}: error: the file is larger than {FILE_BYTES >> 20} MiB, which is xad's limit\n"
            "  help: split it, and read large data when the program runs"
        )


def check_nesting(text: bytes, name: str, comment: bytes) -> None:
    """Parsers recurse at each bracket. `comment` starts one that runs to the end of the line."""
    depth = 0
    for found in re.finditer(_BRACKETS % comment, text):
        if found.lastindex == 2:
            depth -= depth > 0
        elif found.lastindex == 1 and (depth := depth + 1) > NESTING:
            line = text.count(b"\n", 0, found.start()) + 1
            raise XadError(
                f"{name}:{line}: error: brackets are nested more than {NESTING} deep, which is "
                "xad's limit\n  help: move the inner parts into functions or types of their own"
            )
