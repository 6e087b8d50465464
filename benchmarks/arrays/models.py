"""JAX functions for comparing xad's gradients of their StableHLO with JAX's own.

Each model is a loss and the shapes of its arguments at a given width. Floats are differentiated.
"""

from collections.abc import Callable
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax


class Indices(NamedTuple):
    """An argument that holds `count` integers below `limit`."""

    count: int
    limit: int


class Model(NamedTuple):
    """A loss, and a function from a width to the shapes of its arguments."""

    loss: Callable[..., Array]
    shapes: Callable[[int], list[tuple[int, ...] | Indices]]

    def arguments(self, width: int, dtype: str) -> list[np.ndarray]:
        random = np.random.default_rng(0)
        return [
            random.integers(shape.limit, size=shape.count, dtype=np.int32)
            if isinstance(shape, Indices)
            else (random.normal(size=shape) / shape[-1] ** 0.5).astype(dtype)
            for shape in self.shapes(width)
        ]


def perceptron(w1: Array, b1: Array, w2: Array, x: Array, wanted: Array) -> Array:
    return ((jnp.tanh(x @ w1 + b1) @ w2 - wanted) ** 2).mean()


def classifier(w1: Array, w2: Array, x: Array, labels: Array) -> Array:
    scores = jax.nn.log_softmax(jax.nn.relu(x @ w1) @ w2)
    return -jnp.take_along_axis(scores, labels[:, None], axis=1).mean()


def attention(queries: Array, keys: Array, values: Array) -> Array:
    scores = jnp.einsum("hqd,hkd->hqk", queries, keys) / queries.shape[-1] ** 0.5
    is_past = jnp.tril(jnp.ones(scores.shape[1:], bool))
    weights = jax.nn.softmax(jnp.where(is_past, scores, -1e9))
    return (jnp.einsum("hqk,hkd->hqd", weights, values) ** 2).sum()


def convolution(images: Array, first: Array, second: Array) -> Array:
    layout = "NHWC", "HWIO", "NHWC"
    hidden = lax.conv_general_dilated(images, first, (1, 1), "SAME", dimension_numbers=layout)
    window = 1, 2, 2, 1
    pooled = lax.reduce_window(jax.nn.relu(hidden), -jnp.inf, lax.max, window, window, "VALID")
    output = lax.conv_general_dilated(pooled, second, (2, 2), "SAME", dimension_numbers=layout)
    return (output**2).mean()


def layer_norm(x: Array, scale: Array, shift: Array) -> Array:
    centred = x - x.mean(-1, keepdims=True)
    normal = centred * lax.rsqrt((centred**2).mean(-1, keepdims=True) + 1e-5)
    return (jax.nn.gelu(normal * scale + shift) ** 2).mean()


def recurrent_scan(recurrent: Array, inputs: Array, start: Array) -> Array:
    def step(state: Array, x: Array) -> tuple[Array, Array]:
        state = jnp.tanh(state @ recurrent + x)
        return state, state

    return (lax.scan(step, start, inputs)[1] ** 2).mean()


def diffusion_while(field: Array, rate: Array) -> Array:
    def step(_: Array, u: Array) -> Array:
        return u + 0.1 * jax.nn.sigmoid(rate) * (jnp.roll(u, 1) - 2 * u + jnp.roll(u, -1))

    return (lax.fori_loop(0, 50, step, field) ** 2).sum()


def embedding_gather(table: Array, words: Array, contexts: Array) -> Array:
    return jax.nn.softplus(-(table[words] * table[contexts]).sum(-1)).mean()


def graph_scatter(nodes: Array, weights: Array, senders: Array, receivers: Array) -> Array:
    messages = jnp.tanh(nodes[senders] * weights)
    return (jax.ops.segment_sum(messages, receivers, len(nodes)) ** 2).mean()


def gaussian_mixture(means: Array, log_scales: Array, points: Array) -> Array:
    distances = (((points[:, None] - means) * jnp.exp(-log_scales)) ** 2).sum(-1)
    return -jax.nn.logsumexp(-distances / 2 - log_scales.sum(-1), axis=1).mean()


MODELS = {
    model.loss.__name__: model
    for model in (
        Model(
            perceptron, lambda n: [(4 * n, 4 * n), (4 * n,), (4 * n, n), (2 * n, 4 * n), (2 * n, n)]
        ),
        Model(
            classifier, lambda n: [(4 * n, 2 * n), (2 * n, 10), (4 * n, 4 * n), Indices(4 * n, 10)]
        ),
        Model(attention, lambda n: [(4, 2 * n, n)] * 3),
        Model(
            convolution,
            lambda n: [(4, n // 2, n // 2, 8), (3, 3, 8, n // 2), (3, 3, n // 2, n // 2)],
        ),
        Model(layer_norm, lambda n: [(4 * n, 8 * n), (8 * n,), (8 * n,)]),
        Model(recurrent_scan, lambda n: [(n, n), (n, 16, n), (16, n)]),
        Model(diffusion_while, lambda n: [(n * n,)] * 2),
        Model(embedding_gather, lambda n: [(32 * n, n), *[Indices(32 * n, 32 * n)] * 2]),
        Model(
            graph_scatter, lambda n: [(16 * n, n // 2), (n // 2,), *[Indices(64 * n, 16 * n)] * 2]
        ),
        Model(gaussian_mixture, lambda n: [(16, n // 2), (16, n // 2), (16 * n, n // 2)]),
    )
}
