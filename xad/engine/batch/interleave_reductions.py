"""Spreads a short loop's sum over several partial sums, so that no addition waits for the last.

LLVM does that for scalars as it vectorises, but not for what are vectors already. The partial sums
take turns: an iteration adds to the first, which then goes to the back.
"""

from functools import partial, reduce

from xdsl.ir import Operation

from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import float_sum_chain, is_reorderable
from xad.dialects.build import Builder, rewrite_uses
from xad.dialects.layout import size_of
from xad.dialects.ops import ForOp
from xad.dialects.types import is_float
from xad.engine.batch.shape_analysis import Shapes
from xad.ir import loops
from xad.rules.add_adjoints import add

_TURNS = 4
"""About the latency of an addition, in cycles."""
_MOST_BYTES = 64
"""A wider column is several registers, whose additions overlap already."""
_MOST_WORK = 8
"""The most varying float ops in a short loop."""


def rotate_sums(shapes: Shapes) -> None:
    """Rewrites each short loop that has one varying sum. `shapes` is out of date afterwards."""
    unit = shapes.unit

    def is_narrow_sum(arg: loops.IterArg) -> bool:
        is_sum = bool(shapes[arg.current] and float_sum_chain(arg)) and is_reorderable(arg)
        return is_sum and size_of(arg.next.type) * unit.width <= _MOST_BYTES

    for loop in [op for op in unit.ops if isinstance(op, ForOp) and _is_short(op, shapes)]:
        sums = [index for index, arg in enumerate(loops.iter_args(loop)) if is_narrow_sum(arg)]
        if len(sums) == 1:
            _rotate(loop, sums[0])
    del unit.ops


def _is_short(loop: Operation, shapes: Shapes) -> bool:
    """Returns whether an iteration may well take less time than an addition takes to finish."""
    *ops, _ = loops.body(loop).ops
    work = sum(any(is_float(x.type) and shapes[x] for x in op.results) for op in ops)
    return has_only(ops, Effect.ACCESS) and work <= _MOST_WORK and not shapes[loops.body(loop)]


def _rotate(loop: Operation, index: int) -> None:
    """Makes a loop carry more partial sums for one of its results, and adds them up after it."""
    total = loops.iter_args(loop)[index]
    zeros = [Builder.at(loop).zero(total.final.type)] * (_TURNS - 1)
    front, *waiting = added = loops.add_iter_args(loop, zeros)
    ending = loops.terminator(loops.body(loop))
    ending.operands = [*ending.operands[: -len(added)], *(x.current for x in waiting), total.next]
    ending.operands[index] = front.current
    finals = [arg.final for arg in added]
    rewrite_uses(total.final, lambda b: reduce(partial(add, b), finals, total.final))
