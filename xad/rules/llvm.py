"""LLVM's atomics."""

from xdsl.ir import Operation

from xad.dialects.build import Builder
from xad.dialects.meaning import producer
from xad.dialects.symbols import Symbols
from xad.dialects.types import is_integer
from xad.rules.opaque import inert
from xad.rules.registry import expands


@expands("llvm.atomicrmw llvm.cmpxchg")
def _count_atomically(op: Operation, _b: Builder, _: Symbols) -> None:
    """On integers they count references and take locks. On anything else they have no rule."""
    if is_integer(op.operands[1].type) and not any(
        producer(x, "arith.bitcast", "llvm.ptrtoint") for x in op.operands
    ):
        inert(op)
