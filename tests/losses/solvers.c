// A solver that takes no step must stop a derivative only if that loses one.
// In each case that must stop, `x[i] - start[i]` is exactly zero.
#include "cases.h"

static double start[INPUTS], nothing[INPUTS], tolerance = 1e-13;

NOINLINE static double dot(const double *a, const double *b, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

NOINLINE static void apply(const double *shift, const double *p, double *q, int n) {
  for (int i = 0; i < n; i++) q[i] = (3 + i + shift[i]) * p[i];
}

NOINLINE static double solve(const double *shift, const double *b, int n) {
  double u[INPUTS] = {0}, r[INPUTS], p[INPUTS], q[INPUTS];
  apply(shift, u, q, n);
  for (int i = 0; i < n; i++) p[i] = r[i] = b[i] - q[i];
  for (int trip = 0; trip < n; trip++) {
    double rr = dot(r, r, n);
    if (sqrt(rr) < tolerance) break; // LOST: zero_right_side
    apply(shift, p, q, n);
    double alpha = rr / dot(p, q, n);
    for (int i = 0; i < n; i++) u[i] += alpha * p[i], r[i] -= alpha * q[i];
    double beta = dot(r, r, n) / rr;
    for (int i = 0; i < n; i++) p[i] = r[i] + beta * p[i];
  }
  return u[0];
}

static double zero_right_side(const double *x, int n) {
  double b[INPUTS];
  for (int i = 0; i < n; i++) b[i] = x[i] - start[i];
  return solve(nothing, b, n);
}

static double early_return(const double *x, int n) {
  double u = 0, r[INPUTS], rr = 0;
  for (int i = 0; i < n; i++) r[i] = x[i] - start[i], rr += r[i] * r[i];
  if (rr == 0) return 0; // LOST: early_return
  do {
    double curvature = 0;
    for (int i = 0; i < n; i++) curvature += (3 + i) * r[i] * r[i];
    double step = rr / curvature;
    u += step * r[0], rr = 0;
    for (int i = 0; i < n; i++) r[i] -= step * (3 + i) * r[i], rr += r[i] * r[i];
  } while (rr > tolerance);
  return u;
}

static double secant(const double *x, int n) {
  double load = x[0] - start[0], a = 0.1, b = 0, at_a = expm1(a) - load;
  for (int trip = 0; trip < 20 * n; trip++) {
    double at_b = expm1(b) - load;
    if (fabs(at_b) < tolerance) break; // LOST: secant
    double next = b - at_b * (b - a) / (at_b - at_a);
    a = b, at_a = at_b, b = next;
  }
  return b;
}

// The first right-hand side is zero whatever the load is, so it has no derivative to lose.
static double ramped_load(const double *x, int n) {
  double total = 0;
  for (int time = 0; time < n; time++) {
    double r[INPUTS], rr = 0;
    for (int i = 0; i < n; i++) r[i] = 0.5 * time * x[i], rr += r[i] * r[i];
    while (rr > tolerance * tolerance) {
      double curvature = 0;
      for (int i = 0; i < n; i++) curvature += (3 + i) * r[i] * r[i];
      double step = rr / curvature;
      total += step * r[0], rr = 0;
      for (int i = 0; i < n; i++) r[i] -= step * (3 + i) * r[i], rr += r[i] * r[i];
    }
  }
  return total;
}

// The leading zero has a second derivative, which the scaling hides from the general path.
static double scaled_norm(const double *x, int n) {
  double scale = 0, squares = 1;
  for (int i = 0; i < n; i++) {
    double entry = x[i] - start[0], size = fabs(entry);
    if (entry == 0) continue; // LOST: scaled_norm_slope
    if (scale < size) squares = 1 + squares * (scale / size) * (scale / size), scale = size;
    else squares += (size / scale) * (size / scale);
  }
  return scale * sqrt(squares);
}
SLOPE(scaled_norm)

static double any_right_side(const double *x, int n) { return solve(nothing, x, n); }
static double active_matrix(const double *x, int n) { return x[1] + solve(x, nothing, n); }

int main(int argc, char **argv) {
  fill(start, INPUTS);
  tolerance = input(tolerance), nothing[0] = input(0);
  LOST(zero_right_side) LOST_FORWARD(early_return) LOST_FORWARD(scaled_norm_slope)
  LOST(secant)
  CHECK(ramped_load);
  CHECK(any_right_side);
  CHECK(active_matrix);
  return verdict();
}
