"""Takes out of adjoint loops the dependences that only look real.

Additions to shadows commute, which LLVM cannot know. Where a loop does nothing else to some
memory, they may be merged, put off and reordered whatever their addresses turn out to be.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial, reduce

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, SSAValue

from xad.analysis.iterations import AliasSetAccesses, counted_loops, written_classes
from xad.analysis.reductions import Accumulation, is_reorderable
from xad.analysis.rows import rows_are_apart
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.build import Builder, Values, erase, replace
from xad.dialects.marks import Mark
from xad.dialects.types import is_memref
from xad.ir import loops
from xad.ir.accesses import access_size, address
from xad.ir.loops import terminator
from xad.ir.tape import derivatives
from xad.passes.base import XadPass
from xad.rules.add_adjoints import add

_WIDEST_STENCIL = 8


def _turn_round(loop: Operation, condition: SSAValue | None = None) -> None:
    counter, last = (
        loops.induction_variable(loop),
        Builder.at(loop).exact("subi", loops.trip_count(loop), 1),
    )
    uses, b = list(counter.uses), Builder.at_start(loops.body(loop))
    mirrored = b.exact("subi", last, counter)
    mirrored = b.select(condition, mirrored, counter) if condition else mirrored
    for use in uses:
        use.operation.operands[use.index] = mirrored


def _ascend_if_free(loop: Operation, classes: list[AliasSetAccesses]) -> None:
    """Runs the loop in the primal's direction, which saves reversing each vector."""
    evolution = ScalarEvolution()

    def is_independent(traffic: AliasSetAccesses) -> bool:
        first, *others = map(address, traffic.accesses)
        places = [evolution.affine(part, loop) for part in first]
        strides = [abs(place.stride) for place in places if place and place.stride]
        # A vector may be wider than the step, and then overlaps that of the next iteration.
        least = 1 if is_memref(first[0].type) else max(map(access_size, traffic.accesses))
        moves = all(places) and len(strides) == 1 and strides[0] >= least
        return not traffic.others or (set(others) <= {first} and moves)

    if all(map(is_reorderable, loops.iter_args(loop))) and all(map(is_independent, classes)):
        _turn_round(loop)


def _add_to(b: Builder, like: Accumulation, where: Values, addend: SSAValue) -> None:
    old = b.like(like.load, where).results[0]
    b.like(like.store, (add(b, old, addend), *where))


class _Gatherer:
    """Moves accumulations into values that the loop carries, and adds those in after it."""

    def __init__(self, loop: Operation) -> None:
        self.loop, self.body = loop, loops.body(loop)
        self.before, self.end = Builder.at(loop), Builder.at(terminator(self.body))
        self.after = self.before.nested()
        self.initial: list[SSAValue] = []
        self.next: dict[SSAValue, SSAValue] = {}
        """`after` is written in terms of the keys, which stand there for their last values."""

    def carry(self, initial: SSAValue) -> SSAValue:
        self.initial.append(initial)
        value = self.body.insert_arg(initial.type, len(self.body.args))
        self.next[value] = value
        return value

    def total(self, start: Values, sums: list[Accumulation]) -> SSAValue:
        return reduce(partial(add, self.end), [*start, *(each.addend for each in sums)])

    def keep_in_register(self, sums: list[Accumulation]) -> list[Accumulation]:
        """All these add to one place in every iteration."""
        total = self.carry(self.before.zero(sums[0].addend.type))
        self.next[total] = self.total([total], sums)
        _add_to(self.after, sums[0], address(sums[0].store), total)
        return sums

    def gather_stencil(
        self, by_lag: dict[int, list[Accumulation]], stride: int
    ) -> list[Accumulation]:
        """These add to neighbouring elements, which overlap those of the next iteration.

        What is due to an element rides along until the last iteration that reaches it.
        """
        first = min(by_lag)
        last = max(lag for lag in by_lag if lag < first + _WIDEST_STENCIL)
        steps = [by_lag.get(lag, []) for lag in range(first, last + 1)]
        trailing = steps[0][0]
        (pointer,) = address(trailing.store)
        due = [self.carry(self.before.zero(trailing.addend.type)) for _ in steps[1:]]
        now, *later = (self.total(due[n : n + 1], sums) for n, sums in enumerate(steps))
        _add_to(self.end, trailing, [pointer], now)
        end = self.carry(self.before.poison(pointer.type))
        self.next |= zip((*due, end), (*later, pointer), strict=True)
        for distance, value in enumerate(due, 1):
            _add_to(self.after, trailing, [self.after.offset(end, distance * stride)], value)
        return [each for sums in steps for each in sums]

    def run(self, sums: list[Accumulation]) -> None:
        evolution, done = ScalarEvolution(), list[Accumulation]()
        fixed: dict[Hashable, list[Accumulation]] = defaultdict(list)
        moving: dict[tuple[Hashable, int], dict[int, list[Accumulation]]] = defaultdict(dict)
        for each in sums:
            where, type = address(each.store), each.addend.type
            place = (
                evolution.affine(where[0], self.loop) if each.store.name == "llvm.store" else None
            )
            if not any(loops.is_inside(part, self.loop) for part in where):
                fixed[where, type].append(each)
            elif place and place.stride:
                lag, phase = divmod(place.offset, place.stride)
                moving[(place.base, phase, type), place.stride].setdefault(lag, []).append(each)
        for group in fixed.values():
            done += self.keep_in_register(group)
        for (_, stride), by_lag in moving.items():
            if sum(map(len, by_lag.values())) > 1:
                done += self.gather_stencil(by_lag, stride)
        for op in (op for each in done for op in reversed(each)):
            erase(op)
        if done:
            self.rebuild()

    def rebuild(self) -> None:
        old, ending = self.loop, terminator(self.body)
        ending.operands = [*ending.operands, *self.next.values()]
        count, initial = loops.trip_count(old), [*old.operands[3:], *self.initial]
        new = self.before.repeat(count, initial, old.detach_region(0))
        new.attributes = old.attributes
        final = dict(zip(self.next, new.results[len(old.results) :], strict=True))
        for op in self.after.block.ops:
            op.operands = [final.get(operand, operand) for operand in op.operands]
        has_run = self.before.compare("sgt", count, 0)
        self.before.join(has_run, self.after.finish(), self.before.nested().finish())
        replace(old, new.results[: len(old.results)])


@dataclass(frozen=True)
class UntangleAdjointLoopsPass(XadPass):
    """Make adjoint loops ascend, keep invariant adjoints in registers, and gather stencils."""

    name = "untangle-adjoint-loops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        for loop in counted_loops(derivatives(op)):
            descends = Mark.REVERSE_LOOP in loop.attributes
            if (descends or Mark.FUSED in loop.attributes) and (classes := written_classes(loop)):
                if descends:
                    _ascend_if_free(loop, classes)
                free = (each for traffic in classes if not traffic.others for each in traffic.sums)
                _Gatherer(loop).run([each for each in free if each.store.parent_op() is loop])
            elif descends and (are_apart := rows_are_apart(loop)):
                # Rows that descend while their elements ascend defeat the processor's prefetching.
                _turn_round(loop, are_apart)
