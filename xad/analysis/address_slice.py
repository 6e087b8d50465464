"""Finds the part of a request that decides its addresses, so that it can be run ahead by itself.

That part is the backward slice of the addresses: integer and pointer arithmetic, the branches and
loops around it, and the loads of sizes, indices and pointers. An access is *measurable* if all of
its slice is predictable (`predictability.py`), or if the rest can be bounded: an upwind neighbour
by both choices, a clamped index by its limits, and a pivot by all its candidates.
`engine/overlaps/inspector.py` writes the slice out.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from itertools import product
from typing import NamedTuple, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Block, BlockArgument, Operation, OpResult, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.dependences import references
from xad.analysis.memory_model import Access, MemoryObject, ObjectKind
from xad.analysis.polynomials import Polynomial
from xad.analysis.predictability import Node, Predictability, Variable, ends_of_midpoint
from xad.analysis.range_checks import Limit, checked_ranges
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.op_info import SIGNED_EXTREMA, canonical_name, producer
from xad.dialects.ops import (
    BinaryOp,
    CastOp,
    ForOp,
    GEPOp,
    IfOp,
    LLVMLoadOp,
    LoopOp,
    SelectOp,
    defining_op,
)
from xad.dialects.types import (
    POINTER,
    holds_float,
    is_integer,
    is_memref,
)
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.data_flow import forwarded_from
from xad.ir.memory_intrinsics import as_mem_transfer
from xad.ir.slices import slice_operands

_MOST_CHOICES = 12


class Extreme(Enum):
    """An end of the range of an index."""

    LOWEST = auto()
    HIGHEST = auto()


Outcome = SSAValue | bool | Extreme | Limit
"""What a value that cannot be computed is taken to be."""


class Site(NamedTuple):
    """Neighbouring accesses in one block, from `pointer + low` to `pointer + high + size`."""

    op: Operation
    pointer: SSAValue
    size: SSAValue | None
    low: int
    high: int
    choices: tuple[tuple[SSAValue, Outcome], ...] = ()
    """Values in the address that cannot be computed, each with what it is taken to be."""
    bounded: SSAValue | None = None
    """An index of which `pointer` is a candidate, or with a size an array of candidates."""


class Iterations(Enum):
    """Those of a loop that must be run to find the ends of what it touches."""

    FIRST = auto()
    ENDS = auto()
    ALL = auto()


class AddressSlice(Predictability):
    """The slice for the accesses to some of the caller's objects."""

    def __init__(
        self,
        facts: Facts,
        objects: Collection[MemoryObject],
        distrusted: Collection[Operation] = (),
        overshoots: bool = False,
        skipped: Collection[Operation] = (),
    ) -> None:
        """Both arms of the `skipped` branches are taken to run, unless a load needs to know."""
        super().__init__(facts, distrusted, overshoots)
        self.objects, self._skipped = objects, skipped
        self._evolution = cache(self._new_evolution)
        self._has_range = cache(self._find_has_range)
        self.iterations = cache(self._find_iterations)
        self.ranges: dict[SSAValue, None] = {}
        """The indices that cannot be computed, and are bounded by all that they may be."""
        self.copies: dict[Operation, Sequence[Node]] = {}
        """The copies that fill local arrays of those indices, with what reading ahead needs."""
        self.candidates = defaultdict[Block, list[Site]](list)
        """For each block, the values that it may hand to those indices."""
        self.needed: dict[Node | Operation, None] = {}
        """The values and variables of the slice, and the ops that give, store or enclose them."""
        self.sites = defaultdict[Block, list[Site]](list)
        self.unmeasured: list[Access] = []
        self.guards: set[IfOp] = set()
        """Early exits, past which the slice must make no load."""
        self._searched: set[Block] = set()
        self._add_accesses()

    def _add_accesses(self) -> None:
        merged = dict[Hashable, tuple[Site, int]]()
        accesses = {access: None for object in self.objects for access in object.accesses}
        for access in accesses:
            sites = self._sites(access)
            self.unmeasured += [] if sites else [access]
            for site in sites:
                address = self._evolution(site.choices)[site.pointer]
                key = site.op.parent, self.root(site.pointer), address - address.offset, site.size
                key += (site.choices,)
                first, offset = merged.setdefault(key, (site, address.offset))
                shift = address.offset - offset
                low, high = min(first.low, shift), max(first.high, site.high + shift)
                merged[key] = first._replace(low=low, high=high), offset
        for site, _ in merged.values():
            self.sites[cast(Block, site.op.parent)].append(site)
            self._need(self._parts_of(site), site.op)
            for index in (value for value, outcome in site.choices if isinstance(outcome, Extreme)):
                self._add_range(index)

    def _add_range(self, index: SSAValue) -> None:
        if index not in self.ranges:
            self.ranges[index] = None
            for value, op in self.sources(index) or ():
                block = cast(Block, op.parent)
                ending = loops.terminator(block)
                copy = as_mem_transfer(op)
                site = Site(ending, value, copy.length if copy else None, 0, 0, bounded=index)
                self.candidates[block].append(site)
                self._need(self._parts_of(site), ending)
                if copy:
                    self.copies[op] = copy.source, copy.length, block
                    self._need(self.copies[op], ending)
                    for guard in self._early_exits(block):
                        self._need((), guard)

    def _sites(self, access: Access) -> list[Site]:
        """Returns sites that together cover an access, or none if it cannot be measured."""
        op, size = access.op, access.size
        if access.pointer.type != POINTER or access.stride or not self._is_inlined(op):
            return []
        if size is None:
            known = (each.size for each in references(op) or () if each.pointer is access.pointer)
            size = next(known, None)
        if isinstance(size, int):
            site = Site(op, access.pointer, None, 0, size)
        elif size is not None and self.can_compute(size):
            site = Site(op, access.pointer, size, 0, 0)
        else:
            return []
        return self._with_choices(site) if self.can_compute(self.root(site.pointer)) else []

    def _with_choices(self, site: Site) -> list[Site]:
        """Tries each arm of what floats choose, such as the upwind neighbour of a cell."""
        checked = checked_ranges(site.op, site.pointer, self.can_compute) if self.overshoots else {}
        limits = ([(index, end) for end in ends] for index, ends in checked.items())
        done, pending = list[Site](), [site._replace(choices=each) for each in product(*limits)]
        while pending and len(done) + len(pending) <= _MOST_CHOICES:
            site = pending.pop()
            unknown = next((x for x in self._parts_of(site) if not self.can_compute(x)), None)
            if unknown is None:
                done.append(site)
            elif arms := self._outcomes(unknown, site):
                pending += (site._replace(choices=(*site.choices, (unknown, x))) for x in arms)
            else:
                return []
        return [] if pending else done

    def masks(self) -> set[Operation]:
        """Returns the branches that make the slice run every iteration of an innermost loop."""

        def is_mask(branch: IfOp) -> bool:
            loop = loops.enclosing_loop(branch)
            if loop is None or any(isinstance(op, LoopOp) for op in loops.body(loop).walk()):
                return False
            return loops.induction_variable(loop) in reachable([branch.condition], self.inputs)

        branches = (op for op in self.needed if isinstance(op, IfOp) and op not in self.guards)
        return {op for op in branches if op.condition in self.needed and is_mask(op)}

    def _outcomes(self, value: SSAValue, site: Site) -> Sequence[Outcome]:
        """Returns what a value may be, or bounds on it if the address is linear in it."""
        if value.type == i1:
            return True, False
        evolution = self._evolution(site.choices)
        atom = min(evolution[value].atoms, default=-1)
        if not (slope := evolution[site.pointer].slope(atom)) or not slope.terms:
            return ()
        # An index that is clamped to a table.
        outer = producer(value, *SIGNED_EXTREMA)
        for inner in outer.operands if outer else ():
            other = producer(inner, *SIGNED_EXTREMA)
            if (
                outer
                and other
                and SIGNED_EXTREMA[canonical_name(outer)] != SIGNED_EXTREMA[canonical_name(other)]
            ):
                bounds = [x for x in (*outer.operands, *other.operands) if self.can_compute(x)]
                return bounds if len(bounds) == 2 else ()
        others = map(Polynomial.atom, evolution[site.pointer].atoms - {atom})
        is_alone = not any(value in evolution.sources(other) for other in others)
        if self.overshoots and is_alone and is_integer(value.type) and self.sources(value):
            return tuple(Extreme)
        return ()

    def recomputed_from(
        self, value: SSAValue, chosen: Mapping[SSAValue, Outcome]
    ) -> Sequence[SSAValue]:
        """Returns the inputs of a value that each site computes for itself, from its choices."""
        if value in chosen:
            outcome = chosen[value]
            outcome = outcome.base if isinstance(outcome, Limit) else outcome
            return [outcome] if isinstance(outcome, SSAValue) else []
        if not isinstance(value, OpResult) or self.can_compute(value):
            return ()
        if self._has_range(value):
            return ()
        op = value.op
        if isinstance(op, IfOp):  # The arms of any other are not there after it.
            return () if self.can_compute(op.condition) else slice_operands(value)
        is_arithmetic = isinstance(op, (GEPOp, CastOp, BinaryOp, SelectOp))
        return op.operands if is_arithmetic and not any(map(holds_float, op.operand_types)) else ()

    def _find_has_range(self, value: SSAValue) -> bool:
        """Returns whether an index is better bounded as a whole than by trying each choice."""
        if not (self.overshoots and is_integer(value.type)) or value.type == i1:
            return False
        # A choice between two neighbours is exact, but those of a search would multiply.
        is_simple = all(map(self.can_compute, forwarded_from(value)))
        is_search = bool(ends_of_midpoint(value)) or not is_simple
        return is_search and bool(self.sources(value))

    def _parts_of(self, site: Site) -> list[SSAValue]:
        """Returns the values that a site's address and size are computed from."""
        chosen = dict(site.choices)
        starts = [site.pointer, *filter(None, [site.size])]
        values = reachable(starts, lambda value: self.recomputed_from(value, chosen))
        return [x for x in values if x not in chosen and not self.recomputed_from(x, chosen)]

    def _new_evolution(self, choices: Iterable[tuple[SSAValue, Outcome]]) -> ScalarEvolution:
        chosen = {value: x for value, x in choices if isinstance(x, (SSAValue, bool))}
        return ScalarEvolution(self.view.assuming(chosen)) if chosen else self.facts.evolution

    @property
    def overshot(self) -> list[SSAValue]:
        """The induction variables that go on past the point where their loops may have ended."""
        whiles = (op for op in self.needed if isinstance(op, LoopOp) and self.bound(op))
        return [index for index in map(loops.induction_variable, whiles) if index in self.needed]

    @property
    def is_bound(self) -> bool:
        """Whether it may take in memory that the request does not touch."""
        sites = (site for each in self.sites.values() for site in each)
        has_limits = any(isinstance(x, Limit) for site in sites for _, x in site.choices)
        return bool(
            self.overshot or self.ranges or self.guessed_loads or has_limits or self._skipped
        )

    @property
    def guessed_loads(self) -> list[Operation]:
        """The loads that it makes although a branch on floats may skip them."""
        return [op for op in self.speculated if op.results[0] in self.needed]

    def following(self, starts: Iterable[Node]) -> Collection[Node]:
        """Returns the nodes of the slice that depend on some others."""
        return reachable(starts, lambda x: (y for y in self._users[x] if y in self.needed))

    @property
    def variables(self) -> list[Variable]:
        return [node for node in self.needed if isinstance(node, Variable)]

    # What must be run

    def _need(self, nodes: Iterable[Node], user: Operation) -> None:
        """Adds nodes that can be computed to the slice, with the branches and loops around them."""
        pending: list[Node | Operation] = [*nodes, user]
        while pending:
            item = pending.pop()
            if item not in self.needed:
                self.needed[item] = None
                pending += (
                    self._enclosing(item) if isinstance(item, Operation) else self._parts(item)
                )

    def _parts(self, node: Node) -> Iterator[Node | Operation]:
        yield from self._inputs[node] or ()
        if isinstance(node, Variable):
            yield from self.stores(node)
        elif isinstance(node, OpResult):
            yield node.op
            if any(isinstance(each, Block) for each in self._inputs[node] or ()):
                yield from self._early_exits(cast(Block, node.op.parent))
        elif isinstance(node, BlockArgument):
            owner = node.block.parent_op()
            yield from [owner] if isinstance(owner, LoopOp) else self.calls(node.block)

    def _enclosing(self, op: Operation) -> Iterator[Node | Operation]:
        is_followed = isinstance(op, (IfOp, ForOp)) and op not in self._skipped
        if is_followed and all(map(self.can_compute, loops.control(op))):
            yield from loops.control(op)
        block = cast(Block, op.parent)
        owner = block.parent_op()
        yield from [owner] if isinstance(owner, (IfOp, LoopOp)) else self.calls(block)

    def _early_exits(self, innermost: Block) -> Iterator[Operation]:
        for block in self.view.blocks_around(innermost):
            if block not in self._searched:
                self._searched.add(block)
                for op in block.ops:
                    if isinstance(op, IfOp) and leaving_arm(op) and self.can_compute(op.condition):
                        self.guards.add(op)
                        yield op

    def carried(self, loop: Operation) -> list[loops.IterArg]:
        """Returns what a loop carries in the slice. One that has a bound needs no count."""
        args = loops.iter_args(loop)[1:] if self.bound(loop) else loops.iter_args(loop)
        return [arg for arg in args if arg.current in self.needed]

    def _find_iterations(self, loop: Operation) -> Iterations:
        index = loops.induction_variable(loop)
        if self.carried(loop):
            return Iterations.ALL
        if index not in self.needed:
            return Iterations.FIRST
        changing = self.following([index])
        for node in changing:
            if not isinstance(node, SSAValue) or defining_op(node, LLVMLoadOp):
                return Iterations.ALL
            users = (use.operation for use in node.uses if use.operation in self.needed)
            if any(isinstance(op, (IfOp, LoopOp)) for op in users):
                return Iterations.ALL
        sites = (x for each in (*self.sites.values(), *self.candidates.values()) for x in each)
        moving = [x for x in sites if any(part in changing for part in self._parts_of(x))]
        if any(site.bounded and site.size for site in moving):
            return Iterations.ALL
        is_linear = (self._is_linear(site, loop, changing) for site in moving)
        return Iterations.ENDS if all(is_linear) else Iterations.ALL

    def _is_linear(self, site: Site, loop: Operation, changing: Collection[Node]) -> bool:
        """Returns whether an address has its extremes in the first and the last iteration."""
        if any(isinstance(outcome, Limit) for _, outcome in site.choices):
            return False
        evolution = self._evolution(site.choices)
        address = evolution[site.pointer]
        own = evolution.induction_atom(loop)
        bounded = (evolution[x] for x, outcome in site.choices if isinstance(outcome, Extreme))
        others = address.atoms.difference([own], *(each.atoms for each in bounded))
        index = loops.induction_variable(loop)
        is_fixed = not any(
            evolution.definitions[atom] in changing
            or (not self.can_compute(evolution.definitions[atom]))
            or index in evolution.sources(Polynomial.atom(atom))
            for atom in others
        )
        return is_fixed and site.size not in changing and address.slope(own) is not None


def has_whole_extent(object: MemoryObject, facts: Facts) -> bool:
    """Returns whether its type says how long it is, as for a global or a memref."""
    if isinstance(object.label, int):
        return is_memref(facts.program.root.body.args[object.label].type)
    return object.origin is ObjectKind.GLOBAL and not object.is_thread_local


def leaving_arm(branch: IfOp) -> Block | None:
    """Returns the arm of a branch that is an early exit."""
    arms = (region.block for region in branch.regions)
    return next((arm for arm in arms if any(isinstance(op, LeaveOp) for op in arm.ops)), None)
