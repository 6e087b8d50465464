"""Unrolls a loop that swaps its buffers, so that each copy of the body has pointers of its own.

    for (t = 0; t < n; t++) {           // for (t = 0; t < n; t += 2) {
      step(old, new);                   //   step(a, b);
      swap(&old, &new);                 //   if (t + 1 < n) step(b, a);
    }                                   // }

To the points-to analysis, each of the swapped pointers may be either buffer. So every store
seems to overwrite every load, and nothing can be vectorised. Unrolled, they are invariant.
"""

from math import lcm

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation, SSAValue

from xad.dialects.ad.internal import CheckpointOp
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import entry
from xad.dialects.ops import ForOp, LoopOp
from xad.dialects.types import POINTER
from xad.ir import loops
from xad.ir.walk import operations
from xad.transforms.inline import clone_iteration

_LONGEST_PERIOD = 3
_MOST_OPS = 2400
"""In the unrolled body."""


def unroll_swaps(function: Operation) -> None:
    for loop in [op for op in operations(entry(function)) if isinstance(op, LoopOp)][::-1]:
        permutation = _Permutation(loop)
        if 1 < permutation.period <= _LONGEST_PERIOD:
            ops = list(operations(loops.body(loop)))
            # A checkpointed loop counts its steps, and keeps what it carries in its snapshots.
            is_plain = not any(isinstance(op, CheckpointOp) for op in ops)
            if is_plain and permutation.period * len(ops) <= _MOST_OPS:
                permutation.unroll()


class _Permutation:
    """The pointers that a loop only hands round among themselves."""

    def __init__(self, loop: LoopOp) -> None:
        self.loop, self.args = loop, loops.iter_args(loop)
        pointers = {arg.current: arg for arg in self.args if arg.current.type == POINTER}
        self.cycles: dict[SSAValue, list[SSAValue]] = {}
        """For each such pointer, its values in successive iterations."""
        for start, arg in pointers.items():
            cycle = [arg]
            while (source := pointers.get(cycle[-1].next)) and source not in cycle:
                cycle.append(source)
            if len(cycle) > 1 and cycle[-1].next is start:
                self.cycles[start] = [each.initial for each in cycle]
        self.period = lcm(*map(len, self.cycles.values()))
        self.others = [arg for arg in self.args if arg.current not in self.cycles]

    def unroll(self) -> None:
        b, initial = Builder.at(self.loop), [arg.initial for arg in self.others]
        if isinstance(self.loop, ForOp):
            count, finals = self.loop.ub, self._counted(b, self.loop.ub, initial)
        else:
            finals = self._until_exit(b, initial)
            count = finals[0]
        results = dict(zip((arg.current for arg in self.others), finals, strict=True))
        for pointer, cycle in self.cycles.items():
            phase = b.arith("remui", b.arith("maxsi", count, 0), len(cycle))
            results[pointer] = cycle[0]
            for number, value in enumerate(cycle[1:], 1):
                results[pointer] = b.select(b.compare("eq", phase, number), value, results[pointer])
        replace(self.loop, [results[arg.current] for arg in self.args])

    def _copy(self, b: Builder, phase: int, index: SSAValue | None, others: Values) -> Values:
        """Writes one iteration. Returns the values that are not swapped, and before them, if the
        loop has no `index`, whether to go on."""
        mapping = {pointer: cycle[phase % len(cycle)] for pointer, cycle in self.cycles.items()}
        mapping.update(zip((arg.current for arg in self.others), others, strict=True))
        if index:
            mapping[loops.induction_variable(self.loop)] = index
        yielded = clone_iteration(b, self.loop, [mapping[x] for x in loops.body(self.loop).args])
        again = [] if index else [yielded[0]]
        nexts = zip(self.args, yielded[len(again) :], strict=True)
        return [*again, *(value for arg, value in nexts if arg.current not in self.cycles)]

    def _counted(self, b: Builder, count: SSAValue, initial: Values) -> Values:
        def iterate(b: Builder, number: SSAValue, *others: SSAValue) -> Values:
            first = b.exact("muli", number, self.period)
            values = self._copy(b, 0, first, others)
            for phase in range(1, self.period):
                index = b.exact("addi", first, phase)
                arms = b.nested(), b.nested()
                nexts = self._copy(arms[0], phase, index, values)
                runs = b.compare("slt", index, count)
                values = b.join(runs, arms[0].finish(nexts), arms[1].finish(values)).results
            return values

        rounded_up = b.exact("addi", b.arith("maxsi", count, 0), self.period - 1)
        inner = b.nested(value.type for value in (count, *initial))
        body = inner.finish(iterate(inner, *inner.block.args))
        new = b.repeat(b.arith("divui", rounded_up, self.period), initial, body)
        new.attributes |= self.loop.attributes
        return new.results

    def _until_exit(self, b: Builder, initial: Values) -> Values:
        """Writes the unrolled `scf.while`. Its first result is the old loop's trip count."""
        start = [b.zero(initial[0].type), *initial]
        inner = b.nested(value.type for value in start)
        number, *others = inner.block.args
        values = self._copy(inner, 0, None, others)
        for phase in range(1, self.period):
            again, *others = values
            arms = inner.nested(), inner.nested()
            nexts = self._copy(arms[0], phase, None, others)
            stopped = [arms[1].constant(0, i1), *others]
            values = inner.join(again, arms[0].finish(nexts), arms[1].finish(stopped)).results
        nexts = [inner.exact("addi", number, 1), *values[1:]]
        return b.repeat_while(start, inner.block, values[0], nexts).results[1:]
