// Short cuts that stand for a limit, where the general path would divide zero by zero.
#include "points.h"
#include <sys/wait.h>
#include <unistd.h>
#include <complex.h>

static int three = 3;

static double sinc(double *x) { return x[1] * (x[0] == 0 ? 1 : sin(x[0]) / x[0]); }
SMOOTH(sinc)

static double relative_growth(double *x) { return x[0] == 0 ? 1 : expm1(x[0]) / x[0]; }
SMOOTH(relative_growth) SMOOTH_FORWARD(relative_growth)

static double box_cox(double *x) { return x[1] == 0 ? log(x[0]) : (pow(x[0], x[1]) - 1) / x[1]; }
SMOOTH(box_cox)

static double annuity(double *x) {
  double rate = x[0], years = x[1];
  if (rate == 0) return years;
  return (1 - pow(1 + rate, -years)) / rate;
}
SMOOTH(annuity)

static double logarithmic_mean(double *x) {
  return x[0] == x[1] ? x[0] : (x[0] - x[1]) / (log(x[0]) - log(x[1]));
}
SMOOTH(logarithmic_mean)

static double utility(double *x) {
  if (x[1] == 1) return log(x[0]);
  return (pow(x[0], 1 - x[1]) - 1) / (1 - x[1]);
}
SMOOTH(utility)

static double bernoulli(double *x) {
  double below = exp(x[0]) - 1;
  return below == 0 ? 1 : x[0] / below;
}
SMOOTH(bernoulli)

static double barycentric(double *x) {
  static const double weights[] = {0.5, -1, 0.5};
  double above = 0, below = 0;
  for (int i = 0; i < three; i++) {
    double distance = x[0] - i;
    if (distance == 0) return x[1 + i];
    above += weights[i] / distance * x[1 + i];
    below += weights[i] / distance;
  }
  return above / below;
}
SMOOTH(barycentric)

NOINLINE static void rotate(const double *w, const double *p, double *out) {
  double angle = sqrt(w[0] * w[0] + w[1] * w[1] + w[2] * w[2]);
  if (angle == 0) {
    memcpy(out, p, 3 * sizeof *p);
    return;
  }
  double k[3] = {w[0] / angle, w[1] / angle, w[2] / angle};
  double along = (k[0] * p[0] + k[1] * p[1] + k[2] * p[2]) * (1 - cos(angle));
  for (int i = 0; i < 3; i++) {
    double across = k[(i + 1) % 3] * p[(i + 2) % 3] - k[(i + 2) % 3] * p[(i + 1) % 3];
    out[i] = p[i] * cos(angle) + across * sin(angle) + k[i] * along;
  }
}

static double rodrigues(double *x) {
  rotate(x, x + 3, x + 6);
  return x[6] + 2 * x[7] + 4 * x[8];
}
SMOOTH(rodrigues) SMOOTH_FORWARD(rodrigues)

static double quaternion(double *x) {
  double square = x[0] * x[0] + x[1] * x[1] + x[2] * x[2], q[4] = {1, 0, 0, 0};
  if (square > 0) {
    double angle = sqrt(square);
    q[0] = cos(angle / 2);
    for (int i = 0; i < 3; i++) q[1 + i] = x[i] / angle * sin(angle / 2);
  }
  return q[0] + 2 * q[1] + 3 * q[2] + 4 * q[3];
}
SMOOTH(quaternion)

static double left_jacobian(double *x) {
  double square = x[0] * x[0] + x[1] * x[1];
  if (square == 0) return x[2] + x[0] * x[3] / 2;
  return x[2] + (1 - cos(sqrt(square))) / square * x[0] * x[3];
}
SMOOTH(left_jacobian)

static double growth(double x) { return x == 0 ? 1 : expm1(x) / x; }
static double growth_slope(double x) { return __enzyme_autodiff((void *)growth, x); }

static double power(double x, double p) { return p == 2 ? x * x : pow(x, p); }
static double by_base(double p) { return __enzyme_autodiff((void *)power, 3.0, enzyme_const, p); }

