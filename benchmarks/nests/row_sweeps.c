// Tridiagonal solves along the rows of a grid, with scratch that each step reuses.
#include "fields.h"

static void row_sweeps(int steps, int n, double u[n][n], double v[n][n], double p[n][n], double q[n][n]) {
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < n - 1; i++) {
      p[i][0] = 0, q[i][0] = u[i][0];
      for (int j = 1; j < n - 1; j++) {
        p[i][j] = 0.4 / (1.8 - 0.4 * p[i][j - 1]);
        q[i][j] = (v[j][i] + 0.4 * q[i][j - 1]) / (1.8 - 0.4 * p[i][j - 1]);
      }
      for (int j = n - 2; j >= 1; j--) u[i][j] = p[i][j] * u[i][j + 1] + q[i][j];
    }
}

static volatile int steps, n;
static void *volatile u, *volatile v, *volatile p, *volatile q;
static void setup(int scale) {
  steps = 10 * scale, n = 150;
  u = field(n * n, 0, 1);
  v = field(n * n, 0, 1);
  p = field(n * n, 0, 0);
  q = field(n * n, 0, 0);
}
static void primal(void) { row_sweeps(steps, n, u, v, p, q); }
static void adjoint(void) { __enzyme_autodiff((void *)row_sweeps, steps, n, DUP(u), DUP(v), DUP(p), DUP(q)); }
