"""Reads the constants that fit in an attribute: numbers, strings, and arrays of numbers."""

import struct
from typing import Any

from xdsl.dialects import builtin
from xdsl.dialects.builtin import (
    BytesAttr,
    DenseIntOrFPElementsAttr,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    StringAttr,
    TensorType,
    VectorType,
)
from xdsl.ir import Attribute

from xad.dialects.floats import FloatConstant, float_from_bits
from xad.dialects.llvm import LLVMArrayType
from xad.llvm.importer.tokens import Tokens
from xad.llvm.text.syntax import string_bytes

_PACKING = {"i8": "b", "i16": "h", "i32": "i", "i64": "q", "float": "f", "double": "d"}
_BOOLEANS = {"true": "-1", "false": "0"}
_SIGNS_AND_DIGITS = frozenset("-0123456789")


def is_number(token: str) -> bool:
    return token[:1] in _SIGNS_AND_DIGITS or token in _BOOLEANS


def _double(token: str) -> float:
    """Returns the value of a float or a double. LLVM writes both as doubles."""
    if token.startswith("0x"):
        return struct.unpack(">d", int(token, 16).to_bytes(8, "big"))[0]
    return float(token)


def number(token: str, type: Attribute) -> IntegerAttr[Any] | FloatConstant:
    """Returns the attribute for an integer or a float token, exactly to the bit."""
    if isinstance(type, IntegerType):
        return IntegerAttr(int(_BOOLEANS.get(token, token)), type)
    assert isinstance(type, builtin.AnyFloat)
    if token.startswith("0xL"):  # The low half comes first.
        return float_from_bits(int(token[19:] + token[3:19], 16), type)
    if token.startswith(("0xK", "0xH", "0xR")):
        return float_from_bits(int(token[3:], 16), type)
    if token.startswith("0x") and type.bitwidth == 32:
        bits = int(token, 16)
        if bits >> 52 & 0x7FF == 0x7FF:  # A conversion by the processor would alter some NaNs.
            sign, fraction = bits >> 63, (bits >> 29) & 0x7FFFFF
            return float_from_bits((sign << 31) | (0xFF << 23) | fraction, type)
    return FloatAttr(_double(token), type)


def _dense(type: Attribute, keyword: str, numbers: list[str]) -> Attribute | None:
    """Packs `numbers` of the LLVM type `keyword` into a dense attribute, if that is possible."""
    code = _PACKING.get(keyword)
    if not code or not all(map(is_number, numbers)):
        return None
    values = map(_double if code in "fd" else int, numbers)
    shaped: Any = type
    if isinstance(type, LLVMArrayType):
        shaped = TensorType(type.type, [len(numbers)])
    data = struct.pack(f"<{len(numbers)}{code}", *values)
    return DenseIntOrFPElementsAttr(shaped, BytesAttr(data))


def literal(tokens: Tokens, type: Attribute) -> Attribute | None:
    """Reads the next constant if it is a literal. Otherwise returns None, and reads nothing."""
    start = tokens.position
    first = tokens.peek()
    found: Attribute | None = None
    if is_number(first):
        return number(tokens.take(), type)
    if first.startswith('c"'):
        data = string_bytes(tokens.take()[1:])
        return StringAttr(data.decode()) if data.isascii() else BytesAttr(data)
    if first == "splat" and isinstance(type, VectorType):
        tokens.position += 5  # `splat (type value)`
        keyword, value = tokens.tokens[start + 2 : start + 4]
        found = _dense(type, keyword, [value] * type.element_count())
    elif first in ("[", "<") and isinstance(type, LLVMArrayType | VectorType):
        tokens.skip_brackets()
        items = tokens.tokens[start + 1 : tokens.position]
        found = _dense(type, items[0], items[1::3])  # Each is a type, a value and a comma.
    if found is None:
        tokens.position = start
    return found
