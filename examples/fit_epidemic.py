"""Fits the C model in epidemic.c with scipy.optimize, and draws the fit and its forecast.

usage: python examples/fit_epidemic.py [PICTURE]      It needs SciPy and Matplotlib.
"""

import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import least_squares

import xad

NAMES = ["R before", "R after", "day of the turn", "first exposed"]
TRUTH, GUESS = np.array([2.4, 0.75, 40.0, 12.0]), np.array([1.8, 1.0, 30.0, 30.0])
OBSERVED_DAYS, DAYS = 65, 110
SIGNATURE = "void simulate(const double parameters[4], out double cases[days], int days)"


def draw(observed: np.ndarray, guess: np.ndarray, fit: np.ndarray, error: np.ndarray) -> Figure:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(observed, "o", color="black", markersize=3, label="reported")
    axes.plot(guess, ":", color="grey", label="first guess")
    axes.plot(fit, label="fit and forecast")
    axes.fill_between(range(DAYS), fit - 2 * error, fit + 2 * error, alpha=0.3, label="95% band")
    axes.set(
        xlabel="day", ylabel="new cases", title="An SEIR model in C, fitted with xad's Jacobian"
    )
    axes.legend()
    return figure


def main(picture: str = "epidemic.png") -> None:
    model = xad.load(Path(__file__).with_name("epidemic.c"), signatures=[SIGNATURE])
    simulate, jacobian = model.simulate, xad.jacfwd(model.simulate)

    # The reports are made up: Poisson counts around the model's own output.
    observed = np.random.default_rng(1).poisson(simulate(TRUTH, OBSERVED_DAYS))
    spread = np.sqrt(observed + 1)
    fit = least_squares(
        lambda parameters: (simulate(parameters, OBSERVED_DAYS) - observed) / spread,
        GUESS,
        jac=lambda parameters: jacobian(parameters, OBSERVED_DAYS) / spread[:, None],
        bounds=(0, np.inf),
    )
    covariance = np.linalg.inv(fit.jac.T @ fit.jac)
    print(f"{fit.nfev} simulations and {fit.njev} Jacobians\n")
    print(f"{'':16}{'guess':>8}{'fitted':>8}{'error':>8}{'true':>8}")
    for name, *values in zip(NAMES, GUESS, fit.x, np.diag(covariance) ** 0.5, TRUTH, strict=True):
        print(f"{name:16}" + "".join(f"{value:8.3f}" for value in values))

    # The same Jacobian carries the parameters' uncertainty into the forecast.
    slopes = jacobian(fit.x, DAYS)
    error = np.sqrt(np.einsum("di,ij,dj->d", slopes, covariance, slopes))
    draw(observed, simulate(GUESS, DAYS), simulate(fit.x, DAYS), error).savefig(picture, dpi=120)
    print(f"\nwrote {picture}")


if __name__ == "__main__":
    main(*sys.argv[1:2])
