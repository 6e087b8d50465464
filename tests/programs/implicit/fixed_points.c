// Fixed points inside a time loop that overwrites what their steps read, with boundary values that
// no step writes, and with a step that allocates. The reference is the same loop, taped.
#include "../check.h"
#include <enzyme/fixed_point.h>
#include <stdlib.h>

enum { N = 6 };

static int relax(int64_t i, double *z, const double *old, double rate) {
  double *next = calloc(N, sizeof *next), change = 0;
  for (int k = 1; k < N - 1; k++) next[k] += old[k] + rate * sin(z[k - 1] + z[k + 1]);
  for (int k = 1; k < N - 1; k++) change += fabs(next[k] - z[k]), z[k] = next[k];
  free(next);
  return change > 1e-15 && i < 200;
}

static inline __attribute__((always_inline)) double march(const double *x, int is_implicit) {
  double z[N], old[N], sum = 0;
  for (int k = 0; k < N; k++) z[k] = x[k];
  for (int step = 0; step < input_int(3); step++) {
    for (int k = 0; k < N; k++) old[k] = z[k];
    if (is_implicit)
      __enzyme_fixed_point((void *)relax, enzyme_fp_state, z, sizeof z, enzyme_fp_reduction, 1e-26, z, old, 0.2 * x[N]);
    else
      for (int i = 0; relax(i, z, old, 0.2 * x[N]);) i++;
  }
  for (int k = 0; k < N; k++) sum += (k + 1) * z[k] * z[k];
  return sum;
}

static double implicit(const double *x, int n) { return march(x, 1); }
static double taped(const double *x, int n) { return march(x, 0); }

// Only the first unknown is used. The others are its multiple, its copy and a constant.
static int with_unread(int64_t i, double *z, double x) {
  z[2] = z[0], z[0] = 0.5 * z[0] + x, z[1] = 3 * z[0], z[3] = 7;
  return i < 60;
}

static double first_unknown(double x) {
  double z[4] = {0};
  __enzyme_fixed_point((void *)with_unread, enzyme_fp_state, z, sizeof z, z, x);
  return z[0];
}

// The first two unknowns are equal but for rounding, and their difference drives a damped rotation.
static int with_noise(int64_t i, double *z, double x) {
  double a = z[2], b = z[3];
  z[2] = 0.6 * a - 0.7 * b + z[0] - z[1] / 3, z[3] = 0.7 * a + 0.6 * b;
  z[0] = 0.9 * z[0] + x, z[1] = 0.9 * z[1] + 3 * x;
  return i < 500;
}

static double all_unknowns(double x) {
  double z[4] = {0};
  __enzyme_fixed_point((void *)with_noise, enzyme_fp_state, z, sizeof z, z, x);
  return z[0] + z[1] + z[2] + z[3];
}

extern int enzyme_width;
typedef struct { double lane[2]; } Pair;
Pair __enzyme_fwddiff_pair(void *, ...);

int main(void) {
  int n = input_int(N + 1);
  double x[N + 1], dx[2][N + 1] = {0}, v[2][N + 1] = {{[0] = 1}, {[2] = 1, [N] = 1}};
  fill(x, n);
  near("value", 0, implicit(x, n), taped(x, n), 0);
  __enzyme_autodiff((void *)implicit, enzyme_width, 2, enzyme_dup, x, dx[0], dx[1], n);
  check_gradient("gradient", taped, x, dx[1], n);
  Pair slopes = __enzyme_fwddiff_pair((void *)implicit, enzyme_width, 2, enzyme_dup, x, v[0], v[1], n);
  near("by a boundary value", 0, slopes.lane[0], dx[0][0], 1e-11);
  near("by the rest", 0, slopes.lane[1], dx[0][2] + dx[0][N], 1e-11);
  near("with unread unknowns", 0, __enzyme_fwddiff((void *)first_unknown, 1.0, 1.0), 2, 1e-5);
  near("with noise", 0, __enzyme_fwddiff((void *)all_unknowns, 1.0, 1.0), 40, 1e-4);
  return verdict();
}
