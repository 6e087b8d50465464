"""Parts the gathers and the scatters of a loop from its arithmetic, a strip at a time.

    for (i = 0; i < n; i++) d[k[i]] += f(x[k[i]]);
    // becomes, for each strip,
    for (j = 0; j < length; j++) t[j] = x[k[start + j]];
    for (j = 0; j < length; j++) u[j] = f(t[j]);            // Only this is vectorised.
    for (j = 0; j < length; j++) d[k[start + j]] += u[j];

Moving single lanes in and out of registers would keep all their addresses alive across the
arithmetic, and make each group of iterations one long chain of dependences.
"""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation

from xad.analysis.loop_memory import SCALAR, will_vectorise
from xad.dialects.flags import allows
from xad.dialects.op_info import is_division_or_root, is_pure, is_transcendental
from xad.dialects.ops import AccessOp, LoadOp
from xad.dialects.types import is_float
from xad.ir import loops
from xad.transforms.loop_stages import StagedLoop
from xad.transforms.strip_mining import is_worth_stripping
from xad.transforms.vectorise.shapes import LoopShapes

_STRIP = 32
_WORK_PER_MOVE = 3
"""In additions: the arithmetic that pays for passing one float through an array."""


def stage_scatters(shapes: LoopShapes) -> None:
    """Rewrites a loop that adds to scattered places, if it has enough arithmetic."""
    loop, memory = shapes.loop, shapes.memory
    if not (memory.is_innermost and is_worth_stripping(loop) and shapes.has_vector_form):
        return

    def is_irregular(op: Operation) -> bool:
        if not isinstance(op, AccessOp):
            return False
        return op.ptr in shapes.varying and not shapes.is_contiguous(op)

    sums = [each for each in memory.free_sums() if is_irregular(each.store)]
    # An array of structs is better left to LLVM, which shuffles wide loads and stores.
    if not sums or will_vectorise(loop):
        return
    ops = list(loops.body(loop).ops)[:-1]
    inputs = [op for op in ops if isinstance(op, LoadOp) and memory.reads_constant_memory(op)]
    gathers = [op for op in inputs if is_float(op.result.type) and is_irregular(op)]
    scatters = [op for op in ops if memory.sums.get(op) in sums]
    middle = [op for op in ops if op not in gathers and op not in scatters]

    staged, stages = StagedLoop(loop, _STRIP, repeatable_loads=inputs), [gathers, middle, scatters]
    arithmetic = [inner for op in middle if not staged.is_free(op) for inner in op.walk()]
    moves = (op for op in (*gathers, *scatters) if isinstance(op, AccessOp))
    if any(map(is_irregular, arithmetic)) or not all(staged.is_cheap(op.ptr) for op in moves):
        return
    is_repaid = sum(map(_work, arithmetic)) >= _WORK_PER_MOVE * (len(gathers) + len(sums))
    if not (is_repaid and staged.can_stage(stages)):
        return
    staged.rewrite(stages)
    first, *_, last = staged.stage_loops
    for moving in (first, last) if gathers else (last,):
        moving.attributes[SCALAR] = UnitAttr()


def _work(op: Operation) -> float:
    """Returns roughly how many additions an op is worth. Maths that stays scalar spoils it all."""
    if is_transcendental(op):
        return 30 if allows(op, "afn") else float("-inf")
    if is_division_or_root(op):
        return 6
    return int(is_pure(op) and bool(op.operands) and any(map(is_float, op.result_types)))
