"""Lets LLVM reorder the primal's sums, and vectorise its maths, where nobody sees the last bits."""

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


def _is_free(op: Operation, loop: Operation) -> bool:
    """What a reverse sweep works out again goes only into derivatives, unless it steers."""
    if STEERS in op.attributes:
        return False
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
            if is_transcendental(inner) and _is_free(inner, loop):
                allow(inner, "afn")
