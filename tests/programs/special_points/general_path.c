// Short cuts that give what the general path would, so that the derivative must be the latter's.
#include "points.h"
#include <stdlib.h>

static int three = 3;

static double weigh(const double *x) {
  double total = 0;
  for (int i = 0; i < SIZE; i++) total += sin(x[i] + i);
  return total;
}

static double literal_at_zero(double *x) { return x[0] == 0 ? 0 : x[1] * sin(x[0]); }
SMOOTH(literal_at_zero)

static double power(double *x) {
  if (x[1] == 2) return x[2] = x[0] * x[0];
  if (x[1] == 0.5) return x[2] = sqrt(x[0]);
  return x[2] = pow(x[0], x[1]);
}
SMOOTH(power) SMOOTH_FORWARD(power)

static double factorial(double *x) {
  static const double table[] = {1, 1, 2, 6, 24, 120};
  if (x[0] == floor(x[0]) && x[0] >= 0 && x[0] < 6) return x[1] = table[(int)x[0]];
  return x[1] = exp(lgamma(x[0] + 1));
}
SMOOTH(factorial)

static double back_substitution(double *x) {
  double *a = x, *b = x + 9;
  for (int j = three - 1; j >= 0; j--)
    if (b[j] != 0) {
      b[j] /= a[4 * j];
      for (int i = 0; i < j; i++) b[i] -= b[j] * a[i + 3 * j];
    }
  return weigh(x);
}
SMOOTH(back_substitution) SMOOTH_FORWARD(back_substitution)

NOINLINE static void axpy(int n, const double *a, const double *x, double *y) {
  if (n <= 0 || *a == 0) return;
  for (int i = 0; i < n; i++) y[i] += *a * x[i];
}

// y = alpha A x + beta y, with the quick returns of BLAS.
NOINLINE static void gemv(int m, int n, double alpha, const double *a, const double *x, double beta,
                          double *y) {
  if (m == 0 || n == 0 || (alpha == 0 && beta == 1)) return;
  if (beta == 0) memset(y, 0, m * sizeof *y);
  else if (beta != 1)
    for (int i = 0; i < m; i++) y[i] *= beta;
  if (alpha == 0) return;
  for (int j = 0; j < n; j++)
    if (x[j] != 0) {
      double scale = alpha * x[j];
      axpy(m, &scale, a + j * m, y);
    }
}

static double product(double *x) {
  gemv(three - 1, three - 1, x[0], x + 2, x + 6, x[1], x + 8);
  return weigh(x);
}
SMOOTH(product) SMOOTH_FORWARD(product)

static double skipped_weights(double *x) {
  double total = 0;
  for (int i = 0; i < 2 * three; i++) {
    if (x[i] == 0) continue;
    total += x[i] * exp(x[i + 6]);
  }
  return total;
}
SMOOTH(skipped_weights)

static long operations;

// The counts must be those of the plain call, in which a zero is not counted.
static double counted(double *x) {
  int nonzeros = 0;
  for (int i = 0; i < three; i++)
    if (x[i] != 0) {
      nonzeros++;
      x[6] += x[i] * x[3 + i];
      operations += 2;
    }
  x[7] = nonzeros;
  return x[6];
}
EXACT(counted)

// Lagrange's formula, after a search for a knot that is hit exactly.
static double interpolate(double *x) {
  const double t = x[0], *knots = x + 1, *values = x + 4;
  for (int i = 0; i < three; i++)
    if (t == knots[i]) return values[i];
  double total = 0;
  for (int i = 0; i < three; i++) {
    double term = values[i];
    for (int j = 0; j < three; j++)
      if (j != i) term *= (t - knots[j]) / (knots[i] - knots[j]);
    total += term;
  }
  return total;
}
SMOOTH(interpolate) SMOOTH_FORWARD(interpolate)

static double trimmed_polynomial(double *x) {
  int count = 2 * three;
  while (count > 0 && x[count - 1] == 0) count--;
  double total = 0;
  while (count--) total = total * x[6] + x[count];
  return total;
}
SMOOTH(trimmed_polynomial)

static double unless_identity(double *x) {
  int is_identity = 1;
  for (int i = 0; i < three * three; i++)
    if (x[i] != (i % 4 == 0)) is_identity = 0;
  if (is_identity) return x[9];
  double total = 0;
  for (int j = 0; j < three; j++) total += x[j] * x[9 + j];
  return total;
}
SMOOTH(unless_identity)

static double whole_power(double *x) {
  if (fmod(x[1], 1) != 0) return pow(x[0], x[1]);
  double product = 1;
  for (int i = 0; i < x[1]; i++) product *= x[0];
  return product;
}
SMOOTH(whole_power)

