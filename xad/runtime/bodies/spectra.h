// Derivatives of eigenpairs and singular triplets, from the values that a library found for them.
//
// An iterative solver does no work on entries that are zero already, so its own derivative is wrong
// at a diagonal matrix. Newton's method from the solution moves no value, but each step doubles
// the order up to which the derivatives are right. The step is that of Ogita and Aishima's
// iterative refinement for symmetric matrices.

// Returns zeroed memory, with one number to spare so that it is never empty.
INLINE double *numbers(long count) { return calloc(count + 1, sizeof(double)); }

// Eigenvectors have no derivative where eigenvalues repeat, though V f(L) V' has one. It comes out
// right if they are set apart by `gap`, relative to their size. A zero moves only upwards, and by
// too little to pass a test of rank, unless all are zero. `values` is in ascending order.
static void separate(double *values, long count, double gap) {
  double largest = count ? fmax(fabs(values[0]), fabs(values[count - 1])) : 0;
  for (long first = 0, end; first < count; first = end) {
    double value = values[first], size = fabs(value);
    for (end = first + 1; end < count && values[end] - value <= size * gap / 1024;) end++;
    for (long i = first; i < end && end > first + 1; i++)
      if (size > 0) values[i] = value + size * gap * (i - (first + end - 1) / 2.0);
      else values[i] = (largest > 0 ? largest * gap * gap * gap : gap) * (i - first);
  }
}

// Does the same for singular values, which are in descending order. A zero stays, because it has a
// kink in any case.
INLINE void separate_singular(double *values, const double *before, long count, double gap) {
  FOR(j, count) values[j] = -before[j];
  separate(values, count, gap);
  FOR(j, count) values[j] = before[j] > 1e-300 ? -values[j] : before[j];
}

INLINE double dot(const double *x, const double *y, long n) {
  double total = 0;
  FOR(i, n) total += x[i] * y[i];
  return total;
}

// One step for `count` eigenpairs of a symmetric matrix of order n, whose other eigenvalues are
// zero. `images` has the matrix times each vector, and is overwritten.
static void refine(double *values, double *vectors, double *images, long n, long count) {
  double *moves = numbers(n * count);
  FOR(j, count) {
    double *x = vectors + j * n, *y = images + j * n;
    values[j] = xad_surrogate(values[j], dot(x, y, n) / dot(x, x, n));
    FOR(k, n) y[k] = xad_surrogate(0, y[k] - values[j] * x[k]);
  }
  FOR(j, count) {
    double *residual = images + j * n, *move = moves + j * n;
    double outside = count < n && values[j] > 0 ? 1 / values[j] : 0;
    FOR(k, n) move[k] = outside * residual[k];
    FOR(i, count) {
      double *x = vectors + i * n, along = dot(x, residual, n), gap = values[j] - values[i];
      double share = i == j ? xad_surrogate(0, 1 - dot(x, x, n)) / 2 : 0;
      if (fabs(gap) > 1e-300) share = along / gap;
      FOR(k, n) move[k] += (share - outside * along) * x[k];
    }
  }
  FOR(k, n * count) vectors[k] = xad_surrogate(vectors[k], vectors[k] + moves[k]);
  free(moves);
}

// Gives constant eigenpairs their derivatives by `matrix`, which is overwritten. All is by columns.
static void model_eigenpairs(double *matrix, double *values, double *vectors, long n, double gap,
                             int steps) {
  double *before = numbers(n), *images = numbers(n * n);
  FOR(j, n) before[j] = values[j];
  separate(values, n, gap);
  FOR(j, n) {
    double *x = vectors + j * n, shift = constant(values[j] - before[j]);
    if (fabs(shift) > 1e-300) FOR(i, n) FOR(k, n) matrix[i * n + k] += shift * x[i] * x[k];
  }
  FOR(step, steps) {
    FOR(j, n) FOR(i, n) images[j * n + i] = dot(matrix + i * n, vectors + j * n, n);
    refine(values, vectors, images, n, n);
  }
  free(before);
  free(images);
}

// A matrix whose entry (i, j) is at `i * down + j * across`.
typedef struct {
  void *data;
  long rows, columns, down, across;
} View;

INLINE View transposed(View a) { return (View){a.data, a.columns, a.rows, a.across, a.down}; }

// Sets `image` to A' A x, and gives the length of A x.
INLINE double apply_twice(View a, const double *x, double *image) {
  const double *data = a.data;
  double square = 0;
  FOR(k, a.columns) image[k] = 0;
  FOR(i, a.rows) {
    double entry = 0;
    FOR(k, a.columns) entry += data[i * a.down + k * a.across] * x[k];
    FOR(k, a.columns) image[k] += data[i * a.down + k * a.across] * entry;
    square += entry * entry;
  }
  return sqrt(square);
}

// Changes `a` so that its singular values go from `before` to `after`, by way of its right vectors.
static void stretch(View a, const double *vectors, const double *before, const double *after) {
  double *data = a.data;
  FOR(j, a.rows < a.columns ? a.rows : a.columns) {
    if (!(fabs(after[j] - before[j]) > 1e-300)) continue;
    const double *x = vectors + j * a.columns;
    FOR(i, a.rows) {
      double entry = 0;
      FOR(k, a.columns) entry += data[i * a.down + k * a.across] * x[k];
      entry *= after[j] / before[j] - 1;
      FOR(k, a.columns) data[i * a.down + k * a.across] += constant(entry * x[k]);
    }
  }
}

// Gives derivatives to `count` right singular vectors of `a`, and to the singular values.
static void model_right_vectors(View a, double *values, double *vectors, long count, int steps) {
  long n = a.columns, rank = a.rows < n ? a.rows : n;
  double *squares = numbers(count), *images = numbers(n * count);
  FOR(j, rank) squares[j] = constant(values[j] * values[j]);
  FOR(step, steps) {
    FOR(j, count) {
      double *x = vectors + j * n, length = apply_twice(a, x, images + j * n);
      if (j < rank) values[j] = xad_surrogate(values[j], length / sqrt(dot(x, x, n)));
    }
    refine(squares, vectors, images, n, count);
  }
  free(squares);
  free(images);
}
