"""Moves the loop over the items of a sum inside the recurrence that each item runs.

    for (i = 0; i < n; i++) {           // For each strip of items:
      v = x[i];                         //   for (j ...) v[j] = x[start + j];
      for (t = 0; t < m; t++)           //   for (t = 0; t < m; t++)
        v = step(v);                    //     for (j ...) v[j] = step(v[j]);
      total += v;                       //   for (j ...) total += v[j];
    }

The recurrence would keep both sweeps scalar. This runs before differentiation, so the tape holds
neighbouring items side by side, and both sweeps vectorise. No primal value changes.
"""

from xdsl.ir import Operation

from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import is_sum
from xad.dialects.functions import entry
from xad.dialects.ops import ForOp
from xad.dialects.types import is_float
from xad.ir import loops
from xad.ir.walk import operations
from xad.transforms.loop_stages import StagedLoop
from xad.transforms.strip_mining import is_worth_stripping

_STRIP = 64


def interchange_recurrences(function: Operation) -> None:
    nests = [op for op in operations(entry(function)) if isinstance(op, ForOp)]
    done: list[Operation] = []
    for loop in reversed(nests):  # Inner loops come first, and rule out those around them.
        if any(map(loop.is_ancestor, done)) or not _sums_recurrences(loop):
            continue
        if staged := StagedLoop.around_inner_loops(loop, _STRIP):
            stages = staged.split(loops.body(loop))
            if staged.can_stage(stages):
                done.append(staged.rewrite(stages))


def _sums_recurrences(loop: Operation) -> bool:
    """Returns whether only sums link the iterations, and an inner loop has a recurrence."""
    if not (loop.results and is_worth_stripping(loop)):
        return False
    ops = list(operations(loops.body(loop)))
    return (
        has_only(ops, Effect.LOAD | Effect.COUNTED_CONTROL)
        and all(map(is_sum, loops.iter_args(loop)))
        and any(_has_recurrence(op) for op in ops if isinstance(op, ForOp))
    )


def _has_recurrence(loop: Operation) -> bool:
    # Only an innermost loop counts, since any other can be vectorised within.
    if any(isinstance(op, ForOp) for op in operations(loops.body(loop))):
        return False
    return any(is_float(arg.next.type) and not is_sum(arg) for arg in loops.iter_args(loop))
