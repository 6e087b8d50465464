// A pointer from outside may lead to any function of its type. Those that have no derivative must
// not stop the build, and neither must the gradient itself.
#include <stdlib.h>

#include "../check.h"

typedef void Step(double *, double *);

static void square(double *x, double *y) { *y = *x * *x; }

static void opaque(double *x, double *y) { getloadavg(x, 1); }

static Step *volatile steps[3];

static double model(double *x) {
  double y;
  steps[0](x, &y);
  return y;
}

static void gradient(double *x, double *dx) { __enzyme_autodiff((void *)model, x, dx); }

int main(void) {
  steps[0] = square, steps[1] = opaque, steps[2] = gradient;
  double x = 3, dx = 0;
  steps[2](&x, &dx);
  near("gradient", 0, dx, 6, 0);
  return verdict();
}
