// A product with a unit triangular matrix, in place.
#include "fields.h"

static void triangular_product(int m, int n, double a[m][m], double b[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      for (int k = i + 1; k < m; k++) b[i][j] += a[k][i] * b[k][j];
      b[i][j] *= 1.5;
    }
}

static volatile int m, n;
static void *volatile a, *volatile b;
static void setup(int scale) {
  m = 150, n = 170 * scale;
  a = field(m * m, 0, 1);
  b = field(m * n, 0, 1);
}
static void primal(void) { triangular_product(m, n, a, b); }
static void adjoint(void) { __enzyme_autodiff((void *)triangular_product, m, n, DUP(a), DUP(b)); }
