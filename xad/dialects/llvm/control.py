"""Ops of the llvm dialect that transfer control: branches, calls and unwinding."""

from collections.abc import Sequence

from xdsl.dialects import llvm as xdsl_llvm
from xdsl.dialects.builtin import ArrayAttr, DenseArrayBase, StringAttr, i32
from xdsl.dialects.llvm import TailCallKind
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.llvm.attributes import OPAQUE, CallingConventionAttr, TailCallKindAttr
from xad.dialects.llvm.types import LLVMArrayType, LLVMFunctionType, LLVMVoidType
from xad.dialects.llvm.values import FASTMATH
from xad.dialects.table import directives, functions
from xad.dialects.table.ops import TERMINATOR, Table, require
from xad.dialects.table.properties import (
    ANY,
    ARRAY,
    SIZES,
    STRING,
    SYMBOL,
    UNIT,
    Property,
    enumeration,
    flag,
    keywords,
    numbered,
    stripped,
)
from xad.dialects.table.signature import chunks, integers
from xad.dialects.table.syntax import (
    Directive,
    ParseState,
    PrintState,
    read_edge,
    read_operands,
    read_typed,
    write_edge,
    write_typed,
)


def _read_convention(parser: Parser) -> Attribute | None:
    word = parser._current_token.text
    if word.isidentifier() and (word.endswith("cc") or word.startswith("cc_")):
        return CallingConventionAttr(parser.parse_identifier())
    return None


CONVENTION = Property(
    CallingConventionAttr,
    _read_convention,
    lambda printer, value: printer.print_string(value.convention.data),
    CallingConventionAttr("ccc"),
)


def _read_callee(parser: Parser, parsed: ParseState) -> None:
    """Reads `@name(arguments)` or `%pointer(arguments)`. A pointer is the first operand."""
    if pointer := parser.parse_optional_unresolved_operand():
        parsed.operands[0].append(pointer)
    else:
        parsed.attributes["callee"] = parser.parse_attribute()
    with parser.in_parens():
        parsed.operands[0] += read_operands(parser)


def _is_indirect(op: Operation) -> bool:
    return "callee" not in op.properties and "intrin" not in op.properties


def _write_callee(printer: Printer, state: PrintState) -> None:
    arguments = state.groups[0]
    if _is_indirect(state.op):
        pointer, *arguments = arguments
        printer.print_ssa_value(pointer)
    else:
        printer.print_attribute(state.op.properties["callee"])
    printer.print_operands(arguments)


def _read_call_type(parser: Parser, parsed: ParseState) -> None:
    """Reads `(inputs) -> results`, after the pointer's type if the call is indirect."""
    if parser._current_token.text != "(":
        parsed.types[0].append(parser.parse_type())
        parser.parse_punctuation(",")
    items = parser.parse_comma_separated_list(
        parser.Delimiter.PAREN, lambda: functions.read_annotated(parser)
    )
    parsed.types[0] += functions.keep_annotations(parsed, "arg_attrs", items)
    parser.parse_punctuation("->")
    results = functions.read_results(parser, parsed)
    parsed.results = [type for type in results if type != LLVMVoidType()]


def _write_call_type(printer: Printer, state: PrintState) -> None:
    types = [value.type for value in state.groups[0]]
    if _is_indirect(state.op):
        printer.print_attribute(types.pop(0))
        printer.print_string(", ")
    with printer.in_parens():
        items = functions.annotations(state.op, "arg_attrs", types)
        printer.print_list(items, lambda item: functions.write_annotated(printer, item))
    functions.write_results(printer, state.op, state.op.result_types)


def bundles(term: int) -> Directive:
    """Returns a directive for operand bundles, `["tag"(%a : t), ...]`, held in `term`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        def bundle() -> tuple[StringAttr, int]:
            tag = StringAttr(parser.parse_str_literal())
            with parser.in_parens():
                return tag, read_typed(parser, parsed, term)

        if found := parser.parse_optional_comma_separated_list(parser.Delimiter.SQUARE, bundle):
            tags, sizes = zip(*found, strict=True)
            parsed.attributes["op_bundle_tags"] = ArrayAttr(tags)
            parsed.attributes["op_bundle_sizes"] = DenseArrayBase.from_list(i32, sizes)

    def listed(state: PrintState) -> list[tuple[Attribute, Sequence[SSAValue]]]:
        tags = state.op.properties.get("op_bundle_tags")
        groups = chunks(state.groups[term], integers(state.op.properties["op_bundle_sizes"]))
        return list(zip(tags if isinstance(tags, ArrayAttr) else (), groups, strict=False))

    def write(printer: Printer, state: PrintState) -> None:
        def bundle(entry: tuple[Attribute, Sequence[SSAValue]]) -> None:
            printer.print_attribute(entry[0])
            with printer.in_parens():
                write_typed(printer, entry[1])

        with printer.in_square_brackets():
            printer.print_list(listed(state), bundle)

    return Directive(read, write, listed, tuple(BUNDLES))


BUNDLES = {
    "op_bundle_sizes": SIZES.defaulting(DenseArrayBase.from_list(i32, [])).required,
    "op_bundle_tags": ARRAY,
}


def _read_clauses(parser: Parser, parsed: ParseState) -> None:
    """Reads the clauses of a landing pad. The operand's type tells a filter from a catch."""
    while parser.parse_optional_punctuation("("):
        parser.parse_keyword_in(("catch", "filter"))
        read_typed(parser, parsed, 0)
        parser.parse_punctuation(")")


