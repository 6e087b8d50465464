// A checkpointed time loop around parallel regions, and one whose input a region overwrites later.
// FLAGS: -fopenmp -lm
#include "modes.h"
#include <stdlib.h>

void xad_checkpoint(int);

static double diffuse(const double *x, int n) {
  double *u = malloc(n * sizeof *u), *v = calloc(n, sizeof *v), total = 0;
  for (int i = 0; i < n; i++) u[i] = x[i];
  for (int step = 0; step < 12; step++) {
    xad_checkpoint(3);
    double energy = 0;
#pragma omp parallel
    {
#pragma omp for reduction(+ : energy)
      for (int i = 0; i < n; i++) energy += u[i] * u[i] / n;
// Monotonic, as the work stealing in libomp can fail an assertion (LLVM issue 86995).
#pragma omp for schedule(monotonic : dynamic, 100)
      for (int i = 1; i < n - 1; i++) v[i] = u[i] + 0.2 / (1 + energy) * (u[i - 1] - 2 * u[i] + u[i + 1]);
    }
    double *old = u;
    u = v, v = old;
    total += energy;
  }
  free(u), free(v);
  return total;
}

static double overwritten_later(const double *x, int n) {
  double y[N], state = 1;
  for (int i = 0; i < n; i++) y[i] = x[i];
  for (int i = 0; i < n; i++) {
    xad_checkpoint(0);
    state = sin(state) + 0.5 * state * y[i];
  }
#pragma omp parallel for
  for (int i = 0; i < n; i++) y[i] *= state;
  return y[3] * y[n - 1];
}

int main(void) {
  CHECK(diffuse);
  CHECK(overwritten_later);
  return verdict();
}
