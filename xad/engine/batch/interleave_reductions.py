"""Spreads a short loop's sum over several partial sums, so that no addition waits for the last.

LLVM does that for scalars as it vectorises, but not for what are vectors already. The partial sums
take turns: an iteration adds to the first, which then goes to the back.
"""

from functools import partial, reduce

from xdsl.ir import Operation, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import float_sum_chain, is_reorderable
from xad.dialects.build import Builder, move_ops, replace
from xad.dialects.layout import size_of
from xad.dialects.ops import ForOp
from xad.dialects.types import is_float
from xad.engine.batch.shape_analysis import Shapes
from xad.ir import loops
from xad.rules.add_adjoints import add
from xad.transforms.strip_mining import initial_values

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
    """Makes a loop carry more partial sums for its result number `index`, and adds them up
    after."""
    b = Builder.at(loop)
    block = loops.body(loop)
    count = len(loop.results)
    zeros = [b.zero(loop.results[index].type)] * (_TURNS - 1)
    initial = [*initial_values(loop), *zeros]
    inner = b.nested([*block.arg_types, *(zero.type for zero in zeros)])
    for old, new in zip(block.args, inner.block.args, strict=False):
        old.replace_all_uses_with(new)
    nexts = move_ops(block, inner)
    front, *waiting = inner.block.args[1 + count :]
    nexts.extend([*waiting, nexts[index]])
    nexts[index] = front
    rotated = b.repeat(loops.trip_count(loop), initial, inner.finish(nexts))
    rotated.attributes |= loop.attributes
    results = list[SSAValue](rotated.results[:count])
    results[index] = reduce(partial(add, b), rotated.results[count:], results[index])
    replace(loop, results)
