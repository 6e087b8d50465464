// Worksharing: each schedule, collapse, sections, ordered, and regions inside a serial loop.
// FLAGS: -fopenmp -lm
#include "modes.h"
#include <stdlib.h>

static double every_schedule(const double *x, int n) {
  double *y = malloc(n * sizeof *y), *z = malloc(n * sizeof *z), sum = 0;
#pragma omp parallel
  {
#pragma omp for schedule(static, 7)
    for (int i = 0; i < n; i++) y[i] = x[i] * x[(i + 1) % n];
#pragma omp for schedule(guided)
    for (long i = n - 1; i >= 0; i--) z[i] = sin(y[i]) * y[n - 1 - i];
#pragma omp for schedule(runtime)
    for (unsigned i = 0; i < n; i++) y[i] = z[i] * x[0];
// Monotonic, as the work stealing in libomp can fail an assertion (LLVM issue 86995).
#pragma omp for schedule(monotonic : dynamic, 50) reduction(+ : sum)
    for (int i = 1; i < n; i += 2) sum += y[i] * y[i - 1];
  }
  free(y), free(z);
  return sum;
}

static double steps(const double *x, int n) {
  enum { COLUMNS = 30 };
  int rows = n / COLUMNS;
  double *u = malloc(n * sizeof *u), *v = calloc(n, sizeof *v), sum = 0;
  for (int i = 0; i < n; i++) u[i] = x[i];
  for (int step = 0; step < 5; step++) {
#pragma omp parallel for collapse(2)
    for (int r = 1; r < rows - 1; r++)
      for (int c = 1; c < COLUMNS - 1; c++) {
        const double *at = u + r * COLUMNS + c;
        v[r * COLUMNS + c] = *at + 0.1 * x[1] * (at[1] * at[-1] - at[COLUMNS] * at[-COLUMNS]);
      }
    double *old = u;
    u = v, v = old;
  }
  for (int i = 0; i < n; i++) sum += u[i] * u[i];
  free(u), free(v);
  return sum;
}

static double sections_and_ordered(const double *x, int n) {
  double a = 0, b = 1, state = x[0];
#pragma omp parallel
  {
#pragma omp sections
    {
#pragma omp section
      for (int i = 0; i < n; i++) a += x[i] * x[i] / n;
#pragma omp section
      for (int i = 0; i < 9; i++) b *= x[i];
    }
#pragma omp for ordered schedule(static, 3)
    for (int i = 0; i < 40; i++) {
      double term = a * x[i];
#pragma omp ordered
      state = sin(state) * b + term;
    }
  }
  return state;
}

int main(void) {
  CHECK_WIDE(every_schedule);
  CHECK(steps);
  CHECK(sections_and_ordered);
  return verdict();
}
