"""The rules for `memcpy`, `memmove` and `memset`, whatever the bytes stand for.

Forward mode does the same to the shadows. The adjoint of a copy moves the floats' adjoints back:

    memcpy(p, q, n)    has the adjoint    for each float i:  dq[i] += dp[i];  dp[i] = 0

That needs to know which bytes are floats, and of what width, which is the `TypeTree` that the type
analysis finds. Where the caller sees the shadow, integers and shadow pointers are copied too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import gcd
from typing import Any, cast

from xdsl.dialects.builtin import IntegerType, StringAttr, i1, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.divisibility import divisor_of
from xad.analysis.memory_model import FLOAT_TYPES, ConcreteType, StridedOffset
from xad.analysis.points_to import Memory
from xad.analysis.type_analysis import TypedRange, TypeTree
from xad.dialects.build import Builder, Values
from xad.dialects.functions import argument_attributes
from xad.dialects.layout import size_of
from xad.dialects.llvm import as_intrinsic
from xad.dialects.op_info import canonical_name, integer_of
from xad.ir.memory_intrinsics import as_mem_transfer
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.rules.accesses import add_shared, require_shadow_if_read, visible_layout
from xad.rules.add_adjoints import add, add_as, add_untyped
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_ADDRESS_LIMIT = 1 << 48
_HIDDEN_POINTERS = (
    "this copies pointers through memory that is declared to hold floats",
    "declare it with its real type, and copy the pointers one by one",
)


@dataclass
class MemTransferRule(Rule):
    """The rule for a copy or a fill, which takes a target, a source or a byte, and a length."""

    has_source: bool
    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        target, source, length = op.operands[:3]
        if not self.has_source:
            memory.overwrite(op, target, integer_of(length))
            return
        memory.copy(op, target, source, integer_of(length))
        # clang lists the fields of a struct that it copies.
        for offset, size, name in cast(Any, op.attributes.get("xad_fields", ())):
            if (scalar := ConcreteType.named(name.data)) is not ConcreteType.BITS:
                for pointer in (target, source):
                    memory.hints.append(
                        (pointer, StridedOffset(offset.value.data), size.value.data, scalar)
                    )

    def _source(self, op: Operation, s: Sweep) -> SSAValue | None:
        """Returns the source, if there is one and it may have a shadow."""
        transfer = as_mem_transfer(op)
        if transfer and s.facts.has_shadow_address(transfer.source):
            return transfer.source
        return None

    def _clears_new_memory(self, op: Operation, s: Sweep) -> bool:
        """Returns whether it zeroes a block just allocated, whose shadow is zero already."""
        target, allocation = op.operands[0], op.operands[0].owner
        if self.has_source or integer_of(op.operands[1]) != 0:
            return False
        if allocation not in s.facts.memory.allocated or not s.facts.is_visible(target):
            return False
        before = op.prev_op
        while before and before is not allocation:
            if any(target in inner.operands for inner in before.walk()):
                return False
            before = before.prev_op
        return before is allocation

    def _layout(self, op: Operation, s: Sweep) -> TypeTree:
        """Returns the types of the bytes that are written."""
        if declared := _declared_layout(op):
            return declared
        target, source, length = op.operands[:3]
        pointers = [target, source] if self.has_source else [target]
        size, step = integer_of(length), divisor_of(length)
        # A tangent is copied like a shadow pointer, so forward mode need not tell the two apart.
        is_visible = s.facts.is_visible(target)
        if is_visible and s.facts.request.REVERSE:
            if self._may_be_array_or_pointers(op, s):
                return s.facts.types.layout(pointers, size, step, strict=False)
            return visible_layout(op, s.facts, pointers, size, step)
        return s.facts.types.layout(pointers, size, step, strict=is_visible)

    def _may_be_array_or_pointers(self, op: Operation, s: Sweep) -> bool:
        """Returns whether the target may be the caller's doubles, or else the request's pointers.

        That is so where the caller's array has been kept in a `void *` among merged objects.
        """
        memory, (target, source, length) = s.facts.memory, op.operands[:3]
        visible = (object for object in memory.targets(target) if object.has_visible_shadow)
        if any(memory.float_arrays.get(object) is not ConcreteType.F64 for object in visible):
            return False
        if not s.facts.program.coarsening.has_begun or _declared_layout(op):
            return False
        pointers = [target, source] if self.has_source else [target]
        layout = s.facts.types.layout(pointers, integer_of(length), divisor_of(length), strict=True)
        return any(run.scalar not in FLOAT_TYPES for run in layout.runs)

    def _copy_addresses(self, op: Operation, s: Augment) -> None:
        """Copies or clears the shadow pointers in the target, and leaves any seeds alone.

        They are told apart at run time, since as a double an address is subnormal.
        """
        b, target, source = s.b, s.shadow(op.operands[0]), self._source(op, s)
        origin = s.shadow(source) if source else None
        has_origin = s.has_memory(source) if source else None
        skipped = b.arith("andi", b.arith("subi", b.constant(0), b.resize(target, i64)), 7)
        length = b.arith("subi", b.resize(s.value(op.operands[2]), i64, signed=False), skipped)

        def copy(b: Builder, offset: SSAValue, _: TypedRange) -> None:
            offset = b.arith("addi", offset, skipped)
            place, new = b.offset(target, offset), b.constant(0)
            old = b.load(place, i64)
            if origin:
                word = b.load(b.offset(origin, offset), i64, 1)
                new = b.select(b.compare("ult", word, _ADDRESS_LIMIT), word, new)
                new = b.select(has_origin, new, b.constant(0)) if has_origin else new
            b.store(b.select(b.compare("ult", old, _ADDRESS_LIMIT), new, old), place)

        words = TypeTree(8, [TypedRange(0, 8, ConcreteType.POINTER)])
        descends = _descends(b, origin, target) if origin else None
        _for_each(b, words, b.arith("maxsi", length, 0), descends, copy)

    def _trusts_declaration(self, op: Operation, s: Sweep) -> bool:
        """Returns whether a copy is taken to be of floats, with no access to bear that out."""
        if any(run.scalar not in FLOAT_TYPES for run in self._layout(op, s).runs):
            return False
        targets = (s.facts.memory.targets(pointer) for pointer in op.operands[:2])
        cells = (cell for objects in targets for each in objects for cell in each.cells.values())
        scalars = {
            cell.scalar for cell in cells if any(not as_mem_transfer(x.op) for x in cell.accesses)
        }
        has_pointers = ConcreteType.POINTER in scalars and _declared_layout(op) is not None
        is_doubtful = has_pointers or scalars.isdisjoint(FLOAT_TYPES)
        return is_doubtful and not s.facts.is_on_device

    def _copy_all(self, op: Operation, s: Forward) -> None:
        """Copies or clears the whole of the shadow. A source that has none counts as zero."""
        target, length = s.shadow(op.operands[0]), s.value(op.operands[2])
        if (source := self._source(op, s)) is None:
            s.b.clear(target, length)
        elif has_memory := s.has_memory(source):
            s.b.branch(
                has_memory,
                lambda b: b.move(target, s.shadow(source), length).results,
                lambda b: b.clear(target, length).results,
            )
        else:
            copy = s.b.like(op, (target, s.shadow(source), length, *s.values(op.operands[3:])))
            copy.properties.pop("arg_attrs", None)  # A shadow may be less aligned than its primal.

    def _copy_runs(self, op: Operation, s: Forward, scalar: ConcreteType, origin: SSAValue) -> None:
        """Copies the bytes of one type from `origin` to the target's shadow."""
        target, (period, runs) = s.shadow(op.operands[0]), self._layout(op, s)

        def copy(b: Builder, offset: SSAValue, run: TypedRange) -> None:
            b.move(b.offset(target, offset), b.offset(origin, offset), b.constant(run.size))

        chosen = [run for run in runs if run.scalar is scalar]
        length = s.b.resize(s.value(op.operands[2]), i64, signed=False)
        if chosen and len(runs) == 1:
            s.b.move(target, origin, length)
        else:
            _for_each(s.b, TypeTree(period, chosen), length, _descends(s.b, origin, target), copy)

    def _reads_active(self, op: Operation, s: Sweep) -> bool:
        _, *reads = s.facts.memory.accesses[op]
        return any(cell in s.facts.active for read in reads for cell in read.cells)

    def _clear_floats(self, op: Operation, s: Forward) -> None:
        """Zeroes the tangents of the floats in the target."""
        target, (period, runs) = s.shadow(op.operands[0]), self._layout(op, s)

        def clear(b: Builder, offset: SSAValue, run: TypedRange) -> None:
            b.clear(b.offset(target, offset), b.constant(run.size))

        floats = TypeTree(period, [run for run in runs if run.scalar in FLOAT_TYPES])
        _for_each(s.b, floats, s.b.resize(s.value(op.operands[2]), i64, signed=False), None, clear)

    def _within_shadow(self, op: Operation, s: Forward, action: Callable[[], None]) -> None:
        """Writes the primal op, and then `action` for the case that the target has a shadow."""
        s.tag(s.copy(op), op.operands[0], is_shadow=False)
        write = s.facts.memory.accesses[op][0]
        if s.facts.has_shadow_address(write.pointer) and not self._clears_new_memory(op, s):
            require_shadow_if_read(write, s)

            def act(b: Builder) -> None:
                with s.into(b):
                    action()

            s.b.when(s.has_memory(write.pointer), act)

    def tangent(self, op: Operation, s: Forward) -> None:
        def action() -> None:
            self._copy_all(op, s)
            # What an inactive function stores is constant, but its pointers keep their shadows.
            if s.facts.program.owner[op].is_inactive and self._reads_active(op, s):
                self._clear_floats(op, s)
            if s.facts.is_visible(op.operands[0]):
                self._copy_runs(op, s, ConcreteType.INTEGER, s.value(op.operands[0]))

        self._within_shadow(op, s, action)

    def augment(self, op: Operation, s: Augment) -> None:
        target, source = op.operands[0], self._source(op, s)

        def action() -> None:
            if s.facts.is_visible(target) and self._may_be_array_or_pointers(op, s):
                self._copy_addresses(op, s)
            elif s.facts.is_visible(target):
                # The floats' slots hold the caller's seeds, which must be left alone.
                pointers = s.shadow(source) if source else s.value(target)
                if source and self._trusts_declaration(op, s):
                    _require_no_pointers(op, s, source)
                self._copy_runs(op, s, ConcreteType.POINTER, pointers)
                self._copy_runs(op, s, ConcreteType.INTEGER, s.value(target))
            elif s.facts.hides_shadow_address(s.facts.memory.accesses[op][0]):
                self._copy_all(op, s)

        self._within_shadow(op, s, action)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        write = s.facts.memory.accesses[op][0]
        if not (s.facts.has_shadow_address(write.pointer) and s.facts.hides_active(write)):
            return
        if self._clears_new_memory(op, s):
            return
        is_passed = self._reads_active(op, s) and not s.facts.program.owner[op].is_inactive
        adjoint_writer = _TransferAdjoint(op, s, self._layout(op, s))
        if is_passed and (source := self._source(op, s)):
            s.b.when(s.has_memory(write.pointer), adjoint_writer.from_source(source))
        else:
            s.b.when(s.has_memory(write.pointer), adjoint_writer.discard)


