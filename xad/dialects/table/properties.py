"""Kinds of property: what each may hold, and how `$name` spells it in a custom syntax."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from xdsl.dialects.builtin import (
    ArrayAttr,
    BytesAttr,
    DenseArrayBase,
    IndexType,
    IntegerAttr,
    IntegerType,
    StringAttr,
    SymbolRefAttr,
    UnitAttr,
    i32,
    i64,
)
from xdsl.ir import Attribute, TypeAttribute
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.table.signature import integers

Read = Callable[[Parser], Attribute | None]
Write = Callable[[Printer, Any], object]


@dataclass(frozen=True)
class Property:
    """A kind of property. A valid value is an instance of `holds`, and passes `allows`."""

    holds: type | tuple[type, ...] = Attribute
    read: Read = lambda parser: parser.parse_optional_attribute()
    """Parses the property, or returns None if it is not next in the input."""
    write: Write = lambda printer, value: printer.print_attribute(value)
    default: Attribute | None = None
    """The value that custom syntax leaves out. A needed property is set to it when absent."""
    needed: bool = False
    allows: Callable[[Any], bool] = lambda value: True

    @property
    def required(self) -> "Property":
        """The same kind, for a property that every op must have."""
        return replace(self, needed=True)

    def defaulting(self, default: Attribute) -> "Property":
        """Returns the same kind with another default."""
        return replace(self, default=default)

    def after(self, before: str, end: str = "") -> "Property":
        """Returns the same kind, written between `before` and `end` when it is present."""

        def read(parser: Parser) -> Attribute | None:
            first, *rest = re.findall(r"\w+|\S", before)
            if not parser.parse_optional_characters(first):
                return None
            for token in rest:
                parser.parse_characters(token)
            value = parser.expect(lambda: self.read(parser), f"expected a value after '{first}'")
            if end:
                parser.parse_characters(end)
            return value

        def write(printer: Printer, value: Attribute) -> None:
            with printer.delimited(before, end):
                self.write(printer, value)

        return replace(self, read=read, write=write)


def numbered(words: str) -> dict[int, str]:
    """Maps the position of each of the blank-separated `words` to it. A dash skips a number."""
    return {number: word for number, word in enumerate(words.split()) if word != "-"}


def flag(keyword: str) -> Property:
    """Returns a kind for a unit attribute that is written as `keyword`."""
    return Property(
        UnitAttr,
        lambda parser: UnitAttr() if parser.parse_optional_keyword(keyword) else None,
        lambda printer, _: printer.print_string(keyword),
    )


def keywords(values: Mapping[str, Attribute], default: Attribute | None = None) -> Property:
    """Returns a kind for one of `values`, written as its key. A quoted key is a string."""
    spelling = {value: word for word, value in values.items()}

    def read(parser: Parser) -> Attribute | None:
        if parser._current_token.text not in values:
            return None
        return values[parser._consume_token().text]

    def write(printer: Printer, value: Attribute) -> None:
        printer.print_string(spelling[value])

    def allows(value: Attribute) -> bool:
        return value in spelling or value == default

    return Property(Attribute, read, write, default, allows=allows)


def enumeration(words: Mapping[int, str], type: IntegerType = i64, zero: bool = False) -> Property:
    """Returns a kind for an integer that is written as a word. With `zero`, no word means 0."""
    values = {word: IntegerAttr(number, type) for number, word in words.items()}
    return keywords(values, IntegerAttr(0, type) if zero else None)


def stripped(kind: Any, default: Attribute | None = None) -> Property:  # noqa: ANN401
    """Returns a kind for a `Data` attribute that is written without its name, as `<...>`."""
    return Property(
        kind,
        lambda parser: kind(kind.parse_parameter(parser)),
        lambda printer, value: value.print_parameter(printer),
        default,
    )


def integer(type: IntegerType | IndexType) -> Property:
    """Returns a kind for an integer that is written without its type."""
    return Property(
        IntegerAttr,
        lambda parser: IntegerAttr(parser.parse_integer(), type),
        lambda printer, value: printer.print_int(value.value.data),
    )


def integer_list(type: IntegerType) -> Property:
    """Returns a kind for a dense array that is written as `[1, 2]`."""

    def read(parser: Parser) -> Attribute:
        numbers = parser.parse_comma_separated_list(parser.Delimiter.SQUARE, parser.parse_integer)
        return DenseArrayBase.from_list(type, numbers)

    def write(printer: Printer, value: Attribute) -> None:
        printer.print_string(str(integers(value)))

    return Property(DenseArrayBase, read, write)


ANY = Property()
UNIT = Property(UnitAttr)
INTEGER = Property(IntegerAttr)
STRING = Property((StringAttr, BytesAttr))
ARRAY = Property(ArrayAttr)
TYPE = Property(TypeAttribute, lambda parser: parser.parse_optional_type())
SYMBOL = Property(SymbolRefAttr)
SIZES = integer_list(i32)
NAME = Property(
    StringAttr,
    lambda parser: parser.parse_optional_symbol_name(),
    lambda printer, value: printer.print_symbol_name(value),
    needed=True,
)
