// Tasks that capture vectors by value, which the compiler moves with aligned accesses.
// FLAGS: -fopenmp -mavx -lm
#include "modes.h"
#include <stdint.h>

typedef double Quad __attribute__((vector_size(32)));
typedef struct { _Alignas(64) double value; } Line;
enum { TASKS = 16 };

static double norms(const double *x, int n) {
  double part[2 * TASKS], total = 0;
#pragma omp parallel
#pragma omp single
  for (int t = 0; t < n % 100 + 13; t++) {
    Quad q = {x[4 * t], x[4 * t + 1], x[4 * t + 2], x[4 * t + 3]};
    Line line = {x[t]};
#pragma omp task firstprivate(q, t) shared(part)
    {
      Quad squares = q * q;
      part[t] = sqrt(squares[0] + squares[1] + squares[2] + squares[3]);
    }
#pragma omp task firstprivate(line, t) shared(part)
    {
      volatile uintptr_t address = (uintptr_t)&line;
      part[TASKS + t] = address % 64 ? NAN : sin(line.value);
    }
  }
  for (int t = 0; t < 2 * TASKS; t++) total += part[t];
  return total;
}

int main(void) {
  CHECK_WIDE(norms);
  return verdict();
}
