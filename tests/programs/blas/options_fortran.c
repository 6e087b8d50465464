// The Fortran names in single precision, declared with and without their strings' lengths.
// FLAGS: -lopenblas
#include <stddef.h>

typedef float real;
#define STEP 1e-2

typedef const char *Option;
float sdot_(int *, real *, int *, real *, int *), snrm2_(int *, real *, int *);
int saxpy_(int *, real *, real *, int *, real *, int *);
void sscal_(int *, real *, real *, int *), scopy_(int *, real *, int *, real *, int *);
void sgemv_(Option, int *, int *, real *, real *, int *, real *, int *, real *, real *, int *, size_t);
void sger_(int *, int *, real *, real *, int *, real *, int *, real *, int *);
void strsv_(Option, Option, Option, int *, real *, int *, real *, int *, int, int, int);
void sgemm_(Option, Option, int *, int *, int *, real *, real *, int *, real *, int *, real *, real *, int *);
void ssyrk_(Option, Option, int *, int *, real *, real *, int *, real *, real *, int *);
void strsm_(Option, Option, Option, Option, int *, int *, real *, real *, int *, real *, int *);

// OpenBLAS takes "R", for conjugated but not transposed, in all routines but syrk.
#define TRANS(k) (BIT(k) ? (BIT(0) ? "c" : "T") : (BIT(0) ? "n" : BIT(1) && routine != 9 ? "R" : "No"))
#define UPLO (BIT(4) ? "U" : "l")
#define DIAG (BIT(2) ? "u" : "N")
#define SIDE (BIT(1) ? "R" : "L")
#define ROUTINES \
  case 0: result = sdot_(&m, u, &incu, v, &incv); break; \
  case 1: result = snrm2_(&m, u, &n); break; \
  case 2: saxpy_(&m, &alpha, u, &incu, v, &incv); break; \
  case 3: sscal_(&m, &alpha, u, &incu); break; \
  case 4: scopy_(&m, u, &incu, v, &incv); break; \
  case 5: sgemv_(TRANS(3), &m, &n, &alpha, a, &ld, u, &incu, &beta, v, &incv, 1); break; \
  case 6: sger_(&m, &n, &alpha, u, &incu, v, &incv, a, &ld); break; \
  case 7: strsv_(UPLO, TRANS(3), DIAG, &m, a, &ld, u, &incu, 1, 1, 1); break; \
  case 8: sgemm_(TRANS(3), TRANS(4), &m, &n, &k, &alpha, a, &ld, b, &ld, &beta, c, &ld); break; \
  case 9: ssyrk_(UPLO, TRANS(3), &m, &n, &alpha, a, &ld, &beta, c, &ld); break; \
  case 10: strsm_(SIDE, UPLO, TRANS(3), DIAG, &m, &n, &alpha, a, &ld, b, &ld); break;

#include "options.h"
