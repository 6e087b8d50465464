// Buffers that are saved in place of their loads, and loops that are taken apart to be vectorised.
// FLAGS: -march=native
#include <stdlib.h>
#include <string.h>
#include "../check.h"

static double factorise(const double *x, int size) {
  int n = sqrt(size);
  double *a = malloc(size * sizeof *a), total = 0;
  for (int i = 0; i < size; i++) a[i] = 0.1 * x[i] + 2 * (i % (n + 1) == 0);
  for (int j = 0; j < n; j++)
    for (int i = j; i < n; i++) {
      double rest = a[i * n + j];
      for (int k = 0; k < j; k++) rest -= a[i * n + k] * a[j * n + k];
      a[i * n + j] = i == j ? sqrt(rest) : rest / a[j * n + j];
      total += a[i * n + j] * rest;
    }
  free(a);
  return total;
}

static double powers(const double *x, int size) {
  int n = sqrt(size);
  double *p = malloc(size * sizeof *p), *q = malloc(size * sizeof *q);
  memcpy(p, x, size * sizeof *p);
  for (int round = 0; round < n - 4; round++) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++) sum += p[i * n + k] * x[k * n + j];
        q[i * n + j] = tanh(0.1 * sum);
      }
    memcpy(p, q, size * sizeof *p);
  }
  double corner = p[0] * p[size - 1];
  free(p), free(q);
  return corner;
}

static double diffuse(const double *x, int size) {
  int n = sqrt(size);
  double *u = malloc(size * sizeof *u), *v = calloc(size, sizeof *v);
  memcpy(u, x, size * sizeof *u);
  for (int step = 0; step < n; step++) {
    for (int i = 1; i < n - 1; i++)
      for (int c = i * n + 1; c < i * n + n - 1; c++)
        v[c] = u[c - n] * u[c + n] - u[c - 1] * u[c + 1];
    for (int c = 0; c < size; c++) u[c] += 0.05 * v[c];
  }
  double middle = u[size / 2] * u[n + 1];
  free(u), free(v);
  return middle;
}

// Over several strips, with maths both beside the recurrence and in it.
static double recurrence(const double *x, int size) {
  double level = x[0], area = 0;
  unsigned seed = 1;
  for (int t = 0; t < 6 * size; t++) {
    seed = seed * 69069 + 1;
    level = 0.9 * level + 0.1 * exp(-x[seed % size]) * cos(level);
    area += level * log(1 + exp(x[t % size]));
  }
  return area;
}

static double filter(const double *x, int size) {
  int taps = size / 12, length = 6 * size;
  double *signal = malloc((length + taps) * sizeof *signal), total = 0;
  for (int t = 0; t < length + taps; t++) signal[t] = x[t % size];
  for (int t = 0; t < length; t++) {
    double horner = 0;
    for (int k = 0; k < taps; k++) horner = horner * signal[t + k] + x[k];
    total += sin(0.1 * horner);
  }
  free(signal);
  return total;
}

// Gathers, long arithmetic with a branch, and scatters that collide.
static double mesh(const double *x, int size) {
  int *ends = malloc(4 * size * sizeof *ends);
  for (int e = 0; e < 4 * size; e++) ends[e] = (e * e) % size;
  double energy = 0;
  for (int e = 0; e < 2 * size; e++) {
    double a = x[ends[2 * e]], b = x[ends[2 * e + 1]], length = sqrt(a * a + b * b);
    energy += a > 0.9 ? log(length) / b : sin(length * a);
  }
  free(ends);
  return energy;
}

#define CHECK(f)                          \
  memset(dx, 0, sizeof dx);               \
  __enzyme_autodiff((void *)f, x, dx, n); \
  check_gradient(#f, f, x, dx, n)

int main(void) {
  int n = input_int(49);
  double x[49], dx[49];
  fill(x, n);
  CHECK(factorise);
  CHECK(powers);
  CHECK(diffuse);
  CHECK(recurrence);
  CHECK(filter);
  CHECK(mesh);
  return verdict();
}
