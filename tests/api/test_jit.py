"""`jit` compiles NumPy code and the native functions that it calls, and composes with the rest."""

import sys
from collections import namedtuple
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from tests import support

X = np.array([0.5, 1.0, 2.0, 1.5])
V = np.array([1.0, -2.0, 0.5, 3.0])


def chain(x):
    return np.sum(x[:-1] ** 2 * x[1:])


def repeatedly(function, *arguments):
    """The result of the general path, after checking that the fast path gives the same."""
    first = function(*arguments)
    for _ in range(4):
        np.testing.assert_equal(function(*arguments), first)
    return first


def test_transformations_either_way_round():
    gradient, hessian = xad.grad(chain)(X), xad.hessian(chain)(X)
    compiled = xad.jit(chain)
    assert_allclose(repeatedly(xad.jit(xad.grad(chain)), X), gradient)
    assert_allclose(repeatedly(xad.hessian(compiled), X), hessian)
    assert_allclose(repeatedly(xad.jvp, compiled, (X,), (V,)), (chain(X), gradient @ V))
    assert_allclose(xad.vjp(compiled, X)[1](2.0)[0], 2 * gradient)
    assert_allclose(repeatedly(xad.vmap(xad.grad(compiled)), np.stack([V, X]))[1], gradient)

    @xad.jit
    def step(x, v):
        return xad.hvp(compiled, (x,), (v,))[0] + xad.vmap(xad.grad(chain))(np.stack([v, x]))[1]

    assert_allclose(repeatedly(step, X, V), hessian @ V + gradient)


def test_it_is_traced_once_for_each_kind_of_call():
    seen = []

    @xad.jit(static_argnames="mode")
    def scaled(x, factor, mode="up"):
        seen.append((x.shape, mode))
        return x * factor if mode == "up" else x / factor

    for factor in (1.0, 2.0, 3.0, 4.0, 5.0):
        assert_allclose(scaled(X, factor), X * factor)
        assert_allclose(scaled(X, factor, "down"), X / factor)
        single = scaled(X[:2].astype("f"), factor)
        assert single.dtype == np.float32 and single.tolist() == [factor / 2, factor]
    assert seen == [((4,), "up"), ((4,), "down"), ((2,), "up")]


def test_an_integer_is_static_only_if_its_value_is_needed():
    seen = []
    pick = xad.jit(lambda x, i: seen.append(i) or x[i])
    assert [pick(X, i) for i in (0, 1, 2, 3, -1)] == [*X, X[-1]] and len(seen) == 1
    with pytest.raises(xad.XadError, match=r"test_jit.py:\d+: error: an index is out of bounds"):
        pick(X, 4)
    head = xad.jit(lambda x, n: x[:n].sum())
    assert [head(X, n) for n in (2, 2, 2, 2, 3)] == [1.5, 1.5, 1.5, 1.5, 3.5]


Fit = namedtuple("Fit", "residuals label")


@dataclass
class Line:
    slope: float
    offsets: dict


def test_trees_and_constants():
    data = V.copy()

    @xad.jit
    def loss(line, x):
        residuals = line.slope * x + line.offsets["b"] - data
        return residuals @ residuals, Fit(residuals, "line")

    gradient = xad.grad(loss, has_aux=True)
    for slope in (1.0, 2.0, 3.0, 4.0, 5.0):
        found, fit = gradient(Line(slope, {"b": X}), X)
        data[:] = 0  # The function has the copy that it made when it was traced.
        residuals = slope * X + X - V
        assert fit.label == "line"
        assert_allclose(fit.residuals, residuals)
        assert_allclose([found.slope, *found.offsets["b"]], [2 * residuals @ X, *2 * residuals])


def test_a_closure_over_a_traced_value():
    def outer(w):
        return xad.jit(lambda x: np.sum(w * w * x))(X)

    for w in (V, X):
        assert_allclose(xad.grad(outer)(w), 2 * w * X)


def test_a_custom_rule_holds():
    doubled = xad.custom_jvp(lambda x: x * x)
    doubled.defjvp(lambda x, dx: (x[0] * x[0], 7 * dx[0]))
    compiled = xad.jit(lambda x: doubled(x).sum())
    assert_allclose(repeatedly(xad.grad(compiled), X), [7] * 4)
    assert_allclose(xad.jvp(compiled, (X,), (V,))[1], 7 * V.sum())


