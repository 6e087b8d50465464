"""The scf dialect."""

from collections.abc import Sequence

from xdsl.dialects.builtin import DenseArrayBase, IndexType, i1, i64
from xdsl.dialects.scf import ForOpHasCanonicalizationPatternsTrait, Scf
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.irdl import traits_def
from xdsl.parser import Parser
from xdsl.pattern_rewriter import GreedyRewritePatternApplier, PatternRewriter, RewritePattern
from xdsl.printer import Printer
from xdsl.traits import HasCanonicalizationPatternsTrait, RecursiveMemoryEffect

from xad.dialects.table.ops import Table, require
from xad.dialects.table.properties import flag, integer_list
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.table.syntax import Parsed, Piece, Shown, inferred


def _read_region(parser: Parser, parsed: Parsed, terminator: str = "") -> None:
    """Reads a region, and gives it the `terminator` that it may have left out."""
    region = parser.parse_region(parsed.arguments or None)
    parsed.arguments = []
    parsed.regions.append(region)
    if terminator:
        if region.first_block is None:
            region.add_block(Block())
        block = region.blocks[0]
        if block.last_op is None or block.last_op.name != terminator:
            block.add_op(_TABLE.ops[terminator].create())


def _write_region(printer: Printer, region: Region) -> None:
    """Writes a region without its arguments, nor a terminator that says nothing."""
    last = region.blocks[0].last_op
    printer.print_region(region, False, False, bool(last and (last.operands or last.attributes)))


def _implicit(terminator: str, index: int = 0) -> Piece:
    return Piece(
        lambda parser, parsed: _read_region(parser, parsed, terminator),
        lambda printer, shown: _write_region(printer, shown.op.regions[index]),
        lambda shown: shown.op.regions[index].first_block is not None,
    )


def _whole(index: int, arguments: bool) -> Piece:
    return Piece(
        _read_region,
        lambda printer, shown: printer.print_region(shown.op.regions[index], arguments, False),
    )


def _infer_no_else(parser: Parser, parsed: Parsed) -> None:
    parsed.regions += [Region() for _ in range(2 - len(parsed.regions))]


def _read_arrow(parser: Parser, parsed: Parsed) -> None:
    parsed.results = []
    if parser.parse_optional_punctuation("->"):
        types = parser.parse_optional_comma_separated_list(
            parser.Delimiter.PAREN, parser.parse_type
        )
        parsed.results = [parser.parse_type()] if types is None else types


def _write_arrow(printer: Printer, shown: Shown) -> None:
    with printer.delimited("-> (", ")"):
        printer.print_list(shown.op.result_types, printer.print_attribute)


def _read_name(parser: Parser, parsed: Parsed) -> None:
    """Reads the name of a region's argument. It is an index until `_retype` says otherwise."""
    parsed.arguments.append(parser.parse_argument(expect_type=False).resolve(IndexType()))


def _retype(parsed: Parsed, types: Sequence[Attribute]) -> None:
    require(len(types) == len(parsed.arguments), "expected one type for each carried value")
    for argument, type in zip(parsed.arguments, types, strict=True):
        argument.type = type


def _carried(term: int, skip: int) -> Piece:
    """`(%argument = %initial, ...)`, for the arguments after the first `skip`."""

    def read(parser: Parser, parsed: Parsed) -> None:
        def assignment() -> None:
            _read_name(parser, parsed)
            parser.parse_punctuation("=")
            parsed.operands[term].append(parser.parse_unresolved_operand())

        parser.parse_optional_comma_separated_list(parser.Delimiter.PAREN, assignment)

    def write(printer: Printer, shown: Shown) -> None:
        pairs = zip(shown.op.regions[0].blocks[0].args[skip:], shown.groups[term], strict=True)
        with printer.in_parens():
            printer.print_list(pairs, lambda p: printer.print_list(p, printer.print_operand, " = "))

    return Piece(read, write, lambda shown: shown.groups[term])


def _read_counter_type(parser: Parser, parsed: Parsed) -> None:
    type = parser.parse_type() if parser.parse_optional_punctuation(":") else IndexType()
    parsed.bindings["I"], parsed.types[3] = type, list(parsed.results or ())
    _retype(parsed, [type, *parsed.types[3]])


def _write_counter_type(printer: Printer, shown: Shown) -> None:
    printer.print_string(f": {shown.op.operands[0].type}")


def _read_counters(parser: Parser, parsed: Parsed) -> None:
    parser.parse_comma_separated_list(parser.Delimiter.PAREN, lambda: _read_name(parser, parsed))


def _infer_reduced(parser: Parser, parsed: Parsed) -> None:
    parsed.types[3] = list(parsed.results or ())


def _read_cases(parser: Parser, parsed: Parsed) -> None:
    numbers = list[int]()
    while parser.parse_optional_keyword("case"):
        numbers.append(parser.parse_integer())
        _read_region(parser, parsed, "scf.yield")
    parsed.attributes["cases"] = DenseArrayBase.from_list(i64, numbers)
    parser.parse_keyword("default")
    _read_region(parser, parsed, "scf.yield")
    parsed.regions.insert(0, parsed.regions.pop())


def _write_cases(printer: Printer, shown: Shown) -> None:
    default, *regions = shown.op.regions
    for number, region in zip(integers(shown.op.properties["cases"]), regions, strict=True):
        printer.print_string(f"\ncase {number} ")
        printer.print_region(region)
    printer.print_string("\ndefault ")
    printer.print_region(default)


def _read_reducers(parser: Parser, parsed: Parsed) -> None:
    if parsed.operands[0]:
        parser.parse_comma_separated_list(
            parser.Delimiter.NONE, lambda: _read_region(parser, parsed)
        )


