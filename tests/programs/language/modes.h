// Checks of a function `double f(const double *x, int n)` against finite differences.
#include "../check.h"

#ifndef INPUTS
#define INPUTS 8
#endif
// Functions of floats want a longer step and a looser tolerance.
#ifndef STEP
#define STEP 1e-6
#define TOLERANCE 2e-6
#endif

static inline double direction(int i) { return cos(2.3 * i); }

static inline void compare_gradient(const char *what, double (*f)(const double *, int),
                                    const double *dx, double tangent) {
  double x[INPUTS], along = 0;
  for (int i = 0; i < INPUTS; i++) {
    fill(x, INPUTS);
    x[i] = sample(i) + STEP;
    double above = f(x, INPUTS);
    x[i] = sample(i) - STEP;
    near(what, i, dx[i], (above - f(x, INPUTS)) / (2 * STEP), TOLERANCE);
    along += dx[i] * direction(i);
  }
  near(what, -1, tangent, along, TOLERANCE);
}

#define PREPARE_INPUTS                               \
  int n = input_int(INPUTS);                         \
  double x[INPUTS], v[INPUTS], dx[INPUTS] = {0};     \
  fill(x, n);                                        \
  for (int i = 0; i < n; i++) v[i] = direction(i)

// Reverse mode and forward mode.
#define CHECK(f)                                                                   \
  do {                                                                             \
    PREPARE_INPUTS;                                                                \
    __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n);              \
    double tangent = __enzyme_fwddiff((void *)f, enzyme_dup, x, v, enzyme_const, n); \
    compare_gradient(#f, f, dx, tangent);                                          \
  } while (0)

// Defines f_slope, a derivative of f by reverse mode. Checking that checks second derivatives.
#define SLOPE(f)                                                        \
  static double f##_slope(const double *x, int n) {                     \
    double dx[INPUTS] = {0}, slope = 0;                                 \
    __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n);   \
    for (int i = 0; i < INPUTS; i++) slope += dx[i] * (i % 3 - 0.7);    \
    return slope;                                                       \
  }
