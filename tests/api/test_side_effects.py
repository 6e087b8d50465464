"""A derivative that runs a function again neither repeats its side effects nor sees later state."""

from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import need

X = np.linspace(0, 2, 11)


@pytest.fixture(scope="module")
def model():
    signatures = ["void logged(const double x[n], out double y[n], int n)"]
    return xad.load(Path(__file__).with_name("stateful.c"), signatures=signatures)


def check_draws(model, draw, derivative, wanted, repeats=1):
    """`derivative` must give `wanted` of the draws, and draw no more than a plain loop does."""
    for seed in range(repeats):
        model.reseed(seed)
        *draws, following = (draw() for _ in range(len(X) + 1))
        model.reseed(seed)
        np.testing.assert_allclose(derivative(X), wanted(np.array(draws)))
        assert draw() == following


def summed(function):
    return lambda x: xad.vmap(function)(x).sum()


def test_a_generator_in_a_variable(model):
    total = summed(model.noisy)
    check_draws(model, model.draw, xad.grad(total), lambda d: 2 * X * d)
    check_draws(model, model.draw, xad.hessian(total), lambda d: np.diag(2 * d))
    squared = xad.vmap(xad.grad(lambda x: model.noisy(x) ** 2))
    check_draws(model, model.draw, squared, lambda d: 4 * X**3 * d**2)
    jacobian = xad.jacrev(xad.vmap(model.noisy))
    check_draws(model, model.draw, jacobian, lambda d: np.diag(2 * X * d), repeats=3)


def test_a_generator_in_a_library(model):
    total, draw = summed(model.library_noisy), model.library_draw
    check_draws(model, draw, xad.grad(total), lambda d: 2 * X * d)


def test_a_generator_behind_an_address(model):
    seed = np.array([1, 2, 3], np.uint16)

    def total(x):
        return xad.vmap(model.handle_noisy, (0, None))(x, seed.ctypes.data).sum()

    value, gradient = xad.value_and_grad(total)(X)
    assert np.isclose(gradient @ X, 2 * value)
    with pytest.raises(xad.XadError, match="gave other results"):
        xad.hvp(total, (X,), (X,))


@pytest.mark.parametrize("transform", [xad.jacfwd, xad.jacrev])
def test_a_wide_jacobian_has_one_run_s_effects(model, transform, capfd):
    check_draws(model, model.draw, transform(model.logged), lambda d: np.diag(2 * X * d), repeats=3)
    assert model.count() == 1
    assert capfd.readouterr().out == "run 1\n" * 3


@pytest.mark.parametrize("is_mapped", [True, False])
def test_a_pullback_sees_the_settings_of_its_call(model, is_mapped):
    function, x = (xad.vmap(model.scaled), X) if is_mapped else (model.scaled, 2.0)
    model.set_scale(3)
    _, pullback = xad.vjp(function, x)
    model.set_scale(5)
    assert np.allclose(pullback(x)[0], 6 * x * x)
    assert np.allclose(xad.grad(lambda seed: np.sum(pullback(seed)[0]))(x), 6 * x)
    assert model.scaled(1) == 5


def test_items_share_scratch_space_and_nothing_else(model):
    model.reseed(0)
    assert np.allclose(xad.grad(summed(model.harmless))(X), 3 * X**2)
    assert model.count() == len(X)
    with pytest.raises(xad.XadError, match="from one item of a vmap to the next"):
        xad.grad(summed(model.recurrent))(0 * X)


def test_fortran_prints_and_draws_once(write, capfd):
    need("flang-22")
    text = """
        real(8) function norm(x)
          real(8), intent(in) :: x(11)
          print *, "run"
          norm = sum(x**2)
        end function
        real(8) function noisy(x)
          real(8), value :: x
          call random_number(noisy)
          noisy = noisy * x**2
        end function
        subroutine finish()
          flush (6)
        end subroutine
    """
    model = xad.load(write("norm.f90", text))
    assert np.allclose(xad.jacfwd(model.norm)(X), 2 * X)
    model.finish()
    assert capfd.readouterr().out.split() == ["run"]
    values, pullback = xad.vjp(xad.vmap(model.noisy), X)
    assert np.allclose(xad.vmap(pullback)(np.diag(X))[0], np.diag(2 * values))
    with pytest.raises(xad.XadError, match="draws from 'random_number'"):
        xad.vmap(xad.grad(lambda x: model.noisy(x)))(X)


def test_a_transposed_rule_runs_once(model):
    noisy = xad.custom_jvp(model.noisy)
    noisy.defjvp(lambda x, dx: (y := model.noisy(*x), 2 * y / x[0] * dx[0]))
    value, slope = xad.value_and_grad(noisy)(2.0)
    assert np.isclose(slope, value)


def test_late_items_hand_nothing_on(model):
    def gradient(sender, receiver):
        mapped = xad.vmap(model.late, (0, 0, None, None))
        return xad.grad(lambda x: mapped(x, np.arange(len(X)), sender, receiver).sum())(X)

    for sender, receiver in ((8, 10), (9, 10), (0, 8), (3, 7)):
        with pytest.raises(xad.XadError, match="from one item of a vmap to the next"):
            gradient(sender, receiver)
    assert np.allclose(gradient(8, -1), 2 * X)
