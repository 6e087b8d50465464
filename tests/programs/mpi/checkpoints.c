// A time loop that communicates has the taped gradient when it is checkpointed, by a marker or by
// the budget, on all ranks or on some. With an argument, the even ranks have no budget.
// RANKS: 3
#include "every_mode.h"
#include <sys/resource.h>

void xad_checkpoint(int);

enum { STEPS = 11, COLUMNS = 4 };
static long steps = STEPS, snapshots, cells = 4096;
static int counts[3] = {1, 2, 1}, places[3] = {5, 0, 3};
static double seconds;

// `u` is a grid, whose first column arrives while the step before ends and this one starts.
static inline __attribute__((always_inline)) void step(double *u, int t, MPI_Datatype column,
                                                       MPI_Request *halo, double *edge) {
  double began = MPI_Wtime(), largest, gathered[6] = {0};
  for (int i = 1; i < N; i += 2) u[i] = sin(u[i] + 0.1 * t);
  MPI_Waitall(2, halo, MPI_STATUSES_IGNORE);

  // A short message into memory of the step's own, with a length that travels as an integer.
  int length = 1 + (u[1] > 0.5) + t % 2, theirs, got, own_rank;
  double *scratch = malloc(4 * sizeof *scratch);
  MPI_Request requests[2];
  MPI_Status status;
  MPI_Irecv(&theirs, 1, MPI_INT, left, 1, WORLD, &requests[0]);
  MPI_Irecv(scratch, 4, MPI_DOUBLE, MPI_ANY_SOURCE, 2, WORLD, &requests[1]);
  MPI_Send(&length, 1, MPI_INT, right, 1, WORLD);
  MPI_Send(u + 4, length, MPI_DOUBLE, right, 2, WORLD);
  MPI_Wait(&requests[1], &status);
  for (int is_done = 0; !is_done;) MPI_Test(&requests[0], &is_done, MPI_STATUS_IGNORE);
  MPI_Get_count(&status, MPI_DOUBLE, &got);
  for (int i = 0; i < theirs; i++) u[2 + i] += 0.3 * scratch[got - 1 - i] * u[i];
  free(scratch);

  MPI_Comm_rank(WORLD, &own_rank);
  MPI_Allreduce(MPI_IN_PLACE, &length, 1, MPI_INT, MPI_SUM, WORLD);
  MPI_Allreduce(u + 2, &largest, 1, MPI_DOUBLE, MPI_MAX, WORLD);
  MPI_Allgatherv(u + 6, counts[own_rank], MPI_DOUBLE, gathered, counts, places, MPI_DOUBLE, WORLD);
  MPI_Allreduce(MPI_IN_PLACE, gathered, 2, MPI_DOUBLE, MPI_SUM, WORLD);
  MPI_Bcast(u + 10, 1, MPI_DOUBLE, t % 3, WORLD);
  MPI_Sendrecv_replace(u + 6, 2, MPI_DOUBLE, left, 3, right, 3, WORLD, MPI_STATUS_IGNORE);
  for (int i = 0; i < N; i++) u[i] = sin(u[i] + 0.2 * largest * gathered[i % 6] + 0.1 * length);

  for (int i = 0; i < N / COLUMNS; i++) edge[i] = u[i * COLUMNS] * u[i * COLUMNS + 1];
  MPI_Irecv(u, 1, column, left, 0, WORLD, &halo[0]);
  MPI_Isend(edge, N / COLUMNS, MPI_DOUBLE, right, 0, WORLD, &halo[1]);
  seconds += MPI_Wtime() - began;
}

