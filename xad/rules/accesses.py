"""Loads and stores, through pointers and memrefs.

Shadow memory mirrors the primal's. A float's slot holds its derivative, and a pointer's slot its
shadow. Where the caller can see the shadow, an integer's slot holds the same integer, so that a
shadow container stays a valid container.
"""

from collections.abc import Iterable
from typing import Any, cast

from xdsl.dialects.builtin import IntegerType, f32, f64, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis import const_memory
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType, ObjectKind, StridedOffset
from xad.analysis.points_to import Memory, can_be_address
from xad.analysis.type_analysis import TypedRange, TypeTree
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import align_of, fields, size_of
from xad.dialects.op_info import integer_property, producer
from xad.dialects.types import (
    POINTER,
    element,
    is_aggregate,
    is_float,
    is_memref,
    is_pointer,
    shape,
    stored_size,
    total_bits,
    with_element,
)
from xad.graphs import reachable
from xad.ir.addresses import arms
from xad.ir.descriptors import pointer_to
from xad.ir.symbols import Symbols
from xad.rules.add_adjoints import UNTYPED, as_lanes
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_FLOAT_OR_POINTER = (
    "these bytes are copied to the caller's memory, and may be a float or a pointer",
    "copy the member that is in use, by its name",
)


def _describe(op: Operation, memory: Memory, pointer: SSAValue, value: SSAValue) -> None:
    scalar, size = ConcreteType.of(value.type), stored_size(value.type)
    declared = [name.data for name in cast(Any, op.attributes.get("xad_tbaa", ()))][-1:]
    for name in declared:
        named = ConcreteType.named(name)
        if (
            scalar is ConcreteType.BITS
            and size % size_of(FLOAT_TYPES.get(named, IntegerType(8))) == 0
        ):
            scalar = named
        if scalar is ConcreteType.POINTER and name.startswith("p1 "):
            hint_array(memory, value, ConcreteType.named(name[3:]))
    stride = size_of(value.type) if is_memref(pointer.type) else 0
    access = memory.access(Access(op, pointer, size, scalar, not op.results, value, stride))
    if access.writes and _may_disguise_address(access):
        _follow_disguised_address(access, memory)


def _may_disguise_address(access: Access) -> bool:
    """Whether it may move a pointer as a double, or a piece of one as a small integer."""
    if access.value is None or is_memref(access.pointer.type):
        return False
    if access.scalar is ConcreteType.F64:
        declared = cast(Any, access.op.attributes.get("xad_tbaa", ()))
        return access.size == 8 and not any(name.data == "double" for name in declared)
    return access.scalar is ConcreteType.BITS and access.size in (1, 2, 4)


def _follow_disguised_address(write: Access, memory: Memory) -> None:
    """From where the stored value was loaded, or cut out of a word, to where it is stored."""

    def sources(value: SSAValue) -> Values:
        if cut := producer(value, "arith.trunci", "arith.shrui", "arith.shrsi", "llvm.freeze"):
            return cut.operands[:1]
        return () if can_be_address(value.type) else arms(value)

    memory.carry_address(write)
    for value in reachable([cast(SSAValue, write.value)], sources):
        for source in sources(value):
            memory.derive(source, value)
        load = producer(value, "llvm.load")
        for read in filter(_may_disguise_address, memory.accesses.get(load, ()) if load else ()):
            memory.carry_address(read)


def hint_array(memory: Memory, pointer: SSAValue, scalar: ConcreteType) -> None:
    """The source declares that `pointer` points at floats of this kind."""
    if scalar in FLOAT_TYPES:
        size = size_of(FLOAT_TYPES[scalar])
        memory.hints.append((pointer, StridedOffset(0, size), size, scalar))
        if pointer.owner is memory.program.root.body:
            memory.give_floats(pointer, size, scalar)


class Shadow:
    """The shadow of the memory that one load or store touches."""

    def __init__(self, op: Operation, s: Sweep) -> None:
        self.op, self.s = op, s
        self.access = s.facts.memory.accesses[op][0]
        self.pointer, *indices = op.operands[0 if op.results else 1 :]
        self.type: Attribute = cast(SSAValue, self.access.value).type
        self.address = [s.shadow(self.pointer), *s.values(indices)]

    def _emit(self, b: Builder, verb: str, stored: Values, types: list[Attribute]) -> Operation:
        new = b.op(f"{self.op.dialect_name()}.{verb}", [*stored, *self.address], types)
        if not is_memref(self.pointer.type):
            # A shadow is only as aligned as its elements.
            natural = align_of(element(self.type))
            new.properties["alignment"] = integer(
                min(integer_property(self.op, "alignment") or natural, natural)
            )
        self.s.tag(new, self.pointer, is_shadow=True)
        return new

    def load(self, b: Builder) -> SSAValue:
        return self._emit(b, "load", (), [self.type]).results[0]

    def store(self, b: Builder, value: SSAValue) -> None:
        self._emit(b, "store", (value,), [])


