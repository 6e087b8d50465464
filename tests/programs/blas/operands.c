// Operands that are constant, uninitialised, freed, reused in a loop, or without a shadow.
// FLAGS: -lopenblas
#include "../check.h"
#include <cblas.h>
#include <stdlib.h>

static const double weights[9] = {2, 0.5, -1, 0.25, 3, 1, -0.5, 0.75, 1.5};

// The power method, in buffers that start as NaN and are freed before the reverse sweep.
static double iterate(const double *x, int n) {
  double *u = malloc(3 * sizeof *u), *v = malloc(3 * sizeof *v), one = 1;
  for (int i = 0; i < 3; i++) u[i] = v[i] = input(NAN);
  cblas_dcopy(3, x + 9, 0, u, 1);
  for (int step = 0; step < n / 3; step++) {
    cblas_dgemv(CblasRowMajor, CblasNoTrans, 3, 3, x[10], step % 2 ? x : weights, 3, u, 1, 0 * x[11], v, 1);
    cblas_dscal(3, 1 / cblas_dnrm2(3, v, 1), v, 1);
    cblas_dtrsv(CblasColMajor, CblasLower, CblasNoTrans, CblasNonUnit, 3, weights, 3, v, 1);
    double *t = u;
    u = v, v = t;
  }
  double sum = cblas_ddot(3, u, 1, &one, 0);
  free(u), free(v);
  return sum;
}

static double norm(const double *x, int n) { return cblas_dnrm2(n, x, 1); }

struct layer { const double *matrix, *input; double *output; };

static void apply(const struct layer *l) {
  cblas_dgemv(CblasColMajor, CblasTrans, 3, 3, 1, l->matrix, 3, l->input, 1, 0, l->output, 1);
}

int main(void) {
  int n = input_int(12);
  double x[12], dx[12] = {0}, along = 0;
  fill(x, n);
  __enzyme_autodiff((void *)iterate, x, dx, n);
  check_gradient("iterate", iterate, x, dx, n);
  for (int i = 0; i < n; i++) along += dx[i] * x[i];
  near("iterate forward", 0, __enzyme_fwddiff((void *)iterate, x, x, n), along, 1e-12);

  double origin[2] = {0}, at_origin[2] = {0};
  __enzyme_autodiff((void *)norm, origin, at_origin, 2);
  near("norm at the origin", 0, at_origin[0], 0, 0);

  // The shadow of the matrix is the matrix itself, and so it is a constant.
  double y[3], dy[3] = {NAN, NAN, NAN}, seed[3] = {1, 0, 0};
  struct layer layer = {weights, x, y}, shadow = {weights, seed, dy};
  __enzyme_fwddiff((void *)apply, &layer, &shadow);
  for (int i = 0; i < 3; i++) near("tangent", i, dy[i], weights[3 * i], 0), dy[i] = i == 1, seed[i] = 0;
  __enzyme_autodiff((void *)apply, &layer, &shadow);
  for (int i = 0; i < 3; i++) near("adjoint", i, seed[i], weights[3 + i], 0), near("seed", i, dy[i], 0, 0);
  return verdict();
}
