// Derivatives do not depend on the units of the unknowns or of the equations. Each problem is
// y = M y + x in z = units * y, for a random sparse M, with each equation times a random weight.
#include "../check.h"
#include <stdint.h>
#include <stdlib.h>
#include <xad.h>

enum { MOST = 300, LINKS = 3 };
enum { FIXED_POINT, ROOT, EXACT_SOLVER, ROUGH_SOLVER, METHODS };

static int n, columns[MOST][LINKS];
static double entries[MOST][LINKS], units[MOST], weights[MOST], offset;

static double uniform(void) {
  static uint64_t seed = 1;
  seed = seed * 6364136223846793005u + 1442695040888963407u;
  return (seed >> 11) * 0x1p-52 - 1;
}

static double coupling(const double *z, int i) {
  double sum = 0;
  for (int k = 0; k < LINKS; k++) sum += entries[i][k] * z[columns[i][k]] / units[columns[i][k]];
  return sum;
}

// Solves y = M y + x, or the same for the transpose, by far more iterations than it needs.
static void reference(double *y, const double *x, int is_transposed) {
  double next[n];
  for (int i = 0; i < n; i++) y[i] = 0;
  for (int turn = 0; turn < 400; turn++) {
    for (int i = 0; i < n; i++) next[i] = x[i];
    for (int i = 0; i < n; i++)
      for (int k = 0; k < LINKS; k++)
        if (is_transposed) next[columns[i][k]] += entries[i][k] * y[i];
        else next[i] += entries[i][k] * y[columns[i][k]];
    for (int i = 0; i < n; i++) y[i] = next[i];
  }
}

static int turns;

static int step(double *z, void *x) {
  for (int i = 0; i < n; i++) z[i] = units[i] * (coupling(z, i) + ((double *)x)[i]);
  return ++turns < 400;
}

static void multiply(double *r, const double *z, void *unused) {
  for (int i = 0; i < n; i++) r[i] = weights[i] * (z[i] / units[i] - coupling(z, i));
}

static void residual(double *r, const double *z, void *x) {
  multiply(r, z, 0);
  for (int i = 0; i < n; i++) r[i] -= weights[i] * ((double *)x)[i];
}

static void find_root(double *z, void *x) {
  reference(z, x, 0);
  for (int i = 0; i < n; i++) z[i] *= units[i];
}

static void solve(double *z, const double *b, void *is_rough) {
  double x[n];
  for (int i = 0; i < n; i++) z[i] = x[i] = b[i] / weights[i];
  if (!*(int *)is_rough) reference(z, x, 0);
  for (int i = 0; i < n; i++) z[i] *= units[i];
}

static void solve_transposed(double *z, const double *b, void *is_rough) {
  double x[n];
  for (int i = 0; i < n; i++) z[i] = x[i] = b[i] * units[i];
  if (!*(int *)is_rough) reference(z, x, 1);
  for (int i = 0; i < n; i++) z[i] /= weights[i];
}

static void f(double *y, double *x, int method) {
  double *z = calloc(n, sizeof *z), *b = calloc(n, sizeof *b);
  int is_rough = method == ROUGH_SOLVER;
  for (int i = 0; i < n; i++) b[i] = weights[i] * x[i];
  turns = 0;
  if (method == FIXED_POINT) xad_fixed_point(step, z, n, x);
  else if (method == ROOT) xad_root(find_root, residual, z, n, x);
  else xad_linear_solve(solve, solve_transposed, multiply, z, b, n, &is_rough);
  for (int i = 0; i < n; i++) y[i] = z[i] / units[i];
  free(z), free(b);
}

extern int enzyme_width;

// Checks both modes, with a dense direction in one lane and a unit vector in the other.
static void check(int method, double tolerance) {
  static double x[MOST], y[MOST], seeds[2][MOST], lanes[2][MOST], want[2][MOST];
  for (int is_reverse = 0; is_reverse < 2; is_reverse++) {
    for (int i = 0; i < n; i++) {
      x[i] = offset * uniform(), seeds[0][i] = uniform(), seeds[1][i] = i == n / 2;
      lanes[0][i] = lanes[1][i] = 0;
    }
    for (int lane = 0; lane < 2; lane++) reference(want[lane], seeds[lane], is_reverse);
    if (is_reverse)
      __enzyme_autodiff((void *)f, enzyme_width, 2, y, seeds[0], seeds[1], x, lanes[0], lanes[1], method);
    else
      __enzyme_fwddiff((void *)f, enzyme_width, 2, y, lanes[0], lanes[1], x, seeds[0], seeds[1], method);
    for (int i = 0; i < 2 * n; i++)
      near(is_reverse ? "adjoint" : "tangent", method, lanes[i / n][i % n], want[i / n][i % n], tolerance);
  }
}

// Links are at most `reach` away, and scales are up to 10 to the power of `decades` either way.
static void draw(int size, int reach, double decades) {
  n = size;
  double unit_decades = uniform() < -0.5 ? 0 : decades, weight_decades = uniform() < -0.5 ? 0 : decades;
  offset = uniform() < -0.5 ? 0 : 1;  // At times the solution is zero, and says nothing of the units.
  for (int i = 0; i < n; i++) {
    units[i] = pow(10, unit_decades * uniform()), weights[i] = pow(10, weight_decades * uniform());
    for (int k = 0; k < LINKS; k++) {
      int column = i + (int)((reach + 1) * uniform());
      columns[i][k] = column < 0 || column >= n ? i : column;
      entries[i][k] = uniform() < -0.3 ? 0 : 0.3 * uniform();
    }
  }
}

int main(int argc, char **argv) {
  int rounds = argc > 1 ? atoi(argv[1]) : 60;
  for (int round = 0; round < rounds; round++) {
    if (round % 20 == 18) draw(100, 100, 15);
    else if (round % 20 == 19) draw(300, 3, 15);
    else draw(2 + round % 9, 5, round % 2 ? 15 : 5);
    for (int method = 0; method < METHODS; method++) check(method, 1e-9);
  }
  return verdict();
}
