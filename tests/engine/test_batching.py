"""Refusals of wide requests, what becomes vector code, and the training example."""

import re
from pathlib import Path

import pytest

from tests.support import attempt, need, refused, run

ROOT = Path(__file__).parents[2]

PRELUDE = """#include <stdio.h>
#include <xad.h>
double f(double *x) { return x[0] * x[1]; }
__attribute__((noinline)) void twice(double *x) { *x *= 2; }
void twice_tangent(double *x, double *dx) { *x *= 2, *dx *= 2; }
XAD_REGISTER_DERIVATIVE(twice, twice_tangent);
__attribute__((noinline)) double loud(double x) { return puts("called"), x; }
double loud_tangent(double x, double dx) { return dx; }
XAD_REGISTER_DERIVATIVE(loud, loud_tangent);
__attribute__((noinline)) double reads(double x) { double k; return scanf("%lf", &k), k * x; }
XAD_REGISTER_DERIVATIVE(reads, loud_tangent);
void ask(double *x, double *d, int n) {
"""


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("autodiff(f, enzyme_width, n, x, d)", "the width is not known at compile time"),
        ("autodiff(f, enzyme_width, 3.0, x, d, d, d)", "the width is not an integer"),
        ("autodiff(f, enzyme_width, 0, x)", "the width is 0"),
        ("autodiff(f, enzyme_width, 3, x, d, d)", "the shadow of argument 1 of 'f' in lane 2"),
        ("autodiff(f, enzyme_width, 2, x, d, d, d)", "at this width 2 of them"),
        ("autodiff(f, enzyme_width, 2, enzyme_dupv, x, d)", "the stride of argument 1"),
        ("batch(f, enzyme_width, 2, enzyme_dup, x, d)", "may be marked enzyme_vector"),
        ("fwddiff(twice, enzyme_width, 2, x, d, d + 1)", "may both read and write"),
        ("fwddiff(loud, enzyme_width, 2, *x, d[0], d[1])", "'loud' has side effects"),
        ("fwddiff(reads, enzyme_width, 2, *x, d[0], d[1])", "'reads' has side effects"),
    ],
)
def test_a_bad_request_is_refused_at_its_line(request_, message, tmp_path):
    (tmp_path / "bad.c").write_text(f"{PRELUDE}  __enzyme_{request_};\n}}\n")
    printed = refused("xad-cc", "-shared", "bad.c", cwd=tmp_path)
    assert message in printed and "bad.c:13" in printed


def test_rust_checks_the_lengths_of_shadows(tmp_path):
    need("rustc")
    run("xad-cc", ROOT / "tests/programs/batch/attributes.rs", "-o", "program", cwd=tmp_path)
    ended = attempt("./program", "too short", cwd=tmp_path)
    assert ended.returncode and "`terms` has length 5, but must have length 6" in ended.stderr


def test_the_example_trains_in_vector_code(tmp_path):
    example = ROOT / "examples" / "train_network.c"
    run("xad-cc", "-O2", "-S", "-emit-llvm", example, "-o", "train.ll", cwd=tmp_path)
    assert re.search(r"fmul.* <8 x double>", (tmp_path / "train.ll").read_text())
    run("xad-cc", "train.ll", "-lm", "-o", "train", cwd=tmp_path)
    run("./train", cwd=tmp_path)


def test_rust_refuses_an_owner_as_its_own_shadow(tmp_path):
    need("rustc")
    (tmp_path / "own.rs").write_text(
        """#[xad::autodiff_forward(slope, Dual, DualOnly)]
        fn f(x: &Vec<f64>) -> f64 { x[0] * x[0] }
        fn main() { let x = vec![3.0]; assert_eq!(slope(&x, &x.clone()), 18.0); slope(&x, &x); }"""
    )
    run("xad-cc", "own.rs", "-o", "program", cwd=tmp_path)
    assert "`x` owns memory" in attempt("./program", cwd=tmp_path).stderr
