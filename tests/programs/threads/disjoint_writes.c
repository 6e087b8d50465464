// Reverse mode through a parallel for whose iterations touch disjoint elements, in place.
// FLAGS: -fopenmp -lm
#include <math.h>
#include <stdio.h>

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);

enum { N = 1003 };
static int failures;

static void check(const char *what, int i, double got, double want) {
  if (fabs(got - want) <= 1e-12 * (1 + fabs(want))) return;
  printf("%s[%d]: got %.12g, want %.12g\n", what, i, got, want);
  failures++;
}

static void modulate(double *x, const double *phase, int n) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) x[i] = x[i] * x[i] * sin(phase[i]);
}

int main(void) {
  static double x[N], dx[N], phase[N], dphase[N];
  volatile int count = N;
  int n = count;
  for (int i = 0; i < n; i++) x[i] = cos(i), phase[i] = 0.01 * i, dx[i] = 1 + i % 3;

  __enzyme_autodiff((void *)modulate, enzyme_dup, x, dx, enzyme_dup, phase, dphase, enzyme_const, n);

  for (int i = 0; i < n; i++) {
    double before = cos(i), seed = 1 + i % 3;
    check("x", i, x[i], before * before * sin(phase[i]));
    check("dx", i, dx[i], seed * 2 * before * sin(phase[i]));
    check("dphase", i, dphase[i], seed * before * before * cos(phase[i]));
  }
  return failures != 0;
}
