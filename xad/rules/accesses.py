"""The rules for loads and stores, through pointers and memrefs.

Shadow memory has the layout of the primal's. A float's slot holds its derivative, and a pointer's
slot holds its shadow pointer. Where the caller can see the shadow, an integer's slot holds the same
integer, so that a shadow container stays a valid container.

    primal      forward mode    reverse sweep
    y = *p      dy = *dp        *dp += dy
    *p = x      *dp = dx        dx += *dp;  *dp = 0

Most of the code here is for accesses whose type does not say what the bytes are, such as a struct
that is copied as one i64.
"""

from collections.abc import Iterable
from typing import cast

from xdsl.dialects.builtin import IntegerType, f32, f64, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis import const_memory
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES, Access, ConcreteType, ObjectKind
from xad.analysis.points_to import Memory
from xad.analysis.type_analysis import TypedRange, TypeTree
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import align_of, fields, size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property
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
from xad.ir.descriptors import pointer_to
from xad.ir.symbols import Symbols
from xad.rules.access_types import describe_access, may_disguise_address
from xad.rules.add_adjoints import UNTYPED, as_lanes
from xad.rules.registry import RULES, expands
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_FLOAT_OR_POINTER = (
    "these bytes are copied to the caller's memory, and may be a float or a pointer",
    "copy the member that is in use, by its name",
)
_ALL_BITS = -1
"""A mask that selects the whole of a value of any size."""


class Shadow:
    """Writes loads and stores of the shadow of the memory that one primal access touches."""

    def __init__(self, op: Operation, s: Sweep) -> None:
        self.op = op
        self.s = s
        self.access = s.facts.memory.accesses[op][0]
        # A store's first operand is the value. Only a memref access has indices.
        self.pointer, *indices = op.operands if op.results else op.operands[1:]
        self.type: Attribute = cast(SSAValue, self.access.value).type
        self.address = [s.shadow(self.pointer), *s.values(indices)]

    def _emit(self, b: Builder, verb: str, stored: Values, types: list[Attribute]) -> Operation:
        """Writes a "load" or a "store" in the dialect of the primal access."""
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
    """Returns the type of the floats in a value whose own type hides them, if it is known."""
    if value.type == f64 and s.facts.packed.holds_two_floats(value):
        return f32
    if is_float(value.type):
        return None
    unit = s.facts.types.float_unit(value, value.type)
    return FLOAT_TYPES[unit] if unit else None


def _copy_access(op: Operation, s: Forward) -> Operation:
    """Writes the primal access, with its alias scope."""
    new = s.copy(op)
    s.tag(new, s.facts.memory.accesses[op][0].pointer, is_shadow=False)
    return new


