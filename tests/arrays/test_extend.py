"""Derivatives that are registered from outside the package."""

import sys
from pathlib import Path

import pytest
from xdsl.irdl import IRDLOperation, irdl_op_definition, result_def, var_operand_def

from tests.support import run
from xad import XadError, extend
from xad.dialects.registry import make_context, op_class
from xad.frontend.mlir import parse_mlir
from xad.passes import LowerAutodiffPass

PROGRAM = """func.func @f(%x: f64) -> f64 {
  %y = "NAME"(%x, %x) : (f64, f64) -> f64
  return %y : f64
}
func.func @g(%x: f64) -> f64 {
  %dy = ad.fwddiff @f(%x, %x) args [dup] results [dupnoneed] : (f64, f64) -> f64
  return %dy : f64
}"""
ITSELF = PROGRAM.partition("func.func @g")[0].replace("(%x: f64)", "(%x: f64, %z: f64)")


def test_the_example():
    assert "Hessian" in run(sys.executable, Path(__file__).parents[2] / "examples/own_dialect.py")


@pytest.mark.parametrize(
    ("word", "register", "message"),
    [
        ("plain", lambda op: None, "'own.plain', which has no derivative rule"),
        ("few", lambda op: extend.partials(op, lambda x, y: 1), "2 operands, but 1 partial"),
        ("wrong", lambda op: extend.define(op, lambda _: ""), "does not have this op's types"),
        (
            "circular",
            lambda op: extend.define(op, lambda op: ITSELF.replace("NAME", op.name)),
            "is defined in terms of itself",
        ),
    ],
)
def test_refusals(word, register, message):
    @irdl_op_definition
    class OwnOp(IRDLOperation):
        name = f"own.{word}"
        given = var_operand_def()
        made = result_def()

    register(OwnOp)
    context = make_context()
    context.load_op(OwnOp)
    module = parse_mlir(PROGRAM.replace("NAME", OwnOp.name), "own.mlir", context)
    with pytest.raises(XadError, match=f":2:3: error: .*{message}"):
        LowerAutodiffPass().apply(context, module)


def test_xads_own_rules_stay():
    with pytest.raises(XadError, match="belongs to a dialect that xad knows"):
        extend.partials(op_class("math.exp"), lambda x, y: 0)
