"""Sorts a loop's accesses to shared shadows into groups, each of which keeps to one range.

    for (i = ...) { dx[i] += a; dx[i + 1] += b; dw[k[i]] += c; }

Here the two additions to `dx` are one group, and the one to `dw` another. A thread can claim each
group's range for a strip of iterations, and then add without atomics. Every `ad.accumulate`, and
every access to a float, must be through a raw pointer.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import chain, product
from typing import NamedTuple

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.dependences import Dependences, Reference
from xad.analysis.effects import Effect, effect_of
from xad.analysis.inspector import InspectorPlanner
from xad.dialects.ad.internal import AccumulateOp
from xad.dialects.base import integer_property
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.ops import LoadOp, StoreOp
from xad.dialects.types import element, is_memref
from xad.ir import loops
from xad.ir.accesses import BLOCK_WRITES, accessed_value, address, alias_scope
from xad.ir.addresses import base_of
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.walk import operations

_NEAR = 4096
"""Accesses that are fewer bytes apart share a group."""
_UNDERSTOOD = (
    Effect.ACCESS
    | Effect.BLOCK_WRITE
    | Effect.ACCUMULATE
    | Effect.CONTROL
    | Effect.ABORT
    | Effect.STACK_ALLOCATION
    | Effect.HOUSEKEEPING
)


class GroupedAccess(NamedTuple):
    op: Operation
    pointer: SSAValue
    size: int | None
    path: list[Block] | None
    """The way to it for an inspector, or None if its addresses cannot be known ahead."""


@dataclass(eq=False)
class AccessGroup:
    """Accesses to one alias scope that stay near one another."""

    scope: Attribute | None
    float_size: int
    """The size of the floats that it adds to, or 0 for accesses that do something else."""
    members: list[GroupedAccess] = field(default_factory=list[GroupedAccess])


def _scope_of(op: Operation) -> Attribute | None:
    """Returns the alias scope of an access, or that of the target of a block write."""
    return alias_scope(op) or op.attributes.get(Mark.TARGET_SCOPE)


def _writes(op: Operation) -> bool:
    return isinstance(op, StoreOp) or canonical_name(op) in BLOCK_WRITES


def _is_understood(op: Operation) -> bool:
    if isinstance(op, (LoadOp, StoreOp)):  # A volatile access waits for no other thread.
        return not integer_property(op, "ordering")
    return effect_of(op) in _UNDERSTOOD


class AccessGroups:
    """The groups of one counted loop."""

    def __init__(self, loop: Operation, is_harmless: Callable[[Operation], bool]) -> None:
        """`is_harmless` says whether a call is known to touch no shadow."""
        self.loop = loop
        self.ops = list(operations(loops.body(loop)))
        self._dependences = Dependences()
        self._evolution = self._dependences.evolution
        self.planner = InspectorPlanner(loop, self._evolution, self._unchanged_loads())
        self.is_closed = all(_is_understood(op) or is_harmless(op) for op in self.ops)
        """Whether all that it does to shadows is in sight, and it waits for no other thread."""
        self.ungrouped: list[Operation] = []
        """The additions that belong to no group."""
        self._groups: dict[Hashable, list[AccessGroup]] = defaultdict(list)
        for op in self.ops:
            if isinstance(op, AccumulateOp) and self.is_closed:
                access = self._describe(op)
                scalar = element(op.value.type)
                if access.path and scalar in (f32, f64) and "packed" not in op.attributes:
                    self._add(access, size_of(scalar))
                else:
                    self.ungrouped.append(op)
        self.sums = list(chain(*self._groups.values()))
        """The groups of additions."""
        for op in self._others(self.sums):
            self._add(self._describe(op), 0)
        self.all = list(chain(*self._groups.values()))

    def _unchanged_loads(self) -> Callable[[Operation], bool]:
        """Returns a test of whether the loop leaves alone what a load reads."""
        written = {_scope_of(op) for op in self.ops if _writes(op)}
        # Only a loop that runs the primal again can change an address by an unmarked write.
        if None in written and any(Mark.FUSED in op.attributes for op in self.loop.walk()):
            return lambda _: False
        return lambda load: alias_scope(load) not in (None, *written)

    def _others(self, sums: Iterable[AccessGroup]) -> list[Operation]:
        """Returns the other ops that may touch the shadows that these groups add to."""
        scopes = {group.scope for group in sums}
        accesses = (op for op in self.ops if isinstance(op, LoadOp) or _writes(op))
        return [op for op in accesses if None in scopes or _scope_of(op) in (None, *scopes)]

    def leaves_alone(self, inner: "AccessGroups") -> bool:
        """Returns whether only an inner loop itself touches the shadows that it adds to."""
        return set(inner.ops).issuperset(self._others(inner.sums))

    def _describe(self, op: Operation) -> GroupedAccess:
        if block := as_mem_transfer(op) or as_mem_set(op):
            pointer = block.destination
            size = integer_of(block.length)
        else:
            is_sum = isinstance(op, AccumulateOp)
            pointer = op.address[0] if is_sum else address(op)[0]
            value = op.value if is_sum else accessed_value(op)
            size = None if is_memref(pointer.type) else size_of(value.type)
        return GroupedAccess(op, pointer, size, self.planner.path(op, pointer) if size else None)

    def _add(self, access: GroupedAccess, float_size: int) -> None:
        scope = _scope_of(access.op)
        base = None if access.path is None else base_of(access.pointer)
        alike = self._groups[scope, float_size, base]
        for group in alike:
            if self._is_near(group.members[0], access):
                group.members.append(access)
                return
        alike.append(AccessGroup(scope, float_size, [access]))

    def _is_near(self, one: GroupedAccess, other: GroupedAccess) -> bool:
        gap = (self._evolution[one.pointer] - self._evolution[other.pointer]).constant
        if gap is not None:
            return abs(gap) < _NEAR
        # Two gathers from one array are taken to roam alike.
        return not one.path or (self._is_gather(one) and self._is_gather(other))

    def _is_gather(self, access: GroupedAccess) -> bool:
        sources = self._evolution.sources(self._evolution[access.pointer])
        return any(isinstance(x, OpResult) and loops.is_inside(x, self.loop) for x in sources)

    def may_meet(self, one: AccessGroup, other: AccessGroup, within: Operation) -> bool:
        """Returns whether two groups may touch the same byte in one run of the loop `within`."""
        if one.scope != other.scope and None not in (one.scope, other.scope):
            return False
        pairs = product(one.members, other.members)
        return any(self._may_overlap(first, second, within) for first, second in pairs)

    def _may_overlap(self, one: GroupedAccess, other: GroupedAccess, within: Operation) -> bool:
        bases = {self._evolution[base_of(access.pointer)] for access in (one, other)}
        # The runtime compares the ranges of different arrays, so isl need not look for a condition.
        if len(bases) > 1 or one.size is None or other.size is None:
            return True
        first = Reference(one.op, one.pointer, (), one.size, writes=True)
        second = Reference(other.op, other.pointer, (), other.size, writes=True)
        return self._dependences.may_meet(first, second, {within: "*"})
