"""xad installs into a new environment outside the checkout, and the first examples run there.

This downloads packages, so `make test` leaves it out, and `make check-wheel` runs its first tests.
XAD_TEST_PYTHONS lists the interpreters to try, in place of this one.
"""

import os
import shutil
import sys
import zipfile
from email import message_from_bytes

import pytest

from tests import test_docs
from tests.support import run
from tests.test_docs import ROOT

PYTHONS = os.environ.get("XAD_TEST_PYTHONS", sys.executable).split()
INSTALL = ("install", "--quiet", "--disable-pip-version-check", "--no-compile")


def tracked(*paths):
    return run("git", "ls-files", *paths, cwd=ROOT).splitlines()


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a copy, since setuptools takes in whatever an earlier build left behind."""
    folder = tmp_path_factory.mktemp("wheel")
    shutil.copytree(ROOT / "xad", folder / "source" / "xad")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder / "source")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, folder / "source")
    return next(folder.glob("*.whl"))


def check_installation(requirement, python, folder, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(folder)
    commands = folder / "an environment" / "bin"
    run(python, "-m", "venv", "--without-pip", commands.parent)
    run(sys.executable, "-m", "pip", "--python", commands / "python", *INSTALL, requirement)
    monkeypatch.setenv("PATH", f"{commands}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(sys, "executable", str(commands / "python"))
    assert run("python", "-c", "import xad; print(xad.__file__)").startswith(str(commands.parent))
    for command in ("xad-cc", "xad-c++", "xad-opt", "xad-run"):
        assert run(commands / command, "--version").startswith(command)
    for page in (ROOT / "README.md", ROOT / "docs" / "getting-started.md"):
        (folder / page.stem).mkdir()
        test_docs.test_examples(page, folder / page.stem)
    run("xad-run", ROOT / "tests" / "programs" / "language" / "qsort.c")  # It needs a body.


def test_wheel_holds_the_package_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = message_from_bytes(archive.read(next(n for n in names if "METADATA" in n)))
    data = {name.partition(".data/data/")[2] for name in names if ".data/" in name}
    assert data == {f"share/cmake/Enzyme/EnzymeConfig{end}.cmake" for end in ("", "Version")}
    assert {name for name in names if not name.startswith("xad_compiler-")} == set(tracked("xad"))
    assert metadata["Requires-Python"] and metadata.get_payload()


@pytest.mark.parametrize("python", PYTHONS)
def test_wheel_installs(wheel, python, tmp_path, monkeypatch):
    check_installation(wheel, python, tmp_path, monkeypatch)


def test_git_url_installs(tmp_path, monkeypatch):
    check_installation(f"git+{ROOT.as_uri()}", PYTHONS[0], tmp_path, monkeypatch)
