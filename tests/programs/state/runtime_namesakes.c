// The program's functions may have the names of static functions in xad's run-time code.
#include <math.h>

void __enzyme_autodiff(void *, ...);

static volatile long calls;

#define COUNTS(name) \
  __attribute__((noinline)) static void name(void) { calls++; }
COUNTS(note)
COUNTS(append)
COUNTS(grow)
COUNTS(any_overlap)

__attribute__((noinline)) static double describe(double x) { return x * x; }

static void scale(double *x, const double *k, long n) {
  for (long i = 0; i < n; i++) x[i] = k[i] * describe(x[i]);
  note(), append(), grow(), any_overlap();
}

__attribute__((noinline)) void gradient(double *x, double *dx, double *k, double *dk, long n) {
  __enzyme_autodiff((void *)scale, x, dx, k, dk, n);
}

int main(int count, char **words) {
  // With one array and one shadow for both arguments, each element is cubed.
  double x[4] = {1, 2, 3, 4}, dx[4] = {1, 1, 1, 1};
  gradient(x, dx, x, dx, 3 + count);
  return !(x[1] == 8 && fabs(dx[1] - 12) < 1e-12 && calls == 4);
}
