"""Computes the dominator tree of a region's blocks, by Cooper, Harvey and Kennedy's iteration."""

from collections.abc import Sequence
from functools import reduce

from xdsl.ir import Block


def _successors(block: Block) -> Sequence[Block]:
    return block.last_op.successors if block.last_op else ()


def _postorder(entry: Block) -> list[Block]:
    order: list[Block] = []
    seen = {entry}
    path = [(entry, iter(_successors(entry)))]
    while path:
        block, ahead = path[-1]
        if (unseen := next((b for b in ahead if b not in seen), None)) is None:
            order.append(block)
            path.pop()
        else:
            seen.add(unseen)
            path.append((unseen, iter(_successors(unseen))))
    return order


def dominator_tree(entry: Block) -> dict[Block, list[Block]]:
    """Maps each block that `entry` reaches to the blocks that it immediately dominates."""
    order = _postorder(entry)
    number = {block: i for i, block in enumerate(order)}
    predecessors: list[list[int]] = [[] for _ in order]
    for i, block in enumerate(order):
        for successor in _successors(block):
            predecessors[number[successor]].append(i)

    # Blocks go by their number in post-order, in which a dominator comes after what it dominates.
    root = len(order) - 1
    parent = {root: root}

    def common_dominator(first: int, second: int) -> int:
        while first != second:
            if first < second:
                first = parent[first]
            else:
                second = parent[second]
        return first

    changed = True
    while changed:
        changed = False
        for i in reversed(range(root)):
            dominator = reduce(common_dominator, (p for p in predecessors[i] if p in parent))
            changed |= parent.get(i) != dominator
            parent[i] = dominator

    tree: dict[Block, list[Block]] = {block: [] for block in order}
    for i in range(root):
        tree[order[parent[i]]].append(order[i])
    return tree
