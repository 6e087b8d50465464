// LAPACK's routines as C programs declare them, without the lengths of their strings.
typedef double real;
typedef const char *Text;
typedef int *Int;
typedef real *Real;

void dgetrf_(Int, Int, Real, Int, Int, Int), dgesv_(Int, Int, Real, Int, Int, Real, Int, Int),
    dgetrs_(Text, Int, Int, Real, Int, Int, Real, Int, Int), dgetri_(Int, Real, Int, Int, Real, Int, Int),
    dpotrf_(Text, Int, Real, Int, Int), dpotri_(Text, Int, Real, Int, Int),
    dpotrs_(Text, Int, Int, Real, Int, Real, Int, Int), dposv_(Text, Int, Int, Real, Int, Real, Int, Int),
    dtrtrs_(Text, Text, Text, Int, Int, Real, Int, Real, Int, Int), dtrtri_(Text, Text, Int, Real, Int, Int),
    dgeqrf_(Int, Int, Real, Int, Real, Real, Int, Int), dgelqf_(Int, Int, Real, Int, Real, Real, Int, Int),
    dorgqr_(Int, Int, Int, Real, Int, Real, Real, Int, Int), dorglq_(Int, Int, Int, Real, Int, Real, Real, Int, Int),
    dormqr_(Text, Text, Int, Int, Int, Real, Int, Real, Real, Int, Real, Int, Int),
    dormlq_(Text, Text, Int, Int, Int, Real, Int, Real, Real, Int, Real, Int, Int),
    dgels_(Text, Int, Int, Int, Real, Int, Real, Int, Real, Int, Int),
    dsyev_(Text, Text, Int, Real, Int, Real, Real, Int, Int),
    dsyevd_(Text, Text, Int, Real, Int, Real, Real, Int, Int, Int, Int),
    dsygv_(Int, Text, Text, Int, Real, Int, Real, Int, Real, Real, Int, Int),
    dstev_(Text, Int, Real, Real, Real, Int, Real, Int),
    dgesvd_(Text, Text, Int, Int, Real, Int, Real, Real, Int, Real, Int, Real, Int, Int),
    dgesdd_(Text, Int, Int, Real, Int, Real, Real, Int, Real, Int, Real, Int, Int, Int),
    dgbtrf_(Int, Int, Int, Int, Real, Int, Int, Int), dgbsv_(Int, Int, Int, Int, Real, Int, Int, Real, Int, Int),
    dgbtrs_(Text, Int, Int, Int, Int, Real, Int, Int, Real, Int, Int),
    dpbsv_(Text, Int, Int, Int, Real, Int, Real, Int, Int),
    dtbtrs_(Text, Text, Text, Int, Int, Int, Real, Int, Real, Int, Int),
    dgttrf_(Int, Real, Real, Real, Real, Int, Int), dgtsv_(Int, Int, Real, Real, Real, Real, Int, Int),
    dgttrs_(Text, Int, Int, Real, Real, Real, Real, Int, Real, Int, Int), dptsv_(Int, Int, Real, Real, Real, Int, Int),
    dlacpy_(Text, Int, Int, Real, Int, Real, Int), dlaset_(Text, Int, Int, Real, Real, Real, Int);

#define UPLO (BIT(0) ? "U" : "L")
#define TRANS (BIT(1) ? "T" : "N")
#define DIAG (BIT(2) ? "U" : "N")
// The locals of `routine`. A matrix of m rows and k columns is tall, wide or square.
#define LOCALS                                                                                   \
  int n = LD - 1, m = BIT(0) ? n - 2 : n, k = BIT(2) ? n - 2 : n, two = 2, ld = LD, info, ipiv[LD]; \
  int lwork = 100 * LD, iwork[100 * LD];                                                         \
  real work[100 * LD]
