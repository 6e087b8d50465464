"""Programs that reach xad as IR which clang has already optimised and vectorised."""

from pathlib import Path

import pytest

from tests.support import need, run

LANGUAGE = Path(__file__).parents[1] / "programs" / "language"


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("vectorised_loops.c", []),
        ("vectorised_loops.c", ["-ffast-math", "-fveclib=libmvec"]),
        ("mixed_struct.c", []),
        ("std_map.cpp", []),
    ],
)
def test_vectorised_program(name, flags, tmp_path):
    need("clang-22")
    emit = ("-O3", "-march=native", *flags, "-S", "-emit-llvm")
    run("clang-22", *emit, LANGUAGE / name, "-o", "program.ll", cwd=tmp_path)
    run("xad-c++", "-O2", "program.ll", "-lmvec", "-o", "program", cwd=tmp_path)
    run("./program", cwd=tmp_path)
