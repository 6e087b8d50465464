// The forward algorithm of a hidden Markov model.
#include "inputs.h"

typedef struct {
  int k, len;
  const int* obs;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  int k = d->k;
  double *a = malloc(k * 8), *b = malloc(k * 8), ll = 0;
  const double* em = x + k * k;
  for (int i = 0; i < k; i++) a[i] = 1.0 / k;
  for (int t = 0; t < d->len; t++) {
    double z = 0;
    for (int j = 0; j < k; j++) {
      double s = 0;
      for (int i = 0; i < k; i++) s += a[i] * x[j * k + i];
      b[j] = s * em[d->obs[t] * k + j];
      z += b[j];
    }
    for (int j = 0; j < k; j++) a[j] = b[j] / z;
    ll += log(z);
  }
  free(a);
  free(b);
  return ll;
}

static int setup(Data* d, double** x, int scale) {
  *d = (Data){32, 5000 * scale, indices(5000 * scale, 10)};
  *x = uniform(32 * 42, .1, 1);
  return 32 * 42;
}

#include "harness.h"
