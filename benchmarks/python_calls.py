"""Times warm calls from Python, beside `jax.jit` of the same mathematics, in float64 on one core.

    python benchmarks/python_calls.py [--fresh | --science] [--only REGEX] [--at-least RATIO]

Each problem is either a loaded C function, or NumPy code under `xad.jit`. JAX is given arrays that
are already its own, and xad is given NumPy's. Times are the CPU time of the calling thread, so that
other work on the machine matters little. The process is pinned to one core, and anything that JAX
still does on other threads is not counted against it.
"""

import argparse
import os
import re
import statistics
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

# ruff: noqa: E402
# With one core to run on, XLA does not share a call out among threads, whose time would be missed.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import jax
import jax.numpy as jnp
import numpy as np

import xad

Fun = Callable[..., Any]

SOURCE = """
#include <math.h>
#include <stdlib.h>

double loss(const double *x, int n) {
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

double energy(const double *x, int n) {
  double sum = 0;
  for (int i = 1; i < n; i++) {
    double step = x[i] - x[i - 1];
    sum += sqrt(1 + step * step) + cos(x[i]);
  }
  return sum;
}

void rates(const double *x, double *y, int n) {
  for (int i = 0; i < n; i++) {
    double next = x[(i + 1) % n];
    y[i] = x[i] * exp(-x[i] * x[i]) / (1 + next * next) + 0.5 * x[i ? i - 1 : 0];
  }
}

void lorenz(const double *x0, double *x, int n) {
  double *k = malloc(n * sizeof *k);
  for (int i = 0; i < n; i++) x[i] = x0[i];
  for (int step = 0; step < 5; step++) {
    for (int i = 0; i < n; i++)
      k[i] = (x[(i + 1) % n] - x[(i + n - 2) % n]) * x[(i + n - 1) % n] - x[i] + 8;
    for (int i = 0; i < n; i++) x[i] += 0.01 * k[i];
  }
  free(k);
}

double misfit(const double *x0, int n) {
  double *x = malloc(n * sizeof *x), sum = 0;
  lorenz(x0, x, n);
  for (int i = 0; i < n; i++) sum += (x[i] - 1) * (x[i] - 1);
  free(x);
  return sum;
}

void potentials(const double *r, double *phi, int n) {
  for (int i = 0; i < n; i++) {
    phi[i] = 0;
    for (int j = 0; j < n; j++) {
      double d = r[i] - r[j];
      phi[i] += 1 / sqrt(d * d + 0.1);
    }
  }
}

double coulomb(const double *r, int n) {
  double e = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double d = r[i] - r[j];
      e += 1 / sqrt(d * d + 0.1);
    }
  return e;
}
"""
PROTOTYPES = [
    f"void {name}(const double x[n], out double y[n], int n)"
    for name in ("gaps", "rates", "lorenz", "potentials")
]
OF_VECTORS = ("grad", "jvp", "hvp")
OF_MATRICES = ("hessian", "jacobian", "vmap of grad")
"""The transformations, by what they give. A batch has as many items as inputs."""
SMALL = 10
ROUNDS = 5
ROUND_SECONDS = 0.005


def residuals(xp: ModuleType, x: Any) -> Any:
    return xp.concatenate([10 * (x[1:] - x[:-1] ** 2), 1 - x[:-1]])


def diffused(xp: ModuleType, u: Any) -> Any:
    for _ in range(3):
        change = 0.1 * u[1:-1] * (u[2:] - 2 * u[1:-1] + u[:-2])
        if xp is jnp:
            u = u.at[1:-1].add(change)
        else:
            u = u.copy()
            u[1:-1] += change
    return u


def log_odds(xp: ModuleType, w: Any) -> Any:
    """The log-probabilities that a classifier of five classes gives to 32 samples."""
    features = len(w) // 5
    samples = np.cos(np.arange(32.0 * features)).reshape(32, features) / features**0.5
    scores = xp.tanh(samples @ w.reshape(features, 5))
    scores = scores - scores.max(axis=1, keepdims=True)
    return scores - xp.log(xp.exp(scores).sum(axis=1, keepdims=True))


def robust(xp: ModuleType, x: Any) -> Any:
    scores = (x - x.mean()) / x.std()
    return xp.log1p((xp.sin(3 * np.linspace(0, 1, len(x))) * scores - xp.roll(x, 1)) ** 2)


