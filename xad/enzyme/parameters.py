"""A function's parameters as its source has them: a small struct is one or two in LLVM IR."""

from collections.abc import Iterator
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation

from xad.dialects.functions import argument_attributes, signature
from xad.dialects.layout import size_of
from xad.dialects.types import is_integer

_NEVER_ON_PIECES = ("llvm.noundef", "llvm.byval", "llvm.sret", "llvm.zeroext", "llvm.signext")


def _listed(function: Operation, note: str) -> list[str] | None:
    found = cast(StringAttr | None, function.attributes.get(note))
    return None if found is None else found.data.split()


def is_piece(function: Operation, index: int) -> bool:
    """Whether a parameter looks like part of a struct, where clang made the function."""
    return not any(name in argument_attributes(function, index) for name in _NEVER_ON_PIECES)


def packs_floats(function: Operation, index: int | None = None) -> bool:
    """Whether an integer parameter, or else the result, is known to hold a struct's floats."""
    return ("result" if index is None else str(index)) in (_listed(function, "xad_mixed") or ())


def starts_pair(function: Operation, index: int) -> bool | None:
    """Whether a parameter and the next are one struct. None if they only look like one."""
    if (continued := _listed(function, "xad_continued")) is not None:
        return str(index + 1) in continued
    pair = signature(function).inputs[index : index + 2]
    fits = len(pair) == 2 and size_of(pair[0]) == 8 >= size_of(pair[1])
    return None if fits and is_piece(function, index) and is_piece(function, index + 1) else False


def groups(function: Operation, guess: bool) -> Iterator[range]:
    """The parameters that each one in the source became. `guess` settles what is not known."""
    index = 0
    while index < len(signature(function).inputs):
        known = starts_pair(function, index)
        group = range(index, index + 1 + (guess if known is None else known))
        index = group.stop
        yield group


def is_plain_integer(function: Operation, index: int) -> bool:
    return is_integer(signature(function).inputs[index]) and not packs_floats(function, index)
