// Pairs of particles that interact only within a distance.
#include "../check.h"

static double energy(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i += 2)
    for (int j = 0; j < i; j += 2) {
      double across = x[i] - x[j], up = x[i + 1] - x[j + 1];
      double square = across * across + up * up;
      if (square < 0.3) sum += exp(across * up) * sqrt(0.3 - square);
    }
  return sum;
}

int main(void) {
  double x[40], dx[40] = {0};
  fill(x, 40);
  __enzyme_autodiff((void *)energy, x, dx, input_int(40));
  check_gradient("gradient", energy, x, dx, 40);
  return verdict();
}
