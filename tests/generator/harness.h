// Judges generated programs. Each gets a line "SEED ok", "SEED kinked" or "SEED failed: why".
//
// A program maps 16 numbers in memory and a scalar to the same memory and a result. Forward mode
// must agree with reverse mode, and both with finite differences of the oracle, at a point that is
// clear of kinks. "kinked" says that no such point was found, so only the first was checked.
// Each lane of one wide derivative must agree with a call of its own.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOINLINE __attribute__((noinline))

// What programs use.

typedef uint64_t __attribute__((may_alias)) word;
struct link { struct link *next; double value; };
static const int shuffled[8] = {5, 2, 7, 0, 2, 6, 1, 3};
static int ticks;

static NOINLINE void move_bytes(void *to, const void *from, size_t n) { memmove(to, from, n); }
static NOINLINE void swap_pointers(double **a, double **b) { double *t = *a; *a = *b; *b = t; }

void xad_checkpoint(int snapshots);
#define plain_checkpoint xad_checkpoint
#define watched_checkpoint(snapshots)
typedef float plain_single;
#define plain_sinf sinf
#define plain_fabs fabs
#define plain_fmax fmax
#define plain_fmin fmin
#define plain_less(a, b) ((a) < (b))
#define plain_bucket(a) ((int)(3.9 + 3.5 * sin(a)))

static double clearance;  // The nearest that the oracle has come to a kink.
static double watch(double gap) { clearance = fmin(clearance, fabs(gap)); return gap; }

typedef double watched_single;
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

// The judge.

enum { CELLS = 16, INPUTS = CELLS + 1, DEPTH = 2, TRIES = 40, SECONDS = 20, WIDEST = 64 };

// The last number is the scalar on the way in, and the result on the way out.
typedef struct { double at[INPUTS]; } State;
typedef struct { double primal, derivative; } Pair;
typedef double Entry(double *, double *, const double *, double, int, int);
typedef Pair Derivative(double *, double *, const double *, double, double, int);
typedef double Wide(double *, State *, const double *, double, int);

typedef struct {
  long seed;
  int offset;  // From x to y: they overlap if it is below 8.
  int has_floats;
  Entry *plain, *oracle;
  Derivative *forward, *reverse, *narrow;
  Wide *wide;  // As `narrow`, for `width` shadows; or null.
  int width;
} Program;

extern int enzyme_const, enzyme_dup, enzyme_out, enzyme_primal_return, enzyme_width, enzyme_dupv;
Pair __enzyme_autodiff(void *, ...);
Pair __enzyme_fwddiff(void *, ...);

#define ARRAYS(offset) \
  enzyme_primal_return, enzyme_dup, z, dz, enzyme_dup, z + offset, dz + offset, enzyme_const, c
#define INTEGERS enzyme_const, n, enzyme_const, DEPTH

// The layouts of a shadow that is `offset` into each State: by a stride, or three apart.
#define STACKED(offset) enzyme_dupv, sizeof(State), z + offset, dz->at + offset
#define APART(offset) enzyme_dup, z + offset, dz[0].at + offset, dz[1].at + offset, dz[2].at + offset
#define WIDE_forward(seed) __enzyme_fwddiff_##seed
#define WIDE_reverse(seed) __enzyme_autodiff_##seed
#define SCALAR_forward enzyme_dupv, sizeof(State), s, dz->at + CELLS
#define SCALAR_reverse enzyme_out, s

#define WIDE(seed, offset, mode, width, LAYOUT)                                                   \
  typedef struct { double primal, lane[width]; } Lanes##seed;                                     \
  Lanes##seed WIDE_##mode(seed)(void *, ...);                                                     \
  static double wide##seed(double *z, State *dz, const double *c, double s, int n) {              \
    Lanes##seed got =                                                                             \
        WIDE_##mode(seed)(p##seed##_entry, enzyme_width, width, enzyme_primal_return, STACKED(0), \
                          LAYOUT(offset), enzyme_const, c, SCALAR_##mode, INTEGERS);              \
    for (int k = 0; k < width; k++) dz[k].at[CELLS] = got.lane[k];                                \
    return got.primal;                                                                            \
  }

#define PROGRAM(seed, offset, has_floats, mode, width)                                            \
  static Pair forward##seed(double *z, double *dz, const double *c, double s, double ds, int n) { \
    return __enzyme_fwddiff(p##seed##_entry, ARRAYS(offset), enzyme_dup, s, ds, INTEGERS);        \
  }                                                                                               \
  static Pair reverse##seed(double *z, double *dz, const double *c, double s, double ds, int n) { \
    return __enzyme_autodiff(p##seed##_entry, ARRAYS(offset), enzyme_out, s, INTEGERS);           \
  }                                                                                               \
  static const Program program##seed = {                                                          \
      seed, offset, has_floats, p##seed##_entry, o##seed##_entry, forward##seed, reverse##seed,   \
      mode##seed, wide##seed, width};

static const Program *program;
static double constants[8];
static State point, weights;
static int length;

static void choose_point(int try) {
  srand48(program->seed * TRIES + try);
  for (int i = 0; i < 8; i++) constants[i] = 2 * drand48() - 1;
  for (int i = 0; i < INPUTS; i++) point.at[i] = 2 * drand48() - 1, weights.at[i] = 0.5 + drand48();
  weights.at[CELLS] = 1;
  length = 3 + lrand48() % 6;
}