def _declared_layout(op: Operation) -> TypeTree | None:
    """Returns the layout of a copy whose target the source code declares as an array of floats.

    This holds whatever else the analysis confuses the array with.
    """
    if not (pointee := argument_attributes(op, 0).get("xad.pointee")):
        return None
    scalar = ConcreteType.named(cast(StringAttr, pointee).data)
    size = size_of(FLOAT_TYPES[scalar])
    return TypeTree(size, [TypedRange(0, size, scalar)])


def _require_no_pointers(op: Operation, s: Forward, source: SSAValue) -> None:
    """Writes a check that no word of a copy is an address, both in the primal and in its shadow.

    As a double an address is subnormal, so the kernel is seldom asked.
    """
    arrays = s.value(op.operands[0]), s.shadow(source)
    message = s.facts.program.describe(op, *_HIDDEN_POINTERS)

    def check(b: Builder, index: SSAValue) -> None:
        words = [b.load(b.offset(array, index, i64), i64) for array in arrays]

        def ask_kernel(b: Builder) -> None:
            answers = (call_runtime(b, s.context.symbols, "xad_is_mapped", [x], i1) for x in words)
            b.abort_if(b.arith("andi", *(answer for (answer,) in answers)), message)

        tests = (b.compare("ult", b.arith("subi", x, 1), _ADDRESS_LIMIT) for x in words)
        b.when(b.rarely(b.arith("andi", *tests)), ask_kernel)

    length = s.b.resize(s.value(op.operands[2]), i64, signed=False)
    s.b.loop(s.b.arith("divui", length, 8), check)


