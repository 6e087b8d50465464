"""Prints the calls, returns and unwinding of the func and llvm dialects."""

from collections.abc import Sequence
from typing import cast

from xdsl.dialects.builtin import UnrankedMemRefType
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.functions import argument_attributes, callee_name, is_function, is_variadic
from xad.dialects.llvm import LLVMArrayType, TailCallKindAttr, as_intrinsic
from xad.dialects.llvm.intrinsics import INTRINSICS
from xad.dialects.table.ops import TableOp
from xad.dialects.table.signature import chunks
from xad.llvm.export import attributes
from xad.llvm.export.cf import branch
from xad.llvm.export.constants import constant
from xad.llvm.export.instructions import FLAGS, float_flags
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import Unsupported, number, numbers, prop, quoted, structure, word
from xad.llvm.export.writer import Writer, prints

_ANY_CALL = f"arg_attrs res_attrs op_bundle_sizes op_bundle_tags {FLAGS}"
_FUNCTION_CALL = f"{_ANY_CALL} {attributes.PROPERTIES} callee CConv TailCallKind var_callee_type"


def result_type(state: ExportState, types: Sequence[Attribute]) -> str:
    """Returns the LLVM type for results of `types`: void, the only one, or a struct of them."""
    texts = [state.type(type) for type in types] or ["void"]
    return texts[0] if len(texts) == 1 else structure(texts)


def parameter_types(state: ExportState, op: Operation, types: Sequence[Attribute]) -> list[str]:
    """Returns the LLVM parameter types, with attributes, of the function or call `op`.

    The attributes of a memref go to its data pointer.
    """
    texts: list[str] = []
    for index, type in enumerate(types):
        parts = state.part_types([type])
        given = argument_attributes(op, index)
        data = 1 if len(parts) > 1 else 0
        parts[data] += attributes.parameter_attributes(given)
        if state.has_requests:
            parts[0] += attributes.notes(given)
        texts += parts
    return texts


def _arguments(w: Writer, op: Operation, values: Sequence[SSAValue]) -> list[str]:
    types = parameter_types(w.state, op, [value.type for value in values])
    return [f"{type} {part}" for type, part in zip(types, w.parts(values), strict=True)]


def _bundles(w: Writer, op: Operation) -> tuple[Sequence[SSAValue], str]:
    """Returns the operands of `op` that are in no bundle, and the text of its bundles."""
    if not (sizes := numbers(op, "op_bundle_sizes")):
        return op.operands, ""
    count = len(op.operands) - sum(sizes)
    groups = zip(prop(op, "op_bundle_tags"), chunks(op.operands[count:], sizes), strict=True)
    texts = (f"{quoted(tag.data)}({', '.join(map(w.typed, group))})" for tag, group in groups)
    return op.operands[:count], f" [{', '.join(texts)}]"


def _call_text(w: Writer, op: Operation, operands: Sequence[SSAValue]) -> str:
    """Returns the text of a call or an invoke, between its flags and its bundles."""
    # LLVM needs a call to have its callee's convention, and the whole type of a variadic one.
    convention = attributes.convention(op)
    function_type = prop(op, "var_callee_type")
    if (name := callee_name(op)) is None:
        pointer, *operands = operands
        callee = w.value(pointer)
    else:
        callee = w.state.name(name)
        if is_function(function := w.state.symbol(name)):
            convention = attributes.convention(function)
            if function_type is None and is_variadic(function):
                function_type = prop(function, "function_type")
    type = result_type(w.state, op.result_types) if function_type is None else w.type(function_type)
    head = convention + attributes.result_attributes(op)
    arguments = ", ".join(_arguments(w, op, operands))
    return f"{head} {type} {callee}({arguments}){attributes.function_attributes(op)}"


def _tail(kind: TailCallKindAttr | None) -> str:
    name = "none" if kind is None else kind.data.value
    return "" if name == "none" else f"{name} "


@prints("func.call", "func.call_indirect", "llvm.call", knows=_FUNCTION_CALL)
def _call(w: Writer, op: Operation) -> None:
    operands, bundles = _bundles(w, op)
    opcode = f"{_tail(prop(op, 'TailCallKind'))}call{float_flags(w, op)}"
    text = opcode + _call_text(w, op, operands) + bundles
    if len(op.results) < 2:
        w.define(op, text)
        return
    packed = f"{result_type(w.state, op.result_types)} {w.compute(text)}"
    for index, result in enumerate(op.results):
        w.bind(result, w.compute(f"extractvalue {packed}, {index}"))


