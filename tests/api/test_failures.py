"""What goes wrong inside native code reaches Python as an error, in the user's own terms."""

import ctypes

import numpy as np
import pytest

import xad
from xad.api.compiling import program

SLICED = """
func.func @head(%x: tensor<?xf64>, %y: tensor<?xf64>, %n: index) -> tensor<?xf64> {
  %head = tensor.extract_slice %x[0] [%n] [1] : tensor<?xf64> to tensor<?xf64>
  %product = linalg.mul ins(%head, %y : tensor<?xf64>, tensor<?xf64>)
      outs(%y : tensor<?xf64>) -> tensor<?xf64>
  return %product : tensor<?xf64>
}
"""
INDIRECT = """
static double square(double x) { return x * x; }
void *own(void) { return square; }
double through(double (*f)(double), double x) { return f(x) * x; }
"""


@pytest.mark.parametrize("is_linked", [True, False])
def test_a_failed_check_does_not_end_the_process(write, monkeypatch, is_linked):
    monkeypatch.setattr(program, "can_map_files", lambda: is_linked)
    head, x = xad.load(write("head.mlir", SLICED)).head, np.arange(4.0)
    for function in (head, lambda *a: xad.jvp(head, a, (x, None, None))[1]):
        for _ in range(2):
            assert function(x, x[:3], 3).tolist() == [0, 1, 4]
            with pytest.raises(xad.XadError, match=r"head.mlir:3:\d+: error: the sizes of the"):
                function(x, x[:3], 2)


def test_a_failed_check_in_a_derivative(write):
    model = xad.load(write("indirect.c", INDIRECT))
    foreign = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(abs)
    for _ in range(2):
        with pytest.raises(xad.XadError, match=r"indirect.c:3:.* pointer") as caught:
            xad.grad(model.through, 1)(foreign, 2.0)
        assert "xad_" not in str(caught.value)


def test_scratch_with_no_shadow(write):
    text = "double f(double x, void *p, int i) { double *w = p; w[0] = x; return w[i] * x; }"
    f = xad.load(write("scratch.c", text)).f
    assert xad.grad(f)(3.0, np.zeros(1), 0) == 6
    assert xad.grad(f)(3.0, np.zeros(8, np.uint8), 0) == 6


def test_the_text_of_an_exception(write):
    text = """
        #include <stdexcept>
        double root(double x) { if (x < 0) throw std::domain_error("negative"); return x * x; }
    """
    root = xad.load(write("root.cpp", text)).root
    for function in (root, xad.grad(root)):
        assert function(2.0) == 4
        with pytest.raises(xad.XadError, match=r"root\(x\) threw a C\+\+ exception: negative"):
            function(-1.0)


@pytest.mark.parametrize("transform", [xad.grad, xad.hessian, xad.jacfwd])
def test_refusals_name_only_the_users_functions(model, transform):
    with pytest.raises(xad.XadError, match="in 'opaque'") as caught:
        transform(model.opaque)(1.0)
    assert "xad_" not in str(caught.value)
