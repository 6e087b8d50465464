"""What xad-cc builds needs no Python to run, and no processor feature that was not asked for."""

import re
import subprocess

import pytest

from tests.support import attempt, need, need_openmp, run

# It has vector maths, a tape, a width, a batch, and threads that add to one shadow.
LIBRARY = """
    #include <math.h>
    #include <xad.h>

    static double series(const double *x, int n) {
      double sum = 0;
      for (int i = 0; i < n; i++) sum += exp(x[i]) * sin(x[i]) + floor(x[i]) * x[i];
      return sum;
    }
    static double threaded(const double *x, int n) {
      double sum = 0;
    #pragma omp parallel for reduction(+ : sum)
      for (int i = 0; i < n; i++) sum += x[i] * x[i * i % n];
      return sum;
    }
    static double bump(double x) { return exp(x * x) + x; }
    typedef struct { double lane[4]; } Four;
    Four __enzyme_fwddiff_four(void *, ...), __enzyme_batch_four(void *, ...);

    double total(double start, int n) {
      double x[64], dx[64] = {0}, sum = 0;
      for (int i = 0; i < n; i++) x[i] = start;
      __enzyme_autodiff((void *)series, x, dx, n);
      __enzyme_autodiff((void *)threaded, x, dx, n);
      Four wide = __enzyme_fwddiff_four((void *)bump, enzyme_width, 4, start, 1., 2., 3., 4.);
      Four many = __enzyme_batch_four((void *)bump, enzyme_width, 4, x[0], x[1], x[2], x[3]);
      for (int i = 0; i < n; i++) sum += dx[i] + wide.lane[i % 4] + many.lane[i % 4];
      return sum;
    }
"""
MAIN = """
    #include <stdio.h>
    double total(double, int);
    int main(void) { printf("%g\\n", total(0, 64)); }
"""
LOOP = """
    func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
      linalg.exp ins(%x : memref<?xf64>) outs(%y : memref<?xf64>)
      return
    }
    func.func @df(%x: memref<?xf64>, %dx: memref<?xf64>, %y: memref<?xf64>, %dy: memref<?xf64>) {
      ad.autodiff @f(%x, %dx, %y, %dy) args [dup, dup] results []
        : (memref<?xf64>, memref<?xf64>, memref<?xf64>, memref<?xf64>) -> ()
      return
    }
"""


def beyond(processor, binary):
    """The instructions that GNU as refuses for `processor`, and the vector maths that is called."""
    need("objdump", "as", "nm")
    code = re.findall(
        r"(?m)^ *\w+:\t([^#<\n]*)", run("objdump", "-d", "--no-show-raw-insn", binary)
    )
    # Older processors take tzcnt for bsf and endbr64 for a nop, and compilers count on it.
    code = {line for line in code if not re.match("j|call|tzcnt|endbr64|data16", line)}
    assert len(code) > 50
    source = "".join(f"{line}\n" for line in code)
    errors = attempt("as", f"-march={processor}", "-o", "/dev/null", stdin=source).stderr
    return set(re.findall("Error: (.*)", errors)), set(re.findall(r"_ZGV(\w)N", run("nm", binary)))


def without_environment(program):
    return subprocess.run([program], env={}, capture_output=True, text=True, timeout=60).stdout


def test_a_library_runs_anywhere(write):
    need_openmp()
    library, main = write("total.c", LIBRARY), write("main.c", MAIN)
    run("xad-cc", "-O3", "-fno-math-errno", "-fopenmp", "-shared", library, "-o", "libtotal.so")
    run("cc", main, "./libtotal.so", "-o", "program")
    assert without_environment("./program") == "288\n"
    assert not re.search("(?i)python|llvmlite|site-packages|xad", run("ldd", "./program"))
    assert beyond("generic64", "libtotal.so") == (set(), {"b"})


@pytest.mark.parametrize(
    ("flags", "processor"), [([], "generic64"), (["-mavx2"], "generic64+avx2+popcnt")]
)
def test_an_object_links_with_cc_and_keeps_to_its_flags(write, flags, processor):
    need("cc")
    run("xad-cc", "-O3", "-fno-math-errno", *flags, "-c", write("total.c", LIBRARY))
    instructions, maths = beyond(processor, "total.o")
    assert not instructions and maths <= set("bcd" if flags else "b")
    if flags:
        assert beyond("generic64", "total.o")[0], "the check sees nothing"
    else:
        run("cc", write("main.c", MAIN), "total.o", "-lm", "-o", "program")
        assert without_environment("./program") == "288\n"


def test_mlir_keeps_to_the_baseline(write):
    run("xad-cc", "-O3", "-c", write("loop.mlir", LOOP))
    instructions, maths = beyond("generic64", "loop.o")
    assert not instructions and maths <= {"b"}
