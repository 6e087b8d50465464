"""Fortran's assumed-shape arrays take their sizes from the arrays that they are given."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from tests import support


@pytest.fixture(scope="module")
def assumed():
    path = Path(__file__).with_name("assumed_shape.f90")
    support.need_for(["xad-cc", str(path)])
    return xad.load(path)


def test_every_size(assumed):
    for n in (3, 3, 3, 8):
        x, observed = np.linspace(0, 1, n), np.linspace(1, 2, 2 * n)[::2]
        assert_allclose(assumed.misfit(x, observed), np.mean((np.sin(x) - observed) ** 2) + 1)
        gradient = 2 * (np.sin(x) - observed) * np.cos(x) / n
        assert_allclose(xad.grad(assumed.misfit)(x, observed), gradient)
        shadow = np.zeros(n)
        xad.autodiff(assumed.misfit, xad.Duplicated(x, shadow), xad.Const(observed))
        assert_allclose(shadow, gradient)


def test_a_matrix_and_an_output(assumed, model):
    a, counts = np.arange(6.0).reshape(2, 3), np.array([1, 2], np.int32)
    assert_allclose(
        xad.jvp(assumed.apply, (a, counts, np.zeros(3)), (a, None, None))[1], 2 * counts @ a**2
    )

    @xad.jit
    def with_c(a):
        y = np.zeros(3, like=a)
        assumed.apply(a, counts, y)
        return model.dot(y, np.ones(3), 3)

    assert_allclose(xad.grad(with_c)(a), 2 * a * counts[:, None])


def test_refusals(assumed):
    with pytest.raises(xad.XadError, match=r"'x' must have shape \(2,\), not \(2, 2\)"):
        assumed.misfit(np.eye(2), np.ones(2))
    with pytest.raises(xad.XadError, match="an allocatable or pointer array"):
        assumed.grow  # noqa: B018
