"""Address arithmetic, in bytes."""

from collections.abc import Iterator
from typing import Any, cast

from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import DYNAMIC_INDEX
from xad.dialects.functions import referenced
from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMArrayType, LLVMStructType
from xad.dialects.loops import terminator
from xad.dialects.meaning import VIEWS, integer_of, producer
from xad.dialects.types import element


def member(type: Attribute, index: int) -> tuple[int, Attribute]:
    """The offset and the type of one member of a struct, an array or a vector."""
    if isinstance(type, LLVMStructType):
        return fields(type)[index]
    inner = type.type if isinstance(type, LLVMArrayType) else element(type)
    return index * size_of(inner), inner


def displacement(gep: Operation) -> tuple[int, list[tuple[SSAValue, int]]]:
    """How far an `llvm.getelementptr` moves: a constant, plus each index times its scale."""
    constant, terms = 0, list[tuple[SSAValue, int]]()
    dynamic = iter(gep.operands[1:])
    type = gep.properties["elem_type"]
    for depth, raw in enumerate(cast(Any, gep.properties["rawConstantIndices"]).get_values()):
        value = next(dynamic) if raw == DYNAMIC_INDEX else None
        known = raw if value is None else integer_of(value)
        index = 1 if known is None else known
        offset, type = member(type, index) if depth else (index * size_of(type), type)
        if value is not None and known is None:
            terms.append((value, offset))
        else:
            constant += offset
    return constant, terms


def initial_addresses(symbol: Operation) -> Iterator[tuple[int, str, int]]:
    """For each address in a global's initialiser: its offset, its symbol, and how far into that."""
    block = symbol.regions[0].first_block if symbol.regions else None
    pending = [(0, value) for value in terminator(block).operands] if block else []
    while pending:
        offset, value = pending.pop()
        if insert := producer(value, "llvm.insertvalue"):
            inner, type = offset, value.type
            for index in cast(Any, insert.properties["position"]).get_values():
                distance, type = member(type, index)
                inner += distance
            pending += [(offset, insert.operands[0]), (inner, insert.operands[1])]
            continue
        distance = 0
        while op := producer(value, "llvm.getelementptr", "llvm.ptrtoint", "llvm.addrspacecast"):
            distance += displacement(op)[0] if op.name == "llvm.getelementptr" else 0
            value = op.operands[0]
        if address := producer(value, "llvm.mlir.addressof"):
            yield offset, referenced(address, "global_name") or "", distance


def base_of(pointer: SSAValue) -> SSAValue:
    """The pointer or memref that this one is an offset from, or a view of."""
    while op := producer(pointer, "llvm.getelementptr", *VIEWS):
        if op.operands[0].type != pointer.type and op.name == "llvm.getelementptr":
            break
        pointer = op.operands[0]
    return pointer
