"""The walk over structured code that analyses and transformations share."""

from collections.abc import Iterator

from xdsl.ir import Block, Operation

from xad.dialects.ops import StructuredOp


def operations(block: Block) -> Iterator[Operation]:
    """Yields the ops of a block and of its branches and loops, each before those inside it.

    Unlike `Block.walk`, it does not enter other regions, such as the body of a `linalg.generic`.
    """
    pending = [block.first_op]
    while pending:
        op = pending.pop()
        while op is not None:
            following = op.next_op  # The caller may erase `op`.
            yield op
            if op.regions and isinstance(op, StructuredOp):
                pending.append(following)
                pending += [region.block.first_op for region in reversed(op.regions)]
                break
            op = following
