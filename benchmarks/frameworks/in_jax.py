"""Three kernels of benchmarks/kernels in JAX: whole-array operations, and `scan` over time.

Each is the fastest of several forms. `jax.checkpoint` gains, because it keeps the work in cache.
"""

import jax
import jax.numpy as jnp
from jax import Array

jax.config.update("jax_enable_x64", True)


def brusselator(x: Array, side: int, steps: int, dt: float) -> Array:
    k = x[:3]

    def rates(y: Array) -> Array:
        inner = y[:, 1:-1, 1:-1]
        spread = y[:, :-2, 1:-1] + y[:, 2:, 1:-1] + y[:, 1:-1, :-2] + y[:, 1:-1, 2:] - 4 * inner
        u, v = inner
        reaction = u * u * v
        local = jnp.stack([k[0] + reaction - (k[1] + 1) * u, k[1] * u - reaction])
        return jnp.pad(local + k[2] * spread, ((0, 0), (1, 1), (1, 1)))

    @jax.checkpoint
    def step(y: Array, _: None) -> tuple[Array, None]:
        a = rates(y)
        b = rates(y + 0.5 * dt * a)
        c = rates(y + 0.5 * dt * b)
        d = rates(y + dt * c)
        return y + dt / 6 * (a + 2 * b + 2 * c + d), None

    y, _ = jax.lax.scan(step, x[3:].reshape(2, side, side), length=steps)
    return jnp.sum(y * y)


def lstm(x: Array, layers: int, size: int, steps: int, sequence: Array) -> Array:
    weights, gain = x[:-size].reshape(layers, 2, 4, size), x[-size:]

    @jax.checkpoint
    def step(state: list[tuple[Array, Array]], below: Array) -> tuple[object, Array]:
        following = []
        for (w, bias), (hidden, memory) in zip(weights, state, strict=True):
            gates = w * jnp.stack([below, hidden, below, hidden]) + bias
            forget, admit, emit = jax.nn.sigmoid(gates[:3])
            memory = forget * memory + admit * jnp.tanh(gates[3])
            below = emit * jnp.tanh(memory)
            following.append((below, memory))
        return following, below

    _, out = jax.lax.scan(step, [(jnp.zeros(size),) * 2] * layers, gain * sequence[: steps - 1])
    return -jnp.sum(sequence[1:] * jax.nn.log_softmax(out))


def particles(x: Array, count: int) -> Array:
    axes, others = x.reshape(count, 3).T, jnp.arange(count)

    @jax.checkpoint
    def energy(i: Array) -> Array:
        cube = (1 / (sum((axis[i] - axis) ** 2 for axis in axes) + 0.5)) ** 3
        return jnp.sum(4 * cube * (cube - 1), where=others < i)

    return jnp.sum(jax.lax.map(energy, others, batch_size=20))
