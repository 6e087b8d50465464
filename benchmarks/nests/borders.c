// Nonlinear smoothing with three common ways to treat a border: clamp, wrap and test.
#include "fields.h"

static void smooth(int steps, int rows, int n, double *u, double *v) {
  for (int t = 0; t < steps; t++)
    for (int r = 0; r < rows; r++) {
      double *x = u + r * n, *y = v + r * n;
      for (int i = 0; i < n; i++) y[i] = x[i > 0 ? i - 1 : 0] * x[i < n - 1 ? i + 1 : n - 1];
      for (int i = 0; i < n; i++) x[i] += 0.01 * y[(i + 1) % n] * y[(i + n - 1) % n];
      for (int i = 0; i < n; i++) {
        if (i > 0) x[i] -= 0.01 * y[i - 1] * y[i];
        if (i + 1 < n) x[i] -= 0.01 * y[i + 1];
      }
    }
}

static volatile int steps, rows = 40, n = 300;
static double *volatile u, *volatile v;
static void setup(int scale) { steps = 20 * scale, u = field(rows * n, 0, 1), v = field(rows * n, 0, 0); }
static void primal(void) { smooth(steps, rows, n, u, v); }
static void adjoint(void) { __enzyme_autodiff((void *)smooth, steps, rows, n, DUP(u), DUP(v)); }
