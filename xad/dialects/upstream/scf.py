"""The scf dialect."""

from xdsl.dialects.builtin import DenseArrayBase, IndexType, i1, i64
from xdsl.dialects.scf import ForOpHasCanonicalizationPatternsTrait, Scf
from xdsl.ir import Operation
from xdsl.irdl import traits_def
from xdsl.parser import Parser
from xdsl.pattern_rewriter import GreedyRewritePatternApplier, PatternRewriter, RewritePattern
from xdsl.printer import Printer
from xdsl.traits import HasCanonicalizationPatternsTrait, RecursiveMemoryEffect

from xad.dialects.table.ops import Table, require
from xad.dialects.table.properties import flag, integer_list
from xad.dialects.table.regions import (
    ARROW,
    COUNTER,
    COUNTERS,
    carried,
    check_body,
    implicit,
    infer_no_else,
    read_region,
    retype,
    whole,
)
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.table.syntax import Parsed, Piece, Shown, inferred


def _read_counter_type(parser: Parser, parsed: Parsed) -> None:
    type = parser.parse_type() if parser.parse_optional_punctuation(":") else IndexType()
    parsed.bindings["I"], parsed.types[3] = type, list(parsed.results or ())
    retype(parsed, [type, *parsed.types[3]])


def _write_counter_type(printer: Printer, shown: Shown) -> None:
    printer.print_string(f": {shown.op.operands[0].type}")


def _infer_reduced(parser: Parser, parsed: Parsed) -> None:
    parsed.types[3] = list(parsed.results or ())


def _read_cases(parser: Parser, parsed: Parsed) -> None:
    numbers = list[int]()
    while parser.parse_optional_keyword("case"):
        numbers.append(parser.parse_integer())
        read_region(parser, parsed, "scf.yield")
    parsed.attributes["cases"] = DenseArrayBase.from_list(i64, numbers)
    parser.parse_keyword("default")
    read_region(parser, parsed, "scf.yield")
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
            parser.Delimiter.NONE, lambda: read_region(parser, parsed)
        )


def _check_if(op: Operation) -> None:
    for region in op.regions:
        if region is op.regions[0] or region.first_block is not None or op.results:
            check_body(region, (), "scf.yield", op.result_types)


def _check_for(op: Operation) -> None:
    results = op.result_types
    require(op.operand_types[3:] == results, "the initial values must have the result types")
    check_body(op.regions[0], (op.operands[0].type, *results), "scf.yield", results)


def _check_while(op: Operation) -> None:
    check_body(op.regions[0], op.operand_types, "scf.condition", (i1, *op.result_types))
    check_body(op.regions[1], op.result_types, "scf.yield", op.operand_types)


def _check_switch(op: Operation) -> None:
    cases = integers(op.properties["cases"])
    require(len(set(cases)) == len(cases) == len(op.regions) - 1, "each case needs one region")
    for region in op.regions:
        check_body(region, (), "scf.yield", op.result_types)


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
    check_body(op.regions[0], [IndexType()] * lower, "scf.reduce", op.result_types)


def _check_reduce(op: Operation) -> None:
    require(len(op.regions) == len(op.operands), "each operand needs one region")
    for region, type in zip(op.regions, op.operand_types, strict=True):
        check_body(region, (type, type), "scf.reduce.return", (type,))


_TABLE = Table(
    "scf",
    Scf,
    arrow=ARROW,
    body=implicit("scf.yield"),
    otherwise=implicit("scf.yield", 1),
    no_else=inferred(infer_no_else),
    counter=COUNTER,
    iter_args=carried(3, skip=1),
    counter_type=Piece(
        _read_counter_type,
        _write_counter_type,
        lambda shown: shown.op.operands[0].type != IndexType(),
    ),
    carried=carried(0, skip=0),
    typed=inferred(lambda parser, parsed: retype(parsed, parsed.all_types or ())),
    whole=whole(0, arguments=False),
    after=whole(1, arguments=True),
    cases=Piece(_read_cases, _write_cases, covers=("cases",)),
    counters=COUNTERS,
    reduced=inferred(_infer_reduced),
    parallel=implicit("scf.reduce"),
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
