"""The walk over structured code that analyses and transformations share."""

from collections.abc import Iterator

from xdsl.ir import Block, Operation

from xad.ir.loops import LOOPS

STRUCTURED = LOOPS | {"scf.if"}


def operations(block: Block) -> Iterator[Operation]:
    """The ops in a block and in its branches and loops, each before those inside it."""
    open_blocks = [iter(block.ops)]
    while open_blocks:
        for op in open_blocks[-1]:
            yield op
            if op.name in STRUCTURED:
                open_blocks += [iter(region.block.ops) for region in reversed(op.regions)]
                break
        else:
            open_blocks.pop()
