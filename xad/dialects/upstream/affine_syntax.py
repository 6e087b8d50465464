"""Directives for the ways in which the affine dialect writes maps with their operands."""

import re
from collections.abc import Sequence
from typing import Any, cast

from xdsl.dialects.builtin import (
    AffineMapAttr,
    ArrayAttr,
    DenseIntOrFPElementsAttr,
    IntegerAttr,
    TensorType,
    i32,
    i64,
)
from xdsl.ir import Operation, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap
from xdsl.parser import Parser, UnresolvedOperand
from xdsl.printer import Printer

from xad.dialects.affine_maps import SemiAffineParser
from xad.dialects.table.properties import Property
from xad.dialects.table.signature import nested_integers
from xad.dialects.table.syntax import Directive, ParseState, PrintState, read_operands


def data_of(op: Operation, name: str) -> Any:  # noqa: ANN401
    """Returns the affine map or the affine set in the property `name`."""
    return cast(Any, op.properties[name]).data


def group_sizes(op: Operation, side: str) -> list[int]:
    """Returns how many bounds each loop of an `affine.parallel` has on the given side."""
    return list(cast(Any, op.properties[f"{side}BoundsGroups"]).get_values())


def inputs_of(map: AffineMap) -> int:
    return map.num_dims + map.num_symbols


def applied(name: str, term: int, choice: str = "") -> Directive:
    """Returns a directive for `#map(%dims)[%symbols]`, whose operands are those of `term`.

    For a loop's bound, `choice` is the keyword ("min" or "max") that goes before a map with several
    results. A bound may also be written as a plain number or value.
    """

    def read(parser: Parser, parsed: ParseState) -> None:
        if choice and (operand := parser.parse_optional_unresolved_operand()):
            parsed.attributes[name] = AffineMapAttr(AffineMap(0, 1, (AffineExpr.symbol(0),)))
            parsed.operands[term] = [operand]
        elif choice and (number := parser.parse_optional_integer()) is not None:
            parsed.attributes[name] = AffineMapAttr(AffineMap.constant_map(number))
        else:
            parser.parse_optional_keyword(choice)
            parsed.attributes[name] = parser.parse_attribute()
            parsed.operands[term] = list(parser.parse_op_args_list())
            if parser.parse_optional_punctuation("["):
                parsed.operands[term] += read_operands(parser)
                parser.parse_punctuation("]")

    def write(printer: Printer, state: PrintState) -> None:
        map = data_of(state.op, name)
        operands = state.groups[term]
        if choice and re.fullmatch(r"\(\) -> \(-?\d+\)", str(map)):
            printer.print_string(str(map.results[0]))
            return
        printer.print_string(f"{choice} " if choice and len(map.results) > 1 else "")
        printer.print_attribute(state.op.properties[name])
        printer.print_operands(operands[: map.num_dims])
        if map.num_symbols:
            with printer.in_square_brackets():
                printer.print_list(operands[map.num_dims :], printer.print_ssa_value)

    return Directive(read, write, covers=(name,))


class _Expressions:
    """A reader of expressions in values, such as `%i + symbol(%n)`, which makes a map of them."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.results: list[AffineExpr] = []
        self.dims: dict[str, UnresolvedOperand] = {}
        self.symbols: dict[str, UnresolvedOperand] = {}

    @staticmethod
    def _position(known: dict[str, UnresolvedOperand], operand: UnresolvedOperand) -> int:
        key = f"{operand.operand_name}#{operand.index}"
        known.setdefault(key, operand)
        return list(known).index(key)

    def _input(self) -> AffineExpr | None:
        parser = self.parser
        if parser.parse_optional_keyword("symbol"):
            with parser.in_parens():
                operand = parser.parse_unresolved_operand()
            return AffineExpr.symbol(self._position(self.symbols, operand))
        if (operand := parser.parse_optional_unresolved_operand()) is None:
            return None
        return AffineExpr.dimension(self._position(self.dims, operand))

    def read(self) -> None:
        """Reads one expression, which becomes the map's next result."""
        reader = SemiAffineParser(self.parser._parser_state)
        self.results.append(reader._parse_affine_expr(self._input))

    def keep(self, parsed: ParseState, name: str, term: int) -> None:
        """Stores the map in the property `name`, and adds its inputs to the operands of `term`."""
        map = AffineMap(len(self.dims), len(self.symbols), tuple(self.results))
        parsed.attributes[name] = AffineMapAttr(map)
        parsed.operands[term] += [*self.dims.values(), *self.symbols.values()]


