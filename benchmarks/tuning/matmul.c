// A matrix series by the textbook product, whose inner loop walks down a column.
#include "inputs.h"

typedef struct {
  int n, reps;
} Data;

static void mm(int n, const double* a, const double* b, double* c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double s = 0;
      for (int k = 0; k < n; k++) s += a[i * n + k] * b[k * n + j];
      c[i * n + j] = s;
    }
}

static double objective(const double* __restrict x, const Data* __restrict d) {
  int n = d->n;
  double *p = malloc(n * n * 8), *q = malloc(n * n * 8), s = 0;
  memcpy(p, x, n * n * 8);
  for (int r = 0; r < d->reps; r++) {
    mm(n, p, x, q);
    for (int i = 0; i < n * n; i++) p[i] = x[i] + q[i] / (r + 2);
  }
  for (int i = 0; i < n; i++) s += p[i * n + i];
  free(p);
  free(q);
  return s;
}

static int setup(Data* d, double** x, int scale) {
  *d = (Data){80, 8 * scale};
  *x = uniform(6400, -.1, .1);
  return 6400;
}

#include "harness.h"
