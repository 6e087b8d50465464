"""The examples that need other libraries, and those in the manual."""

import re
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support import library, run

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_epidemic_is_fitted_and_drawn(tmp_path):
    library("matplotlib")
    lines = run(sys.executable, EXAMPLES / "fit_epidemic.py", tmp_path / "fit.png").splitlines()
    fitted, error, true = np.array([line.split()[-3:] for line in lines[3:7]], float).T
    assert (abs(fitted - true) < 3 * error).all() and (error < 0.2 * true).all()
    assert (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")


def test_the_network_learns_to_aim():
    library("torch")
    lines = run(sys.executable, EXAMPLES / "torch_layer.py", env={"OMP_NUM_THREADS": "1"})
    first, *_, last = (float(line.split()[-2]) for line in lines.splitlines())
    assert first > 8 and last < 0.6


def blocks(page):
    return re.findall(r"(?s)```python\n(.*?)```", (EXAMPLES.parent / "docs" / page).read_text())


@pytest.mark.parametrize("name", ["torch", "jax", "tensorflow", "scipy"])
def test_the_manual(name, monkeypatch):
    library(name)
    monkeypatch.chdir(Path(__file__).parent)
    loading, *others = blocks("frameworks.md") + blocks("sparse.md")
    (own,), found = [block for block in others if re.search(f"(import|from) {name}", block)], {}
    exec(loading + own, found)
    if name == "tensorflow":
        slope = 2 * np.sin(1) + np.cos(1)
        assert found["gradient"]().numpy() == pytest.approx([slope] * 5)
    elif name == "jax":
        assert np.asarray(found["gradients"]) == pytest.approx(np.sin(1) + np.cos(1))
