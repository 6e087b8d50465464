"""Jacobians run at a width, on lanes that lie side by side, and stencils are fused with borders."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad

RANDOM = np.random.default_rng(0)


def stencil(u):
    for _ in range(2):
        u = u.copy()
        u[2:-1] += 0.1 * np.sin(u[3:]) * u[:-3] - u[2:-1] ** 2
        u[0] = u[-1]
    return np.concatenate([u[1:] / (2 + u[:-1] ** 2), u[:3].max() * u[::-9]])


def grid(x):
    u = x.reshape(20, 19)
    v = np.zeros_like(u)
    v[1:-1, 1:-1] = u[2:, 1:-1] * u[:-2, 1:-1] + u[1:-1, 2:] * u[0, 1:-1] - u[1:-1, :-2] ** 3
    return (v + u).ravel()


@pytest.mark.parametrize(("function", "size"), [(stencil, 67), (grid, 380)])
def test_jitted_derivatives_agree_with_traced_ones(function, size):
    x = RANDOM.uniform(-1, 1, size)

    def loss(x):
        return np.sum(function(x) ** 2)

    assert_allclose(xad.jacfwd(xad.jit(function))(x), xad.jacfwd(function)(x), atol=1e-12)
    assert_allclose(xad.hessian(xad.jit(loss))(x), xad.hessian(loss)(x), atol=1e-11)


def test_rows_of_any_length_and_stride():
    """The rows are transposed in blocks of eight, and the rest one element at a time."""
    prototype = "void powers(int n, const double x[n], scratch double work[n], out double y[2 * n])"
    shapes = xad.load(Path(__file__).with_name("shapes.c"), signatures=[prototype])
    for size in (5, 8, 19):
        x = RANDOM.uniform(1, 2, size)
        columns = np.stack([xad.jvp(shapes.powers, (x,), (v,))[1] for v in np.eye(size)], 1)
        jacobian = xad.jacfwd(shapes.powers)
        for _ in range(3):  # The third call takes the fast path.
            assert_allclose(jacobian(x), columns)
        assert_allclose(xad.jacrev(shapes.powers)(x), columns)
        spaced = RANDOM.uniform(size=(16, size))[::-2]
        products = xad.vmap(lambda v, x=x: xad.jvp(shapes.powers, (x,), (v,))[1])(spaced)
        assert_allclose(products, spaced @ columns.T)


def test_many_lanes_of_a_costly_primal(tmp_path):
    """They run 32 at a time, in rows that are too long for the stack and end in part of a block."""
    (source := tmp_path / "waves.c").write_text("""#include <math.h>
        double waves(const double *x, int n) {
          double sum = 0;
          for (int i = 1; i < n; i++) sum += sin(x[i]) * x[i - 1];
          return sum;
        }""")
    waves = xad.load(source).waves
    assert waves._signature.has_costly_primal
    x = RANDOM.uniform(-1, 1, 131)
    wanted = xad.hessian(lambda x: np.sin(x[1:]) @ x[:-1])(x)
    for _ in range(3):
        assert_allclose(xad.hessian(waves)(x, 131), wanted, atol=1e-14)


def test_a_product_skips_only_the_zeros_of_its_tangents():
    """The lanes are unit vectors, or nothing, or have a NaN or numbers only at both ends."""
    random = np.random.default_rng(0)
    matrix, weights = random.standard_normal((9, 40)), random.standard_normal((40, 2))
    product = xad.jit(lambda w: matrix @ w)
    tangents = np.zeros((32, 40, 2))
    tangents[range(8), range(5, 13), 1] = 1
    tangents[16, 0, 0], tangents[23, 39, 1], tangents[24, 7, 0] = 2, 3, np.nan
    found = xad.vmap(lambda v: xad.jvp(product, (weights,), (v,))[1])(tangents)
    assert_allclose(found, matrix @ tangents, atol=1e-14)


def test_hessian_through_heap_memory_that_the_gradient_keeps(tmp_path):
    source = tmp_path / "kept.c"
    source.write_text("""
        #include <math.h>
        #include <stdlib.h>
        double f(const double *x, int n) {
          double *t = malloc(n * sizeof *t), sum = 0;
          for (int i = 0; i < n; i++) t[i] = sin(x[i]);
          for (int i = 0; i < n; i++) sum += t[i] * t[n - 1 - i];
          free(t);
          return sum;
        }""")
    x = np.linspace(-1, 2, 11)
    wanted = xad.hessian(lambda x: np.sin(x) @ np.sin(x[::-1]))(x)
    assert_allclose(xad.hessian(xad.load(source).f)(x, 11), wanted, atol=1e-14)
