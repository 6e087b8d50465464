"""Custom rules: in Python around a function, as partials inside native code, and in C."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad

X = np.array([0.5, 1.0, 2.0])
OPAQUE = """
    #include <math.h>
    #include <xad.h>
    static double hidden(double x) { __asm__("" : "+x"(x)); return x; }
    static float root(float x, int n, double gain) { return hidden(gain * powf(x, 1.0f / n)); }
    double root_slope(float x, int n, double gain) { return root(x, n, gain) / (n * x); }
    double sine(double x) { return hidden(sin(x)); }
    double total(const double *x, int n) {
      double sum = 0;
      for (int i = 0; i < n; i++) sum += sine(x[i]) * x[i];
      return sum;
    }
    double twice_root(double x, double gain) { return 2 * root(x, 2, gain); }

    double wrong(double x) { return x * x; }
    double wrong_tangent(double x, double dx) { return 3 * x * dx; }
    XAD_REGISTER_DERIVATIVE(wrong, wrong_tangent);
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "opaque.c"
    path.write_text(OPAQUE)
    return path


@pytest.fixture(scope="module")
def model(path):
    rules = {"sine": np.cos, "root": ("root_slope", lambda x, n, gain: x ** (1 / n))}
    return xad.load(path, rules=rules)


def test_partials_hold_inside_native_code_to_any_order(model):
    assert_allclose(xad.grad(model.total)(X, 3), np.sin(X) + X * np.cos(X))
    assert_allclose(xad.hessian(model.total)(X, 3), np.diag(2 * np.cos(X) - X * np.sin(X)))


def test_partials_by_name_and_at_a_pole(model):
    assert xad.grad(model.twice_root, (0, 1))(4, 3) == (1.5, 4)
    assert xad.jvp(model.twice_root, (0, 3), (0, 1)) == (0, 0)


def test_rules_in_c_are_used_and_check_grads_finds_a_wrong_one(model):
    assert xad.jvp(model.wrong, (2,), (1,)) == (4, 6)
    xad.check_grads(model.wrong, (2,), modes=["rev"])
    with pytest.raises(xad.XadError, match=r"wrong\(x\): 'fwd' gives .* finite differences give"):
        xad.check_grads(model.wrong, (2,))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"total": np.cos}, "needs a function from numbers to one float"),
        ({"root": np.cos}, "must have 2 partial derivatives"),
        ({"sine": "root_slope"}, "names root_slope"),
        ({"sine": lambda x: math.cos(x)}, "uses an argument as a Python number"),
        ({"sine": np.floor}, "uses numpy.floor"),
        ({"absent": None}, "no function named 'absent'"),
    ],
)
def test_wrong_partials(path, rules, message):
    with pytest.raises(xad.XadError, match=message):
        xad.load(path, rules=rules)


def test_custom_jvp():
    @xad.custom_jvp
    def power(x, n):
        return np.array([math.pow(each, n) for each in x])

    @power.defjvp
    def _(primals, tangents):
        x, n = primals
        return power(x, n), n * power(x, n - 1) * tangents[0]

    assert_allclose(xad.jacrev(power)(X, 3), np.diag(3 * X**2))
    xad.check_grads(power, (X, 3), order=2)
    with pytest.raises(xad.XadError, match="traced value that it was not given"):
        xad.grad(lambda y: closing_over(y)(y))(1.0)


def closing_over(y):
    scaled = xad.custom_jvp(lambda x: x * y)
    scaled.defjvp(lambda primals, tangents: (scaled(*primals), tangents[0] * y))
    return scaled


def test_custom_rules_survive_vmap(model):
    straight = xad.custom_jvp(model.sine)
    straight.defjvp(lambda primals, tangents: (straight(*primals), 7 * tangents[0]))
    assert xad.grad(lambda x: xad.vmap(straight)(x).sum())(X).tolist() == [7] * 3

    clipped = xad.custom_vjp(lambda x, gain, limit: x * gain, nondiff_argnums=(2,))
    clipped.defvjp(
        lambda x, gain, limit: (x * gain, {"x": x, "gain": gain}),
        lambda limit, kept, seed: (np.minimum(seed * kept["gain"], limit), seed * kept["x"]),
    )
    mapped = xad.vmap(clipped, (0, None, None))
    dx, dgain = xad.grad(lambda x, gain: mapped(x, gain, 5.0) @ X, (0, 1))(X, 4.0)
    assert (dx.tolist(), dgain) == ([2, 4, 5], X @ X)
    with pytest.raises(xad.XadError, match="reverse mode only"):
        xad.jacfwd(clipped)(1.0, 2.0, 3.0)
