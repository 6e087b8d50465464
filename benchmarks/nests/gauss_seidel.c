// Gauss-Seidel sweeps of a five-point stencil, in place.
#include "fields.h"

static void gauss_seidel(int sweeps, int n, double u[n][n], double f[n][n]) {
  for (int t = 0; t < sweeps; t++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        u[i][j] = (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1] + f[i][j]) / 4.1;
}

static volatile int sweeps, n;
static void *volatile u, *volatile f;
static void setup(int scale) {
  sweeps = 12 * scale, n = 150;
  u = field(n * n, 0, 1);
  f = field(n * n, 0, 1);
}
static void primal(void) { gauss_seidel(sweeps, n, u, f); }
static void adjoint(void) { __enzyme_autodiff((void *)gauss_seidel, sweeps, n, DUP(u), DUP(f)); }
