"""The syntax of parameters and results, for functions and calls of the func and llvm dialects."""

from collections.abc import Iterable, Sequence

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, FunctionType
from xdsl.ir import Attribute, Operation
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.table.ops import require
from xad.dialects.table.properties import Property
from xad.dialects.table.syntax import ParseState

Annotated = tuple[Attribute, dict[str, Attribute]]
"""The type of a parameter or result, with its attributes."""

_DICTIONARIES = Property(
    ArrayAttr, allows=lambda array: all(isinstance(entry, DictionaryAttr) for entry in array)
)
PARAMETER_ATTRIBUTES = {"arg_attrs": _DICTIONARIES, "res_attrs": _DICTIONARIES}
SIGNATURE = ("function_type", *PARAMETER_ATTRIBUTES)


def read_annotated(parser: Parser) -> Annotated:
    return parser.parse_type(), parser.parse_optional_attr_dict()


def keep_annotations(parsed: ParseState, name: str, items: list[Annotated]) -> list[Attribute]:
    """Stores the attributes of `items` in the property `name`, and returns their types."""
    if any(attributes for _, attributes in items):
        parsed.attributes[name] = ArrayAttr(DictionaryAttr(attributes) for _, attributes in items)
    return [type for type, _ in items]


def annotations(op: Operation, name: str, types: Iterable[Attribute]) -> list[Annotated]:
    stored = op.get_attr_or_prop(name)
    entries = iter(stored if isinstance(stored, ArrayAttr) else ())
    return [(type, dict(next(entries, DictionaryAttr({})).data)) for type in types]


def write_annotated(printer: Printer, item: Annotated) -> None:
    printer.print_attribute(item[0])
    printer.print_op_attributes(item[1])


def read_results(parser: Parser, parsed: ParseState) -> list[Attribute]:
    """Reads what follows the arrow of a function or call."""
    items = parser.parse_optional_comma_separated_list(
        parser.Delimiter.PAREN, lambda: read_annotated(parser)
    )
    if items is None:
        return [parser.parse_type()]
    return keep_annotations(parsed, "res_attrs", items)


def write_results(printer: Printer, op: Operation, types: Sequence[Attribute]) -> None:
    items = annotations(op, "res_attrs", types)
    printer.print_string(" -> ")
    if len(items) == 1 and not items[0][1] and not isinstance(types[0], FunctionType):
        printer.print_attribute(items[0][0])
    else:
        with printer.in_parens():
            printer.print_list(items, lambda item: write_annotated(printer, item))


def read_signature(
    parser: Parser, parsed: ParseState
) -> tuple[list[Attribute], list[Attribute], bool]:
    """The types of the parameters and of the results, and whether the function is variadic."""
    items, dots = list[Annotated](), list[str]()

    def parameter() -> None:
        require(not dots, "'...' must be the last parameter")
        if parser.parse_optional_punctuation("..."):
            dots.append("...")
            return
        name = parser.parse_optional_argument(expect_type=False)
        if name is not None:
            parser.parse_punctuation(":")
        items.append(read_annotated(parser))
        location = parser.parse_optional_location()
        if name is not None:
            parsed.arguments.append(Parser.Argument(name.name, items[-1][0], location))

    parser.parse_comma_separated_list(parser.Delimiter.PAREN, parameter)
    inputs = keep_annotations(parsed, "arg_attrs", items)
    outputs = read_results(parser, parsed) if parser.parse_optional_punctuation("->") else []
    return inputs, outputs, bool(dots)


def write_signature(
    printer: Printer,
    op: Operation,
    inputs: Sequence[Attribute],
    outputs: Sequence[Attribute],
    variadic: bool = False,
) -> None:
    entry, items = op.regions[0].first_block, annotations(op, "arg_attrs", inputs)

    def parameter(index: int) -> None:
        if index == len(items):
            printer.print_string("...")
            return
        if entry is not None:
            printer.print_ssa_value(entry.args[index])
            printer.print_string(": ")
        write_annotated(printer, items[index])

    with printer.in_parens():
        printer.print_list(range(len(items) + variadic), parameter)
    if outputs:
        write_results(printer, op, outputs)


def check_entry(op: Operation, inputs: Sequence[Attribute]) -> None:
    entry = op.regions[0].first_block
    matches = entry is None or tuple(entry.arg_types) == tuple(inputs)
    require(matches, "the arguments of the entry block do not match the function's type")
