// Rounding by a large addend or under a chosen mode, sums that only look like it, and signed zeros.
#include "slopes.h"
#include <fenv.h>

static double by_signed_addend(double x) {
  double big = copysign(0x1p52, x);
  return x * ((x + big) - big);
}
static double by_branch(double x) { return x * (x < 0 ? x - 0x1p52 + 0x1p52 : x + 0x1p52 - 0x1p52); }
static double by_table(double x) {
  static const double big[2] = {0x1p52, -0x1p52};
  double addend = big[to_bits(x) >> 63];
  volatile double sum = addend + x;
  return x * (sum - addend);
}
double magic = 0x1.8p52;
static double by_variable(double x) { return x * (x + magic - magic); }
static double in_single(double x) { return x * ((float)x + 0x1.8p23f - 0x1.8p23f); }

static double shifted(double x) { return x + input(1000) - 1000; }
static double centred(double x) { return (float)x - 0x1p23f; }
static double split(double x) {
  double wide = 134217729 * x, high = wide - (wide - x), low = x - high;
  return high * high + low * (x + high);
}

static double downward(double x) {
#pragma STDC FENV_ACCESS ON
  int mode = fegetround();
  double total = 0;
  fesetround(FE_DOWNWARD);
  for (int i = 0; i < input_int(3); i++) total += nearbyint(4 * x) * x + (x > 9) * sqrt(x * x);
  fesetround(mode);
  return total;
}
static double upward_without_pragma(double x) {
  fesetround(FE_UPWARD);
  double whole = rint(x);
  fesetround(FE_TONEAREST);
  return x * (whole + 10 * rint(x));
}

static double odd_by_copysign(double x) { return copysign(log1p(fabs(x)), x); }
static double odd_by_factor(double x) { return copysign(1, x) * log1p(fabs(x / 3)); }
static double odd_by_signbit(double x) { return (signbit(x) ? -1 : 1) * log1p(fabs(x)); }
static double odd_by_comparison(double x) { return (x < 0 ? -1 : 1) * log1p(fabs(x)); }
static double penalty(double x) { return x * odd_by_copysign(x); }
static double penalty_slope(double x) { return __enzyme_autodiff((void *)penalty, x); }

int main(void) {
  SLOPES(by_signed_addend, rint(x), 0, 2.3, -7.6);
  SLOPES(by_branch, rint(x), 0, 2.3, -7.6);
  SLOPES(by_table, rint(x), 0, 2.3, -7.6);
  SLOPES(by_variable, rint(x), 0, 2.3, -7.6);
  SLOPES(in_single, rint(x), 0, 2.3, -7.6);
  magic = input(1000);
  SLOPES(by_variable, 2 * x, 1e-12, 2.3);
  SLOPES(shifted, 1, 0, 2.3);
  SLOPES(centred, 1, 0, 2, 9e6);
  SLOPES(split, 2 * x, 1e-7, 2.3);
  SLOPES(downward, 3 * floor(4 * x), 0, 0.7, -1.3);
  SLOPES(upward_without_pragma, ceil(x) + 10 * round(x), 0, 2.3, -7.6);
  SLOPES(odd_by_copysign, 1, 0, 0.0, -0.0);
  SLOPES(odd_by_factor, 1 / 3.0, 1e-15, 0.0, -0.0);
  SLOPES(odd_by_signbit, 1, 0, 0.0, -0.0);
  SLOPES(odd_by_comparison, 1, 0, 0.0, -0.0);
  SLOPES(penalty_slope, 2, 1e-15, 0.0, -0.0);
  return verdict();
}
