"""The limits of the optimisations, where a program's own numbers cannot show them."""

import re
from pathlib import Path

from tests.support import attempt, run

EXTREMES = """
#include <algorithm>
#include <cmath>
extern "C" double __enzyme_autodiff(void *, ...);
static inline double dot(const double *x, int n, int k) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * x[i + k];
  return sum;
}
double f(const double *x, int n) {
  double a = dot(x, n, 1), b = dot(x, n, 2), v[64];
  for (int k = 0; k < n; k++) v[k] = dot(x, n, k);
  double best = v[0];
  for (int k = 1; k < n; k++) best = std::max(best, v[k]);
  double level = (a > 0 ? a : 0) + (b < 0 ? -b : b);
  return sin(best * level) * sin(dot(x, n, 3) > 1 ? a : b);
}
void gradient(double *x, double *dx, int n) { __enzyme_autodiff((void *)f, x, dx, n); }
"""

IN_PLACE = """
#include <stdio.h>
#include <xad.h>
void __enzyme_fwddiff_wide(void *, ...);
int length = 2;
__attribute__((noinline)) void square(const double *in, double *out) {
  for (int i = 0; i < length; i++) out[i] = in[i] * in[i];
}
void square_forward(const double *in, const double *din, double *out, double *dout) {
  for (int i = 0; i < length; i++) dout[i] = 2 * in[i] * din[i];
  square(in, out);
}
XAD_REGISTER_DERIVATIVE(square, square_forward);
void f(const double *x, double *y) { square(x, y); }
int main(int count, char **words) {
  double x[5] = {0, 3}, dx[2][5] = {{0, 1}, {0, 2}};
  int to = words[1][0] - '0';
  __enzyme_fwddiff_wide((void *)f, enzyme_width, 2, enzyme_dup, x + 1, dx[0] + 1, dx[1] + 1,
                        enzyme_dup, x + to, dx[0] + to, dx[1] + to);
  printf("%g %g", dx[0][to], dx[1][to]);
}
"""


def test_a_sum_is_reordered_on_its_way_to_an_extreme_but_not_to_a_threshold(write):
    source = write("extremes.cpp", EXTREMES)
    run("xad-c++", "-O2", "-shared", source, "-o", "extremes.so", env={"XAD_DUMP": "dump"})
    text = next(Path("dump").glob("*-exported.ll")).read_text()
    sums = re.findall(r'call (reassoc )?double @"llvm.fmuladd', text)
    assert sorted(map(bool, sums)) == [False, True, True, True]


def test_a_rule_that_works_in_place_stops_a_wide_derivative(write):
    run("xad-cc", "-O2", write("square.c", IN_PLACE), "-o", "square")
    assert run("./square", "3") == "6 12"
    for start_of_output in "012":
        stopped = attempt("./square", start_of_output)
        assert stopped.returncode == 1
        assert re.search(r"square.c:\d+.*'square' works in place here", stopped.stderr)