def reaction(xp: ModuleType, x: Any) -> Any:
    u = x.reshape(-1, {10: 5, 200: 20}.get(len(x), 250))
    for _ in range(2):
        p = xp.pad(u, 1)
        neighbours = p[2:, 1:-1] + p[:-2, 1:-1] + p[1:-1, 2:] + p[1:-1, :-2]
        u = u + 0.1 * (neighbours - 4 * u) + 0.1 * u * (1 - u * u)
    return u.ravel()


def decay(xp: ModuleType, x: Any) -> Any:
    return xp.exp(-xp.cumsum(x * x) / len(x)) * x


def morse(xp: ModuleType, x: Any) -> Any:
    p = x.reshape(-1, 2)
    d = p[:, None, :] - p[None, :, :]
    r = xp.sqrt(xp.sum(d**2, axis=-1) + np.eye(len(p)))
    return xp.sum((1 - xp.exp(1 - r)) ** 2, axis=1)


def springs(xp: ModuleType, x: Any) -> Any:
    random = np.random.default_rng(2)
    p = x.reshape(-1, 2)
    i = random.integers(0, len(p), 3 * len(p))
    j = (i + random.integers(1, len(p), len(i))) % len(p)
    return xp.linalg.norm(p[i] - p[j], axis=1) - 1


def mixture(xp: ModuleType, theta: Any) -> Any:
    mu, log_sigma = theta.reshape(2, -1)
    z = (np.linspace(-3, 3, 100)[:, None] - mu) / xp.exp(log_sigma)
    return xp.log(xp.mean(xp.exp(-0.5 * z**2 - log_sigma), axis=1))


def logistic(xp: ModuleType, w: Any) -> Any:
    random = np.random.default_rng(1)
    samples = random.standard_normal((2 * len(w), len(w))) / len(w) ** 0.5
    labels = random.integers(0, 2, len(samples)) * 2.0 - 1
    return xp.logaddexp(0, -labels * (samples @ w))


def kriging(xp: ModuleType, t: Any) -> Any:
    covariance = xp.exp(-0.5 * (t[:, None] - t[None, :]) ** 2) + 0.5 * np.eye(len(t))
    return xp.linalg.solve(covariance, np.sin(np.arange(len(t))))


def spectral(xp: ModuleType, u: Any) -> Any:
    k = np.fft.rfftfreq(len(u))
    return xp.fft.irfft(xp.fft.rfft(u * u) * np.exp(-k * k), len(u)) - u


def squares(vector: Fun, xp: ModuleType, x: Any) -> Any:
    return xp.sum(vector(xp, x) ** 2)


class Problem(NamedTuple):
    """A function that gives a number, and one that gives an array, for each library."""

    ours: tuple[Fun, Fun]
    theirs: tuple[Fun, Fun]
    takes_length: bool = False
    large: tuple[int, int] = (100_000, 200)
    """The large number of inputs, for the transformations that give vectors and matrices."""


def of_numpy(vector: Fun) -> Problem:
    ours = xad.jit(partial(squares, vector, np)), xad.jit(partial(vector, np))
    return Problem(ours, (partial(squares, vector, jnp), partial(vector, jnp)))


def loaded() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.c").write_text(SOURCE)
        return xad.load(Path(folder, "model.c"), signatures=PROTOTYPES)


def science_problems() -> Iterator[tuple[str, Problem]]:
    """Yields problems with pairs, gathers, linear algebra and FFTs, each at sizes of its own."""

    def lorenz(x: jax.Array) -> jax.Array:
        for _ in range(5):
            x = x + 0.01 * ((jnp.roll(x, -1) - jnp.roll(x, 2)) * jnp.roll(x, 1) - x + 8)
        return x

    def potentials(r: jax.Array) -> jax.Array:
        return jnp.sum(1 / jnp.sqrt((r[:, None] - r[None, :]) ** 2 + 0.1), axis=1)

    model = loaded()
    theirs = (lambda x: jnp.sum((lorenz(x) - 1) ** 2)), lorenz
    yield "lorenz", Problem((model.misfit, model.lorenz), theirs, True)
    theirs = (lambda r: potentials(r).sum()), potentials
    yield "coulomb", Problem((model.coulomb, model.potentials), theirs, True, (500, 100))
    sizes = {
        morse: (600, 100),
        springs: (100_000, 200),
        mixture: (2000, 100),
        logistic: (500, 200),
        kriging: (200, 50),
        spectral: (65536, 128),
    }
    for vector, large in sizes.items():
        yield vector.__name__, of_numpy(vector)._replace(large=large)


