// The choices at kinks, zero against infinity in scalar and vector code, and what stays exact.
// FLAGS: -march=native
#include "../check.h"
#include <string.h>

enum { N = 100 };

static double parts(double x) { return fmax(x, 0) + fmin(x, 0); }
static double softplus(double x) { return fmax(x, 0) + log1p(exp(-fabs(x))); }
static double length(double x) { return hypot(x, 0 * x) + sqrt(x * x * x * x); }
static double entropy(double p) { return p > 0 ? -p * log(p) : p; }

static double roots(const double *x, const double *weight, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += weight[i] * sqrt(x[i]) + x[i];
  return sum;
}

static double with_gaps(double slope, const double *observed, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double miss = slope * observed[i];
    sum += isnan(observed[i]) ? 0 : miss * miss;
  }
  return sum;
}

// The caller sees this sum, so it must be added up in order, with libm's own exp.
static void ordered(const double *x, double *total, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += exp(20 * x[i]) * (i % 2 ? -1 : 1);
  *total = sum;
}

#define SLOPE_AT_ZERO(f, want)                                                     \
  near(#f " reverse", 0, __enzyme_autodiff((void *)f, input(0)), want, 0);         \
  near(#f " forward", 0, __enzyme_fwddiff((void *)f, input(0), 1.0), want, 0)

int main(void) {
  SLOPE_AT_ZERO(parts, 1);
  SLOPE_AT_ZERO(softplus, 0.5);
  SLOPE_AT_ZERO(length, 0);
  SLOPE_AT_ZERO(entropy, 1);

  int n = input_int(N);
  double x[N], dx[N] = {0}, weight[N], observed[N], want = 0;
  for (int i = 0; i < n; i++) {
    x[i] = i % 3 ? 4 : 0;
    weight[i] = i % 3;
    observed[i] = i % 7 ? i : NAN;
    want += i % 7 ? 6.0 * i * i : 0;
  }
  __enzyme_autodiff((void *)roots, x, dx, enzyme_const, weight, n);
  for (int i = 0; i < n; i++) near("roots", i, dx[i], 1 + 0.25 * (i % 3), 0);
  near("gaps", 0, __enzyme_autodiff((void *)with_gaps, 3.0, enzyme_const, observed, n), want, 0);

  double plain, total, seed = 1;
  fill(x, n);
  ordered(x, &plain, n);
  __enzyme_autodiff((void *)ordered, x, dx, &total, &seed, n);
  near("the same bits", 0, memcmp(&plain, &total, sizeof total), 0, 0);
  return verdict();
}
