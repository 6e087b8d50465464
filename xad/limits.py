"""The largest inputs that xad takes. docs/commands.md lists them, and a test holds it to that."""

import re
from itertools import islice
from math import prod

from xad.errors import XadError

FILE_BYTES = 256 << 20
"""The size of one source file or stream."""
OPERATIONS = 250_000
"""The operations in an MLIR file, and in the optimised LLVM IR that a program's requests reach."""
UNOPTIMISED_OPERATIONS = 2_000_000
"""The operations in that LLVM IR before it is optimised."""
NESTING = 2000
"""The depth of brackets in IR, and of branches and loops in a function that is differentiated."""
LOOP_NESTING = 64
"""The depth of loops alone, in a function that is differentiated."""
WIDEST = 1024
"""The lanes of a request."""
VECTOR_ELEMENTS = 32_768
VALUE_BYTES = 262_144
"""The size of a struct or an array that a request takes or gives as one value in LLVM IR."""

_STRING = rb'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_OPENING = rb"([\[({]|(?<=vector)<(?:\d+x)+|(?<!array)<\d+ x|<)"
"""An opening bracket, with the sizes that follow it if it starts a vector type."""
_OPERATION = re.compile(rb'(?m)(?:^|[={])[ \t]*+"?[a-z_]++\.[a-z_]')


def past(place: str, problem: str, remedy: str) -> XadError:
    """Returns the error for an input that goes past one of these limits."""
    return XadError(f"{place}: error: {problem}, which is xad's limit\n  help: {remedy}")


def check_size(size: int, name: str) -> None:
    if size > FILE_BYTES:
        problem = f"the file is larger than {FILE_BYTES >> 20} MiB"
        raise past(name, problem, "split it, and read large data when the program runs")


def check_operations(count: int, limit: int, name: str) -> None:
    if count > limit:
        problem = f"the code to differentiate has more than {limit:,} operations"
        raise past(name, problem, "write repeated code as loops, or build the requests separately")


def _check_brackets(text: bytes, name: str, comment: bytes) -> None:
    """Rejects nesting that would overflow a parser's stack, and vectors that are too long.

    `comment` starts a comment, which runs to the end of the line.
    """

    def error(problem: str, remedy: str) -> XadError:
        line = text.count(b"\n", 0, found.start()) + 1
        return past(f"{name}:{line}", problem, remedy)

    depth = 0
    for found in re.finditer(rb"%b|%b.*|->|[<>]=|%b|([])}>])" % (_STRING, comment, _OPENING), text):
        if found.lastindex == 2:
            depth = max(depth - 1, 0)
        elif found.lastindex == 1:
            depth += 1
            if depth > NESTING:
                problem = f"brackets are nested more than {NESTING} deep"
                raise error(problem, "move the inner parts into functions or types of their own")
            if found[1][1:] and prod(map(float, re.findall(rb"\d+", found[1]))) > VECTOR_ELEMENTS:
                problem = f"a vector has more than {VECTOR_ELEMENTS:,} elements"
                raise error(problem, "keep the data in memory, and loop over it")


def check_llvm(text: bytes, name: str) -> None:
    _check_brackets(text, name, comment=b";")


def check_mlir(text: bytes, name: str) -> None:
    if next(islice(_OPERATION.finditer(text), OPERATIONS, None), None):
        problem = f"the file has more than {OPERATIONS:,} operations"
        raise past(name, problem, "write repeated code as loops, or split the file")
    _check_brackets(text, name, comment=b"//")
