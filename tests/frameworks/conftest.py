from pathlib import Path

import pytest

import xad

SIGNATURES = [
    "void wave(const double x[n], const double weights[n], out double y[n], int n)",
    "int gather(const double x[n], const long order[k], out double cubes[k], out double total[1],"
    " int n, int k)",
    "void ramp(double slope, out double y[n], int n)",
    "void bordered(const double x[n], out double y[n], int n)",
]


@pytest.fixture(scope="session")
def model():
    return xad.load(Path(__file__).with_name("model.c"), signatures=SIGNATURES)


@pytest.fixture(scope="session")
def stateful():
    return xad.load(Path(__file__).parents[1] / "api" / "stateful.c")