def _types(values: Sequence[SSAValue]) -> tuple[Attribute, ...]:
    return tuple(value.type for value in values)


def _check_body(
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


def _check_if(op: Operation) -> None:
    for region in op.regions:
        if region is op.regions[0] or region.first_block is not None or op.results:
            _check_body(region, (), "scf.yield", op.result_types)


def _check_for(op: Operation) -> None:
    results = op.result_types
    require(op.operand_types[3:] == results, "the initial values must have the result types")
    _check_body(op.regions[0], (op.operands[0].type, *results), "scf.yield", results)


def _check_while(op: Operation) -> None:
    _check_body(op.regions[0], op.operand_types, "scf.condition", (i1, *op.result_types))
    _check_body(op.regions[1], op.result_types, "scf.yield", op.operand_types)


def _check_switch(op: Operation) -> None:
    cases = integers(op.properties["cases"])
    require(len(set(cases)) == len(cases) == len(op.regions) - 1, "each case needs one region")
    for region in op.regions:
        _check_body(region, (), "scf.yield", op.result_types)


def _check_execute(op: Operation) -> None:
    entry = op.regions[0].first_block
    require(entry is not None and not entry.args, "the region needs a block with no arguments")
    for block in op.regions[0].blocks:
        if (last := block.last_op) is not None and last.name == "scf.yield":
            require(last.operand_types == op.result_types, "it must yield its result types")


def _check_parallel(op: Operation) -> None:
    lower, upper, steps, initial = integers(op.properties[SEGMENTS])
    require(0 < lower == upper == steps, "each counter needs two bounds and a step")
    require(initial == len(op.results), "each result needs an initial value")
    _check_body(op.regions[0], [IndexType()] * lower, "scf.reduce", op.result_types)


def _check_reduce(op: Operation) -> None:
    require(len(op.regions) == len(op.operands), "each operand needs one region")
    for region, type in zip(op.regions, op.operand_types, strict=True):
        _check_body(region, (type, type), "scf.reduce.return", (type,))


def _arguments(shown: Shown) -> Sequence[SSAValue]:
    return shown.op.regions[0].blocks[0].args


_TABLE = Table(
    "scf",
    Scf,
    arrow=Piece(_read_arrow, _write_arrow, lambda shown: shown.op.results),
    body=_implicit("scf.yield"),
    otherwise=_implicit("scf.yield", 1),
    no_else=inferred(_infer_no_else),
    counter=Piece(_read_name, lambda printer, shown: printer.print_operand(_arguments(shown)[0])),
    iter_args=_carried(3, skip=1),
    counter_type=Piece(
        _read_counter_type,
        _write_counter_type,
        lambda shown: shown.op.operands[0].type != IndexType(),
    ),
    carried=_carried(0, skip=0),
    typed=inferred(lambda parser, parsed: _retype(parsed, parsed.all_types or ())),
    whole=_whole(0, arguments=False),
    after=_whole(1, arguments=True),
    cases=Piece(_read_cases, _write_cases, covers=("cases",)),
    counters=Piece(
        _read_counters, lambda printer, shown: printer.print_operands(_arguments(shown))
    ),
    reduced=inferred(_infer_reduced),
    parallel=_implicit("scf.reduce"),
    reducers=Piece(
        _read_reducers,
        lambda printer, shown: printer.print_list(shown.op.regions, printer.print_region),
        lambda shown: shown.op.regions,
    ),
)
_add = _TABLE.add

_add("yield", "T* ->", " {} `%0 : !0`")
_add("condition", "i1, T* ->", "(%0) {} `%1 : !1`")
_add("if", "i1 -> T*; 2 regions", " %0 &arrow &body `else &otherwise`&no_else {}", (), _check_if)
_add(
    "for",
    "I, I, I, T* -> T*; 1 region",
    " $unsignedCmp &counter = %0 to %1 step %2 `iter_args&iter_args` &arrow &counter_type &body {}",
    (),
    _check_for,
    unsignedCmp=flag("unsigned"),
)
_add(
    "while",
    "T* -> T*; 2 regions",
    " &carried : !fn&typed &whole do &after {attributes}",
    (),
    _check_while,
)
_add(
    "index_switch",
    "index -> T*; any regions",
    " %0 {} `-> !r`&cases",
    (),
    _check_switch,
    cases=integer_list(i64).required,
)
_add(
    "execute_region",
    "-> T*; 1 region",
    " &arrow $no_inline &whole {}",
    (),
    _check_execute,
    no_inline=flag("no_inline"),
)
_add(
    "parallel",
    "index*, index*, index*, T* -> T*; 1 region",
    " &counters = (%0) to (%1) step (%2) `init (%3)` &arrow&reduced &parallel {}",
    (),
    _check_parallel,
)
_add("reduce", "T* ->; any regions", "`(%0 : !0)` &reducers {}", (), _check_reduce)
_add("reduce.return", "T ->", " %0 {} : !T")


class _LoopPatterns(HasCanonicalizationPatternsTrait):
    """xDSL's patterns take every loop's bounds as signed, so unsigned loops are kept from them."""

    @classmethod
    def get_canonicalization_patterns(cls) -> tuple[RewritePattern, ...]:
        return (cls._IfSigned(),)

    class _IfSigned(RewritePattern):
        def match_and_rewrite(self, op: Operation, rewriter: PatternRewriter) -> None:
            if "unsignedCmp" not in op.properties:
                patterns = ForOpHasCanonicalizationPatternsTrait.get_canonicalization_patterns()
                GreedyRewritePatternApplier(list(patterns)).match_and_rewrite(op, rewriter)


_TABLE.ops["scf.for"].traits = traits_def(_LoopPatterns(), RecursiveMemoryEffect())

SCF = _TABLE.dialect()
