"""Checks the rules for LAPACK and the structured BLAS against the library's finite differences.

With XAD_TEST_ALL, every routine is also checked at a width and to second order.
"""

import os
from pathlib import Path

import pytest

from tests.support import refused, run

HERE = Path(__file__).parent
FAMILIES = ("solvers.c", "orthogonal.c", "spectra.c", "banded.c", "structured_blas.c")

# The bits of CASES choose among the routines of a file.
BUILDS = [
    "solvers.c -DCASES=1 -DWIDTH",
    "orthogonal.c -DCASES=2",
    "spectra.c -DCASES=2",
    "banded.c -DCASES=8",
    "structured_blas.c -DCASES=0x210",
    "special_points.c",
]
if os.environ.get("XAD_TEST_ALL"):
    variants = ("-DWIDTH", "-DSECOND_ORDER=1", "-DSECOND_ORDER=2")
    BUILDS += [f"{family} {variant}" for family in FAMILIES for variant in variants]
    BUILDS += ["special_points.c -DALL", "solve.f90", "lapacke.c -llapacke"]


@pytest.mark.parametrize("build", BUILDS)
def test_derivatives_are_right(build, tmp_path):
    source, *flags = build.split()
    library = "-llapack" if source == "orthogonal.c" else "-lopenblas"  # That one names no BLAS.
    run("xad-cc", "-O2", HERE / source, *flags, library, "-o", "program", cwd=tmp_path)
    run("./program", cwd=tmp_path, env={"OPENBLAS_NUM_THREADS": "1"})


def test_a_routine_without_a_rule_is_refused(tmp_path):
    (tmp_path / "schur.c").write_text(
        "void dgees_(double *);\n"
        "void __enzyme_autodiff(void *, ...);\n"
        "double f(double *a) { dgees_(a); return *a; }\n"
        "void g(double *a, double *da) { __enzyme_autodiff(f, a, da); }\n"
        "int main(void) {}\n"
    )
    message = refused("xad-cc", "schur.c", "-lopenblas", cwd=tmp_path)
    assert "schur.c:3" in message and "'dgees_', which has no body" in message
    assert "docs/blas.md" in message
