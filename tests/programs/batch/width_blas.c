// BLAS at a width, against single calls. The primal, which works in place, must run once.
// FLAGS: -lopenblas
#include <cblas.h>
#include <string.h>
#include <xad.h>

#include "../check.h"

enum { N = 3, ALL = N * N + 2 * N, WIDTH = 3 };

static void step(double *z, int n) {
  double *a = z, *x = a + n * n, *y = x + n, square[N * N];
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, n, n, n, x[0], a, n, a, n, 0, square, n);
  cblas_dgemv(CblasRowMajor, CblasNoTrans, n, n, 0.5, square, n, x, 1, x[1], y, 1);
  cblas_daxpy(n, cblas_ddot(n, x, 1, y, 1), y, 1, x, 1);
  cblas_dscal(n * n, 1 / cblas_dnrm2(n, x, 1), a, 1);
}

#define CHECK(request)                                                                  \
  do {                                                                                  \
    double z[ALL], once[ALL], wide[WIDTH][ALL], single[WIDTH][ALL];                     \
    fill(z, ALL), fill(*wide, WIDTH * ALL), memcpy(single, wide, sizeof wide);          \
    request((void *)step, enzyme_width, WIDTH, enzyme_dupv, sizeof z, z, wide, n);      \
    for (int k = 0; k < WIDTH; k++) {                                                   \
      fill(once, ALL), request((void *)step, once, single[k], n);                       \
      for (int i = 0; i < ALL; i++) {                                                   \
        near(#request " primal", i, z[i], once[i], 1e-12);                              \
        near(#request, k * ALL + i, wide[k][i], single[k][i], 1e-10);                   \
      }                                                                                 \
    }                                                                                   \
  } while (0)

int main(void) {
  int n = input_int(N);
  CHECK(__enzyme_fwddiff);
  CHECK(__enzyme_autodiff);
  return verdict();
}
