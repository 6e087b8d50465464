"""Compiles each C file here to the LLVM IR beside it. `make bodies` runs this.

The IR is checked in, so that using it takes no compiler. It names no processor, and its functions
are `linkonce_odr`, so that a program takes only those that it declares.
"""

import hashlib
import re
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent
_COMMAND = (
    *("clang-22", "--target=x86_64-linux-gnu", "-std=gnu23", "-Wall", "-Werror", "-O2", "-fPIC"),
    *("-fno-vectorize", "-fno-slp-vectorize", "-fno-unroll-loops", "-fno-stack-protector"),
    *("-fno-semantic-interposition", "-fno-math-errno", "-fexceptions", "-fno-ident"),
    *("-S", "-emit-llvm", "-o", "-"),
)
_EDITS = {
    r"^(; ModuleID|; Function Attrs|source_filename|target |!llvm\.module\.flags).*\n": "",
    r'^!\d+ = !\{i32 \d, !".*\n': "",
    r' +; preds = .*| "(target-cpu|target-features|tune-cpu)"="[^"]*"': "",
    r"^define (?!internal)(dso_local )?": "define linkonce_odr ",
}


def heading(source: Path) -> str:
    """The first line of the IR, which changes with everything that the IR is made from."""
    headers = re.findall(r'^#include "(.*)"', source.read_text(), re.M)
    inputs = (Path(__file__), source, *(FOLDER / header for header in headers))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    return f"; Made by `make bodies` from {source.name} ({digest[:16]}). Do not edit.\n"


def stale_sources() -> list[Path]:
    def is_fresh(source: Path) -> bool:
        made = source.with_suffix(".ll")
        return made.exists() and made.read_text().startswith(heading(source))

    return [source for source in sorted(FOLDER.glob("*.c")) if not is_fresh(source)]


def compiled(source: Path, *flags: str) -> str:
    text = subprocess.check_output([*_COMMAND, *flags, source.name], cwd=source.parent, text=True)
    for pattern, replacement in _EDITS.items():
        text = re.sub(pattern, replacement, text, flags=re.M)
    return text


def remake(source: Path) -> None:
    source.with_suffix(".ll").write_text(heading(source) + compiled(source))


if __name__ == "__main__":
    for stale in stale_sources():
        remake(stale)
