"""The native code of linalg ops: its elementary functions and its threads."""

import sys

import numpy as np
import pytest

import xad
from tests.support import run

MATHS = """
func.func @NAME_TYPE(%x: tensor<?xTYPE>) -> tensor<?xTYPE> {
  %y = math.NAME %x : tensor<?xTYPE>
  return %y : tensor<?xTYPE>
}
"""
LAYER = """
!x = tensor<1031x257xf64>
!w = tensor<257x257xf64>
func.func @layer(%x: !x, %w: !w, %b: tensor<257xf64>) -> tensor<f64> {
  %zero = stablehlo.constant dense<0.0> : tensor<f64>
  %z = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!x, !w) -> !x
  %bias = stablehlo.broadcast_in_dim %b, dims = [1] : (tensor<257xf64>) -> !x
  %sum = stablehlo.add %z, %bias : !x
  %h = stablehlo.tanh %sum : !x
  %y = stablehlo.reduce(%h init: %zero) applies stablehlo.add across dimensions = [0, 1]
      : (!x, tensor<f64>) -> tensor<f64>
  return %y : tensor<f64>
}
"""
CHECK_THREADS = """
import os, time
from concurrent.futures import ThreadPoolExecutor
import numpy as np, xad

def count_threads():
    return len(os.listdir("/proc/self/task"))

def flat(_=None):
    value, gradients = gradient(x, w, b)
    return np.concatenate([np.ravel(each) for each in (value, *gradients)])

random = np.random.default_rng(0)
x, w, b = (random.normal(size=shape) / 9 for shape in ((1031, 257), (257, 257), 257))
gradient = xad.value_and_grad(xad.load("layer.mlir").layer, (0, 1, 2))
slope = np.cosh(x @ w + b) ** -2
wanted = np.tanh(x @ w + b).sum(), slope @ w.T, x.T @ slope, slope.sum(0)
os.environ["OMP_NUM_THREADS"] = "1"
alone, idle = flat(), count_threads()
np.testing.assert_allclose(alone, np.concatenate([*map(np.ravel, wanted)]), atol=1e-9)

os.environ["OMP_NUM_THREADS"] = "5"
assert any((gradient(x, w, b), count_threads() > idle)[1] for _ in range(100))
assert (flat() == alone).all()
if not (child := os.fork()):
    os._exit(int((flat() != alone).any()))
assert os.waitpid(child, 0)[1] == 0
with ThreadPoolExecutor(3) as pool:
    assert all((each == alone).all() for each in pool.map(flat, range(6)))
while count_threads() > idle:  # The workers end by themselves.
    time.sleep(0.01)
"""


@pytest.mark.parametrize("flags", [[], ["-march=x86-64"]])
def test_exp_and_tanh_are_within_3_ulp(write, flags):
    cases = [(name, bits) for name in ("exp", "tanh") for bits in (32, 64)]
    parts = (MATHS.replace("NAME", name).replace("TYPE", f"f{bits}") for name, bits in cases)
    model = xad.load(write("maths.mlir", "".join(parts)), flags)
    sizes = np.concatenate([np.geomspace(1e-44, 1e30, 9999), np.linspace(0, 800, 99999), [np.inf]])
    for name, bits in cases:
        x = np.concatenate([sizes, sizes / 400, -sizes, [np.nan]]).astype(f"float{bits}")
        got = getattr(model, f"{name}_f{bits}")(x)
        with np.errstate(over="ignore"):
            wanted = getattr(np, name)(x.astype(np.longdouble)).astype(x.dtype)
        assert np.isnan(got[-1])
        assert (np.signbit(got) == np.signbit(wanted))[:-1].all()
        np.testing.assert_array_max_ulp(got[:-1], wanted[:-1], 3)


def test_threads_change_no_bit_of_a_result(write):
    write("layer.mlir", LAYER)
    run(sys.executable, write("check.py", CHECK_THREADS), env={"XAD_BLAS": "none"})
