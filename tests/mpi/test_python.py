"""Derivatives from Python, on communicators of mpi4py."""

import sys
from importlib.util import find_spec
from pathlib import Path

from tests.support import missing, run


def test_mpi4py_communicators(mpi, tmp_path):
    if not find_spec("mpi4py"):
        missing("mpi4py")
    settings = {"MPI4PY_MPIABI": mpi.name, "XAD_CACHE_DIR": str(tmp_path / "cache")}
    if mpi.name == "mpich":  # Debian's has another name than the one that mpi4py's wheel asks for.
        (tmp_path / "libmpi.so.12").symlink_to(run("cc", "-print-file-name=libmpich.so").strip())
        settings["LD_LIBRARY_PATH"] = str(tmp_path)
    script = Path(__file__).with_name("from_python.py")
    mpi.run(2, sys.executable, "-m", "mpi4py", script, mpi.name, env=settings)
