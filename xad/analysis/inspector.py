"""Plans an inspector: code that finds the addresses a loop will touch, without running the loop.

    for (i = 0; i < n; i++)
      for (k = row[i]; k < row[i + 1]; k++) dx[column[k]] += a[k] * dy[i];

The inspector for `dx` keeps the two loops and the loads of `row` and `column`, and drops the rest.
If an address is linear in a loop's induction variable, it looks only at that loop's two ends.
`transforms/inspector` writes the code.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Values
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.ops import ForOp, IfOp
from xad.ir import loops
from xad.ir.slices import Slicer
from xad.ir.walk import operations


class Level(NamedTuple):
    """A loop's body or a branch's arm on the way to an access."""

    block: Block
    ends_suffice: bool
    """Whether it is a loop's, whose first and last iterations give the extreme addresses."""


Route = tuple[Level, ...]


def _owner(block: Block) -> Operation:
    return cast(Operation, block.parent_op())


class InspectorPlanner:
    """A planner of the inspectors for one counted loop."""

    def __init__(
        self, loop: Operation, evolution: ScalarEvolution, is_unchanged: Callable[[Operation], bool]
    ) -> None:
        """`is_unchanged` says whether a load reads the same before the loop as in it."""

        def can_clone(op: Operation) -> bool:
            return isinstance(op, IfOp) or is_pure(op) or (is_plain_load(op) and is_unchanged(op))

        self._loop = loop
        self._evolution = evolution
        counted = [op for op in (loop, *operations(loops.body(loop))) if isinstance(op, ForOp)]
        self._slicer = Slicer.out_of(loop, set(map(loops.induction_variable, counted)), can_clone)
        self._is_invariant = Slicer.out_of(loop, (), can_clone).can_compute

    def path(self, access: Operation, pointer: SSAValue) -> list[Block] | None:
        """Returns the blocks from the loop's body down to an access, or None if it cannot be found.

        An arm is left out if that is safe and saves a test in each iteration. The range may then
        be wider than what the loop touches.
        """
        blocks: list[Block] = []
        needed = [pointer]
        has_inner_loop = False
        op = access
        while op is not self._loop:
            block = cast(Block, op.parent)
            op = _owner(block)
            if isinstance(op, ForOp):
                has_inner_loop = True
                needed.append(op.ub)
            elif not isinstance(op, IfOp):
                return None
            elif (
                has_inner_loop
                or self._is_invariant(op.condition)
                or not all(map(Slicer.out_of(op).can_compute, needed))
            ):
                needed.append(op.condition)
            else:
                continue
            blocks.insert(0, block)
        return blocks if all(map(self._slicer.can_compute, needed)) else None

    def route(self, path: Sequence[Block], pointers: Values) -> Route:
        """Returns the cheapest way along a path that finds the extremes of these pointers."""
        return tuple(
            Level(block, self._has_extremes_at_ends(path[depth:], pointers))
            for depth, block in enumerate(path)
        )

    def _has_extremes_at_ends(self, path: Sequence[Block], pointers: Values) -> bool:
        """Returns whether the path starts with a loop in which the pointers move linearly."""
        loop, *inner = map(_owner, path)
        if not isinstance(loop, ForOp):
            return False
        atom = self._evolution.induction_atom(loop)
        # Nothing but the linear term may depend on the iteration.
        others = [value for op in inner for value in loops.control(op)]
        for pointer in pointers:
            address = self._evolution[pointer]
            slope = address.slope(atom)
            if slope is None:
                return False
            others += self._evolution.sources(slope)
            others += self._evolution.sources(address.at(atom, 0))
        return loops.induction_variable(loop) not in self._slicer.slice(others)
