// An Asian option by Monte Carlo: a recurrence with an exponential in each step.
#include "inputs.h"

typedef struct {
  int paths, steps;
  const double* z;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  double sum = 0, dt = 1.0 / d->steps;
  for (int p = 0; p < d->paths; p++) {
    double s = x[0], avg = 0;
    for (int t = 0; t < d->steps; t++) {
      double vol = x[2 + t];
      s *= exp((x[1] - 0.5 * vol * vol) * dt + vol * sqrt(dt) * d->z[p * d->steps + t]);
      avg += s * dt;
    }
    sum += fmax(avg - 0.2, 0);
  }
  return exp(-x[1]) * sum / d->paths;
}

static int setup(Data* d, double** x, int scale) {
  *d = (Data){5000 * scale, 64, uniform(320000 * scale, -1.7, 1.7)};
  *x = uniform(66, 0.2, .5);
  return 66;
}

#include "harness.h"
