// A copy whose length is no multiple of the stride at which its elements are otherwise used.
#include "../check.h"
#include <stdlib.h>
#include <string.h>

struct pair { double a, b; };

static double f(const double *x, int n) {
  struct pair *from = malloc(8 * sizeof *from), *to = calloc(8, sizeof *to);
  for (int i = 0; i < n / 2; i++) from[i].a = sin(x[2 * i]), from[i].b = x[2 * i + 1] * x[0];
  memcpy(to, from, (n - 1) * sizeof(double));
  double sum = 0;
  for (int i = 0; i < n / 2; i++) sum += to[i].a * to[i].a + cos(to[i].b);
  free(from), free(to);
  return sum;
}

int main(void) {
  int n = input_int(8);
  double x[8], dx[8] = {0};
  fill(x, n);
  __enzyme_autodiff((void *)f, x, dx, n);
  check_gradient("f", f, x, dx, n);
  return verdict();
}