class LoadRule(Rule):
    """The rule for a load: the shadow is loaded too, and the adjoint is added to shadow memory."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        describe_access(op, memory, op.operands[0], op.results[0])

    def tangent(self, op: Operation, s: Forward) -> None:
        self._forward(op, s)

    def augment(self, op: Operation, s: Augment) -> None:
        primal, *shadow = self._forward(op, s)
        if op in s.facts.reloadable_loads:
            # The planner may repeat these loads instead of taping their results. A shadow that is
            # zeroed between the sweeps cannot be read again.
            is_wiped = any(map(s.facts.needs_wipe, s.facts.memory.targets(op.operands[0])))
            for load in [primal] if is_wiped else [primal, *shadow]:
                load.attributes[Mark.RELOADABLE] = integer(s.context.tape_id)
            if names := s.facts.temporaries.names(s.facts.memory.targets(op.operands[0])):
                primal.attributes[Mark.TEMPORARIES] = names

    def _forward(self, op: Operation, s: Forward) -> list[Operation]:
        """Writes the primal load and then, if it needs one, the shadow load. Returns them."""
        loads = [_copy_access(op, s)]
        pointer, result = op.operands[0], op.results[0]
        if s.has_shadow(result) and s.facts.has_shadow_address(pointer):
            absent_is_null = result in s.ambiguous or s.facts.may_be_mapped(result)
            absent = s.b.zero(result.type) if absent_is_null else s.shadow(result)
            shadow = Shadow(op, s).load(s.b)
            loads.append(cast(Operation, shadow.owner))
            # A pointer with no shadow is its own, so the load above is safe and needs no branch.
            if has_memory := s.has_memory(pointer):
                shadow = s.b.select(has_memory, shadow, absent)
            s.set_shadow(result, shadow, may_be_null=not is_memref(result.type))
        elif s.facts.may_be_mapped(result):
            # A pointer out of const memory: null makes `set_shadow` ask the shadow map.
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
    """Adds the adjoint of a read to a shadow that other threads may be adding to.

    `address` is the shadow of `pointer`, with any indices. If the adjoint's type hides its floats,
    `unit` is their type, or None if that is not known.
    """
    b = s.b
    if is_pointer(adjoint.type):
        adjoint = b.value("llvm.ptrtoint", (adjoint,), with_element(adjoint.type, i64))
    natural = size_of(unit or element(adjoint.type))
    is_packed = is_packed or 0 < integer_property(op, "alignment") < natural

    def add_unless_zero(part: SSAValue, place: Values) -> None:
        """Skips a zero adjoint, since the bytes there may be an integer or a pointer."""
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
        # The width of the floats is unknown, so only a zero adjoint can be right.
        is_lost = b.compare("ne", b.bitcast(adjoint, IntegerType(total_bits(adjoint.type))), 0)
        b.abort_if(is_lost, s.facts.program.describe(op, *UNTYPED))


def _mask(runs: Iterable[TypedRange], period: int, size: int, *scalars: ConcreteType) -> int:
    """Returns a mask of the bits of these types, in `size` bytes whose layout repeats."""
    mask = 0
    for start in range(0, size, period):
        for run in runs:
            if run.scalar in scalars:
                mask += ((1 << 8 * run.size) - 1) << 8 * (start + run.offset)
    return mask


def _selects_all(mask: int, size: int) -> bool:
    """Returns whether `mask` has ones for the whole of `size` bytes."""
    ones = (1 << 8 * size) - 1
    return mask & ones == ones


def _blend(b: Builder, mask: int, inside: SSAValue, outside: SSAValue) -> SSAValue:
    """Takes the bits of `inside` where `mask` has ones, and those of `outside` elsewhere."""
    size = stored_size(inside.type)
    if _selects_all(~mask, size):
        return outside
    if _selects_all(mask, size):
        return inside
    x, y = (b.bitcast(value, IntegerType(8 * size)) for value in (inside, outside))
    blended = b.arith("ori", b.arith("andi", x, mask), b.arith("andi", y, ~mask))
    return b.bitcast(blended, inside.type)


def _borrows_float_bytes(write: Access, facts: Facts) -> bool:
    """Returns whether a pointer is stored in a caller's workspace that holds floats at other times.

    The shadow pointer must be gone before the adjoints of those floats are summed there. The case
    cannot be told from a struct that has an array of each, whose shadow must keep its pointers. So
    shadow pointers are left among doubles, where an address reads as less than 1e-309.
    """
    if write.scalar is not ConcreteType.POINTER or not facts.is_visible(write.pointer):
        return False
    is_array = all(cell.place.stride for cell in write.cells) and write.pointer.type == POINTER
    return is_array and bool(facts.floats_overwritten_by(write) - {ConcreteType.F64})


def _is_overwritten(write: Access, facts: Facts) -> bool:
    """Returns whether a float may later be stored over the bytes that `write` stores."""
    for cell in write.cells:
        for other in cell.object.near(cell.place, cell.size):
            if not other.writes or other.scalar not in FLOAT_TYPES:
                continue
            if any(facts.order.may_follow(access.op, write.op) for access in other.accesses):
                return True
    return False


class StoreRule(Rule):
    """The rule for a store: the shadow is stored too, and the adjoint is moved out of memory."""

    is_thread_safe = True

    def describe(self, op: Operation, memory: Memory) -> None:
        describe_access(op, memory, op.operands[1], op.operands[0])

    def check(self, op: Operation, facts: Facts) -> None:
        value, pointer = op.operands[:2]
        if (
            value in facts.ambiguous
            and facts.is_visible(pointer)
            and "xad_tbaa" not in op.attributes
        ):
            # Called for its error: the caller's shadow must get either a pointer or a tangent.
            visible_layout(op, facts, op.operands[1:], stored_size(value.type))

    @staticmethod
    def _copied_bits(op: Operation, facts: Facts) -> int:
        """Returns a mask of the stored integers and pointers that the caller's shadow must get."""
        access = facts.memory.accesses[op][0]
        visible = {o for o in facts.memory.targets(access.pointer) if o.has_visible_shadow}
        if not visible:
            return 0
        match access.scalar:
            case ConcreteType.POINTER:
                return _ALL_BITS
            case ConcreteType.INTEGER:
                # In a workspace that is used again, the integer would pass for a derivative.
                if visible <= facts.memory.float_arrays.keys() or facts.floats_overwritten_by(
                    access
                ):
                    return 0
                return _ALL_BITS
            case ConcreteType.BITS:
                period, runs = visible_layout(op, facts, [access.pointer], access.size)
                return _mask(
                    runs, period, access.size or 0, ConcreteType.POINTER, ConcreteType.INTEGER
                )
            case _:
                return 0

    @staticmethod
    def _shadow_contents(value: SSAValue, pointer: SSAValue, s: Forward) -> SSAValue:
        """Returns what the shadow slot of a stored pointer or integer gets."""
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
        # An integer that may be an address has a zero shadow when it is only a number.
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
                stored = _blend(s.b, copied, self._shadow_contents(value, pointer, s), stored)
            shadow = Shadow(op, s)
            s.b.when(self._guard(op, s), lambda b: shadow.store(b, stored))

    def augment(self, op: Operation, s: Augment) -> None:
        _copy_access(op, s)
        value, pointer = op.operands[:2]
        access, facts = s.facts.memory.accesses[op][0], s.facts
        if not facts.has_shadow_address(pointer):
            return
        has_memory, shadow = self._guard(op, s), Shadow(op, s)
        is_disguised = may_disguise_address(access) and facts.has_shadow_address(value)
        if facts.is_visible(pointer):
            if is_disguised and const_memory.is_read_as_pointer(facts, access):
                raise facts.program.error_at(op, *_FLOAT_OR_POINTER)
            if copied := self._copied_bits(op, facts):
                contents = self._shadow_contents(value, pointer, s)
                s.b.when(
                    has_memory,
                    lambda b: shadow.store(b, _blend(b, copied, contents, shadow.load(b))),
                )
            if _borrows_float_bytes(access, facts) and _is_overwritten(access, facts):
                # Clear the shadow pointer between the sweeps, before adjoints are summed there.
                wipe = s.tape, shadow.address[0], s.b.constant(8)
                s.b.when(has_memory, lambda b: b.op("ad.tape_zero", wipe))
            return
        may_be_address = is_disguised or access.scalar not in FLOAT_TYPES
        if may_be_address and facts.hides_shadow_address(access):
            stored = s.shadow(value)
            s.b.when(has_memory, lambda b: shadow.store(b, stored))

    @staticmethod
    def _guard(op: Operation, s: Forward) -> SSAValue | None:
        """Returns the condition, if any, under which the store has a shadow to write to."""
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
        if _selects_all(copied, access.size or 0):
            return
        shadow, zero = Shadow(op, s), s.b.zero(value.type)

        def consume(b: Builder) -> Values:
            """Takes the floats' adjoints out of the shadow, and leaves its other bits alone."""
            old = shadow.load(b)
            shadow.store(b, _blend(b, copied, old, zero))
            return [_blend(b, copied, zero, old)]

        if has_memory := s.has_memory(pointer):
            (adjoint,) = s.b.branch(has_memory, consume, lambda _: [zero])
        else:
            (adjoint,) = consume(s.b)
        s.add_adjoint(value, adjoint)