class _TransferAdjoint:
    """Writes the adjoint of a transfer: the target's adjoints go to the source, or nowhere."""

    def __init__(self, op: Operation, s: Reverse, layout: TypeTree) -> None:
        self.op = op
        self.s = s
        self.is_uniform = len(layout.runs) == 1
        self.target = s.shadow(op.operands[0])
        self.length = s.b.resize(s.value(op.operands[2]), i64, signed=False)
        runs = [run for run in layout.runs if run.scalar in (*FLOAT_TYPES, ConcreteType.BITS)]
        self.floats = TypeTree(layout.period, runs)
        """The part of the layout that may hold adjoints."""
        self.has_others = runs != layout.runs

    def discard(self, b: Builder) -> None:
        """Zeroes the target's adjoints, for bytes that came from nothing active."""

        def clear(b: Builder, offset: SSAValue, run: TypedRange) -> None:
            self._clear(b, b.offset(self.target, offset), b.constant(run.size))

        if self.has_others:
            _for_each(b, self.floats, self.length, None, clear)
        else:
            self._clear(b, self.target, self.length)

    def _clear(self, b: Builder, start: SSAValue, size: SSAValue) -> None:
        self.s.tag(b.clear(start, size), self.op.operands[0], is_shadow=True)

    def from_source(self, source: SSAValue) -> Callable[[Builder], object]:
        """Returns a function that writes the moving of the adjoints to the shadow of `source`."""
        origin, has_memory = self.s.shadow(source), self.s.has_memory(source)
        # The adjoint of an overlapping move goes the other way round.
        may_overlap = canonical_name(self.op) != "llvm.memcpy"
        descends = _descends(self.s.b, self.target, origin) if may_overlap else None

        def move_run(b: Builder, start: SSAValue, run: TypedRange) -> None:
            type = FLOAT_TYPES.get(run.scalar) or IntegerType(8 if run.size % 4 else 32)

            def move(b: Builder, offset: SSAValue, _: TypedRange) -> None:
                self._move(b, origin, b.exact("addi", start, offset), type)

            elements = TypeTree(size_of(type), [TypedRange(0, size_of(type), run.scalar)])
            _for_each(b, elements, b.constant(run.size), descends, move)

        def pass_back(b: Builder) -> None:
            _for_each(b, self.floats, self.length, descends, move_run)

        if has_memory is None:
            return pass_back
        return lambda b: b.branch(has_memory, pass_back, self.discard)

    def _move(self, b: Builder, origin: SSAValue, offset: SSAValue, type: Attribute) -> None:
        """Moves one element's adjoint from the target's shadow to the source's, at `origin`."""

        def swap(end: int, base: SSAValue, change: Callable[[SSAValue], SSAValue]) -> SSAValue:
            place = b.offset(base, offset)
            old = b.load(place, type)
            for access in (cast(Operation, old.owner), b.store(change(old), place)):
                self.s.tag(access, self.op.operands[end], is_shadow=True)
            return old

        def plus_adjoint(old: SSAValue) -> SSAValue:
            if isinstance(type, IntegerType):
                return add_untyped(b, old, adjoint, self.s.facts.program, self.op)
            return add(b, old, adjoint) if self.is_uniform else add_as(b, type, old, adjoint)

        adjoint = swap(0, self.target, lambda _: b.zero(type))
        if self.s.facts.sharing.is_shared(self.op, self.op.operands[1]):
            with self.s.into(b):
                place, (period, runs) = b.offset(origin, offset), self.floats
                is_packed = gcd(period, *(run.offset for run in runs)) % size_of(type) != 0
                unit = None if self.is_uniform or isinstance(type, IntegerType) else type
                add_shared(self.op, self.s, adjoint, unit, [place], self.op.operands[1], is_packed)
        else:
            swap(1, origin, plus_adjoint)


