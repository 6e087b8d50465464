// Split mode, a second derivative, a library call in a region, and requests made by each thread.
// FLAGS: -fopenmp -lopenblas -lm
#include "modes.h"
#include <omp.h>

extern int enzyme_nofree;
double cblas_ddot(int, const double *, int, const double *, int);

static double energy(const double *x, int n) {
  double sum = 0, product = 1, gain = x[0] * x[1];
#pragma omp parallel for reduction(+ : sum) firstprivate(gain)
  for (int i = 1; i < n; i++) {
    sum += gain * sin(x[i] * x[i - 1]) / n;
    if (i % 100 == 0) {
#pragma omp critical
      product *= x[i];
    }
  }
  return sum * product;
}

static void energy_gradient(const double *x, double *dx) {
  __enzyme_autodiff((void *)energy, enzyme_dup, x, dx, N);
}

static double dots(const double *x, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < 12; i++) sum += sin(cblas_ddot(100, x, 1, x + 50 * i, 1) / 100) * x[i];
  return sum;
}

static double cube(double v) { return v * v * v; }

int main(void) {
  CHECK(dots);

  start();
  energy_gradient(x, gradient[0]);
  void *tape = __enzyme_augmentfwd((void *)energy, enzyme_dup, x, gradient[1], N);
  __enzyme_reverse((void *)energy, enzyme_nofree, enzyme_dup, x, gradient[1], N, 1.0, tape);
#pragma omp parallel num_threads(2)
#pragma omp single // Again, and where OpenMP would not nest by itself.
  __enzyme_reverse((void *)energy, enzyme_dup, x, gradient[1], N, 2.0, tape);
  for (int i = 0; i < N; i++) near("split", i, gradient[1][i], 3 * gradient[0][i], 1e-12);

  start();
  __enzyme_fwddiff((void *)energy_gradient, enzyme_dup, x, direction[0], enzyme_dup, gradient[0], gradient[1]);
  for (int i = 0; i < N; i++) moved[i] = x[i] + 1e-7 * direction[0][i];
  energy_gradient(moved, gradient[2]);
  for (int i = 0; i < N; i++) near("second", i, gradient[1][i], (gradient[2][i] - gradient[0][i]) / 1e-7, 1e-5);

#pragma omp parallel for
  for (int i = 0; i < N; i++) moved[i] = __enzyme_autodiff((void *)cube, x[i]);
  for (int i = 0; i < N; i++) near("own", i, moved[i], 3 * x[i] * x[i], 1e-14);
  return verdict();
}
