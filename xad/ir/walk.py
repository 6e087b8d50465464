"""The walk over structured code that analyses and transformations share."""

from collections.abc import Iterator

from xdsl.ir import Block, Operation

from xad.dialects.ops import StructuredOp


def operations(block: Block) -> Iterator[Operation]:
    """Yields the ops of a block and of its branches and loops, each before those inside it.

    Unlike `Block.walk`, it does not enter other regions, such as the body of a `linalg.generic`.
    """
    open_blocks = [iter(block.ops)]
    while open_blocks:
        for op in open_blocks[-1]:
            yield op
            if isinstance(op, StructuredOp):
                open_blocks += [iter(region.block.ops) for region in reversed(op.regions)]
                break
        else:
            open_blocks.pop()
