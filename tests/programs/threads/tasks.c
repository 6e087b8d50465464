// Tasks: recursive, dependent, grouped, untied, undeferred, and left to a barrier.
// FLAGS: -fopenmp -lm
#include "modes.h"

// With untied tasks, the race detector reports stack variables, even in the plain call.
#if __has_feature(thread_sanitizer)
#define UNTIED
#else
#define UNTIED untied
#endif

static double tree(const double *x, int n) {
  if (n < 40) return x[0] * sin(x[n - 1]);
  double left, right;
#pragma omp task shared(left) if (n > 200)
  left = tree(x, n / 2);
#pragma omp task shared(right) UNTIED
  right = tree(x + n / 2, n - n / 2);
#pragma omp taskwait
  return sin(left) + 0.5 * right * left;
}

static double recursion(const double *x, int n) {
  double result;
#pragma omp parallel
#pragma omp single
  result = tree(x, n);
  return result;
}

static double graph(const double *x, int n) {
  double a = x[0], b = x[1], c = 0, product = 1;
#pragma omp parallel
  {
#pragma omp single
#pragma omp taskgroup
    for (int i = 0; i < 10; i++) {
      double own = x[i] * x[i];
#pragma omp task depend(inout : a) firstprivate(own)
      a = sin(a) + own;
#pragma omp task depend(in : a) depend(inout : b)
      b = cos(b * a);
#pragma omp task depend(in : a) depend(inout : c)
      c += a * x[i];
    }
#pragma omp for nowait
    for (int i = 0; i < 30; i++) {
#pragma omp task
#pragma omp critical
      product *= 1 + 0.01 * x[i] * b;
    }
  }
  return product * c;
}

int main(void) {
  CHECK(recursion);
  CHECK_WIDE(graph);
  return verdict();
}
