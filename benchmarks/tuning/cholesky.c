// The log-determinant of a kernel matrix, factorised in place.
#include "inputs.h"

typedef struct {
  int n;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  int n = d->n;
  double *a = malloc(n * n * sizeof *a), s = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) a[i * n + j] = exp(-(x[i] - x[j]) * (x[i] - x[j])) + (i == j);
  for (int j = 0; j < n; j++) {
    double p = a[j * n + j];
    for (int k = 0; k < j; k++) p -= a[j * n + k] * a[j * n + k];
    p = a[j * n + j] = sqrt(p);
    s += log(p);
    for (int i = j + 1; i < n; i++) {
      double t = a[i * n + j];
      for (int k = 0; k < j; k++) t -= a[i * n + k] * a[j * n + k];
      a[i * n + j] = t / p;
    }
  }
  free(a);
  return s;
}

static int setup(Data* d, double** x, int scale) {
  d->n = 250;
  *x = uniform(250, 0, 10);
  return 250;
}

#include "harness.h"
