"""Numba's functions are differentiated from their LLVM IR."""

import math
import types

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from tests import support

numba = support.library("numba")

X = np.array([0.3, 1.1, 0.7, 1.9, 1.2])


@numba.njit
def bends(x, scale=2.0):
    found = np.empty(len(x) - 1)
    for i in range(len(found)):
        if x[i] < 0:
            raise ValueError("negative")
        found[i] = scale * math.sin(x[i + 1] - x[i])
    return found


def test_an_array_result_inside_numpy_code():
    gradient = xad.grad(xad.jit(lambda x: np.sum(xad.jit(bends)(x) ** 2)))
    assert_allclose(gradient(X), xad.grad(lambda x: np.sum(4 * np.sin(np.diff(x)) ** 2))(X))
    with pytest.raises(xad.XadError, match="raised an exception"):
        gradient(-X)


def test_two_calls_in_one_function():
    def twice(bend):
        return lambda x: np.sum(bend(bend(x) + 3) ** 2)

    wanted = xad.grad(twice(lambda x: 2 * np.sin(np.diff(x))))(X)
    for function in (twice(xad.jit(bends)), xad.jit(twice(xad.jit(bends)))):
        assert_allclose(xad.grad(function)(X), wanted)


def test_a_direct_call_is_refused():
    with pytest.raises(xad.XadError, match="a direct call of a Numba function"):
        xad.grad(lambda x: bends(x).sum())(X)


def test_a_cfunc():
    @numba.cfunc("float64(CPointer(float64), intc)")
    def cubes(x, n):
        total = 0.0
        for i in range(n):
            total += x[i] ** 3
        return total

    assert_allclose(xad.hessian(cubes)(X, 5), np.diag(6 * X))


def square(x):
    if x == 1:
        return x * x
    return x * x + math.sin(x - 1) ** 3


def test_no_optimiser_puts_a_constant_for_a_variable():
    helpers = types.ModuleType("helpers")
    helpers.square = numba.njit(square)
    assert helpers.square(1.0) == 1  # Numba now has an optimised version.
    jitable = numba.extending.register_jitable(square)
    ufunc = numba.vectorize(square)

    @numba.njit
    def squares(x):
        own = x[0] * x[0] if x[0] == 1 else 2 * x[0] - 1
        return own + helpers.square(x[1]) + jitable(x[2]) + ufunc(x[3:]).sum()

    assert_allclose(xad.grad(squares)(np.ones(5)), 2)


def test_a_value_that_numba_has_frozen():
    factors = np.array([2.0])
    scaled = numba.njit(lambda x: factors[0] * x)
    assert scaled(1.0) == 2
    factors[0] = 5
    with pytest.raises(xad.XadError, match=r"test_numba\.py:\d+: .* has changed since Numba"):
        xad.grad(scaled)(1.0)
    scaled.recompile()
    assert xad.grad(scaled)(1.0) == 5


@numba.njit
def power(x, n):
    return 1.0 if n == 0 else x * power(x, n - 1)


def test_recursion_and_reshaping():
    function = numba.njit(lambda x: x.reshape(2, -1)[1, 0] + np.cumsum(x)[1] + power(x[3], 3))
    assert_allclose(xad.grad(function)(X[:4]), [1, 1, 1, 3 * X[3] ** 2])
