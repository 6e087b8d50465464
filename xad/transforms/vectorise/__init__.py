"""The loop vectoriser, for the loops of derivatives.

LLVM's own vectoriser gives up on most adjoint loops. It cannot know that additions to shadows
commute, it takes only innermost loops, and it does not gather. This one runs consecutive iterations
of any counted loop of a nest in lock step, one to a lane:

| Module | Job |
|---|---|
| `shapes` | Finds which values differ between lanes, and how each access lies in memory. |
| `costs` | Estimates the time of a nest, as it is and with one of its loops vectorised. |
| `distribution` | Moves recurrences, gathers and scatters into scalar loops, where that pays. |
| `prefetching` | Fetches the next row of each array ahead of time. |
| `widening` | Writes the vector code for one group of iterations. |
| `loop` | Writes the loops over the groups, ahead of the original loop, which runs what is left. |

Each primal value is computed by the same operations in the same order as before.
"""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Block, Operation

from xad.analysis.loop_memory import SCALAR, VECTORISED, LoopMemory
from xad.dialects.functions import entry
from xad.dialects.ops import ForOp, StoreOp, StructuredOp
from xad.dialects.types import POINTER
from xad.ir.slices import is_speculatable_in
from xad.transforms.adjoint_loops import skip_if_zero
from xad.transforms.vectorise.costs import Costs
from xad.transforms.vectorise.loop import vectorise_loop
from xad.transforms.vectorise.shapes import Layout, LoopShapes, VectorTarget


def vectorise_function(function: Operation) -> None:
    """Vectorises the best loop of each nest in a function."""
    _vectorise_block(entry(function), Costs(VectorTarget.of(function)))


def _vectorise_block(block: Block, costs: Costs) -> None:
    for op in list(block.ops):
        if not isinstance(op, StructuredOp) or op.attributes.keys() & {VECTORISED, SCALAR}:
            continue
        shapes = costs.worthwhile_shapes(op) if isinstance(op, ForOp) else None
        if shapes:
            rival = _rival(shapes, costs)
            if shapes.memory.is_innermost:
                skip_if_zero(shapes.loop)
            vectorise_loop(shapes, rival.ub if rival else None)
            if not rival:
                continue
        elif isinstance(op, ForOp) and _would_scatter(LoopShapes(op, costs.target)):
            op.attributes[SCALAR] = UnitAttr()
        for region in op.regions:
            _vectorise_block(region.block, costs)


def _would_scatter(shapes: LoopShapes) -> bool:
    """Returns whether LLVM could vectorise a loop only with scatters, which it overrates."""
    memory = shapes.memory
    if not (shapes.target.has_masks and memory.is_innermost and memory.is_simple):
        return False
    stores = (op for op in memory.accesses if isinstance(op, StoreOp) and op.ptr.type == POINTER)
    return any(shapes.layout(op) is Layout.SCATTERED for op in stores)


def _rival(shapes: LoopShapes, costs: Costs) -> ForOp | None:
    """Returns the one inner loop that would do as well, if its trip count is known in time.

    The longer of the two is then chosen at run time.
    """
    inner = (op for op in shapes.memory.ops if isinstance(op, ForOp))
    rivals = [op for op in inner if LoopMemory(op).is_innermost and costs.worthwhile_shapes(op)]
    if len(rivals) == 1 and is_speculatable_in(shapes.loop, rivals[0].ub):
        return rivals[0]
    return None