def _unit(value: SSAValue, s: Sweep) -> Attribute | None:
    if value.type == f64 and s.facts.packed.holds_two_floats(value):
        return f32
    unit = None if is_float(value.type) else s.facts.scalars.float_unit(value, value.type)
    return FLOAT_TYPES[unit] if unit else None


def _copy_access(op: Operation, s: Forward) -> Operation:
    new = s.copy(op)
    s.tag(new, s.facts.memory.accesses[op][0].pointer, is_shadow=False)
    return new


class LoadRule(Rule):
    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        _describe(op, memory, op.operands[0], op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        self._forward(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        primal, *shadow = self._forward(op, s)
        if op in s.facts.reloadable_loads:
            is_wiped = any(map(s.facts.needs_wipe, s.facts.memory.targets(op.operands[0])))
            for load in [primal] if is_wiped else [primal, *shadow]:
                load.attributes["xad_reloadable"] = integer(s.context.tape_id)

    def _forward(self, op: Operation, s: Forward) -> list[Operation]:
        loads, pointer, result = [_copy_access(op, s)], op.operands[0], op.results[0]
        if s.has_shadow(result) and s.facts.has_shadow_address(pointer):
            is_null = result in s.ambiguous or s.facts.may_be_mapped(result)
            none = s.b.zero(result.type) if is_null else s.shadow(result)
            shadow = Shadow(op, s).load(s.b)
            loads.append(cast(Operation, shadow.owner))
            if has_memory := s.has_memory(pointer):
                shadow = s.b.select(has_memory, shadow, none)
            s.set_shadow(result, shadow, may_be_null=not is_memref(result.type))
        elif s.facts.may_be_mapped(result):
            s.set_shadow(result, s.b.zero(result.type), may_be_null=True)
        return loads

    def adjoint(self, op: Operation, s: Reverse) -> None:
        pointer, result = op.operands[0], op.results[0]
        if (adjoint := s.take_adjoint(result)) and s.facts.has_shadow_address(pointer):
            shadow = Shadow(op, s)

            def accumulate(b: Builder) -> None:
                with s.into(b):
                    if s.facts.sharing.is_contended(op):
                        add_shared(op, s, adjoint, _unit(result, s), shadow.address, pointer)
                    else:
                        shadow.store(b, s.sum(result, shadow.load(b), adjoint))

            s.b.when(s.has_memory(pointer), accumulate)


def add_shared(
    op: Operation,
    s: Reverse,
    adjoint: SSAValue,
    unit: Attribute | None,
    address: Values,
    pointer: SSAValue,
    is_packed: bool = False,
) -> None:
    """For bits that are not a float, `unit` is the type of the floats in them, if it is known."""
    b = s.b
    if is_pointer(adjoint.type):
        adjoint = b.value("llvm.ptrtoint", (adjoint,), with_element(adjoint.type, i64))
    natural = size_of(unit or element(adjoint.type))
    is_packed = is_packed or 0 < integer_property(op, "alignment") < natural

    def add_unless_zero(part: SSAValue, place: Values) -> None:
        """Bits that get nothing need not be a float's."""
        with s.into(b.nested()):
            s.accumulate(part, place, pointer, is_packed)
            b.join(b.compare("une", part, 0), s.b.finish(), b.nested().finish())

    if is_float(adjoint.type) and not unit:
        s.accumulate(adjoint, address, pointer, is_packed)
    elif unit and size_of(adjoint.type) == natural:
        add_unless_zero(b.bitcast(adjoint, unit), address)
    elif unit:
        floats = as_lanes(b, adjoint, unit)
        for index in range(shape(floats.type)[0]):
            add_unless_zero(b.lane(floats, index), [b.offset(pointer_to(b, address), index, unit)])
    else:
        is_lost = b.compare("ne", b.bitcast(adjoint, IntegerType(total_bits(adjoint.type))), 0)
        b.abort_if(is_lost, s.facts.program.describe(op, *UNTYPED))


def _mask(runs: Iterable[TypedRange], period: int, size: int, *scalars: ConcreteType) -> int:
    """The bits of a value of `size` bytes that are of these kinds."""
    starts = (
        (start + run.offset, run.size)
        for start in range(0, size, period)
        for run in runs
        if run.scalar in scalars
    )
    return sum(((1 << 8 * length) - 1) << 8 * start for start, length in starts)


def _blend(b: Builder, mask: int, inside: SSAValue, outside: SSAValue) -> SSAValue:
    """The bits of `inside` where `mask` has ones, and those of `outside` elsewhere."""
    width = 8 * stored_size(inside.type)
    if mask % (1 << width) in (0, (1 << width) - 1):
        return inside if mask % (1 << width) else outside
    x, y = (b.bitcast(value, IntegerType(width)) for value in (inside, outside))
    return b.bitcast(
        b.arith("ori", b.arith("andi", x, mask), b.arith("andi", y, ~mask)), inside.type
    )


def _borrows_float_bytes(write: Access, facts: Facts) -> bool:
    """Whether it puts a pointer in a workspace of the caller's that holds floats at other times.

    The pointer's shadow must be gone before the adjoints of those floats are summed there. This
    cannot be told from a struct that has an array of each, whose shadow must keep its pointers. So
    they stay among doubles, where an address reads as less than 1e-309.
    """
    if write.scalar is not ConcreteType.POINTER or not facts.is_visible(write.pointer):
        return False
    is_array = all(cell.place.stride for cell in write.cells) and write.pointer.type == POINTER
    return is_array and bool(facts.floats_overwritten_by(write) - {ConcreteType.F64})


def _is_overwritten(write: Access, facts: Facts) -> bool:
    near = (other for c in write.cells for other in c.object.near(c.place, c.size) if other.writes)
    floats = (access for cell in near if cell.scalar in FLOAT_TYPES for access in cell.accesses)
    return any(facts.order.may_follow(access.op, write.op) for access in floats)


class StoreRule(Rule):
    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        _describe(op, memory, op.operands[1], op.operands[0])

    def check(self, op: Operation, facts: Facts) -> None:
        if (
            op.operands[0] in facts.ambiguous
            and facts.is_visible(op.operands[1])
            and "xad_tbaa" not in op.attributes
        ):
            visible_layout(op, facts, op.operands[1:], stored_size(op.operands[0].type))

    @staticmethod
    def _copied_bits(op: Operation, facts: Facts) -> int:
        """The bits of the value that are not those of floats, where the caller sees the shadow."""
        access = facts.memory.accesses[op][0]
        visible = {o for o in facts.memory.targets(access.pointer) if o.has_visible_shadow}
        if access.scalar is ConcreteType.INTEGER and visible <= facts.memory.float_arrays:
            return 0
        if access.scalar is ConcreteType.INTEGER and facts.floats_overwritten_by(access):
            return 0  # In a workspace that is used again, the integer would pass for a derivative.
        if access.scalar is not ConcreteType.BITS or not facts.is_visible(access.pointer):
            is_whole = access.scalar in (ConcreteType.POINTER, ConcreteType.INTEGER)
            return -(is_whole and facts.is_visible(access.pointer))
        period, runs = visible_layout(op, facts, [access.pointer], access.size)
        return _mask(runs, period, access.size or 0, ConcreteType.POINTER, ConcreteType.INTEGER)

    @staticmethod
    def _mirror(value: SSAValue, pointer: SSAValue, s: Forward) -> SSAValue:
        """What the shadow slot of a pointer or an integer gets."""
        shadow = s.shadow(value)
        is_lasting = any(o.origin is not ObjectKind.STACK for o in s.facts.memory.targets(pointer))
        if is_lasting and s.facts.may_be_mapped(value) and value.type == POINTER:
            # The caller's shadow outlives the map. Null there leads back to the map meanwhile.
            is_mapped = s.context.shadow_map(s.b).holds(shadow)
            return s.b.select(is_mapped, s.b.zero(POINTER), shadow)
        if is_pointer(value.type):
            return shadow
        if not s.facts.has_shadow_address(value):
            return s.value(value)
        return s.b.select(s.b.compare("eq", shadow, 0), s.value(value), shadow)

    def tangent(self, op: Operation, s: Forward) -> None:
        _copy_access(op, s)
        value, pointer = op.operands[:2]
        access, facts = s.facts.memory.accesses[op][0], s.facts
        if facts.has_shadow_address(pointer) and (
            facts.is_visible(pointer)
            or facts.hides_active(access)
            or facts.hides_shadow_address(access)
        ):
            copied, stored = self._copied_bits(op, facts), s.shadow_to_move(value)
            if copied:
                stored = _blend(s.b, copied, self._mirror(value, pointer, s), stored)
            shadow = Shadow(op, s)
            s.b.when(self._guard(op, s), lambda b: shadow.store(b, stored))

    def augment(self, op: Operation, s: Augment) -> None:
        _copy_access(op, s)
        value, pointer = op.operands[:2]
        access, facts = s.facts.memory.accesses[op][0], s.facts
        if not facts.has_shadow_address(pointer):
            return
        has_memory, shadow = self._guard(op, s), Shadow(op, s)
        is_disguised = _may_disguise_address(access) and facts.has_shadow_address(value)
        if facts.is_visible(pointer):
            if is_disguised and const_memory.is_read_as_pointer(facts, access):
                raise facts.program.error_at(op, *_FLOAT_OR_POINTER)
            if copied := self._copied_bits(op, facts):
                mirror = self._mirror(value, pointer, s)
                s.b.when(
                    has_memory, lambda b: shadow.store(b, _blend(b, copied, mirror, shadow.load(b)))
                )
            if _borrows_float_bytes(access, facts) and _is_overwritten(access, facts):
                wipe = s.tape, shadow.address[0], s.b.constant(8)
                s.b.when(has_memory, lambda b: b.op("ad.tape_zero", wipe))
        elif (is_disguised or access.scalar not in FLOAT_TYPES) and facts.hides_shadow_address(
            access
        ):
            stored = s.shadow(value)
            s.b.when(has_memory, lambda b: shadow.store(b, stored))

    @staticmethod
    def _guard(op: Operation, s: Forward) -> SSAValue | None:
        access = s.facts.memory.accesses[op][0]
        require_shadow_if_read(access, s)
        return s.has_memory(access.pointer)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        value, pointer = op.operands[:2]
        access, facts = s.facts.memory.accesses[op][0], s.facts
        if is_memref(value.type) or not (
            facts.has_shadow_address(pointer) and facts.hides_active(access)
        ):
            return
        copied = 0 if _borrows_float_bytes(access, facts) else self._copied_bits(op, facts)
        if copied % (1 << 8 * (access.size or 0)) == (1 << 8 * (access.size or 0)) - 1:
            return
        shadow, zero = Shadow(op, s), s.b.zero(value.type)

        def consume(b: Builder) -> Values:
            old = shadow.load(b)
            shadow.store(b, _blend(b, copied, old, zero))
            return [_blend(b, copied, zero, old)]

        has_memory = s.has_memory(pointer)
        (adjoint,) = (
            s.b.branch(has_memory, consume, lambda _: [zero]) if has_memory else consume(s.b)
        )
        s.add_adjoint(value, adjoint)


def visible_layout(
    op: Operation, facts: Facts, pointers: Values, size: int | None, step: int = 1
) -> TypeTree:
    """The layout of untyped bytes that are written where the caller sees their shadow."""
    layout = facts.scalars.layout(pointers, size, step, strict=True)
    if any(run.scalar is ConcreteType.OUTSIDE for run in layout.runs):
        raise facts.program.error_at(op, *_FLOAT_OR_POINTER)
    return layout


def require_shadow_if_read(write: Access, s: Forward) -> None:
    """Stops the program rather than lose a derivative in scratch that was given no shadow."""
    if not s.facts.may_lack_shadow(write.pointer):
        return
    message = const_memory.missing_shadow_error(s.facts, write)
    if message and (has_memory := s.has_memory(write.pointer)):
        s.b.abort_if(s.b.negation(has_memory), message)


RULES.add(LoadRule(), "llvm.load memref.load")
RULES.add(StoreRule(), "llvm.store memref.store")


@expands("llvm.load")
def _load_members(op: Operation, b: Builder, _: Symbols) -> Values | None:
    def load(pointer: SSAValue, type: Attribute) -> SSAValue:
        if not is_aggregate(type):
            return b.load(pointer, type)
        return b.pack(type, (load(b.offset(pointer, at), member) for at, member in fields(type)))

    type = op.results[0].type
    return [load(op.operands[0], type)] if is_aggregate(type) else None


@expands("llvm.store")
def _store_members(op: Operation, b: Builder, _: Symbols) -> Values | None:
    def store(value: SSAValue, pointer: SSAValue) -> Values:
        if not is_aggregate(value.type):
            b.store(value, pointer)
        for index, (at, _) in enumerate(fields(value.type) if is_aggregate(value.type) else ()):
            store(b.extract(value, index), b.offset(pointer, at))
        return []

    return store(*op.operands) if is_aggregate(op.operands[0].type) else None
