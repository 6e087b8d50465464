"""Traced NumPy code has the function's derivative at an exact value, and not the branch's."""

import numpy as np
import pytest

import xad

Z = np.array([0.0, 0.5, 0.0, -2.0])


def cleared(z):
    y = 3 * z
    y[z == 0] = 0
    return y


def safe_root(z):
    return np.where(z == 0, 0.0, np.sqrt(np.where(z == 0, 1.0, abs(z))))


SMOOTH = {
    "where": (lambda z: np.where(z == 0, 0.0, 3 * z), [3, 3, 3, 3]),
    "unequal": (lambda z: np.where(z != 0, np.exp(z), 1.0), np.exp(Z)),
    "sign": (lambda z: np.sign(z) * np.log1p(abs(z)), 1 / (1 + abs(Z))),
    "mask": (lambda z: (z != 0) * 3 * z, [3, 3, 3, 3]),
    "size": (lambda z: np.where(abs(z) > 0, np.sin(z), 0.0), np.cos(Z)),
    "assignment": (cleared, [3, 3, 3, 3]),
    # The rest keep the derivative of their branch.
    "jump": (lambda z: np.where(z == 0, 1.0, 3 * z), [0, 3, 0, 3]),
    "sinc": (lambda z: np.where(z == 0, 1.0, z / np.where(z == 0, 1.0, z)), [0, 0, 0, 0]),
    "root": (lambda z: np.where(z == 0, 0.0, np.sqrt(abs(z))), [0, 0.5**0.5, 0, -(8**-0.5)]),
    "safe root": (safe_root, [0, 0.5**0.5, 0, -(8**-0.5)]),
}


@pytest.mark.parametrize("name", SMOOTH)
def test_slopes(name):
    function, slopes = SMOOTH[name]
    value, tangent = xad.jvp(function, (Z,), (np.ones(4),))
    assert value.tobytes() == function(Z.copy()).tobytes()
    np.testing.assert_allclose(tangent, slopes, atol=1e-14)
    gradient = xad.grad(lambda z: function(z).sum())
    np.testing.assert_allclose(gradient(Z), slopes, atol=1e-14)
    np.testing.assert_allclose(xad.vmap(gradient)(np.stack([Z, Z])), [slopes] * 2, atol=1e-14)


def test_slopes_under_jit():
    together = xad.jit(lambda z: [function(z) for function, _ in SMOOTH.values()])
    tangents = xad.jvp(together, (Z,), (np.ones(4),))[1]
    np.testing.assert_allclose(tangents, [slopes for _, slopes in SMOOTH.values()], atol=1e-14)


def test_a_second_derivative():
    hessian = xad.hessian(lambda z: np.where(z == 0, 1.0, np.cos(z)).sum())(Z)
    np.testing.assert_allclose(hessian, np.diag(-np.cos(Z)))


def test_a_mask_is_still_an_array():
    def function(z):
        is_zero = z == 0
        assert is_zero.any() and is_zero[0] and is_zero.sum() == 2
        return (
            z[is_zero | (z != 0)].sum()
            + np.where((is_zero | (z > 9))[:, None], 0.0, z[:, None]).sum()
        )

    np.testing.assert_allclose(xad.grad(function)(Z), [2, 2, 2, 2])


def test_a_label_picks_a_mode():
    def likelihood(p, label):
        return np.where(label == 1, np.log(p), np.log(1 - p))

    assert xad.grad(likelihood, argnums=(0, 1))(0.5, 1.0) == (2, 0)


def test_a_mask_that_leaves_out_zeros():
    gradient = xad.grad(lambda z: np.sin(z[z != 0]).sum())
    np.testing.assert_allclose(gradient(Z + 1), np.cos(Z + 1))
    with pytest.raises(xad.XadError, match=r"short_cuts\.py:\d+: .* leaves out zeros"):
        gradient(Z)
    np.testing.assert_allclose(xad.grad(lambda z: z[z == z.max()].sum())(Z), [0, 1, 0, 0])
    np.testing.assert_allclose(xad.grad(lambda z: z[z != -2].sum())(Z), [1, 1, 1, 0])


def exprel(x):
    return np.where(x == 0, 1, np.expm1(x) / x)


def safe_exprel(x):
    safe = np.where(x == 0, 1, x)
    return np.where(x == 0, 1, (np.exp(safe) - 1) / safe)


def patched_exprel(x):
    y = np.expm1(x) / x
    y[x == 0] = 1
    return y


LIMITS = {
    "quotient": (exprel, 0.5),
    "safe quotient": (safe_exprel, 0.5),
    "assignment": (patched_exprel, 0.5),
    "small scale": (lambda x: exprel(1e9 * x) * 1e-9, 0.5),
    "large scale": (lambda x: exprel(1e-6 * x) * 1e6, 0.5),
    "one side": (lambda x: np.where(x == 0, 1, np.sin(np.sqrt(x)) / np.sqrt(x)), -1 / 6),
    "cancellation": (lambda x: np.where(x == 0, 0.5, (np.expm1(x) - x) / x**2), 1 / 6),
    "length": (lambda x: np.where(np.sqrt(x * x) == 0, 0, x * np.sin(abs(x)) / np.sqrt(x * x)), 1),
    "jump": (lambda x: np.where(x == 0, 0, np.expm1(x) / x), 0),
    "pole": (lambda x: np.where(x == 0, 0, x / x**2), 0),
}


@pytest.mark.parametrize("name", LIMITS)
@np.errstate(all="ignore")
def test_zero_over_zero(name):
    function, slope = LIMITS[name]
    x = np.array([0.0, 1e-9])
    value, tangent = xad.jvp(function, (x,), (np.ones(2),))
    assert value.tobytes() == function(x).tobytes()
    gradient = xad.grad(lambda x: function(x).sum())
    found = tangent[0], gradient(x)[0], xad.vmap(gradient)(np.stack([x + 1e-9, x]))[1, 0]
    np.testing.assert_allclose(found, slope, rtol=1e-6)


@np.errstate(all="ignore")
def test_a_limit_has_all_its_derivatives():
    def mean_of_exp(p):
        return np.where(p[0] == p[1], np.exp(p[0]), (np.exp(p[0]) - np.exp(p[1])) / (p[0] - p[1]))

    np.testing.assert_allclose(xad.grad(mean_of_exp)(np.zeros(2)), 0.5, rtol=1e-6)
    wanted = [[1 / 3, 1 / 6], [1 / 6, 1 / 3]]
    np.testing.assert_allclose(xad.hessian(mean_of_exp)(np.zeros(2)), wanted, rtol=1e-5)
    np.testing.assert_allclose(xad.grad(exprel)(np.float32(0)), 0.5, rtol=1e-4)


@np.errstate(all="ignore")
def test_a_limit_that_is_out_of_reach():
    gradient = xad.grad(lambda x: np.where(x == 0, 1, (np.expm1(x) / x)[::-1][::-1]).sum())
    np.testing.assert_allclose(gradient(np.ones(2)), 1)
    with pytest.raises(xad.XadError, match="the general side is NaN"):
        gradient(Z)


def test_zero_over_zero_under_jit():
    together = xad.jit(lambda x: [exprel(x), safe_exprel(x), patched_exprel(x)])
    np.testing.assert_allclose(xad.jvp(together, (np.zeros(2),), (np.ones(2),))[1], 0.5, rtol=1e-6)
