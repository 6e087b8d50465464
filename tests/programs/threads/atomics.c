// Atomic updates of every kind, named critical sections and locks.
// FLAGS: -fopenmp -fopenmp-version=51 -lm
#include "modes.h"
#include <omp.h>

static double updates(const double *x, int n) {
  double sum = 0, product = x[0], most = 0, seen = 0, flag = x[3];
#pragma omp parallel for
  for (int i = 0; i < 200; i++) {
    double before, read;
#pragma omp atomic
    product *= 1 + (x[i] - sample(i)); // By exactly 1, with a derivative.
#pragma omp atomic capture
    { before = sum; sum += x[i]; }
#pragma omp atomic compare
    if (most < x[i] - 0.05 * i) { most = x[i] - 0.05 * i; }
#pragma omp atomic write
    flag = x[3];
#pragma omp atomic read
    read = flag;
    // The sum over i of this is the same in any order.
#pragma omp atomic
    seen -= (2 * before + x[i]) * x[i] * read / n;
  }
  return product * most + seen;
}

static double locks(const double *x, int n) {
  double bins[4] = {1, 1, 1, 1}, total = 1;
  omp_lock_t guards[4];
  for (int b = 0; b < 4; b++) omp_init_lock(&guards[b]);
// Monotonic, as the work stealing in libomp can fail an assertion (LLVM issue 86995).
#pragma omp parallel for schedule(monotonic : dynamic, 5)
  for (int i = 0; i < 200; i++) {
    omp_set_lock(&guards[i % 4]);
    bins[i % 4] *= 1 + 0.01 * x[i];
#pragma omp critical(total)
    total *= 1 + 0.001 * x[i] * x[i + 1];
    omp_unset_lock(&guards[i % 4]);
  }
  for (int b = 0; b < 4; b++) omp_destroy_lock(&guards[b]);
  return bins[0] * bins[1] + bins[2] * total + bins[3];
}

int main(void) {
  CHECK_WIDE(updates);
  CHECK(locks);
  return verdict();
}