// Newton's method, which may start at the root.
static double square_root(double *x) {
  double root = 2;
  for (int i = 0; i < 10 * three; i++) {
    double residual = root * root - x[0];
    if (residual == 0) break;
    root -= residual / (2 * root);
  }
  return root;
}
SMOOTH(square_root)

static double with_workspace(double *x) {
  if (x[0] != 0) {
    double *work = malloc(three * sizeof *work);
    for (int i = 0; i < three; i++) work[i] = exp(x[1 + i]);
    axpy(three, x, work, x + 4);
    free(work);
  }
  return weigh(x);
}
SMOOTH(with_workspace)

static double rotation(double *x) {
  double c = 1, s = 0, r = x[0];
  if (x[1] != 0) {
    r = hypot(x[0], x[1]);
    c = x[0] / r;
    s = x[1] / r;
  }
  return r + 2 * c + 3 * s;
}
SMOOTH(rotation)

static double single_precision(double *x) {
  float scale = x[0], y[3] = {1, 2, 3};
  if (scale != 1)
    for (int i = 0; i < three; i++) y[i] *= scale;
  return y[0] + y[1] + y[2];
}
EXACT(single_precision)

// These converge linearly, so one more trip is not enough if they start at the solution.
static double relaxation(double *x) {
  double root = 0;
  for (int i = 0; i < 100 * three; i++) {
    double residual = x[0] - root;
    if (residual == 0) return root;
    root += residual / 2;
  }
  return NAN;
}
SMOOTH(relaxation) SMOOTH_FORWARD(relaxation)

static double fixed_point(double *x) {
  double root = 0, old;
  int trips = 0;
  do {
    old = root;
    root = x[0] + sin(root) / 2;
  } while (root != old && ++trips < 200);
  x[1] = x[0] == 0 ? trips : 0; // The count must be that of the plain call.
  return root;
}
SMOOTH(fixed_point)

static double jacobi_sweeps(double *x) {
  double u[3] = {0}, r[3];
  for (int sweep = 0; sweep < 100 * three; sweep++) {
    double square = 0;
    for (int i = 0; i < three; i++) {
      r[i] = x[i] - 4 * u[i] - u[(i + 1) % three];
      square += r[i] * r[i];
    }
    if (sqrt(square) == 0) break;
    for (int i = 0; i < three; i++) u[i] += r[i] / 4;
  }
  return u[0] + 2 * u[1];
}
SMOOTH(jacobi_sweeps)

// For a negative a or b, the short cuts give minus what the general path does.
NOINLINE static void givens(double a, double b, double *c, double *s) {
  if (b == 0) *c = 1, *s = 0;
  else if (a == 0) *c = 0, *s = 1;
  else *c = a / hypot(a, b), *s = b / hypot(a, b);
}

static double rotated_solve(double *x) {
  double c, s;
  givens(x[0], x[2], &c, &s);
  double second = (2 * c - s) / (c * x[3] - s * x[1]);
  return (c + 2 * s - (c * x[1] + s * x[3]) * second) / (c * x[0] + s * x[2]) + 3 * second;
}
SMOOTH(rotated_solve)

static double rotated_rows(double *x) {
  double m[6];
  memcpy(m, x, sizeof m);
  double r = sqrt(m[0] * m[0] + m[3] * m[3]), c = m[0] / r, s = m[3] / r;
  if (m[3] != 0)
    for (int j = 0; j < three; j++) {
      double upper = m[j], lower = m[3 + j];
      m[j] = c * upper + s * lower;
      m[3 + j] = c * lower - s * upper;
    }
  return (m[2] - m[1] * m[5] / m[4]) / m[0];
}
SMOOTH(rotated_rows)

static double other_norms(double *x) {
  double largest = 0, sum = 0;
  for (int i = 0; i < three; i++) largest = fmax(largest, fabs(x[i]));
  for (int i = 0; i < three; i++) sum += fabs(x[3 + i]);
  return (largest == 0 ? 1 : exp(x[0] + 2 * x[1])) + (sum > 0 ? sin(x[3] - x[5]) : 0);
}
SMOOTH(other_norms)

static double fractions(double *x) {
  double first = x[0] - (int)x[0], second = x[1] - floor(x[1]);
  return (first > 0 ? exp(first) : 1) + (second < 1e-9 ? 0 : sin(2 * second));
}
EXACT(fractions)

static double by_bits(double *x) {
  unsigned long word;
  memcpy(&word, x, sizeof word);
  return word == 0x3ff0000000000000 ? 0 : log(x[0]);
}
SMOOTH(by_bits)

static double sine_of_turns(double *x) {
  if (x[0] == rint(x[0])) return 0;
  int turns;
  double rest = remquo(x[0], 1, &turns);
  return (turns & 1 ? -1 : 1) * sin(M_PI * rest);
}
SMOOTH(sine_of_turns)

