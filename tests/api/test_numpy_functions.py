"""NumPy's functions give NumPy's values on traced arrays, and the derivatives of those."""

import os

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from tests.api.numpy_cases import CASES, DATA, X

EVERYTHING = os.environ.get("XAD_TEST_ALL")
ALL = [(topic, n) for topic, cases in CASES.items() for n in range(len(cases))]
if not EVERYTHING:  # Each of these has a routine of its own to build.
    ALL = [(topic, n) for topic, n in ALL if topic != "decompositions" or n in (0, 3)]


def differences(function, x):
    steps = 1e-6 * np.eye(len(x))
    return np.stack([function(x + h) - function(x - h) for h in steps], -1) / 2e-6


@pytest.mark.parametrize(("topic", "number"), ALL)
def test_without_jit(topic, number):
    function = CASES[topic][number]
    wanted, jacobian = function(X), differences(function, X)
    value, tangent = xad.jvp(function, (X,), (DATA,))
    assert_allclose(value, wanted, rtol=1e-11, atol=1e-13)
    assert_allclose(tangent, jacobian @ DATA, rtol=1e-6, atol=1e-6)
    if (
        topic in ("linalg", "decompositions") and not EVERYTHING
    ):  # Each further derivative of a kernel is a build.
        return
    assert_allclose(xad.jacrev(function)(X), jacobian, rtol=1e-6, atol=1e-6)
    batch = xad.vmap(function)(np.stack([X[::-1], X]))
    assert_allclose(batch[1], wanted, rtol=1e-11, atol=1e-13)


# The other topics add no primitive to these. "idioms" has a power beside a native call.
@pytest.mark.parametrize("topic", CASES if EVERYTHING else [*list(CASES)[:4], "idioms"])
def test_under_jit(topic):
    """All the cases of a topic are one program. Its derivatives take longer to compile."""
    cases = CASES[topic]
    compiled = xad.jit(lambda x: [case(x) for case in cases])
    values = compiled(X)
    for number, (case, value) in enumerate(zip(cases, values, strict=True)):
        assert_allclose(value, case(X), rtol=1e-11, atol=1e-13, err_msg=f"case {number}")
    if EVERYTHING:
        weights = [np.cos(np.arange(np.size(y))).reshape(np.shape(y)) for y in values]
        adjoint = xad.vjp(compiled, X)[1](weights)[0]
        tangents = xad.jvp(compiled, (X,), (DATA,))[1]
        jacobians = [differences(case, X) for case in cases]
        for number, (jacobian, tangent) in enumerate(zip(jacobians, tangents, strict=True)):
            assert_allclose(tangent, jacobian @ DATA, 1e-6, 1e-6, err_msg=f"case {number}")
        terms = [np.tensordot(w, j, w.ndim) for w, j in zip(weights, jacobians, strict=True)]
        assert_allclose(adjoint, sum(terms), rtol=1e-6, atol=1e-5)


@pytest.mark.parametrize("topic", ["elementwise", "reductions", "products", "fourier"])
def test_second_derivatives_without_jit(topic):
    def total(x):
        return sum(np.sum(np.sin(x[0] * case(x))) for case in CASES[topic])

    gradient = xad.grad(total)
    wanted = (gradient(X + 1e-6 * DATA) - gradient(X - 1e-6 * DATA)) / 2e-6
    assert_allclose(xad.hvp(total, (X,), (DATA,))[0], wanted, rtol=1e-4, atol=1e-4)


def test_solve_has_derivatives_of_any_order():
    """The first element of the solution is 1 / t, and the rows have to be swapped."""

    def first(t):
        a = np.array([[0.0, 1.0], [0.0, 1.0]]) + t * np.array([[0.0, 0.0], [1.0, 0.0]])
        return np.linalg.solve(a, np.array([2.0, 3.0]))[0]

    def slope(f):
        return lambda t: xad.jvp(f, (t,), (1.0,))[1]

    assert_allclose(slope(slope(slope(slope(first))))(2.0), 24 / 2**5)


def test_solve_with_several_panels():
    a, direction, b = np.random.default_rng(0).standard_normal((3, 11, 11))
    x, slope = xad.jvp(lambda a: np.linalg.solve(a, b), (a,), (direction,))
    assert_allclose(x, np.linalg.solve(a, b), atol=1e-11)
    assert_allclose(slope, -np.linalg.solve(a, direction @ x), atol=1e-9)


def test_solve_for_one_long_column():
    random = np.random.default_rng(0)
    (a, direction), b = random.standard_normal((2, 21, 21)), random.standard_normal(21)
    x, slope = xad.jvp(lambda a: np.linalg.solve(a, b), (a,), (direction,))
    assert_allclose(slope, -np.linalg.solve(a, direction @ x), atol=1e-9)
