"""Building and running with each MPI library, under the names that Debian gives their commands."""

import re
import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest

from tests.support import attempt, missing, need, run

THREADS = {"OMP_NUM_THREADS": "2", "OMP_WAIT_POLICY": "passive"}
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
    settings: dict[str, str]
    folder: Path

    def __post_init__(self):
        need(f"mpicc.{self.name}", f"mpiexec.{self.name}")
        # Debian has the commands in one package and the headers in another.
        includes = [flag[2:] for flag in self.flags if flag.startswith("-I")]
        if not any(Path(folder, "mpi.h").exists() for folder in includes):
            missing(f"lib{self.name}-dev")

    @cached_property
    def counter(self):
        """The shared library that is built from counter.c."""
        source, library = Path(__file__).with_name("counter.c"), self.folder / "libcounter.so"
        run(f"mpicc.{self.name}", "-shared", "-fPIC", source, "-o", library)
        return library

    @cached_property
    def flags(self):
        shown = run(f"mpicc.{self.name}", "-show").split()
        return [flag for flag in shown if flag.startswith(("-I", "-L", "-l"))]

    def build_command(self, source, *flags):
        own = re.search(r"^// FLAGS: (.*)", Path(source).read_text(), re.M)
        compiler = "xad-c++" if Path(source).suffix == ".cpp" else "xad-cc"
        extra = shlex.split(own[1]) if own else []
        return [compiler, "-O2", source, "-o", "program", *flags, *extra, *self.flags, "-lm"]

    def launch(self, ranks, *command, env=None, cwd=None):
        settings = self.settings | THREADS | (env or {})
        launcher = "timeout", "150", f"mpiexec.{self.name}", "-n", ranks
        return attempt(*launcher, *command, env=settings, cwd=cwd)

    def run(self, ranks, *command, **options):
        done = self.launch(ranks, *command, **options)
        assert done.returncode == 0, f"status {done.returncode}\n{done.stdout}{done.stderr}"
        return done.stdout


@pytest.fixture(scope="session")
def mpich(tmp_path_factory):
    preloaded = tmp_path_factory.mktemp("mpich") / "libyielding.so"
    run("cc", "-shared", "-fPIC", Path(__file__).with_name("yielding.c"), "-o", preloaded)
    return Library("mpich", {"LD_PRELOAD": str(preloaded)}, preloaded.parent)


@pytest.fixture(scope="session")
def openmpi(tmp_path_factory):
    return Library("openmpi", OPEN_MPI_SETTINGS, tmp_path_factory.mktemp("openmpi"))


@pytest.fixture(params=["mpich", "openmpi"])
def mpi(request):
    return request.getfixturevalue(request.param)
