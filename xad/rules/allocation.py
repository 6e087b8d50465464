"""The rules for allocating and freeing memory, which also allocate and free its shadow.

In forward mode the shadow is a second allocation of the same kind, and is freed with the primal. In
reverse mode the shadow must outlive the forward sweep, so it comes from the tape and goes with it,
unless the caller may come to own it. The release of primal memory that the reverse sweep reads
again is deferred until the tape is freed. `analysis/temporaries.py` says which memory needs less.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from math import prod
from typing import cast

from xdsl.dialects.builtin import SymbolRefAttr, UnitAttr, i8, i64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.memory_model import ConcreteType, MemoryObject, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.dialects.layout import align_of, size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, integer_of, integer_property, producer
from xad.dialects.ops import CmpIOp, ReturnOp
from xad.dialects.types import POINTER, is_float, is_memref
from xad.ir.descriptors import bytes_of, memref_at, sizes_of
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import private_function
from xad.ir.tape import lend
from xad.ir.walk import ops_after
from xad.rules.access_types import hint_array
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

Allocator = Callable[[SSAValue], SSAValue]

NO_MEMORY_FOR_SHADOW = "error: there is no memory left for the shadows of a derivative"
_SHADOW = "the shadow of this memory"
_MOST_ON_STACK = 1 << 15
"""The largest shadow to put on the stack, which has room for a program's arrays, but not twice."""
_NEVER_FAILS = 1 << 20
"""A program does not expect to recover from failing to get fewer bytes than this."""


def require_memory(b: Builder, shadow: SSAValue, primal: SSAValue) -> None:
    """Writes a check that stops the program if a block was allocated and its shadow was not."""
    null = b.zero(POINTER)
    is_lost = b.arith("andi", b.compare("eq", shadow, null), b.compare("ne", primal, null))
    b.abort_if(is_lost, NO_MEMORY_FOR_SHADOW)


