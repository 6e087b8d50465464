// Indices that the test on entry can only bound: pivots, searches, checked ones and others.
#include <stdlib.h>
#include <string.h>
#include "../check.h"

enum { N = 5, SIZE = 2 * N * N };
#define ROUTINE(name) static void name(double *a, double *b, const int *nodes, int n)
static long far;

ROUTINE(eliminate) {
  for (int k = 0; k < n; k++) {
    int pivot = k;
    for (int i = k + 1; i < n; i++)
      if (fabs(a[i * n + k]) > fabs(a[pivot * n + k])) pivot = i;
    for (int j = 0; j < n; j++) {
      double kept = a[k * n + j];
      a[k * n + j] = a[pivot * n + j], a[pivot * n + j] = kept;
    }
    for (int i = k + 1; i < n; i++) b[i] += sin(a[i * n + k] * b[k]) * a[k * n + i];
  }
}

ROUTINE(gather) {
  int *own = malloc(n * sizeof *own);
  for (int e = 0; e < 2; e++) {
    memcpy(own, nodes + e * n, n * sizeof *own);
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) b[own[i]] += 0.1 * a[own[i]] * a[own[j]];
  }
  free(own);
}

ROUTINE(scatter) {
  int own[n];
  for (int i = 0; i < n; i++) own[i] = nodes[2 * i] / 2;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < (int)sqrt(n * n); j++) b[own[i]] += 0.1 * a[2 * own[j]] * a[j];
}

ROUTINE(search) {
  for (int i = 0; i < n; i++) {
    int low = 0, high = n * n - 1;
    while (high - low > 1) {
      int middle = (low + high) / 2;
      if (a[middle] + middle > 6 * i) high = middle;
      else low = middle;
    }
    b[i] = b[i] * a[low] + a[high] * a[high];
  }
}

ROUTINE(look_up) {
  for (int i = 0; i < n; i++) {
    int cell = floor(19 * a[i]);
    if (cell >= 0 && cell < n * n - 1) b[i] += b[i] * a[cell] * a[cell + 1];
  }
}

// The second load is never made, and could not be.
ROUTINE(cut_off) {
  for (int i = 0; i < 2 * n; i++) {
    if (a[i] > 0.5) b[i] += sin(b[i]) * a[nodes[i]];
    if (a[i] < 0 && n > 4) b[i] += a[nodes[far * i]];
  }
}

typedef void Routine(double *, double *, const int *, int);
static const int nodes[2 * N] = {3, 0, 24, 7, 1, 12, 9, 23, 5, 2};

static double weighed(Routine *routine, int gap, int moved, double step) {
  double x[SIZE], total = 0;
  fill(x, SIZE);
  x[moved] += step;
  routine(x, x + gap, nodes, N);
  for (int i = 0; i < SIZE; i++) total += x[i] * sample(i + 100);
  return total;
}

// The second array starts just after the first, or on its last elements.
#define CHECK(f)                                                                                 \
  for (int gap = input_int(N * N); gap > N * N - 8; gap -= 3) {                                  \
    double x[SIZE], dx[SIZE];                                                                    \
    for (int i = 0; i < SIZE; i++) x[i] = sample(i), dx[i] = sample(i + 100);                    \
    __enzyme_autodiff(f, x, dx, x + gap, dx + gap, enzyme_const, nodes, input_int(N));           \
    for (int i = 0; i < SIZE; i++)                                                               \
      near(#f, i, dx[i], (weighed(f, gap, i, 1e-6) - weighed(f, gap, i, -1e-6)) / 2e-6, 1e-6);   \
  }

int main(void) {
  CHECK(eliminate);
  CHECK(gather);
  CHECK(scatter);
  CHECK(look_up);
  for (far = 0; far <= 1 << 30; far += 1 << 30) CHECK(cut_off);
  CHECK(search);
  return verdict();
}
