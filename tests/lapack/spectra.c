// Eigenvalues and singular values, with and without vectors. What a routine destroys is cleared.
#include "fortran.h"
#define COUNT 6
#define OPTIONS 32
#include "routines.h"

static inline void routine(int which, int options, real *a, real *b, real *c, real *u, real *v) {
  LOCALS;
  const char *job = BIT(1) ? "V" : "N", *jobs = "NSOA";
  int keeps_b = BIT(1), left = options >> 3, right = BIT(1) ? (left + 1) % 4 : 0, type = left % 3 + 1;
  switch (which) {
  CASE(0) dsyev_(job, UPLO, &n, b, &ld, u, work, &lwork, &info); break;
  CASE(1)
    m = n - BIT(0), k = n - BIT(2), keeps_b = left == 2 || right == 2;
    dgesvd_(jobs + left, jobs + right, &m, &k, b, &ld, u, a, &ld, c, &ld, work, &lwork, &info);
    // Only the first min(m, k) vectors are a result.
    for (int i = 0; i < n; i++) b[(n - 1) * LD + i] = b[i * LD + n - 1] = 0;
    break;
  CASE(2) dsyevd_(job, UPLO, &n, b, &ld, u, work, &lwork, iwork, &lwork, &info); break;
  CASE(3) dsygv_(&type, job, UPLO, &n, b, &ld, a, &ld, u, work, &lwork, &info); break;
  CASE(4) dstev_(job, &n, u, v, b, &ld, work, &info), memset(v, 0, n * sizeof *v); break;
  CASE(5)
    left = left == 3 && m != k ? 1 : left, keeps_b = 0;
    dgesdd_(jobs + left, &m, &k, b, &ld, u, a, &ld, c, &ld, work, &lwork, iwork, &info);
  }
  if (!keeps_b) memset(b, 0, SIZE * sizeof *b);
}
