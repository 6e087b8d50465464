"""xad reads every form that mlir-opt prints, and mlir-opt reads the same module back from xad."""

from pathlib import Path

import pytest

from tests.support import need, run
from xad.dialects.printer import print_module
from xad.frontend.mlir import parse_mlir

DATA = Path(__file__).parents[1] / "data" / "dialects"
FORMS = ["--mlir-print-local-scope", "--mlir-print-op-generic", "--mlir-print-debuginfo"]

C_PROGRAM = """
struct point { double x; int tag; };
static const char *names[] = {"é", "b"};
int puts(const char *);
double total(struct point *p, int n, double *restrict out) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    switch (p[i].tag) { case 1: sum += p[i].x; break; case 7: puts(names[i & 1]); }
    out[i] = __builtin_fabs(sum);
  }
  return sum;
}
"""

LOOP = """
func.func @sum(%m: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %t = memref.alloc(%n) : memref<?xf64>
  memref.copy %m, %t : memref<?xf64> to memref<?xf64>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %zero) -> f64 {
    %x = memref.load %t[%i] : memref<?xf64>
    %e = math.exp %x fastmath<fast> : f64
    %next = arith.maximumf %s, %e : f64
    scf.yield %next : f64
  }
  memref.dealloc %t : memref<?xf64>
  return %r : f64
}
"""


def mlir_opt(text, *flags):
    need("mlir-opt-22")
    return run("mlir-opt-22", "--allow-unregistered-dialect", *flags, stdin=text)


def imported(llvm):
    need("mlir-translate-22")
    return run("mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo", stdin=llvm)


def through_xad(text):
    """What mlir-opt makes of xad's custom and generic forms, which must be the same."""
    module = parse_mlir(text, "in.mlir")
    printed = [print_module(module), print_module(module, generic=True, debuginfo=True)]
    for form in printed:
        assert print_module(parse_mlir(form, "again.mlir")).count("\n") == printed[0].count("\n")
    custom, generic = map(mlir_opt, printed)
    assert custom == generic
    return custom


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("path", sorted(DATA.iterdir()), ids=lambda path: path.name)
def test_module_is_unchanged(path, form):
    source = imported(path.read_text()) if path.suffix == ".ll" else path.read_text()
    assert through_xad(mlir_opt(source, form)) == mlir_opt(source)


@pytest.mark.parametrize("path", sorted(DATA.glob("*.mlir")), ids=lambda path: path.name)
def test_source_means_the_same_to_both(path):
    assert through_xad(path.read_text()) == mlir_opt(path.read_text())


@pytest.mark.parametrize("passes", ["--canonicalize", "--convert-scf-to-cf --convert-to-llvm"])
def test_output_of_passes(passes):
    lowered = mlir_opt(LOOP, *passes.split())
    assert through_xad(lowered) == lowered


@pytest.mark.parametrize("form", FORMS[1:])
def test_clang_output_loses_only_its_hints(form):
    need("clang-22")
    llvm = run("clang-22", "-xc", "-O2", "-g", "-S", "-emit-llvm", "-o-", "-", stdin=C_PROGRAM)
    source = mlir_opt(imported(llvm), form)
    result = through_xad(source)
    assert "llvm.intr.dbg" in source and "llvm.intr.dbg" not in result
    assert 'xad_tbaa = ["Simple C/C++ TBAA", "omnipotent char", "double"]' in result
    for op in ("llvm.load", "llvm.store", "llvm.switch", "llvm.intr.fabs", "llvm.getelementptr"):
        assert result.count(op) == source.count(op) > 0


def test_ad_ops_pass_through_in_the_generic_form():
    module = parse_mlir(
        """
        func.func @f(%x: f64) -> f64 { return %x : f64 }
        func.func @g(%x: f64) -> f64 {
          %d = ad.autodiff @f(%x, %x) args [active] results [activenoneed] : (f64, f64) -> f64
          return %d : f64
        }
        """,
        "in.mlir",
    )
    again = parse_mlir(mlir_opt(print_module(module, generic=True)), "again.mlir")
    assert "ad.autodiff @f(%arg0, %arg0) args [active] results [activenoneed]" in print_module(
        again
    )
