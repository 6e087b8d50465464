// Messages happen once beside the rest of xad: batches, checkpoints, and a profiler's wrappers.
// RANKS: 2
#include "every_mode.h"

extern int enzyme_vector;
void __enzyme_batch(void *, ...), xad_checkpoint(int);

// It is differentiated like any function, down to the call of the library.
int MPI_Bcast(void *data, int count, MPI_Datatype type, int root, MPI_Comm comm) {
  wrapped++;
  return PMPI_Bcast(data, count, type, root, comm);
}

static void marked(const double *x, double *y) {
  double u[N];
  memcpy(u, x, sizeof u);
  for (int step = 0; step < 3 * size; step++) {
    xad_checkpoint(2);
    MPI_Sendrecv_replace(u, 3, MPI_DOUBLE, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < N; i++) u[i] = sin(u[i] + u[(i + 1) % N]);
  }
  memcpy(y, u, sizeof u);
}

static void between_messages(const double *x, double *y) {
  double u[2];
  MPI_Allreduce(x, u, 2, MPI_DOUBLE, MPI_SUM, WORLD);
  for (int step = 0; step < 5 * size; step++) {
    xad_checkpoint(2);
    u[step % 2] = sin(u[0] + x[2] * u[1]);
  }
  MPI_Allreduce(u, y, 2, MPI_DOUBLE, MPI_SUM, WORLD);
}

static void broadcast(const double *x, double *y) {
  y[0] = x[0] * x[1];
  MPI_Bcast(y, 1, MPI_DOUBLE, 1, WORLD);
  y[0] *= x[2];
}

static void gradient(double *dx, double *dy) {
  __enzyme_autodiff((void *)broadcast, enzyme_dup, x, dx, enzyme_dup, y, dy);
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  CHECK_BOTH_MODES(marked);
  CHECK_BOTH_MODES(between_messages);
  CHECK_BOTH_MODES(broadcast);
  name = "batch";
  reset(1), wrapped = 0;
  __enzyme_batch((void *)gradient, enzyme_width, 2, enzyme_vector, dx[0], dx[1], enzyme_vector,
                 dy[0], dy[1]);
  expect("broadcasts", 0, wrapped, 2, 0);
  for (int k = 0; k < LANES; k++)
    for (int i = 0; i < N; i++) expect("adjoint", i, dx[k][i], adjoints[k][i], TIGHT);
  return finish();
}
