"""Times warm calls from Python, beside JAX's compiled calls of the same small function.

    python benchmarks/python_calls.py [--at-least RATIO]

JAX is given arrays that are already its own, and xad is given NumPy's. Times are the CPU time of
the calling thread, so that other work on the machine matters little. The process is pinned to one
core, and anything that JAX still does on other threads is not counted against it.
"""

import argparse
import os
import statistics
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

# ruff: noqa: E402
# With one core to run on, XLA does not share a call out among threads, whose time would be missed.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import jax
import jax.numpy as jnp
import numpy as np

import xad
from xad.api.modules.functions import Module

SOURCE = """
double rosenbrock(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i + 1 < n; i++) {
    double gap = x[i + 1] - x[i] * x[i];
    sum += 100 * gap * gap + (1 - x[i]) * (1 - x[i]);
  }
  return sum;
}

void gaps(const double *x, double *y, int n) {
  for (int i = 0; i < n; i++) y[i] = x[i] * x[i] - x[n - 1 - i];
}
"""
GAPS = "void gaps(const double x[n], out double y[n], int n)"
N = 10
ROUNDS = 9
ROUND_SECONDS = 0.01


class Case(NamedTuple):
    """`ours(x, N)` and `theirs(x)` give the same. `x` is a batch of `items`, if there are any."""

    ours: Callable[..., Any]
    theirs: Callable[..., Any]
    items: int = 0


def rosenbrock(x: jax.Array) -> jax.Array:
    return jnp.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2)


def gaps(x: jax.Array) -> jax.Array:
    return x * x - x[::-1]


def cases(model: Module) -> dict[str, Case]:
    f = model.rosenbrock
    gradients = xad.vmap(xad.grad(f), (0, None))
    return {
        "call": Case(f, rosenbrock),
        "grad": Case(xad.grad(f), jax.grad(rosenbrock)),
        "value_and_grad": Case(xad.value_and_grad(f), jax.value_and_grad(rosenbrock)),
        "jvp": Case(
            lambda x, n: xad.jvp(f, (x, n), (x, None)), lambda x: jax.jvp(rosenbrock, (x,), (x,))
        ),
        "vjp and its pullback": Case(
            lambda x, n: xad.vjp(model.gaps, x, n)[1](x), lambda x: jax.vjp(gaps, x)[1](x)
        ),
        "hvp": Case(
            lambda x, n: xad.hvp(f, (x, n), (x, None)),
            lambda x: jax.jvp(jax.grad(rosenbrock), (x,), (x,))[1],
        ),
        "hessian": Case(xad.hessian(f), jax.hessian(rosenbrock)),
        "jacfwd": Case(xad.jacfwd(model.gaps), jax.jacfwd(gaps)),
        "jacrev": Case(xad.jacrev(model.gaps), jax.jacrev(gaps)),
        "vmap of grad, 16 items": Case(gradients, jax.vmap(jax.grad(rosenbrock)), 16),
        "vmap of grad, 10,000 items": Case(gradients, jax.vmap(jax.grad(rosenbrock)), 10_000),
    }


def microseconds(*calls: Callable[[], object]) -> list[float]:
    """Returns the best time of each call over several rounds, in which the calls take turns."""
    timers = [timeit.Timer(call, timer=time.thread_time) for call in calls]
    counts = [max(1, int(ROUND_SECONDS / min(timer.repeat(number=1)))) for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [1e6 * min(times) for times in zip(*rounds, strict=True)]


def compare(case: Case) -> list[float]:
    """Checks that the two calls agree, and returns their times."""
    x = np.random.default_rng(0).uniform(-1, 1, (case.items, N) if case.items else N)
    ours = partial(case.ours, x, N)
    theirs = partial(jax.jit(case.theirs), jnp.asarray(x))
    is_tuple = isinstance(theirs(), tuple)
    times = microseconds(ours, lambda: (theirs()[0] if is_tuple else theirs()).block_until_ready())
    for found, wanted in zip(jax.tree.leaves(ours()), jax.tree.leaves(theirs()), strict=True):
        np.testing.assert_allclose(found, wanted, atol=1e-9)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--at-least", type=float, default=0, help="fail below this ratio for grad")
    least = parser.parse_args().at_least
    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_cpu_enable_async_dispatch", False)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.c").write_text(SOURCE)
        model = xad.load(Path(folder, "model.c"), signatures=[GAPS])
    print(f"{'microseconds':28}{'xad':>10}{'JAX':>10}{'ratio':>8}")
    ratios: dict[str, float] = {}
    for name, case in cases(model).items():
        ours, theirs = compare(case)
        ratios[name] = theirs / ours
        print(f"{name:28}{ours:10.1f}{theirs:10.1f}{ratios[name]:8.2f}")
    print(f"{'geometric mean':48}{statistics.geometric_mean(ratios.values()):8.2f}")
    if ratios["grad"] < least:
        raise SystemExit(f"the ratio for grad is below {least}")


if __name__ == "__main__":
    main()
