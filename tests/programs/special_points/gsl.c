// GSL's special functions, at the whole numbers and zeros where they take short cuts.
// FLAGS: -lgsl -lgslcblas
#include "points.h"
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_sf.h>

// Each function has an input of its own, so that a failure says which it is.
static double gammas(double *x) {
  return gsl_sf_gamma(x[0]) + gsl_sf_lngamma(x[1]) + gsl_sf_psi(x[2]) + gsl_sf_psi_1(x[3]) +
         gsl_sf_psi_n(2, x[4]) + gsl_sf_beta(x[5], x[6]) + gsl_sf_lnbeta(x[7], x[8]) +
         gsl_sf_poch(x[9], x[10]);
}
SMOOTH(gammas)

static double incomplete(double *x) {
  return gsl_sf_gamma_inc_P(1, x[0]) + gsl_sf_gamma_inc_Q(2.5, x[1]) + gsl_sf_gamma_inc(2, x[2]) +
         gsl_sf_beta_inc(1, 3, x[3]) + gsl_sf_lnpoch(x[4], x[5]) + gsl_sf_expint_E1(x[6]) +
         gsl_sf_expint_Ei(x[7]) + gsl_sf_Si(x[8]) + gsl_sf_Ci(x[9]) + gsl_sf_lambert_W0(x[10]) +
         gsl_sf_lambert_Wm1(x[11]);
}
SMOOTH(incomplete)

static double errors(double *x) {
  return gsl_sf_erf(x[0]) + gsl_sf_erfc(x[1]) + gsl_sf_log_erfc(x[2]) + gsl_sf_erf_Z(x[3]) +
         gsl_sf_erf_Q(x[4]) + gsl_sf_hazard(x[5]) + gsl_sf_dawson(x[6]) +
         gsl_cdf_ugaussian_P(x[7]) + gsl_cdf_ugaussian_Q(x[8]) + gsl_ran_ugaussian_pdf(x[9]) +
         gsl_cdf_ugaussian_Pinv(x[10] / 4 + 0.5);
}
SMOOTH(errors)

static double elementary(double *x) {
  return gsl_sf_exp(x[0]) + gsl_sf_expm1(x[1]) + gsl_sf_exprel(x[2]) + gsl_sf_log(x[3] + 1) +
         gsl_sf_log_1plusx(x[4]) + gsl_sf_log_1plusx_mx(x[5]) + gsl_sf_sin(x[6]) +
         gsl_sf_cos(x[7]) + gsl_sf_sinc(x[8]) + gsl_sf_bessel_j0(x[9]) +
         gsl_sf_airy_Ai(x[10], GSL_PREC_DOUBLE) + gsl_sf_airy_Bi_deriv(x[11], GSL_PREC_DOUBLE);
}
SMOOTH(elementary)

static double bessels(double *x) {
  return gsl_sf_bessel_J0(x[0]) + gsl_sf_bessel_J1(x[1]) + gsl_sf_bessel_Jn(2, x[2]) +
         gsl_sf_bessel_I0(x[3]) + gsl_sf_bessel_I1(x[4]) + gsl_sf_bessel_Y0(x[5] + 1) +
         gsl_sf_bessel_K1(x[6] + 1) + gsl_sf_bessel_Jnu(0.5, x[7] + 1) +
         gsl_sf_bessel_Knu(1.5, x[8] + 1) + gsl_sf_bessel_I0_scaled(x[9] - 2) +
         gsl_sf_bessel_Inu_scaled(1, x[10] + 1) + gsl_sf_bessel_Kn_scaled(2, x[11] + 1);
}
SMOOTH(bessels)

static double with_status(double *x) {
  gsl_sf_result result = {x[1], x[1]};
  if (gsl_sf_gamma_e(x[0], &result) != 0) return 0;
  double total = result.val + result.err;
  gsl_sf_bessel_Jn_e(1, x[1], &result);
  return total + result.val + gsl_cdf_gaussian_P(x[2], x[3]) + gsl_ran_gaussian_pdf(x[4], x[5]);
}
SMOOTH(with_status) SMOOTH_FORWARD(with_status)

static double digamma(double x) { return __enzyme_autodiff((void *)gsl_sf_lngamma, x); }

int main(void) {
  check_gammas(AT(3, 1, 1, 2, 2, 1, 1, 2, 1, 2, 0));
  check_incomplete(AT(1, 2, 1, 0.5, 1, 0, 1, 1, 0, 1, 0, -0.2));
  check_errors(AT(0));
  check_errors(AT(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1));
  check_elementary(AT(0));
  check_elementary(AT(1, 1, 0.015, 1, 1, 1, 1, 1, 0.005, 0.015, 1, 1));
  check_elementary(AT(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1));
  check_bessels(AT(0));
  check_bessels(AT(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1));
  check_with_status(AT(3, 0, 1, 2, 1, 2));
  check_forward_with_status(AT(1, 1, 0, 1, 0, 1));
  near("trigamma", 0, __enzyme_fwddiff((void *)digamma, input(1), 1.0), M_PI * M_PI / 6, 1e-12);
  return verdict();
}
