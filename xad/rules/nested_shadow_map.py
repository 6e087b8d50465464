"""The rules for calls to a shadow map, which only a higher derivative meets.

The shadow of a map is a second map, which is asked about the same addresses.
"""

from xdsl.ir import Operation

from xad.analysis.memory_model import Access, ConcreteType, MemoryObject, ObjectKind, StridedOffset
from xad.analysis.points_to import Memory
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.opaque import InactiveRule
from xad.rules.registry import RULES
from xad.rules.shadow_map import ShadowMap
from xad.rules.sweeps import Augment, Forward, Rule


def _shadow_of_map(op: Operation, s: Forward) -> ShadowMap:
    return ShadowMap(s.b, s.context.symbols, s.shadow(op.operands[0]))


class OpenRule(Rule):
    """The rule for opening a map, which opens its shadow too."""

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.operands[0]):
            _shadow_of_map(op, s).call("open", s.values(op.operands[1:]))

    def augment(self, op: Operation, s: Augment) -> None:
        self.tangent(op, s)
        if s.has_shadow(op.operands[0]):  # The outer reverse sweep still needs the second map.
            _shadow_of_map(op, s).close_with(s.tape)


class FindRule(Rule):
    """The rule for looking up an address. The result points into the map's zone for its object."""

    def describe(self, op: Operation, memory: Memory) -> None:
        handle, pointer, given = op.operands

        def reach(primal: MemoryObject, place: StridedOffset) -> None:
            zone = memory.zone_of(primal)
            memory.point(op.results[0], zone, place)
            memory.point(op, zone)

        memory.derive(given, op.results[0])
        memory.watch(pointer, reach)
        # The map leads to its zones, so it gets a shadow if they do.
        memory.access(Access(op, handle, 8, ConcreteType.POINTER, True, op))

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op).attributes.pop(Mark.PURE, None)  # The map is gone by the outer reverse sweep.
        handle, pointer, given = op.operands
        if not s.has_shadow(op.results[0]):
            return
        if s.has_shadow(handle):
            shadow = _shadow_of_map(op, s).find(s.value(pointer), s.shadow(given))
        else:
            is_null = s.b.compare("eq", s.value(given), s.b.zero(POINTER))
            shadow = s.b.select(is_null, s.value(op.results[0]), s.shadow(given))
        s.shadows[op.results[0]] = shadow


class WipeRule(Rule):
    """The rule for zeroing all of a map's memory."""

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.has_shadow(op.operands[0]):
            _shadow_of_map(op, s).call("wipe")


class AllocateRule(AllocationRule):
    """The rule for memory that a map lends."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        memory.wiped.add(memory.allocated[op])  # It goes with its map, whatever is to be reloaded.


class MapReleaseRule(ReleaseRule):
    """The rule for giving that memory back, which leaves its shadow to go with the second map.

    A map ignores an address in its own zones, but would not know one in its shadow's.
    """

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)

    def augment(self, op: Operation, s: Augment) -> None:
        s.copy(op)


RULES.add(OpenRule(), "@xad_shadow_map_open")
RULES.add(FindRule(), "@xad_shadow_map_find")
RULES.add(WipeRule(), "@xad_shadow_map_wipe")
RULES.add(InactiveRule(), "@xad_shadow_map_holds")
RULES.add(AllocateRule(ObjectKind.HEAP, [1]), "@xad_shadow_map_allocate")
RULES.add(MapReleaseRule(1), "@xad_shadow_map_release")
