"""Code that finds which addresses some iterations of a loop will touch, without running them."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Block, Operation, OpResult, SSAValue

from xad.analysis.polynomials import Polynomials
from xad.analysis.slices import is_foreseeable
from xad.dialects.build import Builder, Values
from xad.dialects.op_info import is_plain_load, is_pure
from xad.ir import loops
from xad.ir.loops import block_of, is_inside, terminator

_PROMISES = ("noWrapFlags", "overflowFlags", "nonNeg", "isExact", "isDisjoint")
"""They may be false for an address that a dropped test would have ruled out."""
Known = dict[SSAValue, SSAValue]
Route = tuple[tuple[Block, bool], ...]


class Inspection:
    def __init__(self, loop: Operation, is_steady: Callable[[Operation], bool]) -> None:
        """`is_steady` says whether a load reads the same before the loop as in it."""
        self.loop, self._is_steady, self._of = loop, is_steady, Polynomials()
        self._leaves = cache(self._find_leaves)

    def _parts(self, value: OpResult) -> Values | None:
        op = value.op
        if op.name == "scf.if":
            return [
                op.operands[0],
                *(terminator(r.block).operands[value.index] for r in op.regions),
            ]
        return op.operands if is_pure(op) or (is_plain_load(op) and self._is_steady(op)) else None

    def _find_leaves(self, value: SSAValue) -> frozenset[SSAValue] | None:
        """The counters that it is worked out from. None if that takes anything else."""
        if not is_inside(value, self.loop):
            return frozenset()
        if not isinstance(value, OpResult):
            owner = cast(Operation, block_of(value).parent_op())
            is_counter = owner.name == "scf.for" and value is loops.induction_variable(owner)
            return frozenset([value]) if is_counter else None
        if (parts := self._parts(value)) is None:
            return None
        found = [self._leaves(part) for part in parts]
        return None if None in found else frozenset[SSAValue]().union(*filter(None, found))

    def path(self, site: Operation, pointer: SSAValue) -> list[Block] | None:
        """The blocks from the loop's body down to `site`'s, less arms whose test can be ignored."""
        blocks, needed, op = list[Block](), [pointer], site
        while op is not self.loop:
            block, op = cast(Block, op.parent), cast(Operation, op.parent_op())
            if op.name not in ("scf.for", "scf.if"):
                return None
            (control,) = [loops.trip_count(op)] if op.name == "scf.for" else op.operands
            counters = {loops.induction_variable(x) for x in self._loops_of(blocks)}
            is_safe = all(is_foreseeable(x, op, counters) for x in needed)
            has_counts = any(x.name == "scf.for" for x in self._owners(blocks))
            is_fixed = self._leaves(control) == frozenset()
            if op.name == "scf.if" and is_safe and not (has_counts or is_fixed):
                continue
            blocks.insert(0, block)
            needed.append(control)
        return None if any(self._leaves(x) is None for x in needed) else blocks

    @staticmethod
    def _owners(blocks: Sequence[Block]) -> list[Operation]:
        return [cast(Operation, block.parent_op()) for block in blocks]

    def _loops_of(self, blocks: Sequence[Block]) -> list[Operation]:
        return [op for op in self._owners(blocks) if op.name == "scf.for"]

    def _has_extremes_at_ends(self, path: Sequence[Block], pointers: Values) -> bool:
        """For the loop that starts the path."""
        loop, *inner = self._owners(path)
        counter, atom = loops.induction_variable(loop), self._of.counter(loop)
        if any(counter in (self._leaves(x) or ()) for op in inner for x in loops.control(op)):
            return False
        for address in (self._of[pointer] for pointer in pointers):
            if (slope := address.slope(atom)) is None:
                return False
            rest = (x for part in (slope, address.at(atom, 0)) for x in self._of.sources(part))
            if any(counter in (self._leaves(x) or ()) for x in rest):
                return False
        return True

    def shortcuts(self, path: Sequence[Block], pointers: Values) -> Route:
        """The path, with whether each block is a loop's of which the two ends will do."""
        return tuple(
            (block, op.name == "scf.for" and self._has_extremes_at_ends(path[n:], pointers))
            for n, (block, op) in enumerate(zip(path, self._owners(path), strict=True))
        )

    def measure(
        self, b: Builder, route: Route, groups: Sequence[Values], first: SSAValue, count: SSAValue
    ) -> Values:
        """How often the route's end is reached, and each group's least and greatest pointer."""

        def widen(known: Known, b: Builder, so_far: Values) -> Values:
            found = [b.arith("addi", so_far[0], 1)]
            for pointers, low, high in zip(groups, so_far[1::2], so_far[2::2], strict=True):
                for address in (b.resize(self._make(x, known, b), i64) for x in pointers):
                    low, high = b.arith("minui", low, address), b.arith("maxui", high, address)
                found += low, high
            return found

        def visit(route: Route, known: Known, b: Builder, so_far: Values) -> Values:
            if not route:
                return widen(known, b, so_far)
            (block, is_short), deeper = route[0], partial(visit, route[1:])
            op = cast(Operation, block.parent_op())
            if op.name == "scf.if":
                arms = [lambda b: deeper(dict(known), b, so_far), lambda _: so_far]
                order = 1 if block is op.regions[0].block else -1
                return b.branch(self._make(op.operands[0], known, b), *arms[::order])
            trips = count if op is self.loop else self._make(loops.trip_count(op), known, b)

            def iterate(b: Builder, index: SSAValue, *so_far: SSAValue) -> Values:
                index = b.arith("addi", index, first) if op is self.loop else index
                return deeper(known | {loops.induction_variable(op): index}, b, so_far)

            def look_at_ends(b: Builder) -> Values:
                once, *ends = iterate(b, b.zero(trips.type), b.constant(0), *so_far[1:])
                _, *ends = iterate(b, b.arith("subi", trips, 1), once, *ends)
                visits = b.arith("muli", once, b.resize(trips, i64))
                return b.arith("addi", so_far[0], visits), *ends

            if is_short:
                return b.branch(b.compare("sgt", trips, 0), look_at_ends, lambda _: so_far)
            return b.loop(trips, iterate, so_far)

        return visit(route, {}, b, [b.constant(0), *[b.constant(-1), b.constant(0)] * len(groups)])

    def _make(self, value: SSAValue, known: Known, b: Builder) -> SSAValue:
        if value in known or not is_inside(value, self.loop):
            return known.get(value, value)
        op, parts = cast(OpResult, value).op, cast(Values, self._parts(cast(OpResult, value)))
        if op.name == "scf.if":
            arms = (lambda b, x=x: [self._make(x, dict(known), b)] for x in parts[1:])
            (known[value],) = b.branch(self._make(parts[0], known, b), *arms)
        else:
            again = b.like(op, [self._make(x, known, b) for x in parts])
            for name in _PROMISES:
                again.properties.pop(name, None)
            known |= zip(op.results, again.results, strict=True)
        return known[value]
