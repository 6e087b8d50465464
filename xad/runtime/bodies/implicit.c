// Solves the linear system that gives the derivative of a fixed point or a root.
//
// engine/implicit.py writes a loop around the tangent, or the adjoint, of one evaluation of the
// equation. These functions choose what each turn of the loop is given, in the shadows, and say
// when to stop:
//
//   iteration = xad_iteration_start(...);
//   xad_iteration_start_root(iteration);  // Only for a root.
//   do {
//     derivative_of_equation();
//     xad_iteration_next(iteration, state);
//   } while (xad_state_verdict(state) == AGAIN);
//   xad_iteration_end(iteration);
//
// At a width, each lane has its own iteration, and the loop runs until all have finished.
// A fixed point's derivative is iterated as it stands. That of a root goes to krylov.h.
// Both are judged element by element, since a norm would overlook those in small units.

#include <float.h>
#include <stdint.h>
#include <string.h>

#include "models.h"

// A loop over the unknowns that is used in many places. Copies of it would slow every build.
#define SHARED static __attribute__((noinline))

enum { DONE, AGAIN, FAILED, CARRIES };  // The verdict of all lanes is the greatest of theirs.

static void *allocate(long bytes) {
  void *memory = calloc(bytes + 1, 1);
  if (!memory) abort();
  return memory;
}

// One array of unknowns, with its values before and after the program's solver ran. A third copy
// is for the residual that `xad_state_check` compares.
typedef struct {
  char *address;
  long bytes, verdict;
  char copies[];
} State;

State *xad_state_open(char *address, long bytes) {
  State *state = allocate(sizeof(State) + 3 * bytes);
  *state = (State){address, bytes};
  memcpy(state->copies, address, bytes);
  return state;
}

void xad_state_solved(State *s) { memcpy(s->copies + s->bytes, s->address, s->bytes); }
void xad_state_restore(State *s) { memcpy(s->address, s->copies + s->bytes, s->bytes); }

static double float_at(const char *array, long i, long unit) {
  return unit == 4 ? ((const float *)array)[i] : ((const double *)array)[i];
}

// Factors between 1 and 2, so that a stencil does not cancel a vector of them.
static double uneven(long i) { return 1 + i * i % 7 / 7.0; }

// A solver must not change its equation. So the residual is evaluated before and after it, at a
// point beside the first guess that this sets. That guess may never have been initialised.
void xad_state_probe(State *s, long unit) {
  FOR(i, s->bytes / unit) {
    double guess = float_at(s->copies, i, unit), size = fabs(guess);
    double z = 1e-15 < size && size < 1e15 ? guess + 0x1p-10 * size * uneven(i) : uneven(i) / 4;
    if (unit == 4) ((float *)s->address)[i] = z;
    else ((double *)s->address)[i] = z;
  }
}

// Keeps the first of those residuals, and puts the first guess back.
void xad_state_note(State *s, const char *residual) {
  memcpy(s->copies + 2 * s->bytes, residual, s->bytes);
  memcpy(s->address, s->copies, s->bytes);
}

// Returns whether the second differs by more than the order of a sum could explain, and puts the
// solution back.
bool xad_state_check(State *s, const char *residual, long unit) {
  double most = 0, excess = 0, epsilon = unit == 4 ? FLT_EPSILON : DBL_EPSILON;
  FOR(i, s->bytes / unit) {
    double before = float_at(s->copies + 2 * s->bytes, i, unit);
    double change = fabs(float_at(residual, i, unit) - before) - sqrt(epsilon) * fabs(before);
    if (fabs(before) > most) most = fabs(before);
    if (change > excess) excess = change;
  }
  xad_state_restore(s);
  return excess > 1024 * epsilon * most;
}

long xad_state_verdict(State *s) {
  long verdict = s->verdict;
  s->verdict = DONE;
  return verdict;
}

// The shadows of one array of unknowns and of its residual, in a list. `unit` is a float's size.
typedef struct Shadows {
  struct Shadows *next;
  State *state;
  char *unknown, *residual;
  long unit;
} Shadows;

Shadows *xad_shadows_add(Shadows *list, State *state, char *unknown, char *residual, long unit) {
  if (unknown == state->address) return list;  // An array is its own shadow if it has none.
  Shadows *added = allocate(sizeof(Shadows));
  *added = (Shadows){list, state, unknown, residual, unit};
  return added;
}

typedef void Solver(double *solution, const double *right_hand_side, void *data);

