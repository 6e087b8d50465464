// Loops that LLVM widens with masks, gathers, scatters, interleaving and vector maths.
#define INPUTS 40
#include "modes.h"
#include <stdlib.h>

static NOINLINE void update(double *restrict y, const double *restrict x, const int *restrict to, int n) {
#pragma clang loop vectorize(assume_safety)
  for (int i = 0; i < n; i++)
    if (x[i] > 0.7) y[to[i]] = x[to[n - 1 - i] / 2] * x[i];
}

static NOINLINE void clip(double *restrict y, const double *restrict x, int n) {
#pragma clang loop vectorize(enable) vectorize_predicate(enable)
  for (int i = 0; i < n; i++)
    if (y[i] < 1) y[i] = exp(y[i]) * fmax(x[n - 1 - i], 0.8) + pow(x[i], y[i]);
}

typedef struct { double *source; float weight; int count; } Item;

static NOINLINE double follow(const Item *items, int n) {
  double total = 0;
#pragma clang loop vectorize(enable)
  for (int i = 0; i < n; i++) total += *items[i].source * items[i].weight * items[i].count;
  return total;
}

static NOINLINE void point(Item *restrict items, double *y, int n) {
#pragma clang loop vectorize(enable)
  for (int i = 0; i < n; i++) items[i] = (Item){y + i * 3 % 32, 0.25f * i, i % 3};
}

static NOINLINE void list(double **restrict slots, double *y, int n) {
  for (int i = 0; i < n; i++) slots[i] = y + (n - 1 - i);
}

static NOINLINE double pairs(double *const *slots, const double *x, int n) {
  double total = 0, largest = 0;
#pragma clang loop vectorize(enable)
  for (int i = 0; i < n / 2; i++) total += sin(x[2 * i]) * x[2 * i + 1] * *slots[i];
  for (int i = 0; i < n; i++) largest = x[i] > largest ? x[i] : largest;
  return total * largest;
}

static double pipeline(const double *x, int n) {
  double *y = malloc(n * sizeof *y), *slots[INPUTS];
  int to[INPUTS];
  Item items[INPUTS];
  for (int i = 0; i < n; i++) y[i] = x[i] * x[i], to[i] = i * 7 % n;
  update(y, x, to, n - 1);
  clip(y, x, n - 3);
  point(items, y, n);
  list(slots, y, n);
  double total = follow(items, n) + pairs(slots, x, n);
  free(y);
  return total;
}

int main(void) {
  CHECK(pipeline);
  return verdict();
}
