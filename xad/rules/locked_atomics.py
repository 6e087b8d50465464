"""Rewrites atomic operations on floats whose order matters as plain ones under a lock.

    old = atomicrmw fmax p, x    becomes    lock(p); old = *p; *p = max(old, x); unlock(p)

A value and its shadow must change as one, and the reverse sweep must know in what order they did.
The lock gives both. Sums whose old value nobody asks for commute, so they stay as they are unless
the program has the other kinds too.
"""

from collections.abc import Iterator
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Attribute, BlockArgument, Operation, SSAValue

from xad.dialects.build import Builder, Values, integer, replace
from xad.dialects.functions import entry
from xad.dialects.layout import size_of
from xad.dialects.op_info import integer_property, is_pure, producer
from xad.dialects.ops import (
    AccessOp,
    BitcastOp,
    CmpXchgOp,
    ConditionOp,
    IfOp,
    LLVMAtomicRMWOp,
    LLVMLoadOp,
    LLVMStoreOp,
    WhileOp,
    YieldOp,
    defining_op,
)
from xad.dialects.types import is_float
from xad.graphs import reachable
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.ir.walk import operations
from xad.rules.atomics import update_of
from xad.rules.synchronisation import starts_threads

_RELAXED = integer(2)
"""LLVM's `monotonic` ordering, which code outside the derivative may still rely on."""
_COMBINATIONS = {
    "fadd": "addf", "fsub": "subf", "fmax": "maxnumf", "fmin": "minnumf", "fmaximum": "maximumf",
    "fminimum": "minimumf", "xchg": None,
}  # fmt: skip
"""The `arith` op with which each kind of `atomicrmw` combines the old value and its operand."""


def _is_float(value: SSAValue) -> bool:
    """Returns whether a value is a float, or an integer that is cast from one or to one."""
    if is_float(value.type):
        return True
    if (source := defining_op(value, BitcastOp)) and is_float(source.input.type):
        return True
    users = (use.operation for use in value.uses)
    return any(isinstance(user, BitcastOp) and is_float(user.result.type) for user in users)


def _is_atomic_on_floats(op: Operation) -> bool:
    match op:
        case CmpXchgOp():
            return _is_float(op.value)
        case LLVMAtomicRMWOp():
            return update_of(op) in _COMBINATIONS and (_is_float(op.value) or _is_float(op.result))
        case LLVMLoadOp() if integer_property(op, "ordering"):
            return _is_float(op.result)
        case LLVMStoreOp() if integer_property(op, "ordering"):
            return _is_float(op.value)
        case _:
            return False


def _commutes(op: Operation) -> bool:
    """Returns whether an atomic op is a sum whose old value is unused, so that any order serves."""
    return update_of(op) in ("fadd", "fsub") and not op.results[0].uses


def _load(b: Builder, pointer: SSAValue, type: Attribute) -> SSAValue:
    return b.value(
        "llvm.load", [pointer], type, alignment=integer(size_of(type)), ordering=_RELAXED
    )


def _store(b: Builder, value: SSAValue, pointer: SSAValue) -> None:
    b.store(value, pointer, size_of(value.type)).properties["ordering"] = _RELAXED


def _spell_update(op: LLVMAtomicRMWOp, b: Builder) -> Values:
    """Writes an update as a load, arithmetic and a store."""
    old = _load(b, op.ptr, op.value.type)
    name = _COMBINATIONS[update_of(op) or ""]
    _store(b, b.arith(name, old, op.value) if name else op.value, op.ptr)
    return [old]


def _may_fail_spuriously(swap: Operation) -> bool:
    """Returns whether a compare-and-swap may be made to fail even though the bits are equal.

    It may if it is weak, or if what it saw goes to a loop that tries again. `_spell_swap` needs
    that freedom, so any other swap is left as it is, and refused if its value is active.
    """

    def onward(op: Operation) -> Iterator[Operation]:
        if isinstance(op, (YieldOp, ConditionOp)):
            yield cast(Operation, op.parent_op())
        elif op is swap or isinstance(op, IfOp) or is_pure(op):
            yield from (use.operation for result in op.results for use in result.uses)

    retries = (op for op in reachable([swap], onward) if isinstance(op, WhileOp))
    expected = (op.expected for loop in retries for op in loop.walk() if isinstance(op, CmpXchgOp))
    return "weak" in swap.properties or any(map(_is_iter_arg, expected))


def _is_iter_arg(value: SSAValue) -> bool:
    """Returns whether a value is a block's argument, or a bitcast or a member of one."""
    source = producer(value, "arith.bitcast", "llvm.extractvalue")
    return _is_iter_arg(source.operands[0]) if source else isinstance(value, BlockArgument)


def _spell_swap(op: Operation, b: Builder, symbols: Symbols) -> tuple[SSAValue, SSAValue]:
    """Writes a compare-and-swap, and returns the old value and whether it succeeded.

    It fails if another thread has written since this one looked. Equal bits would not be enough,
    since the other may have added a zero that has a derivative.
    """
    pointer, expected, new = op.operands
    old = _load(b, pointer, new.type)
    (is_fresh,) = call_runtime(b, symbols, "xad_threads_is_as_seen", [pointer], i64)
    succeeds = b.arith("andi", b.compare("ne", is_fresh, 0), b.compare("eq", old, expected))
    b.when(succeeds, lambda b: _store(b, new, pointer))
    return old, succeeds


def _lock(op: Operation, symbols: Symbols) -> None:
    """Puts one atomic op under the lock for its address."""
    assert isinstance(op, (AccessOp, CmpXchgOp))
    b, after, pointer = Builder.at(op), Builder.after(op), op.ptr
    writes = b.constant(0 if isinstance(op, LLVMLoadOp) else 1, i1)
    call_runtime(b, symbols, "xad_threads_lock", [pointer])
    if isinstance(op, CmpXchgOp):
        old, writes = _spell_swap(op, b, symbols)
        replace(op, [b.pack(op.result.type, (old, writes))])
    elif isinstance(op, LLVMAtomicRMWOp):
        replace(op, _spell_update(op, b))
    else:
        op.properties["ordering"] = _RELAXED
    call_runtime(after, symbols, "xad_threads_unlock", [pointer, after.resize(writes, i64, False)])


def lock_atomics(function: Operation, symbols: Symbols) -> None:
    """Rewrites a function's atomics on floats, if the program has threads and not all commute."""
    ops = list(operations(entry(function)))
    atomics = list(filter(_is_atomic_on_floats, ops))
    if not (atomics and starts_threads(symbols)):
        return
    if all(map(_commutes, filter(_is_atomic_on_floats, symbols.module.walk()))):
        return
    # The load that starts a compare-and-swap loop may never be cast to a float itself.
    swapped = {op.value.type for op in atomics if isinstance(op, CmpXchgOp)}
    loads = (op for op in ops if isinstance(op, LLVMLoadOp) and integer_property(op, "ordering"))
    atomics += [op for op in loads if op.result.type in swapped and op not in atomics]
    for op in [op for op in atomics if not isinstance(op, CmpXchgOp) or _may_fail_spuriously(op)]:
        _lock(op, symbols)
