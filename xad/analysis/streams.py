"""Sorts a loop's accesses to shared shadows into streams, each of which keeps to one range."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from math import gcd
from typing import NamedTuple

from xdsl.dialects.builtin import f32, f64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.inspector import Inspection
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.layout import size_of
from xad.dialects.op_info import LOADS, canonical_name, integer_of, integer_property
from xad.dialects.types import element, is_memref
from xad.ir import loops
from xad.ir.accesses import BLOCK_WRITES, STORES, alias_scope
from xad.ir.addresses import base_of
from xad.ir.walk import operations

_NEAR = 4096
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
    """None if its addresses cannot be known ahead."""


@dataclass(eq=False)
class AccessGroup:
    region: Attribute | None
    unit: int
    """The size of the floats that it adds to, or 0 for accesses that do something else."""
    sites: list[GroupedAccess] = field(default_factory=list[GroupedAccess])


def written_region(op: Operation) -> Attribute | None:
    return alias_scope(op) or op.attributes.get("xad_writes")


class Streams:
    """Every `ad.accumulate`, and every access to a float, must be through a raw pointer."""

    def __init__(self, loop: Operation, is_quiet: Callable[[Operation], bool]) -> None:
        """`is_quiet` says whether a call is known to touch no shadow."""
        self.scope = loop
        """The loop through all of which a stream's additions may be held back."""
        self.ops, self._of = list(operations(loops.body(loop))), ScalarEvolution()
        writers = [op for op in self.ops if op.name in STORES or canonical_name(op) in BLOCK_WRITES]
        written = set(map(written_region, writers))
        # Only a loop that runs the primal again can change an address by an unmarked write.
        is_unknown = None in written and any("xad_fused" in op.attributes for op in loop.walk())
        self.inspection = Inspection(
            loop, lambda load: not is_unknown and alias_scope(load) not in (None, *written)
        )
        self.is_closed = all(_is_understood(op) or is_quiet(op) for op in self.ops)
        """Whether all that it does to shadows is in sight, and it waits for no other thread."""
        self.strays: list[Operation] = []
        """The additions that belong to no stream."""
        self._groups: dict[Hashable, list[AccessGroup]] = defaultdict(list)
        for op in (op for op in self.ops if op.name == "ad.accumulate" and self.is_closed):
            site, scalar = self._site(op), element(op.operands[0].type)
            if site.path and scalar in (f32, f64) and "packed" not in op.attributes:
                self._add(site, size_of(scalar))
            else:
                self.strays.append(op)
        self.sums = [stream for group in self._groups.values() for stream in group]
        for op in self._others({stream.region for stream in self.sums}):
            self._add(self._site(op), 0)
        self.all = [stream for group in self._groups.values() for stream in group]

    def _others(self, regions: set[Attribute | None]) -> Iterator[Operation]:
        """What else may touch these shadows."""
        for op in self.ops:
            is_access = op.name in STORES or op.name in LOADS or canonical_name(op) in BLOCK_WRITES
            if is_access and _may_be_in(op, regions):
                yield op

    def leaves_alone(self, inner: "Streams") -> bool:
        """Whether nothing here but an inner loop itself looks at the shadows that it adds to."""
        return set(inner.ops).issuperset(self._others({stream.region for stream in inner.sums}))

    def _site(self, op: Operation) -> GroupedAccess:
        if canonical_name(op) in BLOCK_WRITES:
            pointer, size = op.operands[0], integer_of(op.operands[2])
        else:
            value, pointer = (*op.results, *op.operands)[:2]
            size = None if is_memref(pointer.type) else size_of(value.type)
        return GroupedAccess(op, pointer, size, self.inspection.path(op, pointer) if size else None)

    def _add(self, site: GroupedAccess, unit: int) -> None:
        region = written_region(site.op)
        alike = self._groups[region, unit, site.path is not None and base_of(site.pointer)]
        if not (stream := next((s for s in alike if self._is_near(s.sites[0], site)), None)):
            alike.append(stream := AccessGroup(region, unit))
        stream.sites.append(site)

    def _is_near(self, one: GroupedAccess, other: GroupedAccess) -> bool:
        """Two gathers from one array are taken to roam alike."""
        gap = (self._of[one.pointer] - self._of[other.pointer]).constant
        if gap is not None:
            return abs(gap) < _NEAR
        return not one.path or (self._is_gather(one) and self._is_gather(other))

    def _is_gather(self, site: GroupedAccess) -> bool:
        loop, sources = self.inspection.loop, self._of.sources(self._of[site.pointer])
        return any(isinstance(x.owner, Operation) and loops.is_inside(x, loop) for x in sources)

    def may_meet(self, one: AccessGroup, other: AccessGroup) -> bool:
        return (one.region == other.region or None in (one.region, other.region)) and not all(
            self._are_other_fields(x, y) for x in one.sites for y in other.sites
        )

    def _are_other_fields(self, one: GroupedAccess, other: GroupedAccess) -> bool:
        """Whether they keep to different bytes of the elements of one array."""
        gap: Polynomial = self._of[other.pointer] - self._of[one.pointer]
        stride = gcd(*(factor for monomial, factor in self._moving(one, other, gap)))
        offset = gap.terms.get((), 0) % stride if stride else gap.terms.get((), 0)
        if one.size is None or other.size is None:
            return False
        return one.size <= offset <= stride - other.size

    def _moving(
        self, one: GroupedAccess, other: GroupedAccess, gap: Polynomial
    ) -> Iterator[tuple[Hashable, int]]:
        """The terms by which they can differ, in the same iteration or in any two."""
        loop = self.scope
        yield from (term for term in gap.terms.items() if term[0])
        for site in (one, other):
            for term in self._of[site.pointer].terms.items():
                if any(loops.is_inside(x, loop) for x in self._of.sources(Polynomial([term]))):
                    yield term


def _may_be_in(op: Operation, regions: set[Attribute | None]) -> bool:
    return None in regions or written_region(op) in (None, *regions)


def _is_understood(op: Operation) -> bool:
    if op.name in STORES or op.name in LOADS:
        return not integer_property(op, "ordering")
    return effect_of(op) in _UNDERSTOOD
