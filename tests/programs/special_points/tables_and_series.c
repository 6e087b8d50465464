// Equal inputs that share a stored result, series that end at a zero, and data that is not finite.
#include "points.h"

static int four;

static double reuses_earlier(double *x) {
  double found[4], sum = 0;
  for (int i = 0; i < four; i++) {
    int j = 0;
    while (j < i && x[j] != x[i]) j++;
    found[i] = j < i ? found[j] : exp(x[i]);
    sum += (i + 1) * found[i];
  }
  return sum;
}
SMOOTH(reuses_earlier)

// A miss makes the table longer. The last lookup is of the very value that was stored.
static double appends(double *x) {
  double keys[5], values[5], sum = 0;
  for (int i = 0, count = 0; i <= four; i++) {
    int j = 0;
    while (j < count && keys[j] != x[i % 4]) j++;
    if (j == count) keys[count] = x[i % 4], values[count++] = exp(x[i % 4]);
    sum += (i + 1) * values[j];
  }
  return sum;
}
SMOOTH(appends)
SMOOTH_FORWARD(appends)

// The series for (1 + x[1])^x[0] ends after the power's own term, if that is whole.
static double binomial(double *x) {
  double sum = 1, term = 1;
  int k = 0;
  do {
    term *= (x[0] - k) * x[1] / (k + 1);
    sum += term, k++;
  } while (fabs(term) > 1e-16 * fabs(sum));
  return sum;
}
SMOOTH(binomial)

static double counted_binomial(double *x) {
  double sum = 1, term = 1;
  for (int k = 0; k < 99; k++) {
    term *= (x[0] - k) * x[1] / (k + 1);
    sum += term;
    if (fabs(term / sum) < 1e-16) break;
  }
  return sum;
}
SMOOTH(counted_binomial)

static double sinc(double x, double y) {
  double length = sqrt(x * x + y * y);
  return length == 0 ? 1 : sin(length) / length;
}
static double sinc_slope(double x, double y) {
  return __enzyme_fwddiff((void *)sinc, x, 1.0, y, 0.0);
}

static double bound, observed[4];
static double masked(double *x) {
  double fitted[4], sum = fmin(3 * x[0], bound * x[0]) + erf(bound * x[1]) + tanh(bound * x[2]);
  for (int i = 0; i < four; i++) fitted[i] = sin(x[3] * observed[i]);
  for (int i = 0; i < four; i++)
    if (i % 3) sum += fitted[i] * fitted[i];
  return sum;
}
SMOOTH(masked)
SMOOTH_FORWARD(masked)

int main(void) {
  four = input_int(4);
  check_reuses_earlier(AT(0, 0, 1, 0));
  check_appends(AT(0, 0, 1, 0));
  check_forward_appends(AT(0.5, 2, 2, 0.5));
  check_binomial(AT(2, 0.3));
  check_counted_binomial(AT(2, 0.3));
  near("curvature", 0, __enzyme_fwddiff((void *)sinc_slope, input(0), 1.0, 0.0, 0.0), -1.0 / 3, 1e-7);
  bound = input(INFINITY);
  for (int i = 0; i < 4; i++) observed[i] = input(i % 3 ? i : NAN);
  check_masked(AT(1, 2, 3, 0.4));
  check_forward_masked(AT(1, 2, 3, 0.4));
  return verdict();
}
