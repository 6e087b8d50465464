// Modified Gram-Schmidt on the columns of a row-major matrix.
#include "fields.h"

static void orthogonalise(int m, int n, double a[m][n], double r[n][n], double q[m][n]) {
  for (int k = 0; k < n; k++) {
    double norm = 0;
    for (int i = 0; i < m; i++) norm += a[i][k] * a[i][k];
    r[k][k] = sqrt(norm);
    for (int i = 0; i < m; i++) q[i][k] = a[i][k] / r[k][k];
    for (int j = k + 1; j < n; j++) {
      r[k][j] = 0;
      for (int i = 0; i < m; i++) r[k][j] += q[i][k] * a[i][j];
      for (int i = 0; i < m; i++) a[i][j] -= q[i][k] * r[k][j];
    }
  }
}

static volatile int m, n;
static void *volatile a, *volatile r, *volatile q;
static void setup(int scale) {
  m = 180 * scale, n = 110;
  a = field(m * n, -1, 1);
  r = field(n * n, 0, 0);
  q = field(m * n, 0, 0);
}
static void primal(void) { orthogonalise(m, n, a, r, q); }
static void adjoint(void) { __enzyme_autodiff((void *)orthogonalise, m, n, DUP(a), DUP(r), DUP(q)); }
