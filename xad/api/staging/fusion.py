"""Decides which nodes of a graph are stored. Each of the others is computed where it is used.

A *view* only renumbers elements, so it is never stored unless an op needs it whole. Arithmetic is
stored if it would otherwise be done more than once. All that is left of

    np.sum((x[1:] - x[:-1] ** 2) ** 2)

is therefore one loop that reads two slices of `x`.
"""

from collections import defaultdict
from collections.abc import Sequence

from xad.api.staging.foreign_calls import ForeignCall, long_sizes
from xad.api.staging.graph import Node
from xad.api.traced.elementwise import Elementwise, Extreme, Where
from xad.api.traced.operations import (
    Broadcast,
    Cast,
    Contract,
    Reshape,
    Slice,
    Sum,
    Take,
    Transpose,
)

_CHEAP_MATH = ("math.absf", "math.absi", "math.isnan", "math.copysign", "math.floor", "math.ceil")
_DEEPEST = 32
"""The longest chain of ops in one loop's body. The adjoint of each input computes it again."""

Use = tuple[Node, ...]
"""A stored node, followed by the views and products through which it reads another."""


def is_view(node: Node) -> bool:
    if isinstance(node.op, Reshape):
        return long_sizes(node.shape) == long_sizes(node.operands[0].shape)
    return isinstance(node.op, Broadcast | Transpose | Slice)


def is_arithmetic(node: Node) -> bool:
    return isinstance(node.op, Elementwise | Where | Cast | Take)


def _is_costly(node: Node) -> bool:
    """Returns whether it calls the maths library. A derivative then reads its stored result."""
    name = node.op.spelling.of(node.dtype) if isinstance(node.op, Elementwise) else ""
    return name.startswith(("math.", "@")) and name not in _CHEAP_MATH


def _reads_elements(node: Node, position: int) -> bool:
    """Returns whether `node` reads this operand in a loop's body, and does not need it whole."""
    if isinstance(node.op, Take):
        return position == 1
    return is_view(node) or is_arithmetic(node) or isinstance(node.op, Sum | Extreme | Contract)


def stored_nodes(nodes: Sequence[Node], outputs: Sequence[Node]) -> list[Node]:
    """Returns the nodes that must be stored for `outputs` and for side effects, in order."""
    whole = set(outputs)
    whole.update(node for node in nodes if isinstance(node.op, ForeignCall) and node.op.state)
    uses = defaultdict[Node, set[Use]](set)
    depths = defaultdict[Node, int](int)
    stored: list[Node] = []
    for node in reversed(nodes):
        own = uses[node]
        if not (own or node in whole):
            continue
        if is_arithmetic(node):
            steps = (step.op for use in own for step in use[1:])
            is_repeated = len(own) > 1 or any(isinstance(op, Broadcast | Contract) for op in steps)
            is_stored = is_repeated or node.size == 1 or _is_costly(node) or depths[node] > _DEEPEST
        else:
            is_stored = not is_view(node)
        if is_stored or node in whole:
            stored.append(node)
            own = {(node,)}
            depths[node] = 0
        if is_view(node) or isinstance(node.op, Contract):
            own = {(*use, node) for use in own}
        for position, operand in enumerate(node.operands):
            if _reads_elements(node, position):
                uses[operand] |= own
                depths[operand] = max(depths[operand], depths[node] + 1)
            else:
                whole.add(operand)
    return stored[::-1]
