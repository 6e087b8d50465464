"""Directives and checks that the ops of several dialects share.

A *directive* parses and prints a part of an op that the templates of `syntax.py` cannot describe.
A *check* verifies what the op's signature cannot. A *term* is one entry of that signature (see
`signature.py`), counted from 0, and its *group* is the operands that it stands for.
"""

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import (
    AnyFloat,
    DenseArrayBase,
    DenseIntOrFPElementsAttr,
    IntegerType,
    ShapedType,
    VectorType,
    i32,
)
from xdsl.ir import Block, Operation, Region, SSAValue
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.table.ops import TERMINATOR, Check, Table, TableOp, require
from xad.dialects.table.properties import SIZES, Property
from xad.dialects.table.signature import SEGMENTS, chunks, integers, scalar_of
from xad.dialects.table.syntax import Directive, ParseState, PrintState, read_edge, write_edge


def _read_body(parser: Parser, parsed: ParseState) -> None:
    region = parser.parse_optional_region(parsed.arguments or None)
    parsed.regions.append(region or Region())


BODY = Directive(
    _read_body,
    lambda printer, state: printer.print_region(state.op.regions[0], False, False),
    lambda state: state.op.regions[0].first_block is not None,
)
"""A region that may be absent, and whose arguments were written before it."""

REGION = Directive(
    lambda parser, parsed: parsed.regions.append(parser.parse_region()),
    lambda printer, state: printer.print_region(state.op.regions[0]),
)
"""A region that declares its own arguments."""


def _dynamic_marker(type: IntegerType) -> int:
    """Returns the entry of a mixed list that stands for an operand: the least value of `type`."""
    return -(1 << (type.bitwidth - 1))


def mixed_list(
    name: str, term: int, type: IntegerType, brackets: Parser.Delimiter = Parser.Delimiter.SQUARE
) -> Directive:
    """Returns a directive for a list of constants and values, such as `[1, %a]`.

    The values become the operands of `term`. The property `name` holds the whole list as an array
    of `type`, with a marker in place of each value.
    """
    dynamic = _dynamic_marker(type)

    def read(parser: Parser, parsed: ParseState) -> None:
        def entry() -> int:
            if (operand := parser.parse_optional_unresolved_operand()) is None:
                return parser.parse_integer()
            parsed.operands[term].append(operand)
            return dynamic

        entries = parser.parse_comma_separated_list(brackets, entry)
        parsed.attributes[name] = DenseArrayBase.from_list(type, entries)

    def write(printer: Printer, state: PrintState) -> None:
        operands = iter(state.groups[term])

        def entry(number: int) -> None:
            if number == dynamic:
                printer.print_operand(next(operands))
            else:
                printer.print_int(number)

        with printer.delimited(*brackets.value or ""):
            printer.print_list(integers(state.op.properties[name]), entry)

    return Directive(read, write, covers=(name,))


def check_mixed(*names: str) -> Check:
    """Returns a check that the mixed lists `names` match the op's last groups of operands."""

    def check(op: Operation) -> None:
        assert isinstance(op, TableOp)
        for name, operands in zip(names, op.signature.groups(op)[-len(names) :], strict=True):
            array = op.properties[name]
            assert isinstance(array, DenseArrayBase)
            dynamic = integers(array).count(_dynamic_marker(cast(IntegerType, array.elt_type)))
            require(dynamic == len(operands), f"'{name}' does not match the operands")

    return check


def _cases(op: Operation, arguments: Sequence[SSAValue]) -> list[tuple[int, Block, Sequence]]:
    """Returns the number, the successor and the arguments of each case of a switch."""
    values = op.properties.get("case_values")
    numbers = values.get_values() if isinstance(values, DenseIntOrFPElementsAttr) else ()
    groups = chunks(arguments, integers(op.properties["case_operand_segments"]))
    require(len(numbers) == len(groups) == len(op.successors) - 1, "wrong number of cases")
    return list(zip(numbers, op.successors[1:], groups, strict=True))  # pyright: ignore


