"""Reads the instructions that only compute a value.

Some of them are also constant expressions, whose operands are in parentheses. The same readers
serve both, and leave the closing parenthesis to the caller.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from xdsl.dialects.builtin import VectorType, i1
from xdsl.ir import Attribute, Operation

from xad.dialects.llvm import LLVMStructType
from xad.dialects.llvm.attributes import (
    FCMP_PREDICATES,
    ICMP_PREDICATES,
    NO_WRAP_FLAGS,
)
from xad.dialects.llvm.values import member_type
from xad.dialects.ops import DYNAMIC_GEP_INDEX
from xad.llvm.importer.flags import flags, integer, numbered, position, sizes
from xad.llvm.importer.literals import is_number

if TYPE_CHECKING:
    from xad.llvm.importer.scope import Scope

_INDEX_LIMIT = 1 << 28
"""MLIR keeps a constant index of getelementptr in 29 bits."""


def _like(shape: Attribute, element: Attribute) -> Attribute:
    """Returns `element`, or a vector of it if `shape` is a vector."""
    return VectorType(element, shape.get_shape()) if isinstance(shape, VectorType) else element


def _binary(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    is_constant = scope.accept("(")
    type = scope.type()
    left = scope.value(type)
    scope.expect(",")
    right = scope.typed() if is_constant else scope.value(type)
    return scope.make(opcode, (left, right), type, properties)


def _unary(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    value = scope.typed()
    return scope.make(opcode, (value,), value.type, properties)


def _cast(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    properties.pop("fastmathFlags", None)
    scope.accept("(")
    value = scope.typed()
    scope.expect("to")
    return scope.make(opcode.replace("ptrtoaddr", "ptrtoint"), (value,), scope.type(), properties)


def _compare(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    predicates = ICMP_PREDICATES if opcode == "icmp" else FCMP_PREDICATES
    properties["predicate"] = numbered(predicates, scope.take())
    left = scope.typed()
    scope.expect(",")
    return scope.make(opcode, (left, scope.value(left.type)), _like(left.type, i1), properties)


def _listed(scope: Scope, opcode: str) -> Operation:
    """Reads an instruction that is a plain list of typed operands."""
    properties = flags(scope)
    operands = scope.until("", scope.typed)
    type = operands[1].type if opcode == "select" else operands[0].type
    if opcode == "extractelement" and isinstance(type, VectorType):
        type = type.get_element_type()
    return scope.make(opcode, operands, type, properties)


def _mask_entry(word: str) -> int:
    """Returns the lane that a word of a shuffle's mask picks, which is -1 for poison or undef."""
    if word.isdigit():
        return int(word)
    return 0 if word == "zeroinitializer" else -1


def _shuffle(scope: Scope, opcode: str) -> Operation:
    left = scope.typed()
    scope.expect(",")
    right = scope.typed()
    scope.expect(",")
    shape, source = scope.type(), left.type
    assert isinstance(shape, VectorType) and isinstance(source, VectorType)
    words = [word for word in scope.tokens[scope.position :] if word.isalnum()]
    lanes = [word for word in words if word not in ("i32", "splat")]
    mask = [_mask_entry(word) for word in lanes]  # A uniform mask has one word for all lanes.
    properties = {"mask": sizes(*mask * (shape.element_count() // len(mask)))}
    return scope.make(opcode, (left, right), _like(shape, source.get_element_type()), properties)


def _member(scope: Scope, opcode: str) -> Operation:
    operands = [scope.typed()]
    scope.expect(",")
    if opcode == "insertvalue":
        operands.append(scope.typed())
        scope.expect(",")
    indices = [int(index) for index in scope.until("", scope.take)]
    type = operands[0].type
    type = type if opcode == "insertvalue" else member_type(type, indices)
    return scope.make(opcode, operands, type, {"position": position(*indices)})


def _index(scope: Scope, type: Attribute, within: Attribute | None) -> int | None:
    """Reads an index into `within`, if it is a small constant. A struct's may be a splat."""
    word = scope.peek()
    if isinstance(within, LLVMStructType) and isinstance(type, VectorType):
        scope.position += 5 if word == "splat" else 1  # `splat (i32 n)` or `zeroinitializer`.
        return int(scope.tokens[scope.position - 2]) if word == "splat" else 0
    if is_number(word) and not word.isalpha() and abs(int(word)) < _INDEX_LIMIT:
        return int(scope.take())
    return None


def _address(scope: Scope, opcode: str) -> Operation:
    """Reads a `getelementptr`. Its result is a vector if the base or any index is."""
    no_wrap = reduce(or_, map(NO_WRAP_FLAGS.__getitem__, scope.words(NO_WRAP_FLAGS)), 0)
    if scope.accept("inrange"):
        scope.skip_brackets()
    scope.accept("(")
    element = scope.type()
    scope.expect(",")
    operands = [scope.typed()]
    indices: list[int] = []
    result = operands[0].type
    within: Attribute | None = None  # The type that the next index steps into.
    while scope.accept(","):
        type = scope.type()
        if (index := _index(scope, type, within)) is None:
            operands.append(scope.value(type))
        if not isinstance(result, VectorType):
            result = _like(type, result)
        indices.append(DYNAMIC_GEP_INDEX if index is None else index)
        if isinstance(within, LLVMStructType):
            within = within.types.data[indices[-1]]
        else:
            within = element if len(indices) == 1 else getattr(within, "type", None)
    properties = {
        "elem_type": element,
        "noWrapFlags": integer(no_wrap, 32),
        "rawConstantIndices": sizes(*indices),
    }
    return scope.make(opcode, operands, result, properties)


_READERS = {
    "add sub mul shl udiv sdiv urem srem lshr ashr and or xor fadd fsub fmul fdiv frem": _binary,
    "fneg freeze": _unary,
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp": _cast,
    "ptrtoint ptrtoaddr inttoptr bitcast addrspacecast": _cast,
    "icmp fcmp": _compare,
    "select extractelement insertelement": _listed,
    "shufflevector": _shuffle,
    "extractvalue insertvalue": _member,
    "getelementptr": _address,
}
EXPRESSIONS: dict[str, Callable[[Scope, str], Operation]] = {
    opcode: read for opcodes, read in _READERS.items() for opcode in opcodes.split()
}
