// Judges generated programs. Each gets a line "SEED ok", "SEED kinked" or "SEED failed: why", and
// before it a line "SEED values ..." with all that its derivatives gave.
//
// Each lane of each derivative must agree with finite differences of the oracle, at a point that is
// clear of kinks. "kinked" says that no such point was found. Forward mode must in any case agree
// with reverse mode, where a program has both.
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#include "prelude.h"

int ticks;

void keep_lanes(State *lanes, const double *results, int width) {
  for (int k = 0; k < width; k++) lanes[k].at[CELLS] = results[k];
}

// The oracle has no floats, and notes the nearest that it comes to a kink.

static double clearance;
static double watch(double gap) { clearance = fmin(clearance, fabs(gap)); return gap; }

typedef double watched_single;
#define watched_checkpoint(snapshots)
#define watched_sinf sin
static double watched_fabs(double a) { return fabs(watch(a)); }
// An exact tie is between two copies of one value, and either has the right derivative.
static double watched_fmax(double a, double b) { return a == b || watch(a - b) > 0 ? a : b; }
static double watched_fmin(double a, double b) { return a == b || watch(a - b) < 0 ? a : b; }
static int watched_less(double a, double b) { return watch(a - b) < 0; }
static int watched_bucket(double a) {
  double level = 3.9 + 3.5 * sin(a);
  watch(level - round(level));
  return (int)level;
}

enum { TRIES = 40, SECONDS = 20, WIDEST = 64, MOST_REQUESTS = 3 };

// It replaces the primal, and the shadow of each lane.
typedef void Derivative(State *primal, State *lanes, const Given *given);

typedef struct {
  const char *name;
  Derivative *run;
  int is_reverse, width, gives_result;
} Request;

typedef struct {
  long seed;
  int has_floats, has_special_values;
  void (*oracle)(State *, const Given *);
  Request requests[MOST_REQUESTS + 1];
} Program;

static const Program *program;
static double constants[LENGTH], work[LENGTH];
static const struct solver solver = {0.3, 2, work};
static Given given = {constants, &solver, 0, LENGTH, DEPTH};
static State point;
static State columns[INPUTS];  // Of the Jacobian, by finite differences.

static double random_number(void) { return 2 * drand48() - 1; }

static void choose_point(int try) {
  srand48(program->seed * TRIES + try);
  for (int i = 0; i < LENGTH; i++) constants[i] = random_number();
  for (int i = 0; i < INPUTS; i++) {
    int is_special = program->has_special_values && (i == CELLS || drand48() < 0.6);
    point.at[i] = is_special ? drand48() < 0.4 : random_number();
  }
  given.n = 3 + lrand48() % 6;
}

// Every call starts from the same scratch.
static void reset(void) {
  ticks = 0;
  for (int i = 0; i < LENGTH; i++) work[i] = 0.1 * i - 0.35;
}

static State evaluate(State z) {
  reset();
  program->oracle(&z, &given);
  return z;
}

static State difference(int i, double step) {
  State above = point, below = point;
  above.at[i] += step, below.at[i] -= step;
  above = evaluate(above), below = evaluate(below);
  for (int j = 0; j < INPUTS; j++) above.at[j] = (above.at[j] - below.at[j]) / (2 * step);
  return above;
}

static double size(State z) {
  double largest = 1;
  for (int i = 0; i < INPUTS; i++) largest = fmax(largest, isnan(z.at[i]) ? INFINITY : fabs(z.at[i]));
  return largest;
}

static double dot(State a, State b) {
  double sum = 0;
  for (int i = 0; i < INPUTS; i++) sum += a.at[i] * b.at[i];
  return sum;
}

static double steepest;

// Works out the Jacobian, and says whether it is a fair oracle.
static int is_fair(void) {
  double doubt = 0;
  clearance = INFINITY, steepest = 1;
  for (int i = 0; i < INPUTS; i++) {
    State coarse = difference(i, 2e-6);
    columns[i] = difference(i, 1e-6);
    steepest = fmax(steepest, size(columns[i]));
    for (int j = 0; j < INPUTS; j++) doubt = fmax(doubt, fabs(columns[i].at[j] - coarse.at[j]));
  }
  int is_clear = clearance > (program->has_floats ? 2e-4 : 1e-5);
  return is_clear && steepest < 1e3 && doubt < 1e-7 * steepest;
}

