"""What pointers take besides one contiguous array, and what they must not be given."""

import copy
import ctypes

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from tests.support import need

X, V = np.array([0.3, 0.7, 1.1]), np.array([1.0, -2.0, 0.5])
A = np.arange(6.0).reshape(2, 3)

SOURCE = """
#include <string.h>
struct span { double *first, *last; };
double pairs(const double *const *rows, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += rows[i][0] * rows[i][1];
  return sum;
}
void squares(double *const *rows, const double *x) { *rows[0] = x[0] * x[0], *rows[1] = x[1]; }
double front(const struct span *span) { return *span->first; }
double through(double (*f)(double), double x) { return f(x) * x; }
double named(const char *name, double x) { return strlen(name) * x * x; }
double untyped(const void *p) { return ((const double *)p)[1]; }
double weighted(const double *x, const double *weight) { return *x * *x * (weight ? *weight : 1); }
double corner(const double a[3][3]) { return a[1][2]; }
void add_previous(const double *x, double *y, int n) {
  for (int i = 1; i < n; i++) y[i] = x[i] + x[i - 1];
}
"""
FORTRAN = """
subroutine product(a, x, y, m, n)
  integer, intent(in) :: m, n
  real(8), intent(in) :: a(m, n), x(0:n - 1)
  real(8), intent(out) :: y(m)
  integer :: i
  do i = 1, m
    y(i) = sum(a(i, :) * x)
  end do
end subroutine
"""


@pytest.fixture(scope="module")
def c(tmp_path_factory):
    (path := tmp_path_factory.mktemp("pointers") / "pointers.c").write_text(SOURCE)
    return xad.load(path)


def test_pointers_to_pointers(c):
    assert c.pairs([[1, 2], X], 2) == pytest.approx(2.21)
    first, second = xad.grad(c.pairs)([X[:2], V], 2)
    assert (first.tolist(), second.tolist()) == ([0.7, 0.3], [-2, 1, 0])
    rows = [np.zeros(1), np.zeros(1)]
    _, tangents = xad.jvp(c.squares, (rows, X), (None, V))
    assert_allclose(tangents, [[0.6], [-2]])
    assert not np.any(rows)
    c.squares(rows, V)
    assert_allclose(rows, [[1], [-2]])


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("pairs", (A, 2), "(?s)'rows' points at code or .* a list of arrays"),
        ("front", (X,), "(?s)'span' points at code or .* a dict"),
        ("through", (X, 1), "'f' points at code or"),
        ("corner", (np.zeros((2, 2)),), r"'a' must have shape \(any, 3\), not \(2, 2\)"),
        ("weighted", (np.ma.array(X, mask=X < 0.5), X), "'x' has a mask"),
        ("weighted", (X, None), r"for a null pointer, pass ctypes.c_void_p\(\)"),
        ("weighted", (X, ctypes.c_void_p(8)), "'weight' is a c_void_p"),
    ],
)
def test_what_would_be_misread(c, name, arguments, message):
    with pytest.raises(xad.XadError, match=message):
        c[name](*arguments)


def test_ctypes_and_text(c):
    callback = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(lambda x: x + 1)
    assert c.through(callback, 2) == 6
    assert c.untyped(ctypes.c_void_p(X.ctypes.data)) == 0.7
    assert c.untyped(X.ctypes.data_as(ctypes.POINTER(ctypes.c_double))) == 0.7
    assert c.weighted(ctypes.byref(ctypes.c_double(3)), 2) == 18
    assert xad.grad(c.weighted)(V, ctypes.c_void_p()).tolist() == [2, 0, 0]
    assert (c.named("é", 1), xad.grad(c.named, 1)(b"abc", 2)) == (2, 12)
    assert c.corner(np.arange(9.0)) == c.corner(np.arange(9.0).reshape(3, 3)) == 5
    assert copy.deepcopy([c, c.named]) == [c, c.named]


def test_the_same_memory_twice(c, model):
    contiguous, whole, listed = np.ones(3), np.ones(6), [1, 1, 1]
    for x, y in ((contiguous, contiguous), (whole[::2], whole[::2]), (listed, listed)):
        c.add_previous(x, y, 3)
    assert contiguous.tolist() == whole[::2].tolist() == listed == [1, 2, 3]
    for shadow in (np.zeros(3), np.zeros(6)[::2], [0, 0, 0]):
        xad.autodiff(model.dot, xad.Duplicated(X, shadow), xad.Duplicated(V, shadow), 3)
        assert_allclose(shadow, X + V)
    with pytest.raises(xad.XadError, match="'shadow of y' overlaps 'shadow of x'"):
        xad.autodiff(model.dot, xad.Duplicated(X, whole[::2]), xad.Duplicated(V, whole[:3]), 3)


def test_fortran_dimensions(write):
    need("flang-22")
    product, y = xad.load(write("product.f90", FORTRAN)).product, np.zeros(2)
    for a in (A.T, A.T.copy(), A.ravel("F"), A.T.copy()):
        product(a, X, y, 2, 3)
        assert_allclose(y, A @ X)
    assert_allclose(xad.jacfwd(product, 1)(A.T, X, y, 2, 3), A)
    square = np.asfortranarray(A[:, :2])
    for arguments, message in [
        ((A, X, y, 2, 3), r"(?s)'a' must have shape \(3, 2\), not \(2, 3\).*a\[j - 1, i - 1\]"),
        ((np.asfortranarray(A), X, y, 2, 3), r"'a' must have shape \(3, 2\)"),
        ((A.T.copy(), X[:2], y, 2, 3), r"'x' must have shape \(3,\), not \(2,\)"),
        ((square, X, y, 2, 2), "'a' is in Fortran's order"),
    ]:
        for function in (product, xad.jacfwd(product)):
            with pytest.raises(xad.XadError, match=message):
                function(*arguments)
