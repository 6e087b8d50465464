// The part of implicit.c that differentiates a root of F(z, x). It solves A u + b = 0, where:
//
//   forward   u is the tangent of z, and A u + b is the tangent of F
//   reverse   u is the adjoint of F, and A u + b is the adjoint of z
//
// The first turn finds b, the last is given the solution, and each other multiplies a vector by A.
// So the code is a chain of stages, each of which asks for a product and names the next stage.
//
// A solution is judged row by row: its residual must be small beside |A| |u| + |b|, whatever the
// units of the equations and unknowns. Each cycle corrects u for the rows that fail, by one call of
// a preconditioner or by a minimal residual method (GCR). If that makes no progress, A is read off
// from products as a band matrix, whose factors become the preconditioner.

typedef int Stage(Iteration *it);

typedef struct Krylov {
  Stage *then;            // What takes in this turn's product.
  double length, factor;  // A vector is multiplied by `factor`, to make its largest entry `length`.
  long room, count;       // How many directions a cycle may have, and how many this one has.
  long cycles, probes;    // The cycles since u was zero, and the estimates of |A| |u| for this u.
  long colour, width;     // The product that is filling `draft`, and the last width that was tried.
  Band *draft, *band;     // A band that is being read off, and the factors of one that fitted.
  bool is_direct;         // A cycle is one call of the preconditioner.
  bool is_weighted;       // GCR weighs each row by the reciprocal of its limit.
  bool has_units;         // The iteration's `units` are known.
  bool has_floats;        // The equation may compute in floats, whatever its unknowns are.
  bool has_converged;     // The last cycle reached its target, as far as it could tell.
  double slack;           // The tolerance is multiplied by this, once rounding has stopped progress.
  double underflow;       // The least residual that a product can show.
  double record;          // The least norm of the failing rows so far.
  double target, last;    // The norm at which this cycle ends, and the norm one direction ago.
  double *b, *best, *residual;  // `best` is u.
  double *limits;               // How large each row of the residual may be.
  double *remainder;            // What this cycle has yet to cancel.
  double *next;                 // The vector that is being multiplied.
  double vectors[];             // Those six, and then each direction followed by its image.
} Krylov;

static Stage start_cycle, try_direction, estimate_sizes, judge_solution, widen_band, read_colour;

static bool has_preconditioner(Iteration *it) { return it->solver || it->krylov->band; }

// Products

// Sets up a turn that is given `factor` times `next`. Adjoints add up, so `given` keeps their total.
SHARED int give(Iteration *it, double factor, Stage *then) {
  Krylov *k = it->krylov;
  k->factor = factor, k->then = then;
  FOR(i, it->n) it->found[i] = factor * k->next[i];
  put(it, it->is_reverse, it->found);
  if (it->is_reverse) put(it, false, NULL), add_multiple(it->given, 1, it->found, it->n);
  return AGAIN;
}

// Asks for A times `next`, which `then` gets in `found`. A tangent is made very long, so that b
// does not blur its image. An adjoint is made very short, so that it leaves no rounding error in
// the adjoints of x.
static int multiply(Iteration *it, Stage *then) {
  double size = largest(it->krylov->next, it->n);
  if (!isfinite(size)) return FAILED;
  return give(it, size > 0 ? fmin(it->krylov->length / size, 0x1p1000) : 1, then);
}

// Chooses that length, within the range of doubles or of floats.
static void choose_length(Iteration *it, bool has_floats) {
  Krylov *k = it->krylov;
  double size = largest(k->b, it->n);
  k->has_floats = has_floats;
  if (!it->is_reverse) k->length = fmin((has_floats ? 0x1p60 : 0x1p300) * fmax(size, 1), 0x1p1000);
  else k->length = has_floats ? fmax(0x1p-50 * size, 0x1p-90) : fmax(0x1p-400 * size, 0x1p-900);
}

// The judgement

// Returns the largest row of `x` in proportion to its size, apart from the negligible rows.
SHARED double relative(Iteration *it, const double *x) {
  double most = 0;
  FOR(i, it->n) if (fabs(x[i]) > it->floors[i]) most = fmax(most, fabs(x[i]) / it->sizes[i]);
  return most;
}

static double tolerance(Iteration *it) {
  Krylov *k = it->krylov;
  return k->slack * fmax(sqrt(it->reduction) * relative(it, k->b), 4 * it->epsilon);
}

// Sets the limits, and `remainder` to the rows that are not well within them. Returns whether all pass.
SHARED bool find_failing_rows(Iteration *it) {
  Krylov *k = it->krylov;
  set_floors(it, k->underflow);
  double share = tolerance(it);
  bool passes = true;
  FOR(i, it->n) {
    k->limits[i] = fmax(share * it->sizes[i], it->floors[i]);
    if (fabs(k->residual[i]) > k->limits[i]) passes = false;
    k->remainder[i] = fabs(k->residual[i]) > k->limits[i] / 2 ? k->residual[i] : 0;
  }
  return passes;
}

