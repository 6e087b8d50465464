"""Spreads a short loop's sum over several partial sums, so that no addition waits for the last.

LLVM does that for scalars as it vectorises, but not for what are vectors already. The partial sums
take turns: an iteration adds to the first, which then goes to the back.
"""

from functools import partial, reduce

from xdsl.ir import Operation, SSAValue

from xad.analysis.reductions import float_sum_chain, is_reorderable
from xad.dialects.build import Builder, move_ops, replace
from xad.dialects.layout import size_of
from xad.dialects.op_info import is_pure
from xad.dialects.types import is_float
from xad.engine.batch.interleaving import accessed
from xad.engine.batch.shape_analysis import Forms
from xad.ir import loops
from xad.rules.add_adjoints import add

_TURNS, _MOST_BYTES, _MOST_WORK = 4, 64, 8


def rotate_sums(forms: Forms) -> None:
    unit = forms.unit
    for loop in [op for op in unit.ops if op.name == "scf.for" and _is_short(op, forms)]:
        sums = [
            n
            for n, c in enumerate(loops.iter_args(loop))
            if forms[c.current] and _is_sum(c) and size_of(c.next.type) * unit.width <= _MOST_BYTES
        ]
        if len(sums) == 1:
            _rotate(loop, sums[0])
    del unit.ops


def _is_sum(carried: loops.IterArg) -> bool:
    return (
        is_float(carried.next.type) and bool(float_sum_chain(carried)) and is_reorderable(carried)
    )


def _is_short(loop: Operation, forms: Forms) -> bool:
    """Whether an iteration may well take less time than an addition takes to finish."""
    *ops, _ = loops.body(loop).ops
    work = sum(any(is_float(x.type) and forms[x] for x in op.results) for op in ops)
    is_plain = all(not op.regions and (is_pure(op) or accessed(op)) for op in ops)
    return is_plain and work <= _MOST_WORK and not forms[loops.body(loop)]


def _rotate(loop: Operation, index: int) -> None:
    b, block, count = Builder.at(loop), loops.body(loop), len(loop.results)
    zeros = [b.zero(loop.results[index].type)] * (_TURNS - 1)
    inner = b.nested([*block.arg_types, *(zero.type for zero in zeros)])
    for old, new in zip(block.args, inner.block.args, strict=False):
        old.replace_all_uses_with(new)
    nexts, waiting = move_ops(block, inner), inner.block.args[1 + count :]
    nexts[index], *others = *waiting, nexts[index]
    rotated = b.repeat(
        loops.trip_count(loop), [*loop.operands[3:], *zeros], inner.finish([*nexts, *others])
    )
    rotated.attributes |= loop.attributes
    results = list[SSAValue](rotated.results[:count])
    results[index] = reduce(partial(add, b), rotated.results[count:], results[index])
    replace(loop, results)
