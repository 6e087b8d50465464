// A callback that only reports an error, through a variadic function, beside an active global.
#include "../check.h"
#include <stdarg.h>
#include <stdlib.h>

double gain;

NOINLINE static void report(const char *format, ...) {
  va_list values;
  va_start(values, format);
  vfprintf(stderr, format, values);
  va_end(values);
}

static double broken(double x) { report("no law %d\n", 1), abort(); }
static double law(double x) { return gain * sin(x); }

static double f(double x, int which) {
  static double (*const laws[])(double) = {law, broken};
  gain = x * x;
  return laws[which](x);
}

int main(void) {
  double x = input(2);
  near("slope", 0, __enzyme_autodiff((void *)f, x, input_int(0)), 4 * sin(x) + 4 * cos(x), 1e-14);
  return verdict();
}
