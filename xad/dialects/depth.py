"""Makes the cost of xDSL's walks and insertions depend little on how deeply an op is nested.

xDSL hands each op up through one generator for each level, and climbs to the root to check each
insertion. That is quadratic in the length of an else-if chain. These replacements behave the same.
"""

from collections.abc import Iterator
from typing import Any

from xdsl.ir import IRNode, Operation

_walk_recursively = Operation.walk


def _inside(op: Operation) -> Iterator[Operation]:
    return (inner for region in op.regions for block in region.blocks for inner in block.ops)


def _walk_forwards(root: Operation, region_first: bool) -> Iterator[Operation]:
    levels: list[tuple[Operation | None, Iterator[Operation]]] = [(None, iter((root,)))]
    while levels:
        for op in levels[-1][1]:
            if not (region_first and op.regions):
                yield op
                if region_first:
                    continue
            if op.regions:
                levels.append((op, _inside(op)))
                break
        else:
            owner, _ = levels.pop()
            if region_first and owner:
                yield owner


def _walk(
    op: Operation, *, reverse: bool = False, region_first: bool = False
) -> Iterator[Operation]:
    if reverse:
        return _walk_recursively(op, reverse=True, region_first=region_first)
    return _walk_forwards(op, region_first)


def _is_ancestor(self: Operation, op: IRNode) -> bool:
    """This still climbs for an op that has regions, but without a call at each step."""
    node: Any = op
    while self.regions and node is not self and node is not None:
        node = node.parent
    return node is self


def install() -> None:
    Operation.walk = _walk  # pyright: ignore[reportAttributeAccessIssue]
    Operation.is_ancestor = _is_ancestor
