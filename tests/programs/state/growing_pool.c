// Heap that a request allocates, and that a global keeps. Its shadow must go with the request.
// Also a global whose shadow the program declares, at width 2.
#include <stdlib.h>

#include "modes.h"

static double *pool;
static int capacity;

static double spread(const double *x, int unused, int n) {
  free(pool);
  pool = malloc((capacity += n) * sizeof *pool);
  for (int i = 0; i < n; i++) pool[i] = x[i] * x[i];
  return pool[0] * pool[n - 1] + pool[n / 2];
}

double stiffness = 2, stiffness_shadows[2];
void *__enzyme_shadow_global[] = {&stiffness, stiffness_shadows};

static double energy(double x) { return stiffness * stiffness * x; }

int main(void) {
  BOTH_MODES(spread, 0)
  free(pool);

  stiffness_shadows[0] = 1, stiffness_shadows[1] = 10;
  Pair tangents = __enzyme_fwddiff_wide((void *)energy, enzyme_width, 2, input(3), 0.0, 1.0);
  near("first lane", 0, tangents.lanes[0], 12, 1e-14);
  near("second lane", 1, tangents.lanes[1], 124, 1e-14);
  return verdict();
}
