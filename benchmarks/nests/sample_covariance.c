// Centres the columns of a table in place, and forms their covariance.
#include "fields.h"

static void sample_covariance(int m, int n, double x[n][m], double c[m][m], double mean[m]) {
  for (int j = 0; j < m; j++) {
    mean[j] = 0;
    for (int i = 0; i < n; i++) mean[j] += x[i][j];
    mean[j] /= n;
  }
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) x[i][j] -= mean[j];
  for (int i = 0; i < m; i++)
    for (int j = i; j < m; j++) {
      c[i][j] = 0;
      for (int k = 0; k < n; k++) c[i][j] += x[k][i] * x[k][j];
      c[i][j] /= n - 1;
      c[j][i] = c[i][j];
    }
}

static volatile int m, n;
static void *volatile x, *volatile c, *volatile mean;
static void setup(int scale) {
  m = 140, n = 190 * scale;
  x = field(n * m, 0, 1);
  c = field(m * m, 0, 0);
  mean = field(m, 0, 0);
}
static void primal(void) { sample_covariance(m, n, x, c, mean); }
static void adjoint(void) { __enzyme_autodiff((void *)sample_covariance, m, n, DUP(x), DUP(c), DUP(mean)); }
