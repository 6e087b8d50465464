// A gradient of a gradient, where the inner one puts off freeing a block until its tape goes.
#include <stdlib.h>

#include "../check.h"

// This is n times the cube of x.
NOINLINE static double cubes(double x, int n) {
  double sum = 0;
  for (int size = 8; size <= 8 * n; size += 8) {
    double *w = malloc(size * sizeof *w);
    for (int i = 0; i < size; i++) w[i] = x * (i == 1);
    for (int j = 0; j < size; j++)
      for (int i = 0; i < size; i++) sum += w[i] * w[j] * w[j];
    free(w);
  }
  return sum;
}

static double slope(double x, int n) { return __enzyme_autodiff((void *)cubes, x, n); }

int main(void) {
  near("cubes", 0, __enzyme_autodiff((void *)slope, 2.0, input_int(3)), 36, 1e-14);
  return verdict();
}
