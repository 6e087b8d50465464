"""Algorithms on directed graphs, each given as a function from a node to its successors."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Successors = Callable[[Node], Iterable[Node]]


def reachable(starts: Iterable[Node], successors: Successors[Node]) -> dict[Node, None]:
    """Returns `starts` and all the nodes that they lead to, as an ordered set."""
    found = dict.fromkeys(starts)
    pending = list(found)
    while pending:
        for node in successors(pending.pop()):
            if node not in found:
                found[node] = None
                pending.append(node)
    return found


def components(starts: Iterable[Node], successors: Successors[Node]) -> list[list[Node]]:
    """Returns the strongly connected components, each before those that it leads to (Tarjan)."""
    lowest: dict[Node, float] = {}
    open_nodes: list[Node] = []
    found: list[list[Node]] = []

    def visit(node: Node) -> None:
        number = lowest[node] = len(lowest)
        height = len(open_nodes)
        open_nodes.append(node)
        for successor in successors(node):
            if successor not in lowest:
                visit(successor)
            lowest[node] = min(lowest[node], lowest[successor])
        if lowest[node] == number:
            found.append(open_nodes[height:])
            del open_nodes[height:]
            lowest.update(dict.fromkeys(found[-1], float("inf")))

    for start in starts:
        if start not in lowest:
            visit(start)
    return found[::-1]


def immediate_dominators(predecessors: Sequence[Iterable[int]]) -> list[int]:
    """Returns each node's immediate dominator, given the predecessors of each.

    The graph must be acyclic, with its nodes numbered in topological order from the root, 0.
    """
    dominators = [0]
    for sources in predecessors[1:]:
        common, *others = sorted(sources, reverse=True)
        for other in others:  # Climb the tree from both until they meet.
            while common != other:
                if common > other:
                    common = dominators[common]
                else:
                    other = dominators[other]
        dominators.append(common)
    return dominators


def minimum_cut(edges: Iterable[tuple[Node, Node, float]], source: Node, sink: Node) -> set[Node]:
    """Returns the source's side of a cheapest cut, as small as it can be (Dinic's algorithm)."""
    residual: dict[Node, dict[Node, float]] = defaultdict(lambda: defaultdict(float))
    for start, end, capacity in edges:
        residual[start][end] += capacity
        residual[end][start] += 0  # Flow that has been sent can be taken back along this edge.

    def send(node: Node, most: float) -> float:
        """Sends up to `most` along one path from `node` to the sink, and returns how much."""
        if node == sink:
            return most
        ahead = onward[node]
        while ahead:
            following = ahead[-1]
            spare = residual[node][following]
            sent = send(following, min(most, spare)) if spare else 0
            if sent:
                residual[node][following] -= sent
                residual[following][node] += sent
                return sent
            ahead.pop()
        return 0

    while True:
        # Each round finds the edges that lie on shortest paths, and fills those paths.
        depth = {source: 0}
        queue = [source]
        onward: dict[Node, list[Node]] = defaultdict(list)
        for node in queue:
            for following in (n for n, capacity in residual[node].items() if capacity):
                if following not in depth:
                    depth[following] = depth[node] + 1
                    queue.append(following)
                if depth[following] == depth[node] + 1:
                    onward[node].append(following)
        if sink not in depth:
            return set(depth)
        while send(source, float("inf")):
            pass