@dataclass
class AllocationRule(Rule):
    """The rule for an op whose result is new memory, of the kind `origin`."""

    origin: ObjectKind
    size: Sequence[int] = ()
    """The operands whose product is the size in bytes."""
    zeroes: bool = False
    """Whether the new memory is all zeros."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.allocate(op, self.origin).extent = self.factors(op)

    def factors(self, op: Operation) -> tuple[SSAValue | int, ...]:
        """Returns the primal values and the constants whose product is the size in bytes."""
        return tuple(op.operands[n] for n in self.size)

    def extent(self, op: Operation, s: Forward) -> Values:
        """Writes the size as `ad.tape_alloc` takes it: in bytes, or a memref's dynamic sizes."""
        factors = (s.b.resize(s.value(op.operands[n]), i64, signed=False) for n in self.size)
        return [reduce(partial(s.b.arith, "muli"), factors)]

    def clear(self, memory: SSAValue, extent: Values, b: Builder) -> None:
        """Zeroes a shadow of this extent."""
        b.clear(memory, *extent)

    def alignment(self, op: Operation) -> int:
        return max(integer_property(op, "alignment"), 16)

    def _known_size(self, op: Operation) -> int | None:
        factors = [x if isinstance(x, int) else integer_of(x) for x in self.factors(op)]
        return None if None in factors else prod(cast(list[int], factors))

    def _may_give_null(self, op: Operation) -> bool:
        """Returns whether the program may go on without the memory, and so need no shadow."""
        size = self._known_size(op)
        is_small = size is not None and 0 <= size < _NEVER_FAILS
        return self.origin is ObjectKind.HEAP and op.results[0].type == POINTER and not is_small

    def shadow_extent(self, op: Operation, s: Forward) -> Values:
        """Writes the extent of the shadow, which is zero if the primal allocation has failed."""
        primal = s.value(op.results[0])
        # `realloc` copies all that the allocator gave, which may be more than was asked for.
        if measure := s.facts.memory.measured.get(s.facts.memory.allocated[op]):
            return s.b.like(measure, [primal]).results
        extent = self.extent(op, s)
        if not self._may_give_null(op):
            return extent
        b = s.b
        size = b.select(b.compare("eq", primal, b.zero(POINTER)), b.constant(0), extent[0])
        if _is_tested_for_null(op):
            # LLVM takes an allocation to succeed if nothing but such a test uses it.
            touch = {"volatile_": UnitAttr()}
            is_large = b.compare("uge", size, _NEVER_FAILS)
            b.when(is_large, lambda b: b.value("llvm.load", [primal], i8, **touch))
        return [size]

    def _allocate_alike(self, op: Operation, s: Forward) -> Values:
        """Gives the result a zeroed shadow from the same allocator, and returns its extent."""
        operands, extent = s.values(op.operands), self.shadow_extent(op, s)
        if s.facts.memory.allocated[op] in s.facts.memory.measured or self._may_give_null(op):
            for index in self.size:
                size = extent[0] if index == self.size[0] else s.b.constant(1)
                operands[index] = s.b.resize(size, operands[index].type)
        again = s.b.like(op, operands)
        # What the call promised of its result, such as a size, need not hold for the shadow.
        again.properties.pop("res_attrs", None)
        shadow = s.shadows[op.results[0]] = again.results[0]
        if self._may_give_null(op):
            require_memory(s.b, shadow, s.value(op.results[0]))
        self.clear(shadow, extent, s.b)
        return extent

    def _from_tape(self, op: Operation, s: Augment, extent: Values, purpose: str) -> SSAValue:
        return lend(s.b, s.tape, extent, purpose, op.results[0].type, self.alignment(op))

    def _is_large_on_stack(self, op: Operation) -> bool:
        size = self._known_size(op)
        return self.origin is ObjectKind.STACK and (size is None or size > _MOST_ON_STACK)

    def _adopt_shadow(self, op: Operation, s: Forward, allocate: Allocator) -> None:
        """Gives the result a zeroed shadow from `allocate`, which takes a number of bytes."""
        b, result, extent = s.b, op.results[0], self.shadow_extent(op, s)
        if is_memref(result.type):
            sizes = sizes_of(b, result.type, extent)
            shadow = memref_at(b, allocate(bytes_of(b, result.type, sizes)), result.type, sizes)
        else:
            shadow = allocate(extent[0])
        self.clear(shadow, extent, b)
        s.shadows[result] = shadow

    def _off_stack(self, op: Operation, s: Forward, size: SSAValue) -> SSAValue:
        """Returns memory for the rest of this block: from the heap, unless it is small."""
        b, symbols, null = s.b, s.context.symbols, s.b.zero(POINTER)
        is_large, alignment = b.compare("ugt", size, _MOST_ON_STACK), self.alignment(op)
        stack = b.alloca(b.select(is_large, b.constant(0), size), alignment)

        def allocate(b: Builder) -> Values:
            (memory,) = call_runtime(b, symbols, "memalign", [b.constant(alignment), size], POINTER)
            require_memory(b, memory, stack)
            return [memory]

        def release(b: Builder) -> None:
            b.when(is_large, lambda b: call_runtime(b, symbols, "free", [heap]))

        (heap,) = b.branch(is_large, allocate, lambda _: [null])
        s.at_end_of_block(release)
        return b.select(is_large, heap, stack)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        result, facts = op.results[0], s.facts
        if not s.has_shadow(result):
            return
        # The vectoriser finds its own place for a wide shadow, and a GPU has no better one.
        stays = facts.request.is_wide or facts.is_on_device or is_memref(result.type)
        if facts.memory.allocated[op] in facts.map_shadows:
            self._adopt_shadow(op, s, s.context.shadow_map(s.b).allocate)
        elif self._is_large_on_stack(op) and not stays and _dies_with_block(op):
            self._adopt_shadow(op, s, partial(self._off_stack, op, s))
        else:
            self._allocate_alike(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        object, result, facts = s.facts.memory.allocated[op], op.results[0], s.facts
        # A fixed stack slot in the root's entry block is still there in the reverse sweep.
        is_fixed = all(integer_of(size) is not None for size in op.operands)
        stays = self.origin is ObjectKind.STACK and s.has_lasting_stack and is_fixed
        self._place_primal(op, s, is_kept=object in facts.kept and not stays)
        if object not in facts.shadowed:
            return
        if self._recycles(op, s):
            self._borrow_recycled(op, s)
            return
        has_room = stays and (facts.is_on_device or not self._is_large_on_stack(op))
        if has_room or (self.origin is ObjectKind.HEAP and object in facts.heap_shadows):
            extent = self._allocate_alike(op, s)
        else:
            extent = self.shadow_extent(op, s)
            s.shadows[result] = self._from_tape(op, s, extent, _SHADOW)
            self.clear(s.shadows[result], extent, s.b)
            if (clearing := s.b.block.last_op) and canonical_name(clearing) == "llvm.memset":
                s.tag(clearing, result, is_shadow=True)
        if facts.needs_wipe(object) and not is_memref(result.type):
            s.b.op("ad.tape_zero", (s.tape, s.shadows[result], *extent))

    def _place_primal(self, op: Operation, s: Augment, is_kept: bool) -> None:
        """Writes the primal allocation. If it `is_kept`, it must last until the reverse sweep."""
        object = s.facts.memory.allocated[op]
        names = s.facts.temporaries.names([object])
        if is_kept and self.origin is ObjectKind.STACK:
            memory = self._from_tape(op, s, self.extent(op, s), "memory that is read again")
            s.primals[op.results[0]] = memory
            if names:
                cast(OpResult, memory).op.attributes[Mark.TEMPORARIES] = names
        else:
            s.copy(op)
            if is_kept and object in s.facts.temporaries and object not in s.facts.memory.wiped:
                count = s.b.op("ad.tape_keep", (s.tape, *self.extent(op, s)))
                if names:
                    count.attributes[Mark.TEMPORARIES] = names

    def _recycles(self, op: Operation, s: Sweep) -> bool:
        if s.facts.memory.allocated[op] not in s.facts.temporaries.recycled:
            return False
        return self.origin is not ObjectKind.STACK or _dies_with_block(op)

    def _borrow_recycled(self, op: Operation, s: Augment) -> None:
        """Gives the result a shadow that other blocks use before and after it."""
        (size,) = self.shadow_extent(op, s)
        shadow = self._from_tape(op, s, [size], f"{_SHADOW}, which is recycled")
        cast(OpResult, shadow).op.attributes[Mark.RECYCLED] = UnitAttr()
        s.shadows[op.results[0]] = shadow
        s.notes[op] = size
        if self.origin is ObjectKind.STACK:
            s.at_end_of_block(lambda b: _recycle(b, s, shadow))

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if self._recycles(op, s):
            # This has no alias scope, so that no access to the block's other users can cross it.
            s.b.clear(s.shadow(op.results[0]), s.lookup(s.first.notes[op]))


def _recycle(b: Builder, s: Augment, shadow: SSAValue) -> None:
    b.op("ad.tape_recycle", (s.tape, shadow))


def _is_tested_for_null(allocation: Operation) -> bool:
    """Returns whether the program has a use for a null result, other than to give up."""

    def gives_up(user: Operation) -> bool:
        return any(isinstance(op, LeaveOp) for region in user.regions for op in region.block.ops)

    users = (use.operation for use in allocation.results[0].uses)
    tests = (op for op in users if isinstance(op, CmpIOp) and 0 in map(integer_of, op.operands))
    return not all(gives_up(use.operation) for test in tests for use in test.results[0].uses)


def _dies_with_block(allocation: Operation) -> bool:
    """Returns whether stack memory is released by the end of the block that allocates it.

    It lasts until its function returns, unless the stack is restored sooner.
    """
    ends = ("llvm.stackrestore", "func.return")
    step = next((op for op in ops_after(allocation) if canonical_name(op) in ends), None)
    if step is None:
        return False
    if isinstance(step, ReturnOp):
        return True
    saved = producer(step.operands[0], "llvm.stacksave")
    return (
        saved is not None and saved.parent is step.parent and saved.is_before_in_block(allocation)
    )


class AllocaRule(AllocationRule):
    """The rule for `llvm.alloca`, whose operand counts elements rather than bytes."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        type = op.properties["elem_type"]
        while isinstance(type, LLVMArrayType):
            type = type.type
        if is_float(type):
            hint_array(memory, op.results[0], ConcreteType.of(type))

    def factors(self, op: Operation) -> tuple[SSAValue | int, ...]:
        return *super().factors(op), size_of(op.properties["elem_type"])

    def extent(self, op: Operation, s: Forward) -> Values:
        (count,) = super().extent(op, s)
        return [s.b.arith("muli", count, size_of(op.properties["elem_type"]))]

    def alignment(self, op: Operation) -> int:
        return max(super().alignment(op), align_of(op.properties["elem_type"]))


class AllocSizeRule(Rule):
    """The rule for a call that asks the allocator how large a block is."""

    def describe(self, op: Operation, memory: Memory) -> None:
        def measure(object: MemoryObject, _: object) -> None:
            # The pointer may also seem to lead to a local buffer, which no allocator can measure.
            if object.origin is ObjectKind.HEAP:
                memory.measured.setdefault(object, op)

        memory.watch(op.operands[0], measure)


def _has_own_shadow(pointer: SSAValue, s: Forward) -> SSAValue | None:
    """Writes a test that a block's shadow came from its allocator, or returns None if it must."""
    has_memory = s.has_memory(pointer)
    if not s.facts.may_be_mapped(pointer):
        return has_memory
    is_allocated = s.b.negation(s.context.shadow_map(s.b).holds(s.shadow(pointer)))
    return s.b.arith("andi", has_memory, is_allocated) if has_memory else is_allocated


@dataclass
class ReleaseRule(Rule):
    """The rule for an op that frees memory."""

    pointer: int = 0
    """The operand that is freed."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.free(op, op.operands[self.pointer])

    def _operands(self, op: Operation, s: Forward, pointer: SSAValue) -> list[SSAValue]:
        """Returns the op's operands in this sweep, with `pointer` as the one to free."""
        return [pointer if n == self.pointer else s.value(x) for n, x in enumerate(op.operands)]

    def tangent(self, op: Operation, s: Forward) -> None:
        pointer = op.operands[self.pointer]
        if s.has_shadow(pointer):
            shadow = s.shadow(pointer)
            if any(object in s.facts.map_shadows for object in s.facts.memory.targets(pointer)):
                s.b.when(s.has_memory(pointer), lambda b: s.context.shadow_map(b).release(shadow))
            else:
                operands = self._operands(op, s, shadow)
                s.b.when(_has_own_shadow(pointer, s), lambda b: b.like(op, operands))
        s.copy(op)

    def augment(self, op: Operation, s: Augment) -> None:
        pointer, facts = op.operands[self.pointer], s.facts
        targets = facts.memory.targets(pointer)
        self.defer_shadow(op, s)
        if any(object in facts.temporaries.recycled for object in targets):
            s.b.when(_has_own_shadow(pointer, s), lambda b: _recycle(b, s, s.shadow(pointer)))
        if any(object in facts.kept for object in targets) and not op.results:
            deferral = self.defer(op, s, s.b, s.value(pointer))
            if facts.temporaries.may_let_go(targets):
                deferral.attributes[Mark.TEMPORARIES] = cast(
                    Attribute, facts.temporaries.names(targets)
                )
        else:
            s.copy(op)

    def defer_shadow(self, op: Operation, s: Augment, only_if: SSAValue | None = None) -> None:
        """Has the shadow released when the tape is freed, if it came from the same allocator."""
        pointer = op.operands[self.pointer]
        if any(object in s.facts.heap_shadows for object in s.facts.memory.targets(pointer)):
            shadow = s.shadow(pointer)
            s.b.when(_has_own_shadow(pointer, s), lambda b: self.defer(op, s, b, shadow, only_if))

    def defer(
        self,
        op: Operation,
        s: Augment,
        b: Builder,
        pointer: SSAValue,
        only_if: SSAValue | None = None,
    ) -> Operation:
        """Has `pointer` released when the tape is freed, by a function that does what `op` does.

        `only_if` is the address of a flag, which must be set by then.
        """
        # `ad.tape_defer` takes the pointer first, and the other operands in their order.
        others = [s.value(x) for n, x in enumerate(op.operands) if n != self.pointer]
        arguments = [pointer, *others, only_if] if only_if else [pointer, *others]

        def make_release() -> Operation:
            body = Builder(Block(arg_types=[argument.type for argument in arguments]))
            freed, *operands = body.block.args
            is_due = body.compare("ne", body.load(operands.pop(), i8), 0) if only_if else None
            operands.insert(self.pointer, freed)
            body.when(is_due, lambda b: b.like(op, operands))
            body.op("func.return")
            symbols = s.context.symbols
            return symbols.add(private_function(symbols.unused("xad_release"), body.block, ()))

        key = op.name, op.properties.get("callee"), *op.operand_types, only_if is None
        release = SymbolRefAttr(symbol_name(s.context.once(key, make_release)))
        return b.op("ad.tape_defer", (s.tape, *arguments), release=release)


RULES.add(AllocaRule(ObjectKind.STACK, [0]), "llvm.alloca")
