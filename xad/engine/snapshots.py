"""Offers the tape planner a copy of a buffer, where a loop nest reads each element many times.

    for (t = 0; t < steps; t++) {
      for (i = 1; i < n - 1; i++) v[i] = k[i] * (u[i - 1] - 2 * u[i] + u[i + 1]);
      for (i = 1; i < n - 1; i++) u[i] += v[i];
    }

The reverse sweep needs all three loads of `u`, which is overwritten later. Saving each load takes
three floats an iteration. A snapshot of `u[0 .. n)`, taken ahead of the nest, takes one.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from itertools import product
from math import prod
from typing import cast

from xdsl.dialects.builtin import i1, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.dependences import references
from xad.analysis.effects import Effect, has_only
from xad.analysis.overwrites import ReadSet
from xad.analysis.polynomials import Polynomial
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, Values, integer
from xad.dialects.op_info import is_plain_store
from xad.dialects.ops import ForOp, IfOp, LoadOp
from xad.dialects.types import POINTER, is_float
from xad.engine.recompute import DelegatingRule, Rules
from xad.ir import loops
from xad.ir.accesses import access_size
from xad.ir.slices import SliceCloner, is_speculatable_in
from xad.ir.walk import operations
from xad.rules.sweeps import Augment, Rule

_WIDEST_GAP = 4
"""In elements or rows: how far apart loads may be and share a snapshot."""
_MOST_RIVALS = 4
"""The most stores that a load is tested against, element by element."""

Path = list[ForOp | IfOp]
"""The loops and branches round a load, from the inside out. The last is the whole nest."""
Steps = dict[ForOp, Polynomial]
"""For each loop that moves an address, the bytes that one iteration moves it by."""


def _counted(path: Path) -> list[ForOp]:
    return [op for op in path if isinstance(op, ForOp)]


@dataclass(eq=False)
class LoadGroup:
    """Loads in one block, whose addresses step alike through a nearly dense range."""

    path: Path
    moving: list[ForOp]
    """The loops that their addresses depend on."""
    loads: list[LoadOp]

    @property
    def has_reuse(self) -> bool:
        """Whether some element is loaded more than once."""
        return len(self.loads) > 1 or len(self.moving) < len(_counted(self.path))

    def take_snapshot(self, sweep: Augment) -> SSAValue:
        """Writes the copy of all that the loads will read. It is empty if they will not run."""
        b = sweep.b
        start, size = b.branch(
            self._will_run(sweep),
            partial(self._range, sweep),
            lambda b: [b.zero(POINTER), b.constant(0)],
        )
        estimate = access_size(self.loads[0]) * prod(map(loops.guess_trips, self.moving))
        operands = sweep.tape, start, size
        return b.value("ad.snapshot", operands, POINTER, estimate=integer(estimate))

    def _will_run(self, sweep: Augment) -> SSAValue:
        b = sweep.b
        ahead = SliceCloner.out_of(self.path[-1], b, outside=sweep.primals)
        runs = b.constant(1, i1)
        for inner, op in zip([self.loads[0], *self.path], self.path, strict=False):
            if isinstance(op, ForOp):
                enters = b.compare("sgt", ahead(op.ub), 0)
            elif inner.parent is op.true_region.block:
                enters = ahead(op.condition)
            else:
                enters = b.negation(ahead(op.condition))
            # This is not an `and`, as an inner test may be poison where an outer one fails.
            runs = b.select(enters, runs, b.constant(0, i1))
        return runs

    def _range(self, sweep: Augment, b: Builder) -> Values:
        """Returns the lowest address that is read, and the bytes from there to the highest."""
        nest, pointer = self.path[-1], self.loads[0].ptr
        counters = map(loops.induction_variable, _counted(self.path))
        zeros = {counter: b.constant(0, counter.type) for counter in counters}
        at_first = SliceCloner.out_of(nest, b, zeros, sweep.primals)
        base = at_first(pointer)

        def distance(address: SSAValue) -> SSAValue:
            return b.arith("subi", b.resize(address, i64), b.resize(base, i64))

        starts = [distance(at_first(load.ptr)) for load in self.loads]
        low = reduce(partial(b.arith, "minsi"), starts)
        high = reduce(partial(b.arith, "maxsi"), starts)
        for loop in self.moving:
            last = {loops.induction_variable(loop): b.exact("subi", at_first(loop.ub), 1)}
            at_last = SliceCloner.out_of(nest, b, zeros | last, sweep.primals)
            reach = distance(at_last(pointer))
            low = b.arith("addi", low, b.arith("minsi", reach, 0))
            high = b.arith("addi", high, b.arith("maxsi", reach, 0))
        size = b.arith("addi", b.arith("subi", high, low), access_size(self.loads[0]))
        return b.offset(base, low), size


@dataclass
class _NestRule(DelegatingRule):
    """Takes the snapshots ahead of a nest."""

    groups: list[LoadGroup] = field(default_factory=list[LoadGroup])

    def augment(self, op: Operation, s: Augment) -> None:
        s.notes |= {group: group.take_snapshot(s) for group in self.groups}
        self.rule.augment(op, s)


@dataclass
class _LoadRule(DelegatingRule):
    """Tells the planner that a load's value can also be had from a snapshot."""

    group: LoadGroup

    def augment(self, op: Operation, s: Augment) -> None:
        assert isinstance(op, LoadOp)
        self.rule.augment(op, s)
        # There is no snapshot if an inner loop is run again without the nest round it.
        if self.group in s.notes:
            operands = s.value(op.result), s.notes[self.group], s.value(op.ptr)
            s.primals[op.result] = s.b.value("ad.snapshot_load", operands)


