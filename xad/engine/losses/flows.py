"""Answers the questions about the flow of data that several of the checks ask."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import cast

from xdsl.dialects.builtin import f64
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.activity import is_float_node
from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import Access, MemoryLocation, MemoryObject
from xad.analysis.points_to import Memory, Node
from xad.dialects.build import Builder
from xad.dialects.locations import describe
from xad.dialects.ops import (
    CallOp,
    ConditionOp,
    FuncOp,
    IfOp,
    LoadOp,
    LoopOp,
)
from xad.dialects.types import bits, holds_float
from xad.graphs import reachable
from xad.ir.loops import control


def pointed_at(memory: Memory, objects: Iterable[MemoryObject]) -> Collection[MemoryObject]:
    """Returns these objects, and all that pointers lead to from them."""
    return reachable(
        objects, lambda object: (o for cell in object.cells.values() for o in memory.targets(cell))
    )


def accesses_to(
    objects: Iterable[MemoryObject], writes: bool
) -> Iterator[tuple[MemoryLocation, Access]]:
    """Yields the writes or the reads of these objects, each with its location."""
    for object in objects:
        for cell in object.cells.values():
            if cell.writes == writes:
                yield from ((cell, access) for access in cell.accesses)


def holds_varied(facts: Facts, objects: Iterable[MemoryObject]) -> bool:
    """Returns whether these objects may hold a varied value, even one that is never read."""

    def copied_from(object: MemoryObject) -> Iterator[MemoryObject]:
        return (o for copy, _ in object.copies for o in facts.memory.targets(copy.source.pointer))

    objects = reachable(objects, copied_from)
    return any(cell in facts.varied for object in objects for cell in object.cells.values())


def copy_source(memory: Memory, write: Access) -> Access | None:
    """Returns the read that goes with a write, if the write is one half of a copy."""
    reads = (access for access in memory.accesses[write.op] if not access.writes)
    return next(reads, None) if write.value is None else None


def writes_varied(facts: Facts, write: Access) -> bool:
    """Returns whether a store or a copy may write a varied value."""
    if source := copy_source(facts.memory, write):
        return any(cell in facts.varied for cell in source.cells)
    return write.value in facts.varied


def hands_on_varied(facts: Facts, write: Access) -> bool:
    """Returns whether it writes a varied value, or a pointer that leads to one."""
    if writes_varied(facts, write):
        return True
    source = copy_source(facts.memory, write)
    nodes = source.cells if source else [write.value]
    targets = (object for node in nodes for object in facts.memory.targets(node))
    return holds_varied(facts, pointed_at(facts.memory, targets))


def is_read_after(facts: Facts, objects: Iterable[MemoryObject], op: Operation) -> bool:
    """Returns whether an output depends on a float in these objects after `op` has run."""
    objects = list(objects)
    reads = (cell for cell, a in accesses_to(objects, False) if facts.order.may_follow(a.op, op))
    seen = (
        cell
        for object in objects
        if object.has_visible_shadow
        for cell in object.cells.values()
        if not (cell.writes or cell.accesses) and is_float_node(cell)
    )
    return any(cell in facts.useful_as_floats for cell in chain(reads, seen))


def decided_by(facts: Facts, starts: Iterable[SSAValue]) -> Collection[Node]:
    """Returns the flags, indices, pointers, branches and loops that these values decide.

    A float counts only as far as it is loaded through such a pointer and then compared.
    """
    memory = facts.memory

    def onward(node: Node) -> Iterator[Node]:
        if isinstance(node, Operation):
            yield from (result for result in node.results if not holds_float(result.type))
            for inner in node.walk() if isinstance(node, IfOp) else ():
                for write in memory.accesses.get(inner, ()):
                    if write.writes and write.value is not None and not is_float_node(write.value):
                        yield from write.cells
            return
        if not is_float_node(node):
            yield from (n for n in memory.successors.get(node, ()) if not is_float_node(n))
        for use in node.uses if isinstance(node, SSAValue) else ():
            user = use.operation
            branch = cast(Operation, user.parent_op()) if isinstance(user, ConditionOp) else user
            if isinstance(branch, (IfOp, LoopOp)):
                yield from [branch] if node in control(branch) else ()
            elif isinstance(user, LoadOp):
                yield from user.results
            elif not isinstance(user, CallOp) or user not in facts.program.callees:
                yield from (result for result in user.results if not holds_float(result.type))

    return reachable(starts, onward)


def blocks_around(facts: Facts, ops: Iterable[Operation]) -> Collection[Block]:
    """Returns the blocks that may run one of these ops, directly or through calls."""

    def outer(op: Operation) -> list[Operation]:
        parent = cast(Operation, op.parent_op())
        if not isinstance(parent, FuncOp):
            return [parent]
        return [site for site in facts.program.owner[op].sites if site in facts.program.owner]

    return {cast(Block, op.parent) for op in reachable(ops, outer)}


def diagnostic(facts: Facts, op: Operation, problem: str, remedy: str) -> str:
    """Returns an error at the user's own line, since the op is often deep in a header."""
    callers = [function.sites[0] for function in facts.program.owner[op].callers()]
    return describe(op, problem, remedy, callers, in_own_code=True)


def as_double(b: Builder, value: SSAValue) -> SSAValue:
    if value.type == f64:
        return value
    return b.value("arith.extf" if bits(value.type) < 64 else "arith.truncf", (value,), f64)
