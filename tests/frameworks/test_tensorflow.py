"""xad.tensorflow, against TensorFlow's derivatives of the same formulas."""

import numpy as np
import pytest

import xad
from tests.support import library

X, WEIGHTS = np.array([0.3, -1.2, 0.7]), np.array([2.0, 0.5, -1.0])


@pytest.fixture(scope="module")
def tf():
    return library("tensorflow")


@pytest.fixture(scope="module")
def wrap(tf):
    import xad.tensorflow

    return xad.tensorflow.wrap


def gradient(tf, f):
    def both(x, weights):
        with tf.GradientTape() as tape:
            tape.watch([x, weights])
            loss = tf.reduce_sum(tf.square(f(x, weights)))
        return tf.concat(tape.gradient(loss, [x, weights]), 0)

    return both


def tangent(tf, f):
    def along_weights(x, weights):
        with tf.autodiff.ForwardAccumulator(x, tf.constant(WEIGHTS)) as accumulator:
            return accumulator.jvp(f(x, weights))

    return along_weights


def jacobian(tf, f):
    def by_x(x, weights):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = f(x, weights)
        return tape.jacobian(y, x)

    return by_x


TRANSFORMS = {
    "eager": lambda tf, f: f,
    "tape": gradient,
    "tape in a function": lambda tf, f: tf.function(gradient(tf, f)),
    "function in a tape": lambda tf, f: gradient(tf, tf.function(f)),
    "open shapes": lambda tf, f: tf.function(
        gradient(tf, f), input_signature=[tf.TensorSpec([n], tf.float64) for n in (None, 3)]
    ),
    "second order": lambda tf, f: gradient(tf, gradient(tf, f)),
    "second order in a function": lambda tf, f: tf.function(gradient(tf, gradient(tf, f))),
    "forward": tangent,
    "jacobian": jacobian,
}


@pytest.mark.parametrize("name", TRANSFORMS)
def test_transformations(tf, wrap, model, name):
    def wave(x, weights):
        return weights * tf.sin(x) * tf.roll(x, -1, 0)

    inputs = tf.constant(X), tf.constant(WEIGHTS)
    found, wanted = (TRANSFORMS[name](tf, f)(*inputs) for f in (wrap(model.wave), wave))
    np.testing.assert_allclose(found, wanted, 1e-12, 1e-13, strict=True)


def test_variables_scalars_and_integers(tf, wrap, model):
    x, scale = tf.Variable(X), tf.Variable(1.5, dtype=tf.float64)

    def gradients():
        with tf.GradientTape() as tape:
            count, _, total = wrap(model.gather)(x, tf.constant([2, 0, 2, 2], tf.int64))
            loss = wrap(model.energy)(x, scale, tf.size(x)) + total[0]
        return count, *tape.gradient(loss, [x, scale])

    dx, dscale = xad.grad(model.energy, (0, 1))(X, 1.5, 3)
    for count, *found in (gradients(), tf.function(gradients)()):
        assert (count, found[1].numpy()) == (4, pytest.approx(dscale))
        assert found[0].numpy() == pytest.approx(dx + 3 * X**2 * [1, 0, 3])


def test_a_batch_of_any_size(tf, wrap, model):
    waves = wrap(xad.vmap(model.wave, (0, None)))
    graph = tf.function(lambda x: waves(x, WEIGHTS))
    graph = graph.get_concrete_function(tf.TensorSpec([None, 3], tf.float64))
    assert graph.output_shapes.as_list() == [None, 3]
    for size in (1, 5):
        found = graph(tf.constant([X] * size)).numpy()
        assert found == pytest.approx(np.array([model.wave(X, WEIGHTS)] * size))


def test_refusals(tf, wrap, model):
    with pytest.raises(xad.XadError, match="'x' must be an array of float64"):
        wrap(model.energy)(tf.ones(3), 1.0, 3)
    with pytest.raises(xad.XadError, match="rank"):
        tf.function(wrap(model.counted)).get_concrete_function(tf.TensorSpec(None, tf.float64))


def test_state_gives_the_right_derivative_or_an_error(tf, wrap, stateful):
    x = tf.Variable(2.0, dtype=tf.float64)
    with tf.GradientTape(persistent=True) as tape:
        cube, noisy = wrap(stateful.harmless)(x), wrap(stateful.noisy)(x)
    assert tape.gradient(cube, x) == 12
    with pytest.raises(xad.XadError, match="the framework cannot follow"):
        tape.gradient(noisy, x)
