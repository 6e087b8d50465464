"""Atomic operations on floats whose order matters, as plain ones under a lock.

A value and its shadow must change as one, and the reverse sweep must know in what order they did.
Sums whose old value nobody asks for commute, and stay as they are unless they meet the others.
"""

from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects import loops
from xad.dialects.build import Builder, Values, integer, replace
from xad.dialects.functions import entry
from xad.dialects.launches import call_runtime
from xad.dialects.layout import size_of
from xad.dialects.llvm.attributes import ATOMIC_OPERATIONS
from xad.dialects.meaning import integer_property, is_plain_load, is_pure, kind, producer
from xad.dialects.symbols import Symbols
from xad.dialects.types import is_float
from xad.normalise.prune import operations
from xad.rules.synchronisation import starts_threads

_RELAXED = integer(2)
_COMBINATIONS = {
    "fadd": "addf", "fsub": "subf", "fmax": "maxnumf", "fmin": "minnumf", "fmaximum": "maximumf",
    "fminimum": "minimumf", "xchg": None,
}  # fmt: skip


def _is_float(value: SSAValue) -> bool:
    """Or the bits of one."""
    made = producer(value, "arith.bitcast")
    cast_to = (use.operation for use in value.uses if kind(use.operation) == "arith.bitcast")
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
    swaps = (use.operation for use in op.operands[-1].uses if use.operation.name == "llvm.cmpxchg")
    return _is_float((*op.results, *op.operands)[0]) or any(map(_is_atomic_on_floats, swaps))


def _commutes(op: Operation) -> bool:
    return _update(op) in ("fadd", "fsub") and not op.results[0].uses


def _lock(first: Operation, last: Operation, pointer: SSAValue, symbols: Symbols) -> None:
    call_runtime(Builder.at(first), symbols, "xad_threads_lock", [pointer])
    call_runtime(Builder.after(last), symbols, "xad_threads_unlock", [pointer])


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


def _retry_loop(swap: Operation) -> Operation | None:
    """The loop that does nothing but try the swap until it succeeds."""
    loop = swap.parent_op()
    while loop and loop.name == "scf.if":
        loop = loop.parent_op()
    if not loop or loop.name != "scf.while" or loops.is_inside(swap.operands[0], loop):
        return None
    others = (op for op in operations(loops.body(loop)) if op is not swap)
    is_bare = all(
        op.name in ("scf.if", "scf.yield", "scf.condition") or is_pure(op) or is_plain_load(op)
        for op in others
    )
    return loop if is_bare else None


def _spell_swap(op: Operation, b: Builder, loop: Operation) -> Values:
    """The first try fails, since what it expects was read before the lock was taken.

    Equal bits would not do: another thread may have added a zero that has a derivative.
    """
    pointer, expected, new = op.operands
    old = _load(b, pointer, new.type)
    is_later = b.compare("ne", loops.counter(loop), 0)
    succeeds = b.arith("andi", is_later, b.compare("eq", old, expected))
    b.when(succeeds, lambda b: _store(b, new, pointer))
    for use in list(op.results[0].uses):
        if use.operation.name == "llvm.extractvalue":
            is_flag = use.operation.results[0].type == succeeds.type
            replace(use.operation, [succeeds if is_flag else old])
    return [b.pack(op.results[0].type, (old, succeeds))]


def lock_atomics(function: Operation, symbols: Symbols) -> None:
    atomics = list(filter(_is_atomic_on_floats, operations(entry(function))))
    if not (atomics and starts_threads(symbols)):
        return
    everywhere = filter(_is_atomic_on_floats, symbols.module.walk())
    for op in () if all(map(_commutes, everywhere)) else atomics:
        if op.name == "llvm.atomicrmw":
            _lock(op, op, op.operands[0], symbols)
            replace(op, _spell_update(op, Builder.at(op)))
        elif op.name != "llvm.cmpxchg":
            _lock(op, op, op.operands[-1], symbols)
            op.properties["ordering"] = _RELAXED
        elif loop := _retry_loop(op):
            _lock(loop, loop, op.operands[0], symbols)
            replace(op, _spell_swap(op, Builder.at(op), loop))
