// Functions that are chosen at run time: the request's own, and members by way of pointers.
#include "../check.h"
#include <setjmp.h>

struct Beam {
  double depth;
  double weight(double span) const { return depth * span; }
  double sag(double span) const { return span * span * span / depth; }
};

static jmp_buf on_error;

static double measure(double span, int which) {
  static double (Beam::*const measures[])(double) const = {&Beam::weight, &Beam::sag};
  if (setjmp(on_error)) return NAN;
  if (span < 0) longjmp(on_error, 1);
  Beam beam{span / 10};
  return (beam.*measures[which])(span);
}

static double power(double x, int n) { return pow(x, n + 2); }
static void unfit(const char *, const char *, const char *) {}

struct Model { double (*value)(double, int); };
void (*volatile other)(const char *, const char *, const char *) = unfit;

NOINLINE static double slope(const Model &model, double x, int n) {
  return __enzyme_autodiff((void *)model.value, x, n);
}

int main() {
  Model models[] = {{measure}, {power}};
  double x = input(3), slopes[][2] = {{x / 5, 20 * x}, {2 * x, 3 * x * x}};
  for (int i = 0; i < input_int(4); i++)
    near("slope", i, slope(models[i / 2], x, i % 2), slopes[i / 2][i % 2], 1e-13);
  return verdict();
}
