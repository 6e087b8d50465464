// Checks of a function `double f(double)` at a list of points, and casts between floats and bits.
#include "../check.h"
#include <stdint.h>
#include <string.h>

static inline uint64_t to_bits(double x) { uint64_t u; memcpy(&u, &x, sizeof u); return u; }
static inline double from_bits(uint64_t u) { double x; memcpy(&x, &u, sizeof x); return x; }
static inline uint32_t to_word(float x) { uint32_t u; memcpy(&u, &x, sizeof u); return u; }
static inline float from_word(uint32_t u) { float x; memcpy(&x, &u, sizeof x); return x; }

static inline void relatively_near(const char *what, int i, double got, double want, double tolerance) {
  if (want == 0) near(what, i, got, 0, tolerance);
  else near(what, i, got / want, 1, tolerance / 2);
}

// In both modes. `want` is an expression in x.
#define SLOPES(f, want, tolerance, ...)                                                          \
  do {                                                                                           \
    const double points[] = {__VA_ARGS__};                                                       \
    for (int i = 0; i < input_int(sizeof points / sizeof *points); i++) {                        \
      double x = input(points[i]);                                                               \
      relatively_near(#f " reverse", i, __enzyme_autodiff((void *)f, x), want, tolerance);       \
      relatively_near(#f " forward", i, __enzyme_fwddiff((void *)f, x, 1.0), want, tolerance);   \
    }                                                                                            \
  } while (0)
