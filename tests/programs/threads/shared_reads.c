// Every thread reads one shared scalar and one small shared table, so their adjoints must not race.
// FLAGS: -fopenmp -lm
#include <math.h>
#include <stdio.h>

extern int enzyme_dup, enzyme_const, enzyme_out;
double __enzyme_autodiff(void *, ...);

enum { N = 1000000, BINS = 4, REPEATS = 8 };
static int failures;

static void check(const char *what, int i, double got, double want) {
  if (fabs(got - want) <= 1e-9 * (1 + fabs(want))) return;
  printf("%s[%d]: got %.12g, want %.12g\n", what, i, got, want);
  failures++;
}

static void calibrate(double gain, const double *table, const int *bin, double *y, int n) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) y[i] = gain * table[bin[i]] * table[bin[i]];
}

int main(void) {
  static double y[N], dy[N];
  static int bin[N];
  volatile int count = N;
  volatile double gain = 1.5;
  int n = count, hits[BINS] = {0};
  double table[BINS] = {0.5, 1.25, 2, 3};
  for (int i = 0; i < n; i++) hits[bin[i] = (i + i / 7) % BINS]++;

  for (int repeat = 0; repeat < REPEATS; repeat++) {
    double dtable[BINS] = {0}, want_gain = 0;
    for (int i = 0; i < n; i++) dy[i] = 1;
    double dgain = __enzyme_autodiff((void *)calibrate, enzyme_out, gain, enzyme_dup, table, dtable,
                                     enzyme_const, bin, enzyme_dup, y, dy, enzyme_const, n);
    for (int b = 0; b < BINS; b++) {
      check("dtable", b, dtable[b], 2 * gain * table[b] * hits[b]);
      want_gain += table[b] * table[b] * hits[b];
    }
    check("dgain in repeat", repeat, dgain, want_gain);
  }
  return failures != 0;
}
