"""Inlines a small recursive function into itself once, which LLVM never does.

No vector register survives a call, so calls cost the lanes far more than they cost one scalar.
"""

from xdsl.dialects.builtin import StringAttr, SymbolRefAttr
from xdsl.ir import Operation

from xad.dialects.functions import (
    add_llvm_attributes,
    llvm_attributes,
    symbol_name,
)
from xad.dialects.ops import CallOp
from xad.ir.symbols import Symbols

_MOST_OPS = 400


def inline_once(function: Operation, symbols: Symbols) -> None:
    """Sends a function's calls to itself through a copy of it, which LLVM must inline."""
    name = symbol_name(function)
    ops = list(function.walk())
    calls = [op for op in ops if isinstance(op, CallOp) and op.callee_name == name]
    if not calls or len(ops) * len(calls) > _MOST_OPS or "noinline" in llvm_attributes(function):
        return
    copy = function.clone()
    copy.properties["sym_name"] = StringAttr(symbols.unused(f"{name}_inlined"))
    add_llvm_attributes(copy, "alwaysinline")
    symbols.add(copy)
    for call in calls:
        call.properties["callee"] = SymbolRefAttr(symbol_name(copy))
