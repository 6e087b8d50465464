"""Atomic updates. On integers they count and lock. On floats, only adding has a derivative."""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, SSAValue

from xad.analysis.cells import Access, Scalar
from xad.analysis.memory import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.layout import size_of
from xad.dialects.llvm.attributes import ATOMIC_OPERATIONS
from xad.dialects.meaning import integer_property, producer
from xad.dialects.symbols import Symbols
from xad.dialects.types import is_integer, is_memref
from xad.rules.accesses import require_shadow_if_read
from xad.rules.opaque import inert
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep


def _parts(op: Operation) -> tuple[SSAValue, SSAValue]:
    """The address, and the value."""
    first, second = op.operands[:2]
    return (second, first) if op.name == "memref.atomic_rmw" else (first, second)


@expands("llvm.atomicrmw llvm.cmpxchg memref.atomic_rmw")
def _classify(op: Operation, _b: Builder, _: Symbols) -> None:
    hides_bits = any(producer(x, "arith.bitcast", "llvm.ptrtoint") for x in op.operands)
    if op.name == "memref.atomic_rmw":
        adds_floats = integer_property(op, "kind") == 0
    else:
        adds_floats = ATOMIC_OPERATIONS[integer_property(op, "bin_op")] == "fadd"
    if is_integer(_parts(op)[1].type) and not hides_bits:
        inert(op)
    elif not adds_floats:
        op.attributes["xad_opaque"] = UnitAttr()


class AtomicAdd(Rule):
    def describe(self, op: Operation, memory: Memory) -> None:
        (pointer, addend), old = _parts(op), op.results[0]
        size, scalar = size_of(old.type), Scalar.of(old.type)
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
        if s.facts.is_mirrored(pointer):
            s.shadows[op.results[0]] = self._add_to_shadow(op, s, s.shadow(addend))

    def augment(self, op: Operation, s: Augment) -> None:
        self._write_primal(op, s)

    @staticmethod
    def _write_primal(op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.facts.is_mirrored(_parts(op)[0]):
            require_shadow_if_read(s.facts.memory.accesses[op][0], s)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        pointer, addend = _parts(op)
        if s.facts.is_mirrored(pointer):
            s.give(addend, self._add_to_shadow(op, s, s.take_or_zero(op.results[0])))


RULES.add(AtomicAdd(), "llvm.atomicrmw memref.atomic_rmw")
