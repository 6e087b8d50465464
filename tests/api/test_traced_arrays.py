"""A traced array behaves as NumPy's does, so a derivative is that of what the plain call gives."""

import copy

import numpy as np
import pytest

import xad

X = np.array([0.5, 1.0, 2.0, 1.5])


def through_a_helper(x):
    def add_drag(force):
        force += -0.5 * x**2

    force = np.sin(x)
    add_drag(force)
    return force @ x


def through_views(x):
    y = np.exp(x)
    tail, square = y[1:], y.reshape(2, 2)
    column = square.T[0]
    tail *= x[:-1]
    column -= x[:2]
    for row in square:
        row /= x[2:]
    return y @ x + tail.sum() * column[1]


def not_through_copies(x):
    y = x * x
    copies = y.copy(), y.flatten(), y[[0, 1, 2, 3]], y.reshape(2, 2).T.ravel(), y.astype(float)
    copies += (copy.deepcopy(y), np.concatenate([y]), y.sum(axis=()))
    for each in copies:
        each *= x
    return y @ sum(copies)


def numbers_are_rebound(x):
    total = first = x[0]
    total += x[1]
    total *= total
    return total * first * x[0]


def assignments(x):
    y = np.cos(x)
    before = y * y
    y[0] = x[1] * y[2]
    y[1:3] += y[2:]
    y[[3, 3]] = x[:2] ** 2
    np.multiply(x, y, out=before[::-1])
    x *= y
    return (x * before).sum()


def differences(function, x):
    steps = 1e-6 * np.eye(len(x))
    return np.array([function(x + h) - function(x - h) for h in steps]) / 2e-6


@pytest.mark.parametrize(
    "function",
    [through_a_helper, through_views, not_through_copies, numbers_are_rebound, assignments],
)
def test_writes(function):
    x, gradient = X.copy(), differences(function, X)
    value, found = xad.value_and_grad(function)(x)
    assert np.isclose(value, function(X.copy())) and np.allclose(found, gradient)
    assert np.allclose(xad.jacfwd(function)(x), gradient)
    assert np.allclose(xad.vmap(xad.grad(function))(np.stack([2 * x, x]))[1], gradient)
    hessian = differences(xad.grad(function), X)
    assert np.allclose(xad.hessian(function)(x), hessian, atol=1e-6)
    assert np.allclose(xad.jacrev(xad.grad(function))(x), hessian, atol=1e-6)
    assert np.array_equal(x, X)


ARRANGEMENTS = [
    lambda x: x,
    lambda x: x.T * 2,
    lambda x: np.sin(x.T) + np.ones(x.shape).T,
    lambda x: x.T + np.ones(x.T.shape),
    lambda x: x.transpose(1, 0, 2)[::-1] * x[0, 0],
    lambda x: x.T.copy(),
    lambda x: np.copy(x.T),
    lambda x: copy.copy(x.T),
    lambda x: x.T.astype(float),
    lambda x: x.T.sum(1),
    lambda x: x[:, [2, 0]],
    lambda x: x[0].T[:, [1, 0]],
    lambda x: np.where(x.T > 1, x.T, 0),
    lambda x: np.zeros_like(x.T) + x.T,
    lambda x: (x.T > 1) * x.T,
    lambda x: np.concatenate([x.T, x.T]),
    lambda x: np.stack([x[0].T, x[1].T], axis=1),
    lambda x: x[0].T @ x[1],
]


@pytest.mark.parametrize("arrange", ARRANGEMENTS)
def test_views_depend_on_the_order_in_memory(arrange):
    def function(x):
        y = arrange(x)
        y.ravel()[1] *= 2
        y.T.ravel()[2] *= 3
        y.reshape(-1)[3] *= 5
        y.T.reshape(-1)[4] *= 7
        return (y * y).sum()

    def points():
        whole = np.linspace(0.1, 2, 48).reshape(2, 3, 8)
        yield whole[..., :4].copy()
        yield np.asfortranarray(whole[..., :4])
        yield whole.copy()[..., ::2]
        yield whole[..., :4].copy()[::-1]

    for x, same in zip(points(), points(), strict=True):
        value, gradient = xad.value_and_grad(function)(x)
        assert np.allclose(xad.jvp(function, (x,), (x,)), (value, (gradient * x).sum()))
        assert np.isclose(xad.vmap(function)(x[None])[0], value)
        assert np.isclose(xad.jvp(xad.grad(function), (x,), (x,))[0], gradient).all()
        assert np.isclose(function(same), value)


def test_a_write_does_not_reach_a_pullback():
    def function(x):
        y, pullback = xad.vjp(lambda x: np.exp(x) * x, x)
        y *= 3
        x *= 2
        return pullback(np.ones(4))[0].sum()

    assert np.allclose(xad.grad(function)(X), np.exp(X) * (X + 2))


def into_a_constant(x):
    y = np.zeros(4)
    y += x
    return y.sum()


def from_inside_a_map(x):
    return xad.vmap(lambda item: x.__iadd__(item))(x).sum()


@pytest.mark.parametrize(
    "function", [into_a_constant, from_inside_a_map, lambda x: np.tan(x + 1j).real.sum()]
)
def test_what_would_lose_a_derivative_is_refused(function):
    with pytest.raises(xad.XadError, match="xad cannot follow"):
        xad.grad(function)(X)


@pytest.mark.filterwarnings("ignore:divide by zero")
def test_special_points_follow_the_numerical_contract():
    assert xad.grad(lambda x: np.maximum(x, 1.0) + np.minimum(x, 1.0))(1.0) == 1
    assert xad.grad(lambda x: np.abs(x))(0.0) == 1
    assert xad.grad(lambda x: np.where(x > 0, np.sqrt(x), 3 * x))(0.0) == 3
    assert xad.grad(lambda x: np.tanh(x))(30.0) == pytest.approx(
        np.cosh(30.0) ** -2, rel=1e-14, abs=0
    )
    assert xad.hessian(lambda x: np.tanh(x))(0.0) == 0
    assert xad.grad(lambda x: np.expm1(x))(-50.0) == pytest.approx(np.exp(-50.0), rel=1e-14, abs=0)


def test_dot_takes_a_number():
    jacobian = xad.jacrev(lambda x: np.dot(x[0], x))(np.array([2.0, 3.0]))
    assert jacobian.tolist() == [[4, 0], [3, 2]]
