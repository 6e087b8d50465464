"""`grad` and `value_and_grad` of C functions."""

import sys
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import run

X = np.array([1.0, 2.0, 3.0])


def test_argnums(model):
    assert xad.grad(model.power)(2, 3) == 12
    value, (dy, dx) = xad.value_and_grad(model.power, argnums=(-1, 0))(2.0, 3.0)
    assert (value, dx, dy) == (8, 12, pytest.approx(8 * np.log(2)))


def test_arrays_lists_and_views(model):
    gradient = xad.grad(model.dot, (0, 1))
    dx, dy = gradient(np.arange(8.0)[::2].reshape(2, 2), [5, 6, 7, 8], 4)
    assert (dx.tolist(), dy.tolist()) == ([[5, 6], [7, 8]], [0, 2, 4, 6])
    assert [part.tolist() for part in gradient(X, X, 3)] == [[1, 2, 3]] * 2


def test_single_precision(model):
    dx, dweight = xad.grad(model.weighted, (0, 2))(X.astype(np.float32), 3, 0.5)
    assert (dx.dtype, dx.tolist(), dweight) == (np.float32, [1, 2, 3], 14)


def test_the_callers_arrays_are_not_changed(model):
    x = X.copy()
    assert xad.grad(model.square_all)(x, 3).tolist() == [2, 4, 6]
    assert x.tolist() == [1, 2, 3]


def test_scratch_keeps_its_derivative(model):
    scratch = np.zeros(3)
    dx = xad.grad(model.through_scratch, 1)(1, X, scratch, [2, 0, 2], 3)
    assert dx.tolist() == [4, 0, 2 * 4 * 27]
    assert not scratch.any()


def test_gradients_share_the_modules_variables(model):
    gradient = xad.grad(model.gained)
    for gain in (1, 5):
        model.set_gain(gain)
        assert gradient(2) == 12 * gain


def test_gradients_compose(model):
    assert xad.grad(xad.grad(model.cube))(2) == 12
    mixed = xad.value_and_grad(xad.grad(model.through_scratch), 1)
    slope, dx = mixed(1, X, np.zeros(3), [0, 1, 2], 3)
    assert (slope, dx.tolist()) == (4 * sum(X**4), (16 * X**3).tolist())


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda m: xad.grad(m.dot, 2), "no gradient with respect to 'n'"),
        (lambda m: xad.grad(m.dot, 3), "there are 3 parameters"),
        (lambda m: xad.grad(m.dot, (0, -3)), "names a parameter twice"),
        (lambda m: xad.grad(m.dot, "x"), "must be an int or a tuple"),
        (lambda m: xad.grad(m.set_gain), "does not return one float"),
        (lambda m: xad.grad(xad.grad(m.dot)), "does not return one float"),
        (lambda m: xad.grad(abs), "not native code"),
        (lambda m: xad.grad(m.by_pointer)(None), "no gradient with respect to 'pair'"),
        (lambda m: xad.grad(m.dot)(X.astype(int), X, 3), "'x' must be an array of float64"),
        (lambda m: xad.grad(m.opaque)(1), r"model\.c:\d+"),
    ],
)
def test_refusals(model, attempt, message):
    with pytest.raises(xad.XadError, match=message):
        attempt(model)


def test_the_demo_recovers_its_parameters():
    lines = run(
        sys.executable, Path(__file__).parents[2] / "examples/fit_predator_prey.py"
    ).splitlines()
    ours, differences = (
        np.array(line.strip("]").split("[")[1].split(), float) for line in lines[:2]
    )
    assert ours == pytest.approx(differences, abs=2e-6)
    fitted, true = np.array([line.split()[-2:] for line in lines[-6:]], float).T
    assert fitted == pytest.approx(true, rel=0.1)


def test_a_derivative_is_not_lost_in_a_global_between_two_calls(model):
    def two_calls(gain):
        model.set_gain(gain)
        return model.gained(2)

    two_calls(1)
    with pytest.raises(xad.XadError, match="may read what 'set_gain' left in the global 'gain'"):
        xad.grad(two_calls)(1.0)
    assert xad.grad(lambda x: model.gained(model.gained(x)))(1.0) == 9
