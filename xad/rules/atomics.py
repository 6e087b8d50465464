"""The rules for atomic updates.

On integers they count and lock, and are inactive. On floats, only addition has a derivative here.
`locked_atomics.py` has already rewritten the others, where threads may run them.
"""

from collections.abc import Callable

from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import size_of
from xad.dialects.llvm.attributes import ATOMIC_ADD, ATOMIC_OPERATIONS
from xad.dialects.op_info import integer_property
from xad.dialects.ops import (
    AtomicRMWOp,
    BitcastOp,
    CmpXchgOp,
    LLVMAtomicRMWOp,
    MemRefAtomicRMWOp,
    PtrToIntOp,
)
from xad.dialects.types import is_integer, is_memref
from xad.ir.symbols import Symbols
from xad.rules.accesses import require_shadow_if_read
from xad.rules.opaque import InactiveRule, mark_inactive, mark_opaque
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

MEMREF_ADDF = 0
"""The `kind` of a `memref.atomic_rmw` that adds floats."""


def update_of(op: Operation) -> str | None:
    """Returns the operation of an `llvm.atomicrmw`, such as "fadd", or None for any other op."""
    if isinstance(op, LLVMAtomicRMWOp):
        return ATOMIC_OPERATIONS[integer_property(op, "bin_op")]
    return None


def _parts(op: Operation) -> tuple[SSAValue, SSAValue]:
    """Returns the address of an atomic op, and the value that it combines or compares."""
    if isinstance(op, CmpXchgOp):
        return op.ptr, op.expected
    assert isinstance(op, AtomicRMWOp)
    return op.ptr, op.value


@expands("llvm.atomicrmw llvm.cmpxchg memref.atomic_rmw")
def _classify(op: Operation, b: Builder, _: Symbols) -> None:
    """Marks an atomic op as inactive or as opaque, unless it adds floats."""
    hides_bits = any(isinstance(x.owner, (BitcastOp, PtrToIntOp)) for x in op.operands)
    if isinstance(op, MemRefAtomicRMWOp):
        adds_floats = integer_property(op, "kind") == MEMREF_ADDF
    else:
        if isinstance(op, LLVMAtomicRMWOp) and update_of(op) == "fsub":
            op.value = b.value("arith.negf", [op.value])
            op.properties["bin_op"] = integer(ATOMIC_ADD)
        adds_floats = update_of(op) == "fadd"
    if is_integer(_parts(op)[1].type) and not hides_bits:
        mark_inactive(op)
    elif not adds_floats:
        mark_opaque(op)


class IntegerAtomicRule(InactiveRule):
    """The rule for an atomic on integers, which must not be the bits of active floats."""

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        pointer = op.operands[0]
        # A shadow that the caller sees has a copy of each integer, and so of a count of owners.
        if update_of(op) in ("add", "sub") and self._has_visible_copy(pointer, s.facts):
            shadow = s.shadow(pointer)
            has_own = s.b.compare("ne", shadow, s.value(pointer))
            s.b.when(has_own, lambda b: b.like(op, [shadow, s.value(op.operands[1])]))

    def check(self, op: Operation, facts: Facts) -> None:
        # Only a swap, or an extreme, makes sense on the bits of floats.
        if update_of(op) not in (None, "xchg", "max", "min", "umax", "umin"):
            return
        if not facts.program.owner[op].is_inactive and self._moves_active_float(op, facts):
            raise facts.program.error_at(
                op,
                "an atomic operation takes an active float for an integer, and has no derivative",
                "use an atomic addition of floats, or a plain load and store",
            )

    @staticmethod
    def _has_visible_copy(pointer: SSAValue, facts: Facts) -> bool:
        """Returns whether an integer is in a struct whose shadow the caller may see."""
        targets = facts.memory.targets(pointer).items()
        visible = [(object, place) for object, place in targets if object.has_visible_shadow]
        cells = (cell for object, place in visible for cell in object.near(place, 4))
        # In a workspace that is used again, the integer would pass for a derivative.
        return bool(visible) and not any(cell.scalar in FLOAT_TYPES for cell in cells)

    @staticmethod
    def _moves_active_float(op: Operation, facts: Facts) -> bool:
        pointer, value = op.operands[0], op.operands[-1]
        if value in facts.varied and facts.types.float_unit(value, value.type):
            return True
        if not facts.reaches_varied(pointer):
            return False
        size = size_of(value.type)
        runs = facts.types.layout([pointer], size, size, strict=True).runs
        return all(run.scalar in FLOAT_TYPES for run in runs)


