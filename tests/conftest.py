"""Sets up the tests' environment, sorts them into tiers, and gives them a folder to work in."""

import gc
import os
import sysconfig
import tempfile
from pathlib import Path
from textwrap import dedent

import pytest

pytest.register_assert_rewrite("tests.support")

os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
os.environ.setdefault("XAD_TRACEBACK", "1")

# Tests compile afresh, and leave the user's cache alone.
_CACHE = tempfile.TemporaryDirectory(prefix="xad-tests-")
os.environ["XAD_CACHE_DIR"] = _CACHE.name
os.environ.pop("XAD_CACHE_MB", None)

# Many tests compile in this process. xad's commands switch the collector off, since collecting
# among so many ops is slow. This process lives longer, so it only collects seldom.
gc.set_threshold(100_000)

SLOW_FOLDERS = {
    "arrays",
    "cache",
    "frameworks",
    "generator",
    "gpu",
    "losses",
    "mpi",
    "tools",
}
"""Every test in these belongs to `make test-slow`. Elsewhere, those that are marked `slow` do."""


def pytest_itemcollected(item):
    if item.path.parent.name in SLOW_FOLDERS:
        item.add_marker("slow")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Moves to an empty folder, and gives a function that writes a file there."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"))
        return name

    return write
