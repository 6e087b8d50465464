// WARNS: the loop is taped, not checkpointed: it uses memory that the caller may change between the sweeps
// A loop that keeps to the function's own memory is checkpointed in split mode, whatever the caller
// does between the sweeps, and however often it reverses the tape.
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <xad.h>
#include "../check.h"

extern int enzyme_nofree;
enum { N = 6 };

// The state moves to new memory in each step, and the caller gets the trajectory.
static void marked(const double *x, double *y, int steps, int snapshots) {
  double rates[N], *u = malloc(sizeof rates);
  memcpy(rates, x, sizeof rates), memcpy(u, x, sizeof rates);
  for (int t = 0; t < steps; t++) {  // LOOP: checkpointed
    xad_checkpoint(snapshots);
    double *next = malloc(sizeof rates);
    for (int i = 0; i < N; i++) next[i] = sin(u[i] + rates[(i + t) % N] * u[(i + 1) % N]);
    free(u), u = next;
    y[t % N] = u[t % N];
  }
  y[0] *= u[1] * u[2];
  free(u);
}

static void reads_argument(const double *x, double *y, int steps, int snapshots) {
  double u = 1;
  for (int t = 0; t < steps; t++) {  // LOOP: taped
    xad_checkpoint(snapshots);
    u = sin(u + x[t % N]);
  }
  y[0] = u;
}

// Taped, 2,000 steps of 4,000 cells would take 64 MB.
static void unmarked(const double *x, double *y, int steps, int cells) {
  double *u = malloc((cells + 1) * sizeof *u);
  for (int i = 0; i <= cells; i++) u[i] = x[i % N];
  for (int t = 0; t < steps; t++)
    for (int i = 0; i < cells; i++) u[i] += 1e-3 * u[i] * (u[i + 1] - u[i]);
  for (int i = 0; i < N; i++) y[i] = u[i] * u[i];
  free(u);
}

// The sum of the outputs is differentiated, along a direction of ones and twos.
#define CHECK(f, steps, size)                                                                    \
  do {                                                                                           \
    double *x = malloc(N * sizeof *x), dx[N], y[N] = {0}, dy[N] = {0}, slope = 0;                \
    int n = input_int(steps), m = input_int(size);                                               \
    for (int i = 0; i < N; i++) x[i] = sample(i), dx[i] = 1 + i % 2;                             \
    __enzyme_fwddiff((void *)f, enzyme_dup, x, dx, enzyme_dup, y, dy, n, m);                     \
    for (int i = 0; i < N; i++) slope += dy[i];                                                  \
    void *tape = __enzyme_augmentfwd((void *)f, enzyme_dup, x, dx, enzyme_dup, y, dy, n, m);     \
    for (int sweep = 0; sweep < 3; sweep++) {                                                    \
      double got = 0;                                                                            \
      for (int i = 0; i < N; i++) x[i] = y[i] = sweep, dx[i] = 0, dy[i] = 1;                     \
      if (sweep < 2)                                                                             \
        __enzyme_reverse((void *)f, enzyme_nofree, enzyme_dup, x, dx, enzyme_dup, y, dy, n, m, tape); \
      else __enzyme_reverse((void *)f, enzyme_dup, x, dx, enzyme_dup, y, dy, n, m, tape);        \
      for (int i = 0; i < N; i++) got += dx[i] * (1 + i % 2), near("output", i, y[i], sweep, 0); \
      near(#f, sweep, got, slope, 1e-11);                                                        \
    }                                                                                            \
    free(x);                                                                                     \
  } while (0)

static double peak_mb(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024.0;
}

int main(void) {
  setenv("XAD_TAPE_MB", "1", 1);
  for (int snapshots = 0; snapshots < 4; snapshots++) CHECK(marked, 23, snapshots);
  CHECK(reads_argument, 9, 2);
  double before = peak_mb();
  for (int steps = 2; steps <= 2000; steps *= 10) CHECK(unmarked, steps, 4000);
  near("is bounded", 0, peak_mb() - before < 16, 1, 0);
  return verdict();
}
