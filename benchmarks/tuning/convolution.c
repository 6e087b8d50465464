// A convolutional layer with tanh, over a set of images.
#include "inputs.h"

typedef struct {
  int n, k, f, count;
  const double* img;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  int n = d->n, k = d->k, m = n - k + 1;
  double *h = malloc(d->f * m * m * 8), loss = 0;
  const double* w = x + d->f * k * k;
  for (int s = 0; s < d->count; s++) {
    for (int f = 0; f < d->f; f++)
      for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++) {
          double t = 0;
          for (int a = 0; a < k; a++)
            for (int b = 0; b < k; b++)
              t += x[(f * k + a) * k + b] * d->img[(s * n + i + a) * n + j + b];
          h[(f * m + i) * m + j] = tanh(t);
        }
    double y = 0;
    for (int i = 0; i < d->f * m * m; i++) y += w[i] * h[i];
    loss += (y - 1) * (y - 1);
  }
  free(h);
  return loss;
}

static int setup(Data* d, double** x, int scale) {
  *d = (Data){28, 5, 4, 40 * scale, uniform(784 * 40 * scale, 0, 1)};
  *x = uniform(100 + 4 * 576, -.1, .1);
  return 100 + 4 * 576;
}

#include "harness.h"
