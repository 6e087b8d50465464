// Reverse mode through omp critical: a shared product, whose updates must be undone in reverse order.
// FLAGS: -fopenmp -lm
#include <math.h>
#include <stdio.h>

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);

enum { N = 20003 };
static int failures;

static void check(const char *what, int i, double got, double want) {
  if (fabs(got - want) <= 1e-9 * (1 + fabs(want))) return;
  printf("%s[%d]: got %.12g, want %.12g\n", what, i, got, want);
  failures++;
}

static double growth(const double *rate, int n) {
  double product = 1;
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
    double factor = 1 + rate[i];
#pragma omp critical
    product *= factor;
  }
  return product;
}

int main(void) {
  static double rate[N], drate[N];
  volatile int count = N;
  int n = count;
  double product = 1;
  for (int i = 0; i < n; i++) rate[i] = 0.01 * sin(i + 0.5), product *= 1 + rate[i];

  __enzyme_autodiff((void *)growth, enzyme_dup, rate, drate, enzyme_const, n);

  for (int i = 0; i < n; i++) check("drate", i, drate[i], product / (1 + rate[i]));
  return failures != 0;
}
