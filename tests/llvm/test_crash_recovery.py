"""LLVM's optimiser runs in a child, and is tried again more timidly when it fails an assertion."""

import os

import pytest

from tests.tools.sources import SLOPE_IN_LLVM
from xad.driver.failures import classified
from xad.errors import CompilerKilled, InternalError
from xad.llvm import native
from xad.llvm.crash_recovery import Crash


def optimised(monkeypatch, log, failures, last_words=b"Assertion failed"):
    """The optimised module, when the first few attempts abort. Each is a line of `log`."""
    optimise = native._run_default_pipeline

    def unreliable(module, level, target, vectorise):
        with log.open("a") as file:
            print(vectorise, file=file)
        if len(log.read_text().split()) <= failures:
            os.write(2, last_words)
            os._exit(134)
        optimise(module, level, target, vectorise)

    monkeypatch.setattr(native, "_run_default_pipeline", unreliable)
    module = native.parse(SLOPE_IN_LLVM.replace("%x, %x", "2.0, 3.0"), "a.ll")
    return native.optimised(module, 3, native.Target.generic())


@pytest.mark.parametrize("failures", [0, 1, 2])
def test_it_tries_again(monkeypatch, tmp_path, capfd, failures):
    assert "6.000000e+00" in str(optimised(monkeypatch, tmp_path / "log", failures))
    assert (tmp_path / "log").read_text().split() == ["True", "True", "False"][: failures + 1]
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("last_words", "attempts", "kind"),
    [(b"Assertion failed", 3, InternalError), (b"LLVM ERROR: out of memory", 1, CompilerKilled)],
)
def test_it_gives_up(monkeypatch, tmp_path, last_words, attempts, kind):
    with pytest.raises(Crash) as raised:
        optimised(monkeypatch, tmp_path / "log", 3, last_words)
    assert len((tmp_path / "log").read_text().split()) == attempts
    assert isinstance(classified(raised.value, "a.ll"), kind)
