"""Directives and checks for the branches and loops of `scf` and `affine`."""

from collections.abc import Sequence

from xdsl.dialects.builtin import IndexType
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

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
    """Writes a region without its arguments, and without its terminator if that is empty."""
    last = region.blocks[0].last_op
    printer.print_region(
        region,
        print_entry_block_args=False,
        print_empty_block=False,
        print_block_terminators=bool(last and (last.operands or last.attributes)),
    )


def implicitly_terminated(terminator: str, index: int = 0) -> Directive:
    """Returns a directive for the region `index`, whose `terminator` may be left out."""
    return Directive(
        lambda parser, parsed: read_region(parser, parsed, terminator),
        lambda printer, state: _write_region(printer, state.op.regions[index]),
        lambda state: state.op.regions[index].first_block is not None,
    )


def explicitly_terminated(index: int, arguments: bool) -> Directive:
    """Returns a directive for the region `index`, which declares its `arguments` or not."""
    return Directive(
        read_region,
        lambda printer, state: printer.print_region(state.op.regions[index], arguments, False),
    )


def infer_no_else(parser: Parser, parsed: ParseState) -> None:
    """Gives an `if` that was written without `else` an empty second region."""
    parsed.regions += [Region() for _ in range(2 - len(parsed.regions))]


def _read_arrow(parser: Parser, parsed: ParseState) -> None:
    parsed.results = []
    if parser.parse_optional_punctuation("->"):
        types = parser.parse_optional_comma_separated_list(
            parser.Delimiter.PAREN, parser.parse_type
        )
        parsed.results = [parser.parse_type()] if types is None else types


def _write_arrow(printer: Printer, state: PrintState) -> None:
    with printer.delimited("-> (", ")"):
        printer.print_list(state.op.result_types, printer.print_attribute)


ARROW = Directive(_read_arrow, _write_arrow, lambda state: state.op.results)
"""The result types, as `-> (...)`, or nothing if there are none."""


def read_argument(parser: Parser) -> Parser.Argument:
    """Reads the name and the type of a region's argument, and drops any location after them."""
    argument = parser.parse_argument()
    parser.parse_optional_location()
    return argument


def read_name(parser: Parser, parsed: ParseState) -> None:
    """Reads the name of a region's argument. It is an index until `retype` says otherwise."""
    parsed.arguments.append(parser.parse_argument(expect_type=False).resolve(IndexType()))


def _read_induction_variables(parser: Parser, parsed: ParseState) -> None:
    parser.parse_comma_separated_list(parser.Delimiter.PAREN, lambda: read_name(parser, parsed))


def _arguments(state: PrintState) -> Sequence[SSAValue]:
    return state.op.regions[0].blocks[0].args


INDUCTION_VARIABLE = Directive(
    read_name, lambda printer, state: printer.print_operand(_arguments(state)[0])
)
INDUCTION_VARIABLES = Directive(
    _read_induction_variables, lambda printer, state: printer.print_operands(_arguments(state))
)


def retype(parsed: ParseState, types: Sequence[Attribute]) -> None:
    """Gives types to the region arguments whose names have been read."""
    require(len(types) == len(parsed.arguments), "expected one type for each carried value")
    for argument, type in zip(parsed.arguments, types, strict=True):
        argument.type = type


def iter_args(term: int, skip: int) -> Directive:
    """Returns a directive for `(%argument = %initial, ...)`.

    The initial values are the operands of `term`, and the first `skip` arguments are left out.
    """

    def read(parser: Parser, parsed: ParseState) -> None:
        def assignment() -> None:
            read_name(parser, parsed)
            parser.parse_punctuation("=")
            parsed.operands[term].append(parser.parse_unresolved_operand())

        parser.parse_optional_comma_separated_list(parser.Delimiter.PAREN, assignment)

    def write(printer: Printer, state: PrintState) -> None:
        pairs = zip(state.op.regions[0].blocks[0].args[skip:], state.groups[term], strict=True)
        with printer.in_parens():
            printer.print_list(
                pairs, lambda pair: printer.print_list(pair, printer.print_operand, " = ")
            )

    return Directive(read, write, lambda state: state.groups[term])


def check_body(
    region: Region, arguments: Sequence[Attribute], terminator: str, results: Sequence[Attribute]
) -> None:
    """Checks that `region` is one block that takes `arguments` and yields `results`."""
    block = region.first_block
    if block is None or block is not region.last_block:
        raise VerifyException("a region must have one block")
    require(block.arg_types == tuple(arguments), "a region has the wrong arguments")
    last = block.last_op
    if last is None or last.name != terminator:
        raise VerifyException(f"a region must end in {terminator}")
    if last.operand_types != tuple(results):
        expected = ", ".join(map(str, results))
        raise VerifyException(f"the operands of its {terminator} must have the types ({expected})")


def check_if(op: Operation, terminator: str) -> None:
    """Checks the two regions of an `if`. The second may be empty if there are no results."""
    then_region, else_region = op.regions
    check_body(then_region, (), terminator, op.result_types)
    if else_region.first_block is not None or op.results:
        check_body(else_region, (), terminator, op.result_types)
