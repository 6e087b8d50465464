// Models of the incomplete gamma and beta functions, for frontend/prepare/libraries/boost.py.
//
// Their continued fractions have a fixed depth, since a test of convergence would stop at a term
// that is zero. Each exported function takes the library's arguments, its result and a number of
// Newton steps. It returns a zero that has the model's derivatives, to be added to that result.

#include "models.h"

// Adding -0.0 changes no number, not even the sign of a zero.
INLINE double derivatives_of(double model) { return xad_surrogate(-0.0, model); }

// The fractions need a number of terms that grows as the root of their parameter.
INLINE long depth_for(double size) { return 120 + 10 * (long)sqrt(fmin(size, 1e12)); }

// x^a e^rest, which keeps the derivative by x at zero.
INLINE double power_times(double x, double a, double rest) {
  return x > 0 ? exp(a * log(x) + rest) : pow(x, a) * exp(rest);
}

// Returns P(a, x) or Q(a, x): by a series below the peak, and a continued fraction above it.
static double gamma_ratio(double a, double x, bool is_upper) {
  if (x > 1e300) return !is_upper;
  double front = power_times(x, a, -x - lgamma(a)), tail = 0;
  if (x < a + 1) {
    for (long n = depth_for(a); n > 0; n--) tail = x / (a + n) * (1 + tail);
    double lower = front * (1 + tail) / a;
    return is_upper ? 1 - lower : lower;
  }
  for (long n = depth_for(a); n > 0; n--) tail = n * (a - n) / (x + 2 * n + 1 - a + tail);
  double upper = front / (x + 1 - a + tail);
  return is_upper ? upper : 1 - upper;
}

INLINE double log_beta(double a, double b) { return lgamma(a) + lgamma(b) - lgamma(a + b); }

// I(a, b, x) B(a, b) divided by x^a (1 - x)^b, for x below (a + 1) / (a + b + 2).
static double beta_fraction(double a, double b, double x) {
  double tail = 0;
  for (long n = depth_for(a + b) / 2; n > 0; n--) {
    tail = n * (b - n) * x / ((a + 2 * n - 1) * (a + 2 * n)) / (1 + tail);
    tail = -(a + n - 1) * (a + b + n - 1) * x / ((a + 2 * n - 2) * (a + 2 * n - 1)) / (1 + tail);
  }
  return 1 / (a * (1 + tail));
}

// I(a, b, x) or its complement. y is 1 - x.
static double beta_ratio(double a, double b, double x, double y, bool is_upper) {
  if (x > (a + 1) / (a + b + 2)) {
    double swapped = a, other = x;
    a = b, b = swapped, x = y, y = other, is_upper = !is_upper;
  }
  double lower = power_times(x, a, b * log(y) - log_beta(a, b)) * beta_fraction(a, b, x);
  return is_upper ? 1 - lower : lower;
}

// The distribution function of Student's t.
static double student(double freedom, double t) {
  // With so many degrees of freedom, a corrected normal distribution serves as well.
  if (freedom > 1e7) return erfc(-(t - (t * t * t + t) / (4 * freedom)) / sqrt(2)) / 2;
  if (fabs(t) > 1e150) return t > 0;
  double a = freedom / 2, whole = freedom + t * t, x = t * t / whole, y = freedom / whole;
  if (x < 1.5 / (a + 2.5)) { // The root of x is written so that it is smooth where t is zero.
    double front = t / sqrt(whole) * exp(a * log(y) - log_beta(0.5, a));
    return (1 + front * beta_fraction(0.5, a, x)) / 2;
  }
  double tail = beta_ratio(a, 0.5, y, x, false) / 2;
  return t > 0 ? 1 - tail : tail;
}

double xad_boost_gamma(double a, double x, int is_ratio, int is_upper, double, int) {
  double ratio = gamma_ratio(a, x, is_upper);
  return derivatives_of(is_ratio ? ratio : ratio * tgamma(a));
}

double xad_boost_beta(double a, double b, double x, int is_upper, int is_ratio, double, int) {
  if (!(a > 0 && b > 0)) return -0.0;
  double ratio = beta_ratio(a, b, x, 1 - x, is_upper);
  return derivatives_of(is_ratio ? ratio : ratio * exp(log_beta(a, b)));
}

double xad_boost_student(double freedom, double t, double, int) {
  return derivatives_of(student(freedom, t));
}

double xad_boost_student_tail(double freedom, double t, double, int) {
  return derivatives_of(student(freedom, -t));
}

double xad_boost_cauchy(double centre, double scale, double x, int is_upper, double, int) {
  return derivatives_of((is_upper ? -1 : 1) * atan((x - centre) / scale) / M_PI);
}

// A step of Newton's method from a root, which changes only its derivatives.
INLINE double newton(double root, double excess, double slope) {
  return xad_surrogate(root, root - xad_surrogate(0, excess) / slope);
}

static double gamma_inverse(double a, double p, double x, int steps, bool is_upper) {
  FOR(step, steps) {
    double density = power_times(x, a - 1, -x - lgamma(a));
    x = newton(x, gamma_ratio(a, x, is_upper) - p, is_upper ? -density : density);
  }
  return derivatives_of(x);
}

double xad_boost_gamma_p_inverse(double a, double p, double x, int steps) {
  return gamma_inverse(a, p, x, steps, false);
}

double xad_boost_gamma_q_inverse(double a, double q, double x, int steps) {
  return gamma_inverse(a, q, x, steps, true);
}

double xad_boost_beta_inverse(double a, double b, double p, double, double x, int steps) {
  FOR(step, steps) {
    double density = power_times(x, a - 1, -log_beta(a, b)) * pow(1 - x, b - 1);
    x = newton(x, beta_ratio(a, b, x, 1 - x, false) - p, density);
  }
  return derivatives_of(x);
}

double xad_boost_student_inverse(double freedom, double p, double t, int steps) {
  FOR(step, steps) {
    double kernel = -(freedom + 1) / 2 * log1p(t * t / freedom);
    double density = exp(kernel - log_beta(0.5, freedom / 2)) / sqrt(freedom);
    t = newton(t, student(freedom, t) - p, density);
  }
  return derivatives_of(t);
}
