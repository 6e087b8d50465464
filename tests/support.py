"""Running commands from tests, and skipping when a toolchain is missing."""

import importlib.util
import os
import shutil
import subprocess

import pytest

from tests import toolchains, warm


def missing(what):
    """Skip the test, except in CI, where everything is installed."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed", allow_module_level=True)


def need(*programs):
    for program in programs:
        if shutil.which(program) is None:
            missing(program)


def need_for(words, cwd=None):
    """What a command needs: its program, and for one of xad's the toolchains of its inputs."""
    if words[0] in ("xad-cc", "xad-c++", "xad-run"):
        for name in toolchains.lacking(words[1:], cwd or os.curdir):
            missing(name)
    elif "/" not in words[0] and not words[0].startswith("xad-"):
        need(words[0])


def attempt(*command, cwd=None, env=None, stdin=None, timeout=600):
    """The finished process, with its output as text. `env` is added to the environment."""
    words = [str(word) for word in command]
    need_for(words, cwd)
    environment = {**os.environ, **(env or {})}
    if warm.can_run(words[0], env or {}):
        return warm.attempt(words, cwd, environment, stdin, timeout)
    return subprocess.run(
        words,
        cwd=cwd,
        env=environment,
        input=stdin,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=timeout,
    )


def need_openmp():
    if not toolchains.has_openmp():
        missing("libomp-22-dev")


def run(*command, **options):
    """What a command prints, which must succeed."""
    done = attempt(*command, **options)
    assert done.returncode == 0, f"status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def refused(*command, **options):
    """The message of a command that must fail as a fault of the user's."""
    done = attempt(*command, **options)
    assert done.returncode == 1, f"status {done.returncode}\n{done.stdout}{done.stderr}"
    assert "Traceback" not in done.stderr
    return done.stderr


def library(name):
    """An optional library, imported. Without it, the whole file of tests is `missing`."""
    if importlib.util.find_spec(name) is None:
        missing(name)
    return importlib.import_module(name)
