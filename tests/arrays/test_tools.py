"""Array-level MLIR through the commands and through Python, with BLAS and without."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import refused, run
from xad.passes import ALL_PASSES

ROOT = Path(__file__).parents[2]
PRODUCT = """
!m = memref<?x?xTYPE, strided<[?, ?], offset: ?>>
func.func @multiply_TYPE(%a: !m, %b: !m, %c: !m) {
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  return
}
"""
CHECK_PRODUCTS = """
import itertools, sys
import numpy as np, xad

model, random = xad.load("products.mlir", flags=sys.argv[1:]), np.random.default_rng(0)
layouts = np.ascontiguousarray, np.asfortranarray, lambda x: np.repeat(x, 2, 1)[:, ::2]
shapes = (7, 3, 5), (253, 261, 147), (30, 40, 9), (40, 0, 40), (16, 19, 600)
for bits, (m, k, n), *chosen in itertools.product((32, 64), shapes, *[layouts] * 3):
    a, b, c = (
        layout(random.integers(-3, 4, shape).astype(f"float{bits}"))
        for layout, shape in zip(chosen, ((m, k), (k, n), (m, n)))
    )
    wanted = c + a @ b
    getattr(model, f"multiply_f{bits}")(a, b, c)
    assert (c == wanted).all()
"""
SQUARE = """
!m = tensor<32x32xf64>
func.func @main() -> i32 {
  %a = arith.constant dense<1.0> : !m
  %c = linalg.matmul ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %c0 = arith.constant 0 : index
  %first = tensor.extract %c[%c0, %c0] : !m
  vector.print %first : f64
  %status = arith.constant 0 : i32
  return %status : i32
}
"""


@pytest.mark.parametrize(("blas", "flags"), [("", []), ("none", []), ("none", ["-march=x86-64"])])
def test_products_of_any_layout(write, blas, flags):
    parts = (PRODUCT.replace("TYPE", type).replace("!m", f"!{type}") for type in ("f32", "f64"))
    write("products.mlir", "".join(parts))
    run(sys.executable, write("check.py", CHECK_PRODUCTS), *flags, env={"XAD_BLAS": blas})


def test_large_products_go_to_blas_unless_strict(write):
    source = '#include <stdio.h>\nvoid cblas_dgemm(void) { puts("BLAS"); }'
    run("cc", "-shared", "-fPIC", write("blas.c", source), "-o", "blas.so")
    run("xad-cc", "-O2", write("square.mlir", SQUARE), "-o", "square")
    assert run("./square") == "33\n"
    assert run("./square", env={"XAD_BLAS": "./blas.so"}) == "BLAS\n1\n"
    assert run("xad-run", "--strict-fp", "square.mlir", env={"XAD_BLAS": "./blas.so"}) == "33\n"


def test_sizes_are_checked_at_run_time(write):
    text = """func.func @f(%a: tensor<?xf64>, %n: index) -> tensor<?xf64> {
      %part = tensor.extract_slice %a[0] [%n] [1] : tensor<?xf64> to tensor<?xf64>
      %sum = arith.addf %part, %a : tensor<?xf64>
      return %sum : tensor<?xf64>
    }"""
    message = refused("xad-run", write("sum.mlir", text), "--entry", "f", "[1,2]", "1")
    assert "sum.mlir:3:7: error: the sizes of the arrays in this 'arith.addf'" in message


def test_resources_are_constants(write):
    text = """func.func @f() -> tensor<2xf32> {
      %weights = arith.constant dense_resource<weights> : tensor<2xf32>
      return %weights : tensor<2xf32>
    }
    {-# dialect_resources: {builtin: {weights: "0x040000000000803F00002040"}} #-}"""
    assert run("xad-run", write("weights.mlir", text), "--entry", "f") == "[1.0, 2.5]\n"


def test_network_from_python():
    model, random = xad.load(ROOT / "benchmarks/arrays/network.mlir"), np.random.default_rng(0)
    shapes = (20, 30), (30,), (30, 7), (7,), (40, 20), (40, 7)
    w1, b1, w2, b2, x, y = given = [random.normal(size=s).astype(np.float32) / 4 for s in shapes]
    hidden = np.tanh(x @ w1 + b1)
    error = hidden @ w2 + b2 - y
    back = 2 * error @ w2.T * (1 - hidden**2)
    loss, gradients = xad.value_and_grad(model.loss, (0, 1, 2, 3))(*given)
    assert loss == pytest.approx((error**2).sum(), rel=1e-5)
    wanted = x.T @ back, back.sum(0), 2 * hidden.T @ error, 2 * error.sum(0)
    for got, each in zip(gradients, wanted, strict=True):
        np.testing.assert_allclose(got, each, rtol=1e-4, atol=1e-4)
    with pytest.raises(xad.XadError, match=r"'x' must have shape \(40, 20\), not \(40, 19\)"):
        xad.grad(model.loss)(w1, b1, w2, b2, x[:, 1:], y)


def test_the_manual_lists_every_pass():
    page = (ROOT / "docs/mlir.md").read_text()
    listed = re.findall(r"^\| `--([\w-]+)` \|", page, re.MULTILINE)
    assert sorted([*listed, "lower-autodiff"]) == sorted(each.name for each in ALL_PASSES)


def test_the_value_beside_a_gradient_has_the_bits_of_the_plain_call(write):
    text = """func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {
      %y = math.tanh %x : tensor<?xf32>
      %z = math.exp %y : tensor<?xf32>
      return %z : tensor<?xf32>
    }"""
    f, x = xad.load(write("f.mlir", text)).f, np.linspace(-3, 3, 211, dtype=np.float32)
    value, _ = xad.jvp(f, (x,), (x,))
    assert value.tolist() == f(x).tolist() == [f(x[n : n + 1])[0] for n in range(len(x))]
    np.testing.assert_allclose(value, np.exp(np.tanh(x)), rtol=2e-6)
