"""The arith dialect."""

from xdsl.dialects.arith import (
    CMPF_COMPARISON_OPERATIONS,
    CMPI_COMPARISON_OPERATIONS,
    Arith,
    FastMathFlagsAttr,
    IntegerOverflowAttr,
)
from xdsl.dialects.builtin import i1, i32
from xdsl.ir import Attribute, Operation, TypedAttribute
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.floats import ExactFloatAttr
from xad.dialects.table.directives import check_narrower, check_same_shape, check_wider
from xad.dialects.table.ops import PURE, Table, require
from xad.dialects.table.properties import ANY, enumeration, flag, numbered, stripped
from xad.dialects.table.syntax import Directive, ParseState, PrintState, inferred, read_types

FASTMATH = stripped(FastMathFlagsAttr, FastMathFlagsAttr("none")).after("fastmath")
_OVERFLOW = stripped(IntegerOverflowAttr, IntegerOverflowAttr("none")).after("overflow")
_ROUNDING = numbered("to_nearest_even downward upward toward_zero to_nearest_away")


def _type_of(value: Attribute) -> Attribute:
    require(isinstance(value, TypedAttribute | ExactFloatAttr), "the value must have a type")
    return value.type  # pyright: ignore[reportAttributeAccessIssue]


def _infer_constant(parser: Parser, parsed: ParseState) -> None:
    parsed.bindings["T"] = _type_of(parsed.attributes["value"])


def _check_constant(op: Operation) -> None:
    matches = _type_of(op.properties["value"]) == op.results[0].type
    require(matches, "the value and the result must have the same type")


def _read_select_types(parser: Parser, parsed: ParseState) -> None:
    """Reads the types of a select, which leave out the condition's if that is i1."""
    *condition, parsed.bindings["T"] = read_types(parser)
    parsed.types[0] = condition or [i1]


def _write_select_types(printer: Printer, state: PrintState) -> None:
    condition, type = state.op.operand_types[:2]
    printer.print_list([type] if condition == i1 else [condition, type], printer.print_attribute)


_TABLE = Table(
    "arith",
    Arith,
    inherit=True,
    constant=inferred(_infer_constant),
    select=Directive(_read_select_types, _write_select_types),
)
_add = _TABLE.add

_add("constant", "-> T", " {} $value&constant", PURE, _check_constant, value=ANY.required)
_add("select", "B, T, T -> T", " %0, %1, %2 {} : &select")

_INT = "I, I -> I"
_add("addi subi muli shli", _INT, " %0, %1 $overflowFlags {} : !I", overflowFlags=_OVERFLOW)
_add("divsi divui shrsi shrui", _INT, " %0, %1 $isExact {} : !I", isExact=flag("exact"))
_add(
    "andi ori xori remsi remui ceildivsi ceildivui floordivsi maxsi maxui minsi minui",
    _INT,
    " %0, %1 {} : !I",
)
_add("mulsi_extended mului_extended", "I, I -> I, I", " %0, %1 {} : !I")
_add("addui_extended", "I, I -> I, B", " %0, %1 {} : !I, !B")
_add(
    "addf subf mulf divf remf maximumf maxnumf minimumf minnumf",
    "F, F -> F",
    " %0, %1 $fastmath {} : !F",
    PURE,
    fastmath=FASTMATH,
)
_add("negf", "F -> F", " %0 $fastmath {} : !F", fastmath=FASTMATH)
_add(
    "cmpi",
    "I, I -> bool(I)",
    " $predicate, %0, %1 {} : !I",
    predicate=enumeration(dict(enumerate(CMPI_COMPARISON_OPERATIONS))).required,
)
_add(
    "cmpf",
    "F, F -> bool(F)",
    " $predicate, %0, %1 $fastmath {} : !F",
    predicate=enumeration(dict(enumerate(CMPF_COMPARISON_OPERATIONS))).required,
    fastmath=FASTMATH,
)

_TYPES = " {} : !0 to !r"
_CAST = " %0" + _TYPES
_add("extsi extui", "I -> J", _CAST, PURE, check_wider)
_add("trunci", "I -> J", " %0 $overflowFlags" + _TYPES, (), check_narrower, overflowFlags=_OVERFLOW)
_add("extf", "F -> G", " %0 $fastmath" + _TYPES, PURE, check_wider, fastmath=FASTMATH)
_add(
    "truncf",
    "F -> G",
    " %0 $roundingmode $fastmath" + _TYPES,
    PURE,
    check_narrower,
    roundingmode=enumeration(_ROUNDING, i32),
    fastmath=FASTMATH,
)
_add("sitofp uitofp", "I -> F", _CAST, PURE, check_same_shape)
_add("fptosi fptoui", "F -> I", _CAST, PURE, check_same_shape)
_add("index_cast index_castui", "I -> J", _CAST, PURE, check_same_shape)
_add("bitcast", "T -> U", _CAST, PURE, check_same_shape)

ARITH = _TABLE.dialect(Arith.attributes)
