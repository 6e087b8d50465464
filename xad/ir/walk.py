"""The walks over structured code that analyses and transformations share."""

from collections.abc import Iterator
from itertools import takewhile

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


def ops_after(op: Operation) -> Iterator[Operation]:
    """Yields the ops that follow one in its block."""
    while following := op.next_op:
        yield following
        op = following


def ops_before(op: Operation) -> Iterator[Operation]:
    """Yields the ops that precede one in its block, the nearest first."""
    while preceding := op.prev_op:
        yield preceding
        op = preceding


def ops_between(first: Operation, last: Operation) -> Iterator[Operation]:
    """Yields the ops after `first`, up to but not including `last` or else to the block's end."""
    return takewhile(lambda op: op is not last, ops_after(first))
