"""Offers the planner a copy of a buffer, where a nest of loops reads its elements many times.

The buffer is overwritten later, so the other choice is to save each load.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from math import prod
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.effects import Effect, has_only
from xad.analysis.overwrites import ReadSet
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, Values, integer
from xad.dialects.op_info import is_plain_load, is_plain_store
from xad.dialects.types import POINTER, is_float, stored_size
from xad.engine.recompute import DelegatingRule, Rules
from xad.ir import loops
from xad.ir.slices import SliceCloner, is_speculatable_in
from xad.ir.walk import operations
from xad.rules.sweeps import Augment, Rule

_WIDEST_GAP = 4
"""In elements or rows: how far apart loads may be and share a snapshot."""


@dataclass(eq=False)
class LoadGroup:
    """Loads in one block, whose addresses step alike through a nearly dense range."""

    path: list[Operation]
    """The loops and branches around them, from the inside out to the nest."""
    moving: list[Operation]
    """The loops that their addresses depend on."""
    loads: list[Operation] = field(default_factory=list[Operation])

    def take(self, s: Augment) -> SSAValue:
        b, nest = s.b, self.path[-1]
        ahead = SliceCloner.out_of(nest, b, outside=s.primals)
        runs = b.constant(1, i1)
        for inner, op in zip([self.loads[0], *self.path], self.path, strict=False):
            if op.name == "scf.for":
                test = b.compare("sgt", ahead(loops.trip_count(op)), 0)
            else:
                test = ahead(op.operands[0])
                test = test if inner.parent is op.regions[0].block else b.negation(test)
            runs = b.select(test, runs, b.constant(0, i1))  # An inner test may be poison.
        start, size = b.branch(
            runs, partial(self._range, s), lambda b: [b.zero(POINTER), b.constant(0)]
        )
        element = stored_size(self.loads[0].results[0].type)
        estimate = integer(element * prod(map(loops.guess_trips, self.moving)))
        return b.value("ad.snapshot", (s.tape, start, size), POINTER, estimate=estimate)

    def _range(self, s: Augment, b: Builder) -> Values:
        counted = [loop for loop in self.path if loop.name == "scf.for"]
        zeros = {x: b.constant(0, x.type) for x in map(loops.induction_variable, counted)}
        first = SliceCloner.out_of(self.path[-1], b, zeros, s.primals)
        base = first(self.loads[0].operands[0])

        def distance(address: SSAValue) -> SSAValue:
            return b.arith("subi", b.resize(address, i64), b.resize(base, i64))

        starts = [distance(first(load.operands[0])) for load in self.loads]
        low, high = (reduce(partial(b.arith, name), starts) for name in ("minsi", "maxsi"))
        for loop in self.moving:
            last = {
                loops.induction_variable(loop): b.exact("subi", first(loops.trip_count(loop)), 1)
            }
            corner = SliceCloner.out_of(self.path[-1], b, zeros | last, s.primals)
            reach = distance(corner(self.loads[0].operands[0]))
            low = b.arith("addi", low, b.arith("minsi", reach, 0))
            high = b.arith("addi", high, b.arith("maxsi", reach, 0))
        size = b.arith("subi", high, low)
        return b.offset(base, low), b.arith(
            "addi", size, stored_size(self.loads[0].results[0].type)
        )


@dataclass
class _Nest(DelegatingRule):
    groups: list[LoadGroup] = field(default_factory=list[LoadGroup])

    def augment(self, op: Operation, s: Augment) -> None:
        s.notes |= {group: group.take(s) for group in self.groups}
        self.rule.augment(op, s)


@dataclass
class _Load(DelegatingRule):
    group: LoadGroup

    def augment(self, op: Operation, s: Augment) -> None:
        self.rule.augment(op, s)
        if self.group in s.notes:  # Not if the loop is run again, with the nest left behind.
            operands = s.value(op.results[0]), s.notes[self.group], s.value(op.operands[0])
            s.primals[op.results[0]] = s.b.value("ad.snapshot_load", operands)


class _Finder:
    def __init__(self, facts: Facts, limit: Operation | None) -> None:
        self.facts, self.limit, self.of = facts, limit, ScalarEvolution()
        self.writes = cache(self._writes)
        self.groups: dict[Hashable, list[LoadGroup]] = defaultdict(list)

    def _writes(self, loop: Operation) -> list[Operation] | None:
        """None if it does more than compute, load and store."""
        ops = list(operations(loops.body(loop)))
        is_known = has_only(ops, Effect.ACCESS | Effect.COUNTED_CONTROL)
        return list(filter(is_plain_store, ops)) if is_known else None

    def _would_race(self, load: Operation, store: Operation) -> bool:
        """A snapshot takes in the gaps between the loads, which another thread may be filling."""
        read, written = map(self.facts.memory.targets, (load.operands[0], store.operands[1]))
        is_shared = self.facts.sharing.is_shared(load, load.operands[0])
        return is_shared and not read.keys().isdisjoint(written)

    def _paths(self, load: Operation) -> Iterator[list[Operation]]:
        """Out to each loop that leaves the buffer alone, and whose shape is known ahead of it."""
        accesses, path = self.facts.memory.accesses, list[Operation]()
        reader, op = ReadSet(accesses[load]), load.parent_op()
        while op and op.name in ("scf.for", "scf.if") and op is not self.limit:
            path.append(op)
            if op.name == "scf.for":
                writes = self.writes(op)
                counters = {
                    loops.induction_variable(loop) for loop in path if loop.name == "scf.for"
                }
                if (
                    writes is None
                    or any(reader.may_see(accesses[write][0]) for write in writes)
                    or any(self._would_race(load, write) for write in writes)
                    or not is_speculatable_in(op, load.operands[0], counters)
                    or not all(is_speculatable_in(op, x) for e in path for x in loops.control(e))
                ):
                    return
                yield list(path)
            op = op.parent_op()

    def _steps(self, load: Operation, path: list[Operation]) -> dict[Operation, Polynomial] | None:
        """How far the address moves in each loop that moves it, if it sweeps a dense range."""
        of, address = self.of, self.of[load.operands[0]]
        counters = {of.induction_atom(loop): loop for loop in path if loop.name == "scf.for"}
        rest, steps = address, dict[Operation, Polynomial]()
        for atom, loop in counters.items():
            step, rest = address.slope(atom), rest.at(atom, 0)
            if step is None or not step.atoms.isdisjoint(counters):
                return None
            steps |= {loop: step} if step.terms else {}
        if any(
            loops.is_inside(x, path[-1]) for p in (rest, *steps.values()) for x in of.sources(p)
        ):
            return None
        extent, left = Polynomial.of(stored_size(load.results[0].type)), dict(steps)
        while near := [loop for loop, step in left.items() if _is_near(step, extent)]:
            extent = left.pop(near[0]) * of.lower_bound(of[loops.trip_count(near[0])])
        return None if left or not steps else steps

    def add(self, load: Operation) -> None:
        options = [(path, self._steps(load, path)) for path in self._paths(load)]
        for path, steps in [option for option in options if option[1]][-1:]:
            assert steps
            type, address = load.results[0].type, self.of[load.operands[0]]
            alike = self.groups[load.parent, path[-1], type, *steps.items()]
            units = Polynomial.of(stored_size(type)), *steps.values()
            for group in alike:
                if _is_within(address - self.of[group.loads[0].operands[0]], units):
                    return group.loads.append(load)
            alike.append(LoadGroup(path, list(steps), [load]))


def _is_near(step: Polynomial, extent: Polynomial) -> bool:
    return 0 < abs(step.leading.ratio(extent.leading) or 0) <= _WIDEST_GAP


def _is_within(gap: Polynomial, units: tuple[Polynomial, ...]) -> bool:
    """Whether the gap is a few of each unit."""
    while gap.terms:
        for unit in units:
            times = gap.leading.ratio(unit.leading) or 0.0
            if 0 < abs(times) <= 2 * _WIDEST_GAP and times.is_integer():
                gap -= unit * int(times)
                break
        else:
            return False
    return True


def offer_snapshots(facts: Facts, rules: Rules, limit: Operation | None) -> dict[Operation, Rule]:
    """No nest reaches out to the loop `limit`."""
    finder, special = _Finder(facts, limit), dict[Operation, Rule]()
    for op in facts.ops():
        is_number = op.name == "llvm.load" and is_plain_load(op) and is_float(op.results[0].type)
        if is_number and op not in facts.reloadable_loads and facts.memory.accesses[op][0].cells:
            finder.add(op)
    for group in (group for alike in finder.groups.values() for group in alike):
        nest = group.path[-1]
        if len(group.loads) > 1 or len(group.moving) < sum(e.name == "scf.for" for e in group.path):
            cast(_Nest, special.setdefault(nest, _Nest(rules(nest)))).groups.append(group)
            special |= {load: _Load(rules(load), group) for load in group.loads}
    return special
