// Checks routines under each choice of options, made at run time, against the library's own values
// and their finite differences. The includer defines `routine`, COUNT and OPTIONS, and may define
// WIDTH and SECOND_ORDER. Every array of the routine is a part of `w`, and all of `w` is weighed.
#include "../programs/check.h"
#include <string.h>

#ifndef STEP
#define STEP 1e-6
#define TOLERANCE 2e-5
#endif
#ifndef LD
#define LD 6
#endif
enum { SIZE = LD * LD, N = 3 * SIZE + 4 * LD };
#define BIT(k) (options >> (k) & 1)
#ifndef CASES
#define CASES -1
#endif
// The bits of CASES choose which cases are compiled.
#define CASE(k) case k: if (!(CASES >> k & 1)) break;

// `a` is positive definite by either triangle. The vectors `u` and `v` have 2 LD elements.
static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v);

static double f(const real *x, int which, int options, double *value) {
  real w[N];
  memcpy(w, x, sizeof w);
  for (int i = 0; i < LD; i++) w[i * (LD + 1)] += LD + i;
  routine(which, options, w, w + SIZE, w + 2 * SIZE, w + 3 * SIZE, w + 3 * SIZE + 2 * LD);
  double sum = 0;
  for (int i = 0; i < N; i++) sum += (w[i] * (i % 5 - 2) + w[i] * w[i] / (i % 7 + 3)) / LD;
  return *value = sum;
}

static void gradient(const real *x, real *dx, int which, int options, double *value) {
  __enzyme_autodiff((void *)f, x, dx, which, options, enzyme_const, value);
}

static double dot(const real *x, const real *y) {
  double sum = 0;
  for (int i = 0; i < N; i++) sum += x[i] * y[i];
  return sum;
}

static void check(int which, int options) {
  static real x[N], v[2][N], above[N], below[N], dx[N];
  int id = 1000 * which + options;
  double plain, value, unused;
  for (int i = 0; i < N; i++) {
    x[i] = sin(0.37 * i * i + 1), v[0][i] = cos(0.9 * i * i), v[1][i] = sin(i), dx[i] = 0;
    above[i] = x[i] + STEP * v[0][i], below[i] = x[i] - STEP * v[0][i];
  }
  f(x, which, options, &plain);
  gradient(x, dx, which, options, &value);
  near("value", id, value, plain, TOLERANCE / 100);
  double slope = (f(above, which, options, &unused) - f(below, which, options, &unused)) / (2 * STEP);
  near("gradient", id, dot(dx, v[0]), slope, TOLERANCE);
#ifdef WIDTH
  extern int enzyme_width;
  typedef struct { double lane[2]; } Pair;
  Pair __enzyme_fwddiff_pair(void *, ...);
  Pair pair = __enzyme_fwddiff_pair((void *)f, enzyme_width, 2, enzyme_dup, x, v[0], v[1], which, options,
                                    enzyme_const, &unused);
  real lanes[2][N] = {0};
  __enzyme_autodiff((void *)f, enzyme_width, 2, enzyme_dup, x, lanes[0], lanes[1], which, options,
                    enzyme_const, &unused);
  for (int k = 0; k < 2; k++) {
    near("wide tangent", id, pair.lane[k], dot(dx, v[k]), TOLERANCE);
    near("wide gradient", id, dot(lanes[k], v[0]), slope, TOLERANCE);
  }
#else
  near("tangent", id, __enzyme_fwddiff((void *)f, x, v[0], which, options, enzyme_const, &unused), slope, TOLERANCE);
#endif
#ifdef SECOND_ORDER
  real up[N] = {0}, down[N] = {0}, scratch[N] = {0}, second[N] = {0};
  gradient(above, up, which, options, &unused), gradient(below, down, which, options, &unused);
#if SECOND_ORDER == 1
  __enzyme_fwddiff((void *)gradient, x, v[0], scratch, second, which, options, enzyme_const, &unused);
#else
  __enzyme_autodiff((void *)gradient, x, second, scratch, v[0], which, options, enzyme_const, &unused);
#endif
  near("second order", id, dot(second, v[1]), (dot(up, v[1]) - dot(down, v[1])) / (2 * STEP), TOLERANCE);
#endif
}

int main(void) {
  for (int which = 0; which < COUNT; which++)
    for (int options = 0; options < OPTIONS; options++) check(input_int(which), input_int(options));
  return verdict();
}
