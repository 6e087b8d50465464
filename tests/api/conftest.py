from pathlib import Path

import pytest

import xad


@pytest.fixture(scope="session")
def model():
    return xad.load(Path(__file__).with_name("model.c"))


@pytest.fixture(scope="session")
def shapes():
    signatures = [
        "void powers(int n, const double x[n], scratch double work[n], out double y[2 * n])",
        "double fit(const double line[2], const double t[n], out double residuals[n], int n)",
    ]
    return xad.load(Path(__file__).with_name("shapes.c"), signatures=signatures)
