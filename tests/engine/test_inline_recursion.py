"""A small recursive function is inlined into itself once, unless it is marked `noinline`.

tests/programs/batch/width_loops.c checks the derivatives of both kinds at a width.
"""

import pytest

from xad.dialects.functions import llvm_attributes, symbol_name
from xad.dialects.ops import CallOp
from xad.engine.batch.inline_recursion import inline_once
from xad.frontend.mlir import parse_mlir
from xad.ir.symbols import Symbols

RECURSIVE = """
func.func private @f(%x: vector<4xf64>) -> vector<4xf64> ATTRIBUTES {
  %y = func.call @f(%x) : (vector<4xf64>) -> vector<4xf64>
  return %y : vector<4xf64>
}
"""


def after_inlining(attributes):
    """Returns the callee and LLVM's attributes of each function, by its name."""
    module = parse_mlir(RECURSIVE.replace("ATTRIBUTES", attributes), "f.mlir")
    inline_once(module.ops.first, Symbols(module))
    found = {}
    for function in module.ops:
        (call,) = (op for op in function.walk() if isinstance(op, CallOp))
        found[symbol_name(function)] = call.callee_name, set(llvm_attributes(function))
    return found


def test_calls_go_through_a_copy_that_must_be_inlined():
    assert after_inlining("") == {"f": ("f_inlined", set()), "f_inlined": ("f", {"alwaysinline"})}


@pytest.mark.parametrize("spelling", ["no_inline", 'passthrough = ["noinline"]'])
def test_a_function_that_is_marked_noinline_gets_no_copy(spelling):
    """LLVM would reject the copy, which would be both `noinline` and `alwaysinline`."""
    assert after_inlining(f"attributes {{{spelling}}}") == {"f": ("f", {"noinline"})}
