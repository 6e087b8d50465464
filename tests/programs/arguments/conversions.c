// A request matches one argument to each parameter, and converts it as a call does.
#include "../check.h"
#include <complex.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct { double value; } Boxed;
typedef unsigned Count;

double growth(double time, double forcing, double population) {
  (void)time, (void)forcing;
  return population * (1 - population / 3);
}

static double penalty(double x, bool is_squared) { return is_squared ? x * x : x; }
static double shade(double x, unsigned char level, short offset) { return x * (level + offset); }
static double wide(double x, int64_t a, uint64_t b) { return x * (a + (int64_t)b / 2); }
static double boxes(Boxed a, Boxed b) { return a.value * b.value; }
static double parts(double complex z, double w) { return creal(z) + 2 * cimag(z) + 3 * w; }
static Count ticks(void) { return 3000000000u + input_int(0); }

#define WIDE(a, b) near(#a ", " #b, 0, __enzyme_autodiff((void *)wide, x, a, b), wide(1, a, b), 0)

int main(void) {
  double x = input(3);
  int options = input_int(2), bits = input_int(0x1ff80), negative = input_int(-6);
  double slope = __enzyme_fwddiff((void *)growth, enzyme_dup, x, 0.5, enzyme_const, x, enzyme_dup, x, 1.0);
  near("unused parameters", 0, slope, -1, 1e-14);
  near("int to bool", 0, __enzyme_autodiff((void *)penalty, x, options & 2), 2 * x, 0);
  near("int to narrow", 0, __enzyme_autodiff((void *)shade, x, bits, bits - 1), -1, 0);
  WIDE(negative, ticks());
  WIDE(ticks(), negative);
  WIDE(4000000000u, -4);
  WIDE((short)negative, (unsigned)negative);

  Boxed a = {2}, da = {1}, b = {5}, db = {10};
  near("structs of one", 0, __enzyme_fwddiff((void *)boxes, a, da, b, db), 25, 0);
  double complex z = input(3) + 4 * I, dz = 1 + 10 * I;
  near("complex", 0, __enzyme_fwddiff((void *)parts, z, dz, x, 100.0), 321, 0);
  near("complex, with no body", 0, __enzyme_fwddiff((void *)cabs, z, dz), 8.6, 1e-14);
  return verdict();
}
