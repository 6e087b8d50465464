"""Says what an op or a function does, besides computing its results.

`effect_of` classifies one op. A transformation names the effects that it can handle, and leaves
alone any code that has others:

    has_only(operations(body), Effect.LOAD | Effect.COUNTED_CONTROL)

The other functions summarise what a function does through its pointers. They need no points-to
graph, so they serve bodies that are run but never differentiated, such as those with custom rules.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Flag, IntFlag, auto

from xdsl.ir import Operation, SSAValue, Use

from xad.dialects.build import Values
from xad.dialects.functions import (
    argument_attributes,
    callee_name,
    entry,
    is_defined,
    is_function,
    is_variadic,
    llvm_attributes,
)
from xad.dialects.op_info import (
    LOADS,
    canonical_name,
    is_plain_load,
    is_plain_store,
    is_pure,
)
from xad.dialects.ops import (
    AllocaOp,
    CallOp,
    GEPOp,
    InvokeOp,
    LLVMStoreOp,
    defining_op,
)
from xad.dialects.types import holds_float, holds_pointer
from xad.graphs import reachable
from xad.ir.accesses import BLOCK_WRITES, COPIES, STORES
from xad.ir.addresses import base_of
from xad.ir.reachability import named_addresses
from xad.ir.symbols import Symbols


class Effect(IntFlag):
    """A class of side effect. An op has at most one, and a set of them is their union."""

    NONE = 0
    LOAD = auto()
    STORE = auto()
    ORDERED_ACCESS = auto()
    """A load or a store that is atomic or volatile."""
    BLOCK_WRITE = auto()
    """`memcpy`, `memmove` or `memset`."""
    ACCUMULATE = auto()
    BRANCH = auto()
    COUNTED_LOOP = auto()
    WHILE_LOOP = auto()
    TERMINATOR = auto()
    """The end of a structured region or of a function."""
    STACK_ALLOCATION = auto()
    HOUSEKEEPING = auto()
    """A prefetch, or saving or restoring the stack pointer. It changes no value."""
    ABORT = auto()
    """A check that stops the program if it fails."""
    EARLY_EXIT = auto()
    EXCEPTION_SCOPE = auto()
    CHECKPOINT = auto()
    TAPE = auto()
    """A push or a pop."""
    UNKNOWN = auto()
    """Anything else, which includes every call that is not pure."""

    ACCESS = LOAD | STORE
    COUNTED_CONTROL = BRANCH | COUNTED_LOOP | TERMINATOR
    CONTROL = COUNTED_CONTROL | WHILE_LOOP


_EFFECTS = {
    name: effect
    for effect, names in {
        Effect.ORDERED_ACCESS: LOADS | STORES,
        Effect.BLOCK_WRITE: BLOCK_WRITES,
        Effect.ACCUMULATE: ["ad.accumulate"],
        Effect.BRANCH: ["scf.if"],
        Effect.COUNTED_LOOP: ["scf.for"],
        Effect.WHILE_LOOP: ["scf.while"],
        Effect.TERMINATOR: ["scf.yield", "scf.condition", "func.return"],
        Effect.STACK_ALLOCATION: ["llvm.alloca", "memref.alloca"],
        Effect.HOUSEKEEPING: ["llvm.stacksave", "llvm.stackrestore", "llvm.prefetch"],
        Effect.ABORT: ["ad.abort_if", "cf.assert"],
        Effect.EARLY_EXIT: ["ad.leave"],
        Effect.EXCEPTION_SCOPE: ["ad.try", "ad.end_try"],
        Effect.CHECKPOINT: ["ad.checkpoint"],
        Effect.TAPE: ["ad.push", "ad.pop"],
    }.items()
    for name in names
}


def effect_of(op: Operation) -> Effect:
    """Returns the effect of the op itself, and not of the ops in its regions."""
    if is_plain_load(op):
        return Effect.LOAD
    if is_plain_store(op):
        return Effect.STORE
    return Effect.NONE if is_pure(op) else _EFFECTS.get(canonical_name(op), Effect.UNKNOWN)


def has_only(ops: Iterable[Operation], allowed: Effect) -> bool:
    """Returns whether each op is pure or has one of the allowed effects."""
    return all(effect_of(op) in allowed for op in ops)


class ModRef(Flag):
    """What is done to the memory that a pointer leads to, through any number of other pointers."""

    NOTHING = 0
    FLOATS = auto()
    """Floats are seen to be stored there."""
    UNKNOWN = auto()
    """Anything else may be stored there, or it may be freed."""


def parameter_writes(function: Operation, index: int, symbols: Symbols) -> ModRef:
    """Returns what a function writes through a parameter, going by its body or its attributes."""
    if is_defined(function) and not is_variadic(function):
        return writes_through(entry(function).args[index], symbols)
    only_reads = "write" not in llvm_attributes(function).get("memory", "readwrite")
    if only_reads or "llvm.readonly" in argument_attributes(function, index):
        return ModRef.NOTHING
    return ModRef.UNKNOWN


def writes_through(pointer: SSAValue, symbols: Symbols) -> ModRef:
    """Returns what is written through a pointer, or through any derived or loaded from it."""
    found = ModRef.NOTHING

    def follow(node: tuple[SSAValue, bool]) -> Iterator[tuple[SSAValue, bool]]:
        # A write to a local copy of the memory is harmless, but the pointers in it lead back.
        nonlocal found
        value, is_copy = node
        for use in value.uses:
            op, name = use.operation, canonical_name(use.operation)
            writes, derived = _effect_through(op, use.index, symbols)
            if not is_copy:
                found |= writes
            stays_copy = is_copy and name != "llvm.load"
            yield from ((each, stays_copy) for each in derived if holds_pointer(each.type))
            if name in COPIES and use.index == 1:
                target = base_of(op.operands[0])
                if defining_op(target, AllocaOp):
                    yield target, True

    if holds_pointer(pointer.type):
        reachable([(pointer, False)], follow)
    return found


def _effect_through(op: Operation, index: int, symbols: Symbols) -> tuple[ModRef, Values]:
    """Returns what an op does through one operand, and the values that it may derive from that."""
    name = canonical_name(op)
    # A branch's last operands are the arguments of its successors.
    block_arguments = [arg for block in op.successors for arg in block.args]
    if (position := index - len(op.operands) + len(block_arguments)) >= 0:
        return ModRef.NOTHING, [block_arguments[position]]
    if isinstance(op, LLVMStoreOp):
        stores_float = index == 1 and holds_float(op.value.type)
        return ModRef.FLOATS if stores_float else ModRef.UNKNOWN, ()
    if name in COPIES:
        return ModRef.FLOATS | ModRef.UNKNOWN if index == 0 else ModRef.NOTHING, ()
    if callee := symbols.get(callee_name(op) or ""):
        if not is_function(callee):
            return ModRef.UNKNOWN, op.results
        if is_defined(callee) and not is_variadic(callee):
            return ModRef.NOTHING, [entry(callee).args[index], *op.results]
        return parameter_writes(callee, index, symbols), op.results
    # An address that becomes an integer is not followed, so anything may be done with it.
    is_followed = is_pure(op) and name != "llvm.ptrtoint"
    if is_followed or name in ("llvm.load", "func.return", "llvm.prefetch"):
        return ModRef.NOTHING, op.results
    return ModRef.UNKNOWN, op.results


def is_only_written(function: Operation, index: int) -> bool:
    """Returns whether a function is known never to read through one of its parameters."""
    if "llvm.writeonly" in argument_attributes(function, index):
        return True
    if not is_defined(function):
        return False
    writes = (("llvm.store", 1), ("llvm.memset", 0), ("llvm.memcpy", 0))
    uses = address_uses(entry(function).args[index])
    return all((canonical_name(use.operation), use.index) in writes for use in uses)


def address_uses(pointer: SSAValue) -> Iterator[Use]:
    """Yields the uses of a pointer and of the offsets from it, other than to make an offset."""
    for use in pointer.uses:
        if isinstance(use.operation, GEPOp) and use.index == 0:
            yield from address_uses(use.operation.results[0])
        else:
            yield use


def has_side_effects(
    function: Operation, symbols: Symbols, is_harmless: Callable[[Operation], bool]
) -> bool:
    """Returns whether a function is seen to write a global, or may print or draw random numbers.

    `is_harmless` vouches for calls to functions that have no body.
    """
    for op in named_addresses([function], symbols):
        symbol = symbols[op.symbol_name]
        is_variable = not is_function(symbol) and "constant" not in symbol.properties
        if is_variable and writes_through(op.result, symbols):
            return True

    def calls(caller: Operation) -> list[Operation]:
        return [op for op in caller.walk() if isinstance(op, (CallOp, InvokeOp))]

    def callees(caller: Operation) -> list[Operation]:
        return [symbols[name] for op in calls(caller) if (name := callee_name(op))]

    for caller in reachable([function], callees):
        for call in calls(caller):
            callee = symbols.get(callee_name(call) or "")
            if callee is None:
                return True
            if not (
                is_defined(callee) or _writes_only_arguments(call, callee) or is_harmless(call)
            ):
                return True
    return False


def _writes_only_arguments(call: Operation, callee: Operation) -> bool:
    """Returns whether LLVM's attributes show that, `errno` aside, if the call returns at all."""
    effects = (llvm_attributes(callee) | llvm_attributes(call)).get("memory", "readwrite")
    writes = [part for part in effects.split(", ") if "write" in part]
    is_confined = all(part.startswith(("argmem", "errnomem")) for part in writes)
    return is_confined or "noreturn" in llvm_attributes(callee)
