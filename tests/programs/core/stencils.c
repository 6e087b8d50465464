// Adjoint loops whose additions are merged and reordered, at every short length, also in place.
// FLAGS: -march=native
#include "../check.h"

static double wide(const double *x, int n) {
  double sum = 0;
  for (int i = 3; i + 2 < n; i++) sum += sin(x[i - 3] * x[i + 2] + x[i] * x[i - 1]);
  return sum;
}

static double falling_and_strided(const double *x, int n) {
  double sum = 0;
  for (int i = n - 4; i >= 0; i -= 2) sum += x[i] * x[i + 2] * x[i + 3] + x[i + 1] * x[0];
  return sum;
}

static double rows_that_overlap(const double *x, int n) {
  double sum = 0;
  for (int row = 1; row < 4; row++)
    for (int i = row; i + row + 1 < n; i++) sum += x[i - row] * x[i + 1] * x[i + row] * x[row];
  return sum;
}

static double in_place(const double *x, int n) {
  double u[64];
  for (int i = 0; i < n; i++) u[i] = x[i];
  for (int i = 1; i + 1 < n; i++) u[i] = 0.3 * (u[i - 1] + u[i + 1]) * u[0];
  return wide(u, n);
}

#define CHECK(f)                                                       \
  for (int n = 1; n <= input_int(64); n += n < 12 ? 1 : 13) {          \
    double x[64], dx[64] = {0};                                        \
    fill(x, n);                                                        \
    __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n);  \
    check_gradient(#f, f, x, dx, n);                                   \
    for (int i = n; i < 64; i++) near("beyond", i, dx[i], 0, 0);       \
  }

int main(void) {
  CHECK(wide)
  CHECK(falling_and_strided)
  CHECK(rows_that_overlap)
  CHECK(in_place)
  return verdict();
}
