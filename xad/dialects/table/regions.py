"""The syntax and checks of branches and loops, which scf and affine have in common."""

from collections.abc import Sequence

from xdsl.dialects.builtin import IndexType
from xdsl.ir import Attribute, Block, Region, SSAValue
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.table.ops import require
from xad.dialects.table.syntax import Directive, ParseState, PrintState


def read_region(parser: Parser, parsed: ParseState, terminator: str = "") -> None:
    """Reads a region, and gives it the `terminator` that it may have left out."""
    region = parser.parse_region(parsed.arguments or None)
    parsed.arguments = []
    parsed.regions.append(region)
    if terminator:
        if region.first_block is None:
            region.add_block(Block())
        block = region.blocks[0]
        if block.last_op is None or block.last_op.name != terminator:
            block.add_op(parser.ctx.get_op(terminator).create())


def _write_region(printer: Printer, region: Region) -> None:
    """Writes a region without its arguments, nor a terminator that says nothing."""
    last = region.blocks[0].last_op
    printer.print_region(region, False, False, bool(last and (last.operands or last.attributes)))


def implicit(terminator: str, index: int = 0) -> Directive:
    return Directive(
        lambda parser, parsed: read_region(parser, parsed, terminator),
        lambda printer, shown: _write_region(printer, shown.op.regions[index]),
        lambda shown: shown.op.regions[index].first_block is not None,
    )


def whole(index: int, arguments: bool) -> Directive:
    return Directive(
        read_region,
        lambda printer, shown: printer.print_region(shown.op.regions[index], arguments, False),
    )


def infer_no_else(parser: Parser, parsed: ParseState) -> None:
    parsed.regions += [Region() for _ in range(2 - len(parsed.regions))]


def _read_arrow(parser: Parser, parsed: ParseState) -> None:
    parsed.results = []
    if parser.parse_optional_punctuation("->"):
        types = parser.parse_optional_comma_separated_list(
            parser.Delimiter.PAREN, parser.parse_type
        )
        parsed.results = [parser.parse_type()] if types is None else types


def _write_arrow(printer: Printer, shown: PrintState) -> None:
    with printer.delimited("-> (", ")"):
        printer.print_list(shown.op.result_types, printer.print_attribute)


ARROW = Directive(_read_arrow, _write_arrow, lambda shown: shown.op.results)


def read_name(parser: Parser, parsed: ParseState) -> None:
    """Reads the name of a region's argument. It is an index until `retype` says otherwise."""
    parsed.arguments.append(parser.parse_argument(expect_type=False).resolve(IndexType()))


def _read_counters(parser: Parser, parsed: ParseState) -> None:
    parser.parse_comma_separated_list(parser.Delimiter.PAREN, lambda: read_name(parser, parsed))


def _arguments(shown: PrintState) -> Sequence[SSAValue]:
    return shown.op.regions[0].blocks[0].args


COUNTER = Directive(read_name, lambda printer, shown: printer.print_operand(_arguments(shown)[0]))
COUNTERS = Directive(
    _read_counters, lambda printer, shown: printer.print_operands(_arguments(shown))
)


def retype(parsed: ParseState, types: Sequence[Attribute]) -> None:
    require(len(types) == len(parsed.arguments), "expected one type for each carried value")
    for argument, type in zip(parsed.arguments, types, strict=True):
        argument.type = type


def carried(term: int, skip: int) -> Directive:
    """`(%argument = %initial, ...)`, for the arguments after the first `skip`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        def assignment() -> None:
            read_name(parser, parsed)
            parser.parse_punctuation("=")
            parsed.operands[term].append(parser.parse_unresolved_operand())

        parser.parse_optional_comma_separated_list(parser.Delimiter.PAREN, assignment)

    def write(printer: Printer, shown: PrintState) -> None:
        pairs = zip(shown.op.regions[0].blocks[0].args[skip:], shown.groups[term], strict=True)
        with printer.in_parens():
            printer.print_list(pairs, lambda p: printer.print_list(p, printer.print_operand, " = "))

    return Directive(read, write, lambda shown: shown.groups[term])


def _types(values: Sequence[SSAValue]) -> tuple[Attribute, ...]:
    return tuple(value.type for value in values)


def check_body(
    region: Region, arguments: Sequence[Attribute], terminator: str, results: Sequence[Attribute]
) -> None:
    block = region.first_block
    require(block is not None and block is region.last_block, "a region must have one block")
    assert block is not None
    require(_types(block.args) == tuple(arguments), "a region has the wrong arguments")
    last = block.last_op
    require(last is not None and last.name == terminator, f"a region must end in {terminator}")
    assert last is not None
    expected = ", ".join(map(str, results)) if last.operand_types != tuple(results) else None
    require(expected is None, f"the operands of its {terminator} must have the types ({expected})")
