"""Reports structured control flow that is nested past xad's limits."""

from xdsl.ir import Operation

from xad import limits
from xad.dialects.locations import own_position
from xad.dialects.ops import LoopOp, ParallelOp

_REMEDY = "move the inner ones into a function of their own, marked noinline"


def check_depth(function: Operation) -> None:
    """Raises an error if the function's loops, or its regions of any kind, nest too deeply."""
    depths: dict[Operation | None, tuple[int, int]] = {function: (0, 0)}
    for op in function.walk():
        if not op.regions or op is function:
            continue
        regions, loops = depths[op.parent_op()]
        regions += 1
        if isinstance(op, (LoopOp, ParallelOp)):
            loops += 1
        depths[op] = regions, loops
        if loops > limits.LOOP_NESTING:
            problem = f"loops are nested more than {limits.LOOP_NESTING} deep"
            raise limits.past(own_position(op), problem, _REMEDY)
        if regions > limits.NESTING:
            problem = f"branches, such as else-ifs, are nested more than {limits.NESTING} deep"
            raise limits.past(own_position(op), problem, _REMEDY)
