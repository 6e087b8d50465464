"""The func dialect."""

from xdsl.dialects.builtin import FunctionType, StringAttr
from xdsl.dialects.func import Func
from xdsl.ir import Attribute, Operation
from xdsl.irdl import traits_def
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.table import directives, functions
from xad.dialects.table.functions import PARAMETER_ATTRIBUTES
from xad.dialects.table.ops import PURE, Table, require
from xad.dialects.table.properties import NAME, SYMBOL, UNIT, Property, keywords
from xad.dialects.table.syntax import Directive, ParseState, PrintState, inferred


def _function_type(op: Operation) -> FunctionType:
    type = op.properties.get("function_type")
    require(isinstance(type, FunctionType), "it must stand directly in a func.func")
    return type  # pyright: ignore[reportReturnType]


def _read_signature(parser: Parser, parsed: ParseState) -> None:
    inputs, outputs, variadic = functions.read_signature(parser, parsed)
    require(not variadic, "only an llvm.func can be variadic")
    parsed.attributes["function_type"] = FunctionType.from_lists(inputs, outputs)


def _write_signature(printer: Printer, state: PrintState) -> None:
    type = _function_type(state.op)
    functions.write_signature(printer, state.op, type.inputs.data, type.outputs.data)


def _infer_arguments(parser: Parser, parsed: ParseState) -> None:
    """Infers the types of an indirect call from the type of its callee."""
    type: Attribute = parsed.bindings["T"]
    if not isinstance(type, FunctionType):
        parser.raise_error(f"expected a function type, not {type}")
    parsed.all_types, parsed.results = (type, *type.inputs), type.outputs.data


def _check_function(op: Operation) -> None:
    functions.check_entry(op, _function_type(op).inputs.data)


def _check_return(op: Operation) -> None:
    matches = op.operand_types == _function_type(op.parent_op() or op).outputs.data
    require(matches, "the operands do not have the function's result types")


def _check_indirect(op: Operation) -> None:
    callee, *arguments = op.operand_types
    matches = callee == FunctionType.from_lists(arguments, op.result_types)
    require(matches, "the operands and results do not match the type of the callee")


_TABLE = Table(
    "func",
    Func,
    inherit=True,
    signature=Directive(_read_signature, _write_signature, covers=functions.SIGNATURE),
    body=directives.BODY,
    arguments=inferred(_infer_arguments),
)
_TABLE.add(
    "func",
    "->; 1 region",
    " $sym_visibility $sym_name&signature {attributes} &body",
    (),
    _check_function,
    sym_name=NAME,
    sym_visibility=keywords({w: StringAttr(w) for w in ("public", "private", "nested")}),
    function_type=Property(FunctionType).required,
    no_inline=UNIT,
    **PARAMETER_ATTRIBUTES,
)
_TABLE.add("return", "T* ->", " {} `%0 : !0`", (), _check_return)
_TABLE.add("constant", "-> T", " {} $value : !T", PURE, value=SYMBOL.required)
_TABLE.add(
    "call",
    "T* -> U*",
    " $callee(%0) {} : !fn",
    callee=SYMBOL.required,
    no_inline=UNIT,
    **PARAMETER_ATTRIBUTES,
)
_TABLE.add(
    "call_indirect",
    "T, U* -> U*",
    " %0(%1) {} : !T&arguments",
    (),
    _check_indirect,
    **PARAMETER_ATTRIBUTES,
)

# xDSL's only trait for a call searches the module for the callee, which is quadratic over all
# calls. `xad.dialects.verify` checks callees instead.
_TABLE.ops["func.call"].traits = traits_def()

FUNC = _TABLE.dialect()
