// CBLAS in double precision, in both layouts, to second order.
// FLAGS: -lopenblas
#include <cblas.h>

typedef double real;
#define STEP 1e-6
#define SECOND_ORDER

#define LAYOUT (BIT(0) ? CblasRowMajor : CblasColMajor)
#define TRANS(k) (BIT(k) ? (BIT(2) ? CblasConjTrans : CblasTrans) : BIT(1) ? CblasConjNoTrans : CblasNoTrans)
#define UPLO (BIT(4) ? CblasUpper : CblasLower)
#define DIAG (BIT(2) ? CblasUnit : CblasNonUnit)
#define SIDE (BIT(1) ? CblasRight : CblasLeft)
#define ROUTINES \
  case 0: result = cblas_ddot(m, u, incu, v, incv); break; \
  case 1: result = cblas_dnrm2(m, u, 1 + BIT(0)); break; \
  case 2: cblas_daxpy(m, alpha, u, incu, v, incv); break; \
  case 3: cblas_dscal(m, alpha, u, incu); break; \
  case 4: cblas_dcopy(m, u, incu, v, incv); break; \
  case 5: cblas_dgemv(LAYOUT, TRANS(3), m, n * BIT(4), alpha, a, ld, u, incu, beta, v, incv); break; \
  case 6: cblas_dger(LAYOUT, m, n, alpha, u, incu, v, incv, a, ld); break; \
  case 7: cblas_dtrsv(LAYOUT, UPLO, TRANS(3), DIAG, m, a, ld, u, incu); break; \
  case 8: cblas_dgemm(LAYOUT, TRANS(3), TRANS(4), m, n, k, alpha, a, ld, b, ld, beta, c, ld); break; \
  case 9: cblas_dsyrk(LAYOUT, UPLO, TRANS(3), m, n, alpha, a, ld, beta, c, ld); break; \
  case 10: cblas_dtrsm(LAYOUT, SIDE, UPLO, TRANS(3), DIAG, m, n, alpha, a, ld, b, ld); break;

#include "options.h"
