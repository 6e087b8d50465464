// Solves the linear system that gives the derivative of a fixed point or a root.
//
// engine/implicit.py writes a loop around the tangent, or the adjoint, of one evaluation of the
// equation. These functions choose what each turn of the loop is given, in the shadows, and say
// when to stop:
//
//   iteration = xad_iteration_start(...);
//   do {
//     derivative_of_equation();
//     xad_iteration_next(iteration, state);
//   } while (xad_state_verdict(state) == AGAIN);
//   xad_iteration_end(iteration);
//
// At a width, each lane has its own iteration, and the loop runs until all have finished.
// A fixed point's derivative is iterated as it stands. That of a root goes to krylov.h.

#include <float.h>
#include <stdint.h>
#include <string.h>

#include "models.h"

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
  double largest = 0, excess = 0, epsilon = unit == 4 ? FLT_EPSILON : DBL_EPSILON;
  FOR(i, s->bytes / unit) {
    double before = float_at(s->copies + 2 * s->bytes, i, unit);
    double change = fabs(float_at(residual, i, unit) - before) - sqrt(epsilon) * fabs(before);
    if (fabs(before) > largest) largest = fabs(before);
    if (change > excess) excess = change;
  }
  xad_state_restore(s);
  return excess > 1024 * epsilon * largest;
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

typedef struct {
  Shadows *shadows;
  bool is_reverse;
  long n, turns, most_turns;
  double reduction, epsilon;
  double first;  // The norm that is to be reduced.
  int (*control)(double *norm, double *reduction);
  Solver *solver;
  void *data;
  double *given, *found;  // What this turn was given, and what it made of that.
  double *kept;           // For a fixed point, the first guess's tangent. For a root, the residual.
  double *held;           // What the first turn found, while the step is tested for other state.
  long tests;             // How many turns that test has taken.
  struct Krylov *krylov;
  bool is_done;
} Iteration;

#define EACH_ELEMENT(it, s, i, k) \
  for (long k = 0, once = 1; once; once = 0) \
    for (Shadows *s = (it)->shadows; s; s = s->next) \
      for (long i = 0; i < s->state->bytes / s->unit; i++, k++)

static void get(Iteration *it, bool is_residual, double *vector) {
  EACH_ELEMENT(it, s, i, k) vector[k] = float_at(is_residual ? s->residual : s->unknown, i, s->unit);
}

// Writes a vector to the shadows, or zeros if it is null, and rounds the vector as they do.
static void put(Iteration *it, bool is_residual, double *vector) {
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

// The Euclidean norm, scaled so that the squares of tiny adjoints do not vanish.
static double norm(const double *x, long n) {
  double largest = 0, total = 0;
  FOR(i, n) if (!(fabs(x[i]) <= largest) && largest == largest) largest = fabs(x[i]);
  if (!(largest > 0)) return largest;
  FOR(i, n) total += (x[i] / largest) * (x[i] / largest);
  return largest * sqrt(total);
}

#include "krylov.h"

// Fixed points. An unknown that the step never writes, such as a boundary value, is a parameter and
// keeps its derivative. But if the solver changed such an unknown, the step does not define it.

static bool was_changed(Shadows *s, long i) {
  char *before = s->state->copies + i * s->unit;
  return memcmp(before, before + s->state->bytes, s->unit);
}

// A tangent that no step computes by chance, so that it survives only where nothing is written.
#define PROBE 0x1.93579p-60

static int judge(Iteration *it, double error, double noise) {
  if (!isfinite(error)) return FAILED;
  double square = error * error;
  if (it->control) return it->control(&square, &it->reduction) ? AGAIN : DONE;
  bool is_noise = error <= 8 * it->epsilon * noise && error <= sqrt(it->epsilon) * it->first;
  return error <= sqrt(it->reduction) * it->first || is_noise ? DONE : AGAIN;
}

static int next_tangent(Iteration *it) {
  get(it, false, it->found);
  if (it->turns == 1) {
    EACH_ELEMENT(it, s, i, k) {
      bool is_parameter = it->found[k] == PROBE;
      if (is_parameter && was_changed(s, i)) return FAILED;
      it->given[k] = is_parameter ? it->kept[k] : 0;
    }
    put(it, false, it->given);
    return AGAIN;
  }
  FOR(k, it->n) it->kept[k] = it->found[k] - it->given[k], it->given[k] = it->found[k];
  double error = norm(it->kept, it->n);
  if (it->turns == 2) it->first = error;
  return judge(it, error, norm(it->found, it->n));
}

// Each turn adds a term of a geometric series to the adjoints of the parameters. The adjoint of an
// unknown must die away, unless that is a parameter itself, when it must settle.
static int next_adjoint(Iteration *it) {
  get(it, false, it->found);
  double before = 0;
  if (it->turns == 1) {
    EACH_ELEMENT(it, s, i, k) it->kept[k] = was_changed(s, i) ? it->given[k] : 0;
    before = norm(it->kept, it->n);
  }
  EACH_ELEMENT(it, s, i, k) it->kept[k] = it->found[k] - (was_changed(s, i) ? 0 : it->given[k]);
  double error = norm(it->kept, it->n);
  if (it->turns == 1) it->first = fmax(before, error);
  int status = judge(it, error, 0);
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
  double size = norm(it->held, it->n), scale = size > 0x1p-40 ? size : 1;
  if (it->tests == 3) {
    FOR(k, it->n) it->found[k] -= it->held[k];
    return norm(it->found, it->n) > sqrt(it->epsilon) * scale ? CARRIES : DONE;
  }
  FOR(k, it->n) it->given[k] = it->tests == 1 ? scale * uneven(k) : PROBE;
  put(it, false, it->given);
  return AGAIN;
}

// A turn that is given no adjoint must find none.
static int test_adjoints(Iteration *it) {
  get(it, false, it->tests == 1 ? it->held : it->found);
  put(it, false, it->tests == 1 ? NULL : it->held);
  if (it->tests == 1) return AGAIN;
  double scale = fmax(norm(it->given, it->n), norm(it->held, it->n));
  return norm(it->found, it->n) > sqrt(it->epsilon) * scale ? CARRIES : DONE;
}

static int next_turn(Iteration *it) {
  if (!it->krylov && !it->turns) {
    it->tests++;
    int status = it->is_reverse ? test_adjoints(it) : test_tangents(it);
    if (status != DONE) return status;
  }
  it->turns++;
  int status = it->krylov ? next_of_root(it) : it->is_reverse ? next_adjoint(it) : next_tangent(it);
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
  it->given = allocate(4 * it->n * sizeof(double));
  it->found = it->given + it->n, it->kept = it->found + it->n, it->held = it->kept + it->n;
  double none = -1;
  if (control) control(&none, &it->reduction);
  if (shadows && shadows->residual) {
    start_root(it);
  } else if (is_reverse) {
    get(it, false, it->given);
  } else {
    get(it, false, it->kept);
    FOR(k, it->n) it->given[k] = PROBE;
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
  free(it->krylov);
  free(it->given);
  free(it);
}