static double dose(double rate, double time) { return rate == 0 ? time : -expm1(-rate * time) / rate; }
static double remainder_of_exp(double x) {
  return x == 0 ? 1.0 / 6 : (exp(x) - 1 - x - x * x / 2) / (x * x * x);
}
static double log_mean(double a, double b) { return a == b ? a : (a - b) / log(a / b); }
static double one_sided(double x) { return x == 0 ? 1 : sin(sqrt(x)) / sqrt(x); }

static double slerp(double *x) {
  double cosine = cos(x[0]) * cos(x[1]) + sin(x[0]) * sin(x[1]);
  if (cosine >= 1) return x[0];
  double angle = acos(cosine);
  return (sin(0.7 * angle) * x[0] + sin(0.3 * angle) * x[1]) / sin(angle);
}
SMOOTH(slerp)

static double complex_growth(double *x) {
  double complex z = __builtin_complex(x[0], x[1]), growth = z == 0 ? 1 : (cexp(z) - 1) / z;
  return creal(growth) + 3 * cimag(growth);
}
SMOOTH(complex_growth)

static double times(double a, double b) { return a == 0 || b == 0 ? 0 : a * b; }
static double by_first(double b) { return __enzyme_fwddiff((void *)times, 0.0, 1.0, b, 0.0); }

static double running_mean(double *x) {
  double total = 0, mean = 0;
  for (int i = 0; i < three; i++) {
    double weight = x[2 * i];
    if (weight == 0) continue;
    total += weight;
    mean += weight / total * (x[2 * i + 1] - mean);
  }
  return mean;
}
SMOOTH(running_mean)

// With a first weight of zero the mean jumps, and only a later trip makes up for it.
static void check_jump_is_refused(void) {
  int ends[2];
  char message[1000] = {0};
  if (pipe(ends) == 0 && fork() == 0) {
    dup2(ends[1], STDERR_FILENO);
    check_running_mean(AT(0, 2, 1, 5, 2, 3));
    _exit(0);
  }
  close(ends[1]);
  wait(NULL);
  int is_located = read(ends[0], message, sizeof message - 1) > 0 && strstr(message, "limits.c:");
  near("refusal", 0, is_located && strstr(message, "is not the limit"), 1, 0);
}

int main(void) {
  three = input_int(3);
  check_sinc(AT(0, 2));
  check_relative_growth(AT(0));
  check_forward_relative_growth(AT(0));
  check_box_cox(AT(5, 0));
  check_box_cox(AT(1, 0));
  check_annuity(AT(0, 10));
  check_logarithmic_mean(AT(2, 2));
  check_bernoulli(AT(0));
  check_utility(AT(3, 1));
  for (int i = 0; i < 3; i++) check_barycentric(AT(i, 0.3, 1.1, -0.4));
  check_rodrigues(AT(0, 0, 0, 1, -2, 0.5));
  check_forward_rodrigues(AT(0, 0, 0, 1, 0, 0));
  check_quaternion(AT(0));
  check_left_jacobian(AT(0, 0, 1, 3));
  near("curvature", 0, __enzyme_fwddiff((void *)growth_slope, input(0), 1.0), 1.0 / 3, 1e-7);
  near("mixed", 0, __enzyme_autodiff((void *)by_base, input(2)), 3 + 6 * log(3), 1e-12);
  for (int power = -20; power <= 20; power += 4) {
    double scale = pow(input(10), power);
    double slope = __enzyme_autodiff((void *)dose, input(0), enzyme_const, scale);
    near("dose", power, slope / (scale * scale), -0.5, 1e-6);
    slope = __enzyme_autodiff((void *)log_mean, scale, enzyme_const, input(scale));
    near("logarithmic mean", power, slope, 0.5, 1e-6);
  }
  near("cancelling", 0, __enzyme_autodiff((void *)remainder_of_exp, input(0)), 1.0 / 24, 1e-6);
  near("one side", 0, __enzyme_autodiff((void *)one_sided, input(0)), -1.0 / 6, 1e-7);
  check_complex_growth(AT(0, 0));
  check_slerp(AT(0, 0));
  check_running_mean(AT(1, 2, 0, 5, 2, 3));
  check_jump_is_refused();
  near("two zeros", 0, __enzyme_fwddiff((void *)by_first, input(0), 1.0), 1, 1e-12);
  return verdict();
}
