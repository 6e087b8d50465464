// All of <complex.h> in each quadrant and precision, on its branch cuts, and to second order.
#define _GNU_SOURCE
#define STEP 1e-5
#define TOLERANCE 1e-6
#include "modes.h"
#include <complex.h>

#undef CMPLX
#define CMPLX(re, im) __builtin_complex((double)(re), (double)(im))

#define EACH(DO, z, s)                                                                       \
  DO(cexp##s(z)) DO(clog##s(z)) DO(clog10##s(z)) DO(csqrt##s(z)) DO(cpow##s(z, w))            \
  DO(csin##s(z)) DO(ccos##s(z)) DO(ctan##s(z)) DO(csinh##s(z)) DO(ccosh##s(z)) DO(ctanh##s(z)) \
  DO(casin##s(z)) DO(cacos##s(z)) DO(catan##s(z)) DO(casinh##s(z)) DO(cacosh##s(z))           \
  DO(catanh##s(z)) DO(cproj##s(z)) DO(conj##s(z)) DO(cabs##s(z)) DO(carg##s(z)) DO(z * w) DO(z / w)
#define ADD(value) total += (weight += 0.1) * (value);

#define ALL(name, Real, s)                                                      \
  static double name(const double *x, int n) {                                  \
    Real complex total = 0, w = x[6] - x[7] * I;                                \
    Real weight = 0;                                                            \
    for (int q = 0; q < n - 2; q++) {                                           \
      Real complex z = (q & 1 ? -x[q] : x[q]) + (q & 2 ? -x[q + 1] : x[q + 1]) * I; \
      EACH(ADD, z, s)                                                           \
    }                                                                           \
    return 0.01 * (creal##s(total) + 0.7 * cimag##s(total));                    \
  }
ALL(in_double, double, )
ALL(in_long_double, long double, l)
ALL(in_float, float, f)

static double on_cuts(const double *x, int n) {
  double complex total = 0;
  for (int k = 0; k < n / 4; k++) {
    double zero = k ? -0.0 : 0.0;
    total += csqrt(CMPLX(-x[k], zero)) + clog(CMPLX(-x[k + 2], zero));
    total += casin(CMPLX(1 + x[k + 4], zero)) + cacosh(CMPLX(-x[k + 6], zero));
    total += catan(CMPLX(zero, 1 + x[k])) + casinh(CMPLX(zero, 1 + x[k + 1]));
    total *= 2 + I;
  }
  return creal(total) + 0.7 * cimag(total);
}

static double extremes(const double *x, int n) {
  double complex z = CMPLX(x[0], x[1]), w = CMPLX(x[2], x[3]);
  return creal((1e200 * z) / (1e200 * w)) + cimag(ctanh(800 + z)) + cabs(1e-200 * w) * 1e200;
}

static double impedance(const double *x, int n) {
  double complex z = CMPLX(x[0], x[1]), w = CMPLX(-x[2], x[3]);
  return cabs(csqrt(w) * cexp(z) / (z + w)) + cimag(cpow(z, w));
}
SLOPE(impedance)

static double power_of(double x, double p) { return creal(cpow(x, p)); }

int main(void) {
  CHECK(in_double);
  CHECK(in_long_double);
  CHECK(on_cuts);
  CHECK(extremes);
  CHECK(impedance_slope);

  PREPARE_INPUTS;
  double want[INPUTS] = {0};
  __enzyme_autodiff((void *)in_float, x, dx, n);
  __enzyme_autodiff((void *)in_double, enzyme_dup, x, want, enzyme_const, n);
  for (int i = 0; i < n; i++) near("in_float", i, dx[i], want[i], 1e-4);
  for (int p = 1; p < 4; p++)
    near("cpow at 0", p, __enzyme_autodiff((void *)power_of, input(0), enzyme_const, input(p)), p == 1, 0);
  return verdict();
}