def test_native_calls_are_part_of_the_program(shapes, model):
    def loss(x):
        y = np.zeros_like(x)
        shapes.ring(np.sin(x), y, len(x))
        layer = {"n": 4, "w": y, "bias": x[0], "gain": {"a": 2.0, "b": x[1]}, "taps": x[2:]}
        waves = xad.vmap(shapes.wave, (0, None))(x, y[0])
        turned = shapes.turn({"a": x[0], "b": y[1]}, 0.5)
        others = model.dot(shapes.powers(x), np.arange(8.0), 8) + turned["a"] * turned["b"]
        return shapes.respond(layer, V) + waves @ y + others

    wanted = [(loss(X + h) - loss(X - h)) / 2e-6 for h in 1e-6 * np.eye(4)]
    value, gradient = repeatedly(xad.jit(xad.value_and_grad(loss)), X)
    assert_allclose([value, *gradient], [loss(X), *wanted], rtol=1e-6)


def test_a_native_derivative_inside(shapes):
    step = xad.jit(lambda x: x - 0.1 * xad.grad(shapes.chain)(x, 4))
    assert_allclose(xad.jacfwd(step)(X), np.eye(4) - 0.1 * xad.hessian(chain)(X))


def test_state_is_shared_with_the_module():
    module = xad.load(Path(__file__).with_name("stateful.c"))

    @xad.jit
    def twice(x):
        module.recurrent(x * x)
        return module.recurrent(1.0) * module.scaled(1.0)

    for scale in (1.0, 2.0, 3.0, 4.0):
        module.reseed(0), module.set_scale(scale)
        assert xad.value_and_grad(twice)(3.0) == (5.5 * scale, 3 * scale)
        assert module.recurrent(0.0) == 2.75


def branching(x):
    return x if x[0] > 0 else -x


def into_plain(x):
    y = np.zeros(2)
    y[0] = x[0]
    return y


@pytest.mark.parametrize(
    ("function", "problem"),
    [
        (branching, "conversion of a traced value"),
        (into_plain, "conversion of a traced value"),
        (lambda x: x[x > 1], "an index of traced bool"),
        (lambda x: np.unique(x), "numpy.unique"),
        (lambda x: np.sum(x, initial=1), "this use of numpy.sum"),
    ],
)
def test_a_refusal_names_the_line(function, problem):
    with pytest.raises(xad.XadError, match=problem) as caught:
        xad.jit(function)(X)
    line = max(line for *_, line in function.__code__.co_lines() if line)
    line -= 1 if function is into_plain else 0
    assert f"test_jit.py:{line}: error" in str(caught.value)


def test_a_new_process_compiles_nothing(tmp_path):
    program = """if True:
        import sys, numpy, xad
        gradient = xad.grad(xad.jit(lambda x: x @ x))
        print(gradient(numpy.ones(2)), "xad.driver.workers" in sys.modules)
    """
    support.run(sys.executable, "-c", program, cwd=tmp_path)
    assert support.run(sys.executable, "-c", program, cwd=tmp_path) == "[2. 2.] False\n"


def test_large_arrays_beside_a_native_call(model):
    """Neither BLAS nor threads may be in the LLVM IR that is differentiated."""
    a = np.cos(np.arange(400.0 * 400)).reshape(400, 400) / 400

    def f(x):
        return model.cube(np.sum(np.tanh(a * x[0]) @ (a * x[1])) + x[0])

    assert_allclose(xad.grad(xad.jit(f))(X), xad.grad(f)(X))


@pytest.mark.parametrize("columns", [37, 130])
def test_the_jacobian_of_products_with_a_vector(columns):
    """No size is a multiple of the rows that are summed together, at a width of 8 or of 32."""
    a = np.cos(np.arange(43.0 * columns)).reshape(43, columns)
    x = np.linspace(0, 0.1, columns)
    found = xad.jacfwd(xad.jit(lambda x: np.sin(a @ x) @ a))(x)
    assert_allclose(found, a.T * np.cos(a @ x) @ a, atol=1e-11)
