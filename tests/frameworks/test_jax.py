"""xad.jax, against JAX's derivatives of the same formulas."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import library

X, WEIGHTS = np.array([0.3, -1.2, 0.7]), np.array([2.0, 0.5, -1.0])


@pytest.fixture(scope="module")
def jax():
    jax = library("jax")
    jax.config.update("jax_enable_x64", True)
    return jax


@pytest.fixture(scope="module")
def wrap(jax):
    import xad.jax

    return xad.jax.wrap


def assert_same(jax, found, wanted):
    jax.tree.map(
        lambda a, b: np.testing.assert_allclose(a, b, 1e-12, 1e-13, strict=True), found, wanted
    )


def loss(f):
    return lambda x, w: (f(x, w) ** 2).sum()


def rows(f):
    return lambda x, w: f(x[:, None] * w, w)


def scanned(jax, f):
    return lambda x, w: jax.lax.scan(lambda y, _: (f(y, w), None), x, length=3)[0]


TRANSFORMS = {
    "eager": lambda j, f: f,
    "jit": lambda j, f: j.jit(f),
    "grad": lambda j, f: j.value_and_grad(loss(f), (0, 1)),
    "jit grad": lambda j, f: j.jit(j.grad(loss(f))),
    "grad jit": lambda j, f: j.grad(j.jit(loss(f)), 1),
    "vmap": lambda j, f: rows(j.vmap(f, (1, None), 1)),
    "jit vmap grad": lambda j, f: rows(j.jit(j.vmap(j.grad(loss(f), 1), (0, None)))),
    "grad vmap": lambda j, f: j.grad(loss(rows(j.vmap(f, (0, None)))), 1),
    "grad vmap jvp": lambda j, f: j.grad(
        loss(rows(j.vmap(lambda x, w: j.jvp(lambda x: f(x, w), (x,), (w,))[1], (0, None)))), 1
    ),
    "jacfwd": lambda j, f: j.jacfwd(f, (0, 1)),
    "jacrev": lambda j, f: j.jit(j.jacrev(f)),
    "hessian": lambda j, f: j.jit(j.hessian(loss(f))),
    "third order": lambda j, f: j.grad(loss(j.grad(loss(j.grad(loss(f)))))),
    "scan": lambda j, f: j.grad(loss(scanned(j, j.checkpoint(f))), (0, 1)),
}


@pytest.mark.parametrize("name", TRANSFORMS)
def test_transformations(jax, wrap, model, name):
    def wave(x, weights):
        return weights * jax.numpy.sin(x) * jax.numpy.roll(x, -1)

    inputs = jax.device_put((X, WEIGHTS))
    assert_same(jax, *(TRANSFORMS[name](jax, f)(*inputs) for f in (wrap(model.wave), wave)))


def test_scalars_and_traced_integers(jax, wrap, model):
    found = jax.jit(jax.grad(wrap(model.energy), (0, 1)))(X, 1.5, 3)
    assert_same(jax, found, xad.grad(model.energy, (0, 1))(X, 1.5, 3))
    assert_same(jax, jax.jit(wrap(model.wave))(X, WEIGHTS, 3), model.wave(X, WEIGHTS))


def test_a_length_that_only_an_output_has(jax, wrap, model):
    assert jax.jit(wrap(model.ramp), static_argnums=1)(2.0, 3).tolist() == [0, 2, 4]
    with pytest.raises(xad.XadError, match="static_argnums"):
        jax.jit(wrap(model.ramp))(2.0, 3)


def test_a_result_whose_size_is_dynamic(jax, wrap, write):
    text = """
        func.func @square(%x: tensor<?xf64>) -> tensor<?xf64> {
          %y = arith.mulf %x, %x : tensor<?xf64>
          return %y : tensor<?xf64>
        }
    """
    square = wrap(xad.load(write("square.mlir", text)).square)
    assert_same(jax, jax.jit(jax.jacrev(square))(X), np.diag(2 * X))


def test_integer_arrays_and_outputs(jax, wrap, model):
    def total(x, order):
        count, _, total = wrap(model.gather)(x, order)
        return total[0], count

    gradient, count = jax.jit(jax.grad(total, has_aux=True))(X, np.array([2, 0, 2, 2]))
    assert_same(jax, (gradient, count), (3 * X**2 * [1, 0, 3], np.int32(4)))


def test_without_64_bits(jax, wrap, model):
    with jax.enable_x64(False):
        x = jax.numpy.array([1.0, 2.0])
        assert jax.jit(jax.grad(lambda x: wrap(model.single)(x, 3.0, 2)))(x).tolist() == [6, 12]
        for attempt in (lambda: wrap(model.wave)(x, x), lambda: wrap(model.counted)(x[0])):
            with pytest.raises(xad.XadError, match="jax_enable_x64"):
                attempt()


def test_compiled_code_calls_no_python(jax, wrap):
    model = xad.load(Path(__file__).parents[1] / "api" / "model.c")
    dot = wrap(model.dot)
    gradient = jax.jit(jax.value_and_grad(lambda x: dot(x * x, np.arange(3.0), 3)))
    x = np.array([1.0, 2.0, 3.0])
    text = gradient.lower(x).as_text()
    assert "xad_thunk" in text and "callback" not in text
    value, found = gradient(x)
    assert value == 22 and found.tolist() == [0, 4, 12]


@pytest.mark.parametrize("size", [3, 20000])
def test_a_jitted_function_calls_no_python(jax, wrap, size):
    """The slope at the zero is a limit, which only the engine's own derivative has."""
    scales = np.linspace(1, 2, size)

    def f(xp, given):
        x, k = given["x"], given["k"]
        y = xp.where(x == 0, 1.0, xp.expm1(x) / x) * scales * k
        return y, xp.sum(x * x), x

    def everything(f, given):
        values, pullback = jax.vjp(f, given)
        return values, pullback(values)

    ours = wrap(xad.jit(partial(f, np)))
    given = {"x": np.linspace(0.5, 1, size), "k": np.array(2.0)}
    compiled = jax.jit(partial(everything, ours))
    text = compiled.lower(given).as_text()
    assert "xad_thunk" in text and "callback" not in text
    wanted = jax.jit(partial(everything, partial(f, jax.numpy)))(given)
    jax.tree.map(partial(np.testing.assert_allclose, rtol=1e-10), compiled(given), wanted)
    given["x"][0] = 0
    assert np.isclose(compiled(given)[1][0]["x"][0], 2)


