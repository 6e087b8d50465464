"""The examples that need other libraries."""

import sys
from pathlib import Path

import numpy as np

from tests.support import library, run

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_epidemic_is_fitted_and_drawn(tmp_path):
    library("matplotlib")
    lines = run(sys.executable, EXAMPLES / "fit_epidemic.py", tmp_path / "fit.png").splitlines()
    fitted, error, true = np.array([line.split()[-3:] for line in lines[3:7]], float).T
    assert (abs(fitted - true) < 3 * error).all() and (error < 0.2 * true).all()
    assert (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")


def test_the_pendulum_is_fitted_and_drawn(tmp_path):
    library("matplotlib")
    lines = run(sys.executable, EXAMPLES / "fit_pendulum.py", tmp_path / "fit.png").splitlines()
    fitted, true = np.array([line.split()[-2:] for line in lines[1:]], float).T
    assert np.allclose(fitted, true, rtol=0.08)  # The noise moves the best drag by 6%.
    assert (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")


def test_the_network_learns_to_aim():
    library("torch")
    lines = run(sys.executable, EXAMPLES / "torch_layer.py", env={"OMP_NUM_THREADS": "1"})
    first, *_, last = (float(line.split()[-2]) for line in lines.splitlines())
    assert first > 8 and last < 0.6
