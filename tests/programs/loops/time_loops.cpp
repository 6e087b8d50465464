// Time loops of many kinds, with no marker. marked_time_loops.cpp gives each of them one.
// FLAGS: -lopenblas
#include <cblas.h>
#include <cstdlib>
#include <vector>
#include <xad.h>
#include "../check.h"

#ifndef MARKER
#define MARKER
#endif

using Values = std::vector<double>;

static double swing(const double *x, int n) {
  double angle = x[0], speed = x[1];
  for (int t = 0; t < 5 * n; t++) {
    MARKER;
    speed -= 0.1 * sin(angle) * x[t % n];
    angle += 0.1 * speed;
  }
  return angle;
}

// The number of steps depends on the state, and what the steps read is overwritten afterwards.
static double until(const double *x, int n) {
  double rate[8], u[8], time = 0;
  for (int i = 0; i < n; i++) rate[i] = u[i] = x[i];
  while (time < 9) {
    MARKER;
    for (int i = 0; i < n; i++) u[i] += 0.1 * cos(u[i] * rate[n - 1 - i]);
    time += 0.2 + 0.1 * sin(u[0]);
  }
  for (int i = 0; i < n; i++) rate[i] *= u[i];
  return rate[0] * rate[n - 1] + time;
}

static Values stepped(const Values &u) {
  Values next(u.size());
  for (size_t i = 0; i < u.size(); i++) next[i] = u[i] + 0.1 * sin(u[i] * u[u.size() - 1 - i]);
  return next;
}

// Each vector outlives the step that allocates it.
static double assigned(const double *x, int n) {
  Values u(x, x + n), history;
  for (int t = 0; t < 4 * n; t++) {
    MARKER;
    u = stepped(u);
    history.push_back(u[t % n] * u[0]);
  }
  return u[1] * history[n] + history.back();
}

NOINLINE static double softened(double y) { return y / sqrt(1 + y * y); }
struct Taped { void *tape; double value; };
static Taped softened_forward(double y) { return {nullptr, softened(y)}; }
static double softened_reverse(double y, double seed, void *) { return seed * pow(1 + y * y, -1.5); }
void *__enzyme_register_gradient_softened[] = {(void *)softened, (void *)softened_forward,
                                               (void *)softened_reverse};

static double with_libraries(const double *x, int n) {
  double a[64], u[16], k[8];
  for (int i = 0; i < n * n; i++) a[i] = 0.1 * x[i % n] - 0.05 * x[i / n];
  for (int i = 0; i < n; i++) u[2 * i] = x[i];
  for (int t = 0; t < 3 * n; t++) {
    MARKER;
    cblas_dgemv(CblasRowMajor, CblasNoTrans, n, n, 1, a, n, u, 2, 0, k, 1);
    cblas_daxpy(n, -0.3 * softened(u[0]), k, 1, u, 2);
  }
  return cblas_ddot(n, u, 2, k, 1);
}

// The inner loop's state lives for one step of the outer one.
static double substeps(const double *x, int n) {
  double u[8], total = 0;
  for (int i = 0; i < n; i++) u[i] = x[i];
  for (int t = 0; t < 2 * n; t++) {
    MARKER;
    double *w = (double *)malloc(n * sizeof *w);
    for (int i = 0; i < n; i++) w[i] = u[i] * x[i];
    for (int k = 0; k < n + t; k++) {
      MARKER;
      for (int i = 0; i < n; i++) w[i] += 0.05 * cos(w[n - 1 - i] * u[i]);
      u[k % n] += 0.01 * w[0];
      cblas_dscal(n, 0.99, u, 1);
    }
    for (int i = 0; i < n; i++) u[i] = sin(w[i] *= 0.9), total += w[i] * u[0];
    free(w);
  }
  return total;
}

static double folded(const double *terms, int n, double *scratch) {
  if (n == 1) return terms[0];
  for (int i = 1; i < n; i++) scratch[i - 1] = sin(terms[i] * terms[i - 1]) + 0.1 * scratch[n - 1];
  return terms[0] * folded(scratch, n - 1, scratch + n);
}

// A sum over items, each of which reads a little of what the last left in the scratch.
static double items(const double *x, int n) {
  Values scratch(n * n);
  double total = 0;
  for (int t = 0; t < 3 * n; t++) total += folded(x + t % 3, n - t % 3, scratch.data());
  return total;
}

// The caller sees the state, a trajectory and the text that is printed.
static void observed(double *u, double *trajectory, FILE *log, int n) {
  for (int t = 0; t < 3 * n; t++) {
    MARKER;
    for (int i = 0; i < n; i++) u[i] -= 0.05 * u[i] * u[n - 1 - i];
    trajectory[t / 2] = u[1];
    fputc('.', log);
  }
}

static void check_observed(int n) {
  double u[8], du[8] = {1}, path[12], dpath[12] = {0, 0, 0, 1};
  FILE *log = tmpfile();
  fill(u, n);
  __enzyme_autodiff((void *)observed, u, du, path, dpath, enzyme_const, log, n);
  near("printed", 0, ftell(log), 3 * n, 0);
  for (int k = 0; k < n; k++) {
    double v[8], dv[8] = {}, again[12], dagain[12] = {};
    fill(v, n), dv[k] = 1;
    __enzyme_fwddiff((void *)observed, v, dv, again, dagain, enzyme_const, log, n);
    near("observed", k, du[k], dv[0] + dagain[3], 1e-12);
    near("state", k, u[k], v[k], 1e-14);
    near("trajectory", k, path[k], again[k], 1e-14);
  }
}

#define CHECK(f)                               \
  {                                            \
    double dx[6] = {};                         \
    __enzyme_autodiff((void *)f, x, dx, n);    \
    check_gradient(#f, f, x, dx, n);           \
  }

int main() {
  int n = input_int(6);
  double x[6];
  fill(x, n);
  CHECK(swing) CHECK(until) CHECK(assigned) CHECK(with_libraries) CHECK(substeps) CHECK(items)
  check_observed(n);
  return verdict();
}
