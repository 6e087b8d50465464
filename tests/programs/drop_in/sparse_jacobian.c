// Banded matrices of 100,000 rows through __enzyme_todense. Whole sweeps would take minutes.
#include "../check.h"
#include <stdint.h>
#include <stdlib.h>

double *__enzyme_todense(void *load, void *store, ...);

typedef struct { int64_t n, line; double *band; } Matrix;

// `band` has three entries for each line of a cyclic tridiagonal matrix.
__attribute__((enzyme_sparse_accumulate)) NOINLINE static void add(int64_t other, double value, Matrix *m) {
  m->band[3 * m->line + (other - m->line + 1 + m->n) % m->n] += value;
}
static double unit(int64_t offset, int index) { return offset / 8 == index; }
static void ignore(double value, int64_t offset, int index) {}
static double nothing(int64_t offset, Matrix *m) { return 0; }
static void gather(double value, int64_t offset, Matrix *m) {
  if (value != 0) add(offset / 8, value, m);
}
#define SEED(index) __enzyme_todense((void *)unit, (void *)ignore, index)
#define SINK(matrix) __enzyme_todense((void *)nothing, (void *)gather, matrix)

static void residual(int n, const double *x, double *r) {
  for (int i = 0; i < n; i++) r[i] = x[i] * x[i] + sin(x[(i + 1) % n]) / 2 - (i ? exp(x[i - 1]) : 0);
}
static double energy(size_t n, const double *x) {
  double sum = 0;
  for (size_t i = 1; i < n; i++) sum += x[i] * x[i] * x[i - 1];
  return sum;
}
static void gradient(size_t n, const double *x, double *dx) { __enzyme_autodiff((void *)energy, n, x, dx); }

NOINLINE static void by_columns(int n, double *x, double *r, Matrix m) {
  for (int k = 0; k < n; k++)
    m.line = k, __enzyme_fwddiff((void *)residual, n, x, SEED(k), enzyme_dupnoneed, r, SINK(&m));
}
NOINLINE static void hessian(int n, double *x, Matrix m) {
  for (int k = 0; k < n; k++)
    m.line = k, __enzyme_fwddiff((void *)gradient, n, x, SEED(k), enzyme_dupnoneed, (double *)1, SINK(&m));
}

int main(void) {
  int n = input_int(100000);
  double *x = malloc(8 * n), *r = malloc(8 * n), *bands[2];
  fill(x, n);
  for (int k = 0; k < 2; k++) bands[k] = calloc(3 * n, 8);
  by_columns(n, x, r, (Matrix){n, 0, bands[0]});
  hessian(n, x, (Matrix){n, 0, bands[1]});
  for (int i = 0; i < n && !failures; i++) {
    double before = x[(i + n - 1) % n], after = x[(i + 1) % n];
    double want[2][3] = {{cos(x[i]) / 2, 2 * x[i], i < n - 1 ? -exp(x[i]) : 0},
                         {i ? 2 * x[i] : 0, i ? 2 * before : 0, i < n - 1 ? 2 * after : 0}};
    for (int k = 0; k < 6; k++) near("entry", 6 * i + k, bands[k / 3][3 * i + k % 3], want[k / 3][k % 3], 1e-14);
  }
  return verdict();
}
