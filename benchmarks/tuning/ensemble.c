// Many small predator-prey systems, each stepped on its own.
#include "inputs.h"

typedef struct {
  int m, steps;
  const double* y;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  double l = 0;
  for (int i = 0; i < d->m; i++) {
    double u = x[4 + 2 * i], v = x[5 + 2 * i];
    for (int t = 0; t < d->steps; t++) {
      double du = x[0] * u - x[1] * u * v, dv = x[2] * u * v - x[3] * v;
      u += 0.01 * du;
      v += 0.01 * dv;
    }
    l += (u - d->y[i]) * (u - d->y[i]) + v * v;
  }
  return l;
}

static int setup(Data* d, double** x, int scale) {
  int m = 2000 * scale;
  *d = (Data){m, 200, uniform(m, 0, 1)};
  *x = uniform(4 + 2 * m, .5, 1);
  return 4 + 2 * m;
}

#include "harness.h"
