// Functions of each kind that the Python API calls and differentiates.
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

typedef double real;
struct pair { double a, b; };

static double gain = 1;
void set_gain(double value) { gain = value; }

static double cube(double x) { return x * x * x; }
double gained(double x) { return gain * cube(x); }

double power(double x, double y) { return pow(x, y); }

double dot(const real *x, const real *restrict y, size_t n) {
  double sum = 0;
  for (size_t i = 0; i < n; i++) sum += x[i] * y[i];
  return sum;
}

float weighted(const float *x, int n, float weight) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += weight * x[i] * x[i];
  return sum;
}

// Squares x in place, and returns the sum.
double square_all(double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] *= x[i];
  return sum;
}

// The sum of the fourth powers of scale * x[order[i]], by way of scratch.
double through_scratch(double scale, const double *x, double *scratch, const int *order, int n) {
  for (int i = 0; i < n; i++) scratch[i] = scale * x[order[i]];
  square_all(scratch, n);
  return dot(scratch, scratch, n);
}

unsigned char pick(bool first, signed char a, unsigned char b) { return first ? -a : b; }
double by_pointer(const struct pair *pair) { return pair ? pair->a * pair->b : -1; }
double by_value(struct pair pair) { return pair.a; }

double opaque(double x) {
  __asm__("notq %0" : "+m"(x));
  return x;
}
