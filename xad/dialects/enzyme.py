"""The requests of Enzyme-MLIR. `--raise-requests` checks them and turns them into `ad` ops."""

from xdsl.dialects.builtin import ArrayAttr, i64
from xdsl.ir import Data
from xdsl.irdl import irdl_attr_definition
from xdsl.parser import AttrParser, Parser
from xdsl.printer import Printer

from xad.dialects.table.ops import Table
from xad.dialects.table.properties import INTEGER, SYMBOL, Property, integer_list
from xad.dialects.table.syntax import Directive, ParseState

_WORDS = [
    f"enzyme_{word}{ending}" for word in ("active", "dup", "const") for ending in ("", "noneed")
]


@irdl_attr_definition
class ActivityAttr(Data[str]):
    """An activity, written `#enzyme.activity<enzyme_dup>` or `#enzyme<activity enzyme_dup>`."""

    name = "enzyme.activity"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> str:
        is_bracketed = parser.parse_optional_punctuation("<")
        start = parser.pos
        word = parser.parse_identifier()
        if word not in _WORDS:
            parser.raise_error(f"unknown activity '{word}'; use one of {', '.join(_WORDS)}", start)
        if is_bracketed:
            parser.parse_punctuation(">")
        return word

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{self.data}>")


def _read_properties(parser: Parser, parsed: ParseState) -> None:
    """Reads `<{...}>`. Older versions of Enzyme put the properties among the attributes."""
    parsed.attributes |= parser.parse_optional_properties_dict()


_ACTIVITIES = Property(ArrayAttr, allows=lambda all: {type(x) for x in all} <= {ActivityAttr})
_SYNTAX = " $fn(%0)&properties {} : !fn"
_TABLE = Table(
    "enzyme",
    properties=Directive(_read_properties, lambda printer, state: None),
)
_TABLE.add(
    "autodiff fwddiff",
    "T* -> T*",
    _SYNTAX,
    fn=SYMBOL.required,
    activity=_ACTIVITIES.required,
    ret_activity=_ACTIVITIES.required,
    width=INTEGER,
    strong_zero=INTEGER,
)
_TABLE.add("batch", "T* -> T*", _SYNTAX, fn=SYMBOL.required, batch_shape=integer_list(i64).required)

ENZYME = _TABLE.dialect([ActivityAttr])
