// Loops that look as if an optimisation applies to them, and on which it would give a wrong answer.
#include <stdlib.h>
#include <string.h>
#include "../check.h"

extern int enzyme_width;
void __enzyme_autodiff_wide(void *, ...);
void xad_checkpoint(int);

// The last product reads the padding. It is zero, until a later trip of the outer loop writes it.
static inline double windows(double *window, const double *x, int width, int n) {
  double total = 0;
  for (int start = 0; start < n; start++) {
    for (int j = 0; j < width; j++) window[j] = sin(x[(start + j) % n]);
    for (int j = 0; j < width; j++) total += window[j] * window[j + 1];
  }
  return total;
}

static double padding_shrinks(const double *x, int n) {
  double *window = calloc(n + 1, sizeof *window), total = 0;
  for (int width = 2; width <= n; width++) total += windows(window, x, width, n);
  free(window);
  return total;
}

NOINLINE static double one_scale(double *window, const double *x, int width, int n) {
  return windows(window, x, width, n);
}

static double padding_shrinks_between_calls(const double *x, int n) {
  double *window = calloc(n + 1, sizeof *window), total = 0;
  for (int width = 2; width <= n; width++) total += one_scale(window, x, width, n);
  free(window);
  return total;
}

static double padding_shrinks_with_checkpoints(const double *x, int n) {
  double *window = calloc(n + 1, sizeof *window), total = 0;
  for (int width = 2; width <= n; width++)
    for (int start = 0; start < n; start++) {
      xad_checkpoint(2);
      for (int j = 0; j < width; j++) window[j] = sin(x[(start + j) % n]);
      for (int j = 0; j < width; j++) total += window[j] * window[j + 1];
    }
  free(window);
  return total;
}

// An unsigned comparison fails for a negative number too, and the buffer is then not refilled.
static double refilled_if_in_range(const double *x, int n) {
  double *buffer = calloc(n + 2, sizeof *buffer), *w = buffer + 2, total = 0;
  for (long s = 0; s < n; s++) {
    long from = 1 - s % 4, to = n;
    if ((unsigned long)from < (unsigned long)to) {
      long j = from;
      do w[j] = sin(x[s] + j); while (++j != to);
    }
    long j = from;
    do total += w[j] * w[j]; while (++j != to);
  }
  free(buffer);
  return total;
}

// Only the low byte of the counter is tested, and that wraps twice before it is 1.
static double counted_by_low_byte(const double *x, int n) {
  double total = 0;
  for (long i = 0; (unsigned char)i != (unsigned char)(n - 5); i += 3) total += sin(x[i % n] + i);
  return total;
}

static double stepped_in_128_bits(const double *x, int n) {
  double total = 0;
  unsigned __int128 phase = 1, step = (unsigned __int128)n << 64 | 0xc000000000000000;
  for (int i = 0; i < n; i++, phase += step) total += x[i] * (double)(unsigned long)(phase >> 64);
  return total;
}

// Each pair overlaps the next one.
static double overlapping_pairs(const double *x, int n) {
  typedef double Pair __attribute__((vector_size(16), aligned(8), may_alias));
  double *w = calloc(n + 1, sizeof *w), total = 0;
  for (int i = 0; i < n; i++) *(Pair *)(w + i) = (Pair){x[i], 3 * x[i]};
  for (int i = 0; i <= n; i++) total += w[i] * w[i];
  free(w);
  return total;
}

// Each step clears an array and fills it by substitution, reading each element many times.
static void substitute(const double *x, double *result, int n) {
  double y[16], level = 1;
  for (int step = 0; step < n; step++) {
    memset(y, 0, sizeof y);
    for (int i = 0; i < n; i++) {
      double sum = level;
      for (int j = 0; j < n; j++) sum -= 0.2 * x[j] * y[j];
      y[i] = sum;
    }
    level += y[n - 1];
  }
  *result = level;
}

static double final_level(const double *x, int n) {
  double level;
  substitute(x, &level, n);
  return level;
}

#define CHECK(f)                                                     \
  do {                                                               \
    double dx[6] = {0};                                              \
    __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n); \
    check_gradient(#f, f, x, dx, n);                                 \
  } while (0)

int main(void) {
  int n = input_int(6);
  double x[6];
  fill(x, n);
  CHECK(padding_shrinks);
  CHECK(padding_shrinks_between_calls);
  CHECK(padding_shrinks_with_checkpoints);
  CHECK(refilled_if_in_range);
  CHECK(counted_by_low_byte);
  CHECK(stepped_in_128_bits);
  CHECK(overlapping_pairs);

  double dx[2][6] = {{0}}, level, seeds[2] = {1, -3};
  __enzyme_autodiff_wide((void *)substitute, enzyme_width, 2, enzyme_dup, x, dx[0], dx[1],
                         enzyme_dup, &level, &seeds[0], &seeds[1], enzyme_const, n);
  check_gradient("first lane", final_level, x, dx[0], n);
  for (int i = 0; i < n; i++) near("second lane", i, dx[1][i], -3 * dx[0][i], 1e-12);
  return verdict();
}
