"""Which primal values the caller, or a loop's exit test, can see.

The others only feed derivatives, so their last bits are free: sums of them may be reordered, and
their maths vectorised.
"""

from collections.abc import Collection, Iterator
from typing import cast

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult

from xad.analysis.cells import Cell
from xad.analysis.facts import Facts
from xad.analysis.memory import Node
from xad.dialects import loops
from xad.dialects.meaning import is_plain_load, is_pure, is_transcendental, kind
from xad.dialects.types import is_float
from xad.graphs import reachable

_MODELLED = frozenset({
    "scf.if", "scf.yield", "scf.condition", "func.return", "llvm.store", "memref.store",
    "llvm.memcpy", "llvm.memmove", "llvm.memset", "ad.push", "ad.pop", "ad.try", "ad.end_try",
    "ad.checkpoint", "linalg.generic", "linalg.index",
})  # fmt: skip
"""Ops whose effects are all in the graph of the memory analysis."""


def mark_unseen(facts: Facts) -> None:
    seen = _observed(facts)
    for op in facts.program.owner:
        if len(op.results) == 1 and is_float(op.results[0].type) and op.results[0] not in seen:
            op.attributes["xad_unseen"] = UnitAttr()
        elif is_transcendental(op):
            op.attributes["xad_seen"] = UnitAttr()


def is_relaxed(op: Operation) -> bool:
    """Whether two copies of the op might round differently."""
    is_sum = kind(op) in ("arith.addf", "arith.subf", "llvm.fmuladd")
    return "xad_unseen" in op.attributes and (is_sum or is_transcendental(op))


def make_exact(op: Operation) -> None:
    op.attributes.pop("xad_unseen", None)
    op.attributes["xad_seen"] = UnitAttr()


def _observed(facts: Facts) -> Collection[Node]:
    memory, program = facts.memory, facts.program
    frees = {op for object in memory.objects for op in object.frees}

    def roots() -> Iterator[Node]:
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

    def is_silent(op: Operation) -> bool:
        if op in program.callees:
            return op not in memory.clobbers
        is_quiet = is_pure(op) or is_plain_load(op) or op in memory.allocated or op in frees
        return (is_quiet or kind(op) in _MODELLED) and "volatile_" not in op.properties

    def causes(node: Node) -> Iterator[Node]:
        """An op is a node too: that it runs, and on what."""
        yield from facts.predecessors.get(node, ())
        if isinstance(node, Cell):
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

    return reachable(roots(), causes)
