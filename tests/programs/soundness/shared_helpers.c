// Helpers that are called both inside a loop and outside it, and are too long to be analysed once
// for each call.
#include <stdlib.h>
#include "../check.h"

#define TIMES_4(code) code code code code
#define TIMES_1024(code) TIMES_4(TIMES_4(TIMES_4(TIMES_4(TIMES_4(code)))))
// Integer work that only makes a function long. It gives 0 for every n that is used here.
#define BALLAST(n) ({ unsigned h = n; TIMES_1024(h = (h ^ h >> 3) * 5 + n;) h == 0; })

NOINLINE static double norm(const double *w, int n) {
  double total = BALLAST(n);
  for (int j = 0; j < n; j++) total += w[j] * w[j];
  return total;
}

// The scratch is not private: the same helper reads it after the loop.
static double read_afterwards(const double *x, int n) {
  double *w = malloc(n * sizeof *w), total = 0;
  for (int j = 0; j < n; j++) w[j] = x[j];
  for (int s = 0; s < n; s++) {
    for (int j = 0; j < n; j++) w[j] = sin(x[j] * x[s]);
    total += norm(w, n);
  }
  total += norm(w, n);
  free(w);
  return total;
}

NOINLINE static double *waves(const double *x, double by, int n) {
  double *w = malloc(n * sizeof *w);
  for (int j = 0; j < n; j++) w[j] = sin(x[j] * by);
  *w += BALLAST(n);
  return w;
}

NOINLINE static double consume(double *w, const double *other, int n) {
  double total = BALLAST(n);
  for (int j = 0; j < n; j++) w[j] *= other[j];
  for (int j = 0; j < n; j++) total += w[j] * w[n - 1 - j];
  free(w);
  return total;
}

// One allocation makes both the loop's temporaries and an input that is overwritten after the loop.
static double consumed_afterwards(const double *x, int n) {
  double *base = waves(x, 2, n), total = 0;
  for (int s = 0; s < n; s++) total += consume(waves(x, x[s], n), base, n);
  return total + consume(base, base, n);
}

int main(void) {
  int n = input_int(6);
  double x[6], dx[6] = {0}, again[6] = {0};
  fill(x, n);
  __enzyme_autodiff((void *)read_afterwards, enzyme_dup, x, dx, enzyme_const, n);
  check_gradient("read afterwards", read_afterwards, x, dx, n);
  __enzyme_autodiff((void *)consumed_afterwards, enzyme_dup, x, again, enzyme_const, n);
  check_gradient("consumed afterwards", consumed_afterwards, x, again, n);
  return verdict();
}
