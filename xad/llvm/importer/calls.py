"""Reads calls of functions, of pointers, of intrinsics and of inline assembly."""

from typing import NamedTuple

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr
from xdsl.dialects.llvm import TailCallKind
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.llvm import LLVMFunctionType, TailCallKindAttr
from xad.llvm.importer.attributes import (
    call_attributes,
    convention,
    parameter_attributes,
    signature_attributes,
)
from xad.llvm.importer.flags import UNIT, Properties, flags, integer, sizes
from xad.llvm.importer.scope import Scope
from xad.llvm.importer.state import reference
from xad.llvm.importer.tokens import POINTER, Unreadable
from xad.llvm.text.syntax import plain, unquote

IGNORED_INTRINSICS = ("@llvm.dbg.", "@llvm.experimental.noalias.scope.decl", "@llvm.pseudoprobe")
_ASSEMBLY_FLAGS: dict[str, Properties] = {
    "sideeffect": {"has_side_effects": UNIT},
    "alignstack": {"is_align_stack": UNIT},
    "inteldialect": {"asm_dialect": integer(1)},
}


class Callee(NamedTuple):
    """The parts that a call and an invoke have in common."""

    kind: str
    """The op that it becomes in a call: "call", "call_intrinsic" or "inline_asm"."""
    operands: list[SSAValue]
    result: Attribute
    properties: Properties
    attributes: list[str]


def _assembly(scope: Scope) -> Properties:
    """Reads what follows `asm`, as properties of an `llvm.inline_asm`."""
    properties: Properties = {}
    for word in scope.words(_ASSEMBLY_FLAGS):
        properties |= _ASSEMBLY_FLAGS[word]
    if scope.peek() == "unwind":
        raise Unreadable("inline assembly that may throw")
    text = scope.take()
    scope.expect(",")
    constraints = scope.take()
    strings = {"asm_string": text, "constraints": constraints}
    return properties | {key: StringAttr(unquote(value)) for key, value in strings.items()}


def _arguments(scope: Scope) -> tuple[list[SSAValue], list[Properties]]:
    def argument() -> tuple[SSAValue, Properties]:
        if scope.peek() == "...":
            raise Unreadable("a call that forwards its variable arguments")
        type = scope.type()
        attributes = parameter_attributes(scope)
        return scope.value(type), attributes

    scope.expect("(")
    pairs = scope.until(")", argument)
    return [value for value, _ in pairs], [attributes for _, attributes in pairs]


def _fits(declared: LLVMFunctionType, result: Attribute, arguments: list[SSAValue]) -> bool:
    """Returns whether a call with these types matches a declaration that is not variadic."""
    types = (result, *(argument.type for argument in arguments))
    return not declared.is_variadic and types == (declared.output, *declared.inputs.data)


def read_callee(scope: Scope) -> Callee | None:
    """Reads a call up to its attributes. Returns None for one that is only a hint."""
    source = scope.state.source
    properties = flags(scope) | convention(scope)
    result_attributes = parameter_attributes(scope)
    if scope.address_space():
        raise Unreadable("a call into another address space")
    result = scope.type()
    stated = scope.function_type(result) if scope.peek() == "(" else None
    name = ""
    pointer: list[SSAValue] = []
    assembly: Properties = {}
    if scope.accept("asm"):
        assembly = _assembly(scope)
    elif scope.peek().startswith("@"):
        name = source.aliasee(scope.take())
    else:
        pointer = [scope.value(POINTER)]
    if name.startswith(IGNORED_INTRINSICS) or (name == "@llvm.assume" and "[" in scope.tokens):
        return None
    arguments, argument_attributes = _arguments(scope)
    words = source.attributes(f" {scope.take()}") if scope.peek().startswith("#") else []
    if scope.peek() == "[":
        raise Unreadable(f"the operand bundle {scope.tokens[scope.position + 1]}")

    if assembly:
        if any("llvm.elementtype" in each for each in argument_attributes):
            key = "llvm.elementtype"
            kept = ({"elementtype": a[key]} if key in a else {} for a in argument_attributes)
            assembly["operand_attrs"] = ArrayAttr(map(DictionaryAttr, kept))
        return Callee("inline_asm", arguments, result, assembly, words)
    properties |= signature_attributes(argument_attributes, result_attributes)
    properties["op_bundle_sizes"] = sizes()
    if name.startswith("@llvm."):
        properties.pop("CConv", None)
        properties["intrin"] = StringAttr(plain(name))
        return Callee("call_intrinsic", arguments, result, properties, words)
    if stated is not None:
        properties["var_callee_type"] = stated
    if name:
        symbol = source.symbols[name]
        declared = scope.state.function_type(symbol) if symbol.is_function else None
        if declared and (declared == stated if stated else _fits(declared, result, arguments)):
            properties["callee"] = reference(name)
        else:
            # LLVM lets a call's type differ from its callee's, but MLIR only if it is indirect.
            pointer = [scope.symbol(name)]
    return Callee("call", pointer + arguments, result, properties, words)


def read_call(scope: Scope, opcode: str) -> Operation | None:
    """Reads a call, whose `opcode` may be a tail-call marker.

    A plain `tail` is dropped, since it is a fact about the caller's frame, which may yet change.
    """
    scope.accept("call")
    if (callee := read_callee(scope)) is None:
        return None
    properties = callee.properties
    if callee.kind == "inline_asm":
        properties.pop("fastmathFlags", None)
    else:
        properties["operandSegmentSizes"] = sizes(len(callee.operands), 0)
    if callee.kind == "call":
        properties |= call_attributes(callee.attributes)
        if opcode in ("musttail", "notail"):
            properties["TailCallKind"] = TailCallKindAttr(TailCallKind(opcode))
    op = scope.make(callee.kind, callee.operands, callee.result, properties)
    if node := scope.metadata.get("!tbaa.struct"):
        op.attributes["xad_fields"] = scope.state.copied_fields(node)
    return op


CALLS = dict.fromkeys(("call", "tail", "musttail", "notail"), read_call)
