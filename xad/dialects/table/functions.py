"""The syntax of parameters and results, for the functions and calls of `func` and `llvm`.

    (%x: f64, %p: !llvm.ptr {llvm.noalias}, ...) -> (f64 {llvm.noundef})

The attributes are stored in the properties `arg_attrs` and `res_attrs`, one dictionary for each
parameter or result.
"""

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
    """Reads a type and the attribute dictionary that may follow it."""
    return parser.parse_type(), parser.parse_optional_attr_dict()


def keep_annotations(parsed: ParseState, name: str, items: list[Annotated]) -> list[Attribute]:
    """Stores the attributes of `items` in the property `name`, and returns their types."""
    if any(attributes for _, attributes in items):
        parsed.attributes[name] = ArrayAttr(DictionaryAttr(attributes) for _, attributes in items)
    return [type for type, _ in items]


def annotations(op: Operation, name: str, types: Iterable[Attribute]) -> list[Annotated]:
    """Pairs each of `types` with its attributes from the property `name` of `op`."""
    stored = op.get_attr_or_prop(name)
    entries = iter(stored if isinstance(stored, ArrayAttr) else ())
    return [(type, dict(next(entries, DictionaryAttr({})).data)) for type in types]


def write_annotated(printer: Printer, item: Annotated) -> None:
    printer.print_attribute(item[0])
    printer.print_op_attributes(item[1])


def read_results(parser: Parser, parsed: ParseState) -> list[Attribute]:
    """Reads what follows the arrow of a function or a call, and returns the result types."""
    items = parser.parse_optional_comma_separated_list(
        parser.Delimiter.PAREN, lambda: read_annotated(parser)
    )
    if items is None:
        return [parser.parse_type()]
    return keep_annotations(parsed, "res_attrs", items)


def write_results(printer: Printer, op: Operation, types: Sequence[Attribute]) -> None:
    """Writes an arrow and the results, in parentheses unless there is one plain type."""
    items = annotations(op, "res_attrs", types)
    printer.print_string(" -> ")
    has_attributes = any(attributes for _, attributes in items)
    if len(types) == 1 and not has_attributes and not isinstance(types[0], FunctionType):
        printer.print_attribute(types[0])
    else:
        with printer.in_parens():
            printer.print_list(items, lambda item: write_annotated(printer, item))


def read_signature(
    parser: Parser, parsed: ParseState
) -> tuple[list[Attribute], list[Attribute], bool]:
    """Reads a function's signature. Returns its inputs, its outputs and whether it is variadic."""
    items: list[Annotated] = []
    is_variadic = False

    def parameter() -> None:
        nonlocal is_variadic
        require(not is_variadic, "'...' must be the last parameter")
        if parser.parse_optional_punctuation("..."):
            is_variadic = True
            return
        # Only a definition names its parameters.
        name = parser.parse_optional_argument(expect_type=False)
        if name is not None:
            parser.parse_punctuation(":")
        type, attributes = read_annotated(parser)
        items.append((type, attributes))
        location = parser.parse_optional_location()
        if name is not None:
            parsed.arguments.append(Parser.Argument(name.name, type, location))

    parser.parse_comma_separated_list(parser.Delimiter.PAREN, parameter)
    inputs = keep_annotations(parsed, "arg_attrs", items)
    outputs = read_results(parser, parsed) if parser.parse_optional_punctuation("->") else []
    return inputs, outputs, is_variadic


def write_signature(
    printer: Printer,
    op: Operation,
    inputs: Sequence[Attribute],
    outputs: Sequence[Attribute],
    variadic: bool = False,
) -> None:
    """Writes the parameters and the results of the function `op`."""
    entry = op.regions[0].first_block
    items = annotations(op, "arg_attrs", inputs)

    def parameter(index: int) -> None:
        if index == len(items):
            printer.print_string("...")
            return
        if entry is not None:
            printer.print_ssa_value(entry.args[index])
            printer.print_string(": ")
        write_annotated(printer, items[index])

    with printer.in_parens():
        printer.print_list(range(len(items) + 1 if variadic else len(items)), parameter)
    if outputs:
        write_results(printer, op, outputs)


def check_entry(op: Operation, inputs: Sequence[Attribute]) -> None:
    """Checks that the entry block of the function `op`, if it has one, takes `inputs`."""
    entry = op.regions[0].first_block
    matches = entry is None or tuple(entry.arg_types) == tuple(inputs)
    require(matches, "the arguments of the entry block do not match the function's type")
