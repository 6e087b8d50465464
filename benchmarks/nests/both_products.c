// Products of a matrix and of its transpose with two vectors, both by rows of the result.
#include "fields.h"

static void both_products(int n, double a[n][n], double x[n], double y[n], double p[n], double q[n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) p[i] += a[i][j] * x[j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) q[i] += a[j][i] * y[j];
}

static volatile int n;
static void *volatile a, *volatile x, *volatile y, *volatile p, *volatile q;
static void setup(int scale) {
  n = 550 * sqrt(scale);
  a = field(n * n, 0, 1);
  x = field(n, 0, 1);
  y = field(n, 0, 1);
  p = field(n, 0, 1);
  q = field(n, 0, 1);
}
static void primal(void) { both_products(n, a, x, y, p, q); }
static void adjoint(void) { __enzyme_autodiff((void *)both_products, n, DUP(a), DUP(x), DUP(y), DUP(p), DUP(q)); }
