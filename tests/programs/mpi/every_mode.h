// Checks a function f(x, y), which all ranks call together, in every mode.
//
// Tangents must match finite differences. Adjoints must match tangents, as w' (J v) = (J' w)' v
// summed over the ranks. Each lane of a width, and split mode, must match the plain requests. With
// tests/mpi/counter.c linked in, a derivative may send no more messages than the primal does.

#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
extern int enzyme_dup, enzyme_const, enzyme_width;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);
long messages_sent(void) __attribute__((weak));
#ifdef __cplusplus
}
#endif

#ifndef REAL
#define REAL double
#endif
#define WORLD MPI_COMM_WORLD

enum { N = 12, LANES = 2 };
typedef REAL Vector[N];
static int rank, size, left, right, failures;
static const char *name;
static Vector x, y, dx[LANES], dy[LANES], primal, tangents[LANES], adjoints[LANES];
static long sent_before, sent_by_primal, wrapped;
static const double STEP = sizeof(REAL) == 8 ? 1e-6 : 1e-2, LOOSE = sizeof(REAL) == 8 ? 1e-6 : 5e-3,
                    TIGHT = sizeof(REAL) == 8 ? 1e-11 : 1e-4;

static void find_neighbours(void) {
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_size(WORLD, &size);
  left = (rank + size - 1) % size, right = (rank + 1) % size;
}

static void start(int *argc, char ***argv) {
  MPI_Init(argc, argv);
  find_neighbours();
}

static int finish(void) {
  MPI_Finalize();
  return failures != 0;
}

static void expect(const char *what, int i, double got, double want, double tolerance) {
  if (fabs(got - want) <= tolerance * (1 + fabs(want))) return;
  printf("%s, rank %d: %s[%d]: got %.12g, want %.12g\n", name, rank, what, i, got, want);
  failures++;
}

static double direction(int lane, int i) { return cos(2.3 * i + 1.1 * rank + 0.7 * lane); }
static double weight(int lane, int i) { return sin(0.4 + 1.3 * i - 0.9 * rank + 2.1 * lane); }
static long sent(void) { return messages_sent ? messages_sent() + wrapped : 0; }

static void reset(int is_reverse) {
  for (int i = 0; i < N; i++) {
    x[i] = sin(1.0 + 1.7 * i + 2.9 * rank), y[i] = 0;
    for (int k = 0; k < LANES; k++)
      dx[k][i] = is_reverse ? 0 : direction(k, i), dy[k][i] = is_reverse ? weight(k, i) : 0;
  }
  sent_before = sent();
}

static void expect_same(const char *what, Vector *got, Vector *want, int first, int end) {
  for (int i = 0; i < N; i++) {
    expect("primal", i, y[i], primal[i], TIGHT);
    for (int k = first; k < end; k++) expect(what, i, got[k][i], want[k][i], TIGHT);
  }
  long counts[2] = {sent() - sent_before, sent_by_primal};
  PMPI_Allreduce(MPI_IN_PLACE, counts, 2, MPI_LONG, MPI_SUM, WORLD);
  if (counts[0] > 2 * counts[1]) expect("messages", 0, counts[0], 2 * counts[1], 0);
}

static void run_primal(void (*f)(const REAL *, REAL *)) {
  reset(0);
  f(x, y);
  sent_by_primal = sent() - sent_before;
  memcpy(primal, y, sizeof y);
}

static void expect_differences(void (*f)(const REAL *, REAL *), int k) {
  double change[N] = {0};
  for (int sign = -1; sign <= 1; sign += 2) {
    reset(0);
    for (int i = 0; i < N; i++) x[i] += sign * STEP * direction(k, i);
    f(x, y);
    for (int i = 0; i < N; i++) change[i] += sign * y[i] / (2 * STEP);
  }
  for (int i = 0; i < N; i++) expect("tangent", i, tangents[k][i], change[i], LOOSE);
}

static void expect_transpose(void) {
  double sums[LANES * LANES][2] = {{0}};
  for (int n = 0; n < LANES * LANES; n++)
    for (int i = 0; i < N; i++) {
      sums[n][0] += adjoints[n / LANES][i] * direction(n % LANES, i);
      sums[n][1] += weight(n / LANES, i) * tangents[n % LANES][i];
    }
  PMPI_Allreduce(MPI_IN_PLACE, sums, 2 * LANES * LANES, MPI_DOUBLE, MPI_SUM, WORLD);
  for (int n = 0; n < LANES * LANES; n++) expect("adjoint", n, sums[n][0], sums[n][1], TIGHT);
  if (sums[0][1] == 0) expect("a derivative that is not zero", 0, 0, 1, 0);
}

#define LANE(k) enzyme_dup, x, dx[k], enzyme_dup, y, dy[k]
#define ALL_LANES enzyme_width, 2, enzyme_dup, x, dx[0], dx[1], enzyme_dup, y, dy[0], dy[1]

#define CHECK_BOTH_MODES(f)                               \
  do {                                                    \
    name = #f;                                            \
    run_primal(f);                                        \
    for (int k = 0; k < LANES; k++) {                     \
      reset(0), __enzyme_fwddiff((void *)f, LANE(k));     \
      memcpy(tangents[k], dy[k], sizeof(Vector));         \
      expect_same("tangent", dy, tangents, k, k + 1);     \
      expect_differences(f, k);                           \
      reset(1), __enzyme_autodiff((void *)f, LANE(k));    \
      memcpy(adjoints[k], dx[k], sizeof(Vector));         \
      expect_same("adjoint", dx, adjoints, k, k + 1);     \
    }                                                     \
    expect_transpose();                                   \
  } while (0)

#define CHECK_EVERY_MODE(f)                               \
  do {                                                    \
    CHECK_BOTH_MODES(f);                                  \
    reset(0), __enzyme_fwddiff((void *)f, ALL_LANES);     \
    expect_same("wide tangent", dy, tangents, 0, LANES);  \
    reset(1), __enzyme_autodiff((void *)f, ALL_LANES);    \
    expect_same("wide adjoint", dx, adjoints, 0, LANES);  \
    reset(1);                                             \
    void *tape = __enzyme_augmentfwd((void *)f, LANE(0)); \
    memset(x, 0, sizeof x);                               \
    __enzyme_reverse((void *)f, LANE(0), tape);           \
    expect_same("split adjoint", dx, adjoints, 0, 1);     \
  } while (0)