static int finish_root(Iteration *it) {
  if (it->is_reverse) put(it, false, NULL), put(it, true, NULL);
  return DONE;
}

// Takes in the last turn. Its residual differs from the one that was judged only by rounding, so
// the difference shows the equation's precision, which may be less than that of its unknowns.
static int confirm(Iteration *it) {
  Krylov *k = it->krylov;
  FOR(i, it->n) it->found[i] = k->b[i] + (it->is_reverse ? it->kept[i] : it->found[i]);
  FOR(i, it->n) if (it->sizes[i] <= it->floors[i]) it->floors[i] += 1024 * FLT_EPSILON * it->held[i];
  add_multiple(k->residual, -1, it->found, it->n);
  double error = relative(it, it->found), start = relative(it, k->b);
  double noise = fmax(8 * relative(it, k->residual), 64 * it->epsilon);
  bool is_noise = error <= fmin(noise, 1024 * FLT_EPSILON) && error <= start / 100;
  return is_noise || error <= sqrt(it->epsilon) * start ? finish_root(it) : FAILED;
}

SHARED int commit(Iteration *it) {
  Krylov *k = it->krylov;
  FOR(i, it->n) k->next[i] = k->best[i] - (it->is_reverse ? it->given[i] : 0);
  return give(it, 1, confirm);
}

static int take_residual(Iteration *it) {
  Krylov *k = it->krylov;
  FOR(i, it->n) k->residual[i] = k->b[i] + it->found[i], it->sizes[i] = fabs(k->b[i]);
  k->underflow = least_normal(it) / fmin(k->factor, 1);
  k->probes = 0, it->random = 0;  // The same signs each time, or rows would pass and fail by chance.
  return estimate_sizes(it);
}

static int end_cycle(Iteration *it) {
  memcpy(it->krylov->next, it->krylov->best, it->n * sizeof(double));
  it->krylov->cycles++;
  return multiply(it, take_residual);
}

static int take_sizes(Iteration *it) {
  FOR(i, it->n) it->sizes[i] = fmax(it->sizes[i], fabs(it->krylov->b[i]) + fabs(it->found[i]));
  it->krylov->probes++;
  return judge_solution(it);
}

// With random signs in u, a row of A u is at most that of |A| |u|, and seldom far less.
static int estimate_sizes(Iteration *it) {
  Krylov *k = it->krylov;
  FOR(i, it->n) k->next[i] = random_factor(it) * k->best[i];
  return multiply(it, take_sizes);
}

static int take_units(Iteration *it) {
  FOR(i, it->n) it->units[i] = fabs(it->found[i]);
  it->krylov->has_units = true;
  return judge_solution(it);
}

// The unit of an equation is the size of its terms at the root, |A| |z|.
static int estimate_units(Iteration *it) {
  Krylov *k = it->krylov;
  EACH_ELEMENT(it, s, i, j) k->next[j] = random_factor(it) * solution_size(s, i);
  return multiply(it, take_units);
}

SHARED int start_from_zero(Iteration *it) {
  Krylov *k = it->krylov;
  FOR(i, it->n) k->best[i] = 0, k->remainder[i] = k->b[i], k->limits[i] = 0;
  k->cycles = 0, k->slack = 1, k->record = norm(k->b, it->n), k->is_weighted = false;
  return start_cycle(it);
}

// Returns the width of the next band to try, or 0 if there is none that fits in 128 MB or in the
// memory of a cycle. Reading off a band takes twice as many turns as its width.
static long next_width(Iteration *it) {
  long n = it->n, width = it->krylov->width ? 2 * it->krylov->width : 1;
  if (it->krylov->width >= n) return 0;
  if (n <= 64 || 4 * width > n) width = n;
  return width <= 16 || band_size(n, width) <= 1 << 24 ? width : 0;
}

// Changes the method after a cycle that made no progress, in order of cost.
static int change_method(Iteration *it) {
  Krylov *k = it->krylov;
  long worst = 0;
  FOR(i, it->n) if (fabs(k->remainder[i]) > fabs(k->remainder[worst])) worst = i;
  bool may_be_noise = k->has_converged && fabs(k->remainder[worst]) <= 64 * k->limits[worst];
  if (may_be_noise && k->slack < 64) {
    k->slack *= 8;
  } else if (k->is_direct) {
    k->is_direct = false;
    if (k->cycles == 1) return start_from_zero(it);
  } else if (has_preconditioner(it) && !k->is_weighted) {
    k->is_weighted = true;
  } else if (next_width(it)) {
    return widen_band(it);
  } else if (tolerance(it) < 128 * FLT_EPSILON) {
    k->slack *= 8;
  } else {
    return FAILED;
  }
  if (find_failing_rows(it)) return commit(it);
  k->record = norm(k->remainder, it->n);
  return start_cycle(it);
}

