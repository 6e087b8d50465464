// The part of decompositions.c that is compiled once for each `Real`.

// Returns a new copy of a matrix, as doubles by columns, with or without its derivatives.
INLINE double *NAME(read)(View a, bool is_constant) {
  double *copy = numbers(a.rows * a.columns);
  FOR(j, a.columns) FOR(i, a.rows) {
    double entry = ((Real *)a.data)[i * a.down + j * a.across];
    copy[i + j * a.rows] = is_constant ? constant(entry) : entry;
  }
  return copy;
}

// Writes such a copy back, and frees it.
INLINE void NAME(write)(View a, double *copy) {
  FOR(j, a.columns) FOR(i, a.rows) {
    ((Real *)a.data)[i * a.down + j * a.across] = copy[i + j * a.rows];
  }
  free(copy);
}

// Returns the symmetric matrix that has the lower triangle of `a`.
INLINE double *NAME(read_symmetric)(View a) {
  double *copy = numbers(a.rows * a.rows);
  FOR(j, a.rows) for (long i = j; i < a.rows; i++) {
    copy[i + j * a.rows] = copy[j + i * a.rows] = ((Real *)a.data)[i * a.down + j * a.across];
  }
  return copy;
}

// Gives the eigenpairs of `matrix` their derivatives, and frees it.
// Repeated eigenvalues stay as they are if a first derivative needs no vectors.
INLINE void NAME(eigenpairs)(double *matrix, Real *values, View vectors, bool wanted, int steps) {
  View list = {values, vectors.rows, 1, 1, 0};
  double *lambda = NAME(read)(list, true), *v = NAME(read)(vectors, true);
  bool separates = (wanted || steps > 1) && xad_is_active(matrix[0]);
  model_eigenpairs(matrix, lambda, v, vectors.rows, separates ? GAP : 0, steps);
  NAME(write)(list, lambda);
  NAME(write)(vectors, v);
  free(matrix);
}

// Gives singular values and vectors their derivatives. One of `u` and `v` may have no columns.
INLINE void NAME(triplets)(View matrix, Real *values, View u, View v, bool wanted, int steps) {
  long rank = matrix.rows < matrix.columns ? matrix.rows : matrix.columns;
  View a = {NAME(read)(matrix, false), matrix.rows, matrix.columns, 1, matrix.rows};
  View list = {values, rank, 1, 1, 0};
  double *before = NAME(read)(list, true), *sigma = numbers(rank);
  double *left = NAME(read)(u, true), *right = NAME(read)(v, true);
  bool separates = (wanted || steps > 1) && xad_is_active(*(double *)a.data);
  separate_singular(sigma, before, rank, separates ? GAP : 0);
  if (v.columns) stretch(a, right, before, sigma);
  else stretch(transposed(a), left, before, sigma);
  if (u.columns) model_right_vectors(transposed(a), sigma, left, u.columns, steps);
  if (v.columns) model_right_vectors(a, sigma, right, v.columns, steps);
  NAME(write)(list, sigma);
  NAME(write)(u, left);
  NAME(write)(v, right);
  free(before);
  free(a.data);
}

// Sets repeated values apart for rules/lapack, whose results are divided by their differences so
// many times. The gap balances the error of the move against the rounding error of the quotients.
void NAME(xad_set_apart)(Real *values, long count, long are_singular, long divisions) {
  if (!divisions || count < 2) return;
  View list = {values, count, 1, 1, 0};
  double *before = NAME(read)(list, false), *after = NAME(read)(list, false);
  double gap = GAP;
  for (long i = 1; i < divisions; i++) gap *= sizeof(Real) == sizeof(double) ? 256 : 16;
  if (are_singular) separate_singular(after, before, count, gap);
  else separate(after, count, gap);
  NAME(write)(list, after);
  free(before);
}

