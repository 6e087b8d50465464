"""Attributes that xad carries along as text, without interpreting them."""

from xdsl.ir import Data, SpacedOpaqueSyntaxAttribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer
from xdsl.utils.mlir_lexer import MLIRTokenKind


class TextAttr(Data[str]):
    """An attribute whose data is the text between its angle brackets, or "" if it has none."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> str:
        if parser._current_token.kind != MLIRTokenKind.LESS:
            return ""
        return parser._parse_dialect_symbol_body()

    def print_parameter(self, printer: Printer) -> None:
        if self.data:
            printer.print_string(f"<{self.data}>")


def opaque_attributes(dialect: str, names: str) -> dict[str, type[TextAttr]]:
    """Returns a new `TextAttr` class for each of the blank-separated `names`."""
    return {name: type(name, (TextAttr,), {"name": f"{dialect}.{name}"}) for name in names.split()}


class WordAttr(Data[str], SpacedOpaqueSyntaxAttribute):
    """One of an enumeration's words, as in `#stablehlo<precision DEFAULT>`."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> str:
        return parser.parse_identifier()

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(self.data)


def word_attributes(dialect: str, names: str) -> dict[str, type[WordAttr]]:
    """Returns a new `WordAttr` class for each of the blank-separated `names`."""
    return {name: type(name, (WordAttr,), {"name": f"{dialect}.{name}"}) for name in names.split()}
