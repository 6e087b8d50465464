// A band matrix and its LU factors, which krylov.h uses when its iteration alone makes no progress.

typedef struct {
  long n, width;  // An entry is at most `width` from the diagonal, or twice that above it in U.
  long *pivots;
  double *row_scales, *column_scales;
  double entries[];
} Band;

static long band_size(long n, long width) { return n * (3 * width + 1); }

static Band *new_band(long n, long width) {
  long size = band_size(n, width);
  Band *a = allocate(sizeof(Band) + (size + 2 * n) * sizeof(double) + n * sizeof(long));
  *a = (Band){n, width, (long *)(a->entries + size + 2 * n), a->entries + size, a->entries + size + n};
  return a;
}

// Returns row i, to be indexed by column.
static double *row(Band *a, long i) { return a->entries + 3 * a->width * i + a->width; }

// Returns the index after the last that is at most `distance` beyond i.
static long reach(Band *a, long i, long distance) {
  return i + distance < a->n ? i + distance + 1 : a->n;
}

#define EACH_NEAR(a, i, j) \
  for (long j = (i) > (a)->width ? (i) - (a)->width : 0; j < reach(a, i, (a)->width); j++)

// Finds the logarithms of the scales of the rows and columns, by least squares. Pivots that are
// chosen by them do not depend on the units of the equations.
static void equilibrate(Band *a) {
  FOR(sweep, 16) FOR(i, a->n) {
    bool is_row = sweep % 2 == 0;
    double total = 0, count = 0, *others = is_row ? a->column_scales : a->row_scales;
    EACH_NEAR(a, i, j) {
      double entry = is_row ? row(a, i)[j] : row(a, j)[i];
      if (entry != 0) total += exponent(entry) - others[j], count++;
    }
    (is_row ? a->row_scales : a->column_scales)[i] = count ? total / count : 0;
  }
}

static void swap(double *x, double *y) {
  double first = *x;
  *x = *y, *y = first;
}

// Replaces the matrix by its factors. Returns false if it is singular.
static bool factorise(Band *a) {
  equilibrate(a);
  FOR(j, a->n) {
    long pivot = -1, bottom = reach(a, j, a->width), right = reach(a, j, 2 * a->width);
    double most = -INFINITY;
    for (long i = j; i < bottom; i++) {
      double size = exponent(row(a, i)[j]) - a->row_scales[i];
      if (row(a, i)[j] != 0 && size > most) most = size, pivot = i;
    }
    if (pivot < 0) return false;
    a->pivots[j] = pivot;
    swap(a->row_scales + j, a->row_scales + pivot);
    for (long k = j; k < right; k++) swap(row(a, j) + k, row(a, pivot) + k);
    for (long i = j + 1; i < bottom; i++) {
      double factor = row(a, i)[j] /= row(a, j)[j];
      if (factor != 0) add_multiple(row(a, i) + j + 1, -factor, row(a, j) + j + 1, right - j - 1);
    }
  }
  return true;
}

// Replaces a right-hand side by the solution.
static void solve_by_factors(Band *a, double *x) {
  FOR(j, a->n) {
    swap(x + j, x + a->pivots[j]);
    for (long i = j + 1; i < reach(a, j, a->width); i++) x[i] -= row(a, i)[j] * x[j];
  }
  for (long i = a->n - 1; i >= 0; i--) {
    long count = reach(a, i, 2 * a->width) - i - 1;
    x[i] = (x[i] - inner(row(a, i) + i + 1, x + i + 1, count)) / row(a, i)[i];
  }
}
