// Smooth functions that are written with both the larger and the smaller of two numbers, at a tie.
#include "../check.h"

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

static double length(const double *x, int n) {
  double large = MAX(fabs(x[0]), fabs(x[1])), small = MIN(fabs(x[0]), fabs(x[1]));
  return large * sqrt(1 + (small / large) * (small / large));
}

static double upwind(double u) { return MAX(u, 0) + MIN(u, 0); }
static double swapped(double a, double b) { return fmax(a, b) + fmin(b, a); }

static double ordered(double a, double b, double c) {
  double median = fmax(fmin(b, a), fmin(c, fmax(a, b)));
  return fmax(fmax(c, a), b) + median + fmin(fmin(b, c), a);
}

static double read_twice(double u) {
  volatile double kept = u;
  return MAX(kept, 0) + MIN(kept, 0);
}

static double softplus(double z) { return (z > 0 ? z : 0) + log1p(exp(-fabs(z))); }
static double split(double u) { return fmax(u, 0) - fmax(-u, 0); }
static double companded(double v) { return (v > 0 ? 1 : -1) * log1p(fabs(v)); }
static double signed_log(double v) { return ((v > 0) - (v < 0)) * log1p(fabs(v)); }
static double brackets(double u) { return fmax(fmin(u, 2) - 1, 0) + (u > 2 ? u - 2 : 0); }
static double log_sum(double a, double b) { return fmax(b, a) + log1p(exp(-fabs(a - b))); }

static double shifted(const double *x, int n) {
  double largest = x[0], sum = 0;
  for (int i = 0; i < n; i++) largest = fmax(largest, x[i]);
  for (int i = 0; i < n; i++) sum += x[i] == largest ? 1 : exp(x[i] - largest);
  return largest + log(sum);
}

int main(void) {
  near("softplus", 0, __enzyme_autodiff((void *)softplus, input(0)), 0.5, 1e-15);
  near("split", 0, __enzyme_autodiff((void *)split, input(0)), 1, 0);
  near("companded", 0, __enzyme_autodiff((void *)companded, input(0)), 1, 0);
  near("signed_log", 0, __enzyme_autodiff((void *)signed_log, input(0)), 1, 0);
  near("brackets", 0, __enzyme_autodiff((void *)brackets, input(2)), 1, 0);
  near("log_sum", 0, __enzyme_fwddiff((void *)log_sum, input(1), 1.0, input(1), 0.0), 0.5, 1e-15);
  double pair[2] = {input(1), input(1)}, shares[2] = {0};
  __enzyme_autodiff((void *)shifted, pair, shares, input_int(2));
  for (int i = 0; i < 2; i++) near("shifted", i, shares[i], 0.5, 1e-15);
  for (int n = 0; n < 8; n++) {
    double a = input(n & 1), b = input(n >> 1 & 1), c = input(n >> 2);
    near("ordered", n, __enzyme_fwddiff((void *)ordered, a, 1.0, b, 10.0, c, 100.0), 111, 0);
  }
  near("volatile", 0, __enzyme_autodiff((void *)read_twice, input(0)), 1, 0);
  double x[2] = {input(3), input(3)}, dx[2] = {0};
  __enzyme_autodiff((void *)length, x, dx, 2);
  for (int i = 0; i < 2; i++) near("length", i, dx[i], sqrt(0.5), 1e-14);
  near("upwind", 0, __enzyme_autodiff((void *)upwind, input(0)), 1, 0);
  near("swapped", 0, __enzyme_fwddiff((void *)swapped, input(2), 1.0, input(2), 10.0), 11, 0);
  near("with a NaN", 0, __enzyme_fwddiff((void *)swapped, input(2), 1.0, input(NAN), 10.0), 2, 0);
  near("with a NaN", 1, __enzyme_fwddiff((void *)swapped, input(NAN), 1.0, input(2), 10.0), 20, 0);
  return verdict();
}
