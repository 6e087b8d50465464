// Forward substitution with a lower triangular matrix.
#include "fields.h"

static void substitution(int n, double a[n][n], double x[n], double b[n]) {
  for (int i = 0; i < n; i++) {
    x[i] = b[i];
    for (int j = 0; j < i; j++) x[i] -= a[i][j] * x[j];
    x[i] /= a[i][i];
  }
}

static volatile int n;
static void *volatile a, *volatile x, *volatile b;
static void setup(int scale) {
  n = 900 * sqrt(scale);
  a = field(n * n, 0, 1);
  x = field(n, 0, 0);
  b = field(n, 0, 1);
  for (int i = 0; i < n; i++) ((double *)a)[i * n + i] = fields[0].start[i * n + i] += n;
}
static void primal(void) { substitution(n, a, x, b); }
static void adjoint(void) { __enzyme_autodiff((void *)substitution, n, DUP(a), DUP(x), DUP(b)); }
