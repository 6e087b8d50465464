"""Compiles the guard and its hooks to the LLVM IR that is checked in. `make bodies` runs this."""

import hashlib
from pathlib import Path

from xad.runtime.bodies.remake import compiled

FOLDER = Path(__file__).parent


def _heading() -> str:
    """The first line of the IR, which changes with any source here."""
    sources = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.[ch]")))
    return f"; Made by `make bodies` ({hashlib.sha256(sources).hexdigest()[:16]}). Do not edit.\n"


def stale_files() -> list[Path]:
    made = (source.with_suffix(".ll") for source in sorted(FOLDER.glob("*.c")))
    return [ir for ir in made if not (ir.exists() and ir.read_text().startswith(_heading()))]


if __name__ == "__main__":
    for stale in stale_files():
        stale.write_text(_heading() + compiled(stale.with_suffix(".c"), "-Os"))