typedef struct Iteration {
  Shadows *shadows;
  bool is_reverse;
  long n, turns, most_turns;
  double reduction, epsilon;
  double first;     // The norm that is to be reduced.
  bool has_fallen;  // It has been.
  long next_hold;   // The next turn that holds tangents still, or 0 while the end is far off.
  int (*control)(double *norm, double *reduction);
  Solver *solver;
  void *data;
  double *given, *found;  // What this turn was given, and what it made of that.
  double *kept;           // For a fixed point, the first guess's tangent. For a root, see krylov.h.
  double *held;           // What the first turn found, while the step is tested for other state.
  double *sizes;          // What each element's error is measured against.
  double *units;          // A size for each element that comes from the solution, or 0 if none does.
  double *floors;         // The error below which each element is negligible.
  bool *is_still;         // Which tangents are held still.
  long tests;             // How many turns that test has taken.
  bool is_measuring;      // This turn finds how much rounding error each tangent may have.
  uint64_t random;
  int (*next_of_root)(struct Iteration *);
  struct Krylov *krylov;
  bool is_done;
} Iteration;

static bool is_single(Iteration *it) { return it->epsilon == FLT_EPSILON; }
static double least_normal(Iteration *it) { return is_single(it) ? FLT_MIN : DBL_MIN; }

#define EACH_ELEMENT(it, s, i, k) \
  for (long k = 0, once = 1; once; once = 0) \
    for (Shadows *s = (it)->shadows; s; s = s->next) \
      for (long i = 0; i < s->state->bytes / s->unit; i++, k++)

SHARED void get(Iteration *it, bool is_residual, double *vector) {
  EACH_ELEMENT(it, s, i, k) vector[k] = float_at(is_residual ? s->residual : s->unknown, i, s->unit);
}

// Writes a vector to the shadows, or zeros if it is null, and rounds the vector as they do.
SHARED void put(Iteration *it, bool is_residual, double *vector) {
  EACH_ELEMENT(it, s, i, k) {
    char *to = is_residual ? s->residual : s->unknown;
    if (s->unit == 8) ((double *)to)[i] = vector ? vector[k] : 0;
    else ((float *)to)[i] = vector ? (vector[k] = (float)vector[k]) : 0;
  }
}

static double inner(const double *x, const double *y, long n) {
  double total = 0;
  FOR(i, n) total += x[i] * y[i];
  return total;
}

SHARED void add_multiple(double *y, double factor, const double *x, long n) {
  FOR(i, n) y[i] += factor * x[i];
}

// The largest magnitude, or NaN if there is one.
SHARED double largest(const double *x, long n) {
  double most = 0;
  FOR(i, n) {
    if (isnan(x[i])) return NAN;
    if (fabs(x[i]) > most) most = fabs(x[i]);
  }
  return most;
}

// The Euclidean norm, scaled so that the squares of tiny adjoints do not vanish.
SHARED double norm(const double *x, long n) {
  double most = largest(x, n), total = 0;
  if (!(most > 0)) return most;
  FOR(i, n) total += (x[i] / most) * (x[i] / most);
  return most * sqrt(total);
}

// The binary logarithm of a magnitude to within 0.1, plus a constant. It needs no libm.
static double exponent(double x) {
  int64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return (bits & INT64_MAX) * 0x1p-52;
}

// Returns a number of either sign between 0.5 and 1, so that a stencil seldom cancels a vector of them.
static double random_factor(Iteration *it) {
  it->random = it->random * 6364136223846793005u + 1442695040888963407u;
  double size = 0.5 + (it->random >> 32 & 0xffffff) * 0x1p-25;
  return it->random >> 63 ? size : -size;
}

static double solution_size(Shadows *s, long i) {
  double size = fabs(float_at(s->state->copies + s->state->bytes, i, s->unit));
  return isnormal(size) ? size : 0;
}

// A derivative may decay without end away from its source, or be rounding error in place of zero.
// So an error is negligible if it is 1e-30 of the largest size, both as it stands and in the
// solution's units, or 1e-15 for floats. An element with no unit must be far smaller still.
SHARED void set_floors(Iteration *it, double underflow) {
  double most = largest(it->sizes, it->n), most_in_units = 0;
  FOR(k, it->n) if (it->units[k] > 0) most_in_units = fmax(most_in_units, it->sizes[k] / it->units[k]);
  FOR(k, it->n) {
    double size = it->units[k] > 0 ? fmin(most, most_in_units * it->units[k]) : 1e-100 * most;
    it->floors[k] = fmax((is_single(it) ? 1e-15 : 1e-30) * size, underflow);
  }
}

#include "band.h"
#include "krylov.h"

// Fixed points. An unknown that the step never writes, such as a boundary value, is a parameter and
// keeps its derivative. But if the solver changed such an unknown, the step does not define it.

static bool was_changed(Shadows *s, long i) {
  char *before = s->state->copies + i * s->unit;
  return memcmp(before, before + s->state->bytes, s->unit);
}

