"""Times the gradient of network.mlir beside `jax.jit(jax.grad(...))`, on one thread.

Both are called from Python on arrays that are ready, in turns, and each time is the least of many.
"""

# ruff: noqa: E402
import argparse
import os
import tempfile
import time
from pathlib import Path

os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "JAX_PLATFORMS": "cpu", "JAX_ENABLE_X64": "1"}
os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false"

import jax
import numpy as np

import xad
from xad.api.modules.functions import Module

SHAPES = [(32, 64, 64, 10), (128, 784, 256, 10), (512, 512, 512, 512)]
"""The samples in a batch, and the widths of the input, the hidden layer and the output."""
WEIGHTS = (0, 1, 2, 3)


def loss(
    w1: jax.Array, b1: jax.Array, w2: jax.Array, b2: jax.Array, x: jax.Array, wanted: jax.Array
) -> jax.Array:
    return ((jax.numpy.tanh(x @ w1 + b1) @ w2 + b2 - wanted) ** 2).sum()


def load(type: str) -> Module:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "network.mlir")
        path.write_text(Path(__file__).with_name(path.name).read_text().replace("f32", type))
        return xad.load(path)


def compare(model: Module, type: str, shape: tuple[int, ...], seconds: float) -> str:
    samples, inputs, hidden, outputs = shape
    shapes = (inputs, hidden), (hidden,), (hidden, outputs), (outputs,)
    shapes += (samples, inputs), (samples, outputs)
    random = np.random.default_rng(0)
    arrays = [(random.normal(size=s) / s[0] ** 0.5).astype(f"float{type[1:]}") for s in shapes]
    placed = jax.device_put(arrays)
    ours, theirs = xad.grad(model.loss, WEIGHTS), jax.jit(jax.grad(loss, WEIGHTS))
    calls = lambda: ours(*arrays), lambda: jax.block_until_ready(theirs(*placed))
    for got, wanted in zip(*(call() for call in calls), strict=True):
        np.testing.assert_allclose(got, wanted, atol=1e-4 * np.abs(wanted).max())
    best, end = [np.inf, np.inf], time.perf_counter() + seconds
    while time.perf_counter() < end:
        for side in (0, 0, 0, 1, 1, 1):
            start = time.perf_counter()
            calls[side]()
            best[side] = min(best[side], time.perf_counter() - start)
    times = " | ".join(f"{1e3 * each:.3f}" for each in best)
    return f"| {type} | {', '.join(map(str, shape))} | {times} | {best[0] / best[1]:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="to spend on each row")
    seconds = parser.parse_args().seconds
    print("| Type | Batch and widths | xad, ms | JAX, ms | Ratio |\n|---|---|---|---|---|")
    for type in ("f32", "f64"):
        model = load(type)
        for shape in SHAPES:
            print(compare(model, type, shape, seconds), flush=True)


if __name__ == "__main__":
    main()
