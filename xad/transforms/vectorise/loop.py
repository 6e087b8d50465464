"""Writes the vector loops that take the place of most of a loop's iterations.

    if (n is not tiny, and the run-time test of dependences passes) {
      for (each whole group of iterations) body;
      for (each half group of the rest) body;
    }
    the original loop, over the iterations that are left

The adjoint of a stencil adds to `d[i - 1]`, `d[i]` and `d[i + 1]`. As three vector accumulations
those would overlap, and each load would wait for the store before it. So the addends are shifted by
lanes and added to memory once. What is shifted out of one group goes into the next.
"""

from functools import partial, reduce

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import SSAValue

from xad.analysis.loop_memory import SCALAR, VECTORISED
from xad.dialects.build import Builder, Values, replace
from xad.dialects.ops import AccessOp
from xad.ir import loops
from xad.ir.lanes import Lanes
from xad.ir.slices import SliceCloner
from xad.rules.add_adjoints import add
from xad.transforms.loop_versioning import independence_test
from xad.transforms.strip_mining import Strip, restrict_to_strip
from xad.transforms.vectorise.prefetching import prefetch, row_distances
from xad.transforms.vectorise.shapes import LoopShapes, Stencil
from xad.transforms.vectorise.widening import Widener, horizontal_sum, lanes_below

_LONG_BODY = 400
"""In ops. Masks slow every group down, but save compiling so long a body twice."""
_SMALL_BODY, _MEDIUM_BODY = 30, 80
"""In ops. A small body has registers for four vectors at once, and a medium one for two."""


def vectorise_loop(shapes: LoopShapes, rival_trips: SSAValue | None) -> None:
    """Writes the vector code ahead of a loop, and leaves the loop the remaining iterations.

    With `rival_trips`, the vector code runs only if the loop takes at least that many trips.
    """
    loop, memory = shapes.loop, shapes.memory
    b, count = Builder.at(loop), loop.ub
    dependence = memory.dependence if shapes.is_mirrored else memory.backward_dependence
    if _is_all_masked(shapes) and dependence.is_absent and not rival_trips:
        runs = b.compare("sgt", count, 0)
        initial = [count, *loop.iter_args]
        replace(loop, b.branch(runs, _VectorLoops(shapes).write, lambda _: initial)[1:])
        return
    is_wanted = b.compare("sge", count, _fewest_trips(shapes, has_rival=bool(rival_trips)))
    if rival_trips:
        rival = b.value("llvm.freeze", [SliceCloner.out_of(loop, b)(rival_trips)])
        is_wanted = b.arith("andi", is_wanted, b.compare("sge", count, rival))
    if not dependence.is_absent:
        test = independence_test(loop, dependence, shapes.evolution)
        assert test
        is_wanted = b.arith("andi", is_wanted, test)

    initial = list(loop.iter_args)
    done, *totals = b.branch(
        is_wanted, _VectorLoops(shapes).write, lambda b: [b.constant(0), *initial]
    )
    restrict_to_strip(loop, Strip(done, b.exact("subi", count, done), totals))
    if memory.is_innermost:
        loop.attributes[SCALAR] = UnitAttr()


def _fewest_trips(shapes: LoopShapes, has_rival: bool) -> int:
    """Returns the length below which a loop is faster as it is."""
    if has_rival or any(map(max, shapes.stencils)):
        return 2 * shapes.lanes  # These use masked stores, which are slow to be loaded again.
    return shapes.lanes if shapes.has_gathers else 4


def _is_all_masked(shapes: LoopShapes) -> bool:
    """Returns whether one masked copy of the body runs all iterations, as it has much to do."""
    is_long = not shapes.memory.is_innermost or len(shapes.memory.ops) > _LONG_BODY
    return is_long and shapes.target.has_masks and not shapes.has_gathers


