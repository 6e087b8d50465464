"""Atomic operations on floats whose order matters, as plain ones under a lock.

A value and its shadow must change as one, and the reverse sweep must know in what order they did.
Sums whose old value nobody asks for commute, and stay as they are unless they meet the others.
"""

from collections.abc import Iterator
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Attribute, BlockArgument, Operation, SSAValue

from xad.dialects.build import Builder, Values, integer, replace
from xad.dialects.functions import entry
from xad.dialects.layout import size_of
from xad.dialects.llvm.attributes import ATOMIC_OPERATIONS
from xad.dialects.op_info import canonical_name, integer_property, is_pure, producer
from xad.dialects.types import is_float
from xad.graphs import reachable
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.ir.walk import operations
from xad.rules.synchronisation import starts_threads

_RELAXED = integer(2)
_COMBINATIONS = {
    "fadd": "addf", "fsub": "subf", "fmax": "maxnumf", "fmin": "minnumf", "fmaximum": "maximumf",
    "fminimum": "minimumf", "xchg": None,
}  # fmt: skip


def _is_float(value: SSAValue) -> bool:
    """Or the bits of one."""
    made = producer(value, "arith.bitcast")
    cast_to = (
        use.operation for use in value.uses if canonical_name(use.operation) == "arith.bitcast"
    )
    return (
        is_float(value.type)
        or bool(made and is_float(made.operands[0].type))
        or any(is_float(op.results[0].type) for op in cast_to)
    )


def _update(op: Operation) -> str:
    return ATOMIC_OPERATIONS[integer_property(op, "bin_op")] if op.name == "llvm.atomicrmw" else ""


def _is_atomic_on_floats(op: Operation) -> bool:
    if op.name == "llvm.cmpxchg":
        return _is_float(op.operands[2])
    if op.name == "llvm.atomicrmw":
        return _update(op) in _COMBINATIONS and any(map(_is_float, (op.operands[1], *op.results)))
    if op.name not in ("llvm.load", "llvm.store") or not integer_property(op, "ordering"):
        return False
    return _is_float((*op.results, *op.operands)[0])


def _commutes(op: Operation) -> bool:
    return _update(op) in ("fadd", "fsub") and not op.results[0].uses


def _load(b: Builder, pointer: SSAValue, type: Attribute) -> SSAValue:
    return b.value(
        "llvm.load", [pointer], type, alignment=integer(size_of(type)), ordering=_RELAXED
    )


def _store(b: Builder, value: SSAValue, pointer: SSAValue) -> None:
    b.store(value, pointer, size_of(value.type)).properties["ordering"] = _RELAXED


def _spell_update(op: Operation, b: Builder) -> Values:
    pointer, given = op.operands
    old, name = _load(b, pointer, given.type), _COMBINATIONS[_update(op)]
    _store(b, b.arith(name, old, given) if name else given, pointer)
    return [old]


def _may_fail_idly(swap: Operation) -> bool:
    """Whether it is weak, or what it saw goes to a loop that tries again."""

    def onward(op: Operation) -> Iterator[Operation]:
        if op.name in ("scf.yield", "scf.condition"):
            yield cast(Operation, op.parent_op())
        elif op is swap or op.name == "scf.if" or is_pure(op):
            yield from (use.operation for result in op.results for use in result.uses)

    tries = (x for op in reachable([swap], onward) if op.name == "scf.while" for x in op.walk())
    expected = (op.operands[1] for op in tries if op.name == swap.name)
    return "weak" in swap.properties or any(map(_is_carried, expected))


def _is_carried(value: SSAValue) -> bool:
    source = producer(value, "arith.bitcast", "llvm.extractvalue")
    return _is_carried(source.operands[0]) if source else isinstance(value, BlockArgument)


def _spell_swap(op: Operation, b: Builder, symbols: Symbols) -> tuple[SSAValue, SSAValue]:
    """It fails if another thread has written since this one looked.

    Equal bits would not do: the other may have added a zero that has a derivative.
    """
    pointer, expected, new = op.operands
    old = _load(b, pointer, new.type)
    (is_fresh,) = call_runtime(b, symbols, "xad_threads_is_as_seen", [pointer], i64)
    succeeds = b.arith("andi", b.compare("ne", is_fresh, 0), b.compare("eq", old, expected))
    b.when(succeeds, lambda b: _store(b, new, pointer))
    return old, succeeds


def _lock(op: Operation, symbols: Symbols) -> None:
    b, pointer = Builder.at(op), op.operands[op.name == "llvm.store"]
    after, writes = Builder.after(op), b.constant(int(op.name != "llvm.load"), i1)
    call_runtime(b, symbols, "xad_threads_lock", [pointer])
    if op.name == "llvm.cmpxchg":
        old, writes = _spell_swap(op, b, symbols)
        replace(op, [b.pack(op.results[0].type, (old, writes))])
    elif op.name == "llvm.atomicrmw":
        replace(op, _spell_update(op, b))
    else:
        op.properties["ordering"] = _RELAXED
    call_runtime(after, symbols, "xad_threads_unlock", [pointer, after.resize(writes, i64, False)])


def lock_atomics(function: Operation, symbols: Symbols) -> None:
    ops = list(operations(entry(function)))
    atomics = list(filter(_is_atomic_on_floats, ops))
    if not (atomics and starts_threads(symbols)):
        return
    if all(map(_commutes, filter(_is_atomic_on_floats, symbols.module.walk()))):
        return
    swapped = {op.operands[2].type for op in atomics if op.name == "llvm.cmpxchg"}
    loads = (op for op in ops if op.name == "llvm.load" and integer_property(op, "ordering"))
    atomics += (op for op in loads if op.results[0].type in swapped and op not in atomics)
    for op in [op for op in atomics if op.name != "llvm.cmpxchg" or _may_fail_idly(op)]:
        _lock(op, symbols)
