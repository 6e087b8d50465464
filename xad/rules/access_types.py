"""Describes a load or a store to the points-to analysis, with the best type known for its bytes.

The IR's type says little, since compilers move floats and pointers as integers:

    %bits = load i64, ptr %p, !tbaa "double"     // It moves a double.
    store double %x, ptr %q                      // With no tag, it may copy a union's pointer.

So the source's own type is used where there is one, and an address is let through where it may be.
"""

from typing import cast

from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType, StridedOffset
from xad.analysis.points_to import Memory
from xad.analysis.points_to_solver import can_be_address
from xad.dialects.build import Values
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.op_info import producer
from xad.dialects.ops import AddressOfOp, LLVMLoadOp, defining_op
from xad.dialects.types import (
    is_aggregate,
    is_memref,
    leaves,
    stored_size,
)
from xad.graphs import reachable
from xad.ir import gpu_calls
from xad.ir.accesses import tbaa_path
from xad.ir.addresses import arms, base_of


def _shared_float_type(pointer: SSAValue, memory: Memory) -> ConcreteType | None:
    """Returns the float type in a GPU's shared array, if that is of structs such as `float2`.

    A copy of one such struct is a load of an integer, which could otherwise be an address.
    """
    address = defining_op(base_of(pointer), AddressOfOp)
    if address is None or not address.symbol_name.startswith(gpu_calls.SHARED):
        return None
    type = memory.program.symbols[address.symbol_name].properties["global_type"]
    while isinstance(type, LLVMArrayType):
        type = type.type
    # Programs keep anything at all in a plain array of floats.
    scalars = {ConcreteType.of(leaf) for leaf in leaves(type)} if is_aggregate(type) else set()
    return scalars.pop() if len(scalars) == 1 and scalars <= FLOAT_TYPES.keys() else None


def describe_access(op: Operation, memory: Memory, pointer: SSAValue, value: SSAValue) -> None:
    """Records a load or a store of `value`, with the best type that is known for its bytes."""
    scalar, size = ConcreteType.of(value.type), stored_size(value.type)
    if declared := tbaa_path(op):
        name = declared[-1]
        named = ConcreteType.named(name)
        element_size = size_of(FLOAT_TYPES[named]) if named in FLOAT_TYPES else 1
        if scalar is ConcreteType.BITS and size % element_size == 0:
            scalar = named
        # clang's TBAA name for `double *` is "p1 double".
        if scalar is ConcreteType.POINTER and name.startswith("p1 "):
            hint_array(memory, value, ConcreteType.named(name.removeprefix("p1 ")))
    if scalar is ConcreteType.BITS and (shared := _shared_float_type(pointer, memory)):
        scalar = shared if size % size_of(FLOAT_TYPES[shared]) == 0 else scalar
    stride = size_of(value.type) if is_memref(pointer.type) else 0
    is_store = not op.results
    access = memory.access(Access(op, pointer, size, scalar, is_store, value, stride))
    if is_store and may_disguise_address(access):
        _follow_disguised_address(access, memory)


def may_disguise_address(access: Access) -> bool:
    """Returns whether it may move a pointer as a double, or a piece of one as an integer."""
    if access.value is None or is_memref(access.pointer.type):
        return False
    if access.scalar is ConcreteType.F64:
        return access.size == 8 and "double" not in tbaa_path(access.op)
    return access.scalar is ConcreteType.BITS and access.size in (1, 2, 4)


def _follow_disguised_address(write: Access, memory: Memory) -> None:
    """Lets an address flow to a store from where its value was loaded, or cut out of a word."""

    def sources(value: SSAValue) -> Values:
        if cut := producer(value, "arith.trunci", "arith.shrui", "arith.shrsi", "llvm.freeze"):
            return cut.operands[:1]
        return () if can_be_address(value.type) else arms(value)

    memory.carry_address(write)
    for value in reachable([cast(SSAValue, write.value)], sources):
        for source in sources(value):
            memory.derive(source, value)
        if load := defining_op(value, LLVMLoadOp):
            for read in filter(may_disguise_address, memory.accesses.get(load, ())):
                memory.carry_address(read)


def hint_array(memory: Memory, pointer: SSAValue, scalar: ConcreteType) -> None:
    """Records that the source declares `pointer` to point at `scalar`, if that is a float type."""
    if scalar in FLOAT_TYPES:
        size = size_of(FLOAT_TYPES[scalar])
        memory.hints.append((pointer, StridedOffset(0, size), size, scalar))
        if pointer.owner is memory.program.root.body:
            memory.give_floats(pointer, size, scalar)
