// Cholesky factorisation in place, row by row.
#include "fields.h"

static void cholesky_rows(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) {
      for (int k = 0; k < j; k++) a[i][j] -= a[i][k] * a[j][k];
      a[i][j] /= a[j][j];
    }
    for (int k = 0; k < i; k++) a[i][i] -= a[i][k] * a[i][k];
    a[i][i] = sqrt(a[i][i]);
  }
}

static volatile int n;
static void *volatile a;
static void setup(int scale) {
  n = 200 * cbrt(scale);
  a = field(n * n, 0, 1);
  for (int i = 0; i < n; i++) ((double *)a)[i * n + i] = fields[0].start[i * n + i] += n;
}
static void primal(void) { cholesky_rows(n, a); }
static void adjoint(void) { __enzyme_autodiff((void *)cholesky_rows, n, DUP(a)); }
