"""The operand and result types of an op, written as in "P, index* -> T".

Each term between the commas is one of these:

    F          A capital letter, for the same type wherever it occurs. See `_KINDS`.
    index      One of the types in `_FIXED`.
    bool(F)    A type that is derived from a letter's. See `_DERIVED`.

A term that ends in `*` stands for any number of values, and one that ends in `?` for at most one.
Such a term restricts the kind of type, but does not bind its letter.

An op with regions or successors says how many after a semicolon: "; 1 region", "; any successors".
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from xdsl.dialects.builtin import (
    AnyFloat,
    ArrayAttr,
    ComplexType,
    ContainerType,
    DenseArrayBase,
    IndexType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    TensorType,
    UnrankedMemRefType,
    VectorType,
    i1,
    i32,
)
from xdsl.dialects.llvm import LLVMPointerType
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.utils.exceptions import VerifyException

SEGMENTS = "operandSegmentSizes"
Bindings = dict[str, Attribute]
"""The type that each letter stands for."""


def scalar_of(type: Attribute) -> Attribute:
    """Returns the element type of a vector or a tensor, and any other type unchanged."""
    return type.element_type if isinstance(type, VectorType | TensorType) else type


def _bool_like(type: Attribute) -> Attribute:
    if isinstance(type, VectorType):
        return VectorType(i1, type.shape, type.scalable_dims)
    return TensorType(i1, type.shape) if isinstance(type, TensorType) else i1


# For each letter, the types that it may stand for: in words, and as a test.
_KINDS: dict[str, tuple[str, Callable[[Attribute], bool]]] = {
    letter: kind
    for letters, kind in {
        "IJ": ("an integer", lambda t: isinstance(scalar_of(t), IntegerType | IndexType)),
        "FG": ("a float", lambda t: isinstance(scalar_of(t), AnyFloat)),
        "PQ": ("a pointer", lambda t: isinstance(scalar_of(t), LLVMPointerType)),
        "B": ("an i1", lambda t: scalar_of(t) == i1),
        "MN": ("a memref", lambda t: isinstance(t, MemRefType | UnrankedMemRefType)),
        "VW": ("a vector", lambda t: isinstance(t, VectorType)),
        "XY": ("a ranked tensor", lambda t: isinstance(t, TensorType)),
        "Z": ("a complex number", lambda t: isinstance(t, ComplexType)),
        "RSTU": ("any type", lambda t: True),
    }.items()
    for letter in letters
}
_FIXED: Bindings = {"i1": i1, "i32": i32, "index": IndexType(), "ptr": LLVMPointerType()}
_DERIVED: dict[str, Callable[[Attribute], Attribute]] = {
    "bool": _bool_like,
    "element": lambda t: t.get_element_type() if isinstance(t, ContainerType) else t,
    "part": lambda t: t.element_type if isinstance(t, ComplexType) else t,
}


class Term(NamedTuple):
    """One term of a signature. `element(V)*` has the name V, a function and a repeat mark."""

    name: str
    function: str
    repeat: str

    @staticmethod
    def parse(text: str) -> "Term":
        function, _, name = text.rstrip("*?)").rpartition("(")
        return Term(name, function, text[-1] if text[-1] in "*?" else "")

    def infer(self, bindings: Bindings) -> Attribute | None:
        """Returns the type that the term stands for, or None if its letter is not bound."""
        known = _FIXED.get(self.name) or bindings.get(self.name)
        return _DERIVED[self.function](known) if self.function and known is not None else known

    def check(self, type: Attribute, bindings: Bindings) -> None:
        """Checks a value's `type` against the term, and binds the term's letter to it."""
        if self.name in _KINDS and not self.function:
            description, allows = _KINDS[self.name]
            if not allows(type):
                raise VerifyException(f"expected {description}, not {type}")
            if not self.repeat and bindings.setdefault(self.name, type) != type:
                raise VerifyException(f"expected {bindings[self.name]}, not {type}")
        elif (expected := self.infer(bindings)) != type:
            raise VerifyException(f"expected {expected}, not {type}")


def integers(array: Attribute | None) -> list[int]:
    """Returns the numbers in a dense array, or none if the array is absent."""
    return [int(n) for n in array.get_values()] if isinstance(array, DenseArrayBase) else []


def nested_integers(attribute: Any) -> Any:  # noqa: ANN401
    """Converts an integer attribute to a number, and an array of them to a list, to any depth."""
    if isinstance(attribute, ArrayAttr):
        return [nested_integers(each) for each in attribute]
    if not isinstance(attribute, IntegerAttr):
        raise VerifyException(f"expected an integer, not {attribute}")
    return attribute.value.data


def chunks(values: Sequence[SSAValue], sizes: Sequence[int]) -> list[Sequence[SSAValue]]:
    """Cuts `values` into consecutive groups of the given sizes."""
    if sum(sizes) != len(values) or any(size < 0 for size in sizes):
        raise VerifyException(f"{len(values)} operands do not make groups of {list(sizes)}")
    rest = iter(values)
    return [[next(rest) for _ in range(size)] for size in sizes]


def _parse_terms(text: str) -> list[Term]:
    return [Term.parse(term.strip()) for term in text.split(",") if term.strip()]


class Signature:
    """The parsed form of a signature. A count of regions or successors is None if it is "any"."""

    def __init__(self, text: str) -> None:
        text, _, extra = text.partition("; ")
        number, _, noun = extra.partition(" ")
        count = int(number) if number.isdigit() else None
        self.regions = count if noun.startswith("region") else 0
        self.successors = count if noun.startswith("successor") else 0
        operands, results = text.split("->")
        self.operands = _parse_terms(operands)
        self.results = _parse_terms(results)
        self.segmented = len([term for term in self.operands if term.repeat]) > 1
        """Whether the op needs the property `SEGMENTS` to say where each term's operands end."""

    def groups(self, op: Operation) -> list[Sequence[SSAValue]]:
        """Returns the operands of `op` for each term."""
        if not self.segmented:
            return _split(self.operands, op.operands, None, "operands")
        return _split(self.operands, op.operands, integers(op.properties.get(SEGMENTS)), "operands")

    def type_of(self, letter: str, op: Operation, groups: list[Sequence[SSAValue]]) -> Attribute:
        """Returns the type that `letter` stands for in `op`."""
        term = Term(letter, "", "")
        if term in self.operands:
            return groups[self.operands.index(term)][0].type
        return op.results[self.results.index(term)].type

    def verify(self, op: Operation) -> None:
        if self.regions not in (None, len(op.regions)):
            raise VerifyException(f"wrong number of regions ({len(op.regions)})")
        if self.successors not in (None, len(op.successors)):
            raise VerifyException(f"wrong number of successors ({len(op.successors)})")
        groups = self.groups(op) + _split(self.results, op.results, None, "results")
        pairs = zip(self.operands + self.results, groups, strict=True)
        bindings: Bindings = {}
        # Derived terms come last, when their letters have been bound.
        for term, values in sorted(pairs, key=lambda pair: bool(pair[0].function)):
            for value in values:
                term.check(value.type, bindings)


def _split(
    terms: list[Term], values: Sequence[SSAValue], sizes: list[int] | None, what: str
) -> list[Sequence[SSAValue]]:
    """Shares `values` out among `terms`. Without `sizes`, at most one term may repeat."""
    if sizes is None:
        spare = len(values) - len([term for term in terms if not term.repeat])
        sizes = [spare if term.repeat else 1 for term in terms]
    elif len(sizes) != len(terms):
        raise VerifyException(f"'{SEGMENTS}' must have {len(terms)} entries")
    fits = (
        size == 1 or (term.repeat and size == 0) or (term.repeat == "*" and size > 0)
        for term, size in zip(terms, sizes, strict=True)
    )
    if sum(sizes) != len(values) or not all(fits):
        raise VerifyException(f"wrong number of {what} ({len(values)})")
    return chunks(values, sizes)
