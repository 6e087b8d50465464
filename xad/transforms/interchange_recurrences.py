"""Moves a loop over independent items inside the recurrence that each item runs.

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

from xad.analysis.analysis_manager import Facts
from xad.analysis.dependences import Reference, references
from xad.analysis.effects import Effect, has_only
from xad.analysis.reductions import ADDENDS, is_sum
from xad.dialects.op_info import canonical_name
from xad.dialects.ops import ForOp, LoadOp, StoreOp
from xad.dialects.types import is_float
from xad.ir import loops
from xad.ir.accesses import access_size, address
from xad.ir.walk import operations
from xad.transforms.loop_stages import Stage, StagedLoop
from xad.transforms.strip_mining import is_worth_stripping

_STRIP, _SHORT_STRIP = 64, 8


def interchange_recurrences(facts: Facts) -> bool:
    """Returns whether it changed anything."""
    chosen = list[tuple[StagedLoop, list[Stage]]]()
    for function in facts.program.functions:
        # Inner loops come first, and rule out those around them.
        for loop in (op for op in reversed(function.ops) if isinstance(op, ForOp)):
            if any(loop.is_ancestor(staged.loop) for staged, _ in chosen):
                continue
            staged = is_worth_stripping(loop) and StagedLoop.around_inner_loops(loop, _STRIP)
            if not (staged and _has_independent_recurrences(loop, facts)):
                continue
            staged = StagedLoop(loop, _strip_size(loop, facts), staged.interchanged)
            if staged.can_stage(stages := staged.split(loops.body(loop))):
                chosen.append((staged, stages))
    for staged, stages in chosen:
        staged.rewrite(stages)
    return bool(chosen)


def _has_independent_recurrences(loop: ForOp, facts: Facts) -> bool:
    """Returns whether only sums link the iterations, and an inner loop has a recurrence."""
    ops = list(operations(loops.body(loop)))
    if not (has_only(ops, Effect.ACCESS | Effect.COUNTED_CONTROL) and _is_active(ops, facts)):
        return False
    if not all(map(is_sum, loops.iter_args(loop))):
        return False
    if not any(_has_recurrence(op, facts) for op in ops if isinstance(op, ForOp)):
        return False
    return facts.dependences.are_iterations_independent(loop, _references(loop))


def _strip_size(loop: ForOp, facts: Facts) -> int:
    """Items that store far apart each keep lines of the cache busy, so fewer run at once."""
    ops = operations(loops.body(loop))
    stores = (op for op in ops if isinstance(op, StoreOp) and op.parent_op() is not loop)
    return _STRIP if all(_steps_by_element(op, loop, facts) for op in stores) else _SHORT_STRIP


def _is_active(ops: list[Operation], facts: Facts) -> bool:
    return any(result in facts.active for op in ops for result in op.results)


def _steps_by_element(access: LoadOp | StoreOp, loop: ForOp, facts: Facts) -> bool:
    step = facts.evolution.step(facts.evolution[address(access)[-1]], loop)
    size = 1 if access.indices else access_size(access)
    return step is not None and step.constant in (size, -size)


def _references(loop: ForOp) -> list[Reference]:
    return [each for op in operations(loops.body(loop)) for each in references(op) or ()]


def _has_recurrence(loop: ForOp, facts: Facts) -> bool:
    # Only an innermost loop counts, since any other can be vectorised within.
    if any(isinstance(op, ForOp) for op in operations(loops.body(loop))):
        return False
    if any(is_float(arg.next.type) and not is_sum(arg) for arg in loops.iter_args(loop)):
        return True
    accesses = _references(loop)
    reads = [each for each in accesses if not each.writes and not _is_only_added_to(each.op)]
    flows = ((x, y) for x in accesses if x.writes for y in reads)
    return any(facts.dependences.carried_by(loop, *pair).is_unconditional for pair in flows)


def _is_only_added_to(load: Operation) -> bool:
    """Returns whether it is the load of `*p += x`. The adjoint of such a sum has no recurrence."""
    use = load.result.get_unique_use() if isinstance(load, LoadOp) else None
    if use is None or use.index not in ADDENDS.get(canonical_name(use.operation), ()):
        return False
    users = (each.operation for each in use.operation.results[0].uses)
    return all(isinstance(op, StoreOp) and address(op) == address(load) for op in users)