def visible_layout(
    op: Operation, facts: Facts, pointers: Values, size: int | None, step: int = 1
) -> TypeTree:
    """Returns the layout of untyped bytes that are written where the caller sees their shadow.

    Raises an error if some of them may be either a float or a pointer.
    """
    layout = facts.types.layout(pointers, size, step, strict=True)
    if any(run.scalar is ConcreteType.OUTSIDE for run in layout.runs):
        raise facts.program.error_at(op, *_FLOAT_OR_POINTER)
    return layout


def require_shadow_if_read(write: Access, s: Forward) -> None:
    """Writes a check that stops the program rather than lose a derivative in unshadowed scratch."""
    if not s.facts.may_lack_shadow(write.pointer):
        return
    message = const_memory.missing_shadow_error(s.facts, write)
    if message and (has_memory := s.has_memory(write.pointer)):
        s.b.abort_if(s.b.negation(has_memory), message)


RULES.add(LoadRule(), "llvm.load memref.load")
RULES.add(StoreRule(), "llvm.store memref.store")


@expands("llvm.load")
def _load_members(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Splits the load of a struct or an array into loads of its scalars."""

    def load(pointer: SSAValue, type: Attribute) -> SSAValue:
        if not is_aggregate(type):
            return b.load(pointer, type)
        return b.pack(type, (load(b.offset(pointer, at), member) for at, member in fields(type)))

    type = op.results[0].type
    return [load(op.operands[0], type)] if is_aggregate(type) else None


@expands("llvm.store")
def _store_members(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Splits the store of a struct or an array into stores of its scalars."""

    def store(value: SSAValue, pointer: SSAValue) -> Values:
        if not is_aggregate(value.type):
            b.store(value, pointer)
            return []
        for index, (at, _) in enumerate(fields(value.type)):
            store(b.extract(value, index), b.offset(pointer, at))
        return []

    return store(*op.operands) if is_aggregate(op.operands[0].type) else None
