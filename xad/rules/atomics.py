"""Atomic updates. On integers they count and lock. On floats, only adding has a derivative."""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import size_of
from xad.dialects.llvm.attributes import ATOMIC_ADD, ATOMIC_OPERATIONS
from xad.dialects.op_info import integer_property, producer
from xad.dialects.types import is_integer, is_memref
from xad.ir.symbols import Symbols
from xad.rules.accesses import require_shadow_if_read
from xad.rules.opaque import InactiveRule, mark_inactive
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep


def _parts(op: Operation) -> tuple[SSAValue, SSAValue]:
    """The address, and the value."""
    first, second = op.operands[:2]
    return (second, first) if op.name == "memref.atomic_rmw" else (first, second)


@expands("llvm.atomicrmw llvm.cmpxchg memref.atomic_rmw")
def _classify(op: Operation, b: Builder, _: Symbols) -> None:
    hides_bits = any(producer(x, "arith.bitcast", "llvm.ptrtoint") for x in op.operands)
    if op.name == "memref.atomic_rmw":
        adds_floats = integer_property(op, "kind") == 0
    else:
        if ATOMIC_OPERATIONS[integer_property(op, "bin_op")] == "fsub":
            op.operands[1] = b.value("arith.negf", op.operands[1:])
            op.properties["bin_op"] = integer(ATOMIC_ADD)
        adds_floats = ATOMIC_OPERATIONS[integer_property(op, "bin_op")] == "fadd"
    if is_integer(_parts(op)[1].type) and not hides_bits:
        mark_inactive(op)
    elif not adds_floats:
        op.attributes["xad_opaque"] = UnitAttr()


class IntegerAtomicRule(InactiveRule):
    """Counts or locks, unless the integers that it exchanges are the bits of active floats."""

    def check(self, op: Operation, facts: Facts) -> None:
        if op.name == "llvm.atomicrmw":
            operation = ATOMIC_OPERATIONS[integer_property(op, "bin_op")]
            if operation not in ("xchg", "max", "min", "umax", "umin"):
                return
        if not facts.program.owner[op].is_inactive and self._moves_active_float(op, facts):
            raise facts.program.error_at(
                op,
                "an atomic operation takes an active float for an integer, and has no derivative",
                "use an atomic addition of floats, or a plain load and store",
            )

    @staticmethod
    def _moves_active_float(op: Operation, facts: Facts) -> bool:
        pointer, value = op.operands[0], op.operands[-1]
        if value in facts.varied and facts.scalars.float_unit(value, value.type):
            return True
        if not facts.reaches_varied(pointer):
            return False
        size = size_of(value.type)
        runs = facts.scalars.layout([pointer], size, size, strict=True).runs
        return all(run.scalar in FLOAT_TYPES for run in runs)


INTEGER_ATOMICS: dict[str, Rule] = dict.fromkeys(
    ("llvm.atomicrmw", "llvm.cmpxchg"), IntegerAtomicRule(None)
)
"""By op, the rules for those that are marked inert."""


class AtomicAddRule(Rule):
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
        """Gives what the shadow held before."""
        pointer, _ = _parts(op)
        operands = [amount, s.shadow(pointer), *s.values(op.operands[2:])]
        operands = operands if op.name == "memref.atomic_rmw" else operands[::-1]

        def add(b: Builder) -> Values:
            return b.like(op, operands).results

        has_memory = s.has_memory(pointer)
        return (
            s.b.branch(has_memory, add, lambda b: [b.zero(amount.type)]) if has_memory else add(s.b)
        )[0]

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


def _read_shadow(s: Reverse, pointer: SSAValue, indices: Values, type: Attribute) -> SSAValue:
    """While threads only add to a place, its adjoint does not change."""
    address, has_memory = (s.shadow(pointer), *s.values(indices)), s.has_memory(pointer)

    def read(b: Builder) -> Values:
        load = b.op("memref.load" if is_memref(pointer.type) else "llvm.load", address, [type])
        s.tag(load, pointer, is_shadow=True)
        return load.results

    return (s.b.branch(has_memory, read, lambda b: [b.zero(type)]) if has_memory else read(s.b))[0]


class AccumulateRule(Rule):
    """A derivative's own addition to shared memory, met by a derivative around it."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        addend, pointer = op.operands[:2]
        size, scalar = size_of(addend.type), ConcreteType.of(addend.type)
        stride = size if is_memref(pointer.type) else 0
        for writes in (True, False):
            memory.access(Access(op, pointer, size, scalar, writes, op, stride))
        memory.compute(addend, op)

    def tangent(self, op: Operation, s: Forward) -> None:
        (addend, pointer, *indices), new = op.operands, s.copy(op)
        s.tag(new, pointer, is_shadow=False)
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
