"""Reads the keywords that qualify an instruction, and makes cached attributes for properties."""

from functools import cache

from xdsl.dialects.builtin import DenseArrayBase, IntegerAttr, UnitAttr, i32, i64
from xdsl.dialects.utils import FastMathFlag
from xdsl.ir import Attribute

from xad.dialects.llvm import FastMathAttr
from xad.dialects.llvm.attributes import OVERFLOW_FLAGS
from xad.llvm.importer.tokens import Tokens, Unreadable

Properties = dict[str, Attribute]

UNIT = UnitAttr()
FAST_MATH = frozenset(("fast", *(flag.value for flag in FastMathFlag)))
_UNITS = {
    "exact": "isExact",
    "disjoint": "isDisjoint",
    "nneg": "nonNeg",
    "volatile": "volatile_",
    "weak": "weak",
    "inalloca": "inalloca",
}
_FLAGS = {*FAST_MATH, *_UNITS, *OVERFLOW_FLAGS, "samesign", "atomic"}


@cache
def integer(value: int, bits: int = 64) -> Attribute:
    return IntegerAttr(value, bits)


@cache
def sizes(*values: int) -> Attribute:
    return DenseArrayBase.from_list(i32, values)


@cache
def position(*indices: int) -> Attribute:
    return DenseArrayBase.from_list(i64, indices)


def numbered(table: dict[int, str], word: str) -> Attribute:
    """Returns the property for a keyword, which is its number in one of the dialect's tables."""
    for number, keyword in table.items():
        if keyword == word:
            return integer(number)
    raise Unreadable(f"the keyword '{word}'")


@cache
def _properties(*words: str) -> Properties:
    found: Properties = {_UNITS[word]: UNIT for word in words if word in _UNITS}
    if overflow := sum(OVERFLOW_FLAGS.get(word, 0) for word in words):
        found["overflowFlags"] = integer(overflow, 32)
    if fast := [word for word in words if word in FAST_MATH]:
        found["fastmathFlags"] = FastMathAttr(
            "fast" if "fast" in fast else tuple(map(FastMathFlag, fast))
        )
    return found


def flags(tokens: Tokens) -> Properties:
    """Reads the flags that follow an opcode, as properties."""
    return dict(_properties(*tokens.words(_FLAGS)))
