"""Views of LLVM's `memcpy`, `memmove` and `memset`.

They are functions rather than op classes because each intrinsic has two spellings: an op of its
own, and an `llvm.call_intrinsic` that names it. The `.inline` variants are not covered, since their
length is not an operand.
"""

from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.dialects.op_info import canonical_name


class MemTransfer(NamedTuple):
    """A copy of `length` bytes."""

    destination: SSAValue
    source: SSAValue
    length: SSAValue


class MemSet(NamedTuple):
    """A fill of `length` bytes with the byte `value`."""

    destination: SSAValue
    value: SSAValue
    length: SSAValue


def as_mem_transfer(op: Operation) -> MemTransfer | None:
    """Returns the operands of a `memcpy` or a `memmove`, or None for any other op."""
    if canonical_name(op) in ("llvm.memcpy", "llvm.memmove"):
        return MemTransfer(*op.operands[:3])
    return None


def as_mem_set(op: Operation) -> MemSet | None:
    """Returns the operands of a `memset`, or None for any other op."""
    return MemSet(*op.operands[:3]) if canonical_name(op) == "llvm.memset" else None
