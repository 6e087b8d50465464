// Equalities that are not written as one, or that are far from the branch which they decide.
#include "points.h"
#include <xad.h>

static double three_ways(double *x) { return x[0] > 0 ? 3 * x[0] : x[0] < 0 ? 3 * x[0] + x[0] * x[0] * x[0] * x[0] * x[0] : 0; }
SMOOTH(three_ways)

static double three_branches(double *x) {
  if (x[0] < x[1]) x[2] += sin(x[0] - x[1]);
  else if (x[0] > x[1]) x[2] -= sin(x[1] - x[0]);
  return x[2];
}
SMOOTH(three_branches)

static double ramps(double *x) { return (x[0] > x[1] ? x[0] - x[1] : 0) - (x[1] > x[0] ? x[1] - x[0] : 0); }
SMOOTH(ramps)

NOINLINE static int is_zero(double x) { return x == 0; }
NOINLINE static int are_zero(const double *a, int n) {
  for (int i = 0; i < n; i++)
    if (!is_zero(a[i])) return 0;
  return 1;
}
static double predicate(double *x) { return are_zero(x, input_int(2)) ? x[2] : x[2] * exp(x[0] - 2 * x[1]); }
SMOOTH(predicate)

NOINLINE static double masked_sum(const double *x, const char *mask, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++)
    if (mask[i]) sum += x[i] * x[n + i];
  return sum;
}
NOINLINE static void find_used(const double *x, char *mask, int n) {
  for (int i = 0; i < n; i++) mask[i] = x[i] != 0;
}
static double mask(double *x) {
  char is_used[SIZE];
  int n = input_int(3);
  find_used(x, is_used, n);
  return masked_sum(x, is_used, n);
}
SMOOTH(mask)

// The root has no derivative at zero, but the energy has a second one.
static double spring(double x, double y) {
  double r = sqrt(x * x + y * y);
  return r > 0 ? 500 * r * r + r * r * r : 0;
}
static double force(double x, double y) { return __enzyme_fwddiff((void *)spring, x, 1.0, y, 0.0); }

static double penalty(double x, double weight) {
  double squares = 0;
  for (int i = 0; i < input_int(3); i++) squares += i * x * i * x;
  return weight / 2 * sqrt(squares) * sqrt(squares) + x;
}
static double penalty_slope(double x) { return __enzyme_fwddiff((void *)penalty, x, 1.0, input(3), 0.0); }

// The slope that each short cut lacks depends on the other variable.
#define MIXED(f)                                                                                   \
  static double f##_slope(double x, double y) { return __enzyme_fwddiff((void *)f, x, 1.0, y, 0.0); } \
  static double f##_mixed(double x, double y) { return __enzyme_autodiff((void *)f##_slope, enzyme_const, input(x), input(y)); }
static double box_cox(double power, double y) { return power == 0 ? log(y) : (pow(y, power) - 1) / power; }
MIXED(box_cox)
static double secant(double x, double y) { return x == y ? exp(y) : (exp(x) - exp(y)) / (x - y); }
MIXED(secant)

// These do active work too, and hand back the outcome of their test with it.
NOINLINE static int normalise(const double *v, double *unit, double *length) {
  *length = sqrt(v[0] * v[0] + v[1] * v[1]);
  if (*length == 0) return 0;
  for (int i = 0; i < 2; i++) unit[i] = v[i] / *length;
  return 1;
}

NOINLINE static void prepare(const double *x, double *angle, int *status) {
  *status = 0;
  if (x[0] == 0) *status = 1;
  else *angle = x[0] * exp(x[1]);
}

static double statuses(double *x) {
  double unit[2], length, angle, total = 0;
  int status;
  if (normalise(x, unit, &length)) total = sin(length) * (unit[0] + 2 * unit[1]);
  prepare(x + 2, &angle, &status);
  return status ? total : total + sin(angle);
}
SMOOTH(statuses)

static double factors(double *x) {
  double is_zero = x[2] == 0;
  double blend = (x[1] != 0) * cos(x[1] + 1) + (x[1] == 0) * cos(1);
  return (x[0] != 0) * sin(x[0]) + blend + (expm1(x[2]) / (x[2] + is_zero) + is_zero);
}
SMOOTH(factors)

int main(void) {
  check_statuses(AT(0, 0, 0, 1));
  check_factors(AT(0));
  near("penalty", 0, __enzyme_autodiff((void *)penalty_slope, input(0)), 15, 1e-12);
  near("box_cox", 0, box_cox_mixed(0, 3), log(3) / 3, 1e-6);
  near("secant", 0, secant_mixed(2, 2), exp(2) / 6, 1e-6);
  check_three_ways(AT(0));
  check_three_branches(AT(2, 2, 1));
  check_ramps(AT(2, 2));
  check_predicate(AT(0, 0, 3));
  check_mask(AT(0, 2, 0, 3, 4, 5));
  near("stiffness", 0, __enzyme_fwddiff((void *)force, input(0), 1.0, input(0), 0.0), 1000, 1e-6);
  return verdict();
}
