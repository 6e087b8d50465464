"""How the affine dialect writes maps with their operands."""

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
    """The map or the set in a property."""
    return cast(Any, op.properties[name]).data


def group_sizes(op: Operation, side: str) -> list[int]:
    """How many bounds each counter of an `affine.parallel` has on this side."""
    return list(cast(Any, op.properties[f"{side}BoundsGroups"]).get_values())


def inputs_of(map: AffineMap) -> int:
    return map.num_dims + map.num_symbols


def applied(name: str, term: int, choice: str = "") -> Directive:
    """`#map(%dims)[%symbols]`. A loop's bound may be a number or a value, or follow `choice`."""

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

    def write(printer: Printer, shown: PrintState) -> None:
        map, operands = data_of(shown.op, name), shown.groups[term]
        if choice and re.fullmatch(r"\(\) -> \(-?\d+\)", str(map)):
            printer.print_string(str(map.results[0]))
            return
        printer.print_string(f"{choice} " if choice and len(map.results) > 1 else "")
        printer.print_attribute(shown.op.properties[name])
        printer.print_operands(operands[: map.num_dims])
        if map.num_symbols:
            with printer.in_square_brackets():
                printer.print_list(operands[map.num_dims :], printer.print_ssa_value)

    return Directive(read, write, covers=(name,))


class _Expressions:
    """Reads expressions in values, such as `%i + symbol(%n)`, and makes a map of them."""

    def __init__(self, parser: Parser) -> None:
        self.parser, self.results = parser, list[AffineExpr]()
        self.inputs: tuple[dict[str, UnresolvedOperand], ...] = {}, {}

    def _input(self) -> AffineExpr | None:
        parser = self.parser
        if is_symbol := bool(parser.parse_optional_keyword("symbol")):
            with parser.in_parens():
                operand = parser.parse_unresolved_operand()
        elif (operand := parser.parse_optional_unresolved_operand()) is None:
            return None
        known, key = self.inputs[is_symbol], f"{operand.operand_name}#{operand.index}"
        known.setdefault(key, operand)
        return (AffineExpr.symbol if is_symbol else AffineExpr.dimension)(list(known).index(key))

    def read(self) -> None:
        reader = SemiAffineParser(self.parser._parser_state)
        self.results.append(reader._parse_affine_expr(self._input))

    def keep(self, parsed: ParseState, name: str, term: int) -> None:
        dims, symbols = self.inputs
        map = AffineMap(len(dims), len(symbols), tuple(self.results))
        parsed.attributes[name] = AffineMapAttr(map)
        parsed.operands[term] += [*dims.values(), *symbols.values()]


def _write_expressions(
    printer: Printer, results: Sequence[AffineExpr], dims: int, operands: Sequence[SSAValue]
) -> None:
    for part in re.split(r"\b([ds]\d+)\b", ", ".join(map(str, results))):
        if not re.fullmatch(r"[ds]\d+", part):
            printer.print_string(part)
        elif part[0] == "d":
            printer.print_ssa_value(operands[int(part[1:])])
        else:
            with printer.delimited("symbol(", ")"):
                printer.print_ssa_value(operands[dims + int(part[1:])])


def subscripts(term: int) -> Directive:
    def read(parser: Parser, parsed: ParseState) -> None:
        expressions = _Expressions(parser)
        parser.parse_comma_separated_list(parser.Delimiter.SQUARE, expressions.read)
        expressions.keep(parsed, "map", term)

    def write(printer: Printer, shown: PrintState) -> None:
        map = data_of(shown.op, "map")
        with printer.in_square_brackets():
            _write_expressions(printer, map.results, map.num_dims, shown.groups[term])

    return Directive(read, write, covers=("map",))


def bounds(side: str, choice: str) -> Directive:
    """`(0, max(%a, 1))`, for an `affine.parallel`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        expressions, parens = _Expressions(parser), parser.Delimiter.PAREN

        def group() -> int:
            several = parens if parser.parse_optional_keyword(choice) else None
            if several:
                return len(parser.parse_comma_separated_list(several, expressions.read))
            expressions.read()
            return 1

        sizes = parser.parse_comma_separated_list(parens, group)
        expressions.keep(parsed, f"{side}BoundsMap", 0)
        groups = DenseIntOrFPElementsAttr.from_list(TensorType(i32, [len(sizes)]), sizes)
        parsed.attributes[f"{side}BoundsGroups"] = groups

    def write(printer: Printer, shown: PrintState) -> None:
        map = data_of(shown.op, f"{side}BoundsMap")
        skipped = inputs_of(data_of(shown.op, "lowerBoundsMap")) if side == "upper" else 0
        rest = iter(map.results)

        def group(size: int) -> None:
            with printer.delimited(*((f"{choice}(", ")") if size > 1 else ("", ""))):
                results = [next(rest) for _ in range(size)]
                _write_expressions(printer, results, map.num_dims, shown.groups[0][skipped:])

        with printer.in_parens():
            printer.print_list(group_sizes(shown.op, side), group)

    return Directive(read, write, covers=(f"{side}BoundsMap", f"{side}BoundsGroups"))


def listed(words: Sequence[str] = ()) -> Property:
    """`(1, 2)`, or with `words` the strings that these numbers stand for."""

    def read(parser: Parser) -> ArrayAttr:
        def entry() -> IntegerAttr:
            number = words.index(parser.parse_str_literal()) if words else parser.parse_integer()
            return IntegerAttr(number, i64)

        return ArrayAttr(parser.parse_comma_separated_list(parser.Delimiter.PAREN, entry))

    def write(printer: Printer, value: ArrayAttr) -> None:
        entries = (f'"{words[n]}"' if words else str(n) for n in nested_integers(value))
        printer.print_string(f"({', '.join(entries)})")

    return Property(ArrayAttr, read, write, ArrayAttr([]), needed=True)
