// The routines of BLAS for symmetric, triangular, banded and packed matrices, and the rotations.
#include <cblas.h>
typedef double real;
#define COUNT 20
#define OPTIONS 32
#include "routines.h"

static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v) {
  int order = BIT(0) ? CblasRowMajor : CblasColMajor, uplo = BIT(1) ? CblasUpper : CblasLower;
  int trans = BIT(2) ? CblasTrans : CblasNoTrans, diag = BIT(3) ? CblasUnit : CblasNonUnit;
  int side = BIT(4) ? CblasRight : CblasLeft, incu = BIT(4) ? -2 : 1, incv = BIT(3) ? 2 : -1, m = 5, n = 4;
  real alpha = c[SIZE - 1], beta = c[SIZE - 2];
  for (int i = 0; i < SIZE; i++) b[i] += 2;
  switch (which) {
  CASE(0) cblas_dswap(n, u, incu, v, incv), c[0] = cblas_dasum(n, u, 2) * u[cblas_idamax(n, u, 1)]; break;
  CASE(1) cblas_drotg(u + options % 8, v, c, c + 1), cblas_drot(n, u, incu, v, incv, c[0], c[1]); break;
  CASE(2) c[0] = options % 4 - 2, cblas_drotm(n, u, incu, v, incv, c); break;
  CASE(3) cblas_dgbmv(order, trans, m, n, 1, 2, alpha, a, LD, u, incu, beta, v, incv); break;
  CASE(4) cblas_dsymv(order, uplo, n, alpha, a, LD, u, incu, beta, v, incv); break;
  CASE(5) cblas_dtpmv(order, uplo, trans, diag, n, b, u, incu); break;
  CASE(6) cblas_dtbsv(order, uplo, trans, diag, n, 2, b, LD, u, incu); break;
  CASE(7) cblas_dspr2(order, uplo, n, alpha, u, incu, v, incv, a); break;
  CASE(8) cblas_dsymm(order, side, uplo, m, n, alpha, a, LD, b, LD, beta, c, LD); break;
  CASE(9) cblas_dtrmm(order, side, uplo, trans, diag, m, n, alpha, a, LD, b, LD); break;
  CASE(10) cblas_dsyr2k(order, uplo, trans, m, n, alpha, a, LD, b, LD, beta, c, LD); break;
  CASE(11) cblas_dsbmv(order, uplo, n, 2, alpha, a, LD, u, incu, beta, v, incv); break;
  CASE(12) cblas_dspmv(order, uplo, n, alpha, a, u, incu, beta, v, incv); break;
  CASE(13) cblas_dtrmv(order, uplo, trans, diag, n, a, LD, u, incu); break;
  CASE(14) cblas_dtbmv(order, uplo, trans, diag, n, 2, a, LD, u, incu); break;
  CASE(15) cblas_dtpsv(order, uplo, trans, diag, n, b, u, incu); break;
  CASE(16) cblas_dsyr(order, uplo, n, alpha, u, incu, a, LD); break;
  CASE(17) cblas_dspr(order, uplo, n, alpha, u, incu, a); break;
  CASE(18) cblas_dsyr2(order, uplo, n, alpha, u, incu, v, incv, a, LD); break;
  }
}
