"""What a function touches, at a glance: for bodies that are run but never differentiated."""

from collections.abc import Iterable, Iterator
from enum import Flag, auto

from xdsl.ir import Operation, SSAValue

from xad.dialects.functions import (
    argument_attributes,
    callee_name,
    entry,
    is_defined,
    is_function,
    is_variadic,
    llvm_attributes,
    referenced,
)
from xad.dialects.op_info import canonical_name, is_pure, producer
from xad.dialects.types import holds_float, holds_pointer
from xad.graphs import reachable
from xad.ir.addresses import base_of
from xad.ir.symbols import Symbols

_COPIES = ("llvm.memcpy", "llvm.memmove")


class ModRef(Flag):
    """What is done to the memory that a pointer leads to, through any number of other pointers."""

    NOTHING = 0
    FLOATS = auto()
    """Floats are seen to be stored there."""
    UNKNOWN = auto()
    """Anything else may be stored there, or it may be freed."""


def parameter_writes(function: Operation, index: int, symbols: Symbols) -> ModRef:
    if is_defined(function) and not is_variadic(function):
        return writes_through(entry(function).args[index], symbols)
    is_reader = "write" not in llvm_attributes(function).get("memory", "readwrite")
    if is_reader or "llvm.readonly" in argument_attributes(function, index):
        return ModRef.NOTHING
    return ModRef.UNKNOWN


def writes_through(pointer: SSAValue, symbols: Symbols) -> ModRef:
    found = ModRef.NOTHING

    def follow(node: tuple[SSAValue, bool]) -> Iterator[tuple[SSAValue, bool]]:
        """A write to a local copy of the memory is harmless, but the pointers in it lead back."""
        nonlocal found
        value, is_copy = node
        for use in value.uses:
            op = use.operation
            writes, derived = _step(op, use.index, symbols)
            found |= ModRef.NOTHING if is_copy else writes
            stays_copy = is_copy and canonical_name(op) != "llvm.load"
            yield from ((x, stays_copy) for x in derived if holds_pointer(x.type))
            is_source = canonical_name(op) in _COPIES and use.index == 1
            if is_source and producer(target := base_of(op.operands[0]), "llvm.alloca"):
                yield target, True

    reachable([(pointer, False)] * holds_pointer(pointer.type), follow)
    return found


def _step(op: Operation, index: int, symbols: Symbols) -> tuple[ModRef, Iterable[SSAValue]]:
    """What an op does through one operand, and the values that it may derive from that."""
    name, passed = canonical_name(op), [arg for block in op.successors for arg in block.args]
    if (position := index - len(op.operands) + len(passed)) >= 0:
        return ModRef.NOTHING, [passed[position]]
    if name == "llvm.store":
        is_float = index == 1 and holds_float(op.operands[0].type)
        return ModRef.FLOATS if is_float else ModRef.UNKNOWN, ()
    if name in _COPIES:
        return ModRef.NOTHING if index else ModRef.FLOATS | ModRef.UNKNOWN, ()
    if callee := symbols.get(callee_name(op) or ""):
        if not is_function(callee):
            return ModRef.UNKNOWN, op.results
        if is_defined(callee) and not is_variadic(callee):
            return ModRef.NOTHING, [entry(callee).args[index], *op.results]
        return parameter_writes(callee, index, symbols), op.results
    is_harmless = name in ("llvm.load", "func.return", "llvm.prefetch") or (
        is_pure(op) and name != "llvm.ptrtoint"
    )
    return ModRef.NOTHING if is_harmless else ModRef.UNKNOWN, op.results


def named_addresses(functions: Iterable[Operation], symbols: Symbols) -> list[Operation]:
    """The `llvm.mlir.addressof` ops in these functions, and in all that they name."""
    addresses: list[Operation] = []

    def named(symbol: Operation) -> Iterator[Operation]:
        for op in symbol.walk():
            if op.name == "llvm.mlir.addressof":
                addresses.append(op)
            if other := symbols.get(referenced(op, "global_name") or callee_name(op) or ""):
                yield other

    reachable(functions, named)
    return addresses


def is_only_written(function: Operation, index: int) -> bool:
    """Whether it is known never to read through this parameter."""
    if "llvm.writeonly" in argument_attributes(function, index):
        return True
    if not is_defined(function):
        return False

    def offsets(pointer: SSAValue) -> Iterator[SSAValue]:
        users = (use.operation for use in pointer.uses)
        return (op.results[0] for op in users if op.name == "llvm.getelementptr")

    return all(
        (canonical_name(use.operation), use.index)
        in (("llvm.getelementptr", 0), ("llvm.store", 1), ("llvm.memset", 0), ("llvm.memcpy", 0))
        for pointer in reachable([entry(function).args[index]], offsets)
        for use in pointer.uses
    )
