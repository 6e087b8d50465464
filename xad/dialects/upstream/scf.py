"""The scf dialect."""

from typing import cast

from xdsl.dialects.builtin import DYNAMIC_INDEX, DenseArrayBase, IndexType, i1, i64
from xdsl.dialects.scf import ForOpHasCanonicalizationPatternsTrait, Scf
from xdsl.ir import Block, Operation, Region
from xdsl.irdl import traits_def
from xdsl.parser import Parser
from xdsl.pattern_rewriter import GreedyRewritePatternApplier, PatternRewriter, RewritePattern
from xdsl.printer import Printer
from xdsl.traits import HasCanonicalizationPatternsTrait, NoTerminator, RecursiveMemoryEffect

from xad.dialects.table.directives import REGION, mixed_list
from xad.dialects.table.ops import TERMINATOR, Table, TableOp, require
from xad.dialects.table.properties import ARRAY, flag, integer_list
from xad.dialects.table.regions import (
    ARROW,
    INDUCTION_VARIABLE,
    INDUCTION_VARIABLES,
    check_body,
    check_if,
    explicitly_terminated,
    implicitly_terminated,
    infer_no_else,
    iter_args,
    read_region,
    retype,
)
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.table.syntax import Directive, ParseState, PrintState, inferred

FORALL_BOUNDS = ("staticLowerBound", "staticUpperBound", "staticStep")
_BOUND_WORDS = ("= ", " to ", " step ")
_BOUNDS = [mixed_list(name, n, i64, Parser.Delimiter.PAREN) for n, name in enumerate(FORALL_BOUNDS)]


def _read_variable_type(parser: Parser, parsed: ParseState) -> None:
    """Reads the type of an `scf.for`'s induction variable, and types the body's arguments."""
    type = parser.parse_type() if parser.parse_optional_punctuation(":") else IndexType()
    parsed.bindings["I"] = type
    parsed.types[3] = list(parsed.results or ())
    retype(parsed, [type, *parsed.types[3]])


def _write_variable_type(printer: Printer, state: PrintState) -> None:
    printer.print_string(f": {state.op.operands[0].type}")


def _infer_reduced(parser: Parser, parsed: ParseState) -> None:
    """Gives the initial values of an `scf.parallel` the types of its results."""
    parsed.types[3] = list(parsed.results or ())


def _read_cases(parser: Parser, parsed: ParseState) -> None:
    """Reads the regions of an `scf.index_switch`. The default is written last but stored first."""
    numbers = list[int]()
    while parser.parse_optional_keyword("case"):
        numbers.append(parser.parse_integer())
        read_region(parser, parsed, "scf.yield")
    parsed.attributes["cases"] = DenseArrayBase.from_list(i64, numbers)
    parser.parse_keyword("default")
    read_region(parser, parsed, "scf.yield")
    parsed.regions.insert(0, parsed.regions.pop())


def _write_cases(printer: Printer, state: PrintState) -> None:
    default, *regions = state.op.regions
    for number, region in zip(integers(state.op.properties["cases"]), regions, strict=True):
        printer.print_string(f"\ncase {number} ")
        printer.print_region(region)
    printer.print_string("\ndefault ")
    printer.print_region(default)


def _read_reducers(parser: Parser, parsed: ParseState) -> None:
    if parsed.operands[0]:
        parser.parse_comma_separated_list(
            parser.Delimiter.NONE, lambda: read_region(parser, parsed)
        )


def _read_range(parser: Parser, parsed: ParseState) -> None:
    """Reads the bounds of an `scf.forall`: `= (...) to (...) step (...)`, or only `in (...)`."""
    if parser.parse_optional_keyword("in"):
        _BOUNDS[1].read(parser, parsed)
        for name, number in ((FORALL_BOUNDS[0], 0), (FORALL_BOUNDS[2], 1)):
            parsed.attributes[name] = DenseArrayBase.from_list(
                i64, [number] * len(parsed.arguments)
            )
        return
    for word, directive in zip(_BOUND_WORDS, _BOUNDS, strict=True):
        parser.parse_characters(word.strip())
        directive.read(parser, parsed)


def _write_range(printer: Printer, state: PrintState) -> None:
    for word, directive in zip(_BOUND_WORDS, _BOUNDS, strict=True):
        printer.print_string(word)
        directive.write(printer, state)


def _write_forall_variables(printer: Printer, state: PrintState) -> None:
    arguments = state.op.regions[0].block.args
    printer.print_operands(arguments[: len(arguments) - len(state.op.results)])


def _write_shared(printer: Printer, state: PrintState) -> None:
    iter_args(3, skip=len(integers(state.op.properties[FORALL_BOUNDS[0]]))).write(printer, state)


def _read_forall_body(parser: Parser, parsed: ParseState) -> None:
    """Reads the body of an `scf.forall`, which may leave out an empty terminator."""
    parsed.types[3] = results = list(parsed.results or ())
    retype(parsed, [IndexType()] * (len(parsed.arguments) - len(results)) + results)
    read_region(parser, parsed, "scf.forall.in_parallel")
    if not (last := cast(Operation, parsed.regions[0].blocks[0].last_op)).regions:
        last.add_region(Region(Block()))


