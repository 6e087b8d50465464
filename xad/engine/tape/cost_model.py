"""What it costs to save a value, and to work it out again, in tenths of a cycle or so."""

from math import inf, prod
from typing import cast

from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.layout import size_of
from xad.dialects.op_info import (
    canonical_name,
    integer_of,
    integer_property,
    is_pure,
    is_transcendental,
    producer,
)
from xad.dialects.ops import GenericOp
from xad.dialects.types import element, is_float, is_tensor, shape
from xad.ir.generics import Generic
from xad.ir.gpu_calls import ON_DEVICE
from xad.ir.loops import MANY

PASSING = 2
_GUESSED_SIZE = 8 * MANY
_LANES, _WIDE_EXP, _ON_GPU = 4, 18, 20
_SAVE, _COPY, _PER_BYTE, _LOAD, _INTEGER, _FLOAT, _LIBRARY = 6, 150, 3, 5, 1, 3, 200
_SLOW = {"arith.divf": 25, "math.sqrt": 35, "llvm.sqrt": 35} | dict.fromkeys(
    ("arith.divsi", "arith.divui", "arith.remsi", "arith.remui"), 25
)


def of_saving(value: SSAValue) -> int:
    """To save where a snapshot is, the snapshot must be taken."""
    snapshot = producer(value, "ad.snapshot")
    copying = _COPY + _PER_BYTE * integer_property(snapshot, "estimate") if snapshot else 0
    return _SAVE + _PER_BYTE * _elements(value.type) * size_of(_unit(value.type)) + copying


def _unit(type: Attribute) -> Attribute:
    return element(type) if is_tensor(type) else type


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


def of_keeping(size: SSAValue, is_on_heap: bool) -> int:
    """Returns the price of keeping a temporary, whose length is guessed as a loop's is.

    Heap memory that is not freed on time is paid for again in page faults.
    """
    guess = min(integer_of(size) or _GUESSED_SIZE, _GUESSED_SIZE)
    return _COPY + _PER_BYTE * guess * (2 if is_on_heap else 1)


def factor_in_loops(function: Operation) -> int:
    """On a GPU, what a loop saves leaves the registers for memory that is far slower."""
    module = function.parent_op()
    return _ON_GPU if module and ON_DEVICE in module.attributes else 1


def of_running(op: Operation) -> float:
    if op.results and is_tensor(op.results[0].type):
        return _of_running_on_tensors(op)
    name = canonical_name(op)
    if name in _SLOW:
        return _SLOW[name]
    if name.endswith((".load", ".reread")):
        return _LOAD
    if not any(map(is_float, op.result_types)):
        return _INTEGER
    return _LIBRARY if is_transcendental(op) else _FLOAT


def of_running_wide(op: Operation) -> float:
    """Vector code recomputes faster, but streams a long tape no faster."""
    if canonical_name(op) in ("math.exp", "llvm.exp"):
        return _WIDE_EXP
    return of_running(op) if is_transcendental(op) else of_running(op) / _LANES


def is_flat(block: Block) -> bool:
    """Whether it is the body of a counted loop that is likely to be vectorised."""
    is_simple = (
        is_pure(op) or op.name.endswith((".load", ".store", ".push")) for op in list(block.ops)[:-1]
    )
    return cast(Operation, block.parent_op()).name == "scf.for" and all(is_simple)
