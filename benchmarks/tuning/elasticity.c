// The neo-Hookean energy of tetrahedra: long arithmetic between gathers.
#include "inputs.h"

typedef struct {
  int m;
  const int* v;
  const double* b;
} Data;

static double objective(const double* __restrict x, const Data* __restrict d) {
  double e = 0;
  for (int t = 0; t < d->m; t++) {
    double D[3][3], F[3][3], tr = 0;
    const int* v = d->v + 4 * t;
    for (int a = 0; a < 3; a++)
      for (int c = 0; c < 3; c++) D[c][a] = x[3 * v[a + 1] + c] - x[3 * v[0] + c];
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++) {
        F[i][j] = i == j;
        for (int k = 0; k < 3; k++) F[i][j] += D[i][k] * d->b[9 * t + 3 * k + j];
        tr += F[i][j] * F[i][j];
      }
    double J = F[0][0] * (F[1][1] * F[2][2] - F[1][2] * F[2][1]) -
               F[0][1] * (F[1][0] * F[2][2] - F[1][2] * F[2][0]) +
               F[0][2] * (F[1][0] * F[2][1] - F[1][1] * F[2][0]),
           l = log(J);
    e += 0.5 * (tr - 3) - l + 2 * l * l;
  }
  return e;
}

static int setup(Data* d, double** x, int scale) {
  int m = 80000 * scale;
  *d = (Data){m, indices(4 * m, 4000), uniform(9 * m, -.1, .1)};
  *x = uniform(12000, 0, 1);
  return 12000;
}

#include "harness.h"