static State expected(const Request *request, State seed) {
  State product = {{0}};
  for (int i = 0; i < INPUTS; i++)
    for (int j = 0; j < INPUTS; j++)
      product.at[i] += seed.at[j] * (request->is_reverse ? columns[i].at[j] : columns[j].at[i]);
  return product;
}

static void expect(const Request *request, const char *what, int i, double got, double want,
                   double tolerance) {
  if (got == want || fabs(got - want) <= tolerance) return;
  printf("%ld failed: in %s, %s[%d] is %.17g, not %.17g\n", program->seed, request->name, what, i,
         got, want);
  exit(0);
}

static void print_values(const State *z, int count) {
  printf("%ld values", program->seed);
  for (int k = 0; k < count; k++)
    for (int i = 0; i < INPUTS; i++) printf(" %.17g", z[k].at[i]);
  printf("\n");
}

// A first call with another length leaves its traces in whatever the program or xad keeps.
static void rehearse(const Request *request) {
  State z = point, lanes[WIDEST];
  Given other = given;
  other.n = 3 + (given.n + 1) % 6;
  for (int k = 0; k < request->width; k++) lanes[k] = point;
  reset();
  request->run(&z, lanes, &other);
}

// Calls a derivative, which replaces `lanes`, and checks that it did what the plain call does.
static void differentiate(const Request *request, State *lanes, int fair) {
  State want = evaluate(point), z = point;
  int plain_ticks = ticks;
  double before[LENGTH], tolerance = (program->has_floats ? 1e-3 : 1e-10) * size(want);
  memcpy(before, constants, sizeof before);
  reset();
  request->run(&z, lanes, &given);
  print_values(&z, 1);
  print_values(lanes, request->width);
  for (int i = 0; i < LENGTH; i++) expect(request, "constant", i, constants[i], before[i], 0);
  if (!fair) return;
  expect(request, "count of side effects", 0, ticks, plain_ticks, 0);
  for (int i = 0; i < CELLS + request->gives_result; i++)
    expect(request, "output", i, z.at[i], want.at[i], tolerance);
}

static void check(void) {
  int fair = 0;
  for (int try = 0; try < TRIES && !fair; try++) choose_point(try), fair = is_fair();
  if (!fair && !(size(evaluate(point)) < 1e6 && steepest < 1e6)) {
    printf("%ld kinked\n", program->seed);
    return;
  }
  double tight = program->has_floats ? 1e-4 : 1e-10, loose = program->has_floats ? 1e-3 : 1e-6;
  // The first lane of each mode, to which the lanes of the other mode are held.
  struct { int is_known; State seed, answer; } first[2] = {{0}};
  for (const Request *request = program->requests; request->run; request++) {
    State seeds[WIDEST] = {{{0}}}, lanes[WIDEST];
    for (int k = 0; k < request->width; k++) {
      for (int i = 0; i < INPUTS; i++) seeds[k].at[i] = copysign(0.5 + drand48(), random_number());
      if (request->is_reverse) seeds[k].at[CELLS] = 1;
      lanes[k] = seeds[k];
    }
    if (fair) rehearse(request);
    differentiate(request, lanes, fair);
    int own = request->is_reverse, other = !own;
    for (int k = 0; k < request->width; k++) {
      State want = expected(request, seeds[k]);
      for (int i = 0; i < INPUTS && fair; i++)
        expect(request, "derivative", k * INPUTS + i, lanes[k].at[i], want.at[i], loose * steepest);
      if (first[other].is_known)
        expect(request, "product with the other mode", k, dot(lanes[k], first[other].seed),
               dot(seeds[k], first[other].answer), INPUTS * tight * steepest);
    }
    if (!first[own].is_known) first[own].is_known = 1, first[own].seed = *seeds, first[own].answer = *lanes;
  }
  printf("%ld %s\n", program->seed, fair ? "ok" : "kinked");
}

// In a process of its own, so that a crash or a hang is one program's.
static void judge(const Program *next) {
  program = next;
  fflush(stdout);
  if (fork() == 0) alarm(SECONDS), check(), exit(0);
  int status;
  wait(&status);
  if (WIFSIGNALED(status)) printf("\n%ld failed: %s\n", next->seed, strsignal(WTERMSIG(status)));
  else if (status) printf("%ld failed: it stopped with status %d\n", next->seed, WEXITSTATUS(status));
}
