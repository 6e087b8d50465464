// Checks the derivative of `double f(const double *x, T context, int n)` in each mode, against
// finite differences. `context` is passed as enzyme_const.
#include "../check.h"

enum { N = 6 };
extern int enzyme_width;
typedef struct { double lanes[2]; } Pair;
Pair __enzyme_fwddiff_wide(void *, ...);

#define EACH(i) for (int i = 0; i < N; i++)

// Declares x, n and the expected gradient `want`. RESET, if defined, restores the function's state.
#define PREPARE(f, context)                                    \
  int n = input_int(N);                                        \
  double x[N], want[N];                                        \
  EACH(i) {                                                    \
    fill(x, n), x[i] += 1e-6, RESET;                           \
    double above = f(x, context, n);                           \
    x[i] -= 2e-6, RESET;                                       \
    want[i] = (above - f(x, context, n)) / 2e-6;               \
  }                                                            \
  fill(x, n)

#define REVERSE(f, context)                                                        \
  for (int round = 0; round < 2; round++) {                                        \
    double dx[N] = {0};                                                            \
    RESET, __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, context, n); \
    EACH(i) near(#f " in reverse mode", i, dx[i], want[i], 1e-6);                  \
  }

#define FORWARD(f, context)                                                                    \
  EACH(i) {                                                                                    \
    double dx[N] = {0};                                                                        \
    dx[i] = 1, RESET;                                                                          \
    double got = __enzyme_fwddiff((void *)f, enzyme_dup, x, dx, enzyme_const, context, n);     \
    near(#f " in forward mode", i, got, want[i], 1e-6);                                        \
  }

#define WIDE(f, context)                                                                       \
  {                                                                                            \
    double dx[2][N] = {{0}}, first[N] = {1}, second[N] = {0, 1};                               \
    RESET, __enzyme_autodiff((void *)f, enzyme_width, 2, enzyme_dup, x, dx[0], dx[1],          \
                             enzyme_const, context, n);                                        \
    EACH(i) near(#f " in wide reverse mode", i, dx[i % 2][i], want[i], 1e-6);                  \
    RESET;                                                                                     \
    Pair got = __enzyme_fwddiff_wide((void *)f, enzyme_width, 2, enzyme_dup, x, first, second, \
                                     enzyme_const, context, n);                                \
    for (int i = 0; i < 2; i++) near(#f " in wide forward mode", i, got.lanes[i], want[i], 1e-6); \
  }

// Two tapes are alive at once, and the first is reversed twice.
#define SPLIT(f, context)                                                                      \
  {                                                                                            \
    extern int enzyme_nofree;                                                                  \
    double dx[N] = {0}, other[N] = {0};                                                        \
    RESET;                                                                                     \
    void *tape = __enzyme_augmentfwd((void *)f, enzyme_noret, enzyme_dup, x, dx, enzyme_const, context, n); \
    RESET;                                                                                     \
    void *later = __enzyme_augmentfwd((void *)f, enzyme_noret, enzyme_dup, x, other, enzyme_const, context, n); \
    __enzyme_reverse((void *)f, enzyme_nofree, enzyme_dup, x, dx, enzyme_const, context, n, 1.0, tape); \
    __enzyme_reverse((void *)f, enzyme_dup, x, other, enzyme_const, context, n, 1.0, later);   \
    __enzyme_reverse((void *)f, enzyme_dup, x, dx, enzyme_const, context, n, 2.0, tape);       \
    EACH(i) near(#f " in split mode", i, dx[i] + other[i], 4 * want[i], 1e-6);                 \
  }
extern int enzyme_noret;

#define BOTH_MODES(f, context) { PREPARE(f, context); REVERSE(f, context) FORWARD(f, context) }
#define ALL_MODES(f, context) \
  { PREPARE(f, context); REVERSE(f, context) FORWARD(f, context) WIDE(f, context) SPLIT(f, context) }

#ifndef RESET
#define RESET (void)0
#endif
