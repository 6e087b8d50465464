// Lower precision, and estimates of rounding errors.
#include "../check.h"
#include <string.h>

typedef double (*Binary)(double, double);
Binary __enzyme_truncate_op_func(void *, int, ...), __enzyme_truncate_mem_func(void *, int, int);
double __enzyme_truncate_mem_value(double, int, int), __enzyme_expand_mem_value(double, int, int);
double __enzyme_error_estimate(void *, ...);
typedef struct { double first, second; } Pair;
Pair __enzyme_error_estimate_pair(void *, ...);
extern int enzyme_width;

NOINLINE static double times(double a, double b) { return a * b; }
static double chain(double a, double b) {
  for (int i = 0; i < 9; i++) a = sqrt(a * a + times(a, b)) / 1.1;
  return a;
}
static float narrow_chain(float a, float b) {
#pragma clang fp contract(off)
  for (int i = 0; i < 9; i++) a = sqrtf(a * a + a * b) / 1.1f;
  return a;
}

static int sines;
void enzymeLogError(double value, double error, const char *opcode, const char *callee,
                    const char *module, const char *function, const char *block) {
  sines += !strcmp(opcode, "call") && !strcmp(callee, "sin") && value == sin(sample(0));
}
static double wave(const double *x, double y) { return x[0] > 0 ? sin(x[0]) - y : 0; }
static double ulp(double x) { return ldexp(1, ilogb(x) - 52); }

int main(void) {
  double a = sample(0), b = sample(1);
  near("as floats", 0, __enzyme_truncate_op_func((void *)chain, 64, 32)(a, b), narrow_chain(a, b), 0);
  Binary half = __enzyme_truncate_op_func((void *)times, 64, 5, 10);
  near("a tie goes to even", 0, half(input(2049), 1), 2048, 0);
  near("a tie goes to even", 1, half(input(-2051), 1), -2052, 0);
  near("subnormal", 0, half(input(0x1.4p-23), 1), 0x1p-23, 0);
  near("overflow", 0, 1 / half(input(256), 256), 0, 0);
  near("derivative", 0, __enzyme_fwddiff((void *)half, 3.0, 1.0, 5.0, 0.0), 5, 0);
  double opaque = __enzyme_truncate_mem_value(a, 64, 32);
  opaque = __enzyme_truncate_mem_func((void *)times, 64, 32)(opaque, opaque);
  near("opaque", 0, __enzyme_expand_mem_value(opaque, 64, 32), (float)a * (float)a, 0);

  double exact = 0, inexact = 1e-12, z = wave(&a, b);
  double want = fmax(ulp(z), fabs(ulp(sin(a)) * sin(a) / z));
  near("exact", 0, __enzyme_error_estimate((void *)wave, &a, &exact, b, 0.0) / want, 1, 1e-12);
  near("logged", 0, sines, 1, 0);
  near("a tangent still", 0, __enzyme_fwddiff((void *)wave, &a, &exact, b, 1.0), -1, 0);
  Pair lanes = __enzyme_error_estimate_pair((void *)wave, enzyme_width, 2, &a, &exact, &inexact, b, 0.0, 3e-12);
  near("lane", 0, lanes.first / want, 1, 1e-12);
  near("lane", 1, lanes.second / (fabs(1e-12 * a * cos(a) / z) + fabs(3e-12 * b / z)), 1, 1e-12);
  return verdict();
}
