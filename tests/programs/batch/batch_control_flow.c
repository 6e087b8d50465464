// __enzyme_batch against a plain loop, where lanes part ways or cannot run side by side.
#include <stdlib.h>
#include <string.h>

#include "../check.h"

enum { WIDTH = 13 };
typedef struct { double lane[WIDTH]; } Lanes;
extern int enzyme_width, enzyme_vector, enzyme_scalar, enzyme_buffer;
Lanes __enzyme_batch(void *, ...);

static double table[16], total;

static double collatz(double x, const double *t) {
  int steps = 0, n = 1 + (int)(40 * x);
  for (; n != 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;
  int divisor = steps % 3;
  return (divisor ? 100 / divisor : -1) + t[steps % 16] + (x > 1 ? exp(x) : log(x));
}

static NOINLINE double fibonacci(int n, double x) { return n < 2 ? x : fibonacci(n - 1, x) + 0.5 * fibonacci(n - 2, x); }
static double recursive(double x, const double *t) { return fibonacci((int)(6 * x), t[1]); }

static double sorted(double x, const double *t) {
  double own[16];
  int n = 3 + (int)(8 * x);
  memcpy(own, t, sizeof own);
  for (int i = 0; i < n; i++) own[i] *= sin(x * i);
  for (double *p = own + 1; p < own + n; p++)
    for (double *q = p, swap; q > own && q[-1] > *q; q--) swap = *q, *q = q[-1], q[-1] = swap;
  return own[n / 2] - own[0];
}

static double scratch(double x, const double *t) {
  int n = (int)(10 * t[0]);
  double *own = calloc(n, sizeof *own), sum = 0;
  for (int i = 1; i < n; i++)
    if (t[i] > x) own[i] = own[i - 1] + x;
  for (int i = 0; i < n; i++) sum += own[i] * i;
  free(own);
  return sum;
}

static double running(double x, const double *t) { return total = 0.5 * total + x * t[0]; }

static double iterated(double x, const double *t) {
  double y = x;
  for (int i = 0; i < 7 * x; i++) {
    if (y > t[i]) y = sin(y) * x;
    else while (y < 2) y = y * y + 0.3;
  }
  return y;
}
static double slope(double x, const double *t) { return __enzyme_autodiff(iterated, x, enzyme_const, t); }
static double curvature(double x, const double *t) { return __enzyme_autodiff(slope, x, enzyme_const, t); }

#define CHECK(f)                                                                                 \
  do {                                                                                           \
    total = 0;                                                                                   \
    Lanes got = __enzyme_batch(f, enzyme_width, WIDTH, enzyme_buffer, sizeof *x, enzyme_vector, \
                               x, enzyme_scalar, table);                                         \
    total = 0;                                                                                   \
    for (int k = 0; k < WIDTH; k++) near(#f, k, got.lane[k], f(x[k], table), 1e-11);             \
  } while (0)

static double sum_of_batch(const double *x, int n) {
  Lanes got = __enzyme_batch(sorted, enzyme_width, WIDTH, enzyme_buffer, sizeof *x, x, enzyme_scalar, table);
  double sum = 0;
  for (int k = 0; k < n; k++) sum += (k + 1) * got.lane[k];
  return sum;
}

int main(void) {
  double x[WIDTH], dx[WIDTH] = {0};
  fill(x, WIDTH);
  for (int i = 0; i < 16; i++) table[i] = sample(i + 20);
  CHECK(collatz);
  CHECK(recursive);
  CHECK(sorted);
  CHECK(scratch);
  CHECK(running);
  CHECK(slope);
  CHECK(curvature);
  __enzyme_autodiff(sum_of_batch, x, dx, WIDTH);
  check_gradient("gradient of a batch", sum_of_batch, x, dx, WIDTH);
  return verdict();
}
