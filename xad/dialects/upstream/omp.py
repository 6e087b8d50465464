"""Reads the work-sharing loops of the omp dialect. `transforms/arrays/omp.py` lowers them.

The clauses that only say how to share the work out, such as `schedule`, are dropped as they are
read. The only operands that are kept are a loop's bounds and the variables of reductions.
"""

from xdsl.dialects.builtin import ArrayAttr, SymbolRefAttr, UnitAttr
from xdsl.ir import Dialect, Region
from xdsl.parser import Parser
from xdsl.traits import NoTerminator

from xad.dialects.table.opaque import word_attributes
from xad.dialects.table.ops import TERMINATOR
from xad.dialects.upstream.loose import (
    Parts,
    loose_ops,
    read_operand,
    read_operands,
    read_types,
    skip_brackets,
)

_HINTS = ("num_threads", "proc_bind", "schedule", "order", "if", "simdlen", "safelen")


def _read_reductions(parser: Parser, parts: Parts) -> list[Parser.Argument]:
    """Reads `(@kind %variable -> %private, ... : types)`, and returns the private variables."""
    kinds: list[SymbolRefAttr] = []
    private: list[Parser.Argument] = []
    with parser.in_parens():
        while not kinds or parser.parse_optional_punctuation(","):
            kinds.append(SymbolRefAttr(parser.parse_symbol_name()))
            parts.operands.append(read_operand(parser))
            parser.parse_punctuation("->")
            name = parser.parse_argument(expect_type=False)
            private.append(name.resolve(parts.operands[-1].type))
        parser.parse_punctuation(":")
        read_types(parser)
    parts.properties["reduction_syms"] = ArrayAttr(kinds)
    return private


def _read_construct(parser: Parser, parts: Parts) -> None:
    private: list[Parser.Argument] = []
    start = parser.pos
    while clause := parser.parse_optional_identifier():
        if clause in _HINTS:
            skip_brackets(parser)
        elif clause == "reduction":
            private = _read_reductions(parser, parts)
        elif clause != "nowait":
            parser.raise_error(f"the clause '{clause}' is not supported", start)
        start = parser.pos
    parts.regions = [parser.parse_region(private)]
    parser.parse_optional_attr_dict()


def _read_loop_nest(parser: Parser, parts: Parts) -> None:
    paren = parser.Delimiter.PAREN
    names = parser.parse_comma_separated_list(
        paren, lambda: parser.parse_argument(expect_type=False)
    )
    parser.parse_punctuation(":")
    type = parser.parse_type()
    for word in ("=", "to", "step"):
        if parser.parse_optional_keyword("inclusive"):
            parts.properties["loop_inclusive"] = UnitAttr()
        parser.parse_characters(word)
        with parser.in_parens():
            parts.operands += read_operands(parser)
    while parser.parse_optional_keyword("collapse") or parser.parse_optional_keyword("tiles"):
        skip_brackets(parser)
    parts.regions = [parser.parse_region([name.resolve(type) for name in names])]


def _read_declaration(parser: Parser, parts: Parts) -> None:
    parts.properties["sym_name"] = parser.parse_symbol_name()
    parser.parse_punctuation(":")
    parts.properties["type"] = parser.parse_type()
    for keyword in ("alloc", "init", "combiner", "atomic", "cleanup"):
        is_there = parser.parse_optional_keyword(keyword)
        parts.regions.append(parser.parse_region() if is_there else Region())


def _read_yield(parser: Parser, parts: Parts) -> None:
    if parser.parse_optional_punctuation("("):
        parts.operands = read_operands(parser)
        parser.parse_punctuation(":")
        read_types(parser)
        parser.parse_punctuation(")")


OMP = Dialect(
    "omp",
    [
        *loose_ops("omp", "parallel", _read_construct),
        *loose_ops("omp", "wsloop simd", _read_construct, [NoTerminator()]),
        *loose_ops("omp", "loop_nest", _read_loop_nest),
        *loose_ops("omp", "declare_reduction", _read_declaration),
        *loose_ops("omp", "barrier", _read_yield),
        *loose_ops("omp", "yield terminator", _read_yield, TERMINATOR),
    ],
    list(word_attributes("omp", "schedulekind procbindkind sched_mod").values()),
)
