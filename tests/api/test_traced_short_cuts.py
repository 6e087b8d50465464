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
        return z[~is_zero].sum() + np.where((is_zero | (z > 9))[:, None], 0.0, z[:, None]).sum()

    np.testing.assert_allclose(xad.grad(function)(Z), [1, 2, 1, 2])


def test_a_label_picks_a_mode():
    def likelihood(p, label):
        return np.where(label == 1, np.log(p), np.log(1 - p))

    assert xad.grad(likelihood, argnums=(0, 1))(0.5, 1.0) == (2, 0)