@prints("llvm.invoke", knows=_FUNCTION_CALL)
def _invoke(w: Writer, op: Operation) -> None:
    operands, bundles = _bundles(w, op)
    passed = [len(successor.args) for successor in op.successors]
    operands, *arguments = chunks(operands, [len(operands) - sum(passed), *passed])
    text = f"invoke{_call_text(w, op, operands)}{bundles}"
    if op.results:
        w.bind(op.results[0], name := w.fresh())
        text = f"{name} = {text}"
    branch(w, op, arguments, lambda targets: f"{text} to {targets[0]} unwind {targets[1]}")


@prints("func.return", "llvm.return")
def _return(w: Writer, op: Operation) -> None:
    if any(isinstance(type, UnrankedMemRefType) for type in op.operand_types):
        raise Unsupported("cannot return an unranked memref", "cast it to a ranked one")
    if len(op.operands) < 2:
        w.do(f"ret {w.operands(op) or 'void'}")
    else:
        type = result_type(w.state, op.operand_types)
        w.do(f"ret {type} {w.pack(type, [(w.typed(v), i) for i, v in enumerate(op.operands)])}")


@prints("llvm.landingpad", knows="cleanup")
def _landing_pad(w: Writer, op: Operation) -> None:
    clauses = "".join(
        f" {'filter' if isinstance(clause.type, LLVMArrayType) else 'catch'} {w.typed(clause)}"
        for clause in op.operands
    )
    type = w.type(op.results[0].type)
    w.define(op, f"landingpad {type}{word(op, 'cleanup', ' cleanup')}{clauses}")


@prints("llvm.resume")
def _resume(w: Writer, op: Operation) -> None:
    w.do(f"resume {w.operands(op)}")


def _call_intrinsic(w: Writer, op: Operation, name: str, arguments: Sequence[str]) -> None:
    """Prints a call to an intrinsic. LLVM's parser declares it and completes its name."""
    head = f"call{float_flags(w, op)}{attributes.result_attributes(op)}"
    callee = f"{result_type(w.state, op.result_types)} @{quoted(name)}"
    w.define(op, f"{head} {callee}({', '.join(arguments)}){_bundles(w, op)[1]}")


@prints("llvm.call_intrinsic", knows=f"intrin {_ANY_CALL}")
def _named_intrinsic(w: Writer, op: Operation) -> None:
    if not (name := prop(op, "intrin").data).startswith("llvm."):
        raise Unsupported(f"'{name}' is not an LLVM intrinsic", "use llvm.call")
    _call_intrinsic(w, op, name, _arguments(w, op, _bundles(w, op)[0]))


def _intrinsic_op(w: Writer, op: Operation) -> None:
    """Prints any `llvm.intr` op."""
    call = as_intrinsic(op)
    assert call is not None
    values = iter(
        _arguments(w, op, [each for each in call.arguments if isinstance(each, SSAValue)])
    )
    arguments = [
        next(values)
        if isinstance(each, SSAValue)
        else f"{w.type(each.type)} {constant(each, each.type)}"
        for each in call.arguments
    ]
    if call.name in ("llvm.masked.load", "llvm.masked.gather") and len(arguments) == 2:
        arguments.append(f"{w.type(op.results[0].type)} poison")
    if alignment := number(op, "alignment"):  # The masked accesses: a store's pointer is second.
        place = 0 if op.results else 1
        pointer = op.operands[place]
        arguments[place] = f"{w.type(pointer.type)} align {alignment} {w.value(pointer)}"
    _call_intrinsic(w, op, call.name, arguments)


for _kind in INTRINSICS.ops.values():
    prints(_kind.name, knows=" ".join(cast(TableOp, _kind).property_kinds))(_intrinsic_op)


@prints(
    "llvm.inline_asm",
    knows="""asm_dialect asm_string constraints has_side_effects is_align_stack operand_attrs
    tail_call_kind""",
)
def _assembly(w: Writer, op: Operation) -> None:
    marks = [attributes.parameter_attributes(a.data, "") for a in prop(op, "operand_attrs") or ()]
    marks += [""] * (len(op.operands) - len(marks))
    arguments = (
        f"{w.type(value.type)}{mark} {w.value(value)}"
        for value, mark in zip(op.operands, marks, strict=False)
    )
    options = word(op, "has_side_effects", " sideeffect")
    options += word(op, "is_align_stack", " alignstack")
    if number(op, "asm_dialect"):
        options += " inteldialect"
    code = ", ".join(quoted(prop(op, name).data) for name in ("asm_string", "constraints"))
    head = f"{_tail(prop(op, 'tail_call_kind'))}call {result_type(w.state, op.result_types)}"
    w.define(op, f"{head} asm{options} {code}({', '.join(arguments)})")
