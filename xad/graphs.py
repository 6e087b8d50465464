"""Algorithms on directed graphs, each given as a function from a node to its successors."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Successors = Callable[[Node], Iterable[Node]]

_SOURCE, _SINK = 0, 1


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
    # Nodes and edges are numbered, because the search would otherwise hash each many times.
    # The edge `e ^ 1` is the reverse of `e`, along which flow that has been sent can be taken back.
    numbers = defaultdict[Node, int](lambda: len(numbers), {source: _SOURCE, sink: _SINK})
    outgoing = defaultdict[int, list[int]](list)
    heads: list[int] = []
    spare: list[float] = []
    for start, end, capacity in edges:
        tail, head = numbers[start], numbers[end]
        outgoing[tail].append(len(heads))
        outgoing[head].append(len(heads) + 1)
        heads += head, tail
        spare += capacity, 0

    def send(node: int, most: float) -> float:
        """Sends up to `most` along one path from `node` to the sink, and returns how much."""
        if node == _SINK:
            return most
        ahead = onward.get(node)
        while ahead:
            edge = ahead[-1]
            if spare[edge] and (sent := send(heads[edge], min(most, spare[edge]))):
                spare[edge] -= sent
                spare[edge ^ 1] += sent
                return sent
            ahead.pop()
        return 0

    while True:
        # Each round finds the edges that lie on shortest paths, and fills those paths. An edge to
        # the sink counts from any depth, so that one round serves paths of every length.
        depth = {_SOURCE: 0}
        queue = [_SOURCE]
        onward: dict[int, list[int]] = {}
        reaches_sink = False
        for node in queue:
            ahead = onward[node] = []
            next_depth = depth[node] + 1
            for edge in outgoing[node]:
                if not spare[edge]:
                    continue
                head = heads[edge]
                if head == _SINK:
                    reaches_sink = True
                elif head not in depth:
                    depth[head] = next_depth
                    queue.append(head)
                elif depth[head] != next_depth:
                    continue
                ahead.append(edge)
        if not reaches_sink:
            return {node for node, number in numbers.items() if number in depth}
        while send(_SOURCE, float("inf")):
            pass
