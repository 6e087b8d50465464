// Loops that a width rewrites: each lane must still give what a call of its own does.
#include "../check.h"

enum { N = 5, LENGTH = 150 };
typedef struct { double lane[N]; } Lanes;
extern int enzyme_width, enzyme_dupv;
Lanes __enzyme_fwddiff_wide(void *, ...);

// At x[0] the root has an infinite partial, which only some lanes' tangents reach.
static double roots(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double root = sqrt(x[i]);
    sum += root * root * root - 2 / (1 + root);
  }
  return sum;
}

// Walks that go up and down, widen the cache's span at both ends, and may be empty.
static double walks(const double *x, int n) {
  double total = 0;
  for (int reach = 0; reach < n / 2; reach += 7) {
    double sum = x[reach * reach % n];
    for (int i = 0; i < reach; i++) sum += x[n / 2 + i] * x[n / 2 - i];
    total += sin(sum);
  }
  return total;
}

// With a short stride the cache is small, so the first loop evicts what the second covers.
static double evicts(const double *x, int n) {
  double total = 0;
  for (int far = 0; far < n; far++) {
    double sum = 0;
    for (int i = 0; i < n / 70; i++) sum += x[(far * 7 + i) % n];
    for (int i = 0; i < n / 15; i++) sum += x[i] * (i + far);
    total += sin(sum);
  }
  return total;
}

static double recursive(const double *x, int n) {
  return n < 2 ? x[0] : sin(recursive(x, n / 2)) * recursive(x + n / 2, n - n / 2) + x[1];
}

NOINLINE static double never_inlined(const double *x, int n) {
  return n < 2 ? x[0] : x[0] * sin(never_inlined(x + 1, n / 2));
}

static double x[LENGTH], dx[N * LENGTH];

static inline __attribute__((always_inline))
void compare(const char *what, double (*f)(const double *, int)) {
  int n = input_int(LENGTH);
  for (int step = n; step > 0; step -= n - 3) {
    Lanes got = __enzyme_fwddiff_wide((void *)f, enzyme_width, N, enzyme_dupv,
                                      step * sizeof(double), x, dx, n);
    for (int k = 0; k < N; k++) {
      double want = __enzyme_fwddiff((void *)f, x, dx + k * step, n);
      if (isfinite(want) || isfinite(got.lane[k])) near(what, k, got.lane[k], want, 1e-10);
    }
  }
}

// With the short stride the lanes overlap, and each element gets the sum of several.
static inline __attribute__((always_inline))
void compare_adjoints(const char *what, double (*f)(const double *, int)) {
  int n = input_int(LENGTH);
  for (int step = n; step > 0; step -= n - 3) {
    double got[N * LENGTH], want[N * LENGTH];
    for (int i = 0; i < N * LENGTH; i++) got[i] = want[i] = i;
    __enzyme_autodiff((void *)f, enzyme_width, N, enzyme_dupv, step * sizeof(double), x, got, n);
    for (int k = 0; k < N; k++) __enzyme_autodiff((void *)f, x, want + k * step, n);
    for (int i = 0; i < N * LENGTH; i++) near(what, i, got[i], want[i], 1e-10);
  }
}

int main(void) {
  for (int i = 0; i < LENGTH; i++) x[i] = i / 100.0;
  for (int i = 0; i < N * LENGTH; i++) dx[i] = i % (2 * LENGTH) ? cos(i) : 0;
  compare("roots", roots);
  compare("walks", walks);
  compare("evicts", evicts);
  compare("recursive", recursive);
  compare("never inlined", never_inlined);
  compare_adjoints("adjoint of walks", walks);
  compare_adjoints("adjoint of evicts", evicts);
  compare_adjoints("adjoint of recursive", recursive);
  return verdict();
}
