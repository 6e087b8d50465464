"""Writes a dry run of a function that has a rule, to find whether its input overlaps its output.

Only the function knows how long its arrays are. Two arrays overlap if either has the other's start
in it, so a copy of the function compares each address that it would use with those starts. The copy
writes no output, and LLVM drops the arithmetic that then has no use.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xdsl.dialects.builtin import StringAttr, i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, erase
from xad.dialects.functions import entry, symbol_name
from xad.dialects.ops import LLVMLoadOp, LLVMStoreOp
from xad.dialects.types import POINTER, stored_size
from xad.ir.addresses import base_of
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.symbols import Symbols


class _Range(NamedTuple):
    """The bytes that one access touches."""

    address: SSAValue
    size: SSAValue | int
    is_write: bool


def _ranges(op: Operation) -> Iterator[_Range]:
    """Yields the accesses that `op` makes, with any write last."""
    if isinstance(op, LLVMLoadOp):
        yield _Range(op.ptr, stored_size(op.result.type), is_write=False)
    elif isinstance(op, LLVMStoreOp):
        yield _Range(op.ptr, stored_size(op.value.type), is_write=True)
    elif transfer := as_mem_transfer(op):
        yield _Range(transfer.source, transfer.length, is_write=False)
        yield _Range(transfer.destination, transfer.length, is_write=True)
    elif fill := as_mem_set(op):
        yield _Range(fill.destination, fill.length, is_write=True)


def rehearsal(
    function: Operation, writes: Sequence[bool], message: str, symbols: Symbols
) -> Operation:
    """Adds the copy, which stops with `message` at an overlap, and returns it.

    `writes` says which parameters are outputs. The function must only store through those, and
    have no other effect.
    """
    copy = function.clone()
    copy.properties["sym_name"] = StringAttr(symbols.unused(f"{symbol_name(function)}.rehearsal"))
    copy.attributes.pop("xad_rules", None)
    copy.properties.pop("comdat", None)

    inputs, outputs = list[SSAValue](), list[SSAValue]()
    for parameter, is_output in zip(entry(copy).args, writes, strict=True):
        if is_output:
            outputs.append(parameter)
        elif parameter.type == POINTER:
            inputs.append(parameter)

    for op in list(copy.walk()):
        for address, size, is_write in _ranges(op):
            if is_write and base_of(address) not in outputs:  # Its own scratch, which it may read.
                continue
            b = Builder.at(op)
            length = size if isinstance(size, int) else b.resize(size, i64)
            for start in inputs if is_write else outputs:
                distance = b.arith("subi", b.resize(start, i64), b.resize(address, i64))
                b.abort_if(b.compare("ult", distance, length), message)
            if is_write:
                erase(op)
    return symbols.add(copy)
