// Runs every routine with every option, chosen at run time, and with active scalars, padded
// matrices and odd increments. The includer defines `real`, STEP and ROUTINES, which calls BLAS.
#include "../check.h"
#include <string.h>

enum { N = 62, LD = 4 };
#define BIT(k) (options >> (k) & 1)

// Each routine works on a copy of x, which then is weighed and overwritten.
static double f(const real *x, int routine, int options) {
  real w[N], result = 0, alpha = x[60], beta = x[61];
  memcpy(w, x, sizeof w);
  real *a = w, *b = w + 16, *c = w + 32, *u = w + 48, *v = w + 54;
  int m = 3, n = 2, k = 4, ld = LD, incu = BIT(1) ? -2 : 1, incv = BIT(2) ? 2 : -1;
  for (int i = 0; i < 4; i++) a[i * (LD + 1)] += 2;
  switch (routine) { ROUTINES }
  double sum = result * result;
  for (int i = 0; i < 60; i++) sum += w[i] * w[i] / (i + 5);
  return sum;
}

static double slope(const real *x, const real *v, int routine, int options) {
  return __enzyme_fwddiff((void *)f, x, v, routine, options);
}

static void gradient(const real *x, real *dx, int routine, int options) {
  __enzyme_autodiff((void *)f, x, dx, routine, options);
}

static void check(int routine, int options) {
  real x[N], v[N], above[N], below[N], dx[N] = {0}, up[N] = {0}, down[N] = {0};
  for (int i = 0; i < N; i++) x[i] = sample(i), v[i] = cos(i);
  gradient(x, dx, routine, options);
  double along = 0;
  for (int i = 0; i < N; i++) {
    memcpy(above, x, sizeof x), memcpy(below, x, sizeof x);
    above[i] += STEP, below[i] -= STEP;
    double want = (f(above, routine, options) - f(below, routine, options)) / (above[i] - below[i]);
    near("gradient", 1000 * routine + options, dx[i], want, STEP);
    along += dx[i] * v[i];
  }
  near("tangent", 1000 * routine + options, slope(x, v, routine, options), along, STEP);
#ifdef SECOND_ORDER
  real forward[N] = {0}, reverse[N] = {0}, unused[N] = {0}, seed[N];
  for (int i = 0; i < N; i++) above[i] = x[i] + STEP * v[i], below[i] = x[i] - STEP * v[i], seed[i] = v[i];
  gradient(above, up, routine, options), gradient(below, down, routine, options);
  __enzyme_fwddiff((void *)gradient, x, v, unused, forward, routine, options);
  __enzyme_autodiff((void *)gradient, x, reverse, unused, seed, routine, options);
  for (int i = 0; i < N; i++) {
    near("forward over reverse", 1000 * routine + options, forward[i], (up[i] - down[i]) / (2 * STEP), STEP);
    near("reverse over reverse", 1000 * routine + options, reverse[i], forward[i], STEP);
  }
#endif
}

int main(void) {
  for (int routine = 0; routine < 11; routine++)
    for (int options = 0; options < 32; options++) check(input_int(routine), input_int(options));
  return verdict();
}
