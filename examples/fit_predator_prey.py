"""Fits the C model in predator_prey.c to noisy counts, with gradients from xad."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import xad

NAMES = ["hare births", "predation", "lynx deaths", "lynx births", "first hares", "first lynxes"]
TRUTH = np.array([0.55, 0.028, 0.84, 0.026, 33.0, 6.0])
GUESS = np.array([0.7, 0.035, 0.7, 0.02, 25.0, 8.0])
YEARS, NOISE = 20, 0.05

Objective = Callable[[np.ndarray], tuple[float, np.ndarray]]


def minimise(objective: Objective, x: np.ndarray) -> tuple[np.ndarray, int]:
    """The minimum near `x`, by BFGS with a backtracking line search, and the steps it took."""
    inverse_hessian = identity = np.eye(len(x))
    value, gradient = objective(x)
    for steps in range(200):
        if np.linalg.norm(gradient) < 1e-7:
            return x, steps
        move = -inverse_hessian @ gradient
        move *= min(1, 0.2 / np.linalg.norm(move))
        while not (trial := objective(x + move))[0] <= value + 1e-4 * gradient @ move:
            move /= 2
        turn = trial[1] - gradient
        if (curvature := turn @ move) > 0:
            shear = identity - np.outer(move, turn) / curvature
            inverse_hessian = shear @ inverse_hessian @ shear.T + np.outer(move, move) / curvature
        x, (value, gradient) = x + move, trial
    raise SystemExit("the fit did not converge")


def main() -> None:
    model = xad.load(Path(__file__).with_name("predator_prey.c"))
    value_and_grad = xad.value_and_grad(model.misfit)

    # The counts are made up: the model's own output, with noise.
    observed = np.empty((YEARS, 2))
    model.simulate(TRUTH, observed, YEARS)
    observed *= np.random.default_rng(1).lognormal(0, NOISE, observed.shape)

    start = np.log(GUESS)
    before, gradient = value_and_grad(start, observed, YEARS)
    differences = [
        (model.misfit(start + h, observed, YEARS) - model.misfit(start - h, observed, YEARS)) / 2e-6
        for h in 1e-6 * np.eye(len(start))
    ]
    np.set_printoptions(precision=6, floatmode="fixed", sign=" ")
    print(f"gradient from xad    {gradient}\nfinite differences   {np.array(differences)}\n")

    began = time.perf_counter()
    best, steps = minimise(lambda x: value_and_grad(x, observed, YEARS), start)
    elapsed = time.perf_counter() - began
    after = model.misfit(best, observed, YEARS)
    print(f"misfit {before:.4f} -> {after:.4f} in {steps} steps and {1000 * elapsed:.0f} ms\n")
    print(f"{'':14}{'guess':>8}{'fitted':>8}{'true':>8}")
    for name, *values in zip(NAMES, GUESS, np.exp(best), TRUTH, strict=True):
        print(f"{name:14}" + "".join(f"{value:8.3f}" for value in values))


if __name__ == "__main__":
    main()