class _Grouper:
    """Sorts loads into groups that can share a snapshot."""

    def __init__(self, facts: Facts, limit: Operation | None) -> None:
        self._facts, self._limit, self._evolution = facts, limit, ScalarEvolution()
        self._stores_in = cache(_plain_stores)
        self._offsets_in = cache(self._find_offsets)
        self._alike = defaultdict[Hashable, list[LoadGroup]](list)

    @property
    def groups(self) -> list[LoadGroup]:
        return [group for alike in self._alike.values() for group in alike]

    def add(self, load: LoadOp) -> None:
        """Puts a load in a group for the largest nest in which it sweeps a dense range."""
        for path in reversed(list(self._paths(load))):
            if steps := self._dense_steps(load, path):
                return self._join(load, path, steps)

    def _join(self, load: LoadOp, path: Path, steps: Steps) -> None:
        alike = self._alike[load.parent, path[-1], load.result.type, *steps.items()]
        units = Polynomial.of(access_size(load)), *steps.values()
        record = self._record_size(load)
        for group in alike:
            gap = self._evolution[load.ptr] - self._evolution[group.loads[0].ptr]
            is_field = gap.constant is not None and abs(gap.constant) < record
            if is_field or _is_a_few_of_each(gap, units):
                return group.loads.append(load)
        alike.append(LoadGroup(path, list(steps), [load]))

    def _paths(self, load: LoadOp) -> Iterator[Path]:
        """Yields the path to each loop round a load that a snapshot could be taken ahead of."""
        path, op = Path(), load.parent_op()
        while isinstance(op, (ForOp, IfOp)) and op is not self._limit:
            path.append(op)
            if isinstance(op, ForOp):
                if not (self._leaves_alone(op, load) and _is_known_ahead(load, path)):
                    return
                yield list(path)
            op = op.parent_op()

    def _leaves_alone(self, loop: ForOp, load: LoadOp) -> bool:
        """Returns whether a load sees only what was there before the loop."""
        stores, accesses = self._stores_in(loop), self._facts.memory.accesses
        if stores is None or any(self._would_race(load, store) for store in stores):
            return False
        reader = ReadSet(accesses[load])
        rivals = [store for store in stores if reader.may_see(accesses[store][0])]
        if not rivals or len(rivals) > _MOST_RIVALS or not self._facts.tests_elements:
            return not rivals
        # An update in place, such as `a[j] = a[j] + a[j + 1]`, may still write only after it reads.
        around = self._facts.view.loops_around(loop)
        writes = (write for store in rivals for write in references(store) or ())
        pairs = product(writes, references(load) or ())
        later = self._facts.dependences.later
        return all(later(*pair, around, wants_condition=False).is_absent for pair in pairs)

    def _would_race(self, load: LoadOp, store: Operation) -> bool:
        """Returns whether another thread may be filling the gaps that a snapshot takes in."""
        read, written = map(self._facts.memory.targets, (load.ptr, store.operands[1]))
        return self._facts.sharing.is_shared(load, load.ptr) and not read.keys().isdisjoint(written)

    def _dense_steps(self, load: LoadOp, path: Path) -> Steps:
        """Returns the steps of a load's address, or none unless it sweeps a nearly dense range."""
        evolution, steps = self._evolution, Steps()
        counters = {evolution.induction_atom(loop): loop for loop in _counted(path)}
        address = start = evolution[load.ptr]
        for atom, loop in counters.items():
            step, start = address.slope(atom), start.at(atom, 0)
            if step is None or not step.atoms.isdisjoint(counters):
                return {}
            if step.terms:
                steps[loop] = step
        inputs = (value for part in (start, *steps.values()) for value in evolution.sources(part))
        if any(loops.is_inside(value, path[-1]) for value in inputs):
            return {}

        def is_about(step: Polynomial, covered: Polynomial) -> bool:
            return _is_about(evolution.typical(step), evolution.typical(covered))

        # From the smallest step up, each loop must step over about what those before it cover.
        covered, left = Polynomial.of(access_size(load)), dict(steps)
        if not any(is_about(step, covered) for step in steps.values()):
            covered = Polynomial.of(self._record_size(load))
        while loop := next((loop for loop in left if is_about(left[loop], covered)), None):
            covered = left.pop(loop) * evolution[loop.ub]
        return {} if left else steps

    def _record_size(self, load: LoadOp) -> int:
        """Returns the bytes that a block reads at constant distances from one of its loads."""
        address = self._evolution[load.ptr]
        return access_size(load) * len(self._offsets_in(load.parent)[address - address.offset])

    def _find_offsets(self, block: Block) -> dict[Polynomial, set[int]]:
        offsets = defaultdict[Polynomial, set[int]](set)
        for address in (self._evolution[op.ptr] for op in block.ops if isinstance(op, LoadOp)):
            offsets[address - address.offset].add(address.offset)
        return offsets


