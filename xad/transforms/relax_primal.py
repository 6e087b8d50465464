"""Lets LLVM reorder the primal's sums, and vectorise its maths, where nobody sees the last bits.

    for (i = 0; i < n; i++) s += exp(x[i]);   // The addition gets `reassoc`, and `exp` gets `afn`,
    return log(s);                            // if the request wants only the gradient.

Without those flags the loop would stay scalar. `--mark-unobserved` has marked the ops whose results
reach no output and no decision, and all others round exactly as the source says.
"""

from xdsl.ir import Operation

from xad.analysis.decisions import STEERS
from xad.analysis.loop_memory import counted_loops
from xad.analysis.reductions import FUSED_MULTIPLY_ADDS, float_sum_chain
from xad.dialects.build import Builder, replace
from xad.dialects.flags import allow
from xad.dialects.marks import Mark
from xad.dialects.op_info import canonical_name, is_transcendental
from xad.ir import loops
from xad.ir.walk import operations
from xad.rules.add_adjoints import REORDERABLE, add


def _may_approximate(op: Operation, loop: Operation) -> bool:
    """Returns whether a maths call in a loop may be given to a vector library."""
    if STEERS in op.attributes:  # It feeds a decision, which must come out the same in every sweep.
        return False
    # What an adjoint loop computes goes only into derivatives, unless it is marked as observed.
    is_adjoint = Mark.REVERSE_LOOP in loop.attributes or Mark.FUSED in loop.attributes
    return Mark.UNOBSERVED in op.attributes or (is_adjoint and Mark.OBSERVED not in op.attributes)


def _split_fused_multiply_adds(chain: list[Operation]) -> None:
    """Splits each `fma` of a sum, which LLVM would not vectorise. It may fuse them again later."""
    for op in chain:
        if canonical_name(op) in FUSED_MULTIPLY_ADDS:
            b = Builder.at(op)
            x, y, total = op.operands
            replace(op, [add(b, total, b.arith("mulf", x, y, fastmath=REORDERABLE))])


def relax_primal(functions: list[Operation]) -> None:
    """Gives fast-math flags to the unobserved sums and maths in derivatives' counted loops."""
    for loop in counted_loops(functions):
        for carried in loops.iter_args(loop):
            chain = float_sum_chain(carried)
            if all(Mark.UNOBSERVED in step.attributes for step in chain):
                for step in chain:
                    allow(step, "reassoc")
                _split_fused_multiply_adds(chain)
        for inner in operations(loops.body(loop)):
            if is_transcendental(inner) and _may_approximate(inner, loop):
                allow(inner, "afn")
