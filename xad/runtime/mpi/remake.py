"""Compiles the C files here to LLVM IR, for each family of MPI libraries. `make bodies` runs this.

The IR is checked in, so that using it takes neither a compiler nor the other library's headers.
"""

import hashlib
import subprocess
from pathlib import Path

from xad.runtime.bodies.remake import compiled

FOLDER = Path(__file__).parent
_RECIPES = {
    "mpich.ll": ("runtime.c", "mpich"),
    "openmpi.ll": ("runtime.c", "openmpi"),
    "fortran.ll": ("fortran.c", "mpich"),
}


def _heading(name: str) -> str:
    """The first line of the IR, which changes with everything that the IR is made from."""
    inputs = (Path(__file__), *sorted(FOLDER.glob("*.[ch]")))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    return f"; Made by `make bodies` from {_RECIPES[name][0]} ({digest[:16]}). Do not edit.\n"


def stale_files() -> list[str]:
    def is_fresh(made: Path) -> bool:
        return made.exists() and made.read_text().startswith(_heading(made.name))

    return [name for name in _RECIPES if not is_fresh(FOLDER / name)]


def remake(name: str) -> None:
    source, family = _RECIPES[name]
    shown = subprocess.check_output([f"mpicc.{family}", "-show"], text=True).split()
    flags = ["-Os", "-fno-exceptions", *(flag for flag in shown if flag.startswith("-I"))]
    (FOLDER / name).write_text(_heading(name) + compiled(FOLDER / source, *flags))


if __name__ == "__main__":
    for stale in stale_files():
        remake(stale)
