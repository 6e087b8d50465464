// Short copies and fills, which the optimiser turns into loads and stores of integers.
#include "../check.h"
#include <stdint.h>
#include <string.h>

enum { N = 8 };

static double horner(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum = sum * x[i] + x[i];
  return sum;
}

static double cleared(double *x, int n) {
  memset(x + 5, 0, sizeof *x);
  return horner(x, n);
}

static double moved_unless_zero(double *x, int n) {
  uint64_t bits;
  memcpy(&bits, x + 1, sizeof bits);
  if (bits > (uint64_t)n) memcpy(x + 4, &bits, sizeof bits);
  memmove(x + 1, x, (n - 2) * sizeof *x);
  return horner(x, n);
}

static double (*changing)(double *, int);

static double on_a_copy(const double *x, int n) {
  double copy[N];
  return changing(memcpy(copy, x, sizeof copy), n);
}

#define CHECK(f)                                                                   \
  {                                                                                \
    double x[N], dx[N] = {0}, v[N], slope = 0;                                     \
    fill(x, n);                                                                    \
    __enzyme_autodiff((void *)f, x, dx, n);                                        \
    fill(x, n);                                                                    \
    changing = f;                                                                  \
    check_gradient(#f, on_a_copy, x, dx, n);                                       \
    for (int i = 0; i < n; i++) v[i] = i + 1, slope += v[i] * dx[i];               \
    near(#f " forward", 0, __enzyme_fwddiff((void *)f, x, v, n), slope, 1e-12);    \
  }

int main(void) {
  int n = input_int(N);
  CHECK(cleared)
  CHECK(moved_unless_zero)
  return verdict();
}
