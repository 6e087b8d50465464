// A symmetric rank-k update of the lower triangle.
#include "fields.h"

static void rank_update(int n, int m, double a[n][m], double c[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j <= i; j++) c[i][j] *= 1.2;
    for (int k = 0; k < m; k++)
      for (int j = 0; j <= i; j++) c[i][j] += 1.5 * a[i][k] * a[j][k];
  }
}

static volatile int n, m;
static void *volatile a, *volatile c;
static void setup(int scale) {
  n = 170, m = 140 * scale;
  a = field(n * m, 0, 1);
  c = field(n * n, 0, 1);
}
static void primal(void) { rank_update(n, m, a, c); }
static void adjoint(void) { __enzyme_autodiff((void *)rank_update, n, m, DUP(a), DUP(c)); }