// A tangent that no step computes by chance, so that it survives only where nothing is written.
// It differs between elements, since a step may copy one to another.
static double probe(long k) { return (float)(0x1.93579p-60 + k % (1 << 20) * 0x1p-82); }

// Returns whether an element's last change, in `kept`, is small beside its largest, or is rounding.
static bool has_converged(Iteration *it, long k, double tolerance) {
  double change = fabs(it->kept[k]);
  return change <= tolerance * it->sizes[k] || change <= 8 * it->epsilon * fabs(it->found[k]);
}

static long later_turn(Iteration *it) { return it->turns + 4 + it->turns / 4; }

// The program's limit on the turns is for the norm of the changes. Elements in small units may take
// longer, so they get more turns once that norm has fallen.
static void watch_norm(Iteration *it, double error) {
  it->first = fmax(it->first, error);
  bool is_noise = !it->is_reverse && error <= sqrt(it->epsilon) * it->first &&
                  error <= 8 * it->epsilon * norm(it->found, it->n);
  it->has_fallen = error <= sqrt(it->reduction) * it->first || is_noise;
  if (it->has_fallen && it->most_turns > 0) it->most_turns += 100000;
  // Rounding error in large units can keep the norm from ever falling.
  if (!it->next_hold && (it->has_fallen || it->turns >= 512)) it->next_hold = later_turn(it);
}

// Judges the changes in `kept`.
static int judge(Iteration *it) {
  double error = norm(it->kept, it->n), square = error * error, tolerance = sqrt(it->reduction);
  if (!isfinite(error)) return FAILED;
  if (it->control) return it->control(&square, &it->reduction) ? AGAIN : DONE;
  FOR(k, it->n) if (fabs(it->kept[k]) > it->sizes[k]) it->sizes[k] = fabs(it->kept[k]);
  if (!it->has_fallen) watch_norm(it, error);
  if (!it->next_hold) return AGAIN;
  set_floors(it, least_normal(it));
  FOR(k, it->n) if (!has_converged(it, k, tolerance) && fabs(it->kept[k]) > it->floors[k]) return AGAIN;
  return DONE;
}

// A tangent that is only the rounding error of others settles only if they stay exactly the same.
// So now and then, those that have converged are held still, each for as long as that stays true.
static void hold_still(Iteration *it, bool is_due) {
  double tolerance = sqrt(it->reduction);
  FOR(k, it->n) it->is_still[k] = (is_due || it->is_still[k]) && has_converged(it, k, tolerance);
}

// Where large terms cancel, a tangent may swing by their rounding error for ever. A turn with random
// changes to the tangents shows the size of those terms.
static int measure_terms(Iteration *it) {
  it->is_measuring = !it->is_measuring;
  if (it->is_measuring) {
    FOR(k, it->n) it->found[k] = it->given[k] * (1 + random_factor(it));
  } else {
    double share = 8 * it->epsilon / fmax(sqrt(it->reduction), DBL_MIN);
    FOR(k, it->n) it->sizes[k] = fmax(it->sizes[k], share * fabs(it->found[k] - it->given[k]));
  }
  put(it, false, it->is_measuring ? it->found : it->given);
  return AGAIN;
}

static int next_tangent(Iteration *it) {
  get(it, false, it->found);
  if (it->is_measuring) return measure_terms(it);
  if (it->turns == 1) {
    EACH_ELEMENT(it, s, i, k) {
      bool is_parameter = it->found[k] == probe(k);
      if (is_parameter && was_changed(s, i)) return FAILED;
      it->given[k] = is_parameter ? it->kept[k] : 0;
    }
    put(it, false, it->given);
    return AGAIN;
  }
  FOR(k, it->n) it->kept[k] = it->found[k] - it->given[k];
  int status = judge(it);
  if (status != AGAIN) return status;
  bool is_due = it->next_hold && it->turns >= it->next_hold;
  if (it->next_hold) hold_still(it, is_due);
  FOR(k, it->n) if (!it->is_still[k]) it->given[k] = it->found[k];
  if (is_due) {
    it->next_hold = later_turn(it);
    return measure_terms(it);
  }
  if (it->next_hold) put(it, false, it->given);
  return AGAIN;
}

