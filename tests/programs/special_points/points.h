// Checks of a function `double f(double *x)` at one exact point. It may overwrite x.
#include "../check.h"
#include <string.h>

enum { SIZE = 12 };
typedef double Function(double *);

// By differences on both sides, which stay clear of the point itself.
static double slope_at(Function *f, const double *point, int i) {
  const double h = 1e-3, weights[] = {1, -8, 0, 8, -1};
  double total = 0;
  for (int k = 0; k < 5; k++) {
    double x[SIZE];
    memcpy(x, point, sizeof x);
    x[i] += (k - 2) * h;
    if (weights[k]) total += weights[k] * f(x);
  }
  return total / (12 * h);
}

// The derivative must leave the very bits that the plain call does.
static void check_outputs(const char *name, Function *f, const double *point, const double *left) {
  double x[SIZE];
  memcpy(x, point, sizeof x);
  f(x);
  for (int i = 0; i < SIZE; i++)
    if (memcmp(&x[i], &left[i], sizeof *x)) {
      printf("%s[%d]: left %a, want %a\n", name, i, left[i], x[i]);
      failures++;
    }
}

#define REVERSE(f, point, gradient)                                                                \
  double x[SIZE], gradient[SIZE] = {0};                                                            \
  for (int i = 0; i < SIZE; i++) x[i] = input(point[i]);                                           \
  __enzyme_autodiff((void *)f, enzyme_dup, x, gradient);                                           \
  check_outputs(#f, f, point, x)

// Defines check_f(point), which compares reverse mode with differences.
#define SMOOTH(f)                                                                                  \
  NOINLINE static void check_##f(const double *point) {                                            \
    REVERSE(f, point, gradient);                                                                   \
    for (int i = 0; i < SIZE; i++) near(#f, i, gradient[i], slope_at(f, point, i), 1e-7);          \
  }

// The same for forward mode.
#define SMOOTH_FORWARD(f)                                                                          \
  NOINLINE static void check_forward_##f(const double *point) {                                    \
    for (int i = 0; i < SIZE; i++) {                                                               \
      double x[SIZE], direction[SIZE] = {0};                                                       \
      memcpy(x, point, sizeof x);                                                                  \
      direction[i] = 1;                                                                            \
      double slope = __enzyme_fwddiff((void *)f, enzyme_dup, x, direction);                        \
      near("forward " #f, i, slope, slope_at(f, point, i), 1e-7);                                  \
      check_outputs("forward " #f, f, point, x);                                                   \
    }                                                                                              \
  }

// Defines check_f(point, wanted), for a point at which differences say nothing.
#define EXACT(f)                                                                                   \
  NOINLINE static void check_##f(const double *point, const double *wanted) {                      \
    REVERSE(f, point, gradient);                                                                   \
    for (int i = 0; i < SIZE; i++) near(#f, i, gradient[i], wanted[i], 1e-12);                     \
  }

typedef struct { double at[SIZE]; } Point;
#define AT(...) ((Point){{__VA_ARGS__}}.at)
