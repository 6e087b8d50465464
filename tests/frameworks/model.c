// Functions whose derivatives the frameworks can also find for themselves.
#include <math.h>

double energy(const double *x, double scale, int n) {
  double sum = 0;
  for (int i = 0; i + 1 < n; i++) sum += scale * scale * sin(x[i]) * x[i + 1] * x[i + 1];
  return sum;
}

void wave(const double *x, const double *weights, double *y, int n) {
  for (int i = 0; i < n; i++) y[i] = weights[i] * sin(x[i]) * x[(i + 1) % n];
}

void plain_wave(const double *x, const double *weights, double *y, int n) { wave(x, weights, y, n); }

// Returns how many of `order` it used.
int gather(const double *x, const long *order, double *cubes, double *total, int n, int k) {
  *total = 0;
  for (int i = 0; i < k; i++) *total += cubes[i] = pow(x[order[i]], 3);
  return k;
}

float single(const float *x, float scale, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += scale * x[i] * x[i];
  return sum;
}

struct spring { double stiffness; const double *rest; int n; };
double stretched(const double *x, const struct spring *s) {
  double sum = 0;
  for (int i = 0; i < s->n; i++) sum += s->stiffness * pow(x[i] - s->rest[i], 2);
  return sum;
}

void ramp(double slope, double *y, int n) {
  for (int i = 0; i < n; i++) y[i] = slope * i;
}

static int runs;
double counted(double x) { return ++runs * x; }

double opaque(double x) {
  __asm__("notq %0" : "+m"(x));
  return x;
}

// Each of y depends on its neighbours and on x[0]; the last depends on all of x.
void bordered(const double *x, double *y, int n) {
  y[n - 1] = 0;
  for (int i = 0; i < n; i++) y[n - 1] += i * x[i] * x[i];
  for (int i = 0; i + 1 < n; i++) y[i] = x[0] * x[i] * x[i + 1] - (i ? sin(x[i - 1]) : 0);
}

double arrow(const double *x, int n) {
  double sum = 0;
  for (int i = 1; i + 1 < n; i++) sum += exp(x[0] * x[i]) + i * pow(x[i + 1] - x[i] * x[i], 2);
  return sum;
}
