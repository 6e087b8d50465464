"""Building and running with each MPI library, under the names that Debian gives their commands."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import attempt, need, run

OPEN_MPI_SETTINGS = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_mpi_yield_when_idle": "1",
    "OMPI_MCA_hwloc_base_binding_policy": "none",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
}


@dataclass
class Library:
    name: str

    @property
    def flags(self):
        shown = run(f"mpicc.{self.name}", "-show").split()
        return [flag for flag in shown if flag.startswith(("-I", "-L", "-l"))]

    def build_command(self, source, *flags):
        own = re.search(r"^// FLAGS: (.*)", Path(source).read_text(), re.M)
        compiler = "xad-c++" if Path(source).suffix == ".cpp" else "xad-cc"
        extra = shlex.split(own[1]) if own else []
        return [compiler, "-O2", source, "-o", "program", *flags, *extra, *self.flags, "-lm"]

    def launch(self, ranks, *command, env=None, cwd=None):
        settings = OPEN_MPI_SETTINGS | {"OMP_NUM_THREADS": "2"} | (env or {})
        launcher = "timeout", "150", f"mpiexec.{self.name}", "-n", ranks
        return attempt(*launcher, *command, env=settings, cwd=cwd)

    def run(self, ranks, *command, **options):
        done = self.launch(ranks, *command, **options)
        assert done.returncode == 0, f"status {done.returncode}\n{done.stdout}{done.stderr}"
        return done.stdout


def library(name):
    need(f"mpicc.{name}", f"mpiexec.{name}")
    return Library(name)


@pytest.fixture(params=["mpich", "openmpi"])
def mpi(request):
    return library(request.param)


@pytest.fixture
def mpich():
    return library("mpich")


@pytest.fixture
def openmpi():
    """For what does not depend on the library. Its idle ranks yield, where MPICH's spin."""
    return library("openmpi")
