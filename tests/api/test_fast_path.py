"""A call that takes the fast path gives what a first call would, and still checks its arguments."""

import gc
from dataclasses import dataclass

import numpy as np
import pytest

import xad
from xad.api.execution import running
from xad.api.values import pytrees

RANDOM = np.random.default_rng(0)


def same(found, wanted):
    assert pytrees.mapped(type, found) == pytrees.mapped(type, wanted)
    for ours, theirs in zip(pytrees.leaves(found), pytrees.leaves(wanted), strict=True):
        np.testing.assert_array_equal(ours, theirs, strict=True)
        if isinstance(ours, np.ndarray):
            assert ours.flags.behaved and ours.flags.c_contiguous == theirs.flags.c_contiguous
            ours[...] = np.nan  # What the caller does with it must not reach the next call.


def pulled_back(f):
    def call(x, y, n):
        value, pullback = xad.vjp(f, x, y, n)
        return value, pullback(2 * value), pullback(value)

    return call


def vectors(n):
    return *RANDOM.random((2, 3)), n


CASES = [
    (lambda f: f, "dot", vectors),
    (lambda f: xad.value_and_grad(f, (0, 2)), "weighted", lambda n: (np.ones(3, "f4"), n, 0.1 * n)),
    (lambda f: xad.grad(xad.grad(f)), "cube", lambda n: (n,)),
    (lambda f: xad.hessian(f, (0, 1)), "dot", vectors),
    (lambda f: xad.jacfwd(f, 2), "weighted", lambda n: (np.ones(3, "f4"), n, RANDOM.random())),
    (lambda f: xad.jacrev(f, (0, 1)), "dot", vectors),
    (lambda f: xad.vmap(f, (1, None)), "square_all", lambda n: (RANDOM.random((3, 2)), n)),
    (
        lambda f: xad.vmap(xad.grad(f), (0, None)),
        "square_all",
        lambda n: (RANDOM.random((11, 3)), n),
    ),
    (lambda f: lambda *a: xad.jvp(f, a[:2], a[2:]), "power", lambda n: (*RANDOM.random(3), n)),
    (lambda f: lambda x, y, n: xad.jvp(f, (x, y, n), (x, None, None)), "dot", vectors),
    (lambda f: lambda x, y, n: xad.hvp(f, (x, y, n), (y, y, None)), "dot", vectors),
    (pulled_back, "dot", vectors),
    (xad.grad, "by_pointer", lambda n: (RANDOM.random(2),)),
]


@pytest.mark.parametrize(("transform", "name", "arguments"), CASES)
def test_later_calls_match_a_first_one(model, monkeypatch, transform, name, arguments):
    warm = transform(model[name])  # Each look-up gives a function that has not been called.
    for count, n in enumerate((3, 3, 3, 2, 3, 2)):
        given = arguments(n)
        before = pytrees.mapped(np.array, given)
        with monkeypatch.context() as patch:
            if count >= 2:  # None of the general path may run, whatever the integer is.
                patch.delattr(running, "run")
                patch.delattr("xad.api.values.arguments.bind")
            found = warm(*given)
        same(found, transform(model[name])(*given))
        np.testing.assert_equal(given, before)


def test_calls_and_gradients_are_fast_for_every_size(model, monkeypatch):
    dot = model["dot"]
    for n in range(1, 7):
        if n == 3:
            monkeypatch.delattr("xad.api.values.arguments.bind")
        x, y = RANDOM.random((2, n))
        assert dot(x, y, n) == pytest.approx(x @ y)
        same(xad.grad(dot)(x, y, n), y)


def test_a_pullback_owns_its_tape(shapes):
    ring, x, seed = shapes["ring"], np.array([1.0, 2.0, 3.0]), np.array([1.0, 0.0, 0.0])
    pullbacks = [xad.vjp(ring, scaled := k * x, np.zeros(3), 3)[1] for k in range(1, 5)]
    scaled[...] = np.nan
    for k, pullback in enumerate(pullbacks, 1):
        assert pullback(seed)[0].tolist() == [2 * k, k, 0]
        assert pullback([0, 1, 0])[0].tolist() == [0, 3 * k, 2 * k]
        assert xad.vmap(pullback)(np.eye(3))[0][2].tolist() == [3 * k, 0, k]
    with pytest.raises(xad.XadError, match=r"cotangent must have shape \(3,\)"):
        pullback(np.ones(2))
    freed, free = [], pullback._tape._free
    pullback._tape._free = lambda: freed.append(free())
    del pullback, pullbacks
    gc.collect()
    assert len(freed) == 1


