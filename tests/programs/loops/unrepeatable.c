// WARNS: the loop is taped, not checkpointed: it uses what 'rand' gives
#include <stdlib.h>
#include <xad.h>
#include "../check.h"

static double noisy(const double *x, int n) {
  double y = x[0];
  srand(1);
  for (int t = 0; t < n; t++) {  // LOOP: taped
    xad_checkpoint(2);
    y = sin(y * x[t]) + rand() % 7;
  }
  return y;
}

int main(void) {
  int n = input_int(5);
  double x[5], dx[5] = {0};
  fill(x, n);
  __enzyme_autodiff((void *)noisy, x, dx, n);
  check_gradient("noisy", noisy, x, dx, n);
  return verdict();
}
