// The routines behind NumPy's sorting and linear algebra on traced arrays, which
// api/numpy_functions/kernels.py calls. They are differentiated as any program is, so none of them
// skips work for a zero: its derivative need not be zero. Matrices are in row-major order.

#include <stdint.h>

#include "models.h"
#include "spectra.h"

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

// Returns the number of steps that a model must take, which is 0 in a plain call. In a derivative,
// frontend/prepare/libraries/decompositions.py replaces the call, so it must not be folded before.
__attribute__((noinline)) int xad_numpy_steps(void) {
  volatile int none = 0;
  return none;
}

// Returns the depth to which derivatives are nested. It is replaced in the same way.
__attribute__((noinline)) int xad_numpy_depth(void) {
  volatile int none = 0;
  return none;
}

enum { PANEL = 4 };

// Applies to two columns the PANEL steps of elimination that begin at `start`, below their rows.
INLINE void subtract_panel(double *restrict first, double *restrict second,
                           const double *restrict panel, int64_t start, int64_t n) {
  const double *u = first + start, *v = second + start;
  double u0 = u[0], u1 = u[1], u2 = u[2], u3 = u[3], v0 = v[0], v1 = v[1], v2 = v[2], v3 = v[3];
  for (int64_t i = start + PANEL; i < n; i++) {
    double l0 = panel[i], l1 = panel[n + i], l2 = panel[2 * n + i], l3 = panel[3 * n + i];
    first[i] = first[i] - u0 * l0 - u1 * l1 - u2 * l2 - u3 * l3;
    second[i] = second[i] - v0 * l0 - v1 * l1 - v2 * l2 - v3 * l3;
  }
}

// Gaussian elimination with partial pivoting, in place. Step k swaps the rows k and `swaps[k]`.
// `lu` is in column-major order, so that every long loop here and in `substitute` is an update of
// adjacent elements. The columns to the right of a panel are updated once for all its steps, and
// two at a time, since memory is the limit. So `lu` must have one column to spare.
static void factorise(double *lu, int64_t *swaps, int64_t n) {
  for (int64_t start = 0; start < n; start += PANEL) {
    int64_t end = start + PANEL < n ? start + PANEL : n;
    for (int64_t k = start; k < end; k++) {
      double *column = lu + k * n, largest = fabs(column[k]);
      int64_t best = k;
      for (int64_t i = k + 1; i < n; i++)
        if (fabs(column[i]) > largest) largest = fabs(column[i]), best = i;
      swaps[k] = best;
      if (best != k) swap(lu + k, lu + best, n, n);
      double pivot = column[k];
      for (int64_t i = k + 1; i < n; i++) column[i] /= pivot;
      for (int64_t j = k + 1; j < end; j++)
        subtract(lu + j * n + k + 1, lu[j * n + k], column + k + 1, n - k - 1);
    }
    const double *panel = lu + start * n, *l = panel + start;
    for (int64_t j = end; j < n; j++) {
      double *u = lu + j * n + start;
      u[1] -= l[1] * u[0];
      u[2] = u[2] - l[2] * u[0] - l[n + 2] * u[1];
      u[3] = u[3] - l[3] * u[0] - l[n + 3] * u[1] - l[2 * n + 3] * u[2];
    }
    for (int64_t j = end; j < n; j += 2)
      subtract_panel(lu + j * n, lu + (j + 1) * n, panel, start, n);
  }
}

// Subtracts from each of `count` rows a multiple of `pivot_row`. Rows have m elements.
INLINE void eliminate(double *restrict rows, const double *restrict factors,
                      const double *restrict pivot_row, int64_t count, int64_t m) {
  FOR(i, count) FOR(j, m) rows[i * m + j] -= factors[i] * pivot_row[j];
}

