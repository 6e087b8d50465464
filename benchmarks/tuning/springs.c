// The energy of a mesh of springs: little arithmetic between gathers.
#include "inputs.h"

typedef struct {
  int m;
  const int *a, *b;
  const double* rest;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  double e = 0;
  for (int k = 0; k < d->m; k++) {
    double q = 0;
    for (int c = 0; c < 3; c++) {
      double t = x[3 * d->a[k] + c] - x[3 * d->b[k] + c];
      q += t * t;
    }
    double l = sqrt(q + 1e-3) - d->rest[k];
    e += l * l;
  }
  return e;
}

static int setup(Data* d, double** x, int scale) {
  int m = 400000 * scale;
  *d = (Data){m, indices(m, 5000), indices(m, 5000), uniform(m, 0, 1)};
  *x = uniform(15000, 0, 1);
  return 15000;
}

#include "harness.h"