static int judge_solution(Iteration *it) {
  Krylov *k = it->krylov;
  if (find_failing_rows(it)) return commit(it);
  if (k->probes < 3) return estimate_sizes(it);
  if (!k->has_units) return estimate_units(it);
  // A full cycle may gain little, so long as that rate reaches the goal within the limit on turns.
  bool is_full = !k->is_direct && k->count == k->room && !k->has_converged && k->room < it->n;
  bool is_cheap_to_factorise = !it->solver && next_width(it);
  double rate = k->is_direct ? 1e-3 : 0.5, error = norm(k->remainder, it->n);
  if (is_full) rate = is_cheap_to_factorise ? 0.1 : 1 - 25.0 * k->room / it->most_turns;
  if (!(error < rate * k->record)) return change_method(it);
  k->record = error;
  return start_cycle(it);
}

// A cycle

static double *direction(Iteration *it, long j) { return it->krylov->vectors + (6 + 2 * j) * it->n; }
static double row_unit(Krylov *k, long i) { return k->is_weighted ? k->limits[i] : 1; }

// Sets `next` to the preconditioner's answer for `found`, which is overwritten. The program's
// solver may have an absolute tolerance, so it is given a vector of length 1.
static void precondition(Iteration *it) {
  Krylov *k = it->krylov;
  if (k->band || !it->solver) {
    memcpy(k->next, it->found, it->n * sizeof(double));
    if (k->band) solve_by_factors(k->band, k->next);
    return;
  }
  double length = norm(it->found, it->n);
  FOR(i, it->n) it->found[i] /= length, k->next[i] = 0;
  it->solver(k->next, it->found, it->data);
  FOR(i, it->n) k->next[i] *= length;
}

static int start_cycle(Iteration *it) {
  Krylov *k = it->krylov;
  long n = it->n;
  k->count = 0, k->has_converged = k->is_direct;
  if (k->is_direct) {
    memcpy(it->found, k->remainder, n * sizeof(double));
    precondition(it);
    add_multiple(k->best, -1, k->next, n);
    return end_cycle(it);
  }
  double strictest = INFINITY;
  FOR(i, n) {
    k->remainder[i] /= row_unit(k, i);
    strictest = fmin(strictest, k->limits[i] / row_unit(k, i));
  }
  double attainable = fmax(sqrt(it->reduction) / 16, 4 * it->epsilon) * norm(k->remainder, n);
  k->target = fmax(strictest / 4, attainable);
  return try_direction(it);
}

// Takes in the direction that this turn tried. Returns false if it adds nothing to the others.
static bool add_direction(Iteration *it) {
  Krylov *k = it->krylov;
  long n = it->n;
  double *p = direction(it, k->count), *q = p + n;
  FOR(i, n) p[i] = k->next[i], q[i] = it->found[i] / row_unit(k, i);
  double whole = norm(q, n);
  FOR(pass, 2) FOR(j, k->count) {  // Gram-Schmidt needs two passes to be accurate.
    double along = inner(q, direction(it, j) + n, n);
    add_multiple(p, -along, direction(it, j), n);
    add_multiple(q, -along, direction(it, j) + n, n);
  }
  double length = norm(q, n);
  if (!(length > 64 * it->epsilon * whole)) return false;
  FOR(i, n) p[i] /= length, q[i] /= length;
  double share = -inner(q, k->remainder, n);
  k->last = norm(k->remainder, n);
  add_multiple(k->best, share, p, n);
  add_multiple(k->remainder, share, q, n);
  k->count++;
  return true;
}

// After this many directions, a band that is no wider costs less than GCR has so far.
enum { PATIENCE = 64 };

static bool is_midway(Krylov *k) { return k->count == PATIENCE && k->count < k->room && !k->cycles; }

static int take_direction(Iteration *it) {
  Krylov *k = it->krylov;
  if (!add_direction(it)) return end_cycle(it);
  k->has_converged = norm(k->remainder, it->n) <= k->target;
  if (k->has_converged || k->count == k->room) return end_cycle(it);
  return is_midway(k) && !has_preconditioner(it) ? widen_band(it) : try_direction(it);
}

static int try_direction(Iteration *it) {
  Krylov *k = it->krylov;
  long n = it->n;
  double error = norm(k->remainder, n);
  // A remainder that has hardly changed would give the same direction again.
  bool has_stalled = k->count && error > 0.9 * k->last;
  FOR(i, n) {
    double entry = has_stalled ? direction(it, k->count - 1)[n + i] : k->remainder[i] / error;
    it->found[i] = entry * row_unit(k, i);
  }
  precondition(it);
  return multiply(it, take_direction);
}

// Reading off a band. Columns that are further apart than its width share no row, and so one product.

