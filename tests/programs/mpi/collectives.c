// Every collective, with two buffers and in place. Buffers that mean nothing on a rank are null.
// RANKS: 3
#include "every_mode.h"

enum { ROOT = 1 };
static const int COUNTS[] = {2, 0, 3}, STARTS[] = {7, 1, 2};

static void start_from(const double *x, double *a) {
  for (int i = 0; i < N; i++) a[i] = x[i] * (1 + x[(i + 1) % N]);
}

static void stir(const double *x, double *a) {
  for (int i = 0; i < N; i++) a[i] = sin(a[i]) + x[i] * a[i];
}

static void reductions(const double *x, double *y) {
  const MPI_Op ops[] = {MPI_SUM, MPI_MAX, MPI_MIN};
  double a[N];
  start_from(x, a), start_from(x, y);
  MPI_Bcast(a, 2, MPI_DOUBLE, ROOT, WORLD);
  for (int k = 0; k < 3; k++) {
    double *own = y + 4 * k;
    MPI_Reduce(a + 4 * k, rank == ROOT ? own : NULL, 2, MPI_DOUBLE, ops[k], ROOT, WORLD);
    MPI_Allreduce(x + k, own + 2, 2, MPI_DOUBLE, ops[k], WORLD);
    for (int i = 0; i < 4; i++) own[i] += x[i + 1];
    MPI_Reduce(rank == 0 ? MPI_IN_PLACE : own + 1, own + 1, 2, MPI_DOUBLE, ops[k], 0, WORLD);
    MPI_Allreduce(MPI_IN_PLACE, own, 2, MPI_DOUBLE, ops[k], WORLD);
  }
  stir(a, y);
}

static void even(const double *x, double *y) {
  double a[N];
  start_from(x, a), start_from(x, y);
  MPI_Gather(x, 2, MPI_DOUBLE, rank == ROOT ? a : NULL, 2, MPI_DOUBLE, ROOT, WORLD);
  MPI_Scatter(a + 1, 3, rank == ROOT ? MPI_DOUBLE : MPI_DATATYPE_NULL, y, 3, MPI_DOUBLE, ROOT, WORLD);
  stir(x, y);
  MPI_Allgather(y, 2, MPI_DOUBLE, a + 4, 2, MPI_DOUBLE, WORLD);
  MPI_Alltoall(a + 2, 3, MPI_DOUBLE, y + 3, 3, MPI_DOUBLE, WORLD);
  stir(a, y);
}

static void uneven(const double *x, double *y) {
  double a[N];
  int out[3], in[3], out_at[] = {0, 1, 2}, in_at[] = {8, 0, 4}; // What is sent overlaps.
  start_from(x, a), start_from(x, y);
  MPI_Gatherv(x, COUNTS[rank], MPI_DOUBLE, a, rank == ROOT ? COUNTS : NULL,
              rank == ROOT ? STARTS : NULL, MPI_DOUBLE, ROOT, WORLD);
  MPI_Scatterv(a + 1, COUNTS, STARTS, MPI_DOUBLE, y, COUNTS[rank], MPI_DOUBLE, ROOT, WORLD);
  stir(x, y);
  MPI_Allgatherv(y, COUNTS[rank], MPI_DOUBLE, a, COUNTS, STARTS, MPI_DOUBLE, WORLD);
  for (int r = 0; r < 3; r++) out[r] = (rank + 2 * r) % 4;
  MPI_Alltoall(out, 1, MPI_INT, in, 1, MPI_INT, WORLD);
  MPI_Alltoallv(a + 1, out, out_at, MPI_DOUBLE, y, in, in_at, MPI_DOUBLE, WORLD);
  for (int r = 0; r < 3; r++) out[r] = in[r] = in_at[r] = -1;
  stir(a, y);
}

static void in_place(const double *x, double *y) {
  void *own = rank == 2 ? MPI_IN_PLACE : y + 5;
  int pairs[3], starts[] = {8, 0, 4};
  start_from(x, y);
  MPI_Gather(own, 2, MPI_DOUBLE, y, 2, MPI_DOUBLE, 2, WORLD), stir(x, y);
  MPI_Scatter(y, 2, MPI_DOUBLE, own, 2, MPI_DOUBLE, 2, WORLD), stir(x, y);
  MPI_Gatherv(own, COUNTS[rank], MPI_DOUBLE, y, COUNTS, STARTS, MPI_DOUBLE, 2, WORLD), stir(x, y);
  MPI_Scatterv(y, COUNTS, STARTS, MPI_DOUBLE, own, COUNTS[rank], MPI_DOUBLE, 2, WORLD), stir(x, y);
  MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, y, 3, MPI_DOUBLE, WORLD), stir(x, y);
  MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, y, COUNTS, STARTS, MPI_DOUBLE, WORLD);
  MPI_Alltoall(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, y, 4, MPI_DOUBLE, WORLD), stir(x, y);
  for (int r = 0; r < 3; r++) pairs[r] = (rank + r) % 4;
  MPI_Alltoallv(MPI_IN_PLACE, NULL, NULL, MPI_DATATYPE_NULL, y, pairs, starts, MPI_DOUBLE, WORLD);
}

static void extremes(const double *x, double *y) {
  MPI_Allreduce(x, y, 2, MPI_DOUBLE, MPI_MAX, WORLD);
  MPI_Reduce(x + 2, y + 2, 1, MPI_DOUBLE, MPI_MIN, ROOT, WORLD);
}

// At a tie the lowest rank wins, in both modes.
static void check_ties(void) {
  const int winners[] = {0, 1, 1};
  name = "ties";
  for (int is_reverse = 0; is_reverse < 2; is_reverse++) {
    for (int i = 0; i < 3; i++) dx[0][i] = is_reverse ? 0 : 10 + rank, dy[0][i] = is_reverse;
    x[0] = 5, x[1] = rank > 0, x[2] = rank == 0;
    if (is_reverse) __enzyme_autodiff((void *)extremes, LANE(0));
    else __enzyme_fwddiff((void *)extremes, LANE(0));
    for (int i = 0; i < 3; i++)
      if (is_reverse) expect("adjoint", i, dx[0][i], (rank == winners[i]) * (i < 2 ? size : 1), 0);
      else if (i < 2 || rank == ROOT) expect("tangent", i, dy[0][i], 10 + winners[i], 0);
  }
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  CHECK_EVERY_MODE(reductions);
  CHECK_BOTH_MODES(even);
  CHECK_EVERY_MODE(uneven);
  CHECK_BOTH_MODES(in_place);
  check_ties();
  return finish();
}
