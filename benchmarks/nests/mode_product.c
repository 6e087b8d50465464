// A tensor times a matrix along its last axis, in place through one row of scratch.
#include "fields.h"

static void mode_product(int rows, int n, double a[rows][n], double c[n][n], double row[n]) {
  for (int r = 0; r < rows; r++) {
    for (int p = 0; p < n; p++) {
      row[p] = 0;
      for (int s = 0; s < n; s++) row[p] += a[r][s] * c[s][p];
    }
    for (int p = 0; p < n; p++) a[r][p] = row[p];
  }
}

static volatile int rows, n;
static void *volatile a, *volatile c, *volatile row;
static void setup(int scale) {
  rows = 700 * scale, n = 60;
  a = field(rows * n, 0, 1);
  c = field(n * n, 0, 0.1);
  row = field(n, 0, 0);
}
static void primal(void) { mode_product(rows, n, a, c, row); }
static void adjoint(void) { __enzyme_autodiff((void *)mode_product, rows, n, DUP(a), DUP(c), DUP(row)); }
