#include <assert.h>
#include <stdlib.h>

// It is the sum of the cubes. An element from 10 up chooses the construct in which to end.
double cubes(const double *x, int n) {
  double sum = 0, squares[64];
#pragma omp parallel num_threads(5)
  {
#pragma omp for
    for (int i = 0; i < n; i++) {
      assert(x[i] != 10);
      squares[i] = x[i] * x[i];
    }
#pragma omp for schedule(dynamic) reduction(+ : sum)
    for (int i = 0; i < n; i++) {
      if (x[i] > 11.5) exit(0);
      if (x[i] > 10.5) {
#pragma omp critical
        abort();
      }
      sum += squares[i] * x[i];
    }
  }
  return sum;
}