static long colours(Band *a) { return reach(a, 0, 2 * a->width); }

// Takes in a product with a random vector, which shows whether A has entries outside the band.
static int test_band(Iteration *it) {
  Krylov *k = it->krylov;
  Band *a = k->draft;
  bool fits = true;
  FOR(i, it->n) {
    double difference = it->found[i], size = 0;
    EACH_NEAR(a, i, j) difference -= row(a, i)[j] * k->next[j], size += fabs(row(a, i)[j]);
    if (fabs(difference) > 128 * FLT_EPSILON * size && a->width < it->n) fits = false;
  }
  if (!fits || !factorise(a)) return free(a), widen_band(it);
  free(k->band);
  k->band = a, k->is_direct = true;
  return start_from_zero(it);
}

static int take_colour(Iteration *it) {
  Krylov *k = it->krylov;
  Band *a = k->draft;
  for (long j = k->colour; j < it->n; j += colours(a)) EACH_NEAR(a, j, i) row(a, i)[j] = it->found[i];
  if (++k->colour < colours(a)) return read_colour(it);
  FOR(i, it->n) k->next[i] = random_factor(it);
  return multiply(it, test_band);
}

static int read_colour(Iteration *it) {
  Krylov *k = it->krylov;
  memset(k->next, 0, it->n * sizeof(double));
  for (long j = k->colour; j < it->n; j += colours(k->draft)) k->next[j] = 1;
  return multiply(it, take_colour);
}

// Tries the next band, or else goes back to the method that asked for one.
static int widen_band(Iteration *it) {
  Krylov *k = it->krylov;
  long width = next_width(it);
  if (is_midway(k) && (!width || 2 * width > PATIENCE)) return try_direction(it);
  if (!width) return k->record = INFINITY, judge_solution(it);
  k->width = width, k->colour = 0, k->draft = new_band(it->n, width);
  return read_colour(it);
}

// The first turns

static int take_right_hand_side(Iteration *it) {
  Krylov *k = it->krylov;
  add_multiple(k->b, 1, it->found, it->n);
  double size = largest(k->b, it->n);
  if (!isfinite(size)) return FAILED;
  if (size == 0) return finish_root(it);
  choose_length(it, is_single(it));
  return start_from_zero(it);
}

// The last turn takes back the earlier adjoints. `kept` is the image of all, and `held` bounds the
// terms of that sum, whose rounding error stays in a row that should be zero.
static void note_adjoint(Iteration *it) {
  FOR(i, it->n) it->kept[i] += it->found[i], it->held[i] += fabs(it->found[i]);
}

static int take_product(Iteration *it) {
  Krylov *k = it->krylov;
  get(it, !it->is_reverse, it->found);
  if (!isfinite(largest(it->found, it->n))) {
    // A long tangent may overflow, above all where the equation computes in floats.
    if (it->is_reverse || k->factor == 1 || k->length < 0x1p8) return FAILED;
    k->length = sqrt(k->length);
    return multiply(it, k->then);
  }
  if (!it->is_reverse) add_multiple(it->found, -1, k->b, it->n);
  else if (it->turns > 1) note_adjoint(it);
  FOR(i, it->n) it->found[i] /= k->factor;
  bool has_vanished = it->is_reverse && it->turns == 2 && largest(it->found, it->n) == 0;
  return has_vanished && !k->has_floats ? FAILED : k->then(it);
}

static int next_of_root(Iteration *it) {
  Krylov *k = it->krylov;
  int status = take_product(it);
  if (status != FAILED || !it->is_reverse || k->has_floats || it->turns == 1) return status;
  // The short adjoints may have underflowed, in an equation that computes in floats.
  choose_length(it, true);
  free(k->band);
  k->band = NULL, k->width = 0, k->is_direct = it->solver;
  return start_from_zero(it);
}

// This is a call of its own, so that a program with only fixed points compiles none of this file.
void xad_iteration_start_root(Iteration *it) {
  if (!it->shadows) return;
  it->next_of_root = next_of_root;
  // Up to a thousand unknowns there is no need to restart, and the directions take 16 MB at most.
  long n = it->n, room = n <= 1024 ? n : n < 32768 ? (1 << 20) / n : 32;
  Krylov *k = it->krylov = allocate(sizeof(Krylov) + (6 + 2 * room) * n * sizeof(double));
  *k = (Krylov){.room = room, .is_direct = it->solver, .has_units = it->is_reverse};
  k->b = k->vectors, k->best = k->b + n, k->residual = k->best + n;
  k->limits = k->residual + n, k->remainder = k->limits + n, k->next = k->remainder + n;
  if (it->is_reverse) get(it, false, k->b);
  give(it, 1, take_right_hand_side);
}

static void end_root(Krylov *k) {
  if (k) free(k->band);
  free(k);
}
