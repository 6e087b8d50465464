// Gravitating bodies stepped in time: all pairs, with the positions overwritten.
#include "inputs.h"

typedef struct {
  int n, steps;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  int n = d->n;
  double *p = malloc(3 * n * 8), *v = calloc(3 * n, 8), s = 0;
  memcpy(p, x, 3 * n * 8);
  for (int t = 0; t < d->steps; t++) {
    for (int i = 0; i < n; i++) {
      double ax = 0, ay = 0, az = 0;
      for (int j = 0; j < n; j++) {
        double dx = p[j] - p[i], dy = p[n + j] - p[n + i], dz = p[2 * n + j] - p[2 * n + i],
               r = dx * dx + dy * dy + dz * dz + 0.1, w = 1 / (r * sqrt(r));
        ax += dx * w;
        ay += dy * w;
        az += dz * w;
      }
      v[i] += 1e-3 * ax;
      v[n + i] += 1e-3 * ay;
      v[2 * n + i] += 1e-3 * az;
    }
    for (int i = 0; i < 3 * n; i++) p[i] += 1e-2 * v[i];
  }
  for (int i = 0; i < 3 * n; i++) s += p[i] * p[i];
  free(p);
  free(v);
  return s;
}

static int setup(Data* d, double** x, int scale) {
  *d = (Data){128, 40 * scale};
  *x = uniform(384, 0, 4);
  return 384;
}

#include "harness.h"