#define MODEL(name, marker)                                                 \
  static void name(const double *x, double *y) {                            \
    double edge[N / COLUMNS];                                               \
    MPI_Datatype column;                                                    \
    MPI_Request halo[2];                                                    \
    MPI_Type_vector(N / COLUMNS, 1, COLUMNS, MPI_DOUBLE, &column);          \
    MPI_Type_commit(&column);                                               \
    memcpy(y, x, sizeof(Vector));                                           \
    MPI_Irecv(y, 1, column, left, 0, WORLD, &halo[0]);                      \
    MPI_Isend(x, N / COLUMNS, MPI_DOUBLE, right, 0, WORLD, &halo[1]);       \
    for (long t = 0, n = steps, kept = snapshots; t < n; t++) {             \
      marker;                                                               \
      step(y, t, column, halo, edge);                                       \
    }                                                                       \
    MPI_Waitall(2, halo, MPI_STATUSES_IGNORE);                              \
    MPI_Type_free(&column);                                                 \
    MPI_Allreduce(MPI_IN_PLACE, y + 1, 3, MPI_DOUBLE, MPI_SUM, WORLD);      \
  }
MODEL(unmarked, (void)kept)
MODEL(marked, xad_checkpoint(kept))

static void run_unmarked(int k) { __enzyme_autodiff((void *)unmarked, LANE(k)); }
static void run_marked(int k) { __enzyme_autodiff((void *)marked, LANE(k)); }

// The inner loop completes a receive of the outer one's, whose buffer the last loop must leave alone.
static void nested(const double *x, double *y) {
  memcpy(y, x, sizeof(Vector));
  MPI_Request request;
  for (long t = 0, n = steps / 2; t < n; t++) {
    xad_checkpoint(2);
    double *halo = calloc(2, sizeof *halo);
    MPI_Irecv(halo, 2, MPI_DOUBLE, left, 0, WORLD, &request);
    MPI_Send(y + 3, 2, MPI_DOUBLE, right, 0, WORLD);
    for (long k = 0; k < n; k++) {
      xad_checkpoint(2);
      if (k == 2) MPI_Wait(&request, MPI_STATUS_IGNORE);
      for (int i = 0; i < N; i++) y[i] = sin(y[i] + 0.5 * (k < 2 ? y[0] : halo[i % 2]));
    }
    free(halo);
  }
  for (long t = 0, n = steps; t < n; t++) {
    xad_checkpoint(0);
    MPI_Irecv(y, 1, MPI_DOUBLE, right, 1, WORLD, &request);
    MPI_Send(y + 1, 1, MPI_DOUBLE, left, 1, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    y[1] = sin(y[0] + y[1]);
  }
}

// Taped, this would take 65 MB.
static void long_run(const double *x, double *y) {
  long n = cells;
  double *u = malloc((n + 1) * sizeof *u);
  for (long i = 0; i <= n; i++) u[i] = x[i % N];
  for (int t = 0; t < 2000; t++) {
    MPI_Sendrecv(u, 1, MPI_DOUBLE, left, 0, u + n, 1, MPI_DOUBLE, right, 0, WORLD, MPI_STATUS_IGNORE);
    for (long i = 0; i < n; i++) u[i] += 1e-3 * u[i] * (u[i + 1] - u[i]);
  }
  memcpy(y, u + n - N, sizeof(Vector));
  free(u);
}

static double peak_mb(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024.0;
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  int has_no_budget = argc > 1 && rank % 2 == 0;
  if (has_no_budget) setenv("XAD_TAPE_MB", "0", 1);
  name = "unmarked";
  run_primal(unmarked);
  for (int k = 0; k < LANES; k++) {
    reset(1), run_unmarked(k);
    memcpy(adjoints[k], dx[k], sizeof(Vector));
    expect_same("adjoint", dx, adjoints, k, k + 1);
  }
  name = "marked";
  for (int turn = 0; turn < 3; turn++) {
    snapshots = (rank + turn) % 4;
    reset(1), rank == turn ? run_unmarked(0) : run_marked(0);
    expect_same("adjoint", dx, adjoints, 0, 1);
  }
  reset(1), __enzyme_autodiff((void *)marked, ALL_LANES);
  expect_same("wide adjoint", dx, adjoints, 0, LANES);

  CHECK_BOTH_MODES(nested);

  name = "long run";
  if (argc > 1) {
    double before = peak_mb();
    reset(1), __enzyme_autodiff((void *)long_run, LANE(0));
    expect("is bounded", 0, peak_mb() - before < 20, has_no_budget, 0);
  }
  return finish();
}
