// Smooth functions at points where two tests, or two roundings, take different sides.
#include "points.h"

static double bernstein(double *x) {
  int k = input_int(0);
  if (x[0] == 0) return k == 0;
  return pow(x[0], k) * pow(1 - x[0], 3 - k);
}
SMOOTH(bernstein)

// Each integrates a decay up to the time x[0], in steps of x[1].
static double clipped_steps(double *x) {
  double y = 1, z = 1, w = 1;
  for (double t = 0; t < x[0];) {
    double h = t + x[1] > x[0] ? x[0] - t : x[1];
    y *= exp(-h), t += h;
  }
  for (double left = x[0]; left > 1e-12;) {
    double h = fmin(left, 0.1);
    z *= exp(-h), left -= h;
  }
  for (int i = 0, n = ceil(x[0] / 0.25); i < n; i++) w *= exp(-fmin(0.25, x[0] - i * 0.25));
  return y + 3 * z + 9 * w;
}
SMOOTH(clipped_steps)

static double remainders(double *x) {
  int steps = x[0] / x[1];
  double y = exp(-steps * x[1]), z = y, w = 1, t = 0;
  double rest = x[0] - steps * x[1], same = fmod(x[0], x[1]);
  if (rest > 0) y *= exp(-rest);
  if (same > 0) z *= exp(-same);
  for (; t + x[1] <= x[0]; t += x[1]) w *= exp(-x[1]);
  if (t < x[0]) w *= exp(t - x[0]);
  return y + 3 * z + 9 * w;
}
SMOOTH(remainders)

typedef struct { double t, end, y; } Clock;
NOINLINE static void advance(Clock *clock, double h) { clock->y *= exp(-h), clock->t += h; }
static double stored_steps(double *x) {
  Clock clock = {0, x[0], 1};
  while (clock.t < clock.end) advance(&clock, fmin(0.25, clock.end - clock.t));
  int k = x[1];
  double whole, y = exp(-k), fraction = modf(x[1], &whole), z = exp(-whole);
  if (x[1] > k) y *= exp(k - x[1]);
  if (fraction > 0) z *= exp(-fraction);
  return clock.y + y + 3 * z;
}
SMOOTH(stored_steps)

// The layers have the edges x[0] to x[3], and the cells have whole numbers for theirs.
static double remapped(double *x) {
  double sum = 0;
  for (int j = 0, n = input_int(5); j < n; j++)
    for (int i = 0; i < n - 2; i++) {
      double top = x[i] > j ? x[i] : j, bottom = x[i + 1] < j + 1 ? x[i + 1] : j + 1;
      if (bottom > top) sum += (bottom - top) * x[4 + i];
      sum += fmax(0, fmin(j + 1, x[i + 1]) - fmax(j, x[i])) * x[7 + i];
    }
  return sum;
}
SMOOTH(remapped)

// The table is x[1] to x[4]. Its neighbours must not be read.
static double knot(double *x) {
  double *table = x + 1;
  int low = floor(x[0]), high = ceil(x[0]);
  return table[low] + (x[0] - low) * (table[high] - table[low]);
}
EXACT(knot)

static double donor_cell(double *x) {
  double flux = 0;
  if (x[0] > 0) flux = x[0] * x[1];
  else if (x[0] < 0) flux = x[0] * x[2];
  if (x[3] > 0) flux += sin(x[3]);
  if (x[3] < 0) flux += tan(x[3]);
  return flux + (isnormal(x[4]) ? sin(x[4]) : 0);
}
SMOOTH(donor_cell)

static double signs(double *x) {
  return ((x[0] > 0) - (x[0] < 0)) * sin(fabs(x[0])) + copysign(fmin(fabs(x[0]), 2), x[0]);
}
SMOOTH(signs)

static double counted(double *x) {
  int n = input_int(3), zeros = 0;
  double sum = 1;
  for (int i = 0; i < n; i++) zeros += x[i] == 0;
  if (zeros < n)
    for (int i = 0; i < n; i++) sum += (i + 1) * x[i];
  return sum;
}
SMOOTH(counted)

static double setters(double *x) {
  double a = 1, b = 2, ratio = 0.5, sum = 0;
  _Bool is_dirty = 0;
  if (x[0] != a) a = x[0], is_dirty = 1;
  if (x[1] != b) b = x[1], is_dirty = 1;
  for (int i = 0, n = input_int(3); i < n; i++) {
    if (is_dirty) ratio = a / b, is_dirty = 0;
    sum += ratio * (x[2] + i);
  }
  return sum;
}
SMOOTH(setters)

static double polar(double *x) {
  double r = sqrt(x[0] * x[0] + x[1] * x[1]), angle = atan2(x[1], x[0]) + x[2];
  return sin(r) * (cos(angle) + 2 * sin(angle));
}
SMOOTH(polar)
SMOOTH_FORWARD(polar)

// This jumps at the origin, and keeps the derivative of zero.
static double bearing(double *x) { return cos(atan2(x[1], x[0]) + 1) + hypot(x[0], x[1]); }
EXACT(bearing)

static double saturated(double *x) {
  double r = sqrt(x[0] * x[0] + x[1] * x[1]), size = fabs(x[2]);
  return sin(r) * x[0] / fmax(r, 1e-12) + x[2] / (size > 1e-9 ? size : 1e-9) * sin(size);
}
SMOOTH(saturated)

// The difference is scaled before it is tested.
static double decay_chain(double *x) {
  double d = x[0] - x[1];
  return d + d == 0 ? exp(-x[0]) : (exp(-x[1]) - exp(-x[0])) / d;
}
SMOOTH(decay_chain)

static double lens(double *x) { return x[0] > 0 ? cos(sqrt(x[0])) : x[0] < 0 ? cosh(sqrt(-x[0])) : 1; }
SMOOTH(lens)

static double oscillator(double *x) { return cos(sqrt(x[0] / x[1]) * x[2]); }
EXACT(oscillator)

static double matern(double x, double y, double length) {
  double r = sqrt(5 * (x * x + y * y)) / length;
  return (1 + r + r * r / 3) * exp(-r);
}
static double matern_slope(double x) { return __enzyme_fwddiff((void *)matern, x, 1.0, input(0), 0.0, input(2), 0.0); }

int main(void) {
  check_bernstein(AT(0));
  check_clipped_steps(AT(1, 0.25));
  check_remainders(AT(1, 0.25));
  check_stored_steps(AT(1, 2));
  check_remapped(AT(1, 2, 3, 4, 2, 3, 5, 7, 11, 17));
  check_knot(AT(0, 1, 2, 4, 8, 100), AT(1, 1));
  check_knot(AT(3, 1, 2, 4, 8, 100), AT(4, 0, 0, 0, 1));
  check_donor_cell(AT(0, 2, 2));
  check_signs(AT(0));
  check_signs(AT(-0.0));
  check_counted(AT(0, 0, 0));
  check_setters(AT(1, 2, 3));
  check_polar(AT(0, 0, 0.3));
  check_forward_polar(AT(0, 0, 0.3));
  check_bearing(AT(0, 0), AT(0));
  check_saturated(AT(0, 0, 0));
  check_decay_chain(AT(1, 1));
  check_lens(AT(0));
  check_oscillator(AT(0, 2, 3), AT(-2.25));
  near("matern", 0, __enzyme_autodiff((void *)matern_slope, input(0)), -5.0 / 12, 1e-14);
  return verdict();
}
