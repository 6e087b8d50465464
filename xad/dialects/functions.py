"""One view of functions and calls, whether they are spelled in `func` or in `llvm`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, FunctionType, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.llvm import LLVMFunctionType, LLVMVoidType

CALLS = frozenset({"func.call", "func.call_indirect", "llvm.call"})


class Signature(NamedTuple):
    inputs: tuple[Attribute, ...]
    outputs: tuple[Attribute, ...]


def is_function(op: Operation) -> bool:
    return op.name in ("func.func", "llvm.func")


def is_defined(function: Operation) -> bool:
    return function.regions[0].first_block is not None


def is_library(function: Operation) -> bool:
    """Whether rules go by its name: it has no body, or one that only adapts a library's."""
    return not (function.regions and is_defined(function)) or "xad_library" in function.attributes


def is_variadic(function: Operation) -> bool:
    type = function.properties["function_type"]
    return isinstance(type, LLVMFunctionType) and type.is_variadic


def entry(function: Operation) -> Block:
    return cast(Block, function.regions[0].first_block)


def symbol_name(op: Operation) -> str:
    return cast(StringAttr, op.properties["sym_name"]).data


def referenced(op: Operation, property: str) -> str | None:
    """The name of the symbol that a property of `op` refers to."""
    reference = op.get_attr_or_prop(property)
    return reference.root_reference.data if isinstance(reference, SymbolRefAttr) else None


def signature(function: Operation) -> Signature:
    type = function.properties["function_type"]
    if isinstance(type, LLVMFunctionType):
        outputs = () if isinstance(type.output, LLVMVoidType) else (type.output,)
        return Signature(type.inputs.data, outputs)
    type = cast(FunctionType, type)
    return Signature(type.inputs.data, type.outputs.data)


def callee_name(call: Operation) -> str | None:
    """None for an indirect call, whose first operand is the function."""
    return referenced(call, "callee")


def call_arguments(call: Operation) -> Sequence[SSAValue]:
    return call.operands[0 if "callee" in call.properties else 1 :]


def argument_attributes(op: Operation, index: int) -> Mapping[str, Attribute]:
    """The attributes of one parameter of a function, or of one argument of a call."""
    lists = cast(ArrayAttr[DictionaryAttr] | None, op.get_attr_or_prop("arg_attrs"))
    return lists.data[index].data if lists and index < len(lists) else {}


def llvm_attributes(op: Operation) -> dict[str, str]:
    """The `passthrough` attributes of a function or a call. A flag's value is empty."""
    found: dict[str, str] = {}
    for item in cast(Iterable[Any], op.get_attr_or_prop("passthrough") or ()):
        key, value = (item.data, "") if isinstance(item, StringAttr) else (s.data for s in item)
        found[key] = value
    return found


def is_private(symbol: Operation) -> bool:
    """Whether code outside the user's program cannot name it."""
    linkage = str(symbol.properties.get("linkage", symbol.properties.get("sym_visibility")))
    return "xad_local" in symbol.attributes or "private" in linkage or "internal" in linkage


def enclosing_function(op: Operation) -> Operation:
    while not is_function(op):
        op = cast(Operation, op.parent_op())
    return op
