"""What tests/programs cannot show of Rust, Fortran and Julia: files, failures and old names."""

from math import atan, cos, exp, log, sin, sqrt
from pathlib import Path

import pytest

from tests.support import attempt, need, refused, run

JULIA = Path(__file__).parents[2] / "examples" / "julia"

MODULE = "module m\ncontains\ninteger function three()\nthree = 3\nend\nend\n"
MAIN = "use m\nprint '(i1)', three()\nend\n"

# As an older rustc writes a Box<f64> that is grown, printed and dropped.
LEGACY_RUST = """
declare ptr @__rust_alloc_zeroed(i64, i64)
declare ptr @__rust_realloc(ptr, i64, i64, i64)
declare void @__rust_dealloc(ptr, i64, i64)
declare void @_ZN3std2io5stdio6_print17h0123456789abcdefE(ptr)
define double @cube(double %x) {
  %old = call ptr @__rust_alloc_zeroed(i64 8, i64 8)
  %square = fmul double %x, %x
  store double %square, ptr %old
  %new = call ptr @__rust_realloc(ptr %old, i64 8, i64 8, i64 16)
  call void @_ZN3std2io5stdio6_print17h0123456789abcdefE(ptr %new)
  %kept = load double, ptr %new
  call void @__rust_dealloc(ptr %new, i64 16, i64 8)
  %y = fmul double %kept, %x
  ret double %y
}
declare double @__enzyme_autodiff(ptr, ...)
define double @slope(double %x) {
  %dx = call double (ptr, ...) @__enzyme_autodiff(ptr @cube, double %x)
  ret double %dx
}
"""
LEGACY_RUNTIME = """
#include <stdio.h>
#include <stdlib.h>
void *__rust_alloc(size_t n, size_t a) { return malloc(n); }
void *__rust_alloc_zeroed(size_t n, size_t a) { return calloc(n, 1); }
void *__rust_realloc(void *p, size_t old, size_t a, size_t n) { return realloc(p, n); }
void __rust_dealloc(void *p, size_t n, size_t a) { free(p); }
void _ZN3std2io5stdio6_print17h0123456789abcdefE(double *p) { printf("%g ", *p); }
double slope(double);
int main(void) { printf("%g", slope(2)); }
"""


def test_julia_example(tmp_path):
    run("xad-cc", JULIA / "main.c", *JULIA.glob("*.ll"), "-o", "main", cwd=tmp_path)
    damped, bending = (
        [float(word) for word in line.split()[1:]]
        for line in run("./main", cwd=tmp_path).splitlines()
    )
    (a, k, w), t = (2, 0.5, 3), 1.5
    decay, power = exp(-k * t), sqrt(t) ** k
    wave, turn = decay * sin(w * t), decay * cos(w * t)
    by_time = a * (w * turn - k * wave) + k * power / (2 * t)
    assert damped == pytest.approx([wave, power * log(t) / 2 - a * t * wave, a * t * turn, by_time])
    first, second = (2 * atan(step) / (1 + step**2) for step in (1, -0.5))
    assert bending == pytest.approx([-first, first - second, second])


def test_julia_exception_stops_the_program(tmp_path):
    (tmp_path / "main.c").write_text((JULIA / "main.c").read_text().replace("dp, 1.5", "dp, -1.5"))
    run("xad-cc", "main.c", *JULIA.glob("*.ll"), "-o", "main", cwd=tmp_path)
    done = attempt("./main", cwd=tmp_path)
    assert done.returncode and "threw an exception" in done.stderr


def test_julia_that_needs_its_runtime_is_refused(tmp_path):
    (tmp_path / "f.ll").write_text(
        "declare ptr @ijl_gc_small_alloc()\ndeclare void @jfptr_f_2()\n"
        "define ptr @julia_f_1() {\ntop:\n  %p = call ptr @ijl_gc_small_alloc()\n  ret ptr %p\n}\n"
    )
    message = refused("xad-cc", "-c", "f.ll", cwd=tmp_path)
    assert "f.ll" in message and "needs Julia's runtime" in message


def test_only_separate_compilation_leaves_fortran_modules(tmp_path):
    need("flang-22")
    (tmp_path / "m.f90").write_text(MODULE)
    (tmp_path / "main.f90").write_text(MAIN)
    run("xad-cc", "m.f90", "main.f90", "-o", "main", cwd=tmp_path)
    assert run("./main", cwd=tmp_path) == "3\n"
    assert not list(tmp_path.glob("*.mod"))
    run("xad-cc", "-c", "m.f90", cwd=tmp_path)
    assert (tmp_path / "m.mod").exists()


def test_legacy_rust_names(tmp_path):
    (tmp_path / "cube.ll").write_text(LEGACY_RUST)
    (tmp_path / "runtime.c").write_text(LEGACY_RUNTIME)
    run("xad-cc", "-c", "cube.ll", cwd=tmp_path)
    run("cc", "runtime.c", "cube.o", "-o", "main", cwd=tmp_path)
    assert run("./main", cwd=tmp_path) == "4 12"
