"""Memory that the function allocates, its shadow, and how long each must live.

In reverse mode a shadow comes from the tape and goes with it, unless the caller may come to own
it. Primal memory that the reverse sweep may read again lives as long as the tape does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce

from xdsl.dialects.builtin import SymbolRefAttr, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.cells import Origin, Scalar
from xad.analysis.memory import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.dialects.layout import align_of, size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.meaning import integer_of, integer_property, kind
from xad.dialects.symbols import private_function
from xad.dialects.tape import lend
from xad.dialects.types import is_float, is_memref
from xad.rules.accesses import hint_array
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Rule


@dataclass
class Allocation(Rule):
    origin: Origin
    size: Sequence[int] = ()
    """The operands whose product is the size in bytes."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.allocate(op, self.origin).extent = self.factors(op)

    def factors(self, op: Operation) -> tuple[SSAValue | int, ...]:
        return tuple(op.operands[n] for n in self.size)

    def extent(self, op: Operation, s: Forward) -> Values:
        """The size, as `ad.tape_alloc` takes it."""
        factors = (s.b.resize(s.value(op.operands[n]), i64, signed=False) for n in self.size)
        return [reduce(partial(s.b.arith, "muli"), factors)]

    def clear(self, memory: SSAValue, extent: Values, b: Builder) -> None:
        b.clear(memory, *extent)

    def alignment(self, op: Operation) -> int:
        return max(integer_property(op, "alignment"), 16)

    def _shadow_extent(self, op: Operation, s: Forward) -> Values:
        """`realloc` copies all that the allocator gave, which may be more than was asked for."""
        if measure := s.facts.memory.measured.get(s.facts.memory.allocated[op]):
            return s.b.like(measure, [s.value(op.results[0])]).results
        return self.extent(op, s)

    def _same_again(self, op: Operation, s: Forward) -> Values:
        operands, extent = s.values(op.operands), self._shadow_extent(op, s)
        if s.facts.memory.allocated[op] in s.facts.memory.measured:
            for index in self.size:
                operands[index] = extent[0] if index == self.size[0] else s.b.constant(1)
        again = s.b.like(op, operands)
        again.properties.pop("res_attrs", None)
        shadow = s.shadows[op.results[0]] = again.results[0]
        self.clear(shadow, extent, s.b)
        return extent

    def _from_tape(self, op: Operation, s: Augment, extent: Values, purpose: str) -> SSAValue:
        return lend(s.b, s.tape, extent, purpose, op.results[0].type, self.alignment(op))

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.results[0]):
            self._same_again(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        object, result, facts = s.facts.memory.allocated[op], op.results[0], s.facts
        is_fixed = all(integer_of(size) is not None for size in op.operands)
        stays = self.origin is Origin.STACK and s.has_lasting_stack and is_fixed
        if self.origin is Origin.STACK and not stays and object in facts.kept:
            s.primals[result] = self._from_tape(
                op, s, self.extent(op, s), "memory that is read again"
            )
        else:
            s.copy(op)
        if object not in facts.shadowed:
            return
        if stays or (self.origin is Origin.HEAP and object in facts.heap_shadows):
            extent = self._same_again(op, s)
        else:
            extent = self._shadow_extent(op, s)
            s.shadows[result] = self._from_tape(op, s, extent, "the shadow of this memory")
            self.clear(s.shadows[result], extent, s.b)
            if (clearing := s.b.block.last_op) and kind(clearing) == "llvm.memset":
                s.tag(clearing, result, is_shadow=True)
        if facts.needs_wipe(object) and not is_memref(result.type):
            s.b.op("ad.tape_wipe", (s.tape, s.shadows[result], *extent))


class Alloca(Allocation):
    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        type = op.properties["elem_type"]
        while isinstance(type, LLVMArrayType):
            type = type.type
        hint_array(memory, op.results[0], Scalar.of(type) if is_float(type) else Scalar.BITS)

    def factors(self, op: Operation) -> tuple[SSAValue | int, ...]:
        return *super().factors(op), size_of(op.properties["elem_type"])

    def extent(self, op: Operation, s: Forward) -> Values:
        (count,) = super().extent(op, s)
        return [s.b.arith("muli", count, size_of(op.properties["elem_type"]))]

    def alignment(self, op: Operation) -> int:
        return max(super().alignment(op), align_of(op.properties["elem_type"]))


class Measure(Rule):
    """Asks the allocator how large a block is."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.watch(op.operands[0], lambda object, _: memory.measured.setdefault(object, op))


@dataclass
class Release(Rule):
    pointer: int = 0
    """The operand that is freed."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.free(op, op.operands[self.pointer])

    def _operands(self, op: Operation, s: Forward, pointer: SSAValue) -> list[SSAValue]:
        return [pointer if n == self.pointer else s.value(x) for n, x in enumerate(op.operands)]

    def tangent(self, op: Operation, s: Forward) -> None:
        pointer = op.operands[self.pointer]
        if s.has_shadow(pointer):
            operands = self._operands(op, s, s.shadow(pointer))
            s.b.when(s.has_memory(pointer), lambda b: b.like(op, operands))
        s.copy(op)

    def augment(self, op: Operation, s: Augment) -> None:
        pointer, facts = op.operands[self.pointer], s.facts
        targets = facts.memory.targets(pointer)
        if any(object in facts.heap_shadows for object in targets):
            shadow = s.shadow(pointer)
            s.b.when(s.has_memory(pointer), lambda b: self.put_off(op, s, b, shadow))
        if any(object in facts.kept for object in targets) and not op.results:
            self.put_off(op, s, s.b, s.value(pointer))
        else:
            s.copy(op)

    def put_off(self, op: Operation, s: Augment, b: Builder, pointer: SSAValue) -> None:
        """Has the tape do the release. The pointer goes first, where `ad.tape_adopt` has it."""
        operands = self._operands(op, s, pointer)
        order = sorted(range(len(operands)), key=lambda n: n != self.pointer)

        def make_release() -> Operation:
            body = Builder(Block(arg_types=[operands[n].type for n in order]))
            body.like(op, [body.block.args[order.index(n)] for n in range(len(order))])
            body.op("func.return")
            symbols = s.context.symbols
            return symbols.add(private_function(symbols.unused("xad_release"), body.block, ()))

        release = s.context.once(
            (op.name, op.properties.get("callee"), *op.operand_types), make_release
        )
        b.op(
            "ad.tape_adopt",
            (s.tape, *(operands[n] for n in order)),
            release=SymbolRefAttr(symbol_name(release)),
        )


RULES.add(Alloca(Origin.STACK, [0]), "llvm.alloca")