// Overwrites the m columns of `x` with the solutions for them.
INLINE void substitute(const double *lu, const int64_t *swaps, double *x, int64_t n, int64_t m) {
  FOR(k, n) swap(x + k * m, x + swaps[k] * m, m, 1);
  FOR(k, n) eliminate(x + (k + 1) * m, lu + k * n + k + 1, x + k * m, n - k - 1, m);
  for (int64_t k = n - 1; k >= 0; k--) {
    FOR(j, m) x[k * m + j] /= lu[k * n + k];
    eliminate(x, lu + k * n, x + k * m, k, m);
  }
}

// Returns `n`, as a number that is not known to the compiler if it is large. Ahead of
// differentiation LLVM would unroll a loop of up to about 60 steps, whose adjoint then spills.
static int64_t kept_rolled(int64_t n) {
  if (n <= 16) return n;
  volatile int64_t hidden = n;
  return hidden;
}

// Writes b - a x. The order of each sum is free, so that it can be vectorised for one column.
INLINE void write_residual(double *restrict residual, const double *a, const double *b,
                           const double *x, int64_t n, int64_t m) {
#pragma clang fp reassociate(on)
  FOR(i, n) {
    double sum = 0;
    if (m == 1) FOR(k, n) sum += a[i * n + k] * x[k];
    FOR(j, m) residual[i * m + j] = b[i * m + j] - sum;
    if (m != 1) FOR(k, n) subtract(residual + i * m, a[i * n + k], x + k * m, m);
  }
}

