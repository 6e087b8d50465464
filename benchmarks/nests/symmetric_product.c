// A product with a symmetric matrix of which only the lower triangle is stored.
#include "fields.h"

static void symmetric_product(int m, int n, double a[m][m], double b[m][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double below = 0;
      for (int k = 0; k < i; k++) c[k][j] += b[i][j] * a[i][k], below += b[k][j] * a[i][k];
      c[i][j] = 1.2 * c[i][j] + b[i][j] * a[i][i] + below;
    }
}

static volatile int m, n;
static void *volatile a, *volatile b, *volatile c;
static void setup(int scale) {
  m = 130, n = 160 * scale;
  a = field(m * m, 0, 1);
  b = field(m * n, 0, 1);
  c = field(m * n, 0, 1);
}
static void primal(void) { symmetric_product(m, n, a, b, c); }
static void adjoint(void) { __enzyme_autodiff((void *)symmetric_product, m, n, DUP(a), DUP(b), DUP(c)); }