static double weighted(State outputs) {
  double sum = 0;
  for (int i = 0; i < INPUTS; i++) sum += weights.at[i] * outputs.at[i];
  return sum;
}

static State evaluate(Entry *entry, State z) {
  ticks = 0;
  z.at[CELLS] = entry(z.at, z.at + program->offset, constants, z.at[CELLS], length, DEPTH);
  return z;
}

static double difference(int i, double step) {
  State above = point, below = point;
  above.at[i] += step, below.at[i] -= step;
  double rise = weighted(evaluate(program->oracle, above));
  return (rise - weighted(evaluate(program->oracle, below))) / (2 * step);
}

static double size(State z) {
  double largest = 1;
  for (int i = 0; i < INPUTS; i++) largest = fmax(largest, isnan(z.at[i]) ? INFINITY : fabs(z.at[i]));
  return largest;
}

// Whether finite differences at the point, which go in `slopes`, are a fair oracle.
static int is_fair(State *slopes) {
  double doubt = 0;
  clearance = INFINITY;
  for (int i = 0; i < INPUTS; i++) {
    slopes->at[i] = difference(i, 1e-6);
    doubt = fmax(doubt, fabs(slopes->at[i] - difference(i, 2e-6)));
  }
  double scale = size(*slopes);
  return clearance > (program->has_floats ? 2e-4 : 1e-5) && scale < 1e3 && doubt < 1e-7 * scale;
}

static void expect(const char *what, int i, double got, double want, double tolerance) {
  if (got == want || fabs(got - want) <= tolerance) return;
  printf("%ld failed: %s[%d] is %.17g, not %.17g\n", program->seed, what, i, got, want);
  exit(0);
}

// Calls a derivative, which replaces `shadow`, and checks that it did what the plain call does.
static State differentiate(const char *what, Derivative *derivative, State shadow, double tight) {
  State want = evaluate(program->plain, point), z = point;
  int plain_ticks = ticks;
  double c[8];
  memcpy(c, constants, sizeof c);
  ticks = 0;
  Pair pair = derivative(z.at, shadow.at, c, z.at[CELLS], shadow.at[CELLS], length);
  z.at[CELLS] = pair.primal, shadow.at[CELLS] = pair.derivative;
  for (int i = 0; i < INPUTS; i++) expect(what, i, z.at[i], want.at[i], tight * size(want));
  for (int i = 0; i < 8; i++) expect("constant", i, c[i], constants[i], 0);
  expect("count of side effects", 0, ticks, plain_ticks, 0);
  return shadow;
}

static void check_width(double tight) {
  State lanes[WIDEST], want[WIDEST], z = point, outputs = evaluate(program->plain, point);
  int plain_ticks = ticks;
  for (int k = 0; k < program->width; k++) {
    for (int i = 0; i < INPUTS; i++) lanes[k].at[i] = 2 * drand48() - 1;
    want[k] = differentiate("output of one lane", program->narrow, lanes[k], tight);
  }
  ticks = 0;
  z.at[CELLS] = program->wide(z.at, lanes, constants, z.at[CELLS], length);
  expect("count of side effects at width", program->width, ticks, plain_ticks, 0);
  for (int i = 0; i < INPUTS; i++) {
    expect("output of a wide call", i, z.at[i], outputs.at[i], tight * size(outputs));
    for (int k = 0; k < program->width; k++)
      expect("wide shadow", k * INPUTS + i, lanes[k].at[i], want[k].at[i], tight * size(want[k]));
  }
}

static void check(void) {
  State slopes;
  int fair = 0;
  for (int try = 0; try < TRIES && !fair; try++) choose_point(try), fair = is_fair(&slopes);
  double tight = program->has_floats ? 1e-4 : 1e-10, loose = program->has_floats ? 1e-3 : 1e-6;
  if (!fair && !(size(evaluate(program->plain, point)) < 1e6 && size(slopes) < 1e6)) {
    printf("%ld kinked\n", program->seed);
    return;
  }
  State gradient = differentiate("output of reverse mode", program->reverse, weights, tight);
  for (int i = 0; i < INPUTS; i++) {
    State direction = {{0}};
    direction.at[i] = 1;
    double slope = weighted(differentiate("output of forward mode", program->forward, direction, tight));
    if (fair) expect("forward slope", i, slope, slopes.at[i], loose * size(slopes));
    if (fair) expect("gradient", i, gradient.at[i], slopes.at[i], loose * size(slopes));
    expect("gradient, against forward mode,", i, gradient.at[i], slope, tight * size(slopes));
  }
  if (program->wide) check_width(tight);
  printf("%ld %s\n", program->seed, fair ? "ok" : "kinked");
}

// In a process of its own, so that a crash or a hang is one program's.
static void judge(const Program *next) {
  program = next;
  fflush(stdout);
  if (fork() == 0) alarm(SECONDS), check(), exit(0);
  int status;
  wait(&status);
  if (WIFSIGNALED(status)) printf("%ld failed: %s\n", next->seed, strsignal(WTERMSIG(status)));
}
