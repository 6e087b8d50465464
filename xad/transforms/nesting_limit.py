"""Refuses structured control flow that is nested past xad's limits."""

from xdsl.ir import Operation

from xad import limits
from xad.dialects.locations import own_position

_LOOPS = ("scf.for", "scf.while", "scf.parallel")


def check_depth(function: Operation) -> None:
    depths = {function: (0, 0)}
    for op in function.walk():
        if op.regions and (parent := op.parent_op()) and parent in depths:
            regions, loops = depths[parent]
            depths[op] = regions, loops = regions + 1, loops + (op.name in _LOOPS)
            if loops > limits.LOOP_NESTING:
                problem = f"loops are nested more than {limits.LOOP_NESTING} deep"
            elif regions > limits.NESTING:
                problem = f"branches, such as else-ifs, are nested more than {limits.NESTING} deep"
            else:
                continue
            remedy = "move the inner ones into a function of their own, marked noinline"
            raise limits.past(own_position(op), problem, remedy)
