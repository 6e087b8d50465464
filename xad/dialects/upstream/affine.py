"""The affine dialect."""

import re
from collections.abc import Sequence
from typing import Any, cast

from xdsl.dialects.builtin import (
    DYNAMIC_INDEX,
    AffineMapAttr,
    AffineSetAttr,
    ArrayAttr,
    DenseIntOrFPElementsAttr,
    IndexType,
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
from xad.dialects.table import pieces, regions
from xad.dialects.table.ops import MAY_TRAP, PURE, TERMINATOR, Check, Table, TableOp, require
from xad.dialects.table.properties import Property, flag, integer, integer_list
from xad.dialects.table.signature import integers, nested_integers
from xad.dialects.table.syntax import Parsed, Piece, Shown, inferred, read_operands
from xad.dialects.types import shape
from xad.dialects.upstream.memref import ATOMIC_KINDS

_INDEX = IndexType()


def data_of(op: Operation, name: str) -> Any:  # noqa: ANN401
    """The map or the set in a property."""
    return cast(Any, op.properties[name]).data


def group_sizes(op: Operation, side: str) -> list[int]:
    """How many bounds each counter of an `affine.parallel` has on this side."""
    return list(cast(Any, op.properties[f"{side}BoundsGroups"]).get_values())


def inputs_of(map: AffineMap) -> int:
    return map.num_dims + map.num_symbols


def _applied(name: str, term: int, choice: str = "") -> Piece:
    """`#map(%dims)[%symbols]`. A loop's bound may be a number or a value, or follow `choice`."""

    def read(parser: Parser, parsed: Parsed) -> None:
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

    def write(printer: Printer, shown: Shown) -> None:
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

    return Piece(read, write, covers=(name,))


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

    def keep(self, parsed: Parsed, name: str, term: int) -> None:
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


def _subscripts(term: int) -> Piece:
    def read(parser: Parser, parsed: Parsed) -> None:
        expressions = _Expressions(parser)
        parser.parse_comma_separated_list(parser.Delimiter.SQUARE, expressions.read)
        expressions.keep(parsed, "map", term)

    def write(printer: Printer, shown: Shown) -> None:
        map = data_of(shown.op, "map")
        with printer.in_square_brackets():
            _write_expressions(printer, map.results, map.num_dims, shown.groups[term])

    return Piece(read, write, covers=("map",))


def _bounds(side: str, choice: str) -> Piece:
    """`(0, max(%a, 1))`, for an `affine.parallel`."""

    def read(parser: Parser, parsed: Parsed) -> None:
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

    def write(printer: Printer, shown: Shown) -> None:
        map = data_of(shown.op, f"{side}BoundsMap")
        skipped = inputs_of(data_of(shown.op, "lowerBoundsMap")) if side == "upper" else 0
        rest = iter(map.results)

        def group(size: int) -> None:
            with printer.delimited(*((f"{choice}(", ")") if size > 1 else ("", ""))):
                results = [next(rest) for _ in range(size)]
                _write_expressions(printer, results, map.num_dims, shown.groups[0][skipped:])

        with printer.in_parens():
            printer.print_list(group_sizes(shown.op, side), group)

    return Piece(read, write, covers=(f"{side}BoundsMap", f"{side}BoundsGroups"))


def _listed(words: Sequence[str] = ()) -> Property:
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


def _infer_for(parser: Parser, parsed: Parsed) -> None:
    parsed.types[2] = list(parsed.results or ())
    regions.retype(parsed, [_INDEX, *parsed.types[2]])


def _infer_steps(parser: Parser, parsed: Parsed) -> None:
    parsed.attributes.setdefault("steps", ArrayAttr([IntegerAttr(1, i64)] * len(parsed.arguments)))


def _check_inputs(*names: str) -> Check:
    """The properties `names` take the index operands, of one term each or all of the last."""

    def check(op: Operation) -> None:
        groups = cast(TableOp, op).signature.groups(op)
        needed = [inputs_of(data_of(op, name)) for name in names]
        if op.name == "affine.for":
            fits = needed == [len(group) for group in groups[:2]]
        else:
            fits = sum(needed) == len(groups[-1])
        require(fits, "expected an operand for each dimension and symbol")

    return check


def _check_access(op: Operation) -> None:
    rank = len(shape(op.operands[not op.results].type))
    require(len(data_of(op, "map").results) == rank, f"expected {rank} indices")


def _check_apply(op: Operation) -> None:
    count = len(data_of(op, "map").results)
    require(count == 1 or (count and op.name != "affine.apply"), "the map has the wrong results")


def _check_for(op: Operation) -> None:
    initial = cast(TableOp, op).signature.groups(op)[2]
    require([x.type for x in initial] == [*op.result_types], "each result needs an initial value")
    require(nested_integers(op.properties["step"]) > 0, "the step must be positive")
    regions.check_body(op.regions[0], [_INDEX, *op.result_types], "affine.yield", op.result_types)


def _check_if(op: Operation) -> None:
    for region in op.regions:
        if region is op.regions[0] or region.first_block is not None or op.results:
            regions.check_body(region, (), "affine.yield", op.result_types)


def _check_parallel(op: Operation) -> None:
    steps = nested_integers(op.properties["steps"])
    for side in ("lower", "upper"):
        sizes, map = group_sizes(op, side), data_of(op, f"{side}BoundsMap")
        fits = len(sizes) == len(steps) and sum(sizes) == len(map.results) and all(sizes)
        require(fits and all(n > 0 for n in steps), "each counter needs bounds and a step")
    kinds = nested_integers(op.properties["reductions"])
    require(len(kinds) == len(op.results), "each result needs a reduction")
    regions.check_body(op.regions[0], [_INDEX] * len(steps), "affine.yield", op.result_types)


def _check_basis(op: Operation) -> None:
    basis = integers(op.properties["static_basis"])
    dynamic = basis.count(DYNAMIC_INDEX)
    count = len(op.results) if op.name.startswith("affine.de") else len(op.operands) - dynamic
    require(count and count - len(basis) in (0, 1), "the basis does not match the indices")


_MAP = Property(AffineMapAttr).required
_TABLE = Table(
    "affine",
    applied=_applied("map", 0),
    condition=_applied("condition", 0),
    lower=_applied("lowerBoundMap", 0, "max"),
    upper=_applied("upperBoundMap", 1, "min"),
    loaded=_subscripts(1),
    stored=_subscripts(2),
    lowers=_bounds("lower", "max"),
    uppers=_bounds("upper", "min"),
    counter=regions.COUNTER,
    counters=regions.COUNTERS,
    iter_args=regions.carried(2, skip=1),
    typed=inferred(_infer_for),
    steps=inferred(_infer_steps),
    arrow=regions.ARROW,
    body=regions.implicit("affine.yield"),
    otherwise=regions.implicit("affine.yield", 1),
    no_else=inferred(regions.infer_no_else),
    basis=pieces.mixed_list("static_basis", 1, i64, Parser.Delimiter.PAREN),
)
_add = _TABLE.add

_add("yield", "T* ->", " {} `%0 : !0`", TERMINATOR)
_CHECK = _check_inputs("map")
_add("apply min max", "index* -> index", " &applied {}", MAY_TRAP, _CHECK, _check_apply, map=_MAP)
for _name, _signature, _syntax in (
    ("load", "M, index* -> element(M)", " %0&loaded {} : !M"),
    ("store", "element(M), M, index* ->", " %0, %1&stored {} : !M"),
    ("vector_load", "M, index* -> V", " %0&loaded {} : !M, !V"),
    ("vector_store", "V, M, index* ->", " %0, %1&stored {} : !M, !V"),
):
    _add(_name, _signature, _syntax, (), _CHECK, _check_access, map=_MAP)
_add(
    "for",
    "index*, index*, T* -> T*; 1 region",
    " &counter = &lower to &upper $step `iter_args&iter_args` &arrow&typed &body {}",
    (),
    _check_inputs("lowerBoundMap", "upperBoundMap"),
    _check_for,
    lowerBoundMap=_MAP,
    upperBoundMap=_MAP,
    step=integer(_INDEX).after("step ").defaulting(IntegerAttr(1, _INDEX)).required,
)
_add(
    "if",
    "index* -> T*; 2 regions",
    " &condition &arrow &body `else &otherwise`&no_else {}",
    (),
    _check_inputs("condition"),
    _check_if,
    condition=Property(AffineSetAttr).required,
)
_add(
    "parallel",
    "index* -> T*; 1 region",
    " &counters = &lowers to &uppers $steps&steps $reductions &arrow &body {}",
    (),
    _check_inputs("lowerBoundsMap", "upperBoundsMap"),
    _check_parallel,
    steps=_listed().after("step "),
    reductions=_listed(list(ATOMIC_KINDS.values())).after("reduce "),
    **dict.fromkeys(("lowerBoundsMap", "upperBoundsMap"), _MAP),
    **dict.fromkeys(
        ("lowerBoundsGroups", "upperBoundsGroups"), Property(DenseIntOrFPElementsAttr).required
    ),
)
_BASIS = pieces.check_mixed("static_basis"), _check_basis
_add(
    "delinearize_index",
    "index, index* -> index*",
    " %0 into &basis {} : !r",
    MAY_TRAP,
    *_BASIS,
    static_basis=integer_list(i64).required,
)
_add(
    "linearize_index",
    "index*, index* -> index",
    " $disjoint [%0] by &basis {} : !r",
    PURE,
    *_BASIS,
    static_basis=integer_list(i64).required,
    disjoint=flag("disjoint"),
)

AFFINE = _TABLE.dialect()
