// Banded and tridiagonal systems that need pivoting, and LAPACK's copies.
#include "fortran.h"
#define COUNT 6
#define OPTIONS 8
#include "routines.h"

static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v) {
  LOCALS;
  int kl = 1 + BIT(0), ku = BIT(2);
  const char *part = BIT(1) ? "All" : UPLO;
  for (int i = 0; i < n; i++) c[i * LD + 2 * BIT(0)] += 5, v[i] += 4;
  switch (which) {
  CASE(0)
    dgbsv_(&n, &kl, &ku, &two, b, &ld, ipiv, c, &ld, &info);
    dgbtrs_(TRANS, &n, &kl, &ku, &two, b, &ld, ipiv, a, &ld, &info);
    break;
  CASE(1)
    dpbsv_(UPLO, &n, &two, &two, c, &ld, b, &ld, &info);
    dtbtrs_(UPLO, TRANS, DIAG, &n, &two, &two, c, &ld, a, &ld, &info);
    break;
  CASE(2)
    dgttrf_(&n, b, b + LD, b + 2 * LD, u, ipiv, &info);
    dgttrs_(TRANS, &n, &two, b, b + LD, b + 2 * LD, u, ipiv, a, &ld, &info);
    break;
  CASE(3)
    dgtsv_(&n, &two, b, b + LD, b + 2 * LD, a, &ld, &info), b[n - 2] = 0;
    dptsv_(&n, &two, v, u, c, &ld, &info);
    break;
  CASE(4) dgbtrf_(&m, &k, &kl, &ku, b, &ld, ipiv, &info); break;
  CASE(5) dlacpy_(part, &m, &k, a, &ld, b, &ld), dlaset_(part, &m, &k, u, v, c, &ld);
  }
}
