"""The cost of a warm call from Python, beside JAX's compiled call of the same small function.

    python benchmarks/python_calls.py [--at-least RATIO]

JAX is given arrays that are already its own, and xad is given NumPy's.
"""

import argparse
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np

import xad

SOURCE = """
double rosenbrock(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i + 1 < n; i++) {
    double gap = x[i + 1] - x[i] * x[i];
    sum += 100 * gap * gap + (1 - x[i]) * (1 - x[i]);
  }
  return sum;
}
"""
N, BATCH, ROUNDS = 10, 10_000, 15


def rosenbrock(x: jax.Array) -> jax.Array:
    return jnp.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2)


def microseconds(*calls: Callable[[], object]) -> list[float]:
    """The best of several rounds of 20 ms, in which the calls take turns."""
    counts = [max(1, int(0.02 / min(timeit.repeat(call, number=1)))) for call in calls]
    rounds = [
        [timeit.timeit(call, number=n) / n for call, n in zip(calls, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [1e6 * min(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--at-least", type=float, default=0, help="fail below this ratio for grad")
    least = parser.parse_args().at_least
    jax.config.update("jax_enable_x64", True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rosenbrock.c").write_text(SOURCE)
        native = xad.load(Path(folder, "rosenbrock.c")).rosenbrock
    xs = np.random.default_rng(0).uniform(-1, 1, (BATCH, N))
    cases = {
        "call": (native, rosenbrock, xs[0]),
        "grad": (xad.grad(native), jax.grad(rosenbrock), xs[0]),
        "value_and_grad": (xad.value_and_grad(native), jax.value_and_grad(rosenbrock), xs[0]),
        "hessian": (xad.hessian(native), jax.hessian(rosenbrock), xs[0]),
        "jvp": (
            lambda x, n: xad.jvp(native, (x, n), (x, None)),
            lambda x: jax.jvp(rosenbrock, (x,), (x,)),
            xs[0],
        ),
        f"vmap of grad, {BATCH} items": (
            xad.vmap(xad.grad(native), (0, None)),
            jax.vmap(jax.grad(rosenbrock)),
            xs,
        ),
    }
    print(f"{'microseconds':28}{'xad':>10}{'JAX':>10}{'ratio':>8}")
    ratios: dict[str, float] = {}
    for name, (ours, theirs, x) in cases.items():
        jitted, own = jax.jit(theirs), jnp.asarray(x)
        for found, wanted in zip(*map(jax.tree.leaves, (ours(x, N), jitted(own))), strict=True):
            np.testing.assert_allclose(found, wanted, atol=1e-9)
        is_pair = isinstance(jitted(own), tuple)
        mine, peer = microseconds(
            lambda f=ours, x=x: f(x, N),
            lambda f=jitted, x=own, p=is_pair: (f(x)[1] if p else f(x)).block_until_ready(),
        )
        ratios[name] = peer / mine
        print(f"{name:28}{mine:10.1f}{peer:10.1f}{ratios[name]:8.2f}")
    if ratios["grad"] < least:
        raise SystemExit(f"the ratio for grad is below {least}")


if __name__ == "__main__":
    main()
