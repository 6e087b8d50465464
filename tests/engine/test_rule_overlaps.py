"""At a width, a registered rule must not read what it writes, however it does the reading."""

import re

from tests.support import attempt, run

PROGRAM = r"""
#include <stdio.h>
#include <stdlib.h>
#include <xad.h>
void __enzyme_fwddiff_wide(void *, ...);
int step, first = 2;
__attribute__((noinline)) double square_at(const double *in, int i) { return in[i] * in[i]; }
__attribute__((noinline)) void square(const double *in, double *out) {
  for (int i = first * step; i < (first + 2) * step; i += step) out[i] = square_at(in, i);
}
void square_forward(const double *in, const double *din, double *out, double *dout) {
  for (int i = first * step; i < (first + 2) * step; i += step) dout[i] = 2 * in[i] * din[i];
  square(in, out);
}
XAD_REGISTER_DERIVATIVE(square, square_forward);
void f(const double *x, double *y) { square(x, y); }
int main(int count, char **words) {
  double x[12] = {0}, dx[2][12] = {{0}};
  step = atoi(words[1]);
  int at = first * step, to = atoi(words[2]);
  x[at] = 3, dx[0][at] = 1, dx[1][at] = 2;
  __enzyme_fwddiff_wide((void *)f, enzyme_width, 2, enzyme_dup, x, dx[0], dx[1],
                        enzyme_dup, x + to, dx[0] + to, dx[1] + to);
  printf("%g %g", dx[0][at + to], dx[1][at + to]);
}
"""


def test_a_partial_overlap_is_found_in_a_callee(write):
    run("xad-cc", "-O2", write("square.c", PROGRAM), "-o", "square")
    assert run("./square", 1, 2) == "6 12"  # One array follows the other.
    assert run("./square", 2, 1) == "6 12"  # They are interleaved.
    for step, shift in ((1, 1), (2, 2)):
        stopped = attempt("./square", step, shift)
        assert stopped.returncode == 1
        assert re.search(r"square.c:\d+.*'square' works in place here", stopped.stderr)
