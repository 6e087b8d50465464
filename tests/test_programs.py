"""Builds and runs the self-checking programs in tests/programs, which exit 0 when they are right.

A program's comments may hold `FLAGS: ...`, which are added to the build, and `REFUSED: text`: it
must then fail to build, with that text, and its own name and a line, in the message. With
`WARNS: text` it must warn so. `LOOP: fused` beside a loop says how that must be reversed.
`SOURCES: ...` names more files of the program, in a folder `parts` beside it.
"""

import re
import shlex
from pathlib import Path

import pytest

from tests.support import attempt, missing, need, need_openmp, refused, run

PROGRAMS = Path(__file__).parent / "programs"
COMPILERS = dict.fromkeys((".c", ".rs", ".f90", ".ll", ".mlir"), "xad-cc") | {".cpp": "xad-c++"}
TOOLCHAINS = {".rs": "rustc", ".f90": "flang-22"}
UNOPTIMISED_TOO = ("core", "mlir")
QUICK = ("batch", "core", "loops", "mlir", "refused", "soundness", "state")
"""The folders that `make test` runs. `make test-slow` runs the others."""

CASES = [
    pytest.param(
        source,
        level,
        id=f"{source.relative_to(PROGRAMS)}{level}",
        marks=() if source.parent.name in QUICK else pytest.mark.slow,
    )
    for source in sorted(PROGRAMS.glob("*/*"))
    if source.suffix in COMPILERS and source.parent.name != "mpi"  # tests/mpi runs those.
    for level in ("-O0", "-O2")
    if level == "-O2" or source.parent.name in UNOPTIMISED_TOO
]


def need_what_flags_name(flags):
    for flag in flags:
        if flag.startswith("-I/") and not Path(flag[2:]).is_dir():
            missing(flag[2:])
        if flag == "-fopenmp":
            need_openmp()
        if flag.startswith("-l") and attempt("cc", "-shared", flag, "-o", "/dev/null").returncode:
            missing(f"lib{flag[2:]}")


def check_schedules(source, explanation):
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if wanted := line.partition("// LOOP: ")[2]:
            place = rf"loop at \S*{re.escape(source.name)}:{number}:.*\n +"
            found = re.search(place + "(fused|run twice|checkpointed):", explanation)
            assert (found[1] if found else "taped") == wanted, f"line {number}\n{explanation}"


@pytest.mark.parametrize(("source", "level"), CASES)
def test_program(source, level, tmp_path):
    notes = dict(
        re.findall(r"^\s*(?://|!|;) (FLAGS|SOURCES|REFUSED|WARNS): (.*)", source.read_text(), re.M)
    )
    flags = shlex.split(notes.get("FLAGS", ""))
    need_what_flags_name(flags)
    parts = [source.parent / "parts" / name for name in notes.get("SOURCES", "").split()]
    need(*(TOOLCHAINS[file.suffix] for file in (*parts, source) if file.suffix in TOOLCHAINS))
    build = [COMPILERS[source.suffix], level, *parts, source, "-o", "program", *flags]
    if "REFUSED" in notes:
        message = refused(*build, cwd=tmp_path)
        assert notes["REFUSED"].strip() in message
        assert re.search(rf"{re.escape(source.name)}:\d+", message), message
        assert not (tmp_path / "program").exists()
    else:
        built = attempt(*build, *["--explain"] * (source.parent.name == "loops"), cwd=tmp_path)
        assert built.returncode == 0, built.stderr
        assert notes.get("WARNS", "") in built.stderr
        assert "WARNS" in notes or "not checkpointed" not in built.stderr
        check_schedules(source, built.stderr)
        for threads in ("1", "2", "8") if source.parent.name == "threads" else ("2",):
            run("./program", cwd=tmp_path, timeout=60, env={"OMP_NUM_THREADS": threads})
        if source.parent.name in ("loops", "threads"):  # Checkpoint every time loop that allows it.
            run("./program", cwd=tmp_path, timeout=60, env={"XAD_TAPE_MB": "0"})
