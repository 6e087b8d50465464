// Points at which a factorisation fails, or has no derivative although what is made of it has.
#include "../programs/check.h"
#include "fortran.h"
#include <string.h>

static int n = 3, one = 1;

// The first attempt fails, and must leave no NaN in the gradient of the second.
static double with_jitter(const double *x) {
  double a[9];
  for (int info = 1, jitter = 0; info; jitter += 2) {
    for (int i = 0; i < 9; i++) a[i] = x[i] + (i % 4 ? 0 : jitter);
    dpotrf_("l", &n, a, &n, &info);
  }
  return 2 * log(a[0] * a[4] * a[8]);
}

// An entry of the exponential of a symmetric matrix.
static double exponential(const double *x) {
  double a[9], w[3], work[200], sum = 0;
  int lwork = 200, info;
  memcpy(a, x, sizeof a);
  dsyev_("v", "l", &n, a, &n, w, work, &lwork, &info);
  for (int k = 0; k < 3; k++) sum += a[3 * k] * exp(w[k]) * a[3 * k + 1];
  return sum;
}

// The matrix is the caller's and has no shadow, and the solves overwrite their earlier results.
static double repeated(const double *x, const double *matrix) {
  double a[9], b[3] = {x[0], x[1], x[2]};
  for (int step = 0, ipiv[3], info; step < input_int(2); step++) {
    memcpy(a, matrix, sizeof a);
    dgesv_(&n, &one, a, &n, ipiv, b, &n, &info);
  }
  return b[0] * b[0] + b[2];
}

static double determinant(const double *x) {
  double a[9];
  int ipiv[3], info;
  memcpy(a, x, sizeof a);
  dgetrf_(&n, &n, a, &n, ipiv, &info);
  return a[0] * a[4] * a[8];
}

static double square(const double *x) { return pow(determinant(x) - 1, 2); }
static void square_slope(const double *x, double *dx) { __enzyme_autodiff((void *)square, x, dx); }

// The arrays that LAPACK does not use are null: the vectors, the band beside one element, and an
// empty right-hand side.
static double with_nulls(const double *x) {
  double a[9], s[3], work[200], d = x[0], b = 1;
  int lwork = 200, info;
  memcpy(a, x, sizeof a);
  dgesvd_("N", "N", &n, &n, a, &n, s, NULL, &one, NULL, &one, work, &lwork, &info);
  dgtsv_(&one, &one, NULL, &d, NULL, &b, &one, &info);
  int none = 0, pivot = 0;
  dgesv_(&one, &none, &b, &one, &pivot, NULL, &one, &info);
  return s[1] + b;
}

#ifdef ALL
static double fit(const double *x) {
  double a[9], b[3] = {1, 2, 3}, work[200];
  int lwork = 200, info;
  memcpy(a, x, sizeof a);
  dgels_("N", &n, &n, &one, a, &n, b, &n, work, &lwork, &info);
  return b[1];
}

static double exponential_slope(const double *x, const double *v) { return __enzyme_fwddiff((void *)exponential, x, v); }
#endif

#define GRADIENT(f, x, ...) (memset(dx, 0, sizeof dx), __enzyme_autodiff((void *)f, x, dx, ##__VA_ARGS__), dx)

int main(void) {
  double dx[9], identity[9] = {1, 0, 0, 0, 1, 0, 0, 0, 1}, corner[9] = {[8] = 1};
  double indefinite[9] = {1, 0, 0, 0, -1, 0, 0, 0, 2}, singular[9] = {2, 0, 0, 0, 3}, flat[9] = {1};
  near("jitter", 0, GRADIENT(with_jitter, indefinite)[8], 0.25, 1e-14);
  near("repeated eigenvalues", 0, GRADIENT(exponential, identity)[1], exp(1), 1e-7);
  near("constant matrix", 0, GRADIENT(repeated, identity, enzyme_const, indefinite)[2], 0.25, 1e-14);
  near("last pivot zero", 0, GRADIENT(determinant, singular)[8], 6, 1e-14);
  near("no factors", 0, isnan(__enzyme_fwddiff((void *)determinant, flat, corner)), 1, 0);
  near("null arrays", 0, GRADIENT(with_nulls, singular)[0], 0.75, 1e-14);
  // The adjoint of the factors is zero at the minimum, but its tangent is not.
  double second[9] = {0}, first[9] = {0};
  __enzyme_fwddiff((void *)square_slope, identity, corner, first, second);
  near("at a minimum", 0, second[0], 2, 1e-14);
#ifdef ALL
  near("no reflections", 0, GRADIENT(fit, identity)[1], -1, 1e-14);
  double v[9] = {0, 0, 1};
  memset(dx, 0, sizeof dx), __enzyme_autodiff((void *)exponential_slope, identity, dx, enzyme_const, v);
  near("second order at repeated eigenvalues", 0, dx[5], exp(1) / 2, 1e-4);
#endif
  return verdict();
}
