"""Traced NumPy code gives Python's answer at the edges, or else says why it cannot."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

import xad

X = np.array([1.0, 2.0, 3.0, 4.0])
MASKED = np.ma.masked_equal([1.0, 2.0, -999.0, 4.0], -999.0)


def aliased(x):
    plain = np.ones(4)
    np.asarray(plain, like=x)[:] = x
    return plain.sum()


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: np.sum(x - MASKED), "MaskedArray"),
        (aliased, "numpy.asarray made of a plain array"),
        (lambda x: np.linalg.det(np.array([[x[0], 1.0], [x[1], x[2]]])), "array of objects"),
        (lambda x: special.logsumexp(x), "this function of SciPy's"),
        (lambda x: special.zeta(2, x + 1).sum(), "zeta"),
        (lambda x: (x + 1j).prod(), "a complex array's 'prod'"),
        (lambda x: (x + 1j).astype(float), "a complex value to float64"),
        (lambda x: np.zeros_like(x + 1j, float), "with a dtype"),
        (lambda x: np.fft.fft(x + 1j, out=x + 1j), "numpy.fft.fft .*'out'"),
        (lambda x: X.dot(x), r"\n.*`M @ x`"),
    ],
)
def test_refusals_name_the_users_line(function, message):
    with pytest.raises(xad.XadError, match=rf"test_traced_edges.py:\d+: error: .*{message}"):
        xad.grad(function)(X)


def test_a_view_can_be_returned_after_a_write():
    def bounded(x):
        grid = (x * x).reshape(2, 2)
        grid[0] = 0
        return grid

    assert_allclose(xad.jacobian(bounded)(X).reshape(4, 4), np.diag([0, 0, 6, 8]))
    assert_allclose(xad.vmap(bounded)(X[None])[0], bounded(X))


def test_numbers_are_scalars_and_can_be_formatted():
    def shown(k):
        assert np.isscalar(k) and f"{k:.2f}" == "2.00"
        return k * k

    assert xad.grad(shown)(2.0) == 4
    assert xad.grad(np.tanh)(0.0) == 1


@pytest.mark.parametrize(
    "square",
    [
        lambda x: np.linalg.norm(x) ** 2,
        lambda x: np.sum(np.square(abs(x))),
        lambda x: np.sum(abs(np.fft.fft(x, norm="ortho")) ** 2),
    ],
)
def test_the_square_of_a_length_has_a_hessian_at_zero(square):
    assert_allclose(xad.hessian(square)(np.zeros(2)), 2 * np.eye(2), atol=1e-15)


def test_python_integers_do_not_wrap():
    def scaled(x, n):
        return x / n**3

    assert_allclose(xad.grad(scaled)(1.0, 3_000_000), 1 / 27e18)
    with pytest.raises(xad.XadError, match="does not fit in 64 bits"):
        xad.jit(scaled)(1.0, 3_000_000)
    assert xad.jit(lambda x, n: x * 2**n)(1.0, -70) == 2.0**-70


def test_single_precision_keeps_its_digits_and_its_range():
    def both(x, ends):
        return x.mean(), (1 / (ends + 1j * ends)).real

    arguments = np.full(1_000_000, 0.1, "f4"), np.array([1e-24, 1e20], ">f4")
    for found, wanted in zip(xad.jit(both)(*arguments), both(*arguments), strict=True):
        assert_allclose(found, wanted, rtol=1e-6)


def test_a_function_of_a_matrix_at_repeated_eigenvalues():
    def logarithm(a):
        values, vectors = np.linalg.eigh(a)
        return vectors * np.log(values) @ vectors.T

    direction = np.outer(X, X)
    assert_allclose(xad.jvp(logarithm, (2 * np.eye(4),), (direction,))[1], direction / 2, 1e-6)


@pytest.mark.parametrize("transform", [xad.grad, xad.jit, lambda f: xad.grad(xad.jit(f))])
def test_lists_are_not_added_where_python_joins_them(transform):
    for function in (lambda p: sum(p + [3.0]), lambda p: sum(p[:1] + p[1:])):  # noqa: RUF005
        with pytest.raises(xad.XadError, match="of two lists"):
            transform(function)([1.0, 2.0])
    assert xad.grad(lambda p: sum(p + np.ones(2) + [3.0]))([1.0, 2.0]).tolist() == [1, 1]