// Each turn adds a term of a geometric series to the adjoints of the parameters. The adjoint of an
// unknown must die away, unless that is a parameter itself, when it must settle.
static int next_adjoint(Iteration *it) {
  get(it, false, it->found);
  if (it->turns == 1) {
    EACH_ELEMENT(it, s, i, k) it->sizes[k] = was_changed(s, i) ? fabs(it->given[k]) : 0;
    it->first = norm(it->sizes, it->n);
  }
  EACH_ELEMENT(it, s, i, k) it->kept[k] = it->found[k] - (was_changed(s, i) ? 0 : it->given[k]);
  int status = judge(it);
  FOR(k, it->n) {
    bool has_settled = fabs(it->kept[k]) < 1e-4 * fabs(it->found[k]);
    it->given[k] = status == AGAIN || has_settled ? it->found[k] : 0;
  }
  if (status == DONE) put(it, false, it->given);
  return status;
}

// The first turns test that a step hands no derivative to the next, except through the unknowns.
// These two functions return DONE when it has passed, with the shadows as the first turn left them.

// The same tangents must give the same again, after a turn with others.
static int test_tangents(Iteration *it) {
  get(it, false, it->tests == 1 ? it->held : it->found);
  if (it->tests == 3) {
    FOR(k, it->n) {
      double size = fmax(fabs(it->held[k]), it->sizes[k]);
      if (fabs(it->found[k] - it->held[k]) > sqrt(it->epsilon) * size) return CARRIES;
      it->sizes[k] = 0;
    }
    return DONE;
  }
  FOR(k, it->n) {
    double size = fabs(it->held[k]) > 0x1p-40 ? fabs(it->held[k]) : it->units[k];
    it->given[k] = it->tests == 1 ? (size > 0 ? size : 1) * uneven(k) : probe(k);
    it->sizes[k] = fabs(it->found[k]);
  }
  put(it, false, it->given);
  return AGAIN;
}

// A turn that is given no adjoint must find none.
static int test_adjoints(Iteration *it) {
  get(it, false, it->tests == 1 ? it->held : it->found);
  put(it, false, it->tests == 1 ? NULL : it->held);
  if (it->tests == 1) return AGAIN;
  FOR(k, it->n) {
    double size = fmax(fabs(it->given[k]), fabs(it->held[k]));
    if (fabs(it->found[k]) > sqrt(it->epsilon) * size) return CARRIES;
  }
  return DONE;
}

static int next_turn(Iteration *it) {
  if (!it->krylov && !it->turns) {
    it->tests++;
    int status = it->is_reverse ? test_adjoints(it) : test_tangents(it);
    if (status != DONE) return status;
  }
  it->turns++;
  int status;
  if (it->krylov) status = it->next_of_root(it);
  else status = it->is_reverse ? next_adjoint(it) : next_tangent(it);
  return status == AGAIN && it->most_turns > 0 && it->turns > it->most_turns ? FAILED : status;
}

// `reduction` is for the squared norm, and no limit on the turns is 0. The functions may be null.
Iteration *xad_iteration_start(Shadows *shadows, long is_reverse, double reduction, long most_turns,
                               int (*control)(double *, double *), Solver *solver, void *data) {
  Iteration *it = allocate(sizeof(Iteration));
  *it = (Iteration){shadows, is_reverse, 0, 0, most_turns, reduction, DBL_EPSILON};
  it->control = control, it->solver = solver, it->data = data;
  for (Shadows *s = shadows; s; s = s->next) {
    it->n += s->state->bytes / s->unit;
    if (s->unit == 4) it->epsilon = FLT_EPSILON;
  }
  it->given = allocate(it->n * (7 * sizeof(double) + sizeof(bool)));
  it->found = it->given + it->n, it->kept = it->found + it->n, it->held = it->kept + it->n;
  it->sizes = it->held + it->n, it->units = it->sizes + it->n, it->floors = it->units + it->n;
  it->is_still = (bool *)(it->floors + it->n);
  bool is_root = shadows && shadows->residual;
  EACH_ELEMENT(it, s, i, k) {  // The rows of a root's tangent are equations, with other units.
    double size = solution_size(s, i);
    if (size > 0 && (is_reverse || !is_root)) it->units[k] = is_reverse ? 1 / size : size;
  }
  double none = -1;
  if (control) control(&none, &it->reduction);
  if (is_root) return it;
  if (is_reverse) {
    get(it, false, it->given);
  } else {
    get(it, false, it->kept);
    FOR(k, it->n) it->given[k] = probe(k);
    put(it, false, it->given);
  }
  return it;
}

// Takes in the results of a turn, and sets up the next. More turns do no harm once it is done.
void xad_iteration_next(Iteration *it, State *state) {
  if (it->is_done) return;
  int status = next_turn(it);
  it->is_done = status == DONE;
  if (status > state->verdict) state->verdict = status;
}

void xad_iteration_end(Iteration *it) {
  for (Shadows *s = it->shadows, *next; s; s = next) next = s->next, free(s);
  end_root(it->krylov);
  free(it->given);
  free(it);
}