def _read_insertions(parser: Parser, parsed: ParseState) -> None:
    region = parser.parse_region()
    parsed.regions.append(region if region.first_block else Region(Block()))


def _check_forall(op: Operation) -> None:
    *dynamic_bounds, outputs = cast(TableOp, op).signature.groups(op)
    static_bounds = [integers(op.properties[name]) for name in FORALL_BOUNDS]
    rank = len(static_bounds[0])
    is_complete = all(len(each) == rank for each in static_bounds)
    require(is_complete, "each induction variable needs two bounds and a step")
    gaps = [each.count(DYNAMIC_INDEX) for each in static_bounds]
    require(gaps == [len(each) for each in dynamic_bounds], "the bounds do not match the operands")
    output_types = tuple(output.type for output in outputs)
    require(output_types == op.result_types, "the outputs must have the result types")
    body = op.regions[0]
    check_body(body, [IndexType()] * rank + list(output_types), "scf.forall.in_parallel", ())
    shared = body.block.args[rank:]
    for inner in cast(Operation, body.block.last_op).regions[0].ops:
        is_insertion = inner.name == "tensor.parallel_insert_slice"
        require(is_insertion and inner.operands[1] in shared, "it must insert into its outputs")


def _check_if(op: Operation) -> None:
    check_if(op, "scf.yield")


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
    require(0 < lower == upper == steps, "each induction variable needs two bounds and a step")
    require(initial == len(op.results), "each result needs an initial value")
    check_body(op.regions[0], [IndexType()] * lower, "scf.reduce", op.result_types)


def _check_reduce(op: Operation) -> None:
    require(len(op.regions) == len(op.operands), "each operand needs one region")
    for region, type in zip(op.regions, op.operand_types, strict=True):
        check_body(region, (type, type), "scf.reduce.return", (type,))


_TABLE = Table(
    "scf",
    Scf,
    inherit=True,
    arrow=ARROW,
    body=implicitly_terminated("scf.yield"),
    otherwise=implicitly_terminated("scf.yield", 1),
    no_else=inferred(infer_no_else),
    variable=INDUCTION_VARIABLE,
    iter_args=iter_args(3, skip=1),
    variable_type=Directive(
        _read_variable_type,
        _write_variable_type,
        lambda state: state.op.operands[0].type != IndexType(),
    ),
    carried=iter_args(0, skip=0),
    typed=inferred(lambda parser, parsed: retype(parsed, parsed.all_types or ())),
    whole=explicitly_terminated(0, arguments=False),
    after=explicitly_terminated(1, arguments=True),
    cases=Directive(_read_cases, _write_cases, covers=("cases",)),
    variables=INDUCTION_VARIABLES,
    reduced=inferred(_infer_reduced),
    parallel=implicitly_terminated("scf.reduce"),
    threads=Directive(INDUCTION_VARIABLES.read, _write_forall_variables),
    range=Directive(_read_range, _write_range, covers=FORALL_BOUNDS),
    shared=Directive(iter_args(3, skip=0).read, _write_shared, lambda state: state.groups[3]),
    forall=Directive(
        _read_forall_body, lambda printer, state: printer.print_region(state.op.regions[0], False)
    ),
    insertions=Directive(_read_insertions, REGION.write),
    reducers=Directive(
        _read_reducers,
        lambda printer, state: printer.print_list(state.op.regions, printer.print_region),
        lambda state: state.op.regions,
    ),
)
_add = _TABLE.add

_add("yield", "T* ->", " {} `%0 : !0`")
_add("condition", "i1, T* ->", "(%0) {} `%1 : !1`")
_add("if", "i1 -> T*; 2 regions", " %0 &arrow &body `else &otherwise`&no_else {}", (), _check_if)
_add(
    "for",
    "I, I, I, T* -> T*; 1 region",
    " $unsignedCmp &variable = %0 to %1 step %2 `iter_args&iter_args` &arrow"
    " &variable_type &body {}",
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
    " &variables = (%0) to (%1) step (%2) `init (%3)` &arrow&reduced &parallel {}",
    (),
    _check_parallel,
)
_add(
    "forall",
    "index*, index*, index*, T* -> T*; 1 region",
    " &threads &range `shared_outs&shared` &arrow &forall {}",
    (),
    _check_forall,
    mapping=ARRAY,
    **dict.fromkeys(FORALL_BOUNDS, integer_list(i64).required),
)
_add("forall.in_parallel", "->; 1 region", " &insertions {}", (*TERMINATOR, NoTerminator()))
_add("reduce", "T* ->; any regions", "`(%0 : !0)` &reducers {}", (), _check_reduce)
_add("reduce.return", "T ->", " %0 {} : !T")


class _LoopPatterns(HasCanonicalizationPatternsTrait):
    """xDSL's canonicalisation of `scf.for`, for signed loops only: it ignores `unsignedCmp`."""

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
