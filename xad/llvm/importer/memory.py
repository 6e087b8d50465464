"""Reads the instructions that allocate and access memory."""

from xdsl.dialects.builtin import StringAttr, i1, i32
from xdsl.ir import Operation

from xad.dialects.llvm import LLVMStructType
from xad.dialects.llvm.attributes import ATOMIC_OPERATIONS, ORDERINGS
from xad.llvm.importer.flags import UNIT, Properties, flags, integer, numbered
from xad.llvm.importer.scope import Scope
from xad.llvm.importer.tokens import VOID
from xad.llvm.text.syntax import unquote

_ORDERINGS = frozenset(ORDERINGS.values())


def _tail(scope: Scope, *orderings: str) -> Properties:
    """Reads the end of an access: its scope, the orderings of these names, and its alignment."""
    properties: Properties = {}
    if scope.accept("syncscope"):
        properties["syncscope"] = StringAttr(unquote(scope.tokens[scope.position + 1]))
        scope.skip_brackets()
    for name, word in zip(orderings, scope.words(_ORDERINGS), strict=False):
        properties[name] = numbered(ORDERINGS, word)
    if scope.accept(","):
        scope.expect("align")
        properties["alignment"] = integer(int(scope.take()))
    return properties


def _alloca(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope) | {"elem_type": scope.type()}
    count = scope.parsed("1", i32)
    if scope.tokens[scope.position + 1] != "align":
        scope.expect(",")
        count = scope.typed()
    properties |= _tail(scope)
    space = " ".join(scope.tokens[scope.position + 1 :])
    return scope.make(opcode, (count,), scope.types.parse(f"ptr {space}"), properties)


def _access(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    type = scope.type()
    operands = [scope.value(type)] if opcode == "store" else []
    scope.expect(",")
    operands.append(scope.typed())
    properties |= _tail(scope, "ordering")
    if "!nontemporal" in scope.metadata:
        properties["nontemporal"] = UNIT
    op = scope.make(opcode, operands, VOID if opcode == "store" else type, properties)
    if tag := scope.metadata.get("!tbaa"):
        op.attributes.update(scope.state.alias_type(tag))
    return op


def _atomic_update(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    properties["bin_op"] = numbered(ATOMIC_OPERATIONS, scope.take())
    pointer = scope.typed()
    scope.expect(",")
    value = scope.typed()
    return scope.make(opcode, (pointer, value), value.type, properties | _tail(scope, "ordering"))


def _exchange(scope: Scope, opcode: str) -> Operation:
    properties = flags(scope)
    pointer = scope.typed()
    scope.expect(",")
    expected = scope.typed()
    scope.expect(",")
    value = scope.typed()
    properties |= _tail(scope, "success_ordering", "failure_ordering")
    type = LLVMStructType.of([value.type, i1])
    return scope.make(opcode, (pointer, expected, value), type, properties)


def _fence(scope: Scope, opcode: str) -> Operation:
    return scope.make(opcode, properties=_tail(scope, "ordering"))


def _va_arg(scope: Scope, opcode: str) -> Operation:
    arguments = scope.typed()
    scope.expect(",")
    return scope.make(opcode, (arguments,), scope.type())


MEMORY = {
    "alloca": _alloca,
    "load": _access,
    "store": _access,
    "atomicrmw": _atomic_update,
    "cmpxchg": _exchange,
    "fence": _fence,
    "va_arg": _va_arg,
}