def _descends(b: Builder, source: SSAValue, target: SSAValue) -> SSAValue:
    """Writes a test that a move must start from the end, in case its two ranges overlap."""
    return b.compare("ult", source, target)


def _for_each(
    b: Builder,
    layout: TypeTree,
    length: SSAValue,
    descends: SSAValue | None,
    visit: Callable[[Builder, SSAValue, TypedRange], object],
) -> None:
    """Writes code that visits each run of a repeating layout in the first `length` bytes.

    `visit` is given the run and its offset. The last period may be cut short. The order is
    backwards if `descends` holds at run time.
    """
    period, runs = layout
    is_whole = len(runs) == 1 and runs[0].size == period

    def walk(b: Builder, backwards: bool) -> None:
        def visit_period(b: Builder, index: SSAValue) -> None:
            if backwards:
                index = b.exact("subi", b.exact("subi", count, 1), index)
            start = b.exact("muli", index, period)
            for run in reversed(runs) if backwards else runs:
                offset = b.exact("addi", start, run.offset)
                fits = None
                if not is_whole:
                    fits = b.compare("sle", b.exact("addi", offset, run.size), length)
                b.when(fits, lambda b, offset=offset, run=run: visit(b, offset, run))

        b.loop(count, visit_period)

    if runs and integer_of(length) == period and (descends is None or len(runs) == 1):
        for run in runs:
            visit(b, b.constant(run.offset), run)
    elif runs:
        rounded_up = length if is_whole else b.exact("addi", length, period - 1)
        count = b.arith("divui", rounded_up, period)
        if descends is None:
            walk(b, False)
        else:
            b.branch(descends, lambda b: walk(b, True), lambda b: walk(b, False))


