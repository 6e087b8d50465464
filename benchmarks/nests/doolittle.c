// Doolittle's LU factorisation in place, with inner products down the columns.
#include "fields.h"

static void doolittle(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) {
      for (int k = 0; k < j; k++) a[i][j] -= a[i][k] * a[k][j];
      a[i][j] /= a[j][j];
    }
    for (int j = i; j < n; j++)
      for (int k = 0; k < i; k++) a[i][j] -= a[i][k] * a[k][j];
  }
}

static volatile int n;
static void *volatile a;
static void setup(int scale) {
  n = 170 * cbrt(scale);
  a = field(n * n, 0, 1);
  for (int i = 0; i < n; i++) ((double *)a)[i * n + i] = fields[0].start[i * n + i] += n;
}
static void primal(void) { doolittle(n, a); }
static void adjoint(void) { __enzyme_autodiff((void *)doolittle, n, DUP(a)); }