static double within_tolerance(double *x) {
  double root = 1;
  for (int i = 0; i < 50 * three; i++) {
    double residual = root * root - x[0];
    if (fabs(residual) < 1e-14) break;
    root -= residual / 3;
  }
  return root;
}
SMOOTH(within_tolerance)

static double mean_of_means(double *x) {
  double a = x[0], b = x[1];
  while (fabs(a - b) > 1e-15) {
    double sum = a + b;
    b = sqrt(a * b);
    a = sum / 2;
  }
  return a;
}
SMOOTH(mean_of_means)

static double heron(double *x) {
  double root = x[0];
  while (fabs(root * root - x[0]) > 1e-14) root = (root + x[0] / root) / 2;
  return root;
}
SMOOTH(heron)

NOINLINE static double chain(const double *x, int count) {
  if (count == 0) return 1;
  if (x[count - 1] == 0) return 0;
  return x[count - 1] * cos(chain(x, count - 1));
}
static double recursive(double *x) { return chain(x, three) + x[3] * chain(x + 4, three); }
SMOOTH(recursive)

NOINLINE static int is_zero(double x) { return x == 0; }
static double by_predicate(double *x) { return is_zero(x[0]) ? 1 : exp(x[0]); }
SMOOTH(by_predicate)

// Once the product is zero it stays so, but each later trip adds to its derivative.
static double survival(double *x) {
  double alive = 1, expected = 0;
  for (int i = 0; i < 4 * three; i++) {
    alive *= 1 - x[i];
    if (alive == 0) break;
    expected += alive;
  }
  return expected;
}
SMOOTH(survival)

int main(void) {
  three = input_int(3);
  check_literal_at_zero(AT(0, 1.5));
  for (int i = 1; i <= 4; i++) check_power(AT(1.7, i / 2.0));
  check_forward_power(AT(1.7, 2));
  for (int i = 0; i < 6; i++) check_factorial(AT(i));
  check_back_substitution(AT(-2, 0, 0, 1, -3, 0, 0.5, 2, 4, 0, 0, 0));
  check_back_substitution(AT(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0));
  check_forward_back_substitution(AT(-2, 0, 0, 1, -3, 0, 0.5, 2, 4, 1, 0, 0));
  for (int alpha = 0; alpha < 3; alpha++)
    for (int beta = 0; beta < 3; beta++) {
      check_product(AT(alpha, beta, 1, 2, 3, 4, 0, 0.5, -0.7, 0.3));
      check_forward_product(AT(alpha, beta, 1, 0, 0, 1, 0.2, 0, -0.7, 0));
    }
  check_skipped_weights(AT(0, 1, 0, 0, 2, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6));
  check_counted(AT(0, 2, 0, 3, 4, 5), AT(3, 4, 5, 0, 2, 0, 1));
  near("operations", 0, operations, 4, 0); // Two in the derivative, and two in the plain call.
  for (int i = 0; i < 3; i++) check_interpolate(AT(i, 0, 1, 2, 0.3, 1.1, -0.4));
  check_forward_interpolate(AT(1, 0, 1, 2, 0.3, 1.1, -0.4));
  check_trimmed_polynomial(AT(1, 2, 0, 0, 0, 0, 0.7));
  check_unless_identity(AT(1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 3, 4));
  check_whole_power(AT(1.5, 2));
  check_square_root(AT(4));
  check_with_workspace(AT(0, 0.1, 0.2, 0.3, 1, 2, 3));
  check_rotation(AT(2, 0));
  check_single_precision(AT(1), AT(6));
  check_relaxation(AT(0));
  check_forward_relaxation(AT(0));
  check_fixed_point(AT(0));
  check_jacobi_sweeps(AT(0));
  for (int sign = -1; sign < 2; sign += 2) {
    check_rotated_solve(AT(2 * sign, 1, 0, 3));
    check_rotated_solve(AT(0, 1, 2 * sign, 3));
    check_rotated_rows(AT(2 * sign, 1, 1, 0, 3, 2));
  }
  check_other_norms(AT(0));
  check_fractions(AT(2, 3), AT(1, 2));
  check_by_bits(AT(1));
  check_sine_of_turns(AT(3));
  check_within_tolerance(AT(1));
  check_mean_of_means(AT(1, 1));
  check_heron(AT(1));
  check_recursive(AT(1, 2, 0, 2, 0, 0, 0));
  check_by_predicate(AT(0));
  check_survival(AT(0.5, 0, 0.3, 1, 0.7));
  check_survival(AT(0.5, [9] = 1, 0.25, 0.5));
  return verdict();
}
