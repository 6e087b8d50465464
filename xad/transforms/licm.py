"""Moves invariant loads out of the primal's loops before they are differentiated.

LLVM leaves those for which it cannot tell two buffers apart, and the memory analysis often can.
Each would otherwise cost a tape entry, and an addition to its shadow, in every iteration.
"""

from xdsl.ir import Operation

from xad.analysis.effects import Effect, has_only
from xad.analysis.overwrites import may_overlap
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load, is_pure
from xad.ir import loops
from xad.ir.accesses import STORES
from xad.ir.walk import operations


def hoist_invariants(memory: Memory) -> None:
    for function in memory.program.functions:
        for op in reversed(function.ops):
            if op.name == "scf.while" or Mark.ALWAYS_RUNS in op.attributes:
                _hoist(op, memory)


def _hoist(loop: Operation, memory: Memory) -> None:
    """The loop runs at least once."""
    inside = list(operations(loops.body(loop)))
    # An atomic store does not keep a later load from moving up, as an atomic load would.
    others = (op for op in inside if op.name not in STORES)
    if not has_only(others, Effect.LOAD | Effect.CONTROL):
        return
    writes = [access for op in inside for access in memory.accesses.get(op, ()) if access.writes]
    for op in list(loops.body(loop).ops):
        if any(loops.is_inside(operand, loop) for operand in op.operands):
            continue
        if is_pure(op) or (
            is_plain_load(op) and not any(may_overlap(memory.accesses[op][0], w) for w in writes)
        ):
            op.detach()
            Builder.at(loop).insert(op)
