"""Recovers a function's parameters as its source has them.

A small struct is one parameter in the source, and one or two "pieces" in LLVM IR.
frontend/prepare/struct_abi.py records what unoptimised IR shows of this, in the attributes that are
read here.
"""

from collections.abc import Mapping
from typing import cast

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Attribute, Operation

from xad.dialects.functions import argument_attributes, llvm_attributes, signature
from xad.dialects.layout import size_of
from xad.dialects.names import CLANG_ATTRIBUTE
from xad.dialects.types import is_aggregate, is_integer

_NEVER_ON_PIECES = ("llvm.noundef", "llvm.byval", "llvm.sret", "llvm.zeroext", "llvm.signext")


def _listed(function: Operation, note: str) -> list[str] | None:
    found = cast(StringAttr | None, function.attributes.get(note))
    return None if found is None else found.data.split()


def is_from_clang(function: Operation) -> bool:
    return CLANG_ATTRIBUTE in llvm_attributes(function) or "xad_from_clang" in function.attributes


def is_from_flang(function: Operation) -> bool:
    return "xad_from_flang" in function.attributes


def may_be_piece(attributes: Mapping[str, Attribute]) -> bool:
    """Returns whether a parameter or an argument that clang wrote may be part of a struct."""
    return not any(name in attributes for name in _NEVER_ON_PIECES)


def packs_floats(function: Operation, index: int | None = None) -> bool:
    """Returns whether an integer parameter, or else the result, is known to hold floats."""
    return ("result" if index is None else str(index)) in (_listed(function, "xad_mixed") or ())


def empty_classes_before(function: Operation, index: int) -> int:
    """Returns how many parameters of empty classes may stand before this one in the source."""
    return (_listed(function, "xad_empty_before") or []).count(str(index))


def starts_pair(function: Operation, index: int) -> bool | None:
    """Returns whether a parameter and the next are one in the source, or None if unknown."""
    if (continued := _listed(function, "xad_continued")) is not None:
        return str(index + 1) in continued
    pair = signature(function).inputs[index : index + 2]
    is_in_memory = any("llvm.byval" in argument_attributes(function, n) for n in (index, index + 1))
    fits = len(pair) == 2 and size_of(pair[0]) == 8 >= size_of(pair[1])
    return None if fits and not is_in_memory and not any(map(is_aggregate, pair)) else False


def has_pieces_at(function: Operation, index: int) -> bool:
    """Returns whether clang made the function, and a parameter and the next may both be pieces."""
    pair = (argument_attributes(function, n) for n in (index, index + 1))
    return is_from_clang(function) and all(map(may_be_piece, pair))


def is_plain_integer(function: Operation, index: int) -> bool:
    return is_integer(signature(function).inputs[index]) and not packs_floats(function, index)