def _write_clauses(printer: Printer, state: PrintState) -> None:
    def clause(value: SSAValue) -> None:
        with printer.in_parens():
            printer.print_string("filter " if isinstance(value.type, LLVMArrayType) else "catch ")
            write_typed(printer, [value])

    printer.print_list(state.op.operands, clause, " ")


def _read_targets(parser: Parser, parsed: ParseState) -> None:
    """Reads the successors of an `indirectbr`, with their arguments."""
    sizes = parser.parse_comma_separated_list(
        parser.Delimiter.SQUARE, lambda: read_edge(parser, parsed, 1)
    )
    parsed.attributes["indbr_operand_segments"] = DenseArrayBase.from_list(i32, sizes)


def _write_targets(printer: Printer, state: PrintState) -> None:
    groups = chunks(state.groups[1], integers(state.op.properties["indbr_operand_segments"]))
    with printer.in_square_brackets():
        edges = zip(state.op.successors, groups, strict=False)
        printer.print_list(edges, lambda edge: write_edge(printer, *edge))


def _check_callee(op: Operation) -> None:
    require(op.operands or not _is_indirect(op), "there is neither a callee nor a pointer to one")


def _check_return(op: Operation) -> None:
    function = op.parent_op()
    type = function.properties.get("function_type") if function else None
    if isinstance(type, LLVMFunctionType):
        returned = op.operands[0].type if op.operands else LLVMVoidType()
        require(returned == type.output, "the operand does not have the function's result type")


CONTROL = Table(
    "llvm",
    xdsl_llvm.LLVM,
    callee=Directive(_read_callee, _write_callee, covers=("callee",)),
    type=Directive(_read_call_type, _write_call_type, covers=tuple(functions.PARAMETER_ATTRIBUTES)),
    bundles=bundles(1),
    invoke_bundles=bundles(3),
    clauses=Directive(_read_clauses, _write_clauses, lambda state: state.op.operands),
    cases=directives.switch_cases(leading_comma=False),
    targets=Directive(_read_targets, _write_targets, covers=("indbr_operand_segments",)),
)
_add = CONTROL.add

_add("return", "T? ->", " {} `%0 : !0`", TERMINATOR, _check_return)
_add("unreachable", "->", " {}", TERMINATOR)
directives.add_branches(CONTROL)
_add(
    "switch",
    "I, T*, T* ->; any successors",
    " %0 : !I, ^0:1 [&cases] {}",
    TERMINATOR,
    directives.check_switch,
    branch_weights=SIZES,
    **directives.SWITCH_PROPERTIES,
)
_add(
    "indirectbr",
    "P, T* ->; any successors",
    " %0 : !P, &targets {}",
    TERMINATOR,
    indbr_operand_segments=SIZES.required,
)
_add("blocktag", "->", " $tag {}", tag=stripped(OPAQUE["blocktag"]).required)

_NOT_TAIL = TailCallKindAttr(TailCallKind.NONE)
_ANY_CALL = BUNDLES | functions.PARAMETER_ATTRIBUTES
_FUNCTION_CALL = _ANY_CALL | {
    "callee": SYMBOL,
    "CConv": CONVENTION,
    "var_callee_type": Property(LLVMFunctionType).after("vararg(", ")"),
}
_add(
    "call",
    "T*, T* -> T?",
    " $CConv $TailCallKind &callee $var_callee_type &bundles {} : &type",
    (),
    _check_callee,
    TailCallKind=keywords({k.value: TailCallKindAttr(k) for k in TailCallKind}, _NOT_TAIL),
    fastmathFlags=FASTMATH,
    memory_effects=ANY,
    **dict.fromkeys(
        ("always_inline", "convergent", "inline_hint", "no_inline", "no_unwind", "will_return"),
        UNIT,
    ),
    **_FUNCTION_CALL,
)
_add(
    "invoke",
    "T*, T*, T*, T* -> T?; 2 successors",
    " $CConv &callee to ^0:1 unwind ^1:2 $var_callee_type &invoke_bundles {} : &type",
    TERMINATOR,
    _check_callee,
    directives.check_two_way,
    branch_weights=SIZES,
    **_FUNCTION_CALL,
)
_add(
    "call_intrinsic",
    "T*, T* -> T?",
    " $intrin(%0) &bundles {} : &type",
    intrin=Property(StringAttr).required,
    fastmathFlags=FASTMATH,
    **_ANY_CALL,
)
_add(
    "inline_asm",
    "T* -> T?",
    " $has_side_effects $is_align_stack $tail_call_kind $asm_dialect $operand_attrs {}"
    " $asm_string, $constraints %0 : !fn",
    has_side_effects=flag("has_side_effects"),
    is_align_stack=flag("is_align_stack"),
    tail_call_kind=stripped(TailCallKindAttr, _NOT_TAIL).after("tail_call_kind = "),
    asm_dialect=enumeration(numbered("att intel")).after("asm_dialect = "),
    operand_attrs=ARRAY.after("operand_attrs = "),
    asm_string=STRING.required,
    constraints=STRING.required,
)
_add("landingpad", "T* -> U", " $cleanup &clauses {} : !U", cleanup=flag("cleanup"))
_add("resume", "T ->", " %0 {} : !T", TERMINATOR)
