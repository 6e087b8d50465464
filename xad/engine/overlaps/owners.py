"""The general version of a derivative, for memory that has two names with different shadows.

    a[0] = x * x;   // The write makes the shadow of `a` the *owner* of these bytes.
    y = b[0];       // If `b` is `a`, this must use that shadow and not its own.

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
from xad.dialects.ad.internal import AccumulateOp
from xad.dialects.build import Builder
from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMStructType
from xad.dialects.ops import AccessOp, LLVMGlobalOp
from xad.dialects.types import POINTER, is_memref
from xad.engine.overlaps.dispatch import PARTIAL, slice_for
from xad.engine.overlaps.entry import Extent
from xad.engine.overlaps.inspector import Inspector
from xad.engine.recompute import DelegatingRule, Rules, overriding
from xad.ir.descriptors import data_of, pointer_to, with_data
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.runtime_calls import call_runtime
from xad.rules.accesses import require_shadow_if_read
from xad.rules.sweeps import Augment, Forward, Reverse, Rule

REMEDY = (
    "pass each of the overlapping arguments as enzyme_dup, with shadows that overlap in the same"
    " way, or give the function a copy of one"
)

# The flags of an access in runtime/bodies/shadow_map.c.
_CALLERS_SHADOW = 1
_UNDECLARED = 2

_BLOCK_WORDS = 6
"""How many words are read of a `Block` in runtime/bodies/footprints.c."""


def _has_callers_shadow(object: MemoryObject, facts: Facts) -> bool:
    """Returns whether the caller really gave a shadow for an object, whatever the analysis says."""
    root = cast(MemoryObject, object.root)
    if isinstance(root.label, int):
        return facts.request.arg_activities[root.label].is_dup
    return root.has_declared_shadow


def _may_overlap(object: MemoryObject, facts: Facts) -> bool:
    return object.root is not None and object.root.label in facts.memory.overlapping


def owner_rules(facts: Facts, plain: Rules) -> Rules:
    """Returns the `plain` rules, with an `OwnerRule` round each that may touch such memory."""
    special: dict[Operation, Rule] = {}
    for op, accesses in facts.memory.accesses.items():
        if redirected := [access for access in accesses if _needs_owner(access, facts)]:
            special[op] = OwnerRule(plain(op), redirected)
    return overriding(plain, special)


def _needs_owner(access: Access, facts: Facts) -> bool:
    if access.scalar is ConcreteType.INTEGER or not facts.has_shadow_address(access.pointer):
        return False
    # Every write changes the owner, but a load matters only if it reads the shadow.
    value = access.value
    is_load = not access.writes and value is not None
    if is_load and not (value in facts.active or facts.has_shadow_address(value)):
        return False
    return any(_may_overlap(object, facts) for object in facts.memory.targets(access.pointer))


@dataclass
class OwnerRule(DelegatingRule):
    """Runs the rule of an access with the shadow of its pointer replaced by the bytes' owner."""

    accesses: list[Access]

    def tangent(self, op: Operation, s: Forward) -> None:
        with _redirected(s, self._owners(op, s)):
            s.apply(self.rule, op)

    def augment(self, op: Operation, s: Augment) -> None:
        owners = self._owners(op, s)
        s.notes[op, OwnerRule] = owners
        with _redirected(s, owners):
            s.apply(self.rule, op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        # Later writes may have changed the map, so the forward sweep's answers are used again.
        with _redirected(s.first, s.first.notes[op, OwnerRule]):
            self.rule.adjoint(op, s)

    def _owners(self, op: Operation, s: Forward) -> dict[SSAValue, SSAValue]:
        """Writes the look-ups for an op, and returns the owner for each of its pointers."""
        if not (isinstance(op, (AccessOp, AccumulateOp)) or as_mem_transfer(op) or as_mem_set(op)):
            # It is not known which bytes a library's routine touches.
            problem = "memory that this call uses also goes by another name, with another shadow"
            s.b.abort_if(s.b.constant(1, i1), s.facts.program.describe(op, problem, REMEDY))
            return {}
        # A copy must learn the owner of its source before its write takes those bytes over.
        reads_first = sorted(self.accesses, key=lambda access: access.writes)
        return {access.pointer: _owner(access, s) for access in reads_first}


@contextmanager
def _redirected(s: Forward, owners: Mapping[SSAValue, SSAValue]) -> Iterator[None]:
    """Makes the owners the shadows of their pointers, for the length of a `with` block."""
    before = {pointer: s.shadows[pointer] for pointer in owners}
    s.shadows.update(owners)
    s.context.redirected.update(owners)
    yield
    s.context.redirected.clear()
    s.shadows.update(before)


def _owner(access: Access, s: Forward) -> SSAValue:
    """Writes the look-up of the shadow through which the derivative of an access goes."""
    b = s.b
    op, pointer = access.op, access.pointer
    if access.writes:
        require_shadow_if_read(access, s)
    indices = op.operands[op.operands.index(pointer) + 1 :] if is_memref(pointer.type) else ()
    address = pointer_to(b, [s.value(pointer), *s.values(indices)])
    own_shadow = pointer_to(b, [s.shadow(pointer), *s.values(indices)])
    if transfer := as_mem_transfer(op) or as_mem_set(op):
        size = b.resize(s.value(transfer.length), i64, signed=False)
    else:
        size = b.constant(cast(int, access.size))
    arguments = address, own_shadow, size, b.constant(_flags(pointer, s.facts), i32)
    action = "write" if access.writes else "read"
    (owner,) = s.context.shadow_map(b).call(action, arguments, POINTER)

    # The map answers null if the bytes do not all have one owner.
    is_mixed = b.compare("eq", owner, b.zero(POINTER))
    is_lost = b.arith("andi", is_mixed, b.compare("ne", size, 0))
    problem = "this uses at once bytes that were written under different names"
    b.abort_if(is_lost, s.facts.program.describe(op, problem, REMEDY))
    return _moved_memref(b, s.value(pointer), address, owner) if is_memref(pointer.type) else owner


def _flags(pointer: SSAValue, facts: Facts) -> int:
    """Returns what the shadow map needs to know of where a pointer came from."""
    objects = [object for object in facts.memory.targets(pointer) if _may_overlap(object, facts)]
    flags = 0
    if any(_has_callers_shadow(object, facts) for object in objects):
        flags |= _CALLERS_SHADOW
    if any(map(is_undeclared, objects)):
        flags |= _UNDECLARED
    return flags


def _moved_memref(b: Builder, memref: SSAValue, element: SSAValue, owner: SSAValue) -> SSAValue:
    """Writes a memref of the same layout, in which the element at `element` is at `owner`."""
    data = data_of(b, memref)
    offset = b.arith("subi", b.resize(element, i64), b.resize(data, i64))
    start = b.arith("subi", b.resize(owner, i64), offset)
    return with_data(b, memref, b.value("llvm.inttoptr", [start], POINTER))


def bind_arguments(s: Forward, given: Sequence[Provenance]) -> None:
    """Tells the map where the caller's shadows are, for code that finds that memory by a global.

    The inspector measures each block that has such a shadow, and a loop then binds the blocks.
    """
    b = s.b
    facts = s.facts
    objects = [object for object in facts.memory.objects if _may_overlap(object, facts)]
    undeclared = list(filter(is_undeclared, objects))
    if not undeclared:
        return
    variables = [object for object in undeclared if object.origin is ObjectKind.GLOBAL]
    shadowed = [object for object in objects if _has_callers_shadow(object, facts)]
    arguments: dict[SSAValue, Argument] = {
        parameter: Argument(s.value(parameter), s.shadows.get(parameter))
        for parameter in facts.program.root.body.args
    }

    def describe(group: Sequence[MemoryObject], is_partial: bool) -> list[int]:
        """Returns the three words that the inspector's table keeps with a block.

        The first holds the shadow's size, or 0, above a bit that says it is an array of floats.
        """
        first, *others = group
        size = 0
        if isinstance(first.label, int) and not others:
            size = given[first.label].shadow_bytes or 0
        array_bit = 1 if first in facts.memory.float_arrays else 0
        return [size << 1 | array_bit, 0, PARTIAL if is_partial else 0]

    inspector = Inspector(slice_for(facts, shadowed), b, arguments)
    inspector.measure(shadowed, describe)
    for object in shadowed:
        inspector.note_argument(object, describe([object], False))
    inspector.note_waiting()
    extents = {variable: inspector.whole(variable) for variable in variables}

    def bind(b: Builder, position: SSAValue) -> None:
        (block,) = call_runtime(
            b, s.context.symbols, "xad_footprints_block", [inspector.table, position], POINTER
        )
        s.context.shadow_map(b).call("bind", _binding(b, block, extents))

    (count,) = inspector.call("count", (), i64)
    b.loop(count, bind)
    inspector.call("close")


def _binding(b: Builder, block: SSAValue, extents: Mapping[MemoryObject, Extent]) -> list[SSAValue]:
    """Writes a block's start, its end, the distance to its shadow, and whether the end is a guess.

    `extents` are those of the globals that the block may be part of.
    """
    words = [b.load(b.offset(block, index, i64), i64) for index in range(_BLOCK_WORDS)]
    base, distance, _origin, _low, high, description = words
    size = b.arith("shrui", description, 1)
    is_array = b.resize(description, i1)
    has_size = b.compare("ne", size, 0)
    end = b.select(has_size, b.arith("addi", base, size), high)
    for variable, extent in extents.items():
        clipped = _clipped(b, base, end, extent)
        extended = _extended(b, base, end, is_array, variable, extent)
        end = b.select(has_size, clipped, extended)
    return [base, end, distance, b.resize(b.negation(has_size), i32, signed=False)]


def _clipped(b: Builder, base: SSAValue, end: SSAValue, extent: Extent) -> SSAValue:
    """Returns where an argument with a shadow of known size ends, should it be in this global."""
    offset = b.arith("subi", base, extent.low)
    size = b.arith("subi", extent.high, extent.low)
    return b.select(b.compare("ult", offset, size), b.arith("minui", end, extent.high), end)


def _extended(
    b: Builder,
    base: SSAValue,
    end: SSAValue,
    is_array: SSAValue,
    variable: MemoryObject,
    extent: Extent,
) -> SSAValue:
    """Returns where any other argument ends, should it point at the start of this global.

    It is then all of the global, or its first member if the argument is an array of floats.
    """
    site = variable.site
    limit = extent.high
    if isinstance(site, LLVMGlobalOp) and isinstance(site.global_type, LLVMStructType):
        _, first_member = fields(site.global_type)[0]
        limit = b.select(is_array, b.arith("addi", extent.low, size_of(first_member)), limit)
    return b.select(b.compare("eq", base, extent.low), b.arith("maxui", end, limit), end)