class _VectorLoops:
    """A writer of the loops over groups of iterations, for one vectorised loop."""

    def __init__(self, shapes: LoopShapes) -> None:
        self.shapes, self.loop = shapes, shapes.loop
        self.sums = loops.iter_args(self.loop)
        self.lags = [(stencil, lag) for stencil in shapes.stencils for lag in stencil if lag]
        self.count = self.loop.ub
        self._distances: dict[AccessOp, SSAValue] = {}

    def write(self, b: Builder) -> Values:
        """Returns the number of iterations that were run, and what the loop carries after them."""
        shapes, zero = self.shapes, b.constant(0)
        narrow, wide = shapes.lanes, shapes.lanes * self._interleaving()
        totals = list(self.loop.iter_args)
        # A masked group at the end would save a few scalar iterations. But the next load of what
        # a masked store wrote waits long for it, which in a small matrix costs more.
        is_masked = _is_all_masked(shapes)
        least = narrow if shapes.has_gathers else max(narrow // 2, 2)
        if not (is_masked or self.lags):
            self.count = b.arith("andi", self.count, -least)
        lanes = Lanes(wide, b.block)
        due = [b.zero(lanes.column_type(stencil[0][0].addend.type)) for stencil, _ in self.lags]
        # A stencil reaches past the last iteration.
        end = b.exact("addi", self.count, max((lag for _, lag in self.lags), default=0))
        whole = end if is_masked else b.arith("andi", self.count, -wide)

        def main_groups(b: Builder) -> Values:
            self._distances = row_distances(shapes, b)
            sums, left = self._groups(b, wide, zero, whole, totals, due, is_masked)
            self._distances = {}  # A row that is too short for these is not worth prefetching.
            return [*sums, *left]

        carried = b.branch(b.compare("sgt", whole, 0), main_groups, lambda _: [*totals, *due])
        totals, due = carried[: len(totals)], carried[len(totals) :]
        if self.lags and not is_masked:
            totals, _ = self._groups(b, narrow, whole, end, totals, due, is_masked=True)
        elif least < wide and not is_masked:
            totals, _ = self._groups(b, least, whole, end, totals, due, is_masked=False)
        return [self.count, *totals]

    def _interleaving(self) -> int:
        """Returns how many registers of lanes to run at once, to hide the latency of sums."""
        memory = self.shapes.memory
        if self.shapes.has_gathers or self.lags or (memory.is_innermost and not self.sums):
            return 1
        size = sum(map(self.shapes.varies, memory.ops))
        if size <= _SMALL_BODY:
            return 2 if memory.is_innermost else 4
        return 2 if size <= _MEDIUM_BODY else 1

    def _groups(
        self,
        b: Builder,
        width: int,
        start: SSAValue,
        end: SSAValue,
        totals: Values,
        due: Values,
        is_masked: bool,
    ) -> tuple[Values, Values]:
        """Writes a loop over groups of `width` iterations, from `start` until they cover `end`.

        `totals` are the loop's sums as scalars, and `due` the addends that each lag of a stencil
        had in the group before. Returns both as they are afterwards.
        """
        lanes = Lanes(width, b.block)
        groups = b.arith("divui", b.exact("addi", b.exact("subi", end, start), width - 1), width)
        partial_sums = [b.zero(lanes.column_type(total.type)) for total in totals]
        inner = b.nested(value.type for value in (groups, *partial_sums, *due))
        number, *carried = inner.block.args
        position = inner.exact("addi", start, inner.exact("muli", number, width))
        nexts = self._group(inner, lanes, position, carried, is_masked)
        new = b.repeat(groups, [*partial_sums, *due], inner.finish(nexts))
        new.attributes[VECTORISED] = UnitAttr()
        pairs = zip(totals, new.results, strict=False)
        return [horizontal_sum(b, *pair) for pair in pairs], new.results[len(totals) :]

    def _group(
        self, b: Builder, lanes: Lanes, position: SSAValue, carried: Values, is_masked: bool
    ) -> Values:
        """Writes the group that starts at `position`. Returns its sums, then its due addends."""
        shapes, left = self.shapes, b.exact("subi", self.count, position)
        first = b.exact("subi", left, 1) if shapes.is_mirrored else position
        mask = lanes_below(b, left, lanes.width) if is_masked else None
        merged = {each.store for x in shapes.stencils for sums in x.values() for each in sums}
        widener = Widener(shapes, b, lanes, first, mask, merged)
        in_lane = SliceCloner.out_of(self.loop, b, {loops.induction_variable(self.loop): first})
        for access, distance in self._distances.items():
            prefetch(b, in_lane(access.ptr), distance)
        widener.vectors.update(zip((arg.current for arg in self.sums), carried, strict=False))
        nexts = [widener.vector(value) for value in widener.write(loops.body(self.loop))]
        if mask:
            nexts = [b.select(mask, *pair) for pair in zip(nexts, carried, strict=False)]

        earlier = iter(carried[len(self.sums) :])

        def shifted_addend(stencil: Stencil, lag: int) -> SSAValue:
            addend = reduce(partial(add, b), (widener.vector(x.addend) for x in stencil[lag]))
            if mask:
                addend = b.select(mask, addend, b.zero(addend.type))
            if not lag:
                return addend
            nexts.append(addend)
            return b.shuffle(next(earlier), addend, range(lanes.width - lag, 2 * lanes.width - lag))

        for stencil in shapes.stencils:
            total = reduce(partial(add, b), [shifted_addend(stencil, lag) for lag in stencil])
            reach = b.exact("addi", left, max(stencil))
            widener.accumulate(
                stencil[0][0], total, lanes_below(b, reach, lanes.width) if mask else None
            )
        return nexts
