// Levinson's recursion for a Toeplitz system.
#include "fields.h"

static void levinson(int n, double r[n], double y[n]) {
  double z[n], beta = 1, alpha = y[0] = -r[0];
  for (int k = 1; k < n; k++) {
    double sum = 0;
    beta *= 1 - alpha * alpha;
    for (int i = 0; i < k; i++) sum += r[k - i - 1] * y[i];
    alpha = -(r[k] + sum) / beta;
    for (int i = 0; i < k; i++) z[i] = y[i] + alpha * y[k - i - 1];
    for (int i = 0; i < k; i++) y[i] = z[i];
    y[k] = alpha;
  }
}

static volatile int n;
static void *volatile r, *volatile y;
static void setup(int scale) {
  n = 1200 * sqrt(scale);
  r = field(n, 0, 0.001);
  y = field(n, 0, 0);
}
static void primal(void) { levinson(n, r, y); }
static void adjoint(void) { __enzyme_autodiff((void *)levinson, n, DUP(r), DUP(y)); }
