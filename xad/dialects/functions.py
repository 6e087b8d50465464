"""Queries on functions and calls that serve both the `func` and the `llvm` dialect."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, FunctionType, StringAttr, SymbolRefAttr
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.llvm import LLVMFunctionType, LLVMVoidType
from xad.dialects.llvm.attributes import FLAG_PROPERTIES

CALLS = frozenset({"func.call", "func.call_indirect", "llvm.call"})


class Signature(NamedTuple):
    """The types of a function's parameters and results. A void function has no results."""

    inputs: tuple[Attribute, ...]
    outputs: tuple[Attribute, ...]


def is_function(op: Operation) -> bool:
    return op.name in ("func.func", "llvm.func")


def is_defined(function: Operation) -> bool:
    """Returns whether the function has a body."""
    return function.regions[0].first_block is not None


def is_library(function: Operation) -> bool:
    """Returns whether rules match the function by name: it has no body, or only wraps a library."""
    return not (function.regions and is_defined(function)) or "xad_library" in function.attributes


def is_variadic(function: Operation) -> bool:
    type = function.properties["function_type"]
    return isinstance(type, LLVMFunctionType) and type.is_variadic


def entry(function: Operation) -> Block:
    return cast(Block, function.regions[0].first_block)


def symbol_name(op: Operation) -> str:
    return cast(StringAttr, op.properties["sym_name"]).data


def referenced(op: Operation, property: str) -> str | None:
    """Returns the name of the symbol that a property of `op` refers to, if it has one."""
    reference = op.get_attr_or_prop(property)
    if reference is None:  # The usual case, and `isinstance` is slow to fail on an attribute.
        return None
    return reference.root_reference.data if isinstance(reference, SymbolRefAttr) else None


def signature(function: Operation) -> Signature:
    type: Any = function.properties["function_type"]
    if isinstance(type, FunctionType):
        return Signature(type.inputs.data, type.outputs.data)
    outputs = () if isinstance(type.output, LLVMVoidType) else (type.output,)
    return Signature(type.inputs.data, outputs)


def callee_name(call: Operation) -> str | None:
    """Returns the name of the function that is called, or None if the call is indirect."""
    return referenced(call, "callee")


def call_arguments(call: Operation) -> Sequence[SSAValue]:
    """Returns the operands of a call, without the function pointer of an indirect one."""
    return call.operands[0 if "callee" in call.properties else 1 :]


def argument_attributes(op: Operation, index: int) -> Mapping[str, Attribute]:
    """Returns the attributes of one parameter of a function, or of one argument of a call."""
    lists = cast(ArrayAttr[DictionaryAttr] | None, op.get_attr_or_prop("arg_attrs"))
    return lists.data[index].data if lists and index < len(lists) else {}


def llvm_attributes(op: Operation) -> dict[str, str]:
    """Returns LLVM's attributes of a function or a call. The value of a flag is empty.

    MLIR can store a flag such as `noinline` as a word of `passthrough`, or as a property such as
    `no_inline`. This function reads both, so ask it rather than looking for either.
    """
    found: dict[str, str] = {}
    for item in cast(Iterable[Any], op.get_attr_or_prop("passthrough") or ()):
        if isinstance(item, StringAttr):
            found[item.data] = ""
        else:
            key, value = item
            found[key.data] = value.data
    for name in (*op.properties, *op.attributes):
        if name in FLAG_PROPERTIES:
            found[FLAG_PROPERTIES[name]] = ""
    return found


def add_llvm_attributes(function: Operation, *flags: str) -> None:
    """Gives a `func.func` those of LLVM's `flags` that it does not have in either spelling.

    They go in `passthrough`, because MLIR's lowering to the llvm dialect drops `no_inline`.
    """
    present = llvm_attributes(function)
    old = cast(Iterable[Attribute], function.attributes.get("passthrough", ()))
    new = [StringAttr(flag) for flag in flags if flag not in present]
    if new:
        function.attributes["passthrough"] = ArrayAttr([*old, *new])


def is_private(symbol: Operation) -> bool:
    """Returns whether code outside the user's program is unable to name the symbol."""
    linkage = str(symbol.properties.get("linkage", symbol.properties.get("sym_visibility")))
    return "xad_local" in symbol.attributes or "private" in linkage or "internal" in linkage


def enclosing_function(op: Operation) -> Operation:
    """Returns the function that contains `op`, or `op` itself if it is one."""
    while not is_function(op):
        op = cast(Operation, op.parent_op())
    return op
