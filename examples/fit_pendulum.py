"""Fits the C simulation in pendulum.c to noisy angles, by a NumPy loss and SciPy, and plots it.

python examples/fit_pendulum.py [PICTURE]
"""

import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import minimize

import xad

SWING = "void swing(double length, double drag, double angle, out double angles[n], int n)"
NAMES = ["length", "drag", "first angle"]
TRUTH = np.array([1.3, 0.4, 1.0])
GUESS = np.array([1.1, 0.2, 0.8])

swing = xad.load(Path(__file__).with_name("pendulum.c"), signatures=[SWING]).swing


@xad.jit
def loss(logarithms: np.ndarray, observed: np.ndarray) -> float:
    """A misfit that outliers hardly move. Fitting logarithms keeps the parameters positive."""
    errors = swing(*np.exp(logarithms), len(observed)) - observed
    return np.mean(np.log1p((errors / 0.1) ** 2))


def main() -> None:
    # The measurements are made up: the model's own output, with noise that has heavy tails.
    observed = swing(*TRUTH, 60) + 0.03 * np.random.default_rng(0).standard_t(2, 60)
    result = minimize(xad.value_and_grad(loss), np.log(GUESS), (observed,), jac=True)
    fitted = np.exp(result.x)
    print(f"{'':12}{'guess':>8}{'fitted':>8}{'true':>8}")
    for name, *values in zip(NAMES, GUESS, fitted, TRUTH, strict=True):
        print(f"{name:12}" + "".join(f"{value:8.3f}" for value in values))

    times = 0.1 * np.arange(len(observed))
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    axes.plot(times, observed, ".", label="observed")
    axes.plot(times, swing(*GUESS, len(times)), ":", label="guess")
    axes.plot(times, swing(*fitted, len(times)), label="fit")
    axes.set(xlabel="seconds", ylabel="angle, in radians")
    axes.legend()
    figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "pendulum.png")


if __name__ == "__main__":
    main()
