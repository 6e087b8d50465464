// The product of a matrix and its transpose with a vector.
#include "fields.h"

static void normal_product(int m, int n, double a[m][n], double x[n], double y[n], double t[m]) {
  for (int j = 0; j < n; j++) y[j] = 0;
  for (int i = 0; i < m; i++) {
    t[i] = 0;
    for (int j = 0; j < n; j++) t[i] += a[i][j] * x[j];
    for (int j = 0; j < n; j++) y[j] += a[i][j] * t[i];
  }
}

static volatile int m, n;
static void *volatile a, *volatile x, *volatile y, *volatile t;
static void setup(int scale) {
  m = 500 * scale, n = 610;
  a = field(m * n, 0, 1);
  x = field(n, 0, 1);
  y = field(n, 0, 0);
  t = field(m, 0, 0);
}
static void primal(void) { normal_product(m, n, a, x, y, t); }
static void adjoint(void) { __enzyme_autodiff((void *)normal_product, m, n, DUP(a), DUP(x), DUP(y), DUP(t)); }
