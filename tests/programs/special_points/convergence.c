// Solvers that meet their tolerance at once, whose derivatives must converge all the same.
// FLAGS: -Wl,--wrap=cbrt
#include "points.h"
#include <stdlib.h>

static int three = 3;
static double tolerance = 1e-12;

static double newton(double *x) {
  double root = 1;
  while (fabs(root * root * root - x[0]) > 100 * tolerance)
    root -= (root * root * root - x[0]) / (3 * root * root);
  return x[1] = root;
}
SMOOTH(newton) SMOOTH_FORWARD(newton)

static double relative_change(double *x) {
  double u = 1, old;
  int trips = 0;
  do old = u, u = x[0] + 0.3 * sin(u - 1);
  while (tolerance * fabs(u) < fabs(u - old) && ++trips < 200);
  return x[1] = u;
}
SMOOTH(relative_change)

// It starts from what an earlier solve has left.
static double warm_start(double *x) {
  double *u = x + 3, change = 1;
  for (int sweep = 0; sweep < 200 && change > tolerance; sweep++) {
    change = 0;
    for (int i = 0; i < three; i++) {
      double step = (x[i] + u[(i + 1) % three]) / 4 - u[i];
      u[i] += step;
      change = fmax(change, fabs(step));
    }
  }
  return u[0] + 2 * u[1];
}
SMOOTH(warm_start)

NOINLINE static double norm(const double *r) {
  double square = 0;
  for (int i = 0; i < three; i++) square += r[i] * r[i];
  return sqrt(square);
}

NOINLINE static int has_converged(double size) { return fabs(size) < tolerance; }

static double tested_elsewhere(double *x) {
  double u[3] = {0}, r[3];
  for (int sweep = 0; sweep < 100 * three; sweep++) {
    for (int i = 0; i < three; i++) r[i] = x[i] - 4 * u[i] - u[(i + 1) % three];
    if (has_converged(norm(r))) break;
    for (int i = 0; i < three; i++) u[i] += r[i] / 4;
  }
  return u[0] + 2 * u[1];
}
SMOOTH(tested_elsewhere)

// The buffers must end up as the plain call leaves them.
static double swapped_buffers(double *x) {
  double *old = calloc(three, sizeof *old), *new = calloc(three, sizeof *new);
  for (int sweep = 0; sweep < 300; sweep++) {
    double change = 0, *spare = old;
    for (int i = 0; i < three; i++) {
      new[i] = (x[i] + old[(i + 1) % three]) / 4;
      change += fabs(new[i] - old[i]);
    }
    old = new, new = spare;
    if (change < tolerance) break;
  }
  double result = old[0] + 2 * old[1];
  free(old), free(new);
  return result;
}
SMOOTH(swapped_buffers)

// Rehearsals call libm as the program does, so this counts their steps too.
static long steps;
double __real_cbrt(double);
double __wrap_cbrt(double x) { return steps++, __real_cbrt(x); }

// Each step is accepted at the first try, as is usual, and that must cost no trial.
static double adaptive(double *x) {
  double y = x[0], h = x[1];
  for (int i = 0; i < three; i++) {
    double euler, heun;
    for (;; h *= 0.5) {
      euler = y + h * cbrt(y);
      heun = (y + euler + h * cbrt(euler)) / 2;
      if (fabs(heun - euler) < 1e6 * tolerance) break;
    }
    y = heun;
  }
  return y;
}

int main(void) {
  three = input_int(3);
  tolerance = input(tolerance);
  check_newton(AT(1));
  check_newton(AT(1 + 3e-11));
  check_forward_newton(AT(1 + 3e-11));
  check_relative_change(AT(1));
  check_warm_start(AT(0));
  check_warm_start(AT(3, 3, 3, 1, 1 + 4e-13, 1));
  check_tested_elsewhere(AT(0));
  check_swapped_buffers(AT(0));

  double x[] = {1, 1e-4}, gradient[2] = {0};
  __enzyme_autodiff((void *)adaptive, enzyme_dup, x, gradient);
  near("steps", 0, steps, 2 * three, 0);
  return verdict();
}
