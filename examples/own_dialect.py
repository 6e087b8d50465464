"""Differentiates a dialect that xad has never heard of, in a pipeline of xad's passes and ours.

The dialect has two activations, which work on a float or on each element of a tensor, and an op
that scales a vector to length one. The script prints a gradient beside finite differences.
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from xdsl.context import Context
from xdsl.dialects import arith, math
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Dialect, Operation
from xdsl.irdl import IRDLOperation, irdl_op_definition, operand_def, result_def
from xdsl.passes import ModulePass, PassPipeline
from xdsl.rewriter import Rewriter

import xad
from xad import extend
from xad.dialects.printer import print_module
from xad.dialects.registry import make_context
from xad.frontend.mlir import parse_mlir
from xad.passes import LowerAutodiffPass, LowerLinalgPass

# The dialect


class UnaryOp(IRDLOperation):
    x = operand_def()
    y = result_def()
    assembly_format = "$x attr-dict `:` type($x) `->` type($y)"


@irdl_op_definition
class SoftplusOp(UnaryOp):
    name = "net.softplus"


@irdl_op_definition
class SigmoidOp(UnaryOp):
    name = "net.sigmoid"


@irdl_op_definition
class NormaliseOp(UnaryOp):
    name = "net.normalise"


NET = Dialect("net", [SoftplusOp, SigmoidOp, NormaliseOp])

# Its derivatives. A partial takes the operands and then the result, and may use the dialect's ops.

extend.partials(SoftplusOp, lambda x, y: extend.term_of(SigmoidOp, x))
extend.partials(SigmoidOp, lambda x, y: y * (1 - y))


def normalise(op: Operation) -> str:
    vector = op.operands[0].type
    return f"""
    func.func @normalise(%x: {vector}) -> {vector} {{
      %zero = arith.constant dense<0.0> : tensor<f64>
      %square = linalg.dot ins(%x, %x : {vector}, {vector}) outs(%zero : tensor<f64>) -> tensor<f64>
      %length = math.sqrt %square : tensor<f64>
      %spread = linalg.broadcast ins(%length : tensor<f64>) outs(%x : {vector}) dimensions = [0]
      %unit = arith.divf %x, %spread : {vector}
      return %unit : {vector}
    }}"""


extend.define(NormaliseOp, normalise)

# Its own lowering, which runs after differentiation and so sees the derivatives' ops too.


@dataclass(frozen=True)
class LowerNetPass(ModulePass):
    name = "lower-net"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        for old in [inner for inner in op.walk() if isinstance(inner, UnaryOp)]:
            new: list[Operation] = [power := math.ExpOp(old.x), softplus := math.Log1pOp(power)]
            if isinstance(old, SigmoidOp):
                new += [logarithm := arith.SubfOp(old.x, softplus), math.ExpOp(logarithm)]
            Rewriter.replace_op(old, new)


PROGRAM = """
!v = tensor<?xf64>

func.func @score(%w: tensor<?x?xf64>, %x: !v) -> f64 {
  %sum = linalg.matvec ins(%w, %x : tensor<?x?xf64>, !v) outs(%x : !v) -> !v
  %hidden = net.softplus %sum : !v -> !v
  %unit = net.normalise %hidden : !v -> !v
  %c0 = arith.constant 0 : index
  %first = tensor.extract %unit[%c0] : !v
  %score = net.sigmoid %first : f64 -> f64
  return %score : f64
}

func.func @gradient(%w: tensor<?x?xf64>, %x: !v) -> !v {
  %one = arith.constant 1.0 : f64
  %dx = ad.autodiff @score(%w, %x, %one) args [const, active] results [activenoneed]
      : (tensor<?x?xf64>, !v, f64) -> !v
  return %dx : !v
}

func.func @curvature(%w: tensor<?x?xf64>, %x: !v, %direction: !v) -> !v {
  %product = ad.fwddiff @gradient(%w, %x, %direction) args [const, dup] results [dupnoneed]
      : (tensor<?x?xf64>, !v, !v) -> !v
  return %product : !v
}
"""


def main() -> None:
    context = make_context()
    context.load_dialect(NET)
    module = parse_mlir(PROGRAM, "program.mlir", context)
    PassPipeline((LowerAutodiffPass(), LowerNetPass(), LowerLinalgPass())).apply(context, module)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lowered.mlir")
        path.write_text(print_module(module))
        model = xad.load(path)

    random = np.random.default_rng(0)
    w, x, steps = random.normal(size=(3, 3)), random.normal(size=3), 1e-6 * np.eye(3)
    for name, found, below in (
        ("gradient", model.gradient(w, x), model.score),
        ("Hessian", np.array([model.curvature(w, x, axis) for axis in np.eye(3)]), model.gradient),
    ):
        differences = np.array([(below(w, x + h) - below(w, x - h)) / 2e-6 for h in steps])
        print(f"{name}:\n{found}\nby finite differences:\n{differences}")
        np.testing.assert_allclose(found, differences, rtol=1e-6, atol=1e-9)


if __name__ == "__main__":
    main()
