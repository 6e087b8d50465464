"""Guesses whether fusing a loop's two sweeps would cost more in vector code than it saves.

A primal whose results the caller sees must add in order, so it may have to stay scalar, or be
vectorised along an outer loop. Its adjoint has no such limit. As two loops each gets the form that
suits it, but as one they must share a form.
"""

from xdsl.ir import Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.effects import Effect, has_only
from xad.analysis.recompute_legality import LoopBodyInfo
from xad.dialects.op_info import is_transcendental
from xad.dialects.ops import AccessOp, LoopOp
from xad.dialects.types import is_float
from xad.ir import loops
from xad.ir.accesses import access_size, accessed_value


def is_better_apart(iteration: LoopBodyInfo) -> bool:
    """Returns whether a loop is likely to be faster with a forward sweep of its own."""
    facts, loop = iteration.facts, iteration.loop
    inner = [op for op in iteration.ops if isinstance(op, LoopOp)]
    if not inner:
        # Fusing only the loop around this one already keeps its tape short.
        return facts.reversal_scope is not None and _carries_floats(loop)
    # The vectoriser cannot take an outer loop once the inner ones have a tape of their own.
    if not _has_vector_form(iteration):
        return False
    if not any(map(loops.may_be_long, inner)):
        return True
    steps = (facts.evolution.step(facts.evolution[x.pointer], loop) for x in iteration.accesses)
    return None not in steps and not all(_runs_along_rows(each, facts) for each in inner)


def _carries_floats(loop: Operation) -> bool:
    return any(is_float(arg.final.type) for arg in loops.iter_args(loop))


def _has_vector_form(iteration: LoopBodyInfo) -> bool:
    """Returns whether a nest has no calls and no scratch, which would keep it scalar."""
    is_plain = has_only(iteration.ops, Effect.ACCESS | Effect.COUNTED_CONTROL)
    has_scratch = any(map(iteration.is_private, iteration.outer))
    return is_plain and not has_scratch and not any(map(is_transcendental, iteration.ops))


def _runs_along_rows(loop: Operation, facts: Facts) -> bool:
    """Returns whether a loop has inner ones, or is contiguous and carries no float."""

    def is_contiguous(access: AccessOp) -> bool:
        step = facts.evolution.step(facts.evolution[access.ptr], loop)
        return step is not None and step.constant in (0, access_size(access), -access_size(access))

    ops = list(loops.body(loop).walk())
    if any(isinstance(op, LoopOp) for op in ops):
        return True
    floats = (op for op in ops if isinstance(op, AccessOp) and is_float(accessed_value(op).type))
    return not _carries_floats(loop) and all(map(is_contiguous, floats))
