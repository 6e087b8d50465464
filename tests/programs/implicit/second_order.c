// REFUSED: an implicit solve cannot be differentiated twice
#include <xad.h>

static int halve(double *z, void *x) { return (*z = 0.5 * *z + *(double *)x) < 1.9; }

static double f(double x) {
  double z = 0;
  xad_fixed_point(halve, &z, 1, &x);
  return z * z;
}

static double slope(double x) { return __enzyme_fwddiff((void *)f, x, 1.0); }
int main(void) { return __enzyme_autodiff((void *)slope, 1.0); }