// Solves a x = b for m columns. The elimination has no derivative, which would take n^3 operations
// for each lane. Each step of iterative refinement takes n^2, and makes one more order right.
void xad_numpy_solve(const double *a, const double *b, double *x, int64_t n, int64_t m) {
  double *lu = numbers(n * (n + 1)), *solution = numbers(n * m), *residual = numbers(n * m);
  int depth = xad_numpy_depth();
  int64_t *swaps = calloc(n + 1, sizeof *swaps);
  FOR(j, n) FOR(i, n) lu[j * n + i] = constant(a[i * n + j]);
  FOR(i, n * m) solution[i] = constant(b[i]);
  factorise(lu, swaps, n);
  substitute(lu, swaps, solution, n, m);
  FOR(i, n * m) x[i] = solution[i];
  n = kept_rolled(n);
  FOR(step, depth) {
    write_residual(residual, a, b, x, n, m);
    substitute(lu, swaps, residual, n, m);
    FOR(i, n * m) x[i] = xad_surrogate(solution[i], x[i] + residual[i]);
  }
  free(lu), free(solution), free(residual), free(swaps);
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

// Applies I - u[m] u u' to an m by n matrix, from row and column k on.
static void reflect(double *a, const double *u, double *sums, long k, long m, long n) {
  for (long j = k; j < n; j++) sums[j] = 0;
  for (long i = k; i < m; i++) subtract(sums + k, -u[i], a + i * n + k, n - k);
  for (long i = k; i < m; i++) subtract(a + i * n + k, u[m] * u[i], sums + k, n - k);
}

// Householder's QR of an m by n matrix, with LAPACK's signs, and `kept` columns of Q. Each row of
// `v` holds the vector of a reflection, then its factor, and then a sign.
// LAPACK leaves out a reflection whose tail is zero, which would lose the derivative by that tail.
// Here it is made, and its change of sign is undone.
void xad_numpy_qr(const double *a, double *q, double *r, double *v, double *sums, int64_t m,
                  int64_t n, int64_t kept) {
  FOR(i, m * n) r[i] = a[i];
  long count = m < n ? m : n;
  for (long k = 0; k < count; k++) {
    double *u = v + k * (m + 2), tail = 0, square = 0;
    for (long i = k + 1; i < m; i++) tail = fmax(tail, fabs(constant(r[i * n + k])));
    double scale = fmax(tail, fabs(constant(r[k * n + k])));
    u[m + 1] = tail > 0 || !(scale > 0) ? 1 : -1;
    if (!(scale > 0)) continue;
    for (long i = k; i < m; i++) u[i] = r[i * n + k] / scale, square += u[i] * u[i];
    double length = copysign(sqrt(square), constant(u[k]));
    u[k] += length;
    u[m] = 1 / (length * u[k]);
    reflect(r, u, sums, k, m, n);
    for (long j = k; j < n; j++) r[k * n + j] *= u[m + 1];
    for (long i = k + 1; i < m; i++) r[i * n + k] = 0;
  }
  FOR(i, kept) q[i * kept + i] = i < count ? v[i * (m + 2) + m + 1] : 1;
  for (long k = count - 1; k >= 0; k--) reflect(q, v + k * (m + 2), sums, k, m, kept);
}

// NumPy's own `eigh` or `svd`, by way of Python, so that vectors have the signs that it gives them.
typedef void Solver(const double *a, double *values, double *left, double *right, int64_t m,
                    int64_t n, int64_t in_left, int64_t in_right);

// Calls the solver at `address`. It sees only memory of its own, which has no derivative.
static void decompose(int64_t address, const double *a, double *values, double *left, double *right,
                      int64_t m, int64_t n, int64_t in_left, int64_t in_right) {
  long count = m < n ? m : n;
  double *matrix = numbers(m * n), *results = numbers(count + in_left * m + in_right * n);
  double *first = results + count, *second = first + in_left * m;
  FOR(i, m * n) matrix[i] = constant(a[i]);
  ((Solver *)address)(matrix, results, first, second, m, n, in_left, in_right);
  FOR(i, count) values[i] = results[i];
  FOR(i, in_left * m) left[i] = first[i];
  FOR(i, in_right * n) right[i] = second[i];
  free(matrix);
  free(results);
}

// In the routines below each vector is a row, and `solver` holds an address. Repeated values are
// set apart by GAP, unless only the first derivatives of the values themselves are wanted.
#define GAP 0x1p-26

void xad_numpy_eigh(const double *a, const int64_t *solver, double *values, double *vectors,
                    double *copy, int64_t n, int64_t wants_vectors) {
  int steps = xad_numpy_steps();
  decompose(*solver, a, values, vectors, 0, n, n, n, 0);
  if (!steps) return;
  FOR(i, n) FOR(j, n) copy[i * n + j] = i < j ? a[j * n + i] : a[i * n + j];
  bool separates = (wants_vectors || steps > 1) && xad_is_active(copy[0]);
  model_eigenpairs(copy, values, vectors, n, separates ? GAP : 0, steps);
}

void xad_numpy_svd(const double *a, const int64_t *solver, double *values, double *left,
                   double *right, double *copy, int64_t m, int64_t n, int64_t count,
                   int64_t in_left, int64_t in_right, int64_t wants_vectors) {
  int steps = xad_numpy_steps();
  decompose(*solver, a, values, left, right, m, n, in_left, in_right);
  if (!steps) return;
  FOR(i, m * n) copy[i] = a[i];
  View view = {copy, m, n, n, 1};
  double *before = numbers(count);
  FOR(j, count) before[j] = values[j];
  bool separates = (wants_vectors || steps > 1) && xad_is_active(copy[0]);
  separate_singular(values, before, count, separates ? GAP : 0);
  stretch(view, right, before, values);
  if (wants_vectors) model_right_vectors(transposed(view), values, left, in_left, steps);
  model_right_vectors(view, values, right, in_right, steps);
  free(before);
}

// The same decomposition, with no derivative.
void xad_numpy_constant_svd(const double *a, const int64_t *solver, double *values, double *left,
                            double *right, int64_t m, int64_t n, int64_t count) {
  decompose(*solver, a, values, left, right, m, n, count, count);
}

#define DEFINE_MAP(name)                                         \
  void xad_numpy_##name(const double *x, double *y, int64_t n) { \
    FOR(i, n) y[i] = name(x[i]);                                 \
  }

DEFINE_MAP(lgamma)
DEFINE_MAP(tgamma)
DEFINE_MAP(j0)
DEFINE_MAP(j1)
