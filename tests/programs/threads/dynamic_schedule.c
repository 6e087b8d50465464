// Reverse mode through schedule(dynamic), with uneven iterations that each need their own tape.
// FLAGS: -fopenmp -lm
#include <math.h>
#include <stdio.h>

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);

enum { N = 2003 };
static int failures;

static void check(const char *what, int i, double got, double want) {
  if (fabs(got - want) <= 1e-11 * (1 + fabs(want))) return;
  printf("%s[%d]: got %.12g, want %.12g\n", what, i, got, want);
  failures++;
}

static void iterate_sine(const double *x, double *y, int n) {
#pragma omp parallel for schedule(dynamic, 3)
  for (int i = 0; i < n; i++) {
    double value = x[i];
    for (int k = 0; k < i % 200; k++) value = sin(value);
    y[i] = value;
  }
}

int main(void) {
  static double x[N], dx[N], y[N], dy[N];
  volatile int count = N;
  int n = count;
  for (int i = 0; i < n; i++) x[i] = cos(i), dy[i] = 1 + i % 3;

  __enzyme_autodiff((void *)iterate_sine, enzyme_dup, x, dx, enzyme_dup, y, dy, enzyme_const, n);

  for (int i = 0; i < n; i++) {
    double value = x[i], slope = 1 + i % 3;
    for (int k = 0; k < i % 200; k++) slope *= cos(value), value = sin(value);
    check("y", i, y[i], value);
    check("dx", i, dx[i], slope);
  }
  return failures != 0;
}
