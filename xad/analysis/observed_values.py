"""Finds which primal values the caller can observe, or a decision depends on.

The others only feed derivatives, so their last bits are free: sums of them may be reordered, and
their maths vectorised. If the caller asks only for the gradient of this function, `s` is
unobserved, but `t` steers a branch:

    for (i = 0; i < n; i++) s += exp(x[i]), t += x[i];
    return t > 0 ? s * s : s;
"""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple, cast

from xdsl.ir import Operation, OpResult

from xad.analysis.analysis_manager import Facts
from xad.analysis.decisions import deciding_operands
from xad.analysis.effects import Effect, effect_of
from xad.analysis.memory_model import FLOAT_TYPES, MemoryLocation
from xad.analysis.points_to import Node
from xad.dialects.ad.internal import LeaveOp
from xad.dialects.op_info import (
    is_plain_load,
    is_plain_store,
)
from xad.dialects.ops import FuncOp, GenericOp, LoopOp, StoreOp, StructuredOp
from xad.dialects.types import is_integer
from xad.graphs import reachable
from xad.ir import loops

_MODELLED = (
    Effect.ACCESS
    | Effect.BLOCK_WRITE
    | Effect.CONTROL
    | Effect.TAPE
    | Effect.EXCEPTION_SCOPE
    | Effect.CHECKPOINT
)
"""The effects that the points-to graph describes in full."""


class Observed(NamedTuple):
    """The nodes of the points-to graph, and the ops, whose exact results matter."""

    steering: Collection[Node]
    """What some decision depends on."""
    all: Collection[Node]
    """That, and what the caller can see."""


def find_observed(facts: Facts) -> Observed:
    decided = [value for op in facts.program.owner for value in _decided_by(op, facts)]
    steering = reachable(decided, partial(_causes, facts))
    return Observed(steering, reachable(_outputs(facts), partial(_causes, facts)) | steering)


def _decided_by(op: Operation, facts: Facts) -> Sequence[Node]:
    """Returns the values that an op decides by. A float's bits count if loaded to be used."""
    if not (is_plain_load(op) and is_integer(op.results[0].type)):
        return deciding_operands(op)
    cells = (cell for access in facts.memory.accesses.get(op, ()) for cell in access.cells)
    may_be_float = any(write.scalar in FLOAT_TYPES for cell in cells for write in cell.opposite)
    is_used = any(not is_plain_store(use.operation) for use in op.results[0].uses)
    return op.results if may_be_float and is_used else ()


def _outputs(facts: Facts) -> Iterator[Node]:
    """Yields what the caller sees: results, memory, the lengths of loops, and effects."""
    memory = facts.memory
    program = facts.program
    frees = {op for object in memory.objects for op in object.frees}

    def is_modelled(op: Operation) -> bool:
        if op in program.callees:
            return op not in memory.clobbers
        if isinstance(op, StoreOp):
            # An atomic store is modelled too, but a volatile one is an output.
            return "volatile_" not in op.properties
        is_generic = isinstance(op, GenericOp) or op.name == "linalg.index"
        return is_generic or effect_of(op) in _MODELLED or op in memory.allocated or op in frees

    pairs = zip(program.root.returned, facts.request.result_activities, strict=True)
    yield from (value for value, activity in pairs if activity.needs_primal)
    for object in memory.objects:
        if object.is_known_outside:
            yield from (cell for cell in object.cells.values() if not cell.writes)
    for op in program.owner:
        if isinstance(op, LoopOp):
            yield from loops.control(op)
        elif not is_modelled(op):
            yield op
            if not isinstance(op, LeaveOp):
                for operand in (operand for inner in op.walk() for operand in inner.operands):
                    for object in memory.targets(operand):
                        yield from object.cells.values()


def _causes(facts: Facts, node: Node) -> Iterator[Node]:
    """Yields what a node depends on. An op is a node too, which stands for whether it runs and on
    what."""
    program = facts.program
    yield from facts.predecessors.get(node, ())
    if isinstance(node, MemoryLocation):
        yield from (access.op for access in node.accesses)
        if not node.writes:
            yield from node.opposite
    elif isinstance(node, OpResult):
        yield node.op
    elif isinstance(node, Operation) and node in program.owner:
        if isinstance(node, StructuredOp):
            yield from loops.control(node)
        elif node in program.callees:
            # The arguments matter only through the callee's parameters, which have edges.
            if "callee" not in node.properties:
                yield node.operands[0]
        else:
            yield from node.operands
        parent = cast(Operation, node.parent_op())
        yield from program.owner[node].sites if isinstance(parent, FuncOp) else [parent]
