"""Which primal values the caller can see, or a decision depends on.

The others only feed derivatives, so their last bits are free: sums of them may be reordered, and
their maths vectorised.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraph
from xad.analysis.decisions import STEERS, deciding_operands
from xad.analysis.effects import Effect, effect_of
from xad.analysis.memory_model import FLOAT_TYPES, MemoryLocation
from xad.analysis.points_to import Node
from xad.dialects.op_info import (
    is_plain_load,
    is_plain_store,
    is_transcendental,
)
from xad.dialects.types import is_float, is_integer
from xad.graphs import reachable
from xad.ir import loops
from xad.ir.accesses import STORES
from xad.ir.generics import Generic

_MODELLED = (
    Effect.ACCESS
    | Effect.BLOCK_WRITE
    | Effect.CONTROL
    | Effect.TAPE
    | Effect.EXCEPTION_SCOPE
    | Effect.CHECKPOINT
)
"""The effects that the points-to graph describes in full."""


def mark_unobserved(facts: Facts) -> None:
    """Notes on each op that gives a float whether its last bits are free."""
    decided = [x for op in facts.program.owner for x in _decided_by(op, facts)]
    steering = reachable(decided, partial(_causes, facts))
    seen = reachable(_outputs(facts), partial(_causes, facts)) | steering
    for op in facts.program.owner:
        if len(op.results) == 1 and is_float(op.results[0].type) and op.results[0] not in seen:
            op.attributes["xad_unobserved"] = UnitAttr()
        elif is_transcendental(op):
            op.attributes["xad_seen"] = UnitAttr()
            if op.results and op.results[0] in steering:
                op.attributes[STEERS] = UnitAttr()
    for op in facts.program.owner:
        if op.name == "linalg.generic" and op in steering and Generic(op).factors:
            _keep_in_order(op, facts.program)


def _keep_in_order(generic: Operation, program: CallGraph) -> None:
    """A contraction is free to reorder even in the plain call, so its original is marked too."""
    originals = program.symbols[program.owner[generic].name].walk()
    alike = (op for op in originals if op.name == generic.name and op.location == generic.location)
    for op in (generic, *alike):
        op.attributes[STEERS] = UnitAttr()


def _decided_by(op: Operation, facts: Facts) -> Sequence[Node]:
    """The values that an op decides by. One is a float's bits, if they are loaded to be used."""
    if not (is_plain_load(op) and is_integer(op.results[0].type)):
        return deciding_operands(op)
    cells = (cell for access in facts.memory.accesses.get(op, ()) for cell in access.cells)
    may_be_float = any(write.scalar in FLOAT_TYPES for cell in cells for write in cell.opposite)
    is_used = any(not is_plain_store(use.operation) for use in op.results[0].uses)
    return op.results if may_be_float and is_used else ()


def _outputs(facts: Facts) -> Iterator[Node]:
    """What the caller sees: results, memory, the lengths of loops, and effects."""
    memory, program = facts.memory, facts.program
    frees = {op for object in memory.objects for op in object.frees}

    def is_silent(op: Operation) -> bool:
        if op in program.callees:
            return op not in memory.clobbers
        if op.name in STORES:  # An atomic store is modelled too, but a volatile one is an output.
            return "volatile_" not in op.properties
        is_generic = op.name in ("linalg.generic", "linalg.index")
        return is_generic or effect_of(op) in _MODELLED or op in memory.allocated or op in frees

    pairs = zip(program.root.returned, facts.request.result_activities, strict=True)
    yield from (value for value, activity in pairs if activity.needs_primal)
    for object in memory.objects:
        if object.escapes or object.leaks:
            yield from (cell for cell in object.cells.values() if not cell.writes)
    for op in program.owner:
        if op.name in loops.LOOPS:
            yield from loops.control(op)
        elif not is_silent(op):
            yield op
            for inner in op.walk() if op.name != "ad.leave" else ():
                for operand in inner.operands:
                    yield from (c for o in memory.targets(operand) for c in o.cells.values())


def _causes(facts: Facts, node: Node) -> Iterator[Node]:
    """What a node depends on. An op is a node too: that it runs, and on what."""
    program = facts.program
    yield from facts.predecessors.get(node, ())
    if isinstance(node, MemoryLocation):
        yield from (access.op for access in node.accesses)
        yield from () if node.writes else node.opposite
    elif isinstance(node, OpResult):
        yield node.op
    elif isinstance(node, Operation) and node in program.owner:
        if node.name == "scf.if" or node.name in loops.LOOPS:
            yield from loops.control(node)
        elif node in program.callees:
            yield from node.operands[: "callee" not in node.properties]
        else:
            yield from node.operands
        parent = cast(Operation, node.parent_op())
        yield from program.owner[node].sites if parent.name == "func.func" else [parent]
