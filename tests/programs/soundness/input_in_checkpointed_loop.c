// Each step has the library write a number over a default. A second run would keep the default.
// WARNS: reads what
#include "../check.h"

void xad_checkpoint(int);

static double driven(const double *x, int n) {
  static const char *const lines[] = {"2", "3", "5"};
  double state = 1;
  for (int step = 0; step < n; step++) {
    xad_checkpoint(2);
    int gain = 1;
    sscanf(lines[step % 3], "%d", &gain);
    state = sin(state * x[step] * gain);
  }
  return state;
}

int main(void) {
  int n = input_int(6);
  double x[6], dx[6] = {0};
  fill(x, n);
  __enzyme_autodiff((void *)driven, enzyme_dup, x, dx, enzyme_const, n);
  check_gradient("driven", driven, x, dx, n);
  return verdict();
}
