// An optimiser inside an optimiser: the gradient of a value that gradient ascent has found.
// NO_ENZYME: the program that Enzyme 0.0.16 builds corrupts its heap.
#include <vector>

#include "fields.h"

using Vector = std::vector<double>;

static double payoff(const double *x, const double *y) {
  return x[0] * x[0] + x[1] * x[1] + x[0] * y[0] + x[1] * y[1] * y[0] / 4 - y[0] * y[0] - y[1] * y[1];
}

static Vector slope(const double *x, const Vector &y) {
  Vector gradient(y.size());
  __enzyme_autodiff((void *)payoff, enzyme_const, x, enzyme_dup, y.data(), gradient.data());
  return gradient;
}

static double norm(const Vector &v) {
  double sum = 0;
  for (double each : v) sum += each * each;
  return sqrt(sum);
}

static void best_reply(const double *x, double *value) {
  Vector y = {1, 1}, gradient = slope(x, y);
  for (int step = 0; step < 100 && norm(gradient) > 1e-9; step++) {
    for (size_t i = 0; i < y.size(); i++) y[i] += 0.2 * gradient[i];
    gradient = slope(x, y);
  }
  *value = payoff(x, y.data());
}

static volatile int count;
static double *volatile points, *volatile values;

static void setup(int scale) {
  count = 1000 * scale;
  points = field(2 * count, 0.5, 1);
  values = field(count, 0, 0);
}

static void primal(void) {
  for (int i = 0; i < count; i++) best_reply(points + 2 * i, values + i);
}

static void adjoint(void) {
  double *d_points = shadow_of(points), *d_values = shadow_of(values);
  for (int i = 0; i < count; i++)
    __enzyme_autodiff((void *)best_reply, enzyme_dup, points + 2 * i, d_points + 2 * i, enzyme_dup, values + i,
                      d_values + i);
}
