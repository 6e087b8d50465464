"""A dry run of a function that has a rule, which finds whether its input overlaps its output.

Only the function knows how long its arrays are. Two arrays overlap if either has the other's start
in it, so a copy of the function compares each address that it would use with those starts. The copy
writes no output, and LLVM drops the arithmetic that then has no use.
"""

from collections.abc import Iterator, Sequence

from xdsl.dialects.builtin import StringAttr, i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, erase
from xad.dialects.functions import entry, symbol_name
from xad.dialects.op_info import canonical_name
from xad.dialects.types import POINTER, stored_size
from xad.ir.addresses import base_of
from xad.ir.symbols import Symbols


def _accesses(op: Operation) -> Iterator[tuple[SSAValue, SSAValue | int, bool]]:
    """The address and the size of each access that `op` makes, and whether it is a write."""
    name = canonical_name(op)
    if name == "llvm.load":
        yield op.operands[0], stored_size(op.results[0].type), False
    elif name == "llvm.store":
        yield op.operands[1], stored_size(op.operands[0].type), True
    elif name in ("llvm.memcpy", "llvm.memmove", "llvm.memset"):
        yield from [(op.operands[1], op.operands[2], False)] if name != "llvm.memset" else ()
        yield op.operands[0], op.operands[2], True


def rehearsal(
    function: Operation, writes: Sequence[bool], message: str, symbols: Symbols
) -> Operation:
    """The copy, which stops with `message` at an overlap.

    `writes` says which parameters are outputs. The function must only store through those, and
    have no other effect.
    """
    copy = function.clone()
    copy.properties["sym_name"] = StringAttr(symbols.unused(f"{symbol_name(function)}.rehearsal"))
    copy.attributes.pop("xad_rules", None)
    copy.properties.pop("comdat", None)
    parameters = list(zip(entry(copy).args, writes, strict=True))
    outputs = [x for x, is_output in parameters if is_output]
    inputs = [x for x, is_output in parameters if x.type == POINTER and not is_output]
    for op in list(copy.walk()):
        for address, size, is_write in _accesses(op):
            if is_write and base_of(address) not in outputs:
                continue
            b = Builder.at(op)
            length = size if isinstance(size, int) else b.resize(size, i64)
            for start in inputs if is_write else outputs:
                distance = b.arith("subi", b.resize(start, i64), b.resize(address, i64))
                b.abort_if(b.compare("ult", distance, length), message)
            if is_write:
                erase(op)
    return symbols.add(copy)