def switch_cases(leading_comma: bool) -> Directive:
    """Returns a directive for the cases of a switch, such as `1: ^a, 2: ^b(...)`.

    The template must already have read the type of the value that is switched on, as `!I`. The
    successors' arguments go to term 2. `leading_comma` puts a comma before the first case too.
    """

    def read(parser: Parser, parsed: ParseState) -> None:
        numbers: list[int] = []
        sizes: list[int] = []
        while parser._current_token.text != "]":
            if numbers or leading_comma:
                parser.parse_punctuation(",")
            numbers.append(parser.parse_integer())
            parser.parse_punctuation(":")
            sizes.append(read_edge(parser, parsed, 2))
        parsed.attributes["case_operand_segments"] = DenseArrayBase.from_list(i32, sizes)
        if not isinstance(flag := parsed.bindings["I"], IntegerType):
            parser.raise_error(f"a switch needs an integer, not {flag}")
        if numbers:
            # A case may be written unsigned, but is stored signed.
            half = 1 << (flag.bitwidth - 1)
            parsed.attributes["case_values"] = DenseIntOrFPElementsAttr.from_list(
                VectorType(flag, [len(numbers)]), [(n + half) % (2 * half) - half for n in numbers]
            )

    def write(printer: Printer, state: PrintState) -> None:
        with printer.indented():
            for i, (number, block, values) in enumerate(_cases(state.op, state.groups[2])):
                printer.print_string(",\n" if i or leading_comma else "\n")
                printer.print_string(f"{number}: ")
                write_edge(printer, block, values)
        printer.print_string("\n")

    return Directive(read, write, covers=tuple(SWITCH_PROPERTIES))


SWITCH_PROPERTIES = {
    "case_values": Property(DenseIntOrFPElementsAttr),
    "case_operand_segments": SIZES.defaulting(DenseArrayBase.from_list(i32, [])).required,
}


def _check_edge(block: Block, values: Sequence[SSAValue]) -> None:
    require(
        tuple(value.type for value in values) == tuple(block.arg_types),
        "the operands do not match the arguments of the block that it branches to",
    )


def _check_branch(op: Operation) -> None:
    _check_edge(op.successors[0], op.operands)


def check_two_way(op: Operation) -> None:
    """Checks the second and third groups of operands against the two successors' arguments."""
    groups = chunks(op.operands, integers(op.properties[SEGMENTS]))
    for block, values in zip(op.successors, groups[1:], strict=False):
        _check_edge(block, values)


def check_switch(op: Operation) -> None:
    """Checks the arguments that a switch passes to each of its successors."""
    _, default, rest = chunks(op.operands, integers(op.properties[SEGMENTS]))
    for _, block, values in _cases(op, rest):
        _check_edge(block, values)
    _check_edge(op.successors[0], default)


def add_branches(table: Table) -> None:
    """Adds `br` and `cond_br`, which are the same in cf and in llvm."""
    # The two strings of a row are its signature and its template. In the template, `^1:2` is
    # successor 1 with the operands of term 2.
    table.add("br", "T* ->; 1 successor", " ^0:0 {}", TERMINATOR, _check_branch)
    table.add(
        "cond_br",
        "i1, T*, T* ->; 2 successors",
        " %0 $branch_weights, ^0:1, ^1:2 {}",
        TERMINATOR,
        check_two_way,
        branch_weights=SIZES.after("weights(", ")"),
    )


def check_same_shape(op: Operation) -> None:
    """Checks that a cast keeps the shape of its operand."""
    types = (op.operands[0].type, op.results[0].type)
    shapes = [type.get_shape() if isinstance(type, ShapedType) else None for type in types]
    require(shapes[0] == shapes[1], "the operand and the result must have the same shape")


def _check_width(sign: int, comparison: str) -> Check:
    """Returns a check that a cast changes the element's width in the direction of `sign`."""

    def check(op: Operation) -> None:
        check_same_shape(op)
        types = (scalar_of(op.operands[0].type), scalar_of(op.results[0].type))
        widths = [type.bitwidth for type in types if isinstance(type, IntegerType | AnyFloat)]
        fits = len(widths) == 2 and (widths[1] - widths[0]) * sign > 0
        require(fits, f"the result must be {comparison} than the operand")

    return check


check_wider = _check_width(1, "wider")
check_narrower = _check_width(-1, "narrower")
