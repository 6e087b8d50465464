// Short cuts whose paths may return early, before a long solve that both go on to. A trial that ran
// the solve would be far slower than the derivative, so each must be settled before it.
// FLAGS: -Wl,--wrap=cbrt
#include "points.h"

static int three = 3;

// Rehearsals call libm as the program does, so this counts the steps that they take too.
static long steps;
double __real_cbrt(double);
double __wrap_cbrt(double x) { return steps++, __real_cbrt(x); }

enum { STEPS = 50 };

NOINLINE static double advance(double h, double y) {
  for (int i = 0; i < STEPS * three / 3; i++) y += h * cbrt(1 + y * y) / STEPS;
  return y;
}

// The paths differ, since zero only asks for a default.
static double default_step(double *x) {
  double h = x[0];
  if (h == 0) {
    if (x[1] > 100) return -1;
    h = x[2] = exp(x[1]) / 4;
  }
  return advance(h, x[3]);
}
EXACT(default_step)

static double same_values(double *x) {
  double h = x[1] * x[1];
  if (x[0] != 2) {
    x[2] = h = pow(x[1], x[0]);
    if (h > 100) return -1;
  } else x[2] = h;
  return advance(h, x[3]);
}
SMOOTH(same_values) SMOOTH_FORWARD(same_values)

static double limit(double *x) {
  double h = 1;
  if (x[0] != 0) {
    h = expm1(x[0]) / x[0];
    if (!(h < 100)) return -1;
  }
  return x[2] = advance(h, x[3]);
}
SMOOTH(limit)

// The short cut does return early here, and only the whole of the general path agrees with it.
static double both_special(double *x) {
  if (x[0] == 0) {
    if (x[1] < 1) return x[3];
    x[2] = 1;
  }
  return advance(x[0], x[3]);
}
SMOOTH(both_special)

// Each zero would have had the rest of the loop rehearsed.
static double each_trip(double *x) {
  double y = x[11];
  for (int i = 0; i < 3 * three; i++) {
    double h = x[i];
    if (h == 0) {
      if (y > 100) return -1;
      h = x[10] = exp(-y) / 4;
    }
    y = advance(h, y);
  }
  return y;
}

static double after_iteration(double *x) {
  double h = 1;
  for (int i = 0;; i++) {
    if (i == 100 * three) return -1;
    double residual = h * h - x[0];
    if (fabs(residual) < 1e-14) break;
    h -= residual / 3;
  }
  return advance(h, x[3]);
}
SMOOTH(after_iteration)

// Its callers are many and call it through a pointer, so that they do not each get a copy of it.
static void step_by(double h, double *y) {
  if (h != 0) *y = advance(h, *y);
}
static void (*volatile stepper)(double, double *) = step_by;

#define TEN(statement) statement statement statement statement statement \
                       statement statement statement statement statement

static double literal_zeros(double *x) {
  TEN(TEN(stepper(0, x + 3);))
  stepper(x[0], x + 3);
  return x[3];
}
SMOOTH(literal_zeros)

// Checks that a gradient takes no more than so many solves, counting those that are rehearsed.
#define SOLVES(f, point, most)                                                                     \
  {                                                                                                \
    double x[SIZE], gradient[SIZE] = {0};                                                          \
    memcpy(x, point, sizeof x);                                                                    \
    steps = 0;                                                                                     \
    __enzyme_autodiff((void *)f, enzyme_dup, x, gradient);                                         \
    near("solves of " #f, 0, fmax(most, (double)steps / STEPS), most, 0);                          \
  }

int main(void) {
  three = input_int(3);
  const double *point = AT(0, 0.5, 0, 0.25);
  check_default_step(point, AT(0, slope_at(default_step, point, 1), 0, slope_at(default_step, point, 3)));
  check_same_values(AT(2, 0.5, 0, 0.25));
  check_forward_same_values(AT(2, 0.5, 0, 0.25));
  check_limit(point);
  check_both_special(point);
  check_after_iteration(AT(1, 0, 0, 0.25));
  check_literal_zeros(point);
  SOLVES(default_step, point, 1);
  SOLVES(same_values, AT(2, 0.5, 0, 0.25), 1);
  SOLVES(limit, point, 1);
  SOLVES(each_trip, AT(0), 9);
  SOLVES(after_iteration, AT(1, 0, 0, 0.25), 1);
  SOLVES(literal_zeros, point, 3);
  return verdict();
}
