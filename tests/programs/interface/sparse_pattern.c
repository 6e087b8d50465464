// xad/sparse.h finds the patterns of a Jacobian and a Hessian, and follows a branch that changes.
#include "../check.h"
#include <xad/sparse.h>

enum { N = 300 };

static void ring(const double *x, double *y) {
  for (int i = 0; i < N; i++) y[i] = x[i] * (x[i] > 5 ? x[(i + 100) % N] : x[(i + 1) % N]);
}

static double energy(const double *x) {
  double sum = 0;
  for (int i = 1; i < N; i++) sum += x[i - 1] * x[i] * x[i];
  return sum;
}

static void gradient(const double *x, double *g) { __enzyme_autodiff((void *)energy, x, g); }

static void jacobian_times(double *image, const double *v, void *x) {
  double y[N];
  __enzyme_fwddiff((void *)ring, x, v, y, image);
}

static void hessian_times(double *image, const double *v, void *x) {
  double g[N] = {0};
  __enzyme_fwddiff((void *)gradient, x, v, g, image);
}

static double entry(const xad_sparse *m, size_t i, size_t j) {
  for (size_t k = m->starts[i]; k < m->starts[i + 1]; k++)
    if (m->indices[k] == j) return m->values[k];
  return NAN;
}

int main(void) {
  double x[N] = {0};
  xad_sparse jacobian = {N, N}, hessian = {N, N};
  xad_sparse_update(&jacobian, jacobian_times, x);
  near("entries that are zero", 0, jacobian.starts[N], 2 * N, 0);
  near("colours", 0, jacobian.colours, 2, 0);
  fill(x, N), x[7] = 6;
  xad_sparse_update(&jacobian, jacobian_times, x);
  near("entries", 0, jacobian.starts[N], 2 * N + 1, 0);
  near("new entry", 0, entry(&jacobian, 7, 107), 6, 0);
  near("old entry", 0, entry(&jacobian, 7, 8), 0, 0);
  for (int i = 8; i < N; i++) near("diagonal", i, entry(&jacobian, i, i), x[(i + 1) % N], 0);
  xad_sparse_update(&hessian, hessian_times, x);
  near("entries of the Hessian", 0, hessian.starts[N], 3 * N - 3, 0);
  for (int i = 1; i < N; i++) near("Hessian", i, entry(&hessian, i, i - 1), 2 * x[i], 1e-15);
  xad_sparse_free(&jacobian), xad_sparse_free(&hessian);
  return verdict();
}
