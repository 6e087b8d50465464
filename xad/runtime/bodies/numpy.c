// The routines behind NumPy's sorting and linear algebra on traced arrays, which
// api/numpy_functions/kernels.py calls. They are differentiated as any program is, so none of them
// skips work for a zero: its derivative need not be zero. Matrices are in row-major order.

#include <math.h>
#include <stdint.h>

// A stable merge sort of the indices, from the bottom up, in which NaN comes last.
#define DEFINE_ORDER(name, type)                                                             \
  void name(const type *x, int64_t *order, int64_t *spare, int64_t n) {                      \
    for (int64_t i = 0; i < n; i++) order[i] = i;                                            \
    for (int64_t run = 1; run < n; run *= 2) {                                               \
      for (int64_t start = 0; start < n; start += 2 * run) {                                 \
        int64_t middle = start + run < n ? start + run : n;                                  \
        int64_t end = middle + run < n ? middle + run : n;                                   \
        for (int64_t left = start, right = middle, at = start; at < end; at++) {             \
          bool takes_right = left == middle;                                                 \
          if (left < middle && right < end) {                                                \
            type a = x[order[left]], b = x[order[right]];                                    \
            takes_right = b < a || (isnan((double)a) && !isnan((double)b));                  \
          }                                                                                  \
          spare[at] = order[takes_right ? right++ : left++];                                 \
        }                                                                                    \
      }                                                                                      \
      for (int64_t i = 0; i < n; i++) order[i] = spare[i];                                   \
    }                                                                                        \
  }

DEFINE_ORDER(xad_numpy_order, double)
DEFINE_ORDER(xad_numpy_order_integers, int64_t)

// Swaps two rows or columns of `count` elements, which are `step` apart.
static void swap(double *a, double *b, int64_t count, int64_t step) {
  for (int64_t i = 0; i < count; i++) {
    double first = a[i * step];
    a[i * step] = b[i * step];
    b[i * step] = first;
  }
}

static void subtract(double *restrict row, double factor, const double *restrict other,
                     int64_t count) {
  for (int64_t j = 0; j < count; j++) row[j] -= factor * other[j];
}

// Solves a x = b for m columns, by Gaussian elimination with partial pivoting.
void xad_numpy_solve(const double *a, const double *b, double *x, double *lu, int64_t n,
                     int64_t m) {
  for (int64_t i = 0; i < n * n; i++) lu[i] = a[i];
  for (int64_t i = 0; i < n * m; i++) x[i] = b[i];
  for (int64_t k = 0; k < n; k++) {
    int64_t best = k;
    for (int64_t i = k + 1; i < n; i++)
      if (fabs(lu[i * n + k]) > fabs(lu[best * n + k])) best = i;
    swap(lu + k * n, lu + best * n, n, 1);
    swap(x + k * m, x + best * m, m, 1);
    for (int64_t i = k + 1; i < n; i++) {
      double factor = lu[i * n + k] / lu[k * n + k];
      subtract(lu + i * n + k + 1, factor, lu + k * n + k + 1, n - k - 1);
      subtract(x + i * m, factor, x + k * m, m);
    }
  }
  for (int64_t k = n - 1; k >= 0; k--) {
    for (int64_t i = k + 1; i < n; i++) subtract(x + k * m, lu[k * n + i], x + i * m, m);
    for (int64_t j = 0; j < m; j++) x[k * m + j] /= lu[k * n + k];
  }
}

// Gives n numbers whose product is the determinant. Pivoting is complete, and the last block of two
// rows is multiplied out, so a pivot that is divided by is zero only if the rank is below n - 2.
// The first and second derivatives, which are then zero, are therefore right for singular matrices.
void xad_numpy_pivots(const double *a, double *pivots, double *lu, int64_t n) {
  if (n == 1) pivots[0] = a[0];
  if (n < 2) return;
  for (int64_t i = 0; i < n * n; i++) lu[i] = a[i];
  double sign = 1;
  for (int64_t k = 0; k < n - 2; k++) {
    int64_t row = k, column = k;
    for (int64_t i = k; i < n; i++)
      for (int64_t j = k; j < n; j++)
        if (fabs(lu[i * n + j]) > fabs(lu[row * n + column])) row = i, column = j;
    swap(lu + k * n, lu + row * n, n, 1);
    swap(lu + k, lu + column, n, n);
    if ((row == k) != (column == k)) sign = -sign;
    double pivot = pivots[k] = lu[k * n + k];
    double divisor = fabs(pivot) < 0x1p-1022 ? 1 : pivot;
    for (int64_t i = k + 1; i < n; i++)
      subtract(lu + i * n + k + 1, lu[i * n + k] / divisor, lu + k * n + k + 1, n - k - 1);
  }
  const double *block = lu + (n - 2) * (n + 1);
  pivots[n - 2] = block[0] * block[n + 1] - block[1] * block[n];
  pivots[n - 1] = sign;
}

// Reads the lower triangle of `a`, as NumPy does, and writes that of `l`.
void xad_numpy_cholesky(const double *a, double *l, int64_t n) {
  for (int64_t i = 0; i < n; i++)
    for (int64_t j = 0; j <= i; j++) {
      double rest = a[i * n + j];
      for (int64_t k = 0; k < j; k++) rest -= l[i * n + k] * l[j * n + k];
      l[i * n + j] = j == i ? sqrt(rest) : rest / l[j * n + j];
    }
}
