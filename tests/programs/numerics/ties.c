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

int main(void) {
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
