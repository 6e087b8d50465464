"""Runs the items of a sum abreast, where each has a recurrence that would keep both sweeps scalar.

The loop over items moves inside the recurrence, a strip at a time, before differentiation. The
tape then holds neighbouring items side by side. No primal value changes.
"""

from xdsl.ir import Operation

from xad.analysis.differential_use import is_sum
from xad.dialects.functions import entry
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.types import is_float
from xad.ir import loops
from xad.ir.walk import operations
from xad.transforms.strip_mining import Strips, is_worth_stripping

_STRIP = 64
_STRUCTURE = ("scf.for", "scf.if", "scf.yield")


def interchange_recurrences(function: Operation) -> None:
    nests = [op for op in operations(entry(function)) if op.name == "scf.for"]
    done: list[Operation] = []
    for loop in reversed(nests):
        if not any(map(loop.is_ancestor, done)) and _has_recurrences(loop):
            strips = Strips.around_inner_loops(loop, _STRIP)
            if strips and strips.can_stage(stages := strips.split(loops.body(loop))):
                done.append(strips.rewrite(stages))


def _has_recurrences(loop: Operation) -> bool:
    if not (loop.results and is_worth_stripping(loop)):
        return False
    ops = list(operations(loops.body(loop)))
    return (
        all(is_pure(op) or is_plain_load(op) or op.name in _STRUCTURE for op in ops)
        and all(is_sum(c, loop) for c in loops.iter_args(loop))
        and any(_is_recurrent(op) for op in ops if op.name == "scf.for")
    )


def _is_recurrent(loop: Operation) -> bool:
    """Only the innermost loops count: the others can be vectorised within."""
    if any(op.name == "scf.for" for op in operations(loops.body(loop))):
        return False
    return any(is_float(c.next.type) and not is_sum(c, loop) for c in loops.iter_args(loop))
