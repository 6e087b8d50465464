// LAPACKE in single precision, by rows and by columns.
#include <lapacke.h>
#undef I
typedef float real;
#define STEP 4e-3
#define TOLERANCE 5e-3
#define COUNT 5
#define OPTIONS 4
#include "routines.h"

static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v) {
  int layout = BIT(0) ? LAPACK_ROW_MAJOR : LAPACK_COL_MAJOR, uplo = BIT(1) ? 'U' : 'L', ipiv[LD];
  real work[200];
  switch (which) {
  CASE(0) c[0] = LAPACKE_sgesv(layout, 4, 2, a, LD, ipiv, b, LD); break;
  CASE(1) LAPACKE_spotrf(LAPACK_ROW_MAJOR, uplo, 4, a, LD); break;
  CASE(2) LAPACKE_ssyev_work(layout, 'V', uplo, 3, a, LD, u, work, 200); break;
  CASE(3) LAPACKE_sgesvd(layout, 'S', 'S', 4, 2, a, LD, u, b, LD, c, LD, work), memset(a, 0, SIZE * sizeof *a); break;
  CASE(4)
    for (int i = 0; i < 4; i++) b[BIT(0) ? 2 * LD + i : i * LD + 2] += 4;
    LAPACKE_sgbsv(layout, 4, 1, 1, 2, b, LD, ipiv, c, LD);
  }
}
