// Burgers' equation in one dimension: a light stencil, and many steps.
#include "inputs.h"

typedef struct {
  int n, steps;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  int n = d->n;
  double *u = malloc(n * 8), *v = calloc(n, 8), s = 0;
  memcpy(u, x, n * 8);
  for (int t = 0; t < d->steps; t++) {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i] - 0.05 * u[i] * (u[i + 1] - u[i - 1]) + 0.2 * (u[i + 1] - 2 * u[i] + u[i - 1]);
    memcpy(u + 1, v + 1, (n - 2) * 8);
  }
  for (int i = 0; i < n; i++) s += u[i] * u[i];
  free(u);
  free(v);
  return s;
}

static int setup(Data* d, double** x, int scale) {
  *d = (Data){2000, 1500 * scale};
  *x = uniform(2000, 0, 1);
  return 2000;
}

#include "harness.h"