RULES.add(MemTransferRule(has_source=True), "llvm.memcpy llvm.memmove")
RULES.add(MemTransferRule(has_source=False), "llvm.memset")


@expands("@memcpy @memmove @__memcpy_chk @__memmove_chk llvm.memcpy.inline", signature="ppii?->p?")
def _move(op: Operation, b: Builder, _: Symbols) -> Values:
    b.move(op.operands[0], op.operands[1], _length(op, b))
    return op.operands[: len(op.results)]  # The C function returns its target.


@expands("@memset @__memset_chk llvm.memset.inline", signature="piii?->p?")
def _fill(op: Operation, b: Builder, _: Symbols) -> Values:
    byte = b.resize(op.operands[1], IntegerType(8))
    b.clear(op.operands[0], _length(op, b)).operands[1] = byte
    return op.operands[: len(op.results)]  # The C function returns its target.


@expands("@bzero @explicit_bzero", signature="pi->")
def _zero(op: Operation, b: Builder, _: Symbols) -> Values:
    return b.clear(*op.operands).results


def _length(op: Operation, b: Builder) -> SSAValue:
    """Returns the third argument, which is a property in the `.inline` intrinsics."""
    intrinsic = as_intrinsic(op)
    length = cast(Any, intrinsic.arguments[2] if intrinsic else op.operands[2])
    return length if isinstance(length, SSAValue) else b.constant(length.value.data)