def _write_expressions(
    printer: Printer, results: Sequence[AffineExpr], dims: int, operands: Sequence[SSAValue]
) -> None:
    """Writes a map's `results` with operands in place of its dimensions and symbols."""
    for part in re.split(r"\b([ds]\d+)\b", ", ".join(map(str, results))):
        if not re.fullmatch(r"[ds]\d+", part):
            printer.print_string(part)
        elif part[0] == "d":
            printer.print_ssa_value(operands[int(part[1:])])
        else:
            with printer.delimited("symbol(", ")"):
                printer.print_ssa_value(operands[dims + int(part[1:])])


def subscripts(term: int) -> Directive:
    """Returns a directive for the indices of an access, such as `[%i + 1, symbol(%n)]`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        expressions = _Expressions(parser)
        parser.parse_comma_separated_list(parser.Delimiter.SQUARE, expressions.read)
        expressions.keep(parsed, "map", term)

    def write(printer: Printer, state: PrintState) -> None:
        map = data_of(state.op, "map")
        with printer.in_square_brackets():
            _write_expressions(printer, map.results, map.num_dims, state.groups[term])

    return Directive(read, write, covers=("map",))


def bounds(side: str, choice: str) -> Directive:
    """Returns a directive for the bounds of an `affine.parallel`, such as `(0, max(%a, 1))`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        expressions = _Expressions(parser)
        parens = parser.Delimiter.PAREN

        def group() -> int:
            if parser.parse_optional_keyword(choice):
                return len(parser.parse_comma_separated_list(parens, expressions.read))
            expressions.read()
            return 1

        sizes = parser.parse_comma_separated_list(parens, group)
        expressions.keep(parsed, f"{side}BoundsMap", 0)
        groups = DenseIntOrFPElementsAttr.from_list(TensorType(i32, [len(sizes)]), sizes)
        parsed.attributes[f"{side}BoundsGroups"] = groups

    def write(printer: Printer, state: PrintState) -> None:
        map = data_of(state.op, f"{side}BoundsMap")
        skipped = inputs_of(data_of(state.op, "lowerBoundsMap")) if side == "upper" else 0
        rest = iter(map.results)

        def group(size: int) -> None:
            with printer.delimited(*((f"{choice}(", ")") if size > 1 else ("", ""))):
                results = [next(rest) for _ in range(size)]
                _write_expressions(printer, results, map.num_dims, state.groups[0][skipped:])

        with printer.in_parens():
            printer.print_list(group_sizes(state.op, side), group)

    return Directive(read, write, covers=(f"{side}BoundsMap", f"{side}BoundsGroups"))


def listed(words: Sequence[str] = ()) -> Property:
    """Returns a kind for an array of integers, written `(1, 2)`, or as the `words` they index."""

    def read(parser: Parser) -> ArrayAttr:
        def entry() -> IntegerAttr:
            number = words.index(parser.parse_str_literal()) if words else parser.parse_integer()
            return IntegerAttr(number, i64)

        return ArrayAttr(parser.parse_comma_separated_list(parser.Delimiter.PAREN, entry))

    def write(printer: Printer, value: ArrayAttr) -> None:
        entries = (f'"{words[n]}"' if words else str(n) for n in nested_integers(value))
        printer.print_string(f"({', '.join(entries)})")

    return Property(ArrayAttr, read, write, ArrayAttr([]), needed=True)
