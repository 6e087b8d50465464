// Sums over items, with scratch that is private, and with scratch that only looks so.
#include <stdlib.h>
#include <string.h>
#include "../check.h"

static double private_scratch(const double *x, int n) {
  double *w = malloc(n * sizeof *w), total = 0;
  for (int s = 0; s < n; s++) {  // LOOP: fused
    for (int j = 0; j < n; j++) w[j] = sin(x[j] * x[s]);
    total += w[(s * s) % n] * w[s];
  }
  free(w);
  return total / n;
}

static double part_of_a_buffer(const double *x, int n) {
  double power[64], total = 0;
  for (int s = 0; s < n; s++) {  // LOOP: fused
    power[0] = 1;
    for (int j = 1; j < n; j++) power[j] = power[j - 1] * x[s];
    for (int j = 0; j < n; j++) total += 0.01 * power[j] * x[j];
  }
  return total;
}

static double first_is_stale(const double *x, int n) {
  double *w = calloc(n, sizeof *w), total = 0;
  for (int s = 0; s < n; s++) {  // LOOP: taped
    for (int j = 1; j < n; j++) w[j] = x[j] * x[s];
    for (int j = 0; j < n; j++) total += w[j] * w[j];
    w[0] = w[s];
  }
  free(w);
  return total;
}

static double adjoint_comes_later(const double *x, int n) {
  double *w = malloc(n * sizeof *w), total = 0;
  for (int s = 0; s < n; s++) {  // LOOP: run twice
    for (int j = 0; j < n; j++) w[j] = cos(x[j] + x[s]);
    for (int j = 0; j < n; j++) total += w[j] * w[j] * w[n - 1 - j] * w[n - 1 - j];
  }
  free(w);
  return log(total);
}

static double with_outputs(const double *x, int n) {
  double *w = malloc(n * sizeof *w), *out = calloc(n, sizeof *out), total = 0;
  for (int s = 0; s < n; s++) {  // LOOP: run twice
    for (int j = 0; j < n; j++) w[j] = x[j] * x[s];
    double dot = 0;
    for (int j = 0; j < n; j++) dot += w[j] * w[n - 1 - j];
    out[s / 2] = dot;
  }
  for (int s = 0; s < n; s++) total += sin(0.1 * out[s]);
  free(w), free(out);
  return total;
}

static double scattered(const double *x, int n) {
  double total = 0;
  for (int s = 0; s < 30 * n; s++) {  // LOOP: fused
    int at = (int)(x[s % n] > 1) + s % 5;
    total += sin(x[at]) * exp(x[s % n]);
  }
  return total;
}

static double extremes(const double *x, int n) {
  double top = x[0], low = INFINITY;
  for (int i = 1; i < n; i++) top = x[i] > top ? x[i] : top;
  for (int i = 0; i < n; i++) low = fmin(low, x[i] * x[n - 1 - i] + i * 0.01);
  return top * low;
}

typedef struct { double value, none; } Both;
Both __enzyme_autodiff_both(void *, ...);

#define CHECK(f)                                                             \
  memset(dx, 0, sizeof dx);                                                  \
  __enzyme_autodiff((void *)f, x, dx, n);                                    \
  check_gradient(#f, f, x, dx, n)

static double scaled(const double *x, int n, double by) {
  double total = 0;
  for (int i = 0; i < n; i++) total += exp(x[i]) * by;  // LOOP: fused
  return 0.5 * total + by;
}

int main(void) {
  int n = input_int(9);
  double x[9], dx[9];
  fill(x, n);
  CHECK(private_scratch);
  CHECK(part_of_a_buffer);
  CHECK(first_is_stale);
  CHECK(adjoint_comes_later);
  CHECK(with_outputs);
  CHECK(scattered);
  CHECK(extremes);
  for (int count = 0; count <= n; count += n) {
    Both got = __enzyme_autodiff_both((void *)scaled, enzyme_primal_return, x, dx, count, 3.0);
    near("value", count, got.value, scaled(x, count, 3), 0);
    near("by", count, got.none, scaled(x, count, 1), 1e-14);
  }
  return verdict();
}
