"""Code that finds which addresses some iterations of a loop will touch, without running them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, Values
from xad.dialects.op_info import is_plain_load, is_pure
from xad.ir import loops
from xad.ir.slices import SliceCloner, Slicer, is_speculatable_in
from xad.ir.walk import operations

Route = tuple[tuple[Block, bool], ...]


class Inspection:
    def __init__(self, loop: Operation, is_steady: Callable[[Operation], bool]) -> None:
        """`is_steady` says whether a load reads the same before the loop as in it."""
        self.loop, self._is_steady, self._of = loop, is_steady, ScalarEvolution()
        counted = [op for op in (loop, *operations(loops.body(loop))) if op.name == "scf.for"]
        self._slicer = Slicer.out_of(
            loop, set(map(loops.induction_variable, counted)), self._can_clone
        )
        self._is_invariant = Slicer.out_of(loop, (), self._can_clone).can_compute

    def _can_clone(self, op: Operation) -> bool:
        return op.name == "scf.if" or is_pure(op) or (is_plain_load(op) and self._is_steady(op))

    def path(self, site: Operation, pointer: SSAValue) -> list[Block] | None:
        """The blocks from the loop's body down to `site`'s, less arms whose test can be ignored."""
        blocks, needed, op = list[Block](), [pointer], site
        while op is not self.loop:
            block, op = cast(Block, op.parent), cast(Operation, op.parent_op())
            if op.name not in ("scf.for", "scf.if"):
                return None
            (control,) = [loops.trip_count(op)] if op.name == "scf.for" else op.operands
            counters = {loops.induction_variable(x) for x in self._loops_of(blocks)}
            is_safe = all(is_speculatable_in(op, x, counters) for x in needed)
            has_counts = any(x.name == "scf.for" for x in self._owners(blocks))
            is_fixed = self._is_invariant(control)
            if op.name == "scf.if" and is_safe and not (has_counts or is_fixed):
                continue
            blocks.insert(0, block)
            needed.append(control)
        return blocks if all(map(self._slicer.can_compute, needed)) else None

    @staticmethod
    def _owners(blocks: Sequence[Block]) -> list[Operation]:
        return [cast(Operation, block.parent_op()) for block in blocks]

    def _loops_of(self, blocks: Sequence[Block]) -> list[Operation]:
        return [op for op in self._owners(blocks) if op.name == "scf.for"]

    def _has_extremes_at_ends(self, path: Sequence[Block], pointers: Values) -> bool:
        """For the loop that starts the path."""
        loop, *inner = self._owners(path)
        counter, atom = loops.induction_variable(loop), self._of.induction_atom(loop)
        if counter in self._slicer.slice(x for op in inner for x in loops.control(op)):
            return False
        for address in (self._of[pointer] for pointer in pointers):
            if (slope := address.slope(atom)) is None:
                return False
            rest = (x for part in (slope, address.at(atom, 0)) for x in self._of.sources(part))
            if counter in self._slicer.slice(rest):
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

        def widen(clone: SliceCloner, so_far: Values) -> Values:
            b = clone.b
            found = [b.arith("addi", so_far[0], 1)]
            for pointers, low, high in zip(groups, so_far[1::2], so_far[2::2], strict=True):
                for address in (b.resize(clone(x), i64) for x in pointers):
                    low, high = b.arith("minui", low, address), b.arith("maxui", high, address)
                found += low, high
            return found

        def visit(route: Route, clone: SliceCloner, so_far: Values) -> Values:
            b = clone.b
            if not route:
                return widen(clone, so_far)
            (block, is_short), deeper = route[0], partial(visit, route[1:])
            op = cast(Operation, block.parent_op())
            if op.name == "scf.if":
                arms = [lambda b: deeper(clone.nested(b), so_far), lambda _: so_far]
                order = 1 if block is op.regions[0].block else -1
                return b.branch(clone(op.operands[0]), *arms[::order])
            trips = count if op is self.loop else clone(loops.trip_count(op))

            def iterate(b: Builder, index: SSAValue, *so_far: SSAValue) -> Values:
                index = b.arith("addi", index, first) if op is self.loop else index
                return deeper(clone.nested(b, {loops.induction_variable(op): index}), so_far)

            def look_at_ends(b: Builder) -> Values:
                once, *ends = iterate(b, b.zero(trips.type), b.constant(0), *so_far[1:])
                _, *ends = iterate(b, b.arith("subi", trips, 1), once, *ends)
                visits = b.arith("muli", once, b.resize(trips, i64))
                return b.arith("addi", so_far[0], visits), *ends

            if is_short:
                return b.branch(b.compare("sgt", trips, 0), look_at_ends, lambda _: so_far)
            return b.loop(trips, iterate, so_far)

        return visit(
            route,
            SliceCloner.out_of(self.loop, b),
            [b.constant(0), *[b.constant(-1), b.constant(0)] * len(groups)],
        )