def test_a_jitted_native_call_has_native_second_derivatives(jax, wrap, model):
    loss = wrap(xad.jit(lambda x: np.sum(model.wave(x * x, WEIGHTS))))
    product = jax.jit(lambda x: jax.jvp(jax.grad(loss), (x,), (x,))[1])
    assert "callback" not in product.lower(X).as_text()
    wanted = xad.hvp(lambda x: np.sum(model.wave(x * x, WEIGHTS)), (X,), (X,))[0]
    np.testing.assert_allclose(product(X), wanted)


def test_refusals(jax, wrap, model):
    with pytest.raises(xad.XadError, match="'weights' must have shape"):
        jax.jit(wrap(model.wave))(X, X[:2])
    with pytest.raises(xad.XadError, match=r"model\.c:\d+"):
        jax.grad(wrap(model.opaque))(1.0)


def test_state_gives_the_right_derivative_or_an_error(jax, wrap, stateful):
    gradient = jax.jit(jax.grad(wrap(stateful.harmless)))
    assert [gradient(x) for x in (1.0, 2.0)] == [3, 12]
    generator = np.random.default_rng(0)
    for noisy in (stateful.noisy, stateful.library_noisy, lambda x: x * generator.random()):
        with pytest.raises(xad.XadError, match="the framework cannot follow"):
            jax.grad(wrap(noisy))(1.0)
    stateful.set_scale(3)
    _, pullback = jax.vjp(wrap(stateful.scaled), 2.0)
    assert pullback(1.0)[0] == 12
    stateful.set_scale(5)
    with pytest.raises(xad.XadError, match="variables that change"):
        pullback(1.0)
