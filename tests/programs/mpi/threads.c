// Messages from inside parallel regions: from the master while the others compute, and from all.
// RANKS: 2
// FLAGS: -fopenmp
#include <omp.h>

#include "every_mode.h"

static void funnelled(const double *x, double *y) {
  double u[N + 2], next[N + 2];
  memcpy(u + 1, x, N * sizeof *x);
#pragma omp parallel num_threads(2)
  for (int step = 0; step < size + 1; step++) {
#pragma omp master
    {
      MPI_Request requests[2];
      MPI_Irecv(u, 1, MPI_DOUBLE, left, 0, WORLD, &requests[0]);
      MPI_Irecv(u + N + 1, 1, MPI_DOUBLE, right, 1, WORLD, &requests[1]);
      MPI_Send(u + N, 1, MPI_DOUBLE, right, 0, WORLD);
      MPI_Send(u + 1, 1, MPI_DOUBLE, left, 1, WORLD);
      MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
      next[1] = u[1] + 0.3 * u[0] * u[2], next[N] = u[N] + 0.3 * u[N - 1] * u[N + 1];
    }
#pragma omp for
    for (int i = 2; i < N; i++) next[i] = u[i] + 0.3 * u[i - 1] * u[i + 1];
#pragma omp for
    for (int i = 1; i <= N; i++) u[i] = next[i];
  }
  memcpy(y, u + 1, N * sizeof *y);
}

// Each thread talks to the other thread of the next rank, and both send the same memory.
static void multiple(const double *x, double *y) {
#pragma omp parallel num_threads(2)
  {
    int me = omp_get_thread_num();
    double in[4];
    MPI_Sendrecv(x, 4, MPI_DOUBLE, right, me, in, 4, MPI_DOUBLE, left, 1 - me, WORLD,
                 MPI_STATUS_IGNORE);
    for (int i = 0; i < 4; i++) y[4 * me + i] = in[i] * x[i + me];
  }
}

int main(int argc, char **argv) {
  int provided;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  find_neighbours();
  CHECK_BOTH_MODES(funnelled);
  CHECK_BOTH_MODES(multiple);
  return finish();
}
