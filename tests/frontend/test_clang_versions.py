"""IR from clang 14 to 22 loads and differentiates, as text and as bitcode.

data/clang-14 holds what clang 14.0.6, which still had typed pointers, made of the sources of the
same names. With XAD_TEST_ALL=1, programs also go through each `clang-N` that is on PATH.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.support import refused, run

TESTS = Path(__file__).parents[1]
OLDEST = TESTS / "data" / "clang-14"
CLANGS = [f"clang-{major}" for major in range(14, 23)] if os.environ.get("XAD_TEST_ALL") else []
SOURCES = [
    OLDEST / "weak.c",
    *sorted(TESTS.glob("programs/core/*.c")),
    *(TESTS / f"programs/language/{n}.cpp" for n in ("std_vector", "try_catch", "virtual_calls")),
]
# clang's own optimiser loses a derivative in these: see "IR that is already optimised".
ONLY_UNOPTIMISED = ("equality_branch.c", "numerical_contract.c", "weak.c")
CASES = [
    pytest.param(source, level, id=source.name + level)
    for source in SOURCES
    for level in ("-O0", "-O2")
    if level == "-O0" or source.name not in ONLY_UNOPTIMISED
]


def check(ir, folder):
    run("xad-c++", ir, "-o", "program", cwd=folder)
    run("./program", cwd=folder)


@pytest.mark.parametrize("name", sorted(p.name for p in OLDEST.iterdir() if p.suffix != ".c"))
def test_ir_from_the_oldest_clang(name, tmp_path):
    check(OLDEST / name, tmp_path)


def test_an_error_in_old_text_keeps_its_line(write):
    lines = (OLDEST / "weak.ll").read_text().splitlines()
    write("cut.ll", "\n".join([*lines, "nonsense"]))
    assert f"cut.ll:{len(lines) + 1}:" in refused("xad-cc", "cut.ll")


if CLANGS:

    @pytest.mark.parametrize("form", ["ll", "bc"])
    @pytest.mark.parametrize(("source", "level"), CASES)
    @pytest.mark.parametrize("clang", filter(shutil.which, CLANGS))
    def test_installed_clang(clang, source, level, form, tmp_path):
        flags = "-S" if form == "ll" else "-c", *["-std=c++17"] * (source.suffix == ".cpp")
        run(clang, level, *flags, "-emit-llvm", source, "-o", f"ir.{form}", cwd=tmp_path)
        check(f"ir.{form}", tmp_path)
