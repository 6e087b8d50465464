// __enzyme_todense as a primal, as a seed and as a sink: in both modes, at a width, and nested.
#include "../check.h"
#include <stdint.h>

enum { N = 5 };
double *__enzyme_todense(void *load, void *store, ...);
extern int enzyme_width;

static double unit(int64_t offset, int64_t index) { return offset / 8 == index; }
static void ignore(double value, int64_t offset, int64_t index) {}
static double nothing(int64_t offset, double *row) { return 0; }
static void gather(double value, int64_t offset, double *row) { row[offset / 8] += value; }
static double *seed(int64_t index) { return __enzyme_todense((void *)unit, (void *)ignore, index); }
#define SINK(row) __enzyme_todense((void *)nothing, (void *)gather, row)

// An element is added to twice in a row, so a store must not be forwarded to the next load.
NOINLINE static void residual(int n, const double *x, double *r) {
  for (int i = 0; i < n; i++) {
    r[i] += x[i] * x[i];
    r[i] += sin(x[(i + 1) % n]);
  }
}
static double energy(int n, const double *x) {
  double sum = 0;
  for (int i = 1; i < n; i++) sum += x[i] * x[i] * x[i - 1];
  return sum;
}
static void gradient(int n, const double *x, double *dx) { __enzyme_autodiff((void *)energy, n, x, dx); }

int main(void) {
  int n = input_int(N);
  double x[N], r[N] = {0}, dx[N] = {0}, forward[N][N] = {0}, wide[N][N] = {0}, reverse[N][N] = {0}, hessian[N][N] = {0};
  fill(x, n);
  near("primal", 0, seed(2)[input_int(2)] + 2 * seed(2)[1], 1, 0);
  for (int k = 0; k < n; k++) {
    __enzyme_fwddiff((void *)residual, n, x, seed(k), enzyme_dupnoneed, (double *)1, SINK(forward[k]));
    __enzyme_autodiff((void *)residual, n, x, SINK(reverse[k]), r, seed(k));
    __enzyme_fwddiff((void *)gradient, n, x, seed(k), dx, SINK(hessian[k]));
  }
  __enzyme_fwddiff((void *)residual, enzyme_width, 2, n, x, seed(0), seed(1), r, SINK(wide[0]), SINK(wide[1]));
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      double want = j == i ? 2 * x[j] : j == (i + 1) % N ? cos(x[j]) : 0;
      near("forward", N * i + j, forward[j][i], want, 1e-15);
      near("reverse", N * i + j, reverse[i][j], want, 1e-15);
      if (j < 2) near("wide", N * i + j, wide[j][i], want, 1e-15);
      want = j == i ? (i ? 2 * x[i - 1] : 0) : j == i + 1 ? 2 * x[j] : j == i - 1 ? 2 * x[i] : 0;
      near("hessian", N * i + j, hessian[i][j], want, 1e-15);
    }
  return verdict();
}
