"""Makes the cost of xDSL's walks and insertions independent of how deeply an op is nested.

xDSL hands each op up through one generator for each level, and climbs to the root to check each
insertion. That is quadratic in the length of an else-if chain. These replacements behave the same.
"""

from collections.abc import Iterator

from xdsl.ir import IRNode, Operation

_walk_recursively, _climb = Operation.walk, Operation.is_ancestor


def _inside(op: Operation) -> Iterator[Operation]:
    return (inner for region in op.regions for block in region.blocks for inner in block.ops)


def _preorder(root: Operation) -> Iterator[Operation]:
    levels = [iter((root,))]
    while levels:
        for op in levels[-1]:
            yield op
            if op.regions:
                levels.append(_inside(op))
                break
        else:
            levels.pop()


def _walk(
    op: Operation, *, reverse: bool = False, region_first: bool = False
) -> Iterator[Operation]:
    if reverse or region_first:
        return _walk_recursively(op, reverse=reverse, region_first=region_first)
    return _preorder(op)


def _is_ancestor(self: Operation, op: IRNode) -> bool:
    return _climb(self, op) if self.regions else self is op


def install() -> None:
    Operation.walk = _walk  # pyright: ignore[reportAttributeAccessIssue]
    Operation.is_ancestor = _is_ancestor
