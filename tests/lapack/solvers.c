// LU and Cholesky, on matrices of more than one block. The factors count as results too.
#include "fortran.h"
#define LD 40
#define COUNT 4
#define OPTIONS 8
#include "routines.h"

static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v) {
  LOCALS;
  for (int i = 0; i < n; i++) b[i * LD + (i + 1) % n] += 20;
  switch (which) {
  CASE(0) dgetrf_(&m, &k, b, &ld, ipiv, &info); break;
  CASE(1)
    dgesv_(&n, &two, b, &ld, ipiv, c, &ld, &info);
    dgetrs_(TRANS, &n, &two, b, &ld, ipiv, a, &ld, &info);
    if (BIT(0)) dgetri_(&n, b, &ld, ipiv, work, &lwork, &info);
    break;
  CASE(2)
    dposv_(UPLO, &n, &two, a, &ld, b, &ld, &info);
    dpotrs_(UPLO, &n, &two, a, &ld, c, &ld, &info);
    if (BIT(1)) dpotri_(UPLO, &n, a, &ld, &info);
    break;
  CASE(3)
    dtrtrs_(UPLO, TRANS, DIAG, &two, &n, a, &ld, c, &ld, &info);
    dtrtri_(UPLO, DIAG, &two, a, &ld, &info);
  }
}
