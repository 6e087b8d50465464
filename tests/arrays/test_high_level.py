"""What `--lower-autodiff` writes goes through MLIR's own bufferisation to the right result."""

from pathlib import Path

import numpy as np
import pytest

from tests.arrays.running import by_mlir, differentiated, entry, signature_of, sizes_in
from tests.arrays.test_cases import DYNAMIC, finite_differences
from tests.support import need, refused, run
from xad.dialects.printer import print_module

PARTS = (Path(__file__).parents[1] / "filecheck/passes/high_level.mlir").read_text()
PARTS = PARTS.split("// -----\n")
LOOP = PARTS[-1]
CHECKPOINTED = LOOP.replace("%z : !v\n  }", "%z : !v\n  } {ad.checkpoint = 2}")
WIDE = (
    LOOP[: LOOP.index("  %d:2")]
    + """
  %d:4 = ad.autodiff @f(%a, %x, %x, %seed) args [active, active] results [activenoneed] width 2
      : (!m, !v, !v, !v) -> (!m, !m, !v, !v)
  return %d#1, %d#3 : !m, !v
}
"""
)
NAMES = ["network", "convolution", "stencil", "loop", "checkpointed", "wide"]


@pytest.mark.parametrize("text", [*PARTS, CHECKPOINTED, WIDE], ids=NAMES)
def test_mlir_lowers_the_derivative(text):
    inputs, output = signature_of(text)
    text += entry("value", inputs, [output], "func.call @f({})")
    text += entry("adjoints", [*inputs, output], inputs, "func.call @pullback({})")
    lowered = print_module(differentiated(text))
    assert signature_of(lowered) == (inputs, output)
    call, random = by_mlir(lowered), np.random.default_rng(0)
    ranks = [len(sizes_in(type)) for type in inputs]

    def arrays(types):
        return [random.uniform(-1, 1, [n or DYNAMIC for n in sizes_in(type)]) for type in types]

    point, direction, seed = arrays(inputs), arrays(inputs), arrays([output])
    (tangent,) = finite_differences(lambda x: call("value", x, [seed[0].ndim]), point, direction)
    adjoints = call("adjoints", point + seed, ranks)
    along = sum(map(np.vdot, adjoints, direction))
    assert along == pytest.approx(np.vdot(seed[0], tangent), rel=1e-6)


ROTATION = """!v = tensor<?xf64>
func.func @f(%u0: !v, %v0: !v, %mask: !v, %n: index) -> !v {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask_squared = arith.mulf %mask, %mask : !v
  %is_on = arith.cmpf one, %mask, %mask_squared : !v
  %r:2 = scf.for %t = %c0 to %n step %c1 iter_args(%u = %u0, %v = %v0) -> (!v, !v) {
    %w = arith.mulf %u, %v : !v
    scf.yield %v, %w : !v, !v
  }
  %scaled = arith.mulf %r#1, %mask : !v
  %y = arith.select %is_on, %scaled, %u0 : tensor<?xi1>, !v
  return %y : !v
}
func.func @g(%x: !v, %n: index) -> !v {
  %d = ad.autodiff @f(%x, %x, %x, %n, %x) args [active, const, const, const]
      results [activenoneed] : (!v, !v, !v, index, !v) -> !v
  return %d : !v
}
"""
UNRELATED = """
func.func @show(%a: tensor<4xf64>) -> tensor<*xf64> {
  omp.parallel { omp.single { omp.terminator } omp.terminator }
  %u = tensor.cast %a : tensor<4xf64> to tensor<*xf64>
  return %u : tensor<*xf64>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) { transform.yield }
}
"""


def test_rotated_tensors_and_inactive_equalities_need_no_runtime():
    assert "llvm." not in print_module(differentiated(ROTATION))


def test_code_that_no_request_reaches_passes_through():
    need("mlir-opt-22")
    lowered = run("xad-opt", "--lower-autodiff", stdin=LOOP + UNRELATED)
    printed = run("mlir-opt-22", stdin=lowered)
    for kept in ("@f_gradient", "omp.single", "to tensor<*xf64>", "transform.named_sequence"):
        assert kept in printed


def test_memrefs_that_overlap_are_refused_unless_their_shadows_do_alike(write):
    text = """!v = memref<1xf64>
    func.func @f(%x: !v, %y: !v) -> f64 {
      %old = affine.load %x[0] : !v
      %square = arith.mulf %old, %old : f64
      affine.store %square, %y[0] : !v
      %new = affine.load %x[0] : !v
      return %new : f64
    }
    func.func @g(%x: !v, %dx: !v, %dy: !v, %seed: f64) -> f64 {
      ad.autodiff @f(%x, %dx, %x, SHADOW, %seed) args [dup, dup] results [activenoneed]
          : (!v, !v, !v, !v, f64) -> ()
      %slope = affine.load %dx[0] : !v
      return %slope : f64
    }"""
    for name in ("dx", "dy"):
        write(f"{name}.mlir", print_module(differentiated(text.replace("SHADOW", f"%{name}"))))
    arguments = "--entry", "g", "[3]", "[0]", "[0]", "1"
    assert run("xad-run", "dx.mlir", *arguments).splitlines()[0] == "6.0"
    assert "arguments 1 and 2 overlap" in refused("xad-run", "dy.mlir", *arguments)
