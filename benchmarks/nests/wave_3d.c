// A seven-point stencil with a coefficient for each cell, between two cubes.
#include "fields.h"

static void wave_3d(int steps, int n, double u[n][n][n], double v[n][n][n], double c[n][n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        for (int k = 1; k < n - 1; k++)
          v[i][j][k] += c[i][j][k] * (u[i + 1][j][k] + u[i - 1][j][k] + u[i][j + 1][k] + u[i][j - 1][k] +
                                      u[i][j][k + 1] + u[i][j][k - 1] - 6 * u[i][j][k]);
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        for (int k = 1; k < n - 1; k++) u[i][j][k] += 0.1 * v[i][j][k];
  }
}

static volatile int steps, n;
static void *volatile u, *volatile v, *volatile c;
static void setup(int scale) {
  steps = 30 * scale, n = 36;
  u = field(n * n * n, 0, 1);
  v = field(n * n * n, 0, 1);
  c = field(n * n * n, 0, 0.1);
}
static void primal(void) { wave_3d(steps, n, u, v, c); }
static void adjoint(void) { __enzyme_autodiff((void *)wave_3d, steps, n, DUP(u), DUP(v), DUP(c)); }
