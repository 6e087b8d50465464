"""Address arithmetic, in bytes."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, cast

from xdsl.dialects.builtin import i8, i32, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import DYNAMIC_INDEX
from xad.dialects.functions import referenced
from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMArrayType, LLVMStructType
from xad.dialects.op_info import VIEWS, integer_of, producer
from xad.dialects.types import POINTER, bits, element, is_integer
from xad.ir.loops import LOOPS, iter_args, terminator

_MOST_CHOICES = 16
_DESCRIPTOR = (POINTER, i64, i32, i8, i8, i8, i8)


def symbol_at(pointer: SSAValue) -> str:
    """The name of the global or the function whose address this is, or else ""."""
    address = producer(pointer, "llvm.mlir.addressof")
    return (address and referenced(address, "global_name")) or ""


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
        if name := symbol_at(value):
            yield offset, name, distance


def descriptors_in(symbol: Operation) -> Iterator[int]:
    """The offsets of Fortran's descriptors in a global. Each begins with its array's address."""
    pending = [(0, symbol.properties.get("global_type"))]
    while pending:
        offset, type = pending.pop()
        members = fields(type) if isinstance(type, LLVMStructType) else []
        if tuple(each for _, each in members[: len(_DESCRIPTOR)]) == _DESCRIPTOR:
            yield offset
        else:
            pending += ((offset + at, each) for at, each in members)


def base_of(pointer: SSAValue) -> SSAValue:
    """The pointer or memref that this one is an offset from, or a view of."""
    while op := producer(pointer, "llvm.getelementptr", *VIEWS):
        if op.operands[0].type != pointer.type and op.name == "llvm.getelementptr":
            break
        pointer = op.operands[0]
    return pointer


def arms(value: SSAValue) -> Sequence[SSAValue]:
    """The values between which a selection, a branch or a way out of a loop chooses this one."""
    if op := producer(value, "arith.select"):
        return op.operands[1:]
    if op := producer(value, "scf.if"):
        return [terminator(arm.block).operands[op.results.index(value)] for arm in op.regions]
    if (op := producer(value, *LOOPS)) and is_integer(value.type):
        each = iter_args(op)[op.results.index(value)]
        return each.initial, each.next
    return ()


def _choices(value: SSAValue) -> list[SSAValue]:
    """What it is chosen among, through any number of selections, if there are few."""
    seen = [value]
    for each in seen:
        seen += (arm for arm in arms(each) if arm not in seen)
        if len(seen) > _MOST_CHOICES:
            return [value]
    return [each for each in seen if not (arms(each) or producer(each, "ub.poison"))] or [value]


def _few_values(index: SSAValue) -> list[int]:
    """All that an integer may be, or nothing if that is not plain."""
    found = list[int]()
    for choice in _choices(index):
        if (known := integer_of(choice)) is not None:
            found.append(known)
        elif (widened := producer(choice, "arith.extui")) and bits(widened.operands[0].type) == 1:
            found += 0, 1
        else:
            return []
    return list(dict.fromkeys(found))


def alternatives(pointer: SSAValue, depth: int = 3) -> list[tuple[SSAValue, int]]:
    """Pointers, each with an offset, of which this is one. It may choose between two fields."""
    found = list[tuple[SSAValue, int]]()
    for choice in _choices(pointer):
        gep = producer(choice, "llvm.getelementptr") if depth else None
        constant, terms = displacement(gep) if gep else (0, [])
        steps = [[scale * value for value in _few_values(index)] for index, scale in terms]
        if gep and all(steps):
            bases = alternatives(gep.operands[0], depth - 1)
            found += (
                (base, at + constant + sum(step)) for base, at in bases for step in product(*steps)
            )
        else:
            found.append((choice, 0))
    found = list(dict.fromkeys(found))
    return found if len(found) <= _MOST_CHOICES else [(pointer, 0)]
