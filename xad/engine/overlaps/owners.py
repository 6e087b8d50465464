"""The version of a derivative for memory that has two names.

All names that may be involved are analysed as if the caller had given them shadows. Each access to
them then asks the shadow map which shadow owns the derivative of its bytes: that of the last write,
under whatever name. Bytes that the request has not written keep the derivative of the name that
they are read by, which for a const argument is zero.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from xdsl.dialects.builtin import i1, i32, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.aliasing import is_undeclared
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, ConcreteType, MemoryObject, ObjectKind
from xad.analysis.provenance import Argument, Provenance
from xad.dialects.build import Builder
from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMStructType
from xad.dialects.op_info import canonical_name
from xad.dialects.types import POINTER, is_memref
from xad.engine.overlaps.dispatch import PARTIAL, inspect
from xad.engine.overlaps.inspector import Extent
from xad.engine.recompute import DelegatingRule, Rules, overriding
from xad.ir.descriptors import data_of, pointer_to, with_data
from xad.ir.runtime_calls import call_runtime
from xad.rules.accesses import require_shadow_if_read
from xad.rules.sweeps import Augment, Forward, Reverse, Rule

REMEDY = (
    "pass each of the overlapping arguments as enzyme_dup, with shadows that overlap in the same"
    " way, or give the function a copy of one"
)
_ELEMENTWISE = {
    "llvm.load", "llvm.store", "llvm.atomicrmw", "ad.accumulate",
    "memref.load", "memref.store", "memref.atomic_rmw",
}  # fmt: skip
_TRANSFERS = {"llvm.memcpy", "llvm.memmove", "llvm.memset"}
_CALLERS_SHADOW, _UNDECLARED = 1, 2
"""Flags for runtime/bodies/shadow_map.c."""


def _has_callers_shadow(object: MemoryObject, facts: Facts) -> bool:
    root = cast(MemoryObject, object.root)
    if isinstance(root.label, int):
        return facts.request.arg_activities[root.label].is_dup
    return root.has_declared_shadow


def _may_overlap(object: MemoryObject, facts: Facts) -> bool:
    return object.root is not None and object.root.label in facts.memory.overlapping


@dataclass
class OwnerRule(DelegatingRule):
    """Runs the rule of an access with the shadow of its pointer replaced by the bytes' owner."""

    accesses: list[Access]

    def tangent(self, op: Operation, s: Forward) -> None:
        with _redirected(s, self._owners(op, s)):
            s.apply(self.rule, op)

    def augment(self, op: Operation, s: Augment) -> None:
        s.notes[op, OwnerRule] = owners = self._owners(op, s)
        with _redirected(s, owners):
            s.apply(self.rule, op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        with _redirected(s.first, s.first.notes[op, OwnerRule]):
            self.rule.adjoint(op, s)

    def _owners(self, op: Operation, s: Forward) -> dict[SSAValue, SSAValue]:
        if canonical_name(op) not in _ELEMENTWISE | _TRANSFERS:
            problem = "memory that this call uses also goes by another name, with another shadow"
            s.b.abort_if(s.b.constant(1, i1), s.facts.program.describe(op, problem, REMEDY))
            return {}
        reads_first = sorted(self.accesses, key=lambda access: access.writes)
        return {access.pointer: _owner(access, s) for access in reads_first}


def _owner(access: Access, s: Forward) -> SSAValue:
    """The shadow through which the derivative of this access goes."""
    b, op, pointer, facts = s.b, access.op, access.pointer, s.facts
    if access.writes:
        require_shadow_if_read(access, s)
    indices = op.operands[op.operands.index(pointer) + 1 :] if is_memref(pointer.type) else ()
    address, own = (pointer_to(b, [x(pointer), *s.values(indices)]) for x in (s.value, s.shadow))
    if canonical_name(op) in _TRANSFERS:
        size = b.resize(s.value(op.operands[2]), i64, signed=False)
    else:
        size = b.constant(cast(int, access.size))
    names = [object for object in facts.memory.targets(pointer) if _may_overlap(object, facts)]
    flags = _CALLERS_SHADOW * any(_has_callers_shadow(name, facts) for name in names)
    flags += _UNDECLARED * any(map(is_undeclared, names))
    arguments = address, own, size, b.constant(flags, i32)
    (owner,) = s.context.shadow_map(b).call(
        "write" if access.writes else "read", arguments, POINTER
    )
    problem = "this uses at once bytes that were written under different names"
    is_mixed = b.compare("eq", owner, b.zero(POINTER))
    is_lost = b.arith("andi", is_mixed, b.compare("ne", size, 0))
    b.abort_if(is_lost, facts.program.describe(op, problem, REMEDY))
    if not is_memref(pointer.type):
        return owner
    within = b.arith("subi", *(b.resize(x, i64) for x in (address, data_of(b, s.value(pointer)))))
    start = b.arith("subi", b.resize(owner, i64), within)
    return with_data(b, s.value(pointer), b.value("llvm.inttoptr", [start], POINTER))


@contextmanager
def _redirected(s: Forward, owners: Mapping[SSAValue, SSAValue]) -> Iterator[None]:
    before = {pointer: s.shadows[pointer] for pointer in owners}
    s.shadows.update(owners)
    s.context.redirected.update(owners)
    yield
    s.context.redirected.clear()
    s.shadows.update(before)


def owner_rules(facts: Facts, plain: Rules) -> Rules:
    def needs_owner(access: Access) -> bool:
        value = access.value
        if access.scalar is ConcreteType.INTEGER or not facts.has_shadow_address(access.pointer):
            return False
        if not (
            access.writes
            or value is None
            or value in facts.active
            or facts.has_shadow_address(value)
        ):
            return False
        return any(_may_overlap(object, facts) for object in facts.memory.targets(access.pointer))

    special: dict[Operation, Rule] = {}
    for op, accesses in facts.memory.accesses.items():
        if chosen := list(filter(needs_owner, accesses)):
            special[op] = OwnerRule(plain(op), chosen)
    return overriding(plain, special)


def bind_arguments(s: Forward, given: Sequence[Provenance]) -> None:
    """Tells the map where the caller's shadows are, for code that finds that memory by a global."""
    facts, b = s.facts, s.b
    names = [object for object in facts.memory.objects if _may_overlap(object, facts)]
    if not any(map(is_undeclared, names)):
        return
    parameters = facts.program.root.body.args
    arguments: dict[SSAValue, Argument] = {
        x: Argument(s.value(x), s.shadows.get(x)) for x in parameters
    }
    variables = [n for n in names if n.origin is ObjectKind.GLOBAL and is_undeclared(n)]
    shadowed = [name for name in names if _has_callers_shadow(name, facts)]

    def describe(objects: Sequence[MemoryObject], is_partial: bool) -> list[int]:
        # The table hands back the first word with each block. Here it is the shadow's size, or 0.
        (name, *others), word = objects, 0
        if isinstance(name.label, int) and not others:
            word = given[name.label].shadow_bytes or 0
        return [2 * word + (name in facts.memory.float_arrays), 0, PARTIAL if is_partial else 0]

    inspector = inspect(facts, shadowed, b, arguments, describe)
    for name in shadowed:
        inspector.note_argument(name, describe([name], False))
    inspector.note_waiting()
    wholes = [inspector.whole(variable) for variable in variables]

    def bind(b: Builder, position: SSAValue) -> None:
        (block,) = call_runtime(
            b, s.context.symbols, "xad_footprints_block", [inspector.table, position], POINTER
        )
        base, distance, _, _, high, word = (b.load(b.offset(block, n, i64), i64) for n in range(6))
        size, is_array = b.arith("shrui", word, 1), b.resize(word, i1)
        is_known = b.compare("ne", size, 0)
        end = b.select(is_known, b.arith("addi", base, size), high)
        for variable, whole in zip(variables, wholes, strict=True):
            clipped = _clipped(b, base, end, whole)
            end = b.select(is_known, clipped, _extended(b, base, end, is_array, variable, whole))
        is_open = b.resize(b.negation(is_known), i32, signed=False)
        s.context.shadow_map(b).call("bind", [base, end, distance, is_open])

    b.loop(inspector.call("count", (), i64)[0], bind)
    inspector.call("close")


def _clipped(b: Builder, base: SSAValue, end: SSAValue, variable: Extent) -> SSAValue:
    """Returns where an argument with a shadow of known size ends, should it be in this global."""
    offset, size = (b.arith("subi", x, variable.low) for x in (base, variable.high))
    return b.select(b.compare("ult", offset, size), b.arith("minui", end, variable.high), end)


def _extended(
    b: Builder,
    base: SSAValue,
    end: SSAValue,
    is_array: SSAValue,
    name: MemoryObject,
    variable: Extent,
) -> SSAValue:
    """Returns where any other argument ends, should it point at the start of this global.

    It is then all of the global, or its first member if the argument is an array of floats.
    """
    type, whole = cast(Operation, name.site).properties.get("global_type"), variable.high
    if isinstance(type, LLVMStructType):
        whole = b.select(
            is_array, b.arith("addi", variable.low, size_of(fields(type)[0][1])), whole
        )
    return b.select(b.compare("eq", base, variable.low), b.arith("maxui", end, whole), end)