def test_later_calls_still_check_and_see_globals(model):
    jacobian, x = xad.jacfwd(model.dot), np.ones(3)
    for _ in range(3):
        jacobian(x, x, 3)
    with pytest.raises(xad.XadError, match="'y' must be an array of float64"):
        jacobian(x, x.astype("f4"), 3)
    with pytest.raises(xad.XadError, match="'n' must fit"):
        jacobian(x, x, -1)
    for gain in (4, 3, 2, 1):
        model.set_gain(gain)
        assert xad.jvp(model.gained, (2.0,), (1.0,)) == (8 * gain, 12 * gain)
        assert xad.jvp(model.gained, (2,), (1,)) == (8 * gain, 12 * gain)


@pytest.mark.parametrize("earlier", [1, 3])
def test_mapped_integers_must_still_fit(model, earlier):
    picks = xad.vmap(model["pick"], (None, None, 0))
    for _ in range(earlier):
        assert picks(False, 0, np.array([128, 255])).tolist() == [128, 255]
    with pytest.raises(xad.XadError, match="'b' must hold values that fit in uint8"):
        picks(False, 0, np.array([128, 256]))


def test_a_long_tangent_may_be_its_primal(shapes):
    x = np.linspace(0, 1, 5000)
    for tangent in (x.copy(), x.copy(), x.copy(), x):
        value, slope = xad.jvp(shapes.chain, (x, len(x)), (tangent, None))
        assert np.isclose(slope, 3 * value)


@dataclass
class Gain:
    a: float
    b: float


def layer(n):
    gain = Gain(*RANDOM.random(2).tolist())
    taps = RANDOM.random(2)
    return {"bias": RANDOM.random(), "n": n, "w": RANDOM.random(3), "gain": gain, "taps": taps}


def state(n):
    return {"u": RANDOM.random(3), "time": RANDOM.random(), "n": n}


def chain(_):
    return {"value": RANDOM.random(), "next": {"value": RANDOM.random(), "next": None}}


STRUCT_CASES = [
    (lambda f: f, "respond", lambda n: (layer(n), RANDOM.random(3))),
    (lambda f: f, "product", lambda n: (chain(n),)),
    (xad.value_and_grad, "respond", lambda n: (layer(n), RANDOM.random(3))),
    (xad.grad, "areas", lambda n: ([Gain(*RANDOM.random(2)) for _ in range(3)], n)),
    (xad.pure, "advance", lambda n: (state(n), 0.1 * n)),
    (
        lambda f: lambda s, dt: xad.jvp(f, (s, dt), ({"u": s["u"]}, 1.0)),
        "advance",
        lambda n: (state(n), 0.1 * n),
    ),
]


@pytest.mark.parametrize(("transform", "name", "arguments"), STRUCT_CASES)
def test_later_calls_with_structs(shapes, monkeypatch, transform, name, arguments):
    warm = transform(shapes[name])
    for count, n in enumerate((3, 3, 3, 2, 3)):
        given = arguments(n)
        with monkeypatch.context() as patch:
            if count >= 2:
                patch.delattr(running, "run")
                patch.delattr("xad.api.values.arguments.bind")
            found = warm(*given)
        same(found, transform(shapes[name])(*given))


def test_later_calls_with_structs_still_check_and_write(shapes):
    respond, x = xad.grad(shapes["respond"]), np.ones(3)
    moving = state(3) | {"time": 0.0}
    for _ in range(4):
        respond(layer(3), x)
        shapes.advance(moving, 0.25)
        with pytest.raises(xad.XadError, match="has a pointer that the function changed"):
            xad.pure(shapes.forget)(state(3))
    assert moving["time"] == 1
    with pytest.raises(xad.XadError, match=r"'l\.n' must fit"):
        respond(layer(2**40), x)
    with pytest.raises(xad.XadError, match=r"'l\.taps' must have shape \(2,\)"):
        respond(layer(3) | {"taps": x}, x)
    with pytest.raises(xad.XadError, match="has 'extra'"):
        respond(layer(3) | {"extra": 1.0}, x)
