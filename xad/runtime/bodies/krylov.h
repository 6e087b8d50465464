// The part of implicit.c that differentiates a root of F(z, x), by a restarted minimal residual
// method (GCR). It looks for the vector u at which a residual that is affine in u vanishes:
//
//   forward   u is the tangent of z, and the residual is the tangent of F
//   reverse   u is the adjoint of F, and the residual is the adjoint of z
//
// Each turn tries one u. An adjoint adds to the adjoints of x, so reverse mode is given only the
// change of u since the turn before, and x ends up with the share of the last u.

typedef struct Krylov {
  long room, count;  // How many directions there may be before a restart, and how many there are.
  bool is_restart;   // This turn tries `best` itself, to find its true residual.
  double scale;      // An estimate of the length of u, over that of the residual which it cancels.
  double at_restart, last;  // The norm of the residual at the last restart, and one direction ago.
  double *best, *residual;  // The best combination of the directions, and its residual.
  double *next;
  double vectors[];  // Those three, and then each direction followed by its image.
} Krylov;

static void add_multiple(double *y, double factor, const double *x, long n) {
  FOR(i, n) y[i] += factor * x[i];
}

// Sets up the shadows for a turn that tries `u`.
static void try_next(Iteration *it, double *u) {
  if (it->is_reverse) {
    FOR(i, it->n) it->found[i] = u[i] - it->given[i];
    put(it, true, it->found);
    put(it, false, NULL);
    add_multiple(it->given, 1, it->found, it->n);
  } else {
    memcpy(it->given, u, it->n * sizeof(double));
    put(it, false, it->given);
  }
}

static void start_root(Iteration *it) {
  // Up to a thousand unknowns there is no need to restart, and the directions take 16 MB at most.
  long n = it->n, room = n <= 1024 ? n : n < 32768 ? (1 << 20) / n : 32;
  Krylov *k = it->krylov = allocate(sizeof(Krylov) + (3 + 2 * room) * n * sizeof(double));
  // A first try that is far too long would leave its rounding error in the adjoints.
  *k = (Krylov){room, 0, true, it->solver ? 1 : 1e-6, INFINITY};
  k->best = k->vectors, k->residual = k->best + n, k->next = k->residual + n;
  if (it->is_reverse) get(it, false, it->kept);
  try_next(it, k->best);
}

static double *direction(Iteration *it, long j) { return it->krylov->vectors + (3 + 2 * j) * it->n; }

// Chooses the next u, so that it differs from the best one by a new direction.
static int try_direction(Iteration *it) {
  Krylov *k = it->krylov;
  long n = it->n;
  double error = norm(k->residual, n), *source = it->found;
  // A residual that has hardly changed would give the same direction again.
  bool has_stalled = k->count && error > 0.9 * k->last;
  FOR(i, n) source[i] = has_stalled ? direction(it, k->count - 1)[n + i] : -k->residual[i] / error;
  memset(k->next, 0, n * sizeof(double));
  if (it->solver) it->solver(k->next, source, it->data);
  else memcpy(k->next, source, n * sizeof(double));
  // The image is a difference of two residuals, which is accurate only if the step is long.
  double length = fmax(error * k->scale, norm(k->best, n) / norm(k->next, n));
  FOR(i, n) k->next[i] = k->best[i] + length * k->next[i];
  k->is_restart = false;
  try_next(it, k->next);
  return AGAIN;
}

// Takes in the direction that this turn tried. Returns false if it adds nothing to the others.
static bool add_direction(Iteration *it, double *p, double *q) {
  Krylov *k = it->krylov;
  long n = it->n;
  double whole = norm(q, n);
  FOR(pass, 2) FOR(j, k->count) {  // Gram-Schmidt needs two passes to be accurate.
    double along = inner(q, direction(it, j) + n, n);
    add_multiple(p, -along, direction(it, j), n);
    add_multiple(q, -along, direction(it, j) + n, n);
  }
  double length = norm(q, n);
  if (!(length > 64 * it->epsilon * whole)) return false;
  FOR(i, n) p[i] /= length, q[i] /= length;
  double share = -inner(q, k->residual, n);
  k->last = norm(k->residual, n);
  add_multiple(k->best, share, p, n);
  add_multiple(k->residual, share, q, n);
  k->count++;
  return true;
}

static int finish_root(Iteration *it) {
  if (it->is_reverse) put(it, false, NULL), put(it, true, NULL);
  return DONE;
}

static int next_of_root(Iteration *it) {
  Krylov *k = it->krylov;
  long n = it->n;
  get(it, !it->is_reverse, it->found);
  FOR(i, n) it->kept[i] = it->found[i] + (it->is_reverse ? it->kept[i] : 0);
  double error = norm(it->kept, n);
  if (it->turns == 1) it->first = error;
  double goal = fmax(sqrt(it->reduction), 4 * it->epsilon) * it->first;
  if (!isfinite(error)) return FAILED;
  if (error <= goal) return finish_root(it);
  if (k->is_restart) {
    // In an ill-conditioned system, rounding stops the progress before the goal.
    bool is_accurate = error <= sqrt(it->epsilon) * it->first;
    if (is_accurate && error > k->at_restart / 2) return finish_root(it);
    if (error > 0.999 * k->at_restart) return FAILED;
    memcpy(k->best, it->given, n * sizeof(double));
    memcpy(k->residual, it->kept, n * sizeof(double));
    k->count = 0, k->at_restart = error;
    return try_direction(it);
  }
  double *p = direction(it, k->count), *q = p + n;
  FOR(i, n) p[i] = it->given[i] - k->best[i], q[i] = it->kept[i] - k->residual[i];
  double effect = norm(q, n) / norm(k->residual, n);
  if (!k->count && effect < 1e-2) {  // The try was too short to measure.
    k->scale /= fmax(effect, 1e-6);
    return try_direction(it);
  }
  if (add_direction(it, p, q) && k->count < k->room && norm(k->residual, n) > goal / 2)
    return try_direction(it);
  k->is_restart = true;
  try_next(it, k->best);
  return AGAIN;
}