def problems(are_fresh: bool) -> Iterator[tuple[str, Problem]]:
    """Yields the problems that xad was tuned on, or else the others."""

    def energy(x: jax.Array) -> jax.Array:
        return jnp.sum(jnp.sqrt(1 + jnp.diff(x) ** 2) + jnp.cos(x[1:]))

    def rates(x: jax.Array) -> jax.Array:
        before = jnp.concatenate([x[:1], x[:-1]])
        return x * jnp.exp(-x * x) / (1 + jnp.roll(x, -1) ** 2) + 0.5 * before

    def rosenbrock(x: jax.Array) -> jax.Array:
        return jnp.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2)

    model = loaded()
    if are_fresh:
        yield "C", Problem((model.energy, model.rates), (energy, rates), True)
        vectors = {"robust": robust, "reaction": reaction, "decay": decay}
    else:
        yield "C", Problem((model.loss, model.gaps), (rosenbrock, lambda x: x * x - x[::-1]), True)
        vectors = {"residuals": residuals, "PDE": diffused, "classifier": log_odds}
    for name, vector in vectors.items():
        yield name, of_numpy(vector)


def calls(problem: Problem, what: str, x: np.ndarray) -> tuple[Fun, Fun]:
    """Returns xad's call, and the function that JAX is to compile, for one transformation."""
    (f, vector), (g, their_vector) = problem.ours, problem.theirs
    lengths = (x.shape[-1],) if problem.takes_length else ()
    given = (x, *lengths)
    constants = (None,) * len(lengths)
    return {
        "grad": (partial(xad.grad(f), *given), jax.grad(g)),
        "jvp": (
            partial(xad.jvp, f, given, (x.copy(), *constants)),
            lambda x, v: jax.jvp(g, (x,), (v,)),
        ),
        "hvp": (
            partial(xad.hvp, f, given, (x.copy(), *constants)),
            lambda x, v: jax.jvp(jax.grad(g), (x,), (v,))[1],
        ),
        "hessian": (partial(xad.hessian(f), *given), jax.hessian(g)),
        "jacobian": (partial(xad.jacobian(vector), x), jax.jacfwd(their_vector)),
        "vmap of grad": (
            partial(xad.vmap(xad.grad(f), (0, *constants)), *given),
            jax.vmap(jax.grad(g)),
        ),
    }[what]


def microseconds(*calls: Callable[[], object]) -> list[float]:
    """Returns the best time of each call over several rounds, in which the calls take turns."""
    timers = [timeit.Timer(call, timer=time.thread_time) for call in calls]
    counts = [max(1, int(ROUND_SECONDS / min(timer.repeat(number=1)))) for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [1e6 * min(times) for times in zip(*rounds, strict=True)]


def compare(problem: Problem, what: str, size: int) -> list[float]:
    """Checks that the two calls agree, and returns their times."""
    x = np.random.default_rng(0).uniform(-1, 1, (size, size) if "vmap" in what else size)
    ours, function = calls(problem, what, x)
    theirs = partial(jax.jit(function), *[jnp.asarray(x)] * (2 if "vp" in what else 1))
    is_tuple = isinstance(theirs(), tuple)
    times = microseconds(ours, lambda: (theirs()[0] if is_tuple else theirs()).block_until_ready())
    for found, wanted in zip(jax.tree.leaves(ours()), jax.tree.leaves(theirs()), strict=True):
        np.testing.assert_allclose(found, wanted, atol=1e-9)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fresh", action="store_true", help="run problems not used for tuning")
    parser.add_argument("--science", action="store_true", help="run a wider set of problems")
    parser.add_argument("--only", default="", help="run the rows whose names match this")
    parser.add_argument("--at-least", type=float, default=0, help="fail below this mean ratio")
    options = parser.parse_args()
    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_cpu_enable_async_dispatch", False)
    print(f"{'microseconds':32}{'xad':>10}{'JAX':>10}{'ratio':>8}")
    ratios: list[float] = []
    for title, problem in science_problems() if options.science else problems(options.fresh):
        kinds = zip((OF_VECTORS, OF_MATRICES), problem.large, strict=True)
        rows = [(what, size) for names, large in kinds for what in names for size in (SMALL, large)]
        for what, size in rows:
            if re.search(options.only, name := f"{title}, {what}, {size}"):
                ours, theirs = compare(problem, what, size)
                ratios.append(theirs / ours)
                print(f"{name:32}{ours:10.1f}{theirs:10.1f}{ratios[-1]:8.2f}", flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"{'geometric mean':52}{mean:8.2f}")
    if mean < options.at_least:
        raise SystemExit(f"the mean ratio is below {options.at_least}")


if __name__ == "__main__":
    main()
