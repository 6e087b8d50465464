// Atomic sums alone keep no order.
// FLAGS: -fopenmp -lm
#include "modes.h"

static double histogram(const double *x, int n) {
  double bins[7] = {0}, sum = 0;
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
#pragma omp atomic
    bins[i % 7] += x[i] * x[i] / n;
#pragma omp atomic
    bins[i % 5] -= x[i] / n;
  }
  for (int b = 0; b < 7; b++) sum += sin(b * bins[b]);
  return sum;
}

int main(void) {
  CHECK_WIDE(histogram);
  return verdict();
}
