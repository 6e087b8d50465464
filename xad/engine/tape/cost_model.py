"""Estimates, for the tape planner, the costs of saving a value and of recomputing it.

The unit is about a tenth of a cycle. The figures only have to rank the choices.
"""

from math import inf, prod

from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.effects import Effect, has_only
from xad.analysis.loop_memory import LoopMemory
from xad.dialects.ad.internal import SnapshotOp
from xad.dialects.layout import size_of
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    integer_property,
    is_transcendental,
)
from xad.dialects.ops import ForOp, GenericOp, IfOp, defining_op
from xad.dialects.types import element, is_float, is_tensor, shape
from xad.ir.generics import Generic
from xad.ir.gpu_calls import ON_DEVICE
from xad.ir.loops import MANY, body
from xad.ir.walk import operations

PASSING = 2
"""To pass one more argument to a function of the reverse sweep."""

# Saving.
_SLOT = 6
_BLOCK = 150
"""To allocate or to start copying a block of memory, whatever its size."""
_PER_BYTE = 3
_GUESSED_SIZE = 8 * MANY
_GPU_FACTOR = 20

# Recomputing.
_LOAD = 5
_INTEGER = 1
_FLOAT = 3
_MATHS = 200
_VECTOR_EXP = 18
"""One lane of a vectorised `exp`."""
_SLOW_OPS = {"arith.divf": 25, "math.sqrt": 35, "llvm.sqrt": 35} | dict.fromkeys(
    ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui"), 25
)
_LANES = 4


def of_saving(value: SSAValue) -> int:
    """Returns the cost of one push and one pop of a value."""
    scalar = element(value.type) if is_tensor(value.type) else value.type
    cost = _SLOT + _PER_BYTE * _elements(value.type) * size_of(scalar)
    if snapshot := defining_op(value, SnapshotOp):  # It is taken only if its address is saved.
        cost += _BLOCK + _PER_BYTE * integer_property(snapshot, "estimate")
    return cost


def of_keeping(size: SSAValue, is_on_heap: bool) -> int:
    """Returns the cost of keeping a temporary, whose length is guessed as a loop's is.

    Heap memory that is not freed on time is paid for again in page faults.
    """
    guess = min(integer_of(size) or _GUESSED_SIZE, _GUESSED_SIZE)
    return _BLOCK + _PER_BYTE * guess * (2 if is_on_heap else 1)


def factor_in_loops(function: Operation) -> int:
    """Returns how much more it costs to save a value inside a loop of this function.

    On a GPU, what a loop saves leaves the registers for memory that is far slower.
    """
    module = function.parent_op()
    return _GPU_FACTOR if module and ON_DEVICE in module.attributes else 1


def of_running(op: Operation) -> float:
    """Returns the cost of running an op once more, in scalar code."""
    if op.results and is_tensor(op.results[0].type):
        return _of_running_on_tensors(op)
    name = canonical_name(op)
    if name in _SLOW_OPS:
        return _SLOW_OPS[name]
    if name.endswith(".load"):
        return _LOAD
    if not any(map(is_float, op.result_types)):
        return _INTEGER
    return _MATHS if is_transcendental(op) else _FLOAT


def of_running_vectorised(op: Operation) -> float:
    """Returns the same for one lane of a vector loop.

    Saving has no such discount, because a vector loop streams a long tape no faster.
    """
    if canonical_name(op) in ("math.exp", "llvm.exp"):
        return _VECTOR_EXP
    return of_running(op) if is_transcendental(op) else of_running(op) / _LANES


def is_vectorisable(block: Block) -> bool:
    """Returns whether a block is in an innermost counted loop that is likely to be vectorised."""
    loop = block.parent_op()
    while isinstance(loop, IfOp):
        loop = loop.parent_op()
    if not isinstance(loop, ForOp):
        return False
    ops = list(operations(body(loop)))
    if not has_only(ops, Effect.ACCESS | Effect.TAPE | Effect.BRANCH | Effect.TERMINATOR):
        return False
    # Gathers under masks cost about what the vector arithmetic saves.
    return not (any(isinstance(op, IfOp) for op in ops) and LoopMemory(loop).is_indirect)


def _elements(type: Attribute) -> int:
    """Returns the elements of a tensor, with a guess for a dynamic size. Anything else has one."""
    return prod(MANY if size < 0 else size for size in shape(type)) if is_tensor(type) else 1


def _of_running_on_tensors(op: Operation) -> float:
    if op.name in ("tensor.insert", "tensor.insert_slice"):  # The first run keeps the original.
        return _LOAD * _elements(op.results[0].type)
    if not isinstance(op, GenericOp):
        return _LOAD
    generic = Generic(op)
    if generic.reduced:  # A second run might sum in another order, and so decide otherwise.
        return inf
    return _elements(op.results[0].type) * (_LOAD + sum(map(of_running, generic.inner)))
