"""`autodiff` and `fwddiff`, with explicit activities and both layouts of lanes."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xad
from xad import Active, Const, Duplicated, DuplicatedV

X = np.array([1.0, 2.0, 3.0])


def test_reverse_mode_adds_to_shadows(shapes):
    dx = np.ones(6)
    assert xad.autodiff(shapes.chain, Duplicated(X, dx[::2]), 3, seed=2) == (14,)
    assert dx.tolist() == [9, 1, 27, 1, 9, 1]


def test_outputs_are_written_and_their_seeds_used_up(shapes):
    dx, y, dy = np.zeros(3), np.zeros(3), [1, 0, 0]
    assert xad.autodiff(shapes.ring, Duplicated(X, dx), Duplicated(y, dy), Const(3)) == ()
    assert (dx.tolist(), y.tolist(), dy) == ([2, 1, 0], [2, 6, 3], [0, 0, 0])


def test_both_layouts_in_one_call(shapes):
    y, dys = np.zeros(3), np.zeros((3, 3))
    xad.fwddiff(shapes.ring, Duplicated(X, *np.eye(3)), DuplicatedV(y, dys), 3)
    assert dys.T.tolist() == [[2, 1, 0], [0, 3, 2], [3, 0, 1]]
    dxs, seeds = np.zeros((3, 3)), np.eye(3)
    xad.autodiff(shapes.ring, DuplicatedV(X, dxs), Duplicated(y, *seeds), 3)
    assert (dxs.tolist(), seeds.any()) == (dys.T.tolist(), False)


def test_numbers(shapes):
    slopes = np.array([4 * np.sin(0.5), 4 * np.cos(0.5)])
    value, tangents = xad.fwddiff(shapes.wave, Duplicated(2, 1, 0), DuplicatedV(0.5, [0, 1]))
    assert_allclose([value, *tangents], [4 * np.sin(0.5), *slopes])
    _, *adjoints = xad.autodiff(shapes.wave, Active(2), Active(0.5), seed=[1, 10])
    assert_allclose(adjoints, np.outer(slopes, [1, 10]))


def test_structs(shapes):
    state = {"u": X.copy(), "time": 0.0, "n": 3}
    shadow = {"u": np.eye(2, 3), "time": np.array([0.0, 1.0]), "n": [0, 0]}
    (ddt,) = xad.autodiff(shapes.advance, DuplicatedV(state, shadow), Active(0.25))
    assert (ddt.tolist(), state["time"]) == ([-1, -3], 0.25)
    assert shadow["u"].tolist() == [[0.5, 0, 0], [0, 0, 0]]


@pytest.mark.parametrize(
    ("marked", "message"),
    [
        ((X, 3), "'x' needs an activity"),
        ((Active(X), 3), "'x' cannot be xad.Active"),
        ((Const(X), Active(3)), "'n' has no floats"),
        ((Duplicated(X, np.zeros(2)), 3), r"'shadow of x' must hold float64 in shape \(3,\)"),
        ((Duplicated(X, np.broadcast_to(0.0, 3)), 3), "'shadow of x' is read-only"),
        ((Duplicated(X, X), 3), "overlaps the argument itself"),
        ((Duplicated(X), 3), "'x' has 0 lanes"),
        ((Const(X),), "is missing 'n'"),
    ],
)
def test_refusals(shapes, marked, message):
    with pytest.raises(xad.XadError, match=message):
        xad.autodiff(shapes.chain, *marked)


def test_widths_must_agree(shapes):
    with pytest.raises(xad.XadError, match="of t' has 3 lanes, and 'a' has 2"):
        xad.fwddiff(shapes.wave, Duplicated(1, 1, 0), DuplicatedV(1, X))
