// Vector updates whose source and target overlap, or have an increment of zero.
// FLAGS: -lopenblas
#include "../check.h"
#include <cblas.h>

enum { N = 24, WAYS = 11 };

static double update(const double *x, int way) {
  double v[N], sum = 0, alpha = x[N - 1];
  int n = input_int(9), zero = input_int(0);
  for (int i = 0; i < N; i++) v[i] = x[i] * x[i];
  switch (way) {
  case 0: cblas_dcopy(n, v, 1, v, 1); break;
  case 1: cblas_dcopy(n, v + 1, 1, v, 1); break;       // A shift.
  case 2: cblas_dcopy(n, v, 2, v, 1); break;           // Packing every other element.
  case 3: cblas_dcopy(n, v, -1, v + 2, -1); break;     // A shift the other way.
  case 4: cblas_dcopy(n, v, 1, v + 20, zero); break;   // The last element wins.
  case 5: cblas_dcopy(n, v + 3, zero, v, 1); break;    // Filling with one of its own elements.
  case 6: cblas_daxpy(n, alpha, v, 1, v, 1); break;
  case 7: cblas_daxpy(n, alpha, v + 1, 1, v, 1); break; // Forward differences.
  case 8: cblas_daxpy(n, alpha, v, 1, v + 20, zero); break;
  case 9: cblas_daxpy(n, alpha, v + 20, zero, v, -2); break;
  case 10: cblas_daxpy(n, alpha, v, 2, v + 1, -2); break; // Interleaved, as the rows of a matrix are.
  }
  for (int i = 0; i < N; i++) sum += sin(v[i]) / (i + 2);
  return sum;
}

static int way;
static double chosen(const double *x, int n) { return update(x, way); }
static void gradient(const double *x, double *dx) { __enzyme_autodiff((void *)chosen, x, dx, N); }

int main(void) {
  for (way = 0; way < WAYS; way++) {
    double x[N], v[N], dx[N] = {0}, unused[N] = {0}, curvature[N] = {0}, up[N] = {0}, along = 0;
    fill(x, N);
    gradient(x, dx);
    check_gradient("reverse", chosen, x, dx, N);
    for (int i = 0; i < N; i++) v[i] = cos(i), along += dx[i] * v[i];
    near("forward", way, __enzyme_fwddiff((void *)chosen, x, v, N), along, 1e-12);
    __enzyme_fwddiff((void *)gradient, x, v, unused, curvature);
    for (int i = 0; i < N; i++) x[i] += 1e-7 * v[i];
    gradient(x, up);
    for (int i = 0; i < N; i++) near("second order", way, curvature[i], (up[i] - dx[i]) / 1e-7, 1e-3);
  }
  return verdict();
}
