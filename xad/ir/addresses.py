"""Takes addresses apart: into a base and a distance in bytes, or into the few that they may be."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import cast

from xdsl.dialects.builtin import i8, i32, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMArrayType, LLVMStructType
from xad.dialects.op_info import VIEWS, integer_of, producer
from xad.dialects.ops import (
    AddressOfOp,
    GEPOp,
    IfOp,
    InsertValueOp,
    LoopOp,
    PoisonOp,
    SelectOp,
    defining_op,
)
from xad.dialects.types import POINTER, bits, element, is_integer
from xad.ir.data_flow import branch_results
from xad.ir.loops import iter_args, terminator

_MOST_CHOICES = 16
# The members with which a Fortran descriptor (`CFI_cdesc_t`) starts.
_DESCRIPTOR = (POINTER, i64, i32, i8, i8, i8, i8)


def symbol_at(pointer: SSAValue) -> str:
    """Returns the name of the global or the function whose address `pointer` is, or else ""."""
    address = defining_op(pointer, AddressOfOp)
    return address.symbol_name if address else ""


def member(type: Attribute, index: int) -> tuple[int, Attribute]:
    """Returns the offset and the type of one member of a struct, an array or a vector."""
    if isinstance(type, LLVMStructType):
        return fields(type)[index]
    inner = type.type if isinstance(type, LLVMArrayType) else element(type)
    return index * size_of(inner), inner


def displacement(gep: Operation) -> tuple[int, list[tuple[SSAValue, int]]]:
    """Returns how many bytes a `getelementptr` moves: a constant, and each index with its scale."""
    assert isinstance(gep, GEPOp)
    constant = 0
    terms: list[tuple[SSAValue, int]] = []
    type = gep.elem_type
    for depth, index in enumerate(gep.indices):
        known = index if isinstance(index, int) else integer_of(index)
        # The scale of an unknown index is the distance that an index of 1 would move.
        steps = 1 if known is None else known
        if depth == 0:
            offset = steps * size_of(type)
        else:
            offset, type = member(type, steps)
        if known is None:
            terms.append((cast(SSAValue, index), offset))
        else:
            constant += offset
    return constant, terms


def initial_addresses(symbol: Operation) -> Iterator[tuple[int, str, int]]:
    """Yields each address in a global's initialiser, as (offset, symbol, distance into it)."""
    block = symbol.regions[0].first_block if symbol.regions else None
    pending = [(0, value) for value in terminator(block).operands] if block else []
    while pending:
        offset, value = pending.pop()
        if insert := defining_op(value, InsertValueOp):
            inner = offset
            type = value.type
            for index in insert.path:
                distance, type = member(type, index)
                inner += distance
            pending += [(offset, insert.container), (inner, insert.value)]
            continue
        distance = 0
        while op := producer(value, "llvm.getelementptr", "llvm.ptrtoint", "llvm.addrspacecast"):
            if isinstance(op, GEPOp):
                distance += displacement(op)[0]
            value = op.operands[0]
        if name := symbol_at(value):
            yield offset, name, distance


def descriptors_in(symbol: Operation) -> Iterator[int]:
    """Yields the offsets of Fortran descriptors in a global. Each starts with its data pointer."""
    pending = [(0, symbol.properties.get("global_type"))]
    while pending:
        offset, type = pending.pop()
        members = fields(type) if isinstance(type, LLVMStructType) else []
        if tuple(each for _, each in members[: len(_DESCRIPTOR)]) == _DESCRIPTOR:
            yield offset
        else:
            pending += ((offset + at, each) for at, each in members)


def base_of(pointer: SSAValue) -> SSAValue:
    """Returns the pointer or memref that `pointer` is an offset from, or a view of."""
    while op := producer(pointer, "llvm.getelementptr", *VIEWS):
        if isinstance(op, GEPOp) and op.ptr.type != pointer.type:
            break  # It makes a vector of pointers from one.
        pointer = op.operands[0]
    return pointer


def arms(value: SSAValue) -> Sequence[SSAValue]:
    """Returns the values between which a select, a branch or a loop's exit chooses `value`."""
    if not isinstance(value, OpResult):
        return ()
    op = value.op
    if isinstance(op, SelectOp):
        return op.true_value, op.false_value
    if isinstance(op, IfOp):
        return branch_results(value)
    if isinstance(op, LoopOp) and is_integer(value.type):
        arg = iter_args(op)[value.index]
        return arg.initial, arg.next
    return ()


def _choices(value: SSAValue) -> list[SSAValue]:
    """Returns all that `value` may be, through any number of choices, or itself if too many."""
    seen = [value]
    for each in seen:
        seen += (arm for arm in arms(each) if arm not in seen)
        if len(seen) > _MOST_CHOICES:
            return [value]
    leaves = [each for each in seen if not (arms(each) or defining_op(each, PoisonOp))]
    return leaves or [value]


def _few_values(index: SSAValue) -> list[int]:
    """Returns every number that an integer may be, or nothing if they are not all known."""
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
    """Returns pairs of a base and a constant offset, one of which `pointer` equals.

    For `c ? &s->x : &s->y` these are `(s, 0)` and `(s, 8)`. `depth` limits the number of
    `getelementptr` ops that are looked through.
    """
    found = list[tuple[SSAValue, int]]()
    for choice in _choices(pointer):
        gep = defining_op(choice, GEPOp) if depth else None
        constant, terms = displacement(gep) if gep else (0, [])
        steps = [[scale * value for value in _few_values(index)] for index, scale in terms]
        if gep and all(steps):
            bases = alternatives(gep.ptr, depth - 1)
            found += (
                (base, at + constant + sum(step)) for base, at in bases for step in product(*steps)
            )
        else:
            found.append((choice, 0))
    found = list(dict.fromkeys(found))
    return found if len(found) <= _MOST_CHOICES else [(pointer, 0)]