// A Householder reflection is left out if the tail of its vector is zero, and the derivative by
// that tail is then lost. With this for the tail's norm, it is made as at any point nearby.
EXPORT Real NAME(xad_tail_norm)(Real norm, Real head, int is_squared) {
  bool is_skipped = !(norm > SMALLEST) && head * head * GAP * GAP * GAP > SMALLEST;
  return is_skipped && xad_is_active(norm) ? 2 * SMALLEST + (is_squared ? norm : 0) : norm;
}

// Before an eigensolver: saves its input, which it may overwrite.
EXPORT double *NAME(xad_eigen_save)(void *matrix, SHAPE) {
  return NAME(read_symmetric)(eigen_view(matrix, sizeof(Real), SQUARE(rows)));
}

EXPORT void NAME(xad_eigen_eigenpairs)(double *saved, void *values, void *vectors, int wanted,
                                       int steps, SHAPE) {
  View view = eigen_view(vectors, sizeof(Real), SQUARE(rows));
  NAME(eigenpairs)(saved, eigen_data(values, most_rows > 0), view, wanted, steps);
}

// Returns the options of `JacobiSVD`, with the smaller set of vectors added if they ask for none.
EXPORT int NAME(xad_eigen_svd_options)(void *matrix, int options, SHAPE) {
  View a = eigen_view(matrix, sizeof(Real), WHOLE);
  if (options & (FULL_U | THIN_U | FULL_V | THIN_V)) return options;
  return options | (a.rows < a.columns ? FULL_U : FULL_V);
}

EXPORT void NAME(xad_eigen_triplets)(void *matrix, void *u, void *v, void *values, int options,
                                     int steps, SHAPE) {
  int given = NAME(xad_eigen_svd_options)(matrix, options, WHOLE);
  View left = eigen_view(u, sizeof(Real), SQUARE(rows));
  View right = eigen_view(v, sizeof(Real), SQUARE(columns));
  if (!(given & (FULL_U | THIN_U))) left.columns = 0;
  if (!(given & (FULL_V | THIN_V))) right.columns = 0;
  Real *list = eigen_data(values, most_rows > 0 || most_columns > 0);
  NAME(triplets)(eigen_view(matrix, sizeof(Real), WHOLE), list, left, right, given == options, steps);
}

// Eigen's `AngleAxis` of a quaternion that does not turn has an arbitrary axis. With a tiny angle in
// place of zero, the axis can have a derivative for which the product of the two is right.
EXPORT void NAME(xad_eigen_angle_axis)(Real *rotation, const Real *quaternion) {
  const Real tiny = GAP * GAP * GAP * GAP;
  if (fabs(rotation[3]) > 0 || !xad_is_active(quaternion[0] + quaternion[1] + quaternion[2])) return;
  FOR(i, 3) rotation[i] = xad_surrogate(rotation[i], 2 * quaternion[i] / quaternion[3] / tiny);
  rotation[3] = tiny;
}

typedef void NAME(Syev)(const char *, const char *, int *, Real *, int *, Real *, Real *, int *,
                        int *, long, long);

// LAPACK's symmetric eigensolver, of which `plain` is an inactive version.
EXPORT void NAME(xad_lapack_syev)(NAME(Syev) * plain, int steps, const char *job, const char *part,
                                  int *n, Real *a, int *stride, Real *values, Real *work, int *size,
                                  int *info) {
  if (*size < 0 || *n < 1 || *stride < *n)
    return plain(job, part, n, a, stride, values, work, size, info, 1, 1);
  View view = {a, *n, *n, 1, *stride};
  bool is_lower = (*part | 32) == 'l', wanted = (*job | 32) == 'v';
  double *saved = NAME(read_symmetric)(is_lower ? view : transposed(view));
  // Without vectors, the other triangle of `a` must be left alone.
  Real *vectors = calloc(view.rows * view.rows, sizeof(Real));
  FOR(k, view.rows * view.rows) vectors[k] = saved[k];
  plain("V", part, n, vectors, n, values, work, size, info, 1, 1);
  View found = {vectors, *n, *n, 1, *n};
  NAME(eigenpairs)(saved, values, found, wanted, steps);
  if (wanted) NAME(write)(view, NAME(read)(found, false));
  free(vectors);
}