INTEGER_ATOMICS: dict[str, Rule] = dict.fromkeys(
    ("llvm.atomicrmw", "llvm.cmpxchg"), IntegerAtomicRule(None)
)
"""By op name, the rules for atomics that are marked inactive."""


class AtomicAddRule(Rule):
    """The rule for an atomic addition of floats, whose result is the old value."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        (pointer, addend), old = _parts(op), op.results[0]
        size, scalar = size_of(old.type), ConcreteType.of(old.type)
        stride = size if is_memref(pointer.type) else 0
        memory.access(Access(op, pointer, size, scalar, True, op, stride))
        memory.access(Access(op, pointer, size, scalar, False, old, stride))
        for term in (old, addend):
            memory.compute(term, op)

    @staticmethod
    def _add_to_shadow(op: Operation, s: Sweep, amount: SSAValue) -> SSAValue:
        """Adds to the shadow atomically, and returns what it held before."""
        pointer, _ = _parts(op)
        if isinstance(op, MemRefAtomicRMWOp):
            operands = [amount, s.shadow(pointer), *s.values(op.indices)]
        else:
            operands = [s.shadow(pointer), amount]
        return _or_zero(s, pointer, amount.type, lambda b: b.like(op, operands).results)

    def tangent(self, op: Operation, s: Forward) -> None:
        self._write_primal(op, s)
        pointer, addend = _parts(op)
        if s.facts.has_shadow_address(pointer):
            s.shadows[op.results[0]] = self._add_to_shadow(op, s, s.shadow(addend))

    def augment(self, op: Operation, s: Augment) -> None:
        self._write_primal(op, s)

    @staticmethod
    def _write_primal(op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.facts.has_shadow_address(_parts(op)[0]):
            require_shadow_if_read(s.facts.memory.accesses[op][0], s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        pointer, addend = _parts(op)
        if not s.facts.has_shadow_address(pointer):
            return
        if op.results[0].uses:
            s.add_adjoint(addend, self._add_to_shadow(op, s, s.take_or_zero(op.results[0])))
        else:
            s.add_adjoint(addend, _read_shadow(s, pointer, op.operands[2:], addend.type))


def _or_zero(
    s: Sweep, pointer: SSAValue, type: Attribute, access: Callable[[Builder], Values]
) -> SSAValue:
    """Returns the result of an access to a shadow, or zero if `pointer` turns out to have none."""
    if has_memory := s.has_memory(pointer):
        return s.b.branch(has_memory, access, lambda b: [b.zero(type)])[0]
    return access(s.b)[0]


def _read_shadow(s: Reverse, pointer: SSAValue, indices: Values, type: Attribute) -> SSAValue:
    """Loads the adjoint of a sum. No atomic is needed: adding to a place leaves that unchanged."""
    address = s.shadow(pointer), *s.values(indices)

    def read(b: Builder) -> Values:
        load = b.op("memref.load" if is_memref(pointer.type) else "llvm.load", address, [type])
        s.tag(load, pointer, is_shadow=True)
        return load.results

    return _or_zero(s, pointer, type, read)


class AccumulateRule(Rule):
    """The rule for `ad.accumulate`, which only a higher derivative meets."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        addend, pointer = op.operands[:2]
        size, scalar = size_of(addend.type), ConcreteType.of(addend.type)
        stride = size if is_memref(pointer.type) else 0
        for writes in (True, False):
            memory.access(Access(op, pointer, size, scalar, writes, op, stride))
        memory.compute(addend, op)

    def tangent(self, op: Operation, s: Forward) -> None:
        addend, pointer, *indices = op.operands
        s.tag(s.copy(op), pointer, is_shadow=False)
        if s.facts.has_shadow_address(pointer):
            require_shadow_if_read(s.facts.memory.accesses[op][0], s)
            operands = s.shadow(addend), s.shadow(pointer), *s.values(indices)
            s.b.when(s.has_memory(pointer), lambda b: s.tag(b.like(op, operands), pointer, True))

    def augment(self, op: Operation, s: Augment) -> None:
        s.tag(s.copy(op), op.operands[1], is_shadow=False)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        addend, pointer, *indices = op.operands
        if s.facts.has_shadow_address(pointer):
            s.add_adjoint(addend, _read_shadow(s, pointer, indices, addend.type))


RULES.add(AccumulateRule(), "ad.accumulate")
RULES.add(AtomicAddRule(), "llvm.atomicrmw memref.atomic_rmw")
