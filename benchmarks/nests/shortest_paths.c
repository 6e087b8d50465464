// Floyd's shortest paths between all pairs.
#include "fields.h"

static void shortest_paths(int n, double d[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) d[i][j] = d[i][j] < d[i][k] + d[k][j] ? d[i][j] : d[i][k] + d[k][j];
}

static volatile int n;
static void *volatile d;
static void setup(int scale) {
  n = 110 * cbrt(scale);
  d = field(n * n, 1, 9);
}
static void primal(void) { shortest_paths(n, d); }
static void adjoint(void) { __enzyme_autodiff((void *)shortest_paths, n, DUP(d)); }
