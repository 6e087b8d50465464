// An inactive function that overwrites active memory is inactive to a second derivative too. So it
// may also call through a pointer that xad cannot see.
#include "../check.h"
#include <dlfcn.h>
#include <string.h>

double (*hook)(double);

static void freeze(double *p, int n) {
  memmove(p, p + 2, n * sizeof *p);
  p[0] *= hook ? hook(p[0]) : p[0];
  p[3] = p[1];
}
void *__enzyme_inactivefn_freeze = freeze;

// With the first factor held at 4, this is 4 x^2.
static double f(double x) {
  double a[4] = {x, x, x, x};
  freeze(a, input_int(2));
  return (a[0] + a[1] - a[3]) * a[2] * x;
}

static double reverse(double x) { return __enzyme_autodiff((void *)f, x); }
static double forward(double x) { return __enzyme_fwddiff((void *)f, x, 1.0); }

int main(void) {
  hook = (double (*)(double))dlsym(NULL, "no_such_function");
  double x = input_int(2);
  near("forward", 0, forward(x), 16, 1e-14);
  near("reverse", 0, reverse(x), 16, 1e-14);
  near("forward over reverse", 0, __enzyme_fwddiff((void *)reverse, x, 1.0), 8, 1e-14);
  near("reverse over reverse", 0, __enzyme_autodiff((void *)reverse, x), 8, 1e-14);
  near("reverse over forward", 0, __enzyme_autodiff((void *)forward, x), 8, 1e-14);
  return verdict();
}