def _plain_stores(loop: ForOp) -> list[Operation] | None:
    """Returns the stores of a loop, or None if it does more than compute, load and store."""
    ops = list(operations(loops.body(loop)))
    is_known = has_only(ops, Effect.ACCESS | Effect.COUNTED_CONTROL)
    return list(filter(is_plain_store, ops)) if is_known else None


def _is_known_ahead(load: LoadOp, path: Path) -> bool:
    """Returns whether the addresses of a load, and when it runs, can be found before the nest."""
    nest, counters = path[-1], set(map(loops.induction_variable, _counted(path)))
    controls = (value for op in path for value in loops.control(op))
    return is_speculatable_in(nest, load.ptr, counters) and all(
        is_speculatable_in(nest, value) for value in controls
    )


def _is_about(step: Polynomial, covered: Polynomial) -> bool:
    """Returns whether a step is likely to be within a small factor of the bytes covered.

    Terms that only `covered` has are taken for a border: a row of `nx` with `nx - 2 * halo` read.
    """
    leading = step.leading
    shared = Polynomial(term for term in covered.terms.items() if term[0] in leading.terms)
    return step.degree == covered.degree and 0 < abs(leading.ratio(shared) or 0) <= _WIDEST_GAP


def _is_a_few_of_each(gap: Polynomial, units: tuple[Polynomial, ...]) -> bool:
    """Returns whether a distance is a sum of small multiples of the units."""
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
    """Returns the rules that take and read snapshots. Every nest lies inside the loop `limit`."""
    grouper = _Grouper(facts, limit)
    for op in facts.ops():
        if isinstance(op, LoadOp) and op.is_plain and op.ptr.type == POINTER:
            is_saved = is_float(op.result.type) and op not in facts.reloadable_loads
            if is_saved and facts.memory.accesses[op][0].cells:
                grouper.add(op)

    special = dict[Operation, Rule]()
    for group in (group for group in grouper.groups if group.has_reuse):
        nest = group.path[-1]
        cast(_NestRule, special.setdefault(nest, _NestRule(rules(nest)))).groups.append(group)
        special |= {load: _LoadRule(rules(load), group) for load in group.loads}
    return special
