// Overflow that cannot matter, the tail of tanh in vector code, `signgam`, and assembly.
// FLAGS: -march=native
#include "slopes.h"
#include <complex.h>

static double logistic(double x) { return 1 / (1 + exp(-x)); }
static double swish(double x) { return x / (1 + exp(-x)); }
static double survival(double t) { return t + exp(-exp(t)); }
static double mish(double x) { return x * tanh(log1p(exp(x))); }
static double pulse(double x) { return x + 1 / cosh(x) + atan(pow(3, x)); }
static double logistic_slope(double x) { return __enzyme_autodiff((void *)logistic, x); }

static void rates(const double *x, double *y) { y[0] = 3 * x[0], y[1] = x[0] * exp(x[0]); }

static void activate(const float *x, float *y, int n) {
  for (int i = 0; i < n; i++) y[i] = tanhf(x[i]);
}
static double tanh_slope(double x) { return __enzyme_autodiff((void *)tanh, x); }

static double root_part(double x) { return creal(csqrt(x + I * x)); }
static double root_slope(double x) { return __enzyme_autodiff((void *)root_part, x); }

static double gammas(double x) {
  double sum = 0;
  for (int i = 0; i < input_int(3); i++) {
    double size = lgamma(x - i);
    sum += signgam * exp(size);
  }
  return sum;
}

typedef union { double number; const double *reference; } Value;
NOINLINE static void hide(Value *to, const Value *from) {
  double moved = from->number;
  __asm__ volatile("" : "+x"(moved));
  __asm__("movsd %1, %0" : "=x"(to->number) : "x"(moved));
}
static double pointer_in_double(double x) {
  Value given = {.reference = &x}, kept;
  hide(&kept, &given);
  return x * *kept.reference;
}

// Probabilities that are subnormal, whose reciprocals overflow.
static double entropy(double x) {
  float p = expf(x);
  return p > 0 ? -p * logf(p) : 0;
}

// A key for a radix sort, and its inverse.
NOINLINE static unsigned long key(double x) {
  union { double value; unsigned long bits; } pun = {x};
  return pun.bits ^ (-(pun.bits >> 63) | 1ul << 63);
}

static double through_key(double x) {
  unsigned long sortable = key(x);
  union { unsigned long bits; double value; } pun = {sortable ^ (((sortable >> 63) - 1) | 1ul << 63)};
  return pun.value;
}

int main(void) {
  SLOPES(entropy, -(x + 1) * exp(x), 1e-2, -95, -2);
  SLOPES(through_key, 1, 0, -2, -0.5, -3, 2);
  SLOPES(logistic, 0, 0, -800, 800);
  SLOPES(logistic_slope, 0, 0, -800, 800);
  SLOPES(swish, x > 0, 0, -800, 800);
  SLOPES(survival, 1, 0, 800);
  SLOPES(mish, 1, 0, 800);
  SLOPES(pulse, 1, 0, 800);
  SLOPES(tanh_slope, -2 * tanh(x) / pow(cosh(x), 2), 1e-13, 0, 1e-9, 0.5, -3, 30);
  SLOPES(root_slope, -0.25 * root_part(x) / (x * x), 1e-13, 0.5, 1e100);
  SLOPES(gammas, (gammas(x + 1e-6) - gammas(x - 1e-6)) / 2e-6, 1e-7, 0.3);
  SLOPES(pointer_in_double, 2 * x, 0, 0.3);

  double x = input(800), dx = 0, y[2], dy[2] = {input(1), input(0)};
  __enzyme_autodiff((void *)rates, &x, &dx, y, dy);
  near("zero seed", 0, dx, 3, 0);

  enum { N = 101 };
  float in[N], din[N] = {0}, out[N], dout[N];
  for (int i = 0; i < N; i++) in[i] = i % 37 ? i / 100.f : i / 3.f - 15, dout[i] = 1;
  __enzyme_autodiff((void *)activate, in, din, out, dout, input_int(N));
  for (int i = 0; i < N; i++) relatively_near("tanhf", i, din[i], pow(cosh(in[i]), -2), 1e-5);
  return verdict();
}
