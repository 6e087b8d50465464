"""Ops of the llvm dialect that address, read and write memory."""

from collections.abc import Set as AbstractSet

from xdsl.dialects import llvm as xdsl_llvm
from xdsl.dialects.builtin import i1, i32
from xdsl.ir import Operation
from xdsl.parser import Parser
from xdsl.traits import (
    EffectInstance,
    MemoryEffect,
    MemoryEffectKind,
    MemoryWriteEffect,
)

from xad.dialects.llvm.attributes import ATOMIC_OPERATIONS, NO_WRAP_FLAGS, ORDERINGS
from xad.dialects.llvm.types import LLVMStructType
from xad.dialects.llvm.values import DEREFERENCEABLE, bit_flags
from xad.dialects.table.directives import check_mixed, mixed_list
from xad.dialects.table.ops import PURE, Table
from xad.dialects.table.properties import INTEGER, SIZES, STRING, TYPE, UNIT, enumeration, flag
from xad.dialects.table.syntax import ParseState, inferred


class _LoadEffect(MemoryEffect):
    """The effect of a load. That of a volatile or atomic one is unknown, so it is never removed."""

    @classmethod
    def get_effects(cls, op: Operation) -> AbstractSet[EffectInstance] | None:
        ordering = op.properties.get("ordering", _ATOMIC.default)
        if "volatile_" in op.properties or ordering != _ATOMIC.default:
            return None
        return {EffectInstance(MemoryEffectKind.READ)}


def _infer_exchange(parser: Parser, parsed: ParseState) -> None:
    """Infers the result of a `cmpxchg`: the old value, and whether it was replaced."""
    parsed.bindings["U"] = LLVMStructType.of([parsed.bindings["T"], i1])


MEMORY = Table(
    "llvm",
    xdsl_llvm.LLVM,
    indices=mixed_list("rawConstantIndices", 1, i32),
    exchanged=inferred(_infer_exchange),
)

_ORDERING = enumeration(ORDERINGS).required
_ATOMIC = enumeration(ORDERINGS, zero=True)
_SCOPE = STRING.after("syncscope(", ")")
_ACCESS = {"alignment": INTEGER, "volatile_": flag("volatile"), "syncscope": _SCOPE}
_PLAIN = _ACCESS | {
    "ordering": _ATOMIC,
    "nontemporal": UNIT,
    "invariantGroup": flag("invariant_group"),
}
_IF_ATOMIC = "`atomic $syncscope $ordering`"
# MLIR puts an underscore before the operations that are keywords in C++.
_UPDATES = {
    number: f"_{word}" if word in ("and", "or", "xor") else word
    for number, word in ATOMIC_OPERATIONS.items()
}

MEMORY.add(
    "alloca",
    "I -> P",
    " $inalloca %0 x $elem_type {} : !fn",
    alignment=INTEGER,
    elem_type=TYPE.required,
    inalloca=flag("inalloca"),
)
MEMORY.add(
    "getelementptr",
    "P, I* -> Q",
    " $noWrapFlags %0&indices {} : !fn, $elem_type",
    PURE,
    check_mixed("rawConstantIndices"),
    elem_type=TYPE.required,
    noWrapFlags=bit_flags(NO_WRAP_FLAGS, "|"),
    rawConstantIndices=SIZES.required,
)
MEMORY.add(
    "load",
    "P -> T",
    f" $volatile_ %0 {_IF_ATOMIC} $invariant $invariantGroup $dereferenceable {{}} : !P -> !T",
    [_LoadEffect()],
    invariant=flag("invariant"),
    dereferenceable=DEREFERENCEABLE,
    **_PLAIN,
)
MEMORY.add(
    "store",
    "T, P ->",
    f" $volatile_ %0, %1 {_IF_ATOMIC} $invariantGroup {{}} : !T, !P",
    [MemoryWriteEffect()],
    **_PLAIN,
)
MEMORY.add(
    "atomicrmw",
    "P, T -> T",
    " $volatile_ $bin_op %0, %1 $syncscope $ordering {} : !P, !T",
    bin_op=enumeration(_UPDATES).required,
    ordering=_ORDERING,
    **_ACCESS,
)
MEMORY.add(
    "cmpxchg",
    "P, T, T -> U",
    " $weak $volatile_ %0, %1, %2 $syncscope $success_ordering $failure_ordering {}"
    " : !P, !T&exchanged",
    weak=flag("weak"),
    success_ordering=_ORDERING,
    failure_ordering=_ORDERING,
    **_ACCESS,
)
MEMORY.add("fence", "->", " $syncscope $ordering {}", syncscope=_SCOPE, ordering=_ORDERING)
MEMORY.add("va_arg", "P -> T", " %0 {} : !fn")
