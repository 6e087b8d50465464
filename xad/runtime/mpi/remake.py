"""Compiles runtime.c to LLVM IR for each family of MPI libraries. `make bodies` runs this.

The IR is checked in, so that using it takes neither a compiler nor the other library's headers.
"""

import hashlib
import subprocess
from pathlib import Path

from xad.runtime.bodies.remake import compiled

FOLDER = Path(__file__).parent
FAMILIES = ("mpich", "openmpi")


def heading() -> str:
    """The first line of the IR, which changes with everything that the IR is made from."""
    inputs = (Path(__file__), *sorted(FOLDER.glob("*.[ch]")))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    return f"; Made by `make bodies` from runtime.c ({digest[:16]}). Do not edit.\n"


def stale_families() -> list[str]:
    made = {family: FOLDER / f"{family}.ll" for family in FAMILIES}
    return [
        f for f, at in made.items() if not (at.exists() and at.read_text().startswith(heading()))
    ]


def remake(family: str) -> None:
    shown = subprocess.check_output([f"mpicc.{family}", "-show"], text=True).split()
    flags = ["-Os", "-fno-exceptions", *(flag for flag in shown if flag.startswith("-I"))]
    (FOLDER / f"{family}.ll").write_text(heading() + compiled(FOLDER / "runtime.c", *flags))


if __name__ == "__main__":
    for stale in stale_families():
        remake(stale)
