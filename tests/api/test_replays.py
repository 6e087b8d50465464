"""A warm call of a transformation gives what a first call would."""

import numpy as np
import pytest

import xad
from xad.api.values import pytrees

RANDOM = np.random.default_rng(0)


def same(found, wanted):
    assert pytrees.mapped(type, found) == pytrees.mapped(type, wanted)
    for ours, theirs in zip(pytrees.leaves(found), pytrees.leaves(wanted), strict=True):
        np.testing.assert_array_equal(ours, theirs, strict=True)
        if isinstance(ours, np.ndarray):
            ours[...] = np.nan  # What the caller does with it must not reach the next call.


@pytest.mark.parametrize(
    ("transform", "name", "arguments"),
    [
        (lambda f: xad.hessian(f, (0, 1)), "dot", lambda n: (*RANDOM.random((2, 3)), n)),
        (lambda f: xad.jacfwd(f, 2), "weighted", lambda n: (np.ones(3, "f4"), n, RANDOM.random())),
        (lambda f: xad.vmap(f, (1, None)), "square_all", lambda n: (RANDOM.random((3, 2)), n)),
        (lambda f: lambda *a: xad.jvp(f, a[:2], a[2:]), "power", lambda n: (*RANDOM.random(3), n)),
        (
            lambda f: lambda x, y, v, n: xad.hvp(f, (x, y, n), (v, v, None)),
            "dot",
            lambda n: (*RANDOM.random((3, 3)), n),
        ),
    ],
)
def test_warm_calls(model, transform, name, arguments):
    warm = transform(model[name])
    for n in (3, 3, 3, 3, 2, 2, 3, 2):
        given = arguments(n)
        before = pytrees.mapped(np.array, given)
        same(warm(*given), transform(model[name])(*given))
        np.testing.assert_equal(given, before)


def test_warm_calls_still_check_and_see_globals(model):
    jacobian, x = xad.jacfwd(model.dot), np.ones(3)
    for _ in range(3):
        jacobian(x, x, 3)
    with pytest.raises(xad.XadError, match="'y' must be an array of float64"):
        jacobian(x, x.astype("f4"), 3)
    for gain in (4, 3, 2, 1):
        model.set_gain(gain)
        assert xad.jvp(model.gained, (2.0,), (1.0,)) == (8 * gain, 12 * gain)
        assert xad.jvp(model.gained, (2,), (1,)) == (8 * gain, 12 * gain)


def test_warm_integers_must_still_fit(model):
    picks = xad.vmap(model.pick, (None, None, 0))
    for _ in range(3):
        assert picks(False, 0, np.array([128, 255])).tolist() == [128, 255]
    with pytest.raises(xad.XadError, match="'b' must hold values that fit in uint8"):
        picks(False, 0, np.array([128, 256]))
