// General paths that lock, use volatile memory or call a function that has a rule.
// FLAGS: -fopenmp
#include "points.h"
#include <pthread.h>
#include <xad.h>

static int three = 3;

static double critical(double *x) {
  double total = 0;
#pragma omp parallel for
  for (int i = 0; i < 2 * three; i++) {
    if (x[i] == 0) continue;
#pragma omp critical
    total += x[i] * exp(x[6 + i]);
  }
  return total;
}
SMOOTH(critical)

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static double locked(double *x) {
  if (x[0] != 0) {
    pthread_mutex_lock(&mutex);
    x[2] += x[0] * x[1];
    pthread_mutex_unlock(&mutex);
  }
  return x[2];
}
SMOOTH(locked)

static double rounded(double *x) {
  if (x[0] == 0) return x[2];
  volatile double product = x[0] * x[1];
  return x[2] + product;
}
SMOOTH(rounded)

double wave(double x) { return sin(x); }
double wave_forward(double x, double dx) { return cos(x) * dx; }
XAD_REGISTER_DERIVATIVE(wave, wave_forward);

static double with_rule(double *x) {
  if (x[0] == 0) return 0;
  return x[1] * wave(x[0]);
}
SMOOTH_FORWARD(with_rule)

int main(void) {
  three = input_int(3);
  check_critical(AT(0, 1, 0, 0, 2, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6));
  check_locked(AT(0, 2, 3));
  check_rounded(AT(0, 2, 3));
  check_forward_with_rule(AT(0, 2));
  return verdict();
}
